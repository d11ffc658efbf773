#include "generator/node/directive.h"

#include "base/unicode.h"

enum {
  SEPARATOR = 5,       // Ends each field of a pick.
  MOST_ENCLOSING = 16, // Actions around the rest of a rule. Each takes C stack, at every depth.
};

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

ng_step ng_step_of_pick(ng_pool *pool, namegen_text spelling) {
  namegen_text rest = ng_slice(spelling, 0, ng_find(spelling, ')')), name, from, to;
  bool is_closed = rest.length < spelling.length;
  ng_split(&rest, '(', &name);
  if (is_closed && ng_is_word(name, "replace") && ng_split(&rest, ',', &from) && from.length > 0 &&
      ng_split(&rest, ',', &to))
    return (ng_step){NG_REPLACE_STEP, .spelling = spelling, .key = from, .text = to};
  if (ng_is_word(spelling, "firsts"))
    return (ng_step){NG_NAMED_STEP, .word = 1, .spelling = spelling, .key = NG_TEXT("plural")};
  return (ng_step){NG_NAMED_STEP, .spelling = spelling, .key = ng_fold_copy(pool, spelling)};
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
    ng_step step = ng_step_of_pick(b->pool, take_field(&fields));
    NG_PUSH(b->pool, steps, step);
  }
  const ng_node *source = link->grammar.length > 0 ? reference : input_node(b, reference);
  return steps_node(b, NG_CHANGE_NODE, source, steps);
}

static const ng_node *scope_node(builder *b, size_t depth, bool undoes_actions);

static bool is_action(ng_directive directive) {
  return directive == NG_BEGIN_ACTION || directive == NG_BEGIN_OR || directive == NG_POP_KEY;
}

// Those that stand side by side here.
static step_array take_actions(builder *b, size_t depth, bool are_undone) {
  step_array steps = {0};
  for (ng_directive directive; is_action(directive = next_directive(b));) {
    namegen_text key = take(b);
    ng_step step = {NG_POP_STEP, .spelling = key, .key = key, .is_action = true};
    if (directive != NG_POP_KEY) {
      step.kind = directive == NG_BEGIN_OR ? NG_OR_STEP : NG_SET_STEP;
      step.variable = scope_node(b, depth + 1, false);
      step.is_undone = are_undone && directive == NG_BEGIN_ACTION;
    }
    NG_PUSH(b->pool, steps, step);
  }
  return steps;
}

static const ng_node *text_node(builder *b, namegen_text text) {
  return ng_text_node(b->pool, text, b->at.table, b->at.index);
}

// Takes the scope's end too. Stored seeds need the rest of it to be the child of its actions. Since
// actions outlast their node, it can follow them instead where that would nest too deep.
static const ng_node *scope_node(builder *b, size_t depth, bool undoes_actions) {
  ng_nodes parts = {0};
  while (b->rest.length > 0) {
    ng_directive directive = next_directive(b);
    if (is_action(directive)) {
      step_array steps = take_actions(b, depth, undoes_actions);
      bool encloses = undoes_actions || depth < MOST_ENCLOSING;
      const ng_node *child = encloses ? scope_node(b, depth + 1, false) : text_node(b, NG_TEXT(""));
      NG_PUSH(b->pool, parts, steps_node(b, NG_NARROW_NODE, child, steps));
      if (encloses) break;
      continue;
    }
    namegen_text text = take(b);
    if (directive == NG_END) break;
    NG_PUSH(b->pool, parts,
            directive == NG_BEGIN_SCOPE ? scope_node(b, depth, true)
            : directive == NG_PICK_KEY  ? pick_node(b, text)
                                        : text_node(b, text));
  }
  return parts.count > 0 ? ng_sequence_node(b->pool, parts) : text_node(b, NG_TEXT(""));
}

const ng_node *ng_directives_node(ng_pool *pool, ng_row at) {
  return scope_node(&(builder){pool, at, ng_entry(at.table, at.index)}, 0, false);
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
