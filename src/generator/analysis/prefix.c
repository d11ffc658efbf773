#include "generator/analysis/prefix.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/analysis/letters.h"
#include "generator/analysis/reach.h"
#include "generator/modifier/modifier.h"
#include "generator/node/rules.h"

enum { MOST_LETTER_BYTES = 63, MOST_STEP_NAMES = 64, MOST_WORK = 1000 * 1000 };

// A set of places in the prefix: bit i says that its first i bytes may have been spelled.
typedef uint64_t places;
#define ANYWHERE UINT64_MAX

// The picks that narrow around some node, the innermost first. Their settings could have any text.
typedef struct narrowing {
  const ng_node *node;
  const struct narrowing *outer;
  uint64_t hash; // Of all their keys.
} narrowing;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  const ng_setting *settings;
  namegen_text prefix; // Its bare letters.
  ng_buffer letters;
  const narrowing *around;
  ng_map known; // Where each reference's target leads, from each set of places.
  size_t depth, work;
} prover;

static places after(prover *p, const ng_node *node, places from);

// Spares most entries the folding.
static bool plainly_differs(namegen_text text, char letter) {
  return text.length > 0 && text.bytes[0] > ' ' && !(text.bytes[0] & 0x80) &&
         ng_ascii_lower(text.bytes[0]) != letter;
}

static places after_text(prover *p, namegen_text text, places from) {
  places to = 0;
  for (size_t at = 0; from >> at && to != ANYWHERE; at++, p->work++) {
    if (!(from >> at & 1) || plainly_differs(text, p->prefix.bytes[at])) continue;
    namegen_text letters = ng_bare_letters(p->pool, &p->letters, text),
                 rest = ng_skip(p->prefix, at);
    p->work += letters.length;
    size_t shared = ng_shared_length(letters, rest);
    to |= shared == rest.length ? ANYWHERE : (places)(shared == letters.length) << (at + shared);
  }
  return to;
}

static places after_any(prover *p, const ng_node *node, places from) {
  places to = 0;
  size_t count = node->kind == NG_TABLE_NODE ? node->table->count : node->child_count;
  for (size_t i = 0; i < count && to != ANYWHERE; i++) {
    const ng_node *child = ng_pattern_at(node, i);
    to |= child ? after(p, child, from) : after_text(p, ng_entry(node->table, i), from);
  }
  return to;
}

static places after_all(prover *p, const ng_node *node, places from) {
  for (size_t i = 0; i < node->child_count; i++) from = after(p, node->children[i], from);
  return from;
}

static places after_repeat(prover *p, const ng_node *node, places from) {
  for (size_t i = 0; i < node->repeat.most; i++) from |= after(p, node->children[0], from);
  return from;
}

static places after_number(const prover *p, places from) {
  for (size_t at = 0; from >> at; at++) {
    if (from >> at & 1 && p->prefix.bytes[at] >= '0' && p->prefix.bytes[at] <= '9') return ANYWHERE;
  }
  return 0;
}

static places after_target(prover *p, const ng_node *target, places from) {
  if (p->depth == NAMEGEN_MAX_DEPTH) return ANYWHERE;
  uint64_t key[] = {(uintptr_t)target, from, p->around ? p->around->hash : 0};
  bool is_new;
  places *to = ng_memo(p->pool, &p->known, NG_BYTES_OF(key), sizeof *to, &is_new);
  if (!is_new) return *to;
  *to = ANYWHERE; // What a reference back to it will find.
  p->work += NG_PRICE_OF_A_CHECKED_NODE;
  p->depth++;
  *to = after(p, target, from);
  p->depth--;
  return *to;
}

static const narrowing *inside(prover *p, const ng_node *node, const narrowing *outer) {
  narrowing *inner = NG_NEW(p->pool, narrowing);
  *inner = (narrowing){node, outer, outer ? outer->hash : 0};
  for (size_t i = 0; i < node->steps.count; i++)
    inner->hash = ng_hash(inner->hash, node->steps.items[i].key);
  return inner;
}

static bool may_be_set(prover *p, const narrowing *around, const ng_node *reference) {
  while (around && !ng_sets_key(around->node, reference->link->key)) {
    p->work += around->node->steps.count;
    around = around->outer;
  }
  return around != NULL;
}

// An action may set a key for all that follows.
static places after_narrowed(prover *p, const ng_node *node, places from) {
  if (ng_has_actions(node)) return ANYWHERE;
  const narrowing *outer = p->around;
  p->around = inside(p, node, outer);
  places to = after(p, node->children[0], from);
  p->around = outer;
  return to;
}

// One that leads nowhere is a fault, which a draw must be left to report.
static places after_reference(prover *p, const ng_node *node, places from) {
  const ng_setting *setting = ng_find_text_setting(p->settings, node->link->key);
  const ng_node *target = ng_follow(p->scope, node);
  if (may_be_set(p, p->around, node) || (!target && !setting)) return ANYWHERE;
  return (setting ? after_text(p, setting->text, from) : 0) |
         (target ? after_target(p, target, from) : 0);
}

// ---- Steps ----

// Whether a step of this name leaves the source's bare letters as they are.
static bool keeps_letters(prover *p, const ng_node *source, namegen_text key,
                          const ng_modifier *modifier) {
  const ng_node *target = ng_target_of_source(p->scope, source);
  ng_nodes tables = target ? p->scope->tables_under(p->scope, target) : (ng_nodes){0};
  for (size_t i = 0; i < tables.count; i++, p->work++) {
    if (ng_has_column(tables.items[i]->table, key)) return false;
  }
  return modifier ? ng_changes_only_case(modifier)
                  : !target || !ng_may_have_form(p->pool, p->scope, target, key);
}

static bool name_keeps_letters(prover *p, const ng_node *source, const ng_step *step,
                               namegen_text name) {
  namegen_text key = ng_fold_copy(p->pool, ng_trim(name));
  return keeps_letters(p, source, key, p->scope->find_modifier_for(p->scope, step->author, key));
}

// It tells only for a variable that is a plain pick from a few entries, as a gender is.
static bool variable_keeps_letters(prover *p, const ng_node *source, const ng_step *step) {
  if (ng_gives_cell(p->scope, step->variable->variable)) return false;
  const ng_node *node = step->variable->variable->whole;
  const narrowing *around = p->around;
  for (size_t depth = 0; node && node->kind != NG_TABLE_NODE; depth++) {
    if (depth == NAMEGEN_MAX_DEPTH) return false;
    if (node->kind == NG_NARROW_NODE) {
      around = inside(p, node, around);
      node = node->children[0];
      continue;
    }
    if (node->kind != NG_REFERENCE_NODE || may_be_set(p, around, node)) return false;
    const ng_setting *setting = ng_find_text_setting(p->settings, node->link->key);
    if (setting && !name_keeps_letters(p, source, step, setting->text)) return false;
    node = ng_follow(p->scope, node);
  }
  if (node && (node->child_count > 0 || node->table->count > MOST_STEP_NAMES)) return false;
  for (size_t i = 0; node && i < node->table->count; i++) {
    if (!name_keeps_letters(p, source, step, ng_entry(node->table, i))) return false;
  }
  return true;
}

static places after_steps(prover *p, const ng_node *node, places from) {
  const ng_node *source = node->children[0];
  for (size_t i = 0; i < node->steps.count; i++) {
    ng_step *step = &node->steps.items[i];
    bool keeps = step->kind == NG_NAMED_STEP
                     ? keeps_letters(p, source, step->key, ng_modifier_of(p->scope, step))
                     : step->kind == NG_COLUMN_STEP && variable_keeps_letters(p, source, step);
    if (!keeps) return ANYWHERE;
  }
  return after(p, source, from);
}

// ---- Any node ----

static places after(prover *p, const ng_node *node, places from) {
  if (from == 0 || from == ANYWHERE) return from;
  if (++p->work > MOST_WORK) return ANYWHERE;
  switch (node->kind) {
  case NG_TEXT_NODE: return after_text(p, node->text, from);
  case NG_TABLE_NODE:
  case NG_PICK_NODE: return after_any(p, node, from);
  case NG_REPEAT_NODE: return after_repeat(p, node, from);
  case NG_REFERENCE_NODE: return after_reference(p, node, from);
  case NG_NUMBER_NODE: return after_number(p, from);
  case NG_VARIABLE_NODE:
    return ng_gives_cell(p->scope, node->variable)
               ? ANYWHERE
               : after_reference(p, node->variable->whole, from);
  case NG_NARROW_NODE: return after_narrowed(p, node, from);
  case NG_CHANGE_NODE: return after_steps(p, node, from);
  case NG_CHAIN_NODE: return ANYWHERE;
  case NG_EMPTY_NODE: return 0;
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE:
  case NG_VARIABLES_NODE: break;
  }
  return after_all(p, node, from);
}

bool ng_may_start_with(ng_pool *scratch, ng_scope *scope, const ng_node *node,
                       const ng_setting *settings, namegen_text start) {
  prover p = {ng_pool_new(scratch), scope, .settings = settings};
  p.prefix = ng_copy(p.pool, ng_bare_letters(p.pool, &p.letters, start));
  if (p.prefix.length > MOST_LETTER_BYTES) p.prefix.length = MOST_LETTER_BYTES;
  bool may_start = p.prefix.length == 0 || after(&p, node, 1) == ANYWHERE;
  ng_charge(&scope->meter, p.work);
  ng_pool_free(p.pool);
  return may_start;
}
