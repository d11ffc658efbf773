// Reads blocked and allowed text. Each call's terms are one definition, with the empty id and one
// table.
#ifndef NG_TERMS_H
#define NG_TERMS_H

#include "base/matcher.h"
#include "format/document/document.h"

typedef struct {
  namegen_text folded;
  namegen_text lower; // As it is shown.
} ng_term;

const ng_table *ng_read_terms(ng_document *document, ng_pool *scratch, ng_term_kind kind,
                              namegen_list strings);
// From a file's bytes, one to a line.
const ng_table *ng_read_word_list(ng_document *document, ng_pool *scratch, namegen_text bytes);

ng_term_kind ng_kind_of_terms(const ng_table *table);
ng_term ng_term_at(const ng_table *table, size_t index);

#endif
