#include "identity/write.h"

#include "common/prices.h"
#include "generator/draw/entries.h"
#include "identity/envelope.h"
#include "identity/private.h"
#include "store/call.h"

enum { MOST_TEXTS_SEARCHED = 64, SHORTEST_SHARED_START = 3 };

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_buffer out;
  ng_texts texts; // So far.
  size_t unfolded;
} writer;

// The variables of the innermost generator that have been written.
typedef struct {
  ng_pick *const *items;
  size_t count;
} variables;

static inline void write_number(writer *w, uint64_t number) {
  for (; number >= 0x80; number >>= 7)
    NG_PUSH(w->pool, w->out, (char)(unsigned char)(number | 0x80));
  NG_PUSH(w->pool, w->out, (char)number);
}

static void write_bytes(writer *w, uint64_t number, size_t count) {
  for (; count > 0; count--, number >>= 8) NG_PUSH(w->pool, w->out, (char)(unsigned char)number);
}

// Ids and texts come again and again, whole or as beginnings.
static void write_text(writer *w, namegen_text text) {
  ng_unfold(w->ng, &w->unfolded, text.length);
  size_t back = 0, shared = 0;
  for (size_t i = 1; i <= w->texts.count && i <= MOST_TEXTS_SEARCHED; i++) {
    namegen_text earlier = w->texts.items[w->texts.count - i];
    if (earlier.length > 0 && text.length > 0 && earlier.bytes[0] != text.bytes[0]) continue;
    size_t length = ng_shared_length(earlier, text);
    if (length == text.length && length == earlier.length) {
      write_number(w, 2 * i - 1);
      return;
    }
    if (length < SHORTEST_SHARED_START || length <= shared) continue;
    back = i;
    shared = length;
  }
  write_number(w, 2 * (2 * (text.length - shared) + (back > 0)));
  if (back > 0) write_number(w, back);
  if (back > 0) write_number(w, shared);
  if (text.length > shared) ng_append(w->pool, &w->out, ng_skip(text, shared));
  NG_PUSH(w->pool, w->texts, text);
}

// ---- Picks ----

static bool has_rows(const ng_value *value) {
  return value->rows.table || value->rows.original;
}

static size_t number_of_variable(variables known, const ng_pick *variable) {
  size_t i = 0;
  while (i < known.count && !ng_have_one_name(known.items[i]->link, variable->link)) i++;
  return i;
}

// What a revision kept as it was may name a variable that has gone.
static ng_picks uses_to_write(const writer *w, const ng_pick *pick, variables known) {
  if (pick->uses.count == 0) return pick->uses;
  ng_picks uses = {(ng_pick **)ng_quick_alloc(w->pool, pick->uses.count * sizeof(ng_pick *)), 0, 0};
  for (size_t i = 0; i < pick->uses.count; i++) {
    ng_pick *use = pick->uses.items[i];
    if (use->kind != NG_VARIABLE_PICK || number_of_variable(known, use) < known.count)
      uses.items[uses.count++] = use;
  }
  return uses;
}

// The number of uses if there is none.
static size_t use_with_same_cells(const ng_pick *pick, ng_picks uses) {
  const ng_row_chain *rows = &pick->value.rows;
  size_t i = has_rows(&pick->value) ? 0 : uses.count;
  for (; i < uses.count; i++) {
    const ng_row_chain *other = &uses.items[i]->value.rows;
    if (other->table == rows->table && other->index == rows->index && other->inner == rows->inner &&
        other->original == rows->original)
      break;
  }
  return i;
}

static bool is_choice(const ng_pick *pick) {
  return pick->kind == NG_NUMBER_PICK || pick->kind == NG_OPTION_PICK;
}

static ng_clue clue_of(const writer *w, const ng_pick *pick) {
  bool has_entry = pick->link->entries && pick->entry != NG_NO_ENTRY;
  return has_entry ? ng_clue_of(&w->ng->scope, pick->link->entries, pick->entry) : pick->clue;
}

static void write_cells(writer *w, ng_filled_cells cells, uint32_t namesakes) {
  size_t count = cells.count < NG_MOST_RECORDED_CELLS ? cells.count : NG_MOST_RECORDED_CELLS;
  ng_unfold(w->ng, &w->unfolded, count * count / NG_CELL_PAIRS_PER_BYTE);
  write_number(w, namesakes);
  write_number(w, count);
  for (size_t i = 0; i < count; i++) {
    write_text(w, cells.items[i].column->name);
    write_text(w, cells.items[i].text);
  }
}

static void write_pick(writer *w, const ng_pick *pick, variables known);

static void write_picks_under(writer *w, const ng_pick *pick, ng_picks uses, variables known) {
  if (pick->variables.count > 0 && ng_is_of_generator(pick)) {
    write_number(w, known.count);
    for (size_t i = 0; i < known.count; i++)
      write_pick(w, known.items[i], (variables){known.items, i});
  }
  write_number(w, uses.count);
  for (size_t i = 0; i < uses.count; i++) {
    if (uses.items[i]->kind == NG_VARIABLE_PICK) {
      size_t number = number_of_variable(known, uses.items[i]);
      ng_unfold(w->ng, &w->unfolded, number / NG_VARIABLES_PER_BYTE);
      write_number(w, number << NG_KIND_BITS | NG_MENTION);
    } else {
      write_pick(w, uses.items[i], known);
    }
  }
}

static void write_hints(writer *w, ng_picks hints) {
  write_number(w, hints.count);
  for (size_t i = 0; i < hints.count; i++) {
    write_text(w, hints.items[i]->language);
    write_pick(w, hints.items[i], (variables){0});
  }
}

static uint32_t flag_if(bool is_set, uint32_t flag) {
  return is_set ? flag : 0;
}

static void write_pick(writer *w, const ng_pick *pick, variables known) {
  if (w->out.count > NAMEGEN_MAX_RECORD_BYTES) return;
  ng_spend(w->ng, NG_PRICE_OF_A_PICK);
  const ng_link *link = pick->link;
  if (ng_is_of_generator(pick)) known = (variables){pick->variables.items, pick->variables.count};
  ng_picks uses = uses_to_write(w, pick, known);
  ng_clue clue = clue_of(w, pick);
  size_t cells_from = use_with_same_cells(pick, uses);
  bool has_cells = cells_from == uses.count && has_rows(&pick->value);
  uint32_t flags =
      flag_if(link->is_rule, NG_IS_RULE) | flag_if(clue.is_pattern, NG_IS_PATTERN) |
      flag_if(clue.is_only_entry, NG_IS_ONLY_ENTRY) | flag_if(has_cells, NG_HAS_CELLS) |
      flag_if(cells_from < uses.count, NG_HAS_CELLS_OF_USE) |
      flag_if(ng_is_of_generator(pick) && known.count > 0, NG_HAS_VARIABLES) |
      flag_if(pick->is_setting, NG_IS_SETTING) | flag_if(pick->hints.count > 0, NG_HAS_HINTS) |
      flag_if(link->grammar.length > 0, NG_IS_KEY_OF_FAMILY) |
      flag_if(pick->stands_in, NG_STANDS_IN) | flag_if(pick->clue.pin, NG_IS_PINNED) |
      flag_if(pick->clue.is_opaque, NG_IS_OPAQUE);
  write_number(w, flags | pick->kind);
  write_text(w, link->name);
  write_text(w, pick->value.text);
  if (flags & NG_IS_KEY_OF_FAMILY) {
    write_text(w, link->key);
    write_text(w, link->grammar);
    write_number(w, link->section);
  }
  if (is_choice(pick)) write_number(w, pick->options);
  if (!clue.is_only_entry) write_number(w, is_choice(pick) ? pick->entry : clue.place);
  if (clue.is_pattern) write_bytes(w, clue.hash, NG_PATTERN_HASH_BYTES);
  if (flags & NG_IS_PINNED) write_bytes(w, pick->clue.pin, NG_PATTERN_HASH_BYTES);
  if (has_cells) write_cells(w, ng_cells_of_value(w->pool, &pick->value), clue.namesakes);
  write_picks_under(w, pick, uses, known);
  if (flags & NG_HAS_CELLS_OF_USE) write_number(w, cells_from);
  if (flags & NG_HAS_HINTS) write_hints(w, pick->hints);
}

// ---- People ----

static void write_root(writer *w, const ng_pick *root) {
  ng_unfold(w->ng, &w->unfolded, root->link->name.length * NG_BYTES_PER_BYTE_OF_A_ROOT);
  write_pick(w, root, (variables){0});
}

static void write_person(writer *w, const ng_person *person) {
  bool has_root_dice = person->root_dice != person->dice;
  write_number(w, flag_if(has_root_dice, NG_HAS_ROOT_DICE) | flag_if(person->is_part, NG_IS_PART) |
                      flag_if(person->overflow, NG_HAS_OVERFLOW));
  write_number(w, person->word);
  write_bytes(w, person->dice, NG_DICE_BYTES);
  if (has_root_dice) write_bytes(w, person->root_dice, NG_DICE_BYTES);
  write_number(w, person->settings.count);
  for (size_t i = 0; i < person->settings.count; i++) {
    const ng_person_setting *setting = &person->settings.items[i];
    write_text(w, setting->key);
    write_text(w, setting->text);
    write_number(w, setting->heirloom ? NG_INHERITED : setting->is_list ? NG_LISTED : 0);
    if (!setting->heirloom) continue;
    ng_unfold(w->ng, &w->unfolded, NG_BYTES_OF_AN_HEIRLOOM);
    write_person(w, setting->heirloom);
  }
  write_root(w, person->root);
  if (!person->overflow) return;
  write_number(w, person->number);
  write_root(w, person->overflow);
}

namegen_text ng_write_record(namegen *ng, ng_pool *pool, const ng_person *person) {
  enum { USUAL_BYTES = 512, USUAL_TEXTS = 16 };
  writer w = {ng, .pool = person->trace->pool};
  NG_RESERVE(w.pool, w.out, USUAL_BYTES);
  NG_RESERVE(w.pool, w.texts, USUAL_TEXTS);
  NG_PUSH(w.pool, w.texts, person->name);
  write_person(&w, person);
  return ng_seal_record(ng, pool, person->name, ng_buffer_text(&w.out));
}
