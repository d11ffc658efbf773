// The formats. Each has a reader, from text to definitions, and an assembler, from a definition to
// nodes. A new one is a file of its own and a row in each table of formats.c.
#ifndef NG_FORMATS_H
#define NG_FORMATS_H

#include "format/document/document.h"

typedef struct {
  ng_author author;
  namegen_text name;      // The file's, without its folder.
  namegen_text id_prefix; // From the folders above it, such as "orcs."
  namegen_text pack_stem;
  bool extends;
  bool removes; // It is under remove/.
} ng_file;

// What the rest of the library needs to know about a kind of definition.
typedef struct {
  bool is_list;   // Its one section holds whole names.
  bool is_alias;  // It stands for the one id that it holds.
  bool is_hat;    // Its id is `hat.` and a hat's name.
  bool has_words; // Its sections form words, which a request may ask for one at a time.
  bool has_rules; // Its sections are rules that refer to each other. An extension may add more.
  bool has_named_rules; // And those are as its author named them.
  bool is_in_family;    // It is one key of a file, or the file's id. Its `family` says more.
  bool has_wildcards;   // Its rules pick with `$` and a letter or a `?`.
  bool is_compiled;     // Assembling it takes work for every byte, and not only for patterns.
  bool has_chain;       // It is too slow to assemble at a request, so a load does that.
  bool may_repeat_id;   // Two of one id in a pack are no error: the later wins.
  bool is_modifier;     // It is no generator, has no nodes, and its name is apart from ids.
} ng_traits;

const ng_traits *ng_traits_of(const ng_definition *definition);

// Whether a folder should read the file of this name.
bool ng_is_data_file(namegen_text name);
// Such as a readme, which a folder passes over.
bool ng_is_paperwork(namegen_text name);
// The known extension that is a letter off this one. Absent if there is none.
namegen_text ng_nearest_extension(namegen_text extension);
// It may be the game's own file, so its errors don't fail the folder, and it doesn't decide what
// sort of folder that is.
bool ng_is_optional_file(namegen_text name);
// A file like this is only read if its content says that it is for us.
bool ng_needs_recognising(namegen_text name);

// The document lives in `pool`, and holds its own errors.
ng_document *ng_read_document(ng_pool *pool, ng_pool *scratch, const ng_file *file,
                              namegen_text bytes);

// The list that a name starts from. NULL for a kind that has none, such as a word file.
const ng_table *ng_main_entries(const ng_definition *definition);
// The definition must outlive the nodes.
ng_generator ng_assemble(ng_pool *pool, ng_pool *scratch, const ng_definition *definition);

#endif
