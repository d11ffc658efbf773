// A chart parser, in the manner of Earley's. Each node is tried once from each place in the name,
// and every end that it reaches is handed to all that wait for it. That takes cubic time at worst,
// and copes with rules that start with themselves.
#include "generator/search/explain.h"

#include "base/unicode.h"
#include "generator/analysis/reach.h"
#include "generator/node/rules.h"

// In bytes compared. It allows a pass over the largest file, or a million matches.
enum {
  MOST_WORK = 256 * 1024 * 1024,
  WORK_OF_A_MATCH = 256,
  WORK_OF_A_LOOKUP = 32,
  WORK_OF_A_NODE = 8
};

// Inside a guard that tidies, the data's spaces may or may not be in the name.
typedef enum {
  EXACT,       // No such guard.
  AFTER_SPACE, // At the start, or after a space.
  IN_WORD,     // After any other character.
  ENDED,       // After a space that was dropped for being last: only more of them may follow.
} spacing;

typedef struct {
  uint32_t at, spacing;
} position;

// A node, tried from one position.
typedef struct {
  const ng_node *node;
  position start;
  NG_ARRAY(const struct match *) whole;   // Its own matches.
  NG_ARRAY(const struct match *) waiting; // Its parents' matches that it would continue.
} attempt;

// An attempt that has come as far as `end`, with `children` of them matched.
typedef struct match {
  attempt *attempt;
  position end;
  size_t children;
  const struct match *earlier, *last_child;
  size_t entry; // Of a table, where no child matched.
} match;

typedef NG_ARRAY(const match *) matches;

#define WHOLE SIZE_MAX // As a number of children.

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  namegen_text name;
  const ng_setting *settings;
  ng_map step_keys; // Of the settings that steps make, whose texts could be any.
  ng_result failure;
  ng_map attempts, matches;
  // Matches still to follow up, by where they end. The furthest goes first, so that an ambiguous
  // grammar finds one way through without trying them all.
  matches *agenda;
  size_t furthest;
  size_t work;
} parser;

static void add_match(parser *p, match found) {
  uintptr_t key[] = {(uintptr_t)found.attempt, found.children, found.end.at, found.end.spacing};
  bool is_new;
  match *kept = ng_memo(p->pool, &p->matches, NG_BYTES_OF(key), sizeof *kept, &is_new);
  p->work += is_new ? WORK_OF_A_MATCH : WORK_OF_A_LOOKUP;
  if (!is_new) return;
  *kept = found;
  NG_PUSH(p->pool, p->agenda[found.end.at], kept);
  if (found.end.at > p->furthest) p->furthest = found.end.at;
}

static const match *next_on_agenda(parser *p) {
  while (p->furthest > 0 && p->agenda[p->furthest].count == 0) p->furthest--;
  matches *due = &p->agenda[p->furthest];
  return due->count > 0 ? due->items[--due->count] : NULL;
}

static attempt *attempt_at(parser *p, const ng_node *node, position start) {
  uintptr_t key[] = {(uintptr_t)node, start.at, start.spacing};
  bool is_new;
  attempt *a = ng_memo(p->pool, &p->attempts, NG_BYTES_OF(key), sizeof *a, &is_new);
  if (is_new) {
    *a = (attempt){.node = node, .start = start};
    add_match(p, (match){.attempt = a, .end = start});
  }
  return a;
}

static void continue_with(parser *p, const match *parent, const match *child) {
  add_match(p, (match){parent->attempt, child->end, parent->children + 1, parent, child, 0});
}

static void await(parser *p, const match *parent, const ng_node *node, position start) {
  attempt *child = attempt_at(p, node, start);
  NG_PUSH(p->pool, child->waiting, parent);
  for (size_t i = 0; i < child->whole.count; i++) continue_with(p, parent, child->whole.items[i]);
}

static void finish(parser *p, match m, position end) {
  m.end = end;
  m.children = WHOLE;
  add_match(p, m);
}

static void match_text(parser *p, match m, namegen_text text) {
  position s = m.end;
  for (size_t i = 0; i < text.length; i++, p->work++) {
    bool is_loose_space = text.bytes[i] == ' ' && s.spacing != EXACT;
    if (is_loose_space && s.spacing != IN_WORD) continue;
    if (is_loose_space && ng_is_run(ng_skip(text, i), ' ', 1))
      finish(p, m, (position){s.at, ENDED});
    if (s.spacing == ENDED || s.at == p->name.length || p->name.bytes[s.at] != text.bytes[i])
      return;
    s = (position){s.at + 1, s.spacing == EXACT ? EXACT : is_loose_space ? AFTER_SPACE : IN_WORD};
  }
  finish(p, m, s);
}

static void match_table(parser *p, const match *m, const ng_node *node) {
  match entry_match = *m;
  for (entry_match.entry = 0; entry_match.entry < node->table->count;
       entry_match.entry++, p->work += 2) {
    if (node->views && ng_entry_weight(node->table, entry_match.entry) == NG_NO_WEIGHT) continue;
    const ng_node *child = ng_pattern_at(node, entry_match.entry);
    if (child) {
      await(p, m, child, m->end);
    } else {
      match_text(p, entry_match, ng_entry(node->table, entry_match.entry));
    }
  }
}

// The chain's own guard has set the spacing to EXACT.
static void match_chain(parser *p, const match *m, const ng_chain *chain) {
  size_t at = m->end.at;
  for (const ng_state *state = ng_chain_start(chain); state;) {
    p->work += ng_move_count(state);
    if (ng_chain_next(chain, state, NG_TEXT(""))) finish(p, *m, (position){(uint32_t)at, EXACT});
    if (at == p->name.length) return;
    size_t start = at;
    ng_next_code_point(p->name, &at);
    state = ng_chain_next(chain, state, ng_slice(p->name, start, at));
  }
}

static void match_guard(parser *p, const match *m, const ng_node *node) {
  position start = m->attempt->start;
  if (m->children == 0) {
    position inside = {start.at, node->guard->tidies ? AFTER_SPACE : EXACT};
    if (start.spacing != ENDED) await(p, m, node->children[0], inside);
    return;
  }
  namegen_text text = ng_slice(p->name, start.at, m->end.at);
  p->work += WORK_OF_A_LOOKUP * ng_guard_work(node->guard, text.length);
  if (m->end.spacing == AFTER_SPACE || ng_refusal(node->guard, text)) return;
  finish(p, *m, (position){m->end.at, start.spacing == EXACT ? EXACT : IN_WORD});
}

static void match_any_text(parser *p, const match *m) {
  for (position end = m->end;;) {
    finish(p, *m, end);
    if (end.spacing == ENDED || end.at == p->name.length) return;
    size_t at = end.at;
    bool is_space = ng_next_code_point(p->name, &at) == ' ';
    end = (position){(uint32_t)at, end.spacing == EXACT ? EXACT : is_space ? AFTER_SPACE : IN_WORD};
  }
}

static void match_number(parser *p, const match *m, ng_range range) {
  size_t number = 0, high = (size_t)range.low + range.count - 1;
  for (size_t at = m->end.at; at < p->name.length && number <= high / 10; at++) {
    if (p->name.bytes[at] < '0' || p->name.bytes[at] > '9') return;
    number = number * 10 + (size_t)(p->name.bytes[at] - '0');
    ng_digit_space digits;
    if (number >= range.low && number <= high)
      match_text(p, *m, ng_write_number(number, range.width, &digits));
  }
}

static void match_reference(parser *p, const match *m, const ng_node *node, ng_outcome if_missing) {
  const ng_setting *setting = ng_find_text_setting(p->settings, node->link->key);
  bool is_set_by_step = ng_map_get(&p->step_keys, node->link->key);
  const ng_node *target = ng_follow(p->scope, node);
  if (is_set_by_step) match_any_text(p, m);
  if (setting) match_text(p, *m, setting->text);
  if (target) await(p, m, target, m->end);
  if (!target && !setting && !is_set_by_step)
    p->failure = (ng_result){if_missing, node->link->name};
}

static void match_cell(parser *p, const match *m, const ng_node *target, namegen_text column) {
  ng_nodes tables = target ? p->scope->tables_under(p->scope, target) : (ng_nodes){0};
  match_text(p, *m, NG_TEXT(""));
  for (size_t t = 0; t < tables.count; t++) {
    const ng_table *table = tables.items[t]->table;
    for (size_t i = 0; i < table->count; i++, p->work += WORK_OF_A_LOOKUP) {
      match_text(p, *m, ng_cell(ng_row_at(table, i), column));
    }
  }
}

static void match_variable(parser *p, const match *m, const ng_variable *variable) {
  const ng_node *reference = ng_reference_of(p->scope, variable);
  if (ng_gives_cell(p->scope, variable) && !ng_equal(variable->column, NG_NAME_COLUMN)) {
    const ng_node *target = ng_follow(p->scope, reference);
    if (target && ng_may_have_form(p->pool, p->scope, target, variable->column)) {
      match_any_text(p, m);
    } else {
      match_cell(p, m, target, variable->column);
    }
  } else {
    match_reference(p, m, reference, NG_NO_INPUT);
  }
}

static void match_pick(parser *p, const match *m, const ng_node *node) {
  for (size_t i = 0; i < node->child_count; i++) await(p, m, node->children[i], m->end);
}

static void match_repeat(parser *p, const match *m, const ng_node *node) {
  finish(p, *m, m->end);
  if (m->children < node->repeat.most) await(p, m, node->children[0], m->end);
}

// Finishes the match if it has this many children already.
static bool finish_at(parser *p, const match *m, size_t children) {
  if (m->children == children) finish(p, *m, m->end);
  return m->children == children;
}

static void advance(parser *p, const match *m) {
  const ng_node *node = m->attempt->node;
  switch (node->kind) {
  case NG_TEXT_NODE: match_text(p, *m, node->text); break;
  case NG_CHAIN_NODE: match_chain(p, m, node->chain); break;
  case NG_GUARD_NODE: match_guard(p, m, node); break;
  case NG_REPEAT_NODE: match_repeat(p, m, node); break;
  case NG_SEQUENCE_NODE:
    if (!finish_at(p, m, node->child_count)) await(p, m, node->children[m->children], m->end);
    break;
  case NG_TABLE_NODE:
    if (!finish_at(p, m, 1)) match_table(p, m, node);
    break;
  case NG_PICK_NODE:
    if (!finish_at(p, m, 1)) match_pick(p, m, node);
    break;
  case NG_REFERENCE_NODE:
    if (!finish_at(p, m, 1)) match_reference(p, m, node, NG_MISSING);
    break;
  case NG_EMPTY_NODE: break;
  case NG_NUMBER_NODE: match_number(p, m, node->range); break;
  case NG_CHANGE_NODE: match_any_text(p, m); break;
  case NG_VARIABLE_NODE:
    if (!finish_at(p, m, 1)) match_variable(p, m, node->variable);
    break;
  case NG_NARROW_NODE:
  case NG_VARIABLES_NODE:
    if (!finish_at(p, m, 1)) await(p, m, node->children[0], m->end);
    break;
  }
}

static void notify_parents(parser *p, const match *whole) {
  attempt *a = whole->attempt;
  NG_PUSH(p->pool, a->whole, whole);
  for (size_t i = 0; i < a->waiting.count; i++) continue_with(p, a->waiting.items[i], whole);
}

static ng_origin origin_of(const match *leaf) {
  const ng_node *node = leaf->attempt->node;
  return node->kind == NG_TABLE_NODE ? ng_entry_origin(node->table, leaf->entry)
                                     : ng_origin_of(node);
}

// Matches of no text are passed over, since there can be exponentially many of them.
static void collect(parser *p, const match *root, ng_pieces *pieces) {
  matches stack = {0};
  NG_PUSH(p->pool, stack, root);
  while (stack.count > 0) {
    const match *m = stack.items[--stack.count];
    namegen_text text = ng_slice(p->name, m->attempt->start.at, m->end.at);
    if (text.length == 0) continue;
    if (!m->last_child) NG_PUSH(p->pool, *pieces, (ng_piece){text, origin_of(m)});
    for (; m->last_child; m = m->earlier) NG_PUSH(p->pool, stack, m->last_child);
  }
}

static bool has_variables_or_steps(ng_nodes nodes) {
  for (size_t i = 0; i < nodes.count; i++) {
    ng_node_kind kind = nodes.items[i]->kind;
    if (kind == NG_VARIABLE_NODE || kind == NG_NARROW_NODE || kind == NG_CHANGE_NODE) return true;
  }
  return false;
}

ng_result ng_explain(ng_pool *pool, ng_scope *scope, const ng_node *node,
                     const ng_setting *settings, namegen_text name, ng_pieces *pieces,
                     bool *is_sure) {
  parser p = {pool, scope, name, settings, .failure.outcome = NG_REFUSED};
  ng_nodes reached = ng_reach(pool, scope, ng_one_node(&node), NULL, NULL);
  ng_add_step_keys(pool, reached, &p.step_keys);
  *is_sure = !has_variables_or_steps(reached) && !ng_uses_settings(reached, settings);
  p.agenda = NG_NEW_MANY(pool, matches, name.length + 1);
  const attempt *root = attempt_at(&p, node, (position){0, EXACT});
  size_t charged = 0;
  for (const match *m; (m = next_on_agenda(&p));) {
    ng_charge(&scope->meter, p.work / WORK_OF_A_NODE - charged);
    charged = p.work / WORK_OF_A_NODE;
    if (p.work > MOST_WORK) return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
    if (m->children != WHOLE) {
      advance(&p, m);
    } else if (m->attempt != root || m->end.at < name.length) {
      notify_parents(&p, m);
    } else {
      collect(&p, m, pieces);
      return (ng_result){NG_FOUND, NG_NO_TEXT};
    }
  }
  return p.failure;
}
