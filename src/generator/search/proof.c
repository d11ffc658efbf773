#include "generator/search/proof.h"

#include "base/unicode.h"
#include "generator/analysis/letters.h"
#include "generator/search/survey.h"

enum {
  MOST_LETTER_BYTES = 63,
  MOST_WORK = 1000 * 1000,
  MEASURED_BYTES_PER_NODE = 16,
  MOST_GROWTH_BY_CASE = 3, // In Unicode, no letter's other case is more code points.
};

// A set of places in the prefix: bit i says that its first i bytes may have been spelled.
typedef uint64_t places;
#define ANYWHERE UINT64_MAX

// Where in the prefix a node's texts may lead, and how long those are that don't leave it.
typedef struct {
  places to;
  size_t least, most;
} outline;

static const outline NOTHING = {0, NAMEGEN_MAX_NAME_BYTES, 0},
                     ANYTHING = {ANYWHERE, 0, NAMEGEN_MAX_NAME_BYTES};

typedef struct {
  ng_survey survey;
  namegen_text prefix; // Its bare letters.
  bool needs_lengths;
  ng_buffer letters;
  ng_map known; // The outline of each reference's target, from each set of places.
  size_t work;
} prover;

static outline after(prover *p, const ng_node *node, places from);

// ---- Outlines ----

static size_t capped(size_t length) {
  return length < NAMEGEN_MAX_NAME_BYTES ? length : NAMEGEN_MAX_NAME_BYTES;
}

static outline either(outline a, outline b) {
  if (b.to == 0) return a;
  return (outline){a.to | b.to, a.least < b.least ? a.least : b.least,
                   a.most > b.most ? a.most : b.most};
}

static outline followed_by(prover *p, outline head, const ng_node *node) {
  outline tail = after(p, node, head.to);
  return (outline){tail.to, capped(head.least + tail.least), capped(head.most + tail.most)};
}

static bool gives_up(const prover *p, places reached) {
  return (reached == ANYWHERE && !p->needs_lengths) || p->work > MOST_WORK;
}

// ---- Texts ----

// Spares most entries the folding.
static bool plainly_differs(namegen_text text, char letter) {
  return text.length > 0 && text.bytes[0] > ' ' && !(text.bytes[0] & 0x80) &&
         ng_ascii_lower(text.bytes[0]) != letter;
}

static outline after_text(prover *p, namegen_text text, places from) {
  places to = from == ANYWHERE ? ANYWHERE : 0;
  for (size_t at = 0; to != ANYWHERE && from >> at; at++, p->work++) {
    if (!(from >> at & 1) || plainly_differs(text, p->prefix.bytes[at])) continue;
    namegen_text letters = ng_bare_letters(p->survey.pool, &p->letters, text),
                 rest = ng_skip(p->prefix, at);
    p->work += letters.length;
    size_t shared = ng_shared_length(letters, rest);
    to |= shared == rest.length ? ANYWHERE : (places)(shared == letters.length) << (at + shared);
  }
  if (to == 0) return NOTHING;
  p->work += 1 + text.length / MEASURED_BYTES_PER_NODE;
  return (outline){to, ng_least_length(text), ng_count_code_points(text)};
}

// For a node that can only be told by trying each of its texts. Leaves `*all` alone if it can't.
static void try_each_text(prover *p, const ng_node *node, places from, outline *all) {
  ng_text_set texts = {0};
  if (!ng_add_texts_of(&p->survey, &texts, node)) return;
  *all = NOTHING;
  for (size_t i = 0; i < texts.all.count; i++)
    *all = either(*all, after_text(p, texts.all.items[i], from));
}

// ---- Nodes ----

static outline after_any(prover *p, const ng_node *node, places from) {
  outline all = NOTHING;
  size_t count = node->kind == NG_TABLE_NODE ? node->table->count : node->child_count;
  for (size_t i = 0; i < count; i++) {
    if (gives_up(p, all.to)) return ANYTHING;
    const ng_node *child = ng_pattern_at(node, i);
    all =
        either(all, child ? after(p, child, from) : after_text(p, ng_entry(node->table, i), from));
  }
  return all;
}

static outline after_all(prover *p, const ng_node *node, places from) {
  outline all = {.to = from};
  for (size_t i = 0; i < node->child_count; i++) all = followed_by(p, all, node->children[i]);
  return all;
}

static outline after_repeat(prover *p, const ng_node *node, places from) {
  outline all = {.to = from};
  for (size_t i = 0; i < node->repeat.most; i++)
    all = either(all, followed_by(p, all, node->children[0]));
  return all;
}

static outline after_number(const prover *p, ng_range range, places from) {
  bool fits = from == ANYWHERE;
  for (size_t at = 0; !fits && from >> at; at++)
    fits = from >> at & 1 && p->prefix.bytes[at] >= '0' && p->prefix.bytes[at] <= '9';
  if (!fits) return NOTHING;
  ng_digit_space digits;
  size_t least = ng_write_number(range.low, range.width, &digits).length;
  return (outline){ANYWHERE, least,
                   ng_write_number(range.low + range.count - 1, range.width, &digits).length};
}

static outline after_target(prover *p, const ng_node *target, places from) {
  ng_survey *s = &p->survey;
  uint64_t key[] = {(uintptr_t)target, from, s->around ? s->around->hash : 0};
  bool is_new;
  outline *known = ng_memo(s->pool, &p->known, NG_BYTES_OF(key), sizeof *known, &is_new);
  if (!is_new) return *known;
  *known = ANYTHING; // What a reference back to it will find.
  p->work += NG_PRICE_OF_A_CHECKED_NODE;
  s->depth++;
  *known = after(p, target, from);
  s->depth--;
  return *known;
}

static outline after_reference(prover *p, const ng_node *node, places from) {
  ng_referent referent;
  if (!ng_find_referent(&p->survey, node, &referent)) return ANYTHING;
  outline given = referent.text.bytes ? after_text(p, referent.text, from) : NOTHING;
  return referent.target ? either(given, after_target(p, referent.target, from)) : given;
}

static outline after_variable(prover *p, const ng_node *node, places from) {
  if (!ng_gives_cell(p->survey.scope, node->variable))
    return after_reference(p, node->variable->whole, from);
  outline cells = ANYTHING;
  try_each_text(p, node, from, &cells);
  return cells;
}

static outline after_narrowed(prover *p, const ng_node *node, places from) {
  ng_enter_narrowing(&p->survey, node);
  outline all = after(p, node->children[0], from);
  p->survey.around = p->survey.around->outer;
  return all;
}

static outline after_steps(prover *p, const ng_node *node, places from) {
  ng_effect change = ng_effect_of(&p->survey, node);
  outline all = change == NG_CHANGES_LETTERS ? ANYTHING : after(p, node->children[0], from);
  if (change == NG_CHANGES_NOTHING || (change == NG_CHANGES_CASE && !p->needs_lengths)) return all;
  all = (outline){all.to, 0, capped(all.most * MOST_GROWTH_BY_CASE)};
  if (all.to != 0) try_each_text(p, node, from, &all);
  return all;
}

static outline after(prover *p, const ng_node *node, places from) {
  if (from == 0) return NOTHING;
  if (gives_up(p, from)) return ANYTHING;
  p->work++;
  switch (node->kind) {
  case NG_TEXT_NODE: return after_text(p, node->text, from);
  case NG_TABLE_NODE:
  case NG_PICK_NODE: return after_any(p, node, from);
  case NG_REPEAT_NODE: return after_repeat(p, node, from);
  case NG_REFERENCE_NODE: return after_reference(p, node, from);
  case NG_NUMBER_NODE: return after_number(p, node->range, from);
  case NG_VARIABLE_NODE: return after_variable(p, node, from);
  case NG_NARROW_NODE: return after_narrowed(p, node, from);
  case NG_CHANGE_NODE: return after_steps(p, node, from);
  case NG_CHAIN_NODE: return ANYTHING;
  case NG_EMPTY_NODE: return NOTHING;
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE:
  case NG_VARIABLES_NODE: break;
  }
  return after_all(p, node, from);
}

bool ng_rules_out(ng_pool *scratch, ng_scope *scope, const ng_node *node,
                  const ng_setting *settings, ng_shape shape) {
  if (shape.max_length && shape.min_length > shape.max_length) return true;
  if (ng_reaches_action(scratch, scope, node)) return false;
  ng_pool *pool = ng_pool_new(scratch);
  prover p = {{pool, scope, .settings = settings},
              .needs_lengths = shape.min_length || shape.max_length};
  p.prefix = shape.start.length > 0 ? ng_copy(pool, ng_bare_letters(pool, &p.letters, shape.start))
                                    : NG_NO_TEXT;
  if (p.prefix.length > MOST_LETTER_BYTES) p.prefix.length = MOST_LETTER_BYTES;
  outline all = after(&p, node, p.prefix.length > 0 ? 1 : ANYWHERE);
  ng_charge(&scope->meter, p.work + p.survey.work);
  ng_pool_free(pool);
  return all.to != ANYWHERE || all.most < shape.min_length ||
         (shape.max_length && all.least > shape.max_length);
}
