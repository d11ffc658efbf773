// Reads a .modifier file into one definition, whose one section holds the lines for ng_modify.
#ifndef NG_FORMAT_MODIFIER_H
#define NG_FORMAT_MODIFIER_H

#include "format/document/reader.h"

// The id is the file's stem, since a modifier's name is the same in any folder.
void ng_read_modifier(ng_reader *reader);

#endif
