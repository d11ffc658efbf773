#include "generator/draw/entries.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "common/frozen.h"

enum { MOST_LINKS_FOLLOWED = 1024, FEWEST_INDEXED = 8 };

// Entries by their hashes. Both kinds of link count from 1, and 0 ends a chain.
typedef struct {
  uint32_t *buckets, *next;
  size_t mask;
  NG_ARRAY(uint32_t) patterns;
} entry_index;

static bool is_pattern(namegen_text entry) {
  return ng_find(entry, NG_REFERENCE_END) < entry.length;
}

static uint32_t hash_of_pattern(namegen_text entry) {
  return (uint32_t)(ng_hash(0, entry) >> (64 - NG_PATTERN_HASH_BITS));
}

static uint32_t hash_of_text(namegen_text text) {
  ng_fold_space space;
  return (uint32_t)ng_hash(0, ng_fold(ng_trim(text), &space));
}

// NULL for a short table, whose entries are all looked at.
static const entry_index *index_of(ng_scope *scope, const ng_table *table) {
  if (table->count < FEWEST_INDEXED) return NULL;
  ng_cache *cache = ng_cache_of(scope);
  entry_index *index = ng_cache_find(cache, NG_CACHED_ENTRIES, NG_BYTES_OF(table));
  if (index) return index;
  ng_charge(&scope->meter, (uint64_t)table->count * NG_PRICE_OF_AN_INDEXED_ROW);
  ng_pool *pool = ng_cache_draft(cache);
  size_t size = 1;
  while (size < table->count) size *= 2;
  index = NG_NEW(pool, entry_index);
  *index = (entry_index){NG_NEW_MANY(pool, uint32_t, size),
                         NG_NEW_MANY(pool, uint32_t, table->count), .mask = size - 1};
  for (uint32_t i = table->count; i-- > 0;) {
    namegen_text entry = ng_entry(table, i);
    bool is_one = is_pattern(entry);
    if (is_one) NG_PUSH(pool, index->patterns, i);
    uint32_t hash = is_one ? hash_of_pattern(entry) : hash_of_text(entry);
    index->next[i] = index->buckets[hash & index->mask];
    index->buckets[hash & index->mask] = i + 1;
  }
  return ng_cache_keep(cache, NG_CACHED_ENTRIES, NG_BYTES_OF(table), pool, index);
}

// ---- Entries of one name ----

typedef struct {
  ng_scope *scope;
  const ng_table *table;
  const ng_clue *clue;
  namegen_text text;
  const entry_index *index;
  uint32_t next;
} namesakes;

static bool has_name(const namesakes *all, size_t row) {
  namegen_text entry = ng_entry(all->table, row);
  if (all->clue->is_pattern) return is_pattern(entry) && hash_of_pattern(entry) == all->clue->hash;
  return ng_equal(entry, all->text) || ng_is_same_name(entry, all->text);
}

static void start_walk(namesakes *all) {
  all->index = index_of(all->scope, all->table);
  all->next = all->table->count > 0;
  if (!all->index) return;
  uint32_t hash = all->clue->is_pattern ? all->clue->hash : hash_of_text(all->text);
  all->next = all->index->buckets[hash & all->index->mask];
}

static bool next_namesake(namesakes *all, size_t *row) {
  while (all->next > 0) {
    *row = all->next - 1;
    all->next = all->index ? all->index->next[*row] : (all->next + 1) % (all->table->count + 1);
    ng_charge(&all->scope->meter, 1);
    if (has_name(all, *row)) return true;
  }
  return false;
}

ng_clue ng_clue_of(ng_scope *scope, const ng_table *table, size_t index) {
  namegen_text entry = ng_entry(table, index);
  ng_clue clue = {(uint32_t)index, .is_pattern = is_pattern(entry)};
  if (clue.is_pattern) clue.hash = hash_of_pattern(entry);
  clue.is_only_entry = clue.is_pattern && ng_part_at(table, 0).table->count == 1 && index == 0;
  if (table->columns.count == 0) return clue;
  namesakes all = {scope, table, &clue, .text = entry};
  start_walk(&all);
  for (size_t row; next_namesake(&all, &row);) clue.namesakes++;
  return clue;
}

// ---- Telling them apart ----

typedef struct {
  size_t agreeing, differing, added; // Of a row's cells, against the pick's.
  bool has_exact_text;
} likeness;

static likeness likeness_of(const namesakes *all, size_t index, ng_value value) {
  likeness l = {.has_exact_text =
                    all->clue->is_pattern || ng_equal(ng_entry(all->table, index), value.text)};
  ng_row row = ng_row_at(all->table, index);
  for (size_t i = 0; i < row.table->columns.count; i++, all->scope->meter.work++) {
    namegen_text key = row.table->columns.items[i].key;
    namegen_text now = ng_cell(row, key), then = ng_value_cell(all->scope, &value, key);
    l.agreeing += then.length > 0 && ng_equal(now, then);
    l.differing += then.length > 0 && !ng_equal(now, then);
    l.added += then.length == 0 && now.length > 0;
  }
  return l;
}

static size_t distance(likeness l) {
  return (l.differing * (2 * NAMEGEN_MAX_COLUMNS + 1) + l.added) * 2 + !l.has_exact_text;
}

size_t ng_only_pattern(const ng_table *table, const ng_clue *clue) {
  bool has_one = ng_part_at(table, 0).table->count == 1 && is_pattern(ng_entry(table, 0));
  return has_one && clue->is_only_entry ? 0 : NG_NO_ENTRY;
}

// Other cells mean an edit, unless a row of that name has gone. Then it may have been this one.
size_t ng_entry_like(ng_scope *scope, const ng_table *table, const ng_pick *like) {
  namesakes all = {scope, table, &like->clue, .text = like->value.text};
  size_t best = like->clue.place, count = 0;
  if (best < table->count && has_name(&all, best) &&
      distance(likeness_of(&all, best, like->value)) == 0)
    return best;
  likeness nearest = {0};
  start_walk(&all);
  for (size_t row; next_namesake(&all, &row); count++) {
    likeness l = likeness_of(&all, row, like->value);
    if (count > 0 && distance(l) >= distance(nearest)) continue;
    nearest = l;
    best = row;
  }
  if (count == 0) return NG_NO_ENTRY;
  bool agrees = nearest.differing == 0 && (nearest.added == 0 || nearest.agreeing > 0);
  return agrees || count >= like->clue.namesakes ? best : NG_NO_ENTRY;
}

// ---- Behind lone references ----

typedef struct {
  ng_scope *scope;
  ng_pool *pool;
  ng_pick like;
  size_t links_left;
} locator;

static ng_pick *pick_at(const locator *l, const ng_link *link, size_t entry, ng_pick *use) {
  ng_pick *pick = ng_pick_new(l->pool, NG_PLAIN_PICK, link);
  pick->entry = entry;
  pick->value = use ? use->value : (ng_value){.text = l->like.value.text};
  pick->is_setting = l->like.is_setting;
  if (use) NG_PUSH(l->pool, pick->uses, use);
  if (!use && link->entries->columns.count > 0)
    pick->value.rows = (ng_row_chain){link->entries, .index = entry};
  return pick;
}

static ng_pick *locate(locator *l, const ng_link *link, size_t depth) {
  if (!link->entries || depth == NAMEGEN_MAX_DEPTH) return NULL;
  size_t entry = ng_entry_like(l->scope, link->entries, &l->like);
  if (entry != NG_NO_ENTRY) return pick_at(l, link, entry, NULL);
  const entry_index *index = index_of(l->scope, link->entries);
  size_t count = index ? index->patterns.count : link->entries->count;
  for (size_t i = 0; i < count && l->links_left > 0; i++) {
    entry = index ? index->patterns.items[count - 1 - i] : i;
    const ng_node *reference = ng_lone_reference(ng_pattern_of(link, entry));
    l->links_left--;
    ng_pick *use =
        reference && ng_follow(l->scope, reference) ? locate(l, reference->link, depth + 1) : NULL;
    if (use) return pick_at(l, link, entry, use);
  }
  return NULL;
}

ng_pick *ng_locate_entry(ng_scope *scope, ng_pool *pool, const ng_link *link, const ng_pick *like,
                         size_t *work) {
  locator l = {scope, pool, *like, MOST_LINKS_FOLLOWED};
  l.like.clue.is_pattern = false;
  // A setting's row is known, and no other will do.
  if (like->is_setting && like->value.rows.table) l.like.clue.namesakes = UINT32_MAX;
  ng_pick *found = locate(&l, link, 0);
  size_t followed = MOST_LINKS_FOLLOWED - l.links_left;
  if (work) *work += followed;
  if (!work) scope->meter.work += followed;
  return found;
}
