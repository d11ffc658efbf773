#include "identity/bind.h"

#include "catalog/assembled.h"
#include "generator/draw/entries.h"
#include "generator/draw/replay.h"
#include "generator/node/rules.h"
#include "identity/read.h"

// Past the first, what is left of a record counts as gone. No search counts as more than the
// second, so that it hardly matters whether a table's index had to be made for it.
enum { MOST_WORK_OF_SEARCHES = 512 * 1024, MOST_COUNTED_FOR_A_SEARCH = 1024 };

typedef struct {
  namegen *ng;
  const ng_person *person;
  ng_sampler sampler; // It draws nothing, and only makes frames.
  uint64_t *work;     // Of the searches for entries, in all of the record.
} binder;

ng_setting *ng_chain_of(ng_pool *pool, ng_person_settings settings) {
  ng_setting *chain = settings.count > 0 ? NG_NEW_MANY(pool, ng_setting, settings.count) : NULL;
  for (size_t i = 0; i < settings.count; i++) {
    const ng_person_setting *own = &settings.items[i];
    chain[i] = (ng_setting){own->key, own->text, ng_join(pool, own->key, " = ", own->text),
                            .outer = i + 1 < settings.count ? &chain[i + 1] : NULL};
    if (own->heirloom) chain[i].rows = &ng_handed_on(own->heirloom)->value.rows;
  }
  return chain;
}

const ng_prepared_node *ng_find_prepared(namegen *ng, const ng_pick *root, uint32_t word,
                                         const ng_target **target) {
  *target = ng_find_target(ng, root->link->name);
  return *target && word <= (*target)->word_count ? ng_node_for_word(ng, *target, word) : NULL;
}

// ---- Links ----

static void bind_syllable(const binder *b, ng_link *link, const ng_pick *owner) {
  ng_symbol *symbol = owner->link->target ? ng_resolve(b->ng, owner->link->name) : NULL;
  if (!symbol || owner->link->entries) return;
  const ng_definition *definition = ng_behind_aliases(b->ng, symbol)->definition;
  const ng_table *section = ng_find_section(definition, link->name);
  b->ng->scope.meter.work += definition->sections.count;
  if (!section || section->has_references) return;
  link->entries = section;
  link->target = owner->link->target;
}

// As in a pattern, a rule comes before an id. So a rule may have become a file, or the reverse.
static void bind_link(const binder *b, const ng_pick *pick) {
  ng_link *link = (ng_link *)pick->link;
  ng_scope *scope = &b->ng->scope;
  if (pick->kind == NG_SYLLABLE_PICK) bind_syllable(b, link, pick->owner);
  if (!ng_is_use(pick)) return;
  ng_rules *rules = link->grammar.bytes ? NULL : ng_rules_of(pick->owner->link->target);
  ng_link rule = rules ? ng_link_to_rule(b->sampler.pool, scope, rules, link->name) : (ng_link){0};
  if (rule.target && (link->is_rule || ng_equal(rule.name, link->name))) {
    link->target = rule.target;
    link->entries = rule.entries;
  } else {
    scope->resolve(scope, link);
  }
}

// ---- Entries ----

// The recorded cells still serve for a column that has gone.
static void take_cells(const binder *b, ng_pick *pick, ng_row_chain today) {
  if (pick->value.rows.table) {
    today.original = memcpy(NG_NEW(b->sampler.pool, ng_row_chain), &pick->value.rows, sizeof today);
  }
  pick->value.rows = today;
}

static void bind_setting(const binder *b, ng_pick *pick) {
  const ng_setting *setting = ng_find_setting(b->sampler.settings, pick->link->key);
  if (setting && setting->rows && ng_equal(setting->text, pick->value.text)) {
    pick->value.rows = *setting->rows;
    return;
  }
  const ng_pick *found = ng_locate_entry(&b->ng->scope, b->sampler.pool, pick->link, pick, NULL);
  if (found && found->value.rows.table) take_cells(b, pick, found->value.rows);
}

// An entry may have moved behind a lone reference, or out from behind one.
static bool relocate(const binder *b, ng_pick *pick) {
  const ng_pick *found = ng_locate_entry(&b->ng->scope, b->sampler.pool, pick->link, pick, NULL);
  if (!found) return false;
  pick->entry = found->entry;
  pick->uses = found->uses;
  for (ng_pick *outer = pick; outer->uses.count > 0; outer = outer->uses.items[0])
    outer->uses.items[0]->owner = ng_is_of_generator(outer) ? outer : outer->owner;
  if (found->value.rows.table) take_cells(b, pick, found->value.rows);
  return true;
}

static void bind_entry(const binder *b, ng_pick *pick) {
  const ng_table *table = pick->link->entries;
  pick->entry = ng_entry_like(&b->ng->scope, table, pick);
  if (pick->entry == NG_NO_ENTRY) {
    if (!relocate(b, pick)) pick->entry = ng_only_pattern(table, &pick->clue);
  } else if (table->columns.count > 0 && !pick->cells_from) {
    take_cells(b, pick, (ng_row_chain){table, .index = pick->entry});
  }
}

// ---- Picks ----

static void open_frame(binder *b, ng_pick *pick, uint64_t dice) {
  const ng_node *root = pick->link->target;
  if (!root || (!ng_rules_of(root) && root->kind != NG_VARIABLES_NODE)) return;
  ng_picks recorded = pick->variables;
  pick->variables = (ng_picks){0};
  const ng_frame *f = ng_open_frame(&b->sampler, pick, root, dice, ng_path_for_dice(dice));
  pick->variables = recorded;
  if (f->variables->all.count > 0) b->sampler.frame = f;
}

// A chain's name has no picks under it that could lead to its file.
static void bind_chain(const binder *b, ng_pick *pick) {
  const ng_node *root = pick->link->target;
  if (!root || root->kind != NG_GUARD_NODE || !root->guard->chain) return;
  NG_PUSH(b->sampler.pool, pick->pieces,
          (ng_piece){pick->value.text, ng_origin_of(root->children[0])});
}

static void bind_value(const binder *b, ng_pick *pick) {
  uint64_t before = b->ng->scope.meter.work;
  bool is_shell = pick == b->person->root && b->person->is_part;
  if (pick->is_setting) {
    bind_setting(b, pick);
  } else if (!pick->link->entries) {
    bind_chain(b, pick);
  } else if (!is_shell) {
    bind_entry(b, pick);
  }
  uint64_t work = b->ng->scope.meter.work - before;
  *b->work += work < MOST_COUNTED_FOR_A_SEARCH ? work : MOST_COUNTED_FOR_A_SEARCH;
}

static void bind_pick(binder *b, ng_pick *pick, uint64_t dice);

static void bind_inner_pick(binder *b, ng_pick *pick) {
  bind_link(b, pick);
  bind_pick(b, pick, ng_dice_of_pick(b->person->dice, pick));
}

static void bind_pick(binder *b, ng_pick *pick, uint64_t dice) {
  const ng_frame *outer = b->sampler.frame;
  if (ng_is_of_generator(pick) && !pick->is_setting) open_frame(b, pick, dice);
  for (size_t i = 0; i < pick->variables.count; i++) bind_inner_pick(b, pick->variables.items[i]);
  for (size_t i = 0; i < pick->uses.count; i++) {
    if (pick->uses.items[i]->kind != NG_VARIABLE_PICK) bind_inner_pick(b, pick->uses.items[i]);
  }
  b->sampler.frame = outer;
  if (pick->cells_from) pick->value.rows = pick->cells_from->value.rows;
  if (*b->work < MOST_WORK_OF_SEARCHES) bind_value(b, pick);
}

static const ng_target *bind_root(binder *b, ng_pick *root, uint32_t word) {
  const ng_target *target;
  const ng_prepared_node *prepared = ng_find_prepared(b->ng, root, word, &target);
  ng_link *link = (ng_link *)root->link;
  if (prepared) link->target = prepared->node;
  if (prepared) link->entries = prepared->entries;
  bind_pick(b, root, b->person->root_dice);
  return prepared ? target : NULL;
}

static void bind_person(namegen *ng, ng_pool *pool, ng_person *person, uint64_t *work) {
  for (size_t i = 0; i < person->settings.count; i++) {
    if (person->settings.items[i].heirloom)
      bind_person(ng, pool, person->settings.items[i].heirloom, work);
  }
  person->trace = NG_NEW(pool, ng_trace);
  *person->trace = (ng_trace){pool, .is_stable = true};
  binder b = {ng,
              person,
              {.scope = &ng->scope,
               .pool = pool,
               .settings = ng_chain_of(pool, person->settings),
               .trace = person->trace},
              work};
  person->target = bind_root(&b, person->root, person->word);
  if (person->overflow) bind_root(&b, person->overflow, 0);
}

ng_person *ng_person_of(namegen *ng, ng_pool *pool, namegen_text record) {
  ng_person *person = ng_read_record(ng, pool, record);
  uint64_t work = 0;
  bind_person(ng, pool, person, &work);
  return person;
}
