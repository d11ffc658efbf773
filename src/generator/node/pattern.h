// Makes nodes of a table's entries, and of the references and expressions in them.
#ifndef NG_PATTERN_H
#define NG_PATTERN_H

#include "generator/node/node.h"

typedef struct {
  enum { NG_PLAIN_TEXT, NG_REFERENCE, NG_EXPRESSION } kind;
  namegen_text text;
} ng_fragment;

// Takes the next fragment off an entry. False after the last.
bool ng_next_fragment(namegen_text *rest, ng_fragment *fragment);
void ng_append_fragment(ng_pool *pool, ng_buffer *entry, ng_fragment fragment);

// The patterns of one generator. Zeroed but for the first three fields, it has none.
typedef struct {
  ng_pool *pool, *scratch;
  const ng_map *rules;               // A set of the grammar's rules, or NULL.
  namegen_text grammar;              // The key of those rules' generator.
  ng_nodes references;               // Each name has one.
  ng_map reference_nodes, variables; // By name.
  ng_variable_set *variable_set;
} ng_patterns;

const ng_node *ng_patterns_node(ng_patterns *patterns, const ng_table *table);
// The generator's root, once all of its tables have their nodes.
const ng_node *ng_with_variables(ng_patterns *patterns, const ng_node *root);

// An upper bound on the memory that ng_patterns_node takes, less what it shares among equal names.
uint64_t ng_patterns_bytes(const ng_table *table);

// For a table without patterns.
const ng_node *ng_table_node(ng_pool *pool, const ng_table *table);

#endif
