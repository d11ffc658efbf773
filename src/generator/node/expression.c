#include "generator/node/expression.h"

#include "base/diagnostics.h"
#include "base/lines.h"
#include "generator/table/condition.h"

#define EN_DASH NG_TEXT("\xe2\x80\x93") // Word processors put it for a hyphen.

static namegen_text take_digits(namegen_text *rest) {
  size_t length = 0;
  while (length < rest->length && rest->bytes[length] >= '0' && rest->bytes[length] <= '9')
    length++;
  namegen_text digits = ng_slice(*rest, 0, length);
  *rest = ng_trim(ng_skip(*rest, length));
  return digits;
}

// A keyword needs a space after it, or is only the start of a name.
static bool take_keyword(namegen_text *rest, const char *keyword) {
  size_t length = strlen(keyword);
  if (rest->length <= length || !ng_is_word(ng_slice(*rest, 0, length), keyword)) return false;
  return ng_blank_length(ng_skip(*rest, length)) > 0 && ng_take(rest, ng_slice(*rest, 0, length));
}

static uint32_t value_of(namegen_text digits) {
  uint32_t value = 0;
  for (size_t i = 0; i < digits.length; i++) value = value * 10 + (uint32_t)(digits.bytes[i] - '0');
  return value;
}

static bool split_range(namegen_text text, namegen_text *low, namegen_text *high) {
  *low = take_digits(&text);
  if (low->length == 0 || !(ng_take(&text, NG_TEXT("-")) || ng_take(&text, EN_DASH))) return false;
  *high = take_digits(&text);
  return high->length > 0 && text.length == 0;
}

bool ng_is_expression(namegen_text text) {
  namegen_text low, high;
  return ng_starts_with(text, NG_TEXT("$")) || ng_holds_any(text, "|") ||
         split_range(text, &low, &high);
}

static uint32_t width_of(namegen_text digits) {
  return digits.bytes[0] == '0' ? (uint32_t)digits.length : 1;
}

static const char *read_range(ng_pool *pool, namegen_text low, namegen_text high, ng_range *range) {
  if (low.length > NG_MOST_RANGE_DIGITS || high.length > NG_MOST_RANGE_DIGITS) {
    return ng_format(pool, "has a number of more than %z digits; use two ranges side by side",
                     (size_t)NG_MOST_RANGE_DIGITS)
        .bytes;
  }
  if (value_of(low) > value_of(high)) {
    return ng_format(pool, "runs from high to low; write %t-%t", high, low).bytes;
  }
  *range = (ng_range){value_of(low), value_of(high) - value_of(low) + 1,
                      width_of(low) > width_of(high) ? width_of(low) : width_of(high)};
  return NULL;
}

static const char *check_variable(namegen_text name) {
  if (name.length == 0) return "has a $ with no name after it";
  if (name.bytes[0] == '.' || ng_ends_with(name, NG_TEXT("."))) {
    return "needs a name on each side of its dot, as in $noun.gender";
  }
  return NULL;
}

static const char *read_source(ng_pool *pool, ng_expression *expression, namegen_text text) {
  namegen_text low, high;
  if (split_range(text, &low, &high)) {
    expression->source = NG_RANGE;
    return read_range(pool, low, high, &expression->range);
  }
  if (ng_take(&text, NG_TEXT("$"))) expression->source = NG_VARIABLE;
  expression->name = text;
  if (expression->source == NG_VARIABLE) return check_variable(text);
  return text.length > 0 ? NULL : "has nothing to pick before its first |";
}

static const char *read_variable(ng_written_step *step, ng_step_kind kind, namegen_text name) {
  step->kind = kind;
  step->variable = name;
  return check_variable(name);
}

static const char *read_setting(ng_written_step *step, namegen_text key, namegen_text value) {
  step->kind = NG_SET_STEP;
  step->name = key;
  if (key.length == 0 || value.length == 0) {
    return "needs something on each side of its =, as in gender = female";
  }
  if (ng_ends_with(key, NG_TEXT("!")) || value.bytes[0] == '=') {
    return "has a comparison that steps lack; write one =, as in gender = female, or not $x";
  }
  if (key.bytes[0] == '$') return "has a $ before its =; a setting's key is written without one";
  if (ng_take(&value, NG_TEXT("$"))) return read_variable(step, NG_SET_STEP, value);
  step->text = value;
  return NULL;
}

// Absent unless a relation comes before any other =. It starts at that relation.
static namegen_text find_relation(namegen_text text) {
  for (size_t i = 1; i < text.length && text.bytes[i - 1] != '='; i++) {
    namegen_text rest = ng_skip(text, i);
    if (ng_take_relation(&rest)) return ng_skip(text, i);
  }
  return NG_NO_TEXT;
}

static const char *read_comparison(ng_written_step *step, namegen_text key, namegen_text rest) {
  step->kind = NG_COMPARING_STEP;
  step->name = key;
  step->relation = (uint8_t)ng_take_relation(&rest);
  if (key.bytes[0] == '$')
    return "has a $ before its column; write the column first, as in age <= $years";
  if (ng_take(&rest, NG_TEXT("$"))) return read_variable(step, NG_COMPARING_STEP, rest);
  step->text = rest;
  return ng_read_decimal(rest, &(ng_decimal){0}) ? NULL
                                                 : "compares with no number; write one, as in age "
                                                   "<= 16, or a variable, as in age <= $years";
}

// Without a number after it, "word" may start the name of a column.
static const char *read_word(ng_written_step *step, namegen_text rest) {
  bool counts_back = ng_take(&rest, NG_TEXT("-"));
  namegen_text digits = take_digits(&rest);
  step->takes_rest = ng_take(&rest, NG_TEXT("+"));
  if (digits.length == 0 || digits.length > NG_MOST_RANGE_DIGITS || rest.length > 0) return NULL;
  step->kind = NG_WORD_STEP;
  step->word = (int32_t)value_of(digits) * (counts_back ? -1 : 1);
  return step->word ? NULL : "asks for word 0; the first is word 1, and the last is word -1";
}

static const char *read_step(ng_written_step *step, namegen_text text) {
  *step = (ng_written_step){NG_NAMED_STEP, .spelling = text, .name = text};
  namegen_text value = text, key;
  if (text.length == 0) return "has a | with no step after it";
  namegen_text relation = find_relation(text);
  if (relation.bytes)
    return read_comparison(step, ng_trim(ng_slice(text, 0, text.length - relation.length)),
                           relation);
  if (ng_split(&value, '=', &key) && value.bytes) {
    if (ng_starts_with(value, NG_TEXT(">")) || ng_starts_with(value, NG_TEXT("<"))) {
      namegen_text rest = ng_trim(ng_skip(value, 1));
      if (ng_starts_with(rest, NG_TEXT("$"))) return "has its = first; write <= or >=";
    }
    return read_setting(step, ng_trim(key), ng_trim(value));
  }
  if (ng_take(&text, NG_TEXT("$"))) return read_variable(step, NG_COLUMN_STEP, text);
  if (take_keyword(&text, "word")) return read_word(step, text);
  if (take_keyword(&text, "alliterates")) {
    if (!ng_take(&text, NG_TEXT("$")))
      return "needs a variable after alliterates, as in alliterates $given";
    return read_variable(step, NG_ALLITERATING_STEP, text);
  }
  if (!take_keyword(&text, "not")) return NULL;
  if (!ng_take(&text, NG_TEXT("$"))) return "needs a variable after not, as in not $surname";
  return read_variable(step, NG_NOT_STEP, text);
}

// ---- for ----

static bool take_quote(namegen_text *rest) {
  static const char *const QUOTES[] = {"\"", "“", "”", "„"};
  for (size_t i = 0; i < NG_COUNT_OF(QUOTES); i++) {
    if (!ng_starts_with(*rest, namegen_string(QUOTES[i]))) continue;
    *rest = ng_skip(*rest, strlen(QUOTES[i]));
    return true;
  }
  return false;
}

// A table may have a column such as "for sale".
static bool take_for(namegen_text *text) {
  size_t equals = ng_find(*text, '=');
  return !(equals < text->length && !ng_holds_any(ng_slice(*text, 0, equals), "\"\xe2")) &&
         take_keyword(text, "for");
}

// Takes it off `rest`, up to its comma.
static const char *read_argument(ng_pool *pool, ng_written_step *step, namegen_text *rest) {
  if (take_quote(rest)) {
    for (step->text = ng_slice(*rest, 0, 0); !take_quote(rest); step->text.length++) {
      if (rest->length == 0) return "has a text with no closing quote, or with a | in it";
      *rest = ng_skip(*rest, 1);
    }
    *rest = ng_trim(*rest);
    return rest->length == 0 || rest->bytes[0] == ',' ? NULL
                                                      : "needs a comma after its quoted text";
  }
  namegen_text text = ng_trim(ng_slice(*rest, 0, ng_find(*rest, ',')));
  *rest = ng_skip(*rest, ng_find(*rest, ','));
  if (text.length == 0) return "has a comma with nothing beside it; write for $a, $b";
  ng_expression source = {.source = NG_FRESH_PICK};
  const char *fault = read_source(pool, &source, text);
  step->range = source.range;
  if (source.source == NG_VARIABLE) step->variable = source.name;
  if (source.source == NG_FRESH_PICK) step->name = source.name;
  return fault;
}

static const char *read_for(ng_pool *pool, ng_expression *expression, namegen_text spelling,
                            namegen_text rest) {
  const char *fault;
  do {
    ng_written_step step = {NG_FOR_STEP, .spelling = spelling};
    fault = read_argument(pool, &step, &rest);
    NG_PUSH(pool, expression->steps, step);
  } while (!fault && ng_take(&rest, NG_TEXT(",")));
  return fault;
}

// ---- The whole ----

static const char *add_step(ng_pool *pool, ng_expression *expression, namegen_text text) {
  namegen_text rest = text;
  if (take_for(&rest)) return read_for(pool, expression, text, rest);
  ng_written_step step;
  const char *fault = read_step(&step, text);
  NG_PUSH(pool, expression->steps, step);
  return fault;
}

ng_expression ng_read_expression(ng_pool *pool, namegen_text text) {
  ng_expression expression = {.source = NG_FRESH_PICK};
  namegen_text piece;
  ng_split(&text, '|', &piece);
  expression.fault = read_source(pool, &expression, ng_trim(piece));
  while (!expression.fault && ng_split(&text, '|', &piece)) {
    expression.fault = add_step(pool, &expression, ng_trim(piece));
    ng_written_step step = expression.steps.items[expression.steps.count - 1];
    if (!expression.fault && ng_narrows(step.kind) && expression.source == NG_VARIABLE) {
      expression.fault = ng_format(pool,
                                   "narrows a variable, which is one pick wherever it stands; "
                                   "put the step %q in the variable's rule, in a grammar",
                                   step.spelling)
                             .bytes;
    }
  }
  return expression;
}

const char *ng_hint_for_argument(ng_pool *pool, namegen_text text, namegen_text name) {
  if (!text.bytes) return NULL;
  ng_expression expression = ng_read_expression(pool, text);
  for (size_t i = 0; i < expression.steps.count; i++) {
    const ng_written_step *step = &expression.steps.items[i];
    if (step->kind == NG_FOR_STEP && step->name.bytes && ng_equal(step->name, name))
      return ng_format(pool, "; for the text itself, write for %q", name).bytes;
  }
  return NULL;
}

bool ng_split_variable(namegen_text name, namegen_text *stem, namegen_text *column) {
  size_t dot = ng_find_last(name, '.');
  if (dot == name.length) return false;
  *stem = ng_trim(ng_slice(name, 0, dot));
  *column = ng_trim(ng_skip(name, dot + 1));
  return true;
}

static void mention_variable(ng_pool *pool, ng_mentions *mentions, namegen_text name) {
  namegen_text stem, column;
  NG_PUSH(pool, *mentions, (ng_mention){name, true});
  if (ng_split_variable(name, &stem, &column)) NG_PUSH(pool, *mentions, (ng_mention){stem, true});
}

ng_mentions ng_mentions_in(ng_pool *pool, namegen_text text) {
  ng_mentions mentions = {0};
  ng_expression expression = ng_read_expression(pool, text);
  if (expression.fault) return mentions;
  if (expression.source == NG_FRESH_PICK)
    NG_PUSH(pool, mentions, (ng_mention){expression.name, false});
  if (expression.source == NG_VARIABLE) mention_variable(pool, &mentions, expression.name);
  for (size_t i = 0; i < expression.steps.count; i++) {
    const ng_written_step *step = &expression.steps.items[i];
    if (step->variable.bytes) mention_variable(pool, &mentions, step->variable);
    if (step->kind == NG_FOR_STEP && step->name.bytes)
      NG_PUSH(pool, mentions, (ng_mention){step->name, false});
  }
  return mentions;
}
