// A translation's plan. It only takes what lines up, entry for entry and reference for reference.
#include "generator/draw/claims.h"
#include "generator/plan/flatten.h"
#include "generator/plan/plan.h"
#include "generator/table/pairing.h"

static bool translate_pattern(ng_flattener *f, const ng_node *own, const ng_node *shown,
                              uint64_t path);

static size_t piece_count(const ng_node *pattern) {
  return !pattern ? 0 : pattern->kind == NG_SEQUENCE_NODE ? pattern->child_count : 1;
}

static const ng_node *piece_at(const ng_node *pattern, size_t index) {
  return pattern->kind == NG_SEQUENCE_NODE ? pattern->children[index] : pattern;
}

static bool translate_use(ng_flattener *f, const ng_link *own, const ng_link *shown,
                          uint64_t path) {
  if (!own->entries || !shown->entries || !ng_lines_up(own->entries, shown->entries) ||
      ng_only_refers(own) != ng_only_refers(shown))
    return false;
  const ng_node *from = own->target, *to = shown->target;
  if (to->kind == NG_TABLE_NODE)
    return from->kind == NG_TABLE_NODE && ng_flatten_table(f, from, to, path, NG_NO_GATE);
  return from->kind != NG_TABLE_NODE && translate_pattern(f, from, to, path);
}

// It stands for the first piece of `own` with its name that no other has taken.
static bool translate_reference(ng_flattener *f, const ng_node *own, const ng_node *reference,
                                uint64_t path, bool is_taken[NG_FREE_NODES]) {
  for (size_t i = 0; i < piece_count(own) && i < NG_FREE_NODES; i++) {
    const ng_node *piece = piece_at(own, i);
    if (is_taken[i] || piece->kind != NG_REFERENCE_NODE ||
        !ng_have_one_name(piece->link, reference->link))
      continue;
    is_taken[i] = true;
    f->at.scope->language = f->language;
    ng_follow(f->at.scope, reference);
    f->at.scope->language = NG_NO_LANGUAGE;
    return ng_follow(f->at.scope, piece) && reference->link->target &&
           translate_use(f, piece->link, reference->link,
                         piece == own ? path : ng_child_path(path, i));
  }
  return false;
}

static bool translate_pattern(ng_flattener *f, const ng_node *own, const ng_node *shown,
                              uint64_t path) {
  bool is_taken[NG_FREE_NODES] = {0}, is_flat = true;
  for (size_t i = 0; i < piece_count(shown) && is_flat; i++) {
    const ng_node *piece = piece_at(shown, i);
    if (!ng_count_node(f)) return false;
    is_flat = piece->kind == NG_TEXT_NODE ? ng_flatten_text(f, piece->text, NG_NO_GATE)
                                          : piece->kind == NG_REFERENCE_NODE &&
                                                translate_reference(f, own, piece, path, is_taken);
  }
  return is_flat;
}

ng_plan *ng_translate_plan(ng_pool *pool, const ng_plan *original, ng_link own,
                           ng_language language, ng_link shown) {
  if (original->layout.pick ||
      (own.target->kind == NG_GUARD_NODE) != (shown.target->kind == NG_GUARD_NODE))
    return NULL;
  pool = ng_pool_new(pool);
  ng_plan *plan = NG_NEW(pool, ng_plan);
  *plan = (ng_plan){.scope = original->scope, .is_tried = true};
  ng_layout *layout = &plan->layout;
  layout->rows = NG_NEW(pool, ng_plan_row);
  if (shown.target->kind == NG_GUARD_NODE) {
    layout->original = original->layout.rows;
    layout->rows->guard = shown.target->guard;
    own.target = own.target->children[0];
    shown.target = shown.target->children[0];
  }
  ng_flattener f = {{.scope = plan->scope, .pool = pool},
                    layout,
                    layout->rows,
                    .translate = translate_pattern,
                    .language = language};
  if (translate_use(&f, &own, &shown, original->layout.row_path)) return plan;
  ng_pool_free(pool);
  return NULL;
}
