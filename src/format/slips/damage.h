// Warns of letters that an editor spoiled by opening or saving a file in the wrong encoding.
#ifndef NG_DAMAGE_H
#define NG_DAMAGE_H

#include "format/document/reader.h"

// Call it once a file of any format has been read.
void ng_detect_damage(ng_reader *reader);

#endif
