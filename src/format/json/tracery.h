// Reads a Tracery grammar: an object whose keys each have a rule, or an array of them.
#ifndef NG_TRACERY_H
#define NG_TRACERY_H

#include "format/json/json_parser.h"

#define NG_ORIGIN NG_TEXT("origin")

void ng_read_tracery(ng_reader *reader, const ng_json *grammar);
// Adds a key with the id and the sections of another, and no rules.
ng_definition *ng_add_empty_key(ng_document *document, const ng_definition *model);

#endif
