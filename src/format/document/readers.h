// What each format gives to the tables in formats.c, and the pieces that formats share.
#ifndef NG_READERS_H
#define NG_READERS_H

#include "format/document/reader.h"

typedef struct {
  ng_pool *pool, *scratch;
  const ng_definition *definition;
  ng_nodes parts;
} ng_assembly;

void ng_read_list(ng_reader *reader);
void ng_read_table(ng_reader *reader);
void ng_read_json(ng_reader *reader);
void ng_read_words(ng_reader *reader);
void ng_read_hat(ng_reader *reader);
void ng_read_types(ng_reader *reader);
void ng_read_grammar(ng_reader *reader);
void ng_read_markov(ng_reader *reader);
void ng_read_sets(ng_reader *reader);

const ng_node *ng_assemble_list(ng_assembly *assembly);
const ng_node *ng_assemble_words(ng_assembly *assembly);
const ng_node *ng_assemble_hat(ng_assembly *assembly);
const ng_node *ng_assemble_grammar(ng_assembly *assembly);
const ng_node *ng_assemble_markov(ng_assembly *assembly);
const ng_node *ng_assemble_set(ng_assembly *assembly);

bool ng_holds_table(ng_reader *reader);
bool ng_starts_as_json(namegen_text text);
bool ng_holds_words(ng_reader *reader);
bool ng_holds_grammar(ng_reader *reader);
bool ng_holds_sets(ng_reader *reader);

// The keyword of word files that the entry spells, in lower case. NULL if it is none.
const char *ng_keyword_in(namegen_text entry);
// Returns the word's sections: prefixes, syllables, suffixes.
ng_table **ng_add_word(ng_reader *reader, ng_definition *definition);
// Reports that the latest word has neither a prefix nor a suffix, unless it only extends one.
void ng_refuse_word(ng_reader *reader, const ng_definition *definition, uint32_t line);
void ng_add_sample(ng_reader *reader, ng_table *table, namegen_text sample, uint32_t line);
// Builds the chain, and warns if it allows no new name.
void ng_compile_samples(ng_reader *reader, ng_definition *definition);

#define NG_KNOWN_FORMATS                                                                           \
  "the known formats are name lists and word files (.txt), tables (.csv or .tsv), JSON (.json or " \
  ".tracery), hats (.cfg), team types (types.txt or types.ini), grammars (.grammar), Markov "      \
  "samples (.markov), modifiers (.modifier) and syllable sets (.cfg, .txt or .dat)"

#endif
