#include "format/id_expressions.h"

#include "base/unicode.h"
#include "generator/node/pattern.h"

// As the reader would have written it: a grammar keeps its references' spelling.
static void append_as_read(ng_pool *pool, ng_buffer *entry, const ng_definition *definition,
                           ng_fragment fragment, const ng_map *ids) {
  if (fragment.kind == NG_EXPRESSION && ng_map_get(ids, fragment.text)) {
    fragment.kind = NG_REFERENCE;
    if (definition->rules.count == 0) fragment.text = ng_fold_copy(pool, fragment.text);
  }
  ng_append_fragment(pool, entry, fragment);
}

// It has the same rows, so it shares all but their text.
static ng_table *rewritten_table(ng_pool *pool, const ng_definition *definition,
                                 const ng_table *table, const ng_map *ids) {
  ng_table texts = {0};
  ng_buffer entry = {0};
  for (size_t i = 0; i < table->count; i++, entry.count = 0) {
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      append_as_read(pool, &entry, definition, fragment, ids);
    }
    ng_table_add(pool, &texts, ng_buffer_text(&entry), 0);
  }
  ng_table *copy = memcpy(NG_NEW(pool, ng_table), table, sizeof *table);
  copy->text = texts.text;
  copy->starts = texts.starts;
  copy->longest = texts.longest;
  return copy;
}

const ng_definition *ng_with_ids_as_references(ng_pool *pool, const ng_definition *definition,
                                               const ng_map *ids) {
  ng_definition *copy = NG_NEW(pool, ng_definition);
  *copy = (ng_definition){definition->id, definition->key, definition->kind, definition->line,
                          .rules = definition->rules};
  for (size_t i = 0; i < definition->sections.count; i++) {
    NG_PUSH(pool, copy->sections,
            rewritten_table(pool, definition, definition->sections.items[i], ids));
  }
  for (size_t i = 0; i < definition->references.count; i++) {
    ng_reference reference = definition->references.items[i];
    if (!ng_map_get(ids, reference.expression)) NG_PUSH(pool, copy->references, reference);
  }
  for (size_t i = 0; i < definition->expressions.count; i++) {
    ng_reference whole = definition->expressions.items[i];
    if (ng_map_get(ids, whole.name)) {
      NG_PUSH(pool, copy->references, whole);
    } else {
      NG_PUSH(pool, copy->expressions, whole);
    }
  }
  return copy;
}
