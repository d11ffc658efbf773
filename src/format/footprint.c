#include "format/footprint.h"

#include "format/set/set_rule.h"
#include "format/terms.h"
#include "generator/markov/chain.h"
#include "generator/node/pattern.h"

enum {
  DEFINITION_BYTES = 512, // Its placement, its symbol and its records in the undo log.
  NAME_BYTES = 256,       // A reference's or a rule's node, link and symbol.
  SET_RULE_BYTES = 96,    // For each byte. `$?` is the dearest: a pick of two tables.
};

static uint64_t set_field_bytes(const ng_table *field) {
  if (ng_equal(field->name, NG_ILLEGAL)) return ng_matcher_bytes(field->text.count);
  return ng_equal(field->name, NG_RULES) ? (uint64_t)field->text.count * SET_RULE_BYTES : 0;
}

// The matcher may read an edge after each byte of whole words, and before each term.
static uint64_t terms_bytes(const ng_table *table) {
  uint64_t states = table->text.count;
  if (ng_kind_of_terms(table) != NG_ANYWHERE) states += states + table->count;
  return states * NG_MATCHER_BYTES_PER_BYTE;
}

// A chain that the reader built is in the document already.
static uint64_t section_bytes(const ng_definition *definition, const ng_table *table) {
  if (definition->key.length == 0) return terms_bytes(table);
  if (definition->kind == NAMEGEN_SET) return set_field_bytes(table);
  if (definition->kind == NAMEGEN_MARKOV) return definition->guard ? 0 : ng_chain_bytes(table);
  return ng_patterns_bytes(table);
}

static uint64_t joined_copy_bytes(const ng_table *table) {
  return table->text.count + table->count * sizeof(uint32_t) +
         table->weights.count * sizeof(ng_weight);
}

uint64_t ng_footprint(const ng_document *document) {
  uint64_t bytes = ng_pool_bytes(document->pool);
  for (size_t d = 0; d < document->definitions.count; d++) {
    const ng_definition *definition = document->definitions.items[d];
    bytes += DEFINITION_BYTES +
             (uint64_t)(definition->references.count + definition->rules.count) * NAME_BYTES;
    for (size_t i = 0; i < definition->sections.count; i++) {
      const ng_table *table = definition->sections.items[i];
      bytes +=
          section_bytes(definition, table) + (document->extends ? joined_copy_bytes(table) : 0);
    }
  }
  return bytes;
}
