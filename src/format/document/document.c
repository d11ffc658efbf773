#include "format/document/document.h"

#include "base/random.h"
#include "base/unicode.h"

ng_document *ng_document_new(ng_pool *pool, ng_author author, bool extends) {
  ng_document *document = NG_NEW(pool, ng_document);
  document->pool = document->diagnostics.pool = pool;
  document->author = (ng_author){ng_copy(pool, author.pack), ng_copy(pool, author.file)};
  document->extends = extends;
  return document;
}

// Most names are spelled as they fold, and need only one copy.
static namegen_text spelling_of(ng_pool *pool, namegen_text name, namegen_text key) {
  return ng_equal(name, key) ? key : ng_copy(pool, name);
}

ng_definition *ng_add_definition(ng_document *document, namegen_text id, namegen_kind kind,
                                 uint32_t line) {
  ng_pool *pool = document->pool;
  ng_definition *definition = NG_NEW(pool, ng_definition);
  namegen_text key = ng_fold_copy(pool, id);
  *definition =
      (ng_definition){.id = spelling_of(pool, id, key), .key = key, .kind = kind, .line = line};
  NG_PUSH(pool, document->definitions, definition);
  return definition;
}

ng_definition *ng_definition_like(ng_pool *pool, const ng_definition *model) {
  ng_definition *definition = NG_NEW(pool, ng_definition);
  *definition = (ng_definition){model->id, model->key, model->kind, .chain = model->chain,
                                .family = model->family};
  return definition;
}

ng_table *ng_add_section(ng_document *document, ng_definition *definition, namegen_text name) {
  ng_table *table = NG_NEW(document->pool, ng_table);
  table->name = name.length > 0 ? ng_copy(document->pool, name) : NG_TEXT("");
  table->author = &document->author;
  NG_PUSH(document->pool, definition->sections, table);
  return table;
}

ng_table *ng_add_rule(ng_document *document, ng_definition *grammar, namegen_text name) {
  ng_table *rule = ng_add_section(document, grammar, name);
  *ng_map_at(document->pool, &grammar->rules, rule->name) = rule;
  return rule;
}

ng_definition *ng_add_key(ng_document *document, namegen_text id, namegen_text family,
                          uint32_t line) {
  ng_definition *grammar = ng_add_definition(document, id, NAMEGEN_GRAMMAR, line);
  grammar->family = NG_NEW(document->pool, ng_family);
  grammar->family->id = ng_slice(grammar->id, 0, family.length);
  ng_add_rule(document, grammar, NG_MAIN);
  return grammar;
}

ng_definition *ng_add_empty_key(ng_document *document, const ng_definition *model) {
  ng_definition *grammar = ng_add_key(document, model->id, model->family->id, model->line);
  for (size_t i = 1; i < model->sections.count; i++)
    ng_add_section(document, grammar, model->sections.items[i]->name);
  return grammar;
}

// Each use is recorded, so that a missing id is reported at each line. Past a limit only an id's
// first use is, since records take ten times the memory of the text.
static bool is_repeat_past_limit(ng_pool *pool, ng_definition *definition, ng_reference reference) {
  enum { MOST_WITH_REPEATS = 100 };
  if (definition->references.count + definition->expressions.count < MOST_WITH_REPEATS)
    return false;
  if (!definition->recorded) definition->recorded = NG_NEW(pool, ng_map);
  bool is_new;
  bool *needs = ng_memo(pool, definition->recorded, reference.name,
                        (NG_OPTIONAL + 1) * sizeof *needs, &is_new);
  bool is_repeat = needs[reference.need];
  needs[reference.need] = true;
  return is_repeat;
}

static ng_reference copy_of(ng_pool *pool, ng_reference reference) {
  reference.key = ng_fold_copy(pool, reference.name);
  reference.name = spelling_of(pool, reference.name, reference.key);
  return reference;
}

void ng_add_reference(ng_document *document, ng_definition *definition, namegen_text name,
                      uint32_t line, ng_need need) {
  ng_pool *pool = document->pool;
  ng_reference reference = {.name = name, .line = line, .need = need};
  if (is_repeat_past_limit(pool, definition, reference)) return;
  NG_PUSH(pool, definition->references, copy_of(pool, reference));
}

void ng_add_expression(ng_document *document, ng_pool *scratch, ng_definition *definition,
                       namegen_text text, uint32_t line, ng_need need) {
  ng_pool *pool = document->pool;
  ng_reference whole = {.name = text, .line = line, .need = need};
  if (is_repeat_past_limit(pool, definition, whole)) return;
  whole = copy_of(pool, whole);
  NG_PUSH(pool, definition->expressions, whole);
  ng_mentions mentions = ng_mentions_in(scratch, whole.name);
  for (size_t i = 0; i < mentions.count; i++) {
    ng_mention mention = mentions.items[i];
    if (ng_map_get(&definition->rules, mention.name)) continue;
    ng_reference inner = {mention.name, .line = line,
                          .need = mention.is_variable ? NG_OPTIONAL : need,
                          .expression = whole.name};
    NG_PUSH(pool, definition->references, copy_of(pool, inner));
  }
}

const ng_table *ng_find_section(const ng_definition *definition, namegen_text name) {
  for (size_t i = 0; i < definition->sections.count; i++) {
    if (ng_equal(definition->sections.items[i]->name, name)) return definition->sections.items[i];
  }
  return NULL;
}

ng_place ng_place_in(const ng_document *document, namegen_text id, uint32_t line) {
  if (!document->author.file.bytes) return (ng_place){.path = id.length ? id : NG_NO_TEXT};
  return (ng_place){document->author.file, line ? line : document->line, document->facts};
}

// In a rule that no name uses, 1.0 took an expression for a reference, and fingerprinted it so.
static uint64_t hash_alternative(uint64_t hash, namegen_text entry) {
  char marked[NAMEGEN_MAX_NAME_BYTES];
  if (entry.length > sizeof marked) return ng_hash(hash, entry); // Directives lengthen a rule.
  for (size_t i = 0; i < entry.length; i++) {
    marked[i] = entry.bytes[i] == NG_EXPRESSION_START ? (char)NG_REFERENCE_START : entry.bytes[i];
  }
  return ng_hash(hash, (namegen_text){marked, entry.length});
}

// A row's cells are summed, since the order of columns doesn't matter.
static uint64_t hash_row(uint64_t hash, const ng_table *table, size_t index) {
  ng_weight weight = ng_entry_weight(table, index);
  if (weight != NG_UNIT_WEIGHT) hash = ng_derive(hash, weight);
  ng_row row = ng_row_at(table, index);
  namegen_text rest = ng_cells(row), cell;
  for (size_t i = 0; ng_next_cell(&rest, &cell); i++) {
    if (cell.length > 0) hash += ng_hash(ng_hash(0, row.table->columns.items[i].key), cell);
  }
  return hash;
}

// Sections are summed, since their names say what each is and their order doesn't matter.
uint64_t ng_definition_hash(const ng_definition *definition) {
  uint64_t sum = ng_derive(definition->kind, definition->chain.order);
  if (ng_has_lengths(definition->chain))
    sum = ng_derive(ng_derive(sum, definition->chain.min_length), definition->chain.max_length);
  for (size_t s = 0; s < definition->sections.count; s++) {
    const ng_table *table = definition->sections.items[s];
    uint64_t hash = ng_hash(0, table->name);
    for (size_t i = 0; i < table->count; i++) {
      namegen_text entry = ng_entry(table, i);
      hash = definition->kind == NAMEGEN_GRAMMAR ? hash_alternative(hash, entry)
                                                 : ng_hash(hash, entry);
      if (table->weights.count > 0 || table->columns.count > 0) hash = hash_row(hash, table, i);
    }
    if (table->count > 0 || ng_is_emptied(table)) sum += hash;
  }
  return ng_hash(sum, definition->key);
}
