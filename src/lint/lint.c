// The table of tests for likely slips, and the pass that runs it.
#include "lint/lint.h"

#include "lint/private.h"
#include "store/call.h"

enum {
  ANY = 0,
  LISTS = NG_LIST_SYNTAX,
  WORDS = NG_WORD_SYNTAX,
  SAMPLES = NG_SAMPLE_SYNTAX,
  GRAMMARS = NG_GRAMMAR_SYNTAX,
  TABLES = NG_TABLE_SYNTAX,
  JSON = NG_JSON_SYNTAX,
};

enum {
  EACH_TABLE = 1 << 0,     // It runs for each section, until it has warned.
  EVEN_IF_BROKEN = 1 << 1, // It runs as a file is read even if that has errors.
  ORIGINALS_ONLY = 1 << 2, // It passes over translations.
};

// In a correct list, one name in a hundred may look like anything. This leaves a margin.
enum { ENTRIES_PER_ODDITY = 64 };

typedef struct {
  ng_lint_stage stage;
  void (*run)(ng_linter *l);
  unsigned syntaxes, flags;
} test;

// Of two tests that blame one line as a file is read, the first speaks.
static const test TESTS[] = {
    {NG_ON_READ, ng_lint_keywords, LISTS | WORDS, EACH_TABLE | EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_braces_in_words, WORDS, EACH_TABLE | EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_header, LISTS | TABLES, EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_title, LISTS | SAMPLES | TABLES, EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_rule_case, GRAMMARS, EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_semicolons, GRAMMARS, 0},
    {NG_ON_READ, ng_lint_dollar_in_rule_name, GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_quoted_rule, GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_lone_choice, GRAMMARS | JSON, EACH_TABLE},
    {NG_ON_READ, ng_lint_grouped_choices, GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_note_in_rule, GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_references, GRAMMARS | JSON, 0},
    {NG_ON_READ, ng_lint_joints, WORDS | GRAMMARS, EVEN_IF_BROKEN},
    {NG_ON_READ, ng_lint_choices_in_list, LISTS, 0},
    {NG_ON_READ, ng_lint_lines, LISTS | WORDS | SAMPLES, 0},
    {NG_ON_READ, ng_lint_initials, LISTS, 0},
    {NG_ON_READ, ng_lint_dollar, LISTS | GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_plus, LISTS | GRAMMARS, EACH_TABLE},
    {NG_ON_READ, ng_lint_ranges, TABLES | JSON, 0},
    {NG_ON_READ, ng_lint_lost_letters, ANY, EACH_TABLE},

    {NG_ON_LOAD, ng_lint_faction, ANY, ORIGINALS_ONLY},
    {NG_ON_LOAD, ng_lint_references, ANY, 0},
    {NG_ON_LOAD, ng_lint_extension, ANY, 0},
    {NG_ON_LOAD, ng_lint_translation, ANY, 0},

    {NG_ON_CHECK, ng_lint_variables, ANY, 0},
    {NG_ON_CHECK, ng_lint_first_name, ANY, 0},

    {NG_ON_DOUBT, ng_doubt_title, ANY, 0},
    {NG_ON_DOUBT, ng_doubt_entries, LISTS | SAMPLES, 0},
    {NG_ON_DOUBT, ng_doubt_joints, ANY, ORIGINALS_ONLY},
    {NG_ON_DOUBT, ng_doubt_last_bars, GRAMMARS, ORIGINALS_ONLY},
    {NG_ON_DOUBT, ng_doubt_forms, GRAMMARS, ORIGINALS_ONLY},
    {NG_ON_DOUBT, ng_doubt_use, ANY, ORIGINALS_ONLY},
};

// ---- What tests call ----

bool ng_slip(ng_linter *l, ng_warning code, uint32_t line, const char *format, ...) {
  bool is_new = true;
  if (!l->placement) ng_memo(l->scratch, &l->blamed_lines, NG_BYTES_OF(line), 1, &is_new);
  if (!is_new) return false;
  va_list arguments;
  va_start(arguments, format);
  ng_vwarn(l->diagnostics, code, ng_place_in(l->document, l->definition->id, line), format,
           arguments);
  va_end(arguments);
  return true;
}

void *ng_lint_memo(ng_linter *l, const char *name, size_t size) {
  bool is_new;
  return ng_memo(l->scratch, &l->memos, namegen_string(name), size, &is_new);
}

bool ng_is_frequent(size_t odd, size_t entries) {
  return odd * ENTRIES_PER_ODDITY > entries;
}

// ---- The pass ----

static bool applies(const test *t, ng_lint_stage stage, const ng_linter *l) {
  if (t->stage != stage || (t->syntaxes != ANY && !(t->syntaxes & l->document->syntax)))
    return false;
  if (l->placement) return !(t->flags & ORIGINALS_ONLY && l->placement->source->translation);
  return t->flags & EVEN_IF_BROKEN || l->diagnostics->status == NAMEGEN_OK;
}

// Returns whether it warned.
static bool run(const test *t, ng_linter *l, const ng_definition *definition) {
  size_t before = l->diagnostics->repeated_warnings.count;
  l->definition = definition;
  for (size_t i = 0; i < definition->sections.count && (i == 0 || t->flags & EACH_TABLE); i++) {
    l->table = definition->sections.items[i];
    t->run(l);
    if (l->diagnostics->repeated_warnings.count > before) return true;
  }
  return false;
}

// One misunderstanding tends to run through a file, so each test stops once it has warned.
void ng_lint_document(ng_document *document, ng_pool *scratch) {
  ng_linter l = {
      .document = document, .scratch = ng_pool_new(scratch), .diagnostics = &document->diagnostics};
  for (const test *t = TESTS; t < TESTS + NG_COUNT_OF(TESTS); t++) {
    for (size_t i = 0; applies(t, NG_ON_READ, &l) && i < document->definitions.count; i++) {
      if (run(t, &l, document->definitions.items[i])) break;
    }
  }
  ng_pool_free(l.scratch);
}

ng_linter *ng_linter_new(namegen *ng, ng_diagnostics *diagnostics) {
  ng_linter *l = NG_NEW(ng_scratch(ng), ng_linter);
  *l = (ng_linter){.ng = ng, .scratch = ng_scratch(ng), .diagnostics = diagnostics};
  return l;
}

static bool is_open_to_doubt(ng_linter *l, const ng_placement *placement) {
  const ng_problems *warnings = &l->diagnostics->warnings;
  for (; l->known_warnings < warnings->count; l->known_warnings++) {
    namegen_text file = warnings->items[l->known_warnings].file;
    if (file.bytes) ng_map_add(l->scratch, &l->blamed_files, file);
  }
  const ng_document *document = placement->document;
  return document->author.file.bytes && !document->line &&
         !ng_map_get(&l->blamed_files, document->author.file);
}

void ng_lint_placement(ng_linter *l, ng_lint_stage stage, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (!placement->is_linked || placement->document->removes || definition->key.length == 0) return;
  if (stage != NG_ON_LOAD && ng_traits_of(definition)->is_modifier) return;
  if (stage == NG_ON_DOUBT && !is_open_to_doubt(l, placement)) return;
  l->placement = placement;
  l->document = placement->document;
  for (const test *t = TESTS; t < TESTS + NG_COUNT_OF(TESTS); t++) {
    if (applies(t, stage, l)) run(t, l, definition);
  }
}
