// Reads data that a program passes, under the rules that a file's data follows.
#ifndef NG_SPEC_H
#define NG_SPEC_H

#include "format/document/document.h"

// What is wrong with the spec's shape, as opposed to its text, or NULL.
const char *ng_spec_misuse(ng_pool *pool, const namegen_spec *spec);
// The id that the spec stands for, or absent text if it is no alias.
namegen_text ng_aliased_id(const namegen_spec *spec);

// Each adds one definition to the document, and any errors to its diagnostics.
ng_definition *ng_read_spec(ng_document *document, ng_pool *scratch, namegen_text id,
                            const namegen_spec *spec);
// A list whose one entry is this text, braces and all.
ng_definition *ng_read_constant(ng_document *document, ng_pool *scratch, namegen_text id,
                                namegen_text text);
// The document must be one that `removes`.
const ng_definition *ng_read_removed(ng_document *document, ng_pool *scratch, namegen_text id,
                                     namegen_list entries);

// Trimmed and in NFC. `what` names it in an error, after which the result is absent.
namegen_text ng_read_id(ng_document *document, ng_pool *scratch, namegen_text id, const char *what);

#endif
