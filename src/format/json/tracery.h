// Reads a Tracery grammar: an object whose keys each have a rule, or an array of them.
#ifndef NG_TRACERY_H
#define NG_TRACERY_H

#include "format/json/json_parser.h"

void ng_read_tracery(ng_reader *reader, const ng_json *grammar);

#endif
