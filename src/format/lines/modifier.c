// Modifiers: lines such as `*y = *ies`, of which the first that fits a text changes it.
#include "format/lines/modifier.h"

#include "base/unicode.h"
#include "format/lines/rewrites.h"
#include "generator/modifier/modifier_line.h"

// Between brackets a sign is a letter like any other. Returns the line's length if there is none.
static size_t find_outside_classes(namegen_text line, char sign) {
  size_t at = 0, last_end = ng_find_last(line, ']');
  for (; at < line.length && line.bytes[at] != sign; at++) {
    bool is_closed = at < last_end && last_end < line.length;
    if (line.bytes[at] == '[' && is_closed) at += ng_find(ng_skip(line, at), ']');
  }
  return at;
}

static size_t find_sign(namegen_text line) {
  size_t at = find_outside_classes(line, '=');
  return at < line.length ? at : find_outside_classes(line, '~');
}

static int32_t mark_or_letter(int32_t c, bool is_in_class) {
  if (c == ']') return NG_CLASS_END;
  if (c == '[' && !is_in_class) return NG_CLASS_START;
  if (c == '*' && !is_in_class) return NG_ANY_TEXT;
  return ng_caseless(c);
}

// Appends the left side to the reader's pattern. Returns what is wrong with it, or NULL.
static const char *read_left(ng_reader *reader, namegen_text left, size_t *stars) {
  bool is_in_class = false;
  for (size_t at = 0; at < left.length;) {
    int32_t c = mark_or_letter(ng_next_code_point(left, &at), is_in_class);
    if (c == NG_ANY_TEXT && *stars == 2) {
      return "has more than two * on the left; keep two at most, and write [*] for a plain *";
    }
    if (c == NG_CLASS_END && !is_in_class) return "has a ] with no [ before it; write [aeiou]";
    if (c == NG_CLASS_START && ng_starts_with(ng_skip(left, at), NG_TEXT("]"))) {
      return "has no letters between [ and ]; list those that may stand there, as in [aeiou]";
    }
    *stars += c == NG_ANY_TEXT;
    if (c == NG_CLASS_START || c == NG_CLASS_END) is_in_class = c == NG_CLASS_START;
    ng_append_code_point(reader->scratch, &reader->pattern, c);
  }
  return is_in_class ? "has a [ with no ] after it; close it, or write [[] for a plain [" : NULL;
}

// Makes the reader's pattern the line's stored form. Returns what is wrong with it, or NULL.
static const char *read_sides(ng_reader *reader, namegen_text left, char sign, namegen_text right) {
  if (left.length == 0) return "has nothing on the left; write * to fit any text";
  ng_buffer *line = &reader->pattern;
  line->count = 0;
  while (line->count < NG_LINE_LEFT) NG_PUSH(reader->scratch, *line, '\0');
  size_t stars = 0;
  const char *fault = read_left(reader, left, &stars);
  if (fault) return fault;
  if (stars == 2 && ng_holds_any(right, "*")) {
    return "has two * on the left, so one on the right could be either; write & for the whole "
           "text, or a rewrite such as ph > f";
  }
  if (stars == 0 && ng_holds_any(right, "*")) {
    return "has a * on the right but none on the left; write & for the whole text";
  }
  line->items[NG_LINE_FIRST] = line->items[NG_LINE_LEFT];
  line->items[NG_LINE_LAST] = line->items[line->count - 1];
  line->items[NG_LINE_SIGN] = sign;
  NG_PUSH(reader->scratch, *line, NG_LEFT_END);
  ng_append(reader->scratch, line, right);
  return NULL;
}

// Those who know regular expressions write [a-z], which here is three letters.
static bool seems_to_hold_range(namegen_text left) {
  for (namegen_text letters; ng_split(&left, '[', &letters) && ng_split(&left, ']', &letters);) {
    size_t dash = ng_find(letters, '-');
    if (dash > 0 && dash + 1 < letters.length) return true;
  }
  return false;
}

// The word of a line such as `before of`, which limits the lines below to the text before "of".
// Absent for any other line.
static namegen_text word_of_before(namegen_text line) {
  namegen_text word = line, keyword;
  ng_split(&word, ' ', &keyword);
  word = ng_trim(word);
  bool is_one = ng_is_word(keyword, "before") && word.length > 0 && !ng_holds_any(word, "*[] ");
  return is_one ? word : NG_NO_TEXT;
}

static void read_before(ng_reader *reader, ng_table *table, namegen_text word, uint32_t number) {
  if (!ng_check_entry(reader, word, number)) return;
  read_sides(reader, word, NG_BEFORE, NG_TEXT(""));
  reader->pattern.items[NG_LINE_FIRST] = reader->pattern.items[NG_LINE_LAST] = NG_ANY_TEXT;
  ng_table_add(reader->document->pool, table, ng_buffer_text(&reader->pattern), number);
}

// Such as `t => d` and `t = d / V _ V`.
static bool seems_a_rewrite(namegen_text after_sign) {
  namegen_text place = ng_skip(after_sign, ng_find(after_sign, '/'));
  return ng_starts_with(after_sign, NG_TEXT(">")) || ng_starts_with(after_sign, NG_TEXT("=>")) ||
         (ng_starts_with(place, NG_TEXT("/ ")) && ng_holds_any(place, "_"));
}

static void read_line(ng_reader *reader, ng_table *table, ng_classes *classes, namegen_text line,
                      uint32_t number) {
  size_t sign = find_sign(line);
  if (sign == line.length) {
    namegen_text word = word_of_before(line);
    if (word.bytes) {
      read_before(reader, table, word, number);
    } else if (!ng_read_rewrite(reader, table, classes, line, number)) {
      NG_SYNTAX(reader, number,
                "%q has no = or >; write a text and what it becomes, as in *y = *ies, or letters "
                "and what they become, as in ph > f",
                line);
    }
    return;
  }
  // Each side is checked alone, so that tabs may line up the signs.
  namegen_text left = ng_trim(ng_slice(line, 0, sign)), right = ng_trim(ng_skip(line, sign + 1));
  if (!ng_check_entry(reader, left, number) || !ng_check_entry(reader, right, number)) return;
  const char *fault = read_sides(reader, left, line.bytes[sign], right);
  if (fault) {
    NG_SYNTAX(reader, number, "%q %s", line, fault);
    return;
  }
  if (seems_a_rewrite(ng_skip(line, sign + 1))) {
    NG_WARN(reader, NG_WARN_OPERATORS, number,
            "%q is no rewrite, since its %t makes a whole text %q; write > alone to change "
            "letters, as in t > d, or = alone, as in *y = *ies",
            line, ng_slice(line, sign, sign + 1), right);
  }
  if (seems_to_hold_range(left)) {
    NG_WARN(reader, NG_WARN_OPERATORS, number,
            "%q has a - between [ and ], which is no range; list every letter, and put a - last",
            line);
  }
  ng_table_add(reader->document->pool, table, ng_buffer_text(&reader->pattern), number);
}

static bool fits_any_text(namegen_text line) {
  return ng_equal(ng_trim(ng_slice(line, 0, find_sign(line))), NG_TEXT("*"));
}

static void check_order(ng_reader *reader) {
  if (reader->document->diagnostics.status != NAMEGEN_OK) return;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    ng_lines below = lines;
    if (!fits_any_text(lines.text) || !ng_next_entry(&below)) continue;
    NG_WARN(reader, NG_WARN_UNUSED, lines.number,
            "%q fits any text, so the lines below it are never used; put it last", lines.text);
    return;
  }
}

void ng_read_modifier(ng_reader *reader) {
  ng_definition *modifier = ng_add_definition(reader->document, reader->stem, NG_MODIFIER, 0);
  ng_table *table = ng_add_section(reader->document, modifier, NG_TEXT(""));
  ng_classes classes = {0};
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    read_line(reader, table, &classes, lines.text, lines.number);
  }
  check_order(reader);
}
