// Removals: the entries that a pack takes out of a generator, from `remove/<id>.txt` or a call.
// One is kept as a list that extends the id, in a document that `removes`.
#ifndef NG_REMOVAL_H
#define NG_REMOVAL_H

#include "base/unicode.h"
#include "format/document/reader.h"

void ng_read_removal(ng_reader *reader);

// False for a set's `illegal`, where taking an entry out would let more names through.
bool ng_gives_text(const ng_definition *definition, const ng_table *section);
// One of the definition's entries as its author would write it. It may be in `buffer`.
namegen_text ng_written_entry(ng_pool *pool, ng_buffer *buffer, const ng_definition *definition,
                              namegen_text entry);
// What all spellings of a written entry have in common. It may be in `buffer` or in `space`.
namegen_text ng_entry_key(ng_pool *pool, ng_buffer *buffer, const ng_definition *definition,
                          namegen_text written, ng_fold_space *space);

#endif
