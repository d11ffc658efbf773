#include "generator/search/avoided.h"

#include "base/lines.h"
#include "base/unicode.h"

typedef struct ng_avoided_part part;

typedef struct {
  namegen_text key;
  const part *cell;
} column;

struct ng_avoided_part {
  ng_map texts; // Folded.
  NG_ARRAY(column) columns;
};

typedef struct ng_avoided_verdict {
  bool is_known, is_avoided;
} verdict;

ng_avoided *ng_avoided_new(ng_pool *pool) {
  ng_avoided *avoided = NG_NEW(pool, ng_avoided);
  avoided->pool = pool;
  avoided->traces = ng_pool_new(pool);
  return avoided;
}

static part *part_for(ng_avoided *avoided, namegen_text key) {
  bool is_new;
  return ng_memo(avoided->pool, &avoided->by_key, key, sizeof(part), &is_new);
}

void ng_avoid(ng_avoided *avoided, namegen_text key, namegen_text text) {
  ng_pool *pool = avoided->pool;
  key = ng_fold_copy(pool, ng_trim(key));
  text = ng_fold_copy(pool, text.bytes ? ng_trim(text) : NG_TEXT(""));
  part *own = part_for(avoided, key);
  if (own->texts.count == 0) {
    avoided->keys++;
    size_t dot = ng_find_last(key, '.');
    part *owner = dot < key.length ? part_for(avoided, ng_slice(key, 0, dot)) : NULL;
    if (owner) NG_PUSH(pool, owner->columns, (column){ng_skip(key, dot + 1), own});
  }
  if (ng_map_add(pool, &own->texts, text)) avoided->hash += ng_hash(ng_hash(0, key), text);
}

void ng_set_keys_of_whole(ng_avoided *avoided, namegen_list keys) {
  avoided->whole.count = 0;
  avoided->listing_serial = 0;
  for (size_t i = 0; i < keys.count; i++) {
    ng_fold_space space;
    namegen_text key = ng_fold(keys.items[i], &space);
    const part *found = key.bytes ? ng_map_get(&avoided->by_key, key) : NULL;
    if (found) NG_PUSH(avoided->pool, avoided->whole, found);
  }
}

// ---- Testing ----

ng_trace *ng_trace_to_test(ng_avoided *avoided) {
  ng_pool_reuse(avoided->traces);
  ng_trace *trace = NG_QUICK_NEW(avoided->traces, ng_trace);
  *trace = (ng_trace){.pool = avoided->traces};
  return trace;
}

static bool has_text(const part *p, namegen_text text) {
  ng_fold_space space;
  return p->texts.count > 0 && ng_map_get(&p->texts, ng_fold(ng_trim(text), &space));
}

bool ng_is_avoided_as(const ng_avoided *avoided, namegen_text key, namegen_text text) {
  const part *p = ng_map_get(&avoided->by_key, key);
  return p && has_text(p, text);
}

static bool has_value(ng_scope *scope, const part *p, ng_value value) {
  for (size_t i = 0; i < p->columns.count; i++, scope->meter.work++) {
    namegen_text cell = ng_value_cell(scope, &value, p->columns.items[i].key);
    if (cell.length > 0 && has_text(p->columns.items[i].cell, cell)) return true;
  }
  return has_text(p, value.text);
}

// A translation may not show a variable that is among its parts all the same.
static bool is_avoided_when_shown(ng_scope *scope, const part *p, ng_trace *trace,
                                  const ng_pick *use) {
  if (use->kind != NG_VARIABLE_PICK || !use->link->is_rule || use->owner != trace->root)
    return false;
  size_t work_left = NG_RULES_BUDGET;
  ng_pick *form;
  ng_sample_form(scope, trace, trace->shown, use->link->name, &work_left, &form);
  return form && has_value(scope, p, form->value);
}

static bool has_part_under(ng_scope *scope, const ng_avoided *avoided, ng_trace *trace,
                           ng_pick *root) {
  for (size_t i = 0; i < avoided->whole.count; i++) {
    if (has_value(scope, avoided->whole.items[i], root->value)) return true;
  }
  ng_ranked_picks all = ng_rank_picks(trace->pool, root, false);
  for (size_t i = 1; i < all.count; i++) {
    const ng_pick *use = all.items[i].pick;
    const part *p = ng_is_use(use) ? ng_map_get(&avoided->by_key, use->link->key) : NULL;
    if (p && (has_value(scope, p, use->value) ||
              (root != trace->shown && is_avoided_when_shown(scope, p, trace, use))))
      return true;
  }
  return false;
}

bool ng_has_avoided_part(ng_scope *scope, const ng_avoided *avoided, ng_trace *trace) {
  return has_part_under(scope, avoided, trace, trace->root) ||
         (trace->shown != trace->root && has_part_under(scope, avoided, trace, trace->shown));
}

// A name whose parts can't be found might have any.
bool ng_is_avoided(const ng_searcher *searcher, const ng_prepared_node *prepared,
                   ng_avoided *avoided, const ng_roll *roll, size_t *work) {
  ng_trace *trace = ng_trace_to_test(avoided);
  ng_trace_roll(searcher, prepared, *roll, trace);
  if (!trace->root) return true;
  *work += NG_NODES_OF_A_TRACE + NG_NODES_PER_TRACED_NODE * (size_t)trace->root->work;
  return ng_has_avoided_part(searcher->scope, avoided, trace);
}

static bool is_avoided_as_a_whole(const ng_avoided *avoided, namegen_text name) {
  for (size_t i = 0; i < avoided->whole.count; i++) {
    if (has_text(avoided->whole.items[i], name)) return true;
  }
  return false;
}

bool ng_is_listed_name_avoided(const ng_searcher *searcher, const ng_prepared_node *prepared,
                               ng_avoided *avoided, const ng_listing *listing, size_t index) {
  if (avoided->listing_serial != listing->serial) {
    if (avoided->verdicts) ng_free_alone(avoided->pool, avoided->verdicts);
    avoided->verdicts = ng_alloc_alone(avoided->pool, listing->names->count * sizeof(verdict));
    avoided->listing_serial = listing->serial;
  }
  verdict *v = &avoided->verdicts[index];
  if (v->is_known) return v->is_avoided;
  size_t work = 0;
  ng_roll roll = {.listing = listing, .index = index};
  *v = (verdict){true, is_avoided_as_a_whole(avoided, ng_entry(listing->names, index)) ||
                           ng_is_avoided(searcher, prepared, avoided, &roll, &work)};
  return v->is_avoided;
}
