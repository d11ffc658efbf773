// References that are plain text, since they lack their braces or have the wrong marks.
#include "base/unicode.h"
#include "format/document/wording.h"
#include "lint/private.h"
#include "store/symbol.h"

// ---- Words in marks ----

#define OPENERS "([<{#%$"
#define CLOSERS ")]>}#%"
// Other programs use these, and a name seldom does.
#define FOREIGN_OPENERS "[<#%$"

// Such as (x), [x], <x>, {x}, #x#, %x% or $x.
typedef struct {
  char opener; // NUL for a word with no marks.
  namegen_text word, whole;
  namegen_text before; // The entry up to it.
  uint32_t line;
} marked_word;

static bool is_in_ascii_id(char byte) {
  return ng_is_lower(byte) || ng_is_upper(byte) || ng_is_among(byte, NG_DIGITS "_.");
}

static bool is_in_id(char byte) {
  return is_in_ascii_id(byte) || byte == '-' || (unsigned char)byte >= 0x80;
}

// Finds the next from `*at` on, and steps past it.
static bool next_marked_word(namegen_text text, size_t *at, marked_word *found) {
  while (*at < text.length) {
    size_t start = (*at)++;
    char opener = text.bytes[start];
    if (!ng_is_among(opener, OPENERS)) continue;
    char closer = CLOSERS[ng_find(NG_TEXT(OPENERS), opener)];
    while (*at < text.length && (closer ? is_in_id : is_in_ascii_id)(text.bytes[*at])) ++*at;
    namegen_text word = ng_without_trailing(ng_slice(text, start + 1, *at), closer ? "" : ".");
    if (word.length == 0 || (closer && (*at == text.length || text.bytes[*at] != closer))) continue;
    *found = (marked_word){opener, word, ng_slice(text, start, *at + (closer != '\0')),
                           .before = ng_slice(text, 0, start)};
    return true;
  }
  return false;
}

// A mark inside a word is a letter or a footnote: "Ke$ha", "Ada[a]".
static bool is_foreign(const marked_word *found) {
  char before = ng_last_byte(found->before);
  return ng_is_among(found->opener, FOREIGN_OPENERS) && (before == '.' || !is_in_ascii_id(before));
}

// Ids are mostly in lower case, unlike "[TAG] Bo". A "$nake" alone is a name, and "[elves]" alone
// is a heading.
bool ng_has_foreign_reference(namegen_text entry) {
  marked_word found;
  for (size_t at = 0; next_marked_word(entry, &at, &found);) {
    namegen_text word = found.word;
    if (!is_foreign(&found) || !ng_is_ascii(word) || ng_holds_any(word, "-")) continue;
    if (word.length < 3 || !ng_is_lower(word.bytes[0]) || ng_is_group(word)) return false;
    return entry.length > word.length + 2 || ng_is_among(entry.bytes[0], "#%");
  }
  return false;
}

// ---- What a word names ----

typedef enum { NO_SLIP, SLIP_IF_FREQUENT, SLIP } verdict;

typedef struct {
  ng_linter *l;
  const ng_map *unused;     // The rules or keys of the file that nothing uses, by name.
  marked_word sure, unsure; // The first of each.
  size_t unsure_count, entries;
} search;

static namegen_text name_in_family(const ng_definition *key) {
  size_t start = key->family->id.length + 1;
  return start < key->id.length ? ng_skip(key->id, start) : NG_TEXT("");
}

static void add_unused(ng_linter *l, ng_map *names, const ng_definition *grammar) {
  if (ng_traits_of(grammar)->is_in_family) {
    namegen_text name = name_in_family(grammar);
    if (!grammar->family->is_picked && name.length > 0 && !ng_equal(name, NG_ORIGIN))
      ng_map_add(l->scratch, names, name);
  }
  for (size_t i = 0; l->document->is_reached && i < grammar->sections.count; i++) {
    if (!l->document->is_reached[i])
      ng_map_add(l->scratch, names, grammar->sections.items[i]->name);
  }
}

// They are gathered at the file's first definition. NULL if there are none.
static const ng_map *unused_rules(ng_linter *l) {
  ng_map *names = ng_lint_memo(l, "unused rules", sizeof *names);
  bool is_first = l->definition == l->document->definitions.items[0];
  for (size_t i = 0; is_first && i < l->document->definitions.count; i++)
    add_unused(l, names, l->document->definitions.items[i]);
  return names->count > 0 ? names : NULL;
}

static verdict judge_by_file(const search *s, const marked_word *found) {
  return ng_map_get(s->unused, found->word) && (found->opener == '{' || is_foreign(found))
             ? SLIP
             : NO_SLIP;
}

// As a note would, and unlike "Sir (x)", "Pride of (x)" or "(x) the Bold".
static bool follows_name(const marked_word *found) {
  namegen_text word = ng_last_word(ng_without_trailing(found->before, " "));
  return word.length > 0 && !ng_is_link_or_rank(word);
}

// After a name, brackets may hold a true note that happens to be an id, as in "Ely (town)". That
// is likelier if they are round, and if the id is one of the common words that are built in. One
// letter is a footnote or a plural: "Ada[a]", "Wolf(s)".
static verdict judge_by_ids(const search *s, const marked_word *found) {
  const ng_linter *l = s->l;
  if (found->word.length < 2) return NO_SLIP;
  if (found->opener == '#' && ng_traits_of(l->definition)->is_in_family)
    return NO_SLIP; // It was escaped.
  const ng_placement *target = ng_winner(l->ng, ng_find_symbol(l->ng, found->word));
  bool is_rule = ng_map_get(&l->definition->rules, found->word);
  if (!is_rule && (!target || target->symbol == l->placement->symbol)) return NO_SLIP;
  if (ng_is_among(found->opener, "{#") || !follows_name(found) || ng_holds_any(found->word, "._"))
    return SLIP;
  bool is_built_in = !is_rule && target->source->pack->kind == NG_BUILTIN_PACK;
  if (found->opener == '(') return is_built_in ? NO_SLIP : SLIP_IF_FREQUENT;
  return is_built_in ? SLIP_IF_FREQUENT : SLIP;
}

// ---- Searching ----

static void note(search *s, marked_word found, verdict result) {
  if (result == SLIP && (!s->sure.word.bytes || found.line < s->sure.line)) s->sure = found;
  if (result == SLIP_IF_FREQUENT && s->unsure_count++ == 0) s->unsure = found;
}

static void search_entry(search *s, namegen_text entry, uint32_t line, char opener) {
  marked_word found;
  for (size_t at = 0; next_marked_word(entry, &at, &found);) {
    found.line = line;
    if (found.opener == opener)
      note(s, found, (s->unused ? judge_by_file : judge_by_ids)(s, &found));
  }
}

// Goes from mark to mark, so that the entries without one cost next to nothing.
static void search_table(search *s, const ng_table *table, const char *openers) {
  namegen_text text = ng_buffer_text(&table->text);
  const uint32_t *starts = table->starts.items;
  s->entries += table->count;
  for (; *openers; openers++) {
    for (size_t i = 0; i < table->count; i++) {
      size_t at = starts[i] + ng_find(ng_skip(text, starts[i]), *openers);
      if (at >= starts[table->count]) break;
      while (starts[i + 1] <= at) i++;
      search_entry(s, ng_slice(text, starts[i], starts[i + 1]), table->lines.items[i], *openers);
    }
  }
}

// A rule's name may be an ordinary word too, so a bare one counts only in a first rule that uses
// nothing.
static void search_bare_words(search *s, const ng_table *table) {
  const ng_definition *grammar = s->l->definition;
  bool is_start = ng_traits_of(grammar)->is_in_family ? ng_equal(name_in_family(grammar), NG_ORIGIN)
                                                      : !table->has_references;
  for (size_t i = 0; is_start && ng_equal(table->name, NG_MAIN) && i < table->count; i++) {
    namegen_text rest = ng_entry(table, i);
    if (ng_find(rest, NG_DIRECTIVE_START) < rest.length) continue;
    for (marked_word found = {.line = table->lines.items[i]}; ng_split(&rest, ' ', &found.word);)
      note(s, found, ng_map_get(s->unused, found.word) ? SLIP : NO_SLIP);
  }
}

// ---- The tests ----

static void find_unused_rules(ng_linter *l) {
  search s = {l, .unused = unused_rules(l)};
  bool is_key = ng_traits_of(l->definition)->is_in_family;
  for (size_t i = 0; s.unused && i < l->definition->sections.count; i++) {
    const ng_table *rule = l->definition->sections.items[i];
    if (!is_key && ng_map_get(s.unused, rule->name)) continue;
    search_table(&s, rule, is_key ? "{" : FOREIGN_OPENERS);
    search_bare_words(&s, rule);
  }
  if (!s.sure.word.bytes) return;
  const char *message = "%q is plain text here, so its rule is never used; write {%t}";
  if (is_key) {
    message = s.sure.opener ? "{%t} is plain text in Tracery; to pick from the key, write #%t#"
                            : "%q is plain text here, so its key is never used; write #%t#";
  }
  ng_slip(l, NG_WARN_BRACES, s.sure.line, message, s.sure.word, s.sure.word);
}

static void find_ids(ng_linter *l) {
  search s = {.l = l};
  bool is_json = l->document->syntax == NG_JSON_SYNTAX;
  for (size_t i = 0; i < l->definition->sections.count; i++)
    search_table(&s, l->definition->sections.items[i], is_json ? "([<{#" : "([<");
  if (!s.sure.word.bytes && !ng_is_frequent(s.unsure_count, s.entries)) return;
  marked_word slip = s.sure.word.bytes ? s.sure : s.unsure;
  // Another program's marks need no ids to be noticed, so the file may have had its warning.
  if (is_foreign(&slip) && ng_find_warning(&l->document->diagnostics, NG_WARN_BRACES)) return;
  ng_slip(l, NG_WARN_BRACES, slip.line,
          is_json ? "%q is plain text in JSON; for a name from that generator, write {%t} in a "
                    ".txt list or a .grammar"
                  : "%q is plain text, and stays in the name; to pick from it, write {%t}",
          slip.whole, slip.word);
}

// As a file is read only its own rules are known, and once it is loaded, all ids.
void ng_lint_references(ng_linter *l) {
  const ng_traits *traits = ng_traits_of(l->definition);
  if (!l->document->author.file.bytes || !(traits->is_list || traits->has_rules)) return;
  (l->placement ? find_ids : find_unused_rules)(l);
}

void ng_lint_braces_in_words(ng_linter *l) {
  if (!ng_holds_any(ng_buffer_text(&l->table->text), "{")) return;
  size_t i = 0;
  while (!ng_holds_any(ng_entry(l->table, i), "{")) i++;
  ng_slip(l, NG_WARN_BRACES, l->table->lines.items[i],
          "%q keeps its braces: only lists and grammars use other generators",
          ng_entry(l->table, i));
}
