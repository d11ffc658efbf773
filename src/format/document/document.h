// What every format is read into. A document never changes once it is read, so packs can share it.
#ifndef NG_DOCUMENT_H
#define NG_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/map.h"
#include "generator/markov/chain.h"
#include "generator/node/node.h"

#define NG_GENERIC NG_TEXT("generic")
#define NG_HAT_PREFIX NG_TEXT("hat.")
#define NG_TEAM_NAMES NG_TEXT("team_names")
#define NG_HATS NG_TEXT("hats")
#define NG_EXACTLY NG_TEXT("exactly") // A column of hats.
#define NG_MAIN NG_TEXT("main")
#define NG_ORIGIN NG_TEXT("origin") // The key of a family where a name starts.

enum { NG_SECTIONS_IN_A_WORD = 3 };

// A modifier is a definition too, though no generator, so the public list of kinds lacks it.
#define NG_MODIFIER ((namegen_kind)(NAMEGEN_SET + 1))

// What it means if a reference's target isn't there.
typedef enum {
  NG_NEEDED,    // An error.
  NG_UNREACHED, // A warning: no name uses this rule of a grammar.
  NG_HAT_LINE,  // An error that only drops the line.
  NG_FALLBACK,  // An error: hats and teams fall back on `generic`, though they don't name it.
  NG_OPTIONAL,  // Nothing: a variable is then an input.
} ng_need;

typedef struct {
  namegen_text name, key; // As spelled, and folded.
  uint32_t line;
  ng_need need;
  namegen_text expression; // That holds it. Absent for a reference that stands alone.
} ng_reference;

// The keys of a Tracery file are a family: generators of their own, but rules of one grammar. This
// is what each has besides its rules.
typedef struct {
  namegen_text id;                       // Of its file.
  bool is_picked;                        // By another key of that file.
  bool is_only_list;                     // Of a file without an origin.
  NG_ARRAY(ng_reference) optional_steps; // Modifiers that are passed over if there is none.
} ng_family;

// A generator's data, as named tables. An extension's tables join those of the same name.
typedef struct {
  namegen_text id, key; // As spelled, and folded. Blocked text has the empty key.
  namegen_kind kind;
  uint32_t line;
  ng_chain_shape chain;
  bool is_default; // Gives way to any other definition, even an earlier one.
  NG_ARRAY(ng_table *) sections;
  ng_map rules; // A grammar's sections by name. A merged grammar has only the names, as a set.
  NG_ARRAY(ng_reference) references;
  // Each as the reference that it would be if it were an id.
  NG_ARRAY(ng_reference) expressions;
  ng_map *recorded;             // A set of both, once there are so many that repeats are left out.
  const struct ng_guard *guard; // Holds a Markov chain, if its reader built one.
  ng_family *family;            // NULL for any other.
} ng_definition;

// How a document was written, which decides the slips that it can have. As bits, to make sets.
typedef enum {
  NG_OTHER_SYNTAX = 0, // Also that of a call.
  NG_LIST_SYNTAX = 1 << 0,
  NG_WORD_SYNTAX = 1 << 1,
  NG_SAMPLE_SYNTAX = 1 << 2,
  NG_GRAMMAR_SYNTAX = 1 << 3,
  NG_TABLE_SYNTAX = 1 << 4,
  NG_JSON_SYNTAX = 1 << 5,
} ng_syntax;

typedef struct {
  ng_pool *pool;
  ng_author author;
  uint32_t line; // Of the call that made it, if one did.
  ng_syntax syntax;
  ng_file_facts facts;
  bool has_header; // A table's first row names its columns.
  bool extends;
  bool removes;    // It extends too, and its entries are those to take out.
  bool is_unknown; // Its content showed that it is no name file, and a folder passes over it.
  NG_ARRAY(ng_definition *) definitions;
  const bool *is_reached; // For each rule of a grammar file: whether `main` leads to it.
  ng_diagnostics diagnostics;
  uint64_t footprint; // What it counts for in its pack. 0 for built-in data.
} ng_document;

// A definition made into nodes.
typedef struct {
  const ng_node *root;
  ng_nodes parts; // A word generator's words, or a grammar's rules in the order of its sections.
  const ng_table *entries; // That the root starts by picking among. NULL if it has no such list.
} ng_generator;

// The document lives in `pool`, and takes copies of the author's names.
ng_document *ng_document_new(ng_pool *pool, ng_author author, bool extends);
ng_definition *ng_add_definition(ng_document *document, namegen_text id, namegen_kind kind,
                                 uint32_t line);
// A definition of the same id and kind, with no sections.
ng_definition *ng_definition_like(ng_pool *pool, const ng_definition *model);
ng_table *ng_add_section(ng_document *document, ng_definition *definition, namegen_text name);
// A grammar's section.
ng_table *ng_add_rule(ng_document *document, ng_definition *grammar, namegen_text name);
// A grammar with only an empty `main`, in the family whose id starts its own.
ng_definition *ng_add_key(ng_document *document, namegen_text id, namegen_text family,
                          uint32_t line);
// A key with the id and the sections of another, and no entries.
ng_definition *ng_add_empty_key(ng_document *document, const ng_definition *model);
void ng_add_reference(ng_document *document, ng_definition *definition, namegen_text name,
                      uint32_t line, ng_need need);

// Records an expression, and the references in it to anything but the definition's own rules.
void ng_add_expression(ng_document *document, ng_pool *scratch, ng_definition *definition,
                       namegen_text text, uint32_t line, ng_need need);

const ng_table *ng_find_section(const ng_definition *definition, namegen_text name);
// A definition that came from no file is placed by its id.
ng_place ng_place_in(const ng_document *document, namegen_text id, uint32_t line);
// Of all that decides its names, and nothing else.
uint64_t ng_definition_hash(const ng_definition *definition);

#endif
