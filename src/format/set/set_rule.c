#include "format/set/set_rule.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "common/frozen.h"
#include "format/document/readers.h"
#include "format/document/wording.h"
#include "generator/node/guard.h"
#include "generator/node/pattern.h"

static const struct {
  const char *name;
  char wildcard;
} FIELDS[] = {
    {"syllablesPre", 'P'},       {"syllablesStart", 's'}, {"syllablesMiddle", 'm'},
    {"syllablesEnd", 'e'},       {"syllablesPost", 'p'},  {"phonemesVocals", 'v'},
    {"phonemesConsonants", 'c'}, {"customGroupA", 'A'},   {"customGroupB", 'B'},
    {"customGroupC", 'C'},       {"customGroupD", 'D'},   {"customGroupE", 'E'},
    {"customGroupF", 'F'},       {"customGroupG", 'G'},   {"customGroupH", 'H'},
    {"customGroupI", 'I'},       {"customGroupJ", 'J'},   {"customGroupK", 'K'},
    {"customGroupL", 'L'},       {"customGroupM", 'M'},   {"customGroupN", 'N'},
    {"customGroupO", 'O'},       {"illegal", '\0'},       {"rules", '\0'},
};

typedef enum { LITERAL, WILDCARD, STRAY } part_kind;

typedef struct {
  part_kind kind;
  namegen_text text; // One character, or none after a `$` that ends the rule.
  uint32_t chance;
} part;

bool ng_is_set_field(namegen_text name) {
  for (size_t i = 0; i < NG_COUNT_OF(FIELDS); i++) {
    if (ng_equal(name, namegen_string(FIELDS[i].name))) return true;
  }
  return false;
}

const char *ng_suggest_set_field(ng_pool *pool, namegen_text name) {
  ng_speller speller = ng_speller_for(name);
  for (size_t i = 0; i < NG_COUNT_OF(FIELDS); i++) {
    ng_consider(&speller, namegen_string(FIELDS[i].name));
  }
  return ng_suggestion(pool, &speller);
}

// Absent for an unknown wildcard.
static namegen_text field_of(namegen_text wildcard) {
  for (size_t i = 0; wildcard.length == 1 && i < NG_COUNT_OF(FIELDS); i++) {
    if (FIELDS[i].wildcard == wildcard.bytes[0]) return namegen_string(FIELDS[i].name);
  }
  return NG_NO_TEXT;
}

// Takes a chance or a weight off the rule. Without digits, it is 100.
static uint32_t take_number(namegen_text *rule) {
  uint32_t number = ng_starts_with_digit(*rule) ? 0 : NG_SET_PERCENT;
  for (; ng_starts_with_digit(*rule); *rule = ng_skip(*rule, 1)) {
    number = number * 10 + (uint32_t)(rule->bytes[0] - '0');
    if (number > NG_LARGEST_SET_NUMBER) number = NG_LARGEST_SET_NUMBER;
  }
  return number;
}

static uint32_t take_weight(namegen_text *rule) {
  if (rule->bytes[0] != '%' || !ng_starts_with_digit(ng_skip(*rule, 1))) return NG_SET_PERCENT;
  *rule = ng_skip(*rule, 1);
  return take_number(rule);
}

static namegen_text take_character(namegen_text *rule) {
  size_t length = 0;
  if (rule->length > 0) ng_next_code_point(*rule, &length);
  namegen_text character = ng_slice(*rule, 0, length);
  *rule = ng_skip(*rule, length);
  return character;
}

static part take_part(namegen_text *rule) {
  namegen_text first = take_character(rule);
  switch (first.bytes[0]) {
  case '/': return (part){LITERAL, take_character(rule), NG_SET_PERCENT};
  case '_': return (part){LITERAL, NG_TEXT(" "), NG_SET_PERCENT};
  case '%': return (part){STRAY, first, 0};
  case '$': {
    uint32_t chance = take_number(rule);
    return (part){WILDCARD, take_character(rule), chance};
  }
  default: return (part){ng_starts_with_digit(first) ? STRAY : LITERAL, first, NG_SET_PERCENT};
  }
}

static const ng_table *entries_of(const ng_definition *set, namegen_text wildcard) {
  const ng_table *table = ng_find_section(set, field_of(wildcard));
  return table && (table->count > 0 || ng_is_emptied(table)) ? table : NULL;
}

static void check_wildcard(ng_reader *reader, const ng_definition *set, namegen_text wildcard,
                           uint32_t line) {
  if (ng_equal(wildcard, NG_TEXT("?"))) {
    check_wildcard(reader, set, NG_TEXT("v"), line);
    check_wildcard(reader, set, NG_TEXT("c"), line);
  } else if (!field_of(wildcard).bytes) {
    NG_SYNTAX(reader, line,
              "$%t is no wildcard; they are $P, $s, $m, $e, $p, $v, $c, $? and $A to $O", wildcard);
  } else if (!entries_of(set, wildcard)) {
    NG_WARN(reader, NG_WARN_EMPTY, line, "$%t adds nothing, since the set %q has no %t", wildcard,
            set->id, field_of(wildcard));
  }
}

bool ng_check_rules(ng_reader *reader, const ng_definition *set) {
  const ng_table *rules = ng_find_section(set, NG_RULES);
  bool has_weight = false;
  for (size_t i = 0; rules && i < rules->count; i++) {
    namegen_text rule = ng_entry(rules, i), rest = rule;
    uint32_t line = rules->lines.items[i];
    has_weight |= take_weight(&rest) > 0;
    bool has_strays = false;
    while (rest.length > 0) {
      part next = take_part(&rest);
      if (next.kind == WILDCARD) check_wildcard(reader, set, next.text, line);
      has_strays |= next.kind == STRAY;
    }
    if (has_strays) {
      NG_WARN(reader, NG_WARN_OPERATORS, line,
              "the rule %q has stray digits or %%, which are passed over; a weight is written "
              "%%25 at the start, and a chance $25s",
              rule);
    }
  }
  return has_weight;
}

static const ng_node *field_node(ng_assembly *assembly, namegen_text wildcard) {
  ng_pool *pool = assembly->pool;
  if (!ng_equal(wildcard, NG_TEXT("?"))) {
    const ng_table *table = entries_of(assembly->definition, wildcard);
    return table ? ng_table_node(pool, table) : ng_sequence_node(pool, (ng_nodes){0});
  }
  ng_nodes either = {0};
  NG_PUSH(pool, either, field_node(assembly, NG_TEXT("v")));
  NG_PUSH(pool, either, field_node(assembly, NG_TEXT("c")));
  uint64_t *weights = NG_NEW_MANY(pool, uint64_t, 2);
  weights[0] = weights[1] = 1;
  return ng_pick_node(pool, either, weights);
}

// NULL if it adds nothing.
static const ng_node *wildcard_node(ng_assembly *assembly, part wildcard) {
  const ng_node *node = field_node(assembly, wildcard.text);
  if (wildcard.chance == 0 || node->kind == NG_SEQUENCE_NODE) return NULL;
  if (wildcard.chance >= NG_SET_PERCENT) return node;
  const uint32_t odds[] = {NG_SET_PERCENT - wildcard.chance, wildcard.chance};
  return ng_repeat_node(assembly->pool, node, odds, 1);
}

static const ng_node *rule_node(ng_assembly *assembly, namegen_text rest, const ng_table *rules,
                                size_t index) {
  ng_pool *pool = assembly->pool;
  ng_nodes parts = {0};
  ng_buffer literal = {0};
  while (rest.length > 0) {
    part next = take_part(&rest);
    if (next.kind == LITERAL) ng_append(pool, &literal, next.text);
    const ng_node *wildcard = next.kind == WILDCARD ? wildcard_node(assembly, next) : NULL;
    if (literal.count > 0 && (wildcard || rest.length == 0)) {
      NG_PUSH(pool, parts, ng_text_node(pool, ng_buffer_text(&literal), rules, index));
      literal = (ng_buffer){0};
    }
    if (wildcard) NG_PUSH(pool, parts, wildcard);
  }
  return ng_sequence_node(pool, parts);
}

static const ng_guard *guard_of(ng_assembly *assembly) {
  const ng_table *illegal = ng_find_section(assembly->definition, NG_ILLEGAL);
  ng_texts lowered = {0};
  for (size_t i = 0; illegal && i < illegal->count; i++) {
    ng_fold_space space;
    NG_PUSH(assembly->scratch, lowered,
            ng_copy(assembly->scratch, ng_lower(ng_entry(illegal, i), &space)));
  }
  ng_guard *guard = NG_NEW(assembly->pool, ng_guard);
  guard->tidies = guard->refuses_repetition = true;
  guard->illegal = ng_matcher_new(assembly->pool, &lowered);
  return guard;
}

const ng_node *ng_assemble_set(ng_assembly *assembly) {
  ng_pool *pool = assembly->pool;
  const ng_table *rules = ng_find_section(assembly->definition, NG_RULES);
  const ng_guard *guard = guard_of(assembly);
  uint64_t *weights = NG_NEW_MANY(pool, uint64_t, rules->count);
  ng_nodes choices = {0};
  for (size_t i = 0; i < rules->count; i++) {
    namegen_text rule = ng_entry(rules, i);
    weights[choices.count] = take_weight(&rule);
    if (weights[choices.count] == 0) continue;
    NG_PUSH(pool, choices, ng_guard_node(pool, rule_node(assembly, rule, rules, i), guard));
  }
  if (choices.count == 0) return ng_empty_node(pool, assembly->definition->id);
  return ng_pick_node(pool, choices, weights);
}
