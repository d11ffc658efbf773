#include "lint/notation.h"

#include "files/files.h"
#include "format/formats.h"
#include "format/slips/placeholders.h"
#include "format/slips/slips.h"
#include "store/call.h"
#include "store/symbol.h"

typedef struct {
  namegen_text entry; // Absent if there is none.
  ng_bracketed at;
  uint32_t line;
} mention;

typedef struct {
  namegen *ng;
  const ng_placement *placement;
  bool is_json;
  mention sure, doubtful; // The first of each.
  size_t doubts, entries;
} search;

typedef enum { NO_SLIP, SLIP_IF_FREQUENT, SLIP } verdict;

// After a name, brackets may hold a true note that happens to be an id, as in "Ely (town)". That
// is likelier if they are round, and if the id is one of the common words that are built in.
static verdict judge(const search *s, ng_bracketed found) {
  const ng_placement *target = ng_winner(s->ng, ng_find_symbol(s->ng, found.word));
  bool is_rule = ng_map_get(&s->placement->definition->rules, found.word);
  if (found.opener == '#' && s->placement->definition->family) return NO_SLIP; // It was escaped.
  if (!is_rule && (!target || target->symbol == s->placement->symbol)) return NO_SLIP;
  if (found.opener == '{' || found.opener == '#') return s->is_json ? SLIP : NO_SLIP;
  if (!found.follows_name || ng_holds_any(found.word, "._")) return SLIP;
  bool is_built_in = !is_rule && target->source->pack->kind == NG_BUILTIN_PACK;
  if (found.opener == '(') return is_built_in ? NO_SLIP : SLIP_IF_FREQUENT;
  return is_built_in ? SLIP_IF_FREQUENT : SLIP;
}

static void search_entry(search *s, const ng_table *table, size_t index, char opener) {
  mention found = {ng_entry(table, index), .line = table->lines.items[index]};
  for (size_t at = 0; ng_next_bracketed(found.entry, &at, &found.at);) {
    verdict result = found.at.opener == opener ? judge(s, found.at) : NO_SLIP;
    if (result == SLIP && (!s->sure.entry.bytes || found.line < s->sure.line)) s->sure = found;
    if (result == SLIP_IF_FREQUENT && s->doubts++ == 0) s->doubtful = found;
  }
}

// Goes from bracket to bracket, so that the entries without one cost next to nothing.
static void search_table(search *s, const ng_table *table) {
  namegen_text text = ng_buffer_text(&table->text);
  const uint32_t *starts = table->starts.items;
  s->entries += table->count;
  for (const char *opener = s->is_json ? "([<{#" : "([<"; *opener; opener++) {
    for (size_t i = 0; i < table->count; i++) {
      size_t at = starts[i] + ng_find(ng_skip(text, starts[i]), *opener);
      if (at >= starts[table->count]) break;
      while (starts[i + 1] <= at) i++;
      search_entry(s, table, i, *opener);
    }
  }
}

// A reader knows no ids, but warns of the notations that are plain enough without them.
static bool may_be_reported(const ng_document *document, mention slip) {
  return document->diagnostics.warnings.count > 0 &&
         ng_has_placeholder(&(ng_specimen){.text = slip.entry});
}

void ng_lint_notation(ng_change *change, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  const ng_document *document = placement->document;
  const ng_traits *traits = ng_traits_of(definition);
  if (!document->author.file.bytes || !(traits->is_list || traits->has_rules)) return;
  namegen_text extension = ng_extension(ng_base_name(document->author.file));
  search s = {change->ng, placement,
              .is_json = ng_is_word(extension, "json") || ng_is_word(extension, "tracery")};
  for (size_t i = 0; i < definition->sections.count; i++)
    search_table(&s, definition->sections.items[i]);
  if (!s.sure.entry.bytes && !ng_is_frequent(s.doubts, s.entries)) return;
  mention slip = s.sure.entry.bytes ? s.sure : s.doubtful;
  if (may_be_reported(document, slip)) return;
  ng_warn(&change->diagnostics, NG_WARN_BRACES, ng_place_in(document, definition->id, slip.line),
          s.is_json ? "%q is plain text in JSON; for a name from that generator, write {%t} in a "
                      ".txt list or a .grammar"
                    : "%q is plain text, and stays in the name; to pick from it, write {%t}",
          slip.at.whole, slip.at.word);
}
