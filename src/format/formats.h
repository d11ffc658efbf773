// The formats. Each has a reader, from text to definitions, and an assembler, from a definition to
// nodes. A new one is a file of its own and a row in each table of formats.c.
#ifndef NG_FORMATS_H
#define NG_FORMATS_H

#include "format/reader.h"

typedef struct {
  ng_author author;
  namegen_text name;      // The file's, without its folder.
  namegen_text id_prefix; // From the folders above it, such as "orcs."
  namegen_text pack_stem;
  bool extends;
} ng_file;

// Whether a folder should read the file of this name.
bool ng_is_data_file(namegen_text name);
// A file like this is only read if its content says that it is for us.
bool ng_needs_recognising(namegen_text name);

// The document lives in `pool`, and holds its own errors.
const ng_document *ng_read_document(ng_pool *pool, ng_pool *scratch, const ng_file *file,
                                    namegen_text bytes);

// The definition must outlive the nodes.
ng_generator ng_assemble(ng_pool *pool, ng_pool *scratch, const ng_definition *definition);

// ---- For the files of this folder ----

typedef struct {
  ng_pool *pool, *scratch;
  const ng_definition *definition;
  ng_nodes parts;
} ng_assembly;

void ng_read_list(ng_reader *reader);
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

bool ng_holds_words(ng_reader *reader);
bool ng_holds_grammar(ng_reader *reader);
bool ng_holds_sets(ng_reader *reader);

enum { NG_SECTIONS_IN_A_WORD = 3, NG_DEFAULT_ORDER = 2 };

// Returns the word's sections: prefixes, syllables, suffixes.
ng_table **ng_add_word(ng_reader *reader, ng_definition *definition);
// Reports that the latest word has neither a prefix nor a suffix, unless it only extends one.
void ng_refuse_word(ng_reader *reader, const ng_definition *definition, uint32_t line);
void ng_add_sample(ng_reader *reader, ng_table *table, namegen_text sample, uint32_t line);
// Warns if the samples allow no new name.
void ng_check_samples(ng_reader *reader, const ng_definition *definition);

#define NG_KNOWN_FORMATS                                                                           \
  "the known formats are name lists and word files (.txt), hats (.cfg), team types (types.txt or " \
  "types.ini), grammars (.grammar), Markov samples (.markov) and syllable sets (.cfg, .txt or "    \
  ".dat)"

#endif
