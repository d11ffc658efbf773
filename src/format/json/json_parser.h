// Parses JSON into a tree of values that know their lines. Comments are allowed, and so is a comma
// before a closing bracket.
#ifndef NG_JSON_PARSER_H
#define NG_JSON_PARSER_H

#include "format/document/reader.h"

typedef enum {
  NG_JSON_NULL,
  NG_JSON_BOOLEAN,
  NG_JSON_NUMBER,
  NG_JSON_STRING,
  NG_JSON_ARRAY,
  NG_JSON_OBJECT,
} ng_json_type;

typedef struct ng_json {
  ng_json_type type;
  uint32_t line;
  namegen_text key;  // In an object.
  namegen_text text; // A string's, unescaped and in NFC. Other scalars are as they were written.
  struct ng_json *first, *next;
} ng_json;

#define NG_EACH_JSON(item, parent)                                                                 \
  for (const ng_json *(item) = (parent)->first; item; (item) = (item)->next)

// The tree lives in the reader's scratch pool. NULL after an error, or if the text has no value.
// Where an object has a key twice, it warns and keeps the later.
const ng_json *ng_parse_json(ng_reader *reader);

#endif
