#include "identity/read.h"

#include "base/unicode.h"
#include "common/prices.h"
#include "identity/envelope.h"
#include "identity/private.h"
#include "store/call.h"

typedef struct {
  namegen *ng;
  ng_pool *pool;
  namegen_text rest;
  ng_texts texts; // So far.
  size_t unfolded;
  size_t *work_of_heirlooms; // NULL until there is one.
} reader;

static void require(const reader *r, bool holds) {
  if (!holds) ng_refuse_record(r->ng, "its parts don't fit together");
}

static namegen_text take(reader *r, size_t length) {
  require(r, length <= r->rest.length);
  namegen_text taken = ng_slice(r->rest, 0, length);
  r->rest = ng_skip(r->rest, length);
  return taken;
}

static uint32_t read_number(reader *r, uint32_t most) {
  uint64_t number = 0;
  for (unsigned shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
    require(r, shift < 32);
    byte = (unsigned char)take(r, 1).bytes[0];
    number |= (uint64_t)(byte & 0x7f) << shift;
  }
  require(r, number <= most);
  return (uint32_t)number;
}

// Each of the things that are counted takes a byte at least.
static uint32_t read_count(reader *r) {
  return read_number(r, (uint32_t)r->rest.length);
}

static uint64_t read_bytes(reader *r, size_t count) {
  namegen_text bytes = take(r, count);
  uint64_t number = 0;
  while (count-- > 0) number = number << 8 | (unsigned char)bytes.bytes[count];
  return number;
}

static namegen_text earlier_text(const reader *r, size_t back) {
  require(r, back > 0 && back <= r->texts.count);
  return r->texts.items[r->texts.count - back];
}

static namegen_text read_text_within(reader *r, size_t most) {
  uint32_t head = read_number(r, UINT32_MAX);
  namegen_text text, start = NG_NO_TEXT;
  if (head & 1) {
    text = earlier_text(r, head / 2 + 1);
  } else {
    if (head & 2) start = earlier_text(r, read_number(r, UINT32_MAX));
    if (head & 2) start.length = read_number(r, (uint32_t)start.length);
    text = take(r, head / 4);
    if (head & 2) text = ng_join(r->pool, start, "", text);
    ng_spend(r->ng, start.length);
    require(r, ng_is_printable(text));
    NG_PUSH(r->pool, r->texts, text);
  }
  require(r, text.length <= most);
  ng_unfold(r->ng, &r->unfolded, text.length);
  return text;
}

static namegen_text read_text(reader *r) {
  return read_text_within(r, NAMEGEN_MAX_NAME_BYTES);
}

// A key is longer for its folding, and a pattern for its escapes.
static namegen_text read_name(reader *r) {
  namegen_text name = read_text_within(r, NAMEGEN_MAX_RECORD_BYTES);
  ng_spend(r->ng, name.length / NG_HASHED_BYTES_PER_STEP);
  return name;
}

// ---- Picks ----

// As a table of one row, so that they work like any entry's.
static void read_cells(reader *r, ng_pick *pick) {
  pick->clue.namesakes = read_number(r, UINT32_MAX);
  size_t count = read_number(r, NG_MOST_RECORDED_CELLS);
  ng_unfold(r->ng, &r->unfolded, count * count / NG_CELL_PAIRS_PER_BYTE);
  ng_table *table = NG_NEW(r->pool, ng_table);
  table->cells = NG_NEW(r->pool, ng_table);
  namegen_text *cells = NG_NEW_MANY(r->pool, namegen_text, count);
  NG_RESERVE(r->pool, table->columns, count);
  for (size_t i = 0; i < count; i++) {
    namegen_text name = read_text(r);
    NG_PUSH(r->pool, table->columns, (ng_column){name, .key = ng_fold_copy(r->pool, name)});
    cells[i] = read_text(r);
    ng_spend(r->ng, count + (name.length + cells[i].length) / NG_HASHED_BYTES_PER_STEP);
  }
  ng_table_set_cells(r->pool, table, cells);
  pick->value.rows.table = table;
}

static const ng_link *read_link(reader *r, uint32_t flags, ng_pick *pick) {
  ng_link *link = ng_link_new(r->pool, read_name(r));
  if (pick->kind >= NG_SYLLABLE_PICK) link->key = link->name;
  link->is_rule = flags & NG_IS_RULE;
  pick->value.text = read_text(r);
  if (!(flags & NG_IS_KEY_OF_FAMILY)) return link;
  link->key = read_name(r);
  link->grammar = read_name(r);
  link->section = read_number(r, UINT32_MAX);
  return link;
}

static void read_entry(reader *r, uint32_t flags, ng_pick *pick) {
  ng_clue *clue = &pick->clue;
  clue->is_pattern = flags & NG_IS_PATTERN;
  clue->is_only_entry = flags & NG_IS_ONLY_ENTRY;
  bool is_choice = pick->kind == NG_NUMBER_PICK || pick->kind == NG_OPTION_PICK;
  if (is_choice) pick->options = read_number(r, UINT32_MAX);
  if (!clue->is_only_entry) clue->place = read_number(r, UINT32_MAX);
  if (clue->is_pattern) clue->hash = (uint32_t)read_bytes(r, NG_PATTERN_HASH_BYTES);
  if (!is_choice) return;
  require(r, clue->place < pick->options && flags == pick->kind);
  pick->entry = clue->place;
}

static ng_pick *read_pick(reader *r, uint32_t flags, ng_pick *owner, size_t depth);

static uint32_t read_flags(reader *r) {
  return read_number(r, UINT32_MAX);
}

// A variable stands at any depth, so the height is what bounds a walk through the tree.
static void adopt(const reader *r, ng_pick *pick, ng_picks *picks, ng_pick *under) {
  if (under->height >= pick->height) pick->height = under->height + 1;
  require(r, pick->height <= NG_MOST_RECORDED_HEIGHT);
  NG_PUSH(r->pool, *picks, under);
}

static void read_variables(reader *r, ng_pick *pick, size_t depth) {
  require(r, ng_is_of_generator(pick));
  for (size_t count = read_count(r); count > 0; count--) {
    ng_pick *variable = read_pick(r, read_flags(r), pick, depth + 1);
    require(r, variable->kind == NG_VARIABLE_PICK);
    NG_PUSH(r->pool, pick->variables, variable);
  }
}

static void read_uses(reader *r, ng_pick *pick, ng_pick *owner, size_t depth) {
  for (size_t count = read_count(r); count > 0; count--) {
    uint32_t flags = read_flags(r), number = flags >> NG_KIND_BITS;
    if ((flags & NG_MENTION) == NG_MENTION) {
      ng_picks variables = owner ? owner->variables : (ng_picks){0};
      ng_pick *variable = number < variables.count ? variables.items[number] : NULL;
      require(r, variable != NULL);
      ng_unfold(r->ng, &r->unfolded, number / NG_VARIABLES_PER_BYTE);
      adopt(r, pick, &pick->uses, variable);
    } else {
      require(r, (flags & NG_MENTION) != NG_VARIABLE_PICK);
      adopt(r, pick, &pick->uses, read_pick(r, flags, owner, depth + 1));
    }
  }
}

static void read_hints(reader *r, ng_pick *pick, size_t depth) {
  for (size_t count = read_count(r); count > 0; count--) {
    namegen_text language = read_text_within(r, NAMEGEN_MAX_LANGUAGE_BYTES);
    ng_pick *hint = read_pick(r, read_flags(r), NULL, depth + 1);
    require(r, ng_is_language_tag(language) &&
                   hint->uses.count + hint->variables.count + hint->hints.count == 0);
    hint->language = language;
    NG_PUSH(r->pool, pick->hints, hint);
  }
}

static ng_pick *read_pick(reader *r, uint32_t flags, ng_pick *owner, size_t depth) {
  require(r, flags < NG_PICK_FLAGS_END && (flags & NG_MENTION) < NG_PICK_KINDS &&
                 depth <= NG_MOST_RECORDED_HEIGHT);
  ng_spend(r->ng, NG_PRICE_OF_A_PICK);
  ng_pick *pick = ng_pick_new(r->pool, (ng_pick_kind)(flags & NG_MENTION), NULL);
  pick->link = read_link(r, flags, pick);
  pick->owner = owner;
  pick->is_setting = flags & NG_IS_SETTING;
  pick->stands_in = flags & NG_STANDS_IN;
  read_entry(r, flags, pick);
  if (flags & NG_HAS_CELLS) read_cells(r, pick);
  if (flags & NG_HAS_VARIABLES) read_variables(r, pick, depth);
  read_uses(r, pick, ng_is_of_generator(pick) ? pick : owner, depth);
  if (flags & NG_HAS_CELLS_OF_USE) {
    size_t index = read_number(r, UINT32_MAX);
    require(r, index < pick->uses.count);
    pick->cells_from = pick->uses.items[index];
  }
  if (flags & NG_HAS_HINTS) read_hints(r, pick, depth);
  return pick;
}

static ng_pick *read_root(reader *r) {
  ng_pick *root = read_pick(r, read_flags(r), NULL, 0);
  require(r, root->kind == NG_PLAIN_PICK && ng_is_of_generator(root));
  ng_unfold(r->ng, &r->unfolded, root->link->name.length * NG_BYTES_PER_BYTE_OF_A_ROOT);
  return root;
}

// ---- People ----

static ng_person *read_person(reader *r, namegen_text name, size_t depth);

static ng_person *read_heirloom(reader *r, namegen_text name, size_t depth) {
  ng_unfold(r->ng, &r->unfolded, NG_BYTES_OF_AN_HEIRLOOM);
  if (!r->work_of_heirlooms) r->work_of_heirlooms = NG_NEW(r->pool, size_t);
  ng_person *heirloom = read_person(r, name, depth);
  heirloom->shared_work = r->work_of_heirlooms;
  return heirloom;
}

static ng_person *read_person(reader *r, namegen_text name, size_t depth) {
  ng_person *person = NG_NEW(r->pool, ng_person);
  uint32_t flags = read_number(r, NG_PERSON_FLAGS_END - 1);
  person->name = name;
  person->is_from_record = true;
  person->is_part = flags & NG_IS_PART;
  person->word = read_number(r, UINT32_MAX);
  person->dice = read_bytes(r, NG_DICE_BYTES);
  person->root_dice = flags & NG_HAS_ROOT_DICE ? read_bytes(r, NG_DICE_BYTES) : person->dice;
  for (size_t count = read_number(r, NAMEGEN_MAX_SETTINGS); count > 0; count--) {
    ng_person_setting setting = {.key = read_name(r)};
    setting.text = read_text(r);
    require(r, setting.text.length > 0);
    if (read_number(r, depth < NG_MOST_NESTED_HEIRLOOMS))
      setting.heirloom = read_heirloom(r, setting.text, depth + 1);
    NG_PUSH(r->pool, person->settings, setting);
  }
  person->root = read_root(r);
  require(r, !person->is_part || (depth > 0 && person->root->uses.count == 1));
  if (!(flags & NG_HAS_OVERFLOW)) return person;
  person->number = read_number(r, NG_LAST_OVERFLOW_NUMBER);
  person->overflow = read_root(r);
  return person;
}

ng_person *ng_read_record(namegen *ng, ng_pool *pool, namegen_text record) {
  enum { USUAL_TEXTS = 16 };
  namegen_name name;
  namegen_text body = ng_open_record(ng, record, &name);
  reader r = {ng, pool, .rest = ng_decode_body(ng, pool, body)};
  NG_RESERVE(pool, r.texts, USUAL_TEXTS);
  NG_PUSH(pool, r.texts, ng_copy(pool, (namegen_text){name.text, name.length}));
  ng_person *person = read_person(&r, r.texts.items[0], 0);
  require(&r, r.rest.length == 0);
  return person;
}
