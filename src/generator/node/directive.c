#include "generator/node/directive.h"

#include "base/unicode.h"

enum { SEPARATOR = 5 }; // Ends each field of a pick.

// ---- Writing ----

static void begin(ng_pool *pool, ng_buffer *entry, ng_directive directive) {
  NG_PUSH(pool, *entry, NG_DIRECTIVE_START);
  NG_PUSH(pool, *entry, (char)directive);
}

void ng_append_directive(ng_pool *pool, ng_buffer *entry, ng_directive directive,
                         namegen_text text) {
  begin(pool, entry, directive);
  ng_append(pool, entry, text);
  NG_PUSH(pool, *entry, NG_REFERENCE_END);
}

static void append_field(ng_pool *pool, ng_buffer *entry, namegen_text field) {
  ng_append(pool, entry, field);
  NG_PUSH(pool, *entry, SEPARATOR);
}

void ng_append_key_pick(ng_pool *pool, ng_buffer *entry, const ng_key_pick *pick) {
  ng_digit_space digits;
  begin(pool, entry, NG_PICK_KEY);
  append_field(pool, entry, pick->name);
  append_field(pool, entry, pick->setting);
  append_field(pool, entry, ng_fold_copy(pool, pick->id));
  append_field(pool, entry, ng_write_number(pick->section, 1, &digits));
  for (size_t i = 0; i < pick->steps.count; i++) append_field(pool, entry, pick->steps.items[i]);
  NG_PUSH(pool, *entry, NG_REFERENCE_END);
}

// ---- Nodes ----

typedef struct {
  ng_pool *pool;
  ng_row at;
  namegen_text rest;
} builder;

typedef NG_ARRAY(ng_step) step_array;

static ng_directive next_directive(const builder *b) {
  bool has_one = b->rest.length > 0 && b->rest.bytes[0] == NG_DIRECTIVE_START;
  return has_one ? (ng_directive)b->rest.bytes[1] : NG_NO_DIRECTIVE;
}

// Takes the next directive and gives its text, or takes the plain text before it.
static namegen_text take(builder *b) {
  bool is_text = next_directive(b) == NG_NO_DIRECTIVE;
  size_t end = ng_find(b->rest, is_text ? NG_DIRECTIVE_START : NG_REFERENCE_END);
  namegen_text text = ng_slice(b->rest, is_text ? 0 : 2, end);
  b->rest = ng_skip(b->rest, end + !is_text);
  return text;
}

static namegen_text take_field(namegen_text *fields) {
  namegen_text field;
  ng_split(fields, SEPARATOR, &field);
  return field;
}

static const ng_node *steps_node(builder *b, ng_node_kind kind, const ng_node *child,
                                 step_array steps) {
  return ng_steps_node(b->pool, kind, child, (ng_steps){steps.items, steps.count}, b->at);
}

// A variable sees the settings that its generator was entered with. So an input is a generator to
// itself, and sees the actions earlier in its own rule too.
static const ng_node *input_node(builder *b, const ng_node *reference) {
  ng_variable *variable = NG_NEW(b->pool, ng_variable);
  variable->whole = reference;
  reference->link->is_rule = true;
  ng_node *input = ng_leaf_node(b->pool, NG_VARIABLE_NODE, b->at.table, b->at.index);
  input->variable = variable;
  ng_node *node = ng_wrapper_node(b->pool, NG_VARIABLES_NODE, input);
  node->variables = &ng_no_variables;
  return node;
}

static const ng_node *pick_node(builder *b, namegen_text fields) {
  ng_node *reference = ng_leaf_node(b->pool, NG_REFERENCE_NODE, NULL, 0);
  ng_link *link = reference->link = NG_NEW(b->pool, ng_link);
  link->name = take_field(&fields);
  link->key = take_field(&fields);
  link->grammar = take_field(&fields);
  namegen_text digits = take_field(&fields);
  for (size_t i = 0; i < digits.length; i++)
    link->section = link->section * 10 + (uint32_t)(digits.bytes[i] - '0');
  step_array steps = {0};
  while (fields.length > 0) {
    namegen_text name = take_field(&fields);
    NG_PUSH(b->pool, steps,
            (ng_step){NG_NAMED_STEP, .spelling = name, .key = ng_fold_copy(b->pool, name)});
  }
  const ng_node *source = link->grammar.length > 0 ? reference : input_node(b, reference);
  return steps_node(b, NG_CHANGE_NODE, source, steps);
}

static const ng_node *scope_node(builder *b);

// The actions that stand side by side here, around the rest of their scope.
static const ng_node *actions_node(builder *b) {
  step_array steps = {0};
  while (next_directive(b) == NG_BEGIN_ACTION) {
    namegen_text key = take(b);
    const ng_node *rule = scope_node(b);
    NG_PUSH(
        b->pool, steps,
        (ng_step){NG_SET_STEP, .spelling = key, .key = key, .variable = rule, .is_action = true});
  }
  return steps_node(b, NG_NARROW_NODE, scope_node(b), steps);
}

// Takes the scope's end too.
static const ng_node *scope_node(builder *b) {
  ng_nodes parts = {0};
  while (b->rest.length > 0) {
    ng_directive directive = next_directive(b);
    if (directive == NG_BEGIN_ACTION) {
      NG_PUSH(b->pool, parts, actions_node(b));
      break;
    }
    namegen_text text = take(b);
    if (directive == NG_END) break;
    NG_PUSH(b->pool, parts,
            directive == NG_BEGIN_SCOPE ? scope_node(b)
            : directive == NG_PICK_KEY  ? pick_node(b, text)
                                        : ng_text_node(b->pool, text, b->at.table, b->at.index));
  }
  if (parts.count == 0) return ng_text_node(b->pool, NG_TEXT(""), b->at.table, b->at.index);
  return ng_sequence_node(b->pool, parts);
}

const ng_node *ng_directives_node(ng_pool *pool, ng_row at) {
  return scope_node(&(builder){pool, at, ng_entry(at.table, at.index)});
}

// A pick has a reference, its link and the text after it. Each field of it might be a step.
uint64_t ng_directives_bytes(namegen_text entry) {
  uint64_t bytes = 0;
  for (size_t i = 0; i < entry.length; i++) {
    if (entry.bytes[i] == NG_DIRECTIVE_START) bytes += 2 * sizeof(ng_node) + sizeof(ng_link);
    if (entry.bytes[i] == SEPARATOR) bytes += sizeof(ng_step);
  }
  return bytes;
}
