#include "generator/node/pattern.h"

#include "base/lines.h"
#include "base/random.h"
#include "base/unicode.h"
#include "common/frozen.h"
#include "generator/node/directive.h"
#include "generator/node/gender.h"
#include "generator/table/view.h"

static bool starts_reference(char byte) {
  return byte == NG_REFERENCE_START || byte == NG_EXPRESSION_START;
}

bool ng_next_fragment(namegen_text *rest, ng_fragment *fragment) {
  if (rest->length == 0) return false;
  size_t end = 0;
  while (end < rest->length && !starts_reference(rest->bytes[end])) end++;
  *fragment = (ng_fragment){NG_PLAIN_TEXT, ng_slice(*rest, 0, end)};
  if (end == 0) {
    end = ng_find(*rest, NG_REFERENCE_END) + 1;
    fragment->kind = rest->bytes[0] == NG_REFERENCE_START ? NG_REFERENCE : NG_EXPRESSION;
    fragment->text = ng_slice(*rest, 1, end - 1);
  }
  *rest = ng_skip(*rest, end);
  return true;
}

void ng_append_fragment(ng_pool *pool, ng_buffer *entry, ng_fragment fragment) {
  if (fragment.kind == NG_REFERENCE) NG_PUSH(pool, *entry, NG_REFERENCE_START);
  if (fragment.kind == NG_EXPRESSION) NG_PUSH(pool, *entry, NG_EXPRESSION_START);
  ng_append(pool, entry, fragment.text);
  if (fragment.kind != NG_PLAIN_TEXT) NG_PUSH(pool, *entry, NG_REFERENCE_END);
}

static const ng_node *reference_node(ng_patterns *p, namegen_text name) {
  const ng_node *known = ng_map_get(&p->reference_nodes, name);
  if (known) return known;
  const ng_node *node = ng_reference_node(p->pool, name);
  *ng_map_at(p->scratch, &p->reference_nodes, name) = (void *)node;
  NG_PUSH(p->scratch, p->references, node);
  return node;
}

static void index_variable(ng_patterns *p, const ng_variable *variable, const ng_node *reference) {
  bool is_new;
  ng_variables *all =
      ng_memo(p->pool, &p->variable_set->by_key, reference->link->key, sizeof *all, &is_new);
  NG_PUSH(p->pool, *all, variable);
}

static const ng_variable *variable_named(ng_patterns *p, namegen_text name) {
  ng_variable *variable = ng_map_get(&p->variables, name);
  if (variable) return variable;
  variable = *ng_map_at(p->scratch, &p->variables, name) = NG_NEW(p->pool, ng_variable);
  if (!p->variable_set) p->variable_set = NG_NEW(p->pool, ng_variable_set);
  NG_PUSH(p->pool, p->variable_set->all, variable);
  namegen_text stem, column;
  if (!ng_split_variable(name, &stem, &column)) {
    variable->whole = reference_node(p, name);
  } else {
    // The link is its own, since `$hat.colour` must not lead to `generic` as {hat.colour} does.
    variable->whole = ng_reference_node(p->pool, name);
    variable->whole->link->needs_own_id = true;
    NG_PUSH(p->scratch, p->references, variable->whole);
    variable->stem = reference_node(p, stem);
    variable->column = ng_fold_copy(p->pool, column);
    index_variable(p, variable, variable->stem);
  }
  index_variable(p, variable, variable->whole);
  return variable;
}

static const ng_node *variable_node(ng_patterns *p, namegen_text name, ng_row at) {
  ng_node *node = ng_leaf_node(p->pool, NG_VARIABLE_NODE, at.table, at.index);
  node->variable = variable_named(p, name);
  return node;
}

static const ng_node *number_node(ng_patterns *p, ng_range range, ng_row at) {
  ng_node *node = ng_leaf_node(p->pool, NG_NUMBER_NODE, at.table, at.index);
  node->range = range;
  return node;
}

static const ng_node *source_node(ng_patterns *p, const ng_expression *expression, ng_row at) {
  if (expression->source == NG_FRESH_PICK) return reference_node(p, expression->name);
  if (expression->source == NG_VARIABLE) return variable_node(p, expression->name, at);
  return number_node(p, expression->range, at);
}

// Stored names depend on it. Two grammars may each have a rule of one name.
static uint64_t salt_of(const ng_patterns *p, const ng_node *source, namegen_text name) {
  if (source->kind == NG_NUMBER_NODE)
    return ng_derive(ng_derive(NG_PIN_SALT, source->range.low), source->range.count);
  bool is_rule = p->rules && ng_map_get(p->rules, name);
  return is_rule ? ng_hash(ng_hash(NG_PIN_SALT, p->grammar), name)
                 : ng_hash(NG_PIN_SALT, source->link->key);
}

static bool belongs_to(const ng_written_step *step, ng_node_kind kind) {
  return ng_narrows(step->kind) == (kind == NG_NARROW_NODE);
}

// Wraps the child in those of the expression's steps that belong to a node of this kind, if any do.
static const ng_node *with_steps(ng_patterns *p, const ng_node *child, ng_node_kind kind,
                                 const ng_expression *expression, ng_row at) {
  size_t count = 0;
  for (size_t i = 0; i < expression->steps.count; i++)
    count += belongs_to(&expression->steps.items[i], kind);
  if (count == 0) return child;
  ng_steps steps = {NG_NEW_MANY(p->pool, ng_step, count), 0};
  for (size_t i = 0; i < expression->steps.count; i++) {
    const ng_written_step *written = &expression->steps.items[i];
    if (!belongs_to(written, kind)) continue;
    ng_step step = {written->kind,
                    written->word,
                    written->spelling,
                    .key = ng_fold_copy(p->pool, written->name),
                    .text = written->text,
                    .relation = written->relation,
                    .takes_rest = written->takes_rest};
    if (written->variable.bytes) step.variable = variable_node(p, written->variable, at);
    if (step.kind == NG_COLUMN_STEP) step.author = ng_entry_origin(at.table, at.index).author;
    if (step.kind == NG_FOR_STEP) {
      if (written->name.bytes) step.variable = reference_node(p, written->name);
      if (written->range.count > 0) step.variable = number_node(p, written->range, at);
      step.salt = salt_of(p, child, expression->name);
    }
    steps.items[steps.count++] = step;
  }
  return ng_steps_node(p->pool, kind, child, steps, at);
}

static const ng_node *source_with_steps(ng_patterns *p, const ng_expression *expression,
                                        ng_row at) {
  const ng_node *node =
      with_steps(p, source_node(p, expression, at), NG_NARROW_NODE, expression, at);
  return with_steps(p, node, NG_CHANGE_NODE, expression, at);
}

// One with a fault gets this far only in a rule that no name uses.
static const ng_node *expression_node(ng_patterns *p, namegen_text text, ng_row at) {
  if (p->rules && ng_map_get(p->rules, text)) return reference_node(p, text);
  ng_pool *scratch = ng_pool_new(p->scratch);
  ng_expression expression = ng_read_expression(scratch, text);
  const ng_node *node =
      expression.fault ? reference_node(p, text) : source_with_steps(p, &expression, at);
  ng_pool_free(scratch);
  return node;
}

static const ng_node *fragment_node(ng_patterns *p, ng_fragment fragment, ng_row at) {
  if (fragment.kind == NG_REFERENCE) return reference_node(p, fragment.text);
  if (fragment.kind == NG_EXPRESSION) return expression_node(p, fragment.text, at);
  return ng_text_node(p->pool, fragment.text, at.table, at.index);
}

// NULL for plain text.
static const ng_node *entry_node(ng_patterns *p, ng_row at) {
  namegen_text entry = ng_entry(at.table, at.index);
  if (ng_find(entry, NG_REFERENCE_END) == entry.length) return NULL;
  if (ng_find(entry, NG_DIRECTIVE_START) < entry.length) return ng_directives_node(p->pool, at);
  ng_fragment fragment;
  size_t count = 0;
  for (namegen_text rest = entry; ng_next_fragment(&rest, &fragment);) count++;
  ng_nodes parts = {0};
  NG_RESERVE(p->pool, parts, count);
  while (ng_next_fragment(&entry, &fragment))
    NG_PUSH(p->pool, parts, fragment_node(p, fragment, at));
  return ng_sequence_node(p->pool, parts);
}

static ng_node *table_node(ng_pool *pool, const ng_table *table, struct ng_views *views) {
  ng_node *node = ng_leaf_node(pool, NG_TABLE_NODE, table, 0);
  node->views = views;
  return node;
}

const ng_node *ng_table_node(ng_pool *pool, const ng_table *table) {
  if (ng_is_emptied(table)) return ng_empty_node(pool, *table->pruned_id);
  return table_node(pool, table, ng_views_new(pool, table));
}

const ng_node *ng_patterns_node(ng_patterns *p, const ng_table *table) {
  if (!table->has_references || ng_is_emptied(table)) return ng_table_node(p->pool, table);
  const ng_node **patterns = NG_NEW_MANY(p->pool, const ng_node *, table->count);
  for (size_t i = 0; i < table->count; i++) patterns[i] = entry_node(p, (ng_row){table, i});
  ng_views *views = ng_views_new(p->pool, table);
  if (table->count == 1 && patterns[0] && !views) return patterns[0];
  if (table->columns.count == 0)
    ng_pair_genders(p->pool, patterns,
                    views ? ng_whole_view(views) : &(ng_view){.options.count = table->count});
  ng_node *node = table_node(p->pool, table, views);
  node->children = patterns;
  node->child_count = table->count;
  return node;
}

const ng_node *ng_with_variables(ng_patterns *p, const ng_node *root) {
  if (!p->variable_set) return root;
  ng_node *node = ng_wrapper_node(p->pool, NG_VARIABLES_NODE, root);
  node->variables = p->variable_set;
  return node;
}

// A step has a node for its variable, and a key.
static uint64_t fragment_bytes(ng_fragment fragment) {
  uint64_t pointer = sizeof(ng_node *), node = sizeof(ng_node) + pointer;
  if (fragment.kind != NG_EXPRESSION) return fragment.kind == NG_REFERENCE ? pointer : node;
  uint64_t steps = 0;
  for (size_t i = 0; i < fragment.text.length; i++)
    steps += fragment.text.bytes[i] == '|' || fragment.text.bytes[i] == ',';
  return node + steps * (2 * node + sizeof(ng_step)) + fragment.text.length;
}

uint64_t ng_patterns_bytes(const ng_table *table) {
  uint64_t bytes = sizeof(ng_node) + ng_views_bytes(table);
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    namegen_text rest = ng_entry(table, i);
    bytes += sizeof(ng_node *);
    if (ng_find(rest, NG_REFERENCE_END) == rest.length) continue;
    bytes += sizeof(ng_node) + ng_directives_bytes(rest);
    for (ng_fragment fragment; ng_next_fragment(&rest, &fragment);)
      bytes += fragment_bytes(fragment);
  }
  return bytes;
}
