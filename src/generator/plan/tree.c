#include "generator/plan/tree.h"

#include "generator/draw/sample.h"

// With more ways than this, a tree would seldom meet one twice.
enum { MOST_WAYS = 8192 };

// It has neither until a draw has come this way.
typedef struct {
  struct question *question;
  const ng_answer *answer;
} branch;

typedef struct question {
  const ng_tree *variable; // NULL for a choice.
  uint64_t path;
  ng_options options;
  NG_ARRAY(branch) branches;
} question;

struct ng_tree {
  branch root;
  const ng_node *node;
  uint64_t path;
  const ng_frame *frame;
  const ng_setting *settings;
  ng_map answers; // A variable's, by all that its readers can tell of them.
};

static const ng_answer LEFT_TO_SAMPLER;
static const ng_extent HEADROOM = {NG_MOST_LOAD, NG_MOST_LOAD / NG_LOAD_OF_A_SETTING,
                                   NG_MOST_PLANNED_BYTES};

static ng_tree *tree_of_variable(ng_forest *forest, const ng_frame *frame, const ng_node *node) {
  const void *both[] = {frame, node->variable};
  bool is_new;
  ng_tree *tree =
      ng_memo(forest->pool, &forest->variables, NG_BYTES_OF(both), sizeof *tree, &is_new);
  if (is_new) *tree = (ng_tree){.node = node, .frame = frame};
  return tree;
}

ng_tree *ng_tree_for(ng_forest *forest, const ng_sampler *s, const ng_node *node, uint64_t path) {
  if (node->kind == NG_VARIABLE_NODE) return tree_of_variable(forest, s->frame, node);
  ng_tree *tree = NG_NEW(forest->pool, ng_tree);
  *tree = (ng_tree){.node = node, .path = path, .frame = s->frame, .settings = s->settings};
  return tree;
}

// Unloading a pack can leave a variable that uses itself, so it counts the levels.
static const ng_answer *look_up(const ng_tree *tree, uint64_t dice, size_t level) {
  if (level == NG_MOST_LOAD) return &LEFT_TO_SAMPLER;
  const branch *at = &tree->root;
  while (at->question) {
    const question *q = at->question;
    size_t index;
    if (q->variable) {
      const ng_answer *answer = look_up(q->variable, dice, level + 1);
      if (!answer || answer == &LEFT_TO_SAMPLER) return answer;
      index = answer->number;
    } else {
      index = ng_choose(&q->options, dice * q->path);
    }
    if (index >= q->branches.count) return NULL;
    at = &q->branches.items[index];
  }
  return at->answer;
}

const ng_answer *ng_known_answer(const ng_tree *tree, uint64_t dice) {
  return look_up(tree, dice, 0);
}

// ---- Asking the sampler ----

// What one draw has shown.
typedef struct {
  ng_transcript transcript;
  namegen_text text; // Absent if the draw failed.
  ng_buffer traits;  // What else a reader can tell of it.
  size_t cost, load;
  bool has_rows;
} lesson;

static void add_trait(lesson *l, size_t trait) {
  ng_append(l->transcript.pool, &l->traits, NG_BYTES_OF(trait));
}

static void take_result(lesson *l, const ng_sampler *s) {
  ng_value value = ng_value_since(s, HEADROOM.length);
  l->text = ng_copy(l->transcript.pool, value.text);
  l->cost = 1 + s->expansions - l->transcript.expansions +
            (s->draw->work - l->transcript.work) / NG_NODES_PER_COST;
  add_trait(l, s->grammars > 0); // Then it may have forms.
  add_trait(l, s->rows_start);
  add_trait(l, s->rows_end);
  for (const ng_row_chain *rows = ng_value_rows(s->scope, &value); rows; rows = rows->inner) {
    add_trait(l, (uintptr_t)rows->table);
    add_trait(l, rows->index);
    l->has_rows = true;
  }
  add_trait(l, 0);
}

// It starts as if after an entry with rows, to see whether the node leaves those alone.
static void draw_with_transcript(lesson *l, ng_scope *scope, const ng_tree *tree, uint64_t dice) {
  namegen_name name;
  ng_draw draw = {scope,
                  &name,
                  (size_t)NG_MOST_COST * NG_NODES_PER_COST,
                  .settings = tree->settings,
                  .transcript = &l->transcript,
                  .tries_once = true};
  ng_sampler s = ng_sampler_for(&draw);
  ng_steering steering = {.transcript = &l->transcript};
  ng_frame frame = tree->frame ? *tree->frame : (ng_frame){0};
  frame.dice = dice;
  frame.steering = s.steering = &steering;
  l->transcript.frame = &frame;
  s.frame = tree->frame ? &frame : NULL;
  s.depth = HEADROOM.depth;
  s.step_settings = HEADROOM.settings;
  s.rows_end = name.length = HEADROOM.length;
  ng_outcome outcome = s.sample(&s, tree->node, dice, tree->path);
  bool has_lasting_action = s.settings != tree->settings || s.step_settings != HEADROOM.settings;
  if (outcome == NG_FOUND && !has_lasting_action && !l->transcript.is_spoiled) take_result(l, &s);
  l->transcript.frame = NULL;
}

// ---- Growing ----

static const ng_answer *new_answer(ng_pool *pool, const lesson *l, size_t number) {
  ng_answer *answer = ng_alloc(pool, 1, sizeof *answer + l->text.length + NG_TABLE_SLACK);
  *answer = (ng_answer){{memcpy(answer + 1, l->text.bytes, l->text.length), l->text.length},
                        (uint32_t)number,
                        (uint16_t)l->cost,
                        (uint8_t)l->load,
                        l->has_rows};
  return answer;
}

static const ng_answer *answer_of(ng_pool *pool, ng_tree *tree, lesson *l) {
  if (!l->text.bytes || l->cost > NG_MOST_COST || l->load > NG_MOST_LOAD) return &LEFT_TO_SAMPLER;
  if (tree->node->kind != NG_VARIABLE_NODE) return new_answer(pool, l, 0);
  add_trait(l, l->cost);
  add_trait(l, l->load);
  ng_append(l->transcript.pool, &l->traits, l->text);
  const ng_answer *answer = ng_map_get(&tree->answers, ng_buffer_text(&l->traits));
  if (answer) return answer;
  answer = new_answer(pool, l, tree->answers.count);
  *ng_map_at(pool, &tree->answers, ng_copy(pool, ng_buffer_text(&l->traits))) = (void *)answer;
  return answer;
}

static question *ask(ng_pool *pool, branch *at, const ng_note *note, const ng_tree *variable) {
  if (at->question) return at->question;
  question *q = NG_NEW(pool, question);
  *q = (question){variable, note->path, .options = ng_copy_options(pool, &note->options)};
  NG_RESERVE(pool, q->branches, q->options.count);
  return at->question = q;
}

static branch *branch_of(ng_pool *pool, question *q, size_t index) {
  while (q->branches.count <= index) NG_PUSH(pool, q->branches, (branch){0});
  return &q->branches.items[index];
}

static void add_variable(lesson *l, const ng_note *note, const ng_tree *variable,
                         const ng_answer *answer) {
  size_t load = ng_load_of(note->extent) - ng_load_of(HEADROOM) + answer->load;
  if (load > l->load) l->load = load;
  l->cost += note->times * answer->cost;
  l->transcript.ways_left /= variable->answers.count;
}

static const ng_answer *learn(ng_forest *forest, ng_pool *scratch, ng_tree *tree, uint64_t dice,
                              size_t level) {
  const ng_answer *answer = look_up(tree, dice, level);
  if (answer) return answer;
  if (ng_is_full(forest)) return &LEFT_TO_SAMPLER;
  lesson l = {.transcript = {scratch, tree->node, .start = HEADROOM, .ways_left = MOST_WAYS}};
  draw_with_transcript(&l, forest->scope, tree, dice);
  branch *at = &tree->root;
  for (size_t i = 0; i < l.transcript.notes.count && l.transcript.ways_left > 0 && !at->answer;
       i++) {
    const ng_note *note = &l.transcript.notes.items[i];
    ng_tree *variable =
        note->variable ? tree_of_variable(forest, tree->frame, note->variable) : NULL;
    question *q = ask(forest->pool, at, note, variable);
    if (variable) {
      answer = learn(forest, scratch, variable, dice, level + 1);
      if (answer == &LEFT_TO_SAMPLER) return answer;
      add_variable(&l, note, variable, answer);
    }
    at = branch_of(forest->pool, q,
                   variable ? answer->number : ng_choose(&note->options, dice * note->path));
  }
  if (l.transcript.ways_left == 0) tree->root = (branch){.answer = &LEFT_TO_SAMPLER};
  if (l.transcript.ways_left == 0 || at->question || at->answer) return &LEFT_TO_SAMPLER;
  return at->answer = answer_of(forest->pool, tree, &l);
}

const ng_answer *ng_learn_answer(ng_forest *forest, ng_pool *scratch, ng_tree *tree,
                                 uint64_t dice) {
  ng_pool *pool = ng_pool_new(scratch);
  const ng_answer *answer = learn(forest, pool, tree, dice, 0);
  ng_pool_free(pool);
  return answer;
}
