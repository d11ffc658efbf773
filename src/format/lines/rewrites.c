#include "format/lines/rewrites.h"

#include "base/unicode.h"
#include "format/document/wording.h"
#include "generator/modifier/modifier_line.h"

typedef enum { LETTERS, QUOTED, CLASS, NOTHING, EDGE, ARROW, SLASH, PLACE } symbol_kind;

typedef struct {
  symbol_kind kind;
  namegen_text text; // Without its quotes.
} symbol;

typedef NG_ARRAY(symbol) symbols;

typedef struct {
  ng_reader *reader;
  ng_pool *pool; // Of this line alone.
  ng_classes *classes;
  namegen_text line;
  uint32_t number;
  bool has_failed;
  ng_buffer stored;
  uint64_t needs; // The letters that a rewrite can't match without.
} parser;

// A line gets only its first error.
#define FAIL(p, ...)                                                                               \
  ((p)->has_failed ? (void)0 : NG_SYNTAX((p)->reader, (p)->number, __VA_ARGS__),                   \
   (void)((p)->has_failed = true))

static struct ng_class *class_named(const parser *p, char name) {
  return &p->classes->named[name - 'A'];
}

// ---- Symbols ----

// These need no spaces around them. A sign of length 0 is none.
static symbol sign_at(namegen_text rest) {
  static const struct {
    char text[5];
    symbol_kind kind;
  } SIGNS[] = {
      {">", ARROW},
      {"->", ARROW},
      {"-->", ARROW},
      {"\xe2\x80\x93>", ARROW}, // Word makes an en dash
      {"\xe2\x80\x94>", ARROW}, // or an em dash of hyphens.
      {"\xe2\x86\x92", ARROW},  // →
      {"\xe2\x87\x92", ARROW},  // ⇒
      {"/", SLASH},
      {"_", PLACE},
      {"#", EDGE},
      {"\xe2\x88\x85", NOTHING}, // ∅
      {"\xe2\x8c\x80", NOTHING}, // ⌀
  };
  for (size_t i = 0; i < NG_COUNT_OF(SIGNS); i++) {
    namegen_text sign = namegen_string(SIGNS[i].text);
    if (ng_starts_with(rest, sign)) return (symbol){SIGNS[i].kind, sign};
  }
  return (symbol){LETTERS, NG_NO_TEXT};
}

static bool has_arrow(namegen_text line) {
  for (; line.length > 0; line = ng_skip(line, 1)) {
    if (sign_at(line).kind == ARROW) return true;
  }
  return false;
}

// Two quotes inside stand for one, as in a table's cell.
static symbol take_quoted(parser *p, namegen_text *rest) {
  ng_buffer text = {0};
  do {
    if (text.items) NG_PUSH(p->pool, text, '"');
    *rest = ng_skip(*rest, 1);
    size_t end = ng_find(*rest, '"');
    if (end == rest->length)
      FAIL(p, "%q has a quote that isn't closed; close it, or write \"\"\"\" for a plain one",
           p->line);
    NG_RESERVE(p->pool, text, end + 1);
    ng_append(p->pool, &text, ng_slice(*rest, 0, end));
    *rest = ng_skip(*rest, end + (end < rest->length));
  } while (ng_starts_with(*rest, NG_TEXT("\"")));
  return (symbol){text.count > 0 ? QUOTED : NOTHING, ng_buffer_text(&text)};
}

// What means something in other notations must not pass for letters.
static void check_letters(parser *p, namegen_text text) {
  if (ng_holds_any(text, "*&")) {
    FAIL(
        p,
        "%q has a * or an &, which only a line with = knows; write # for the edge of a word, as in "
        "y > ies / _ #, or put it in double quotes",
        p->line);
  } else if (ng_holds_any(text, "[]{}(),|")) {
    FAIL(p,
         "%q has a bracket, a comma or a |; list choices in a class such as V: a e i, give each "
         "case a line of its own, or put it in double quotes",
         p->line);
  } else if (ng_starts_with(text, NG_TEXT("\xe2\x80\x9c")) && text.length > 3) {
    FAIL(p, "%q has curly quotes; type straight ones", p->line);
  }
  for (size_t i = 0; i < text.length; i++) {
    if (!ng_is_upper(text.bytes[i]) || !class_named(p, text.bytes[i])->is_named) continue;
    FAIL(p, "%q has the class %t inside %q; put spaces around it, or write a small letter", p->line,
         ng_slice(text, i, i + 1), text);
  }
}

static symbol take_letters(parser *p, namegen_text *rest, bool is_in_class) {
  namegen_text start = *rest;
  while (rest->length > 0 && ng_blank_length(*rest) == 0 && sign_at(*rest).kind == LETTERS &&
         rest->bytes[0] != '"' && !(is_in_class && rest->bytes[0] == ','))
    *rest = ng_skip(*rest, 1);
  namegen_text text = ng_slice(start, 0, start.length - rest->length);
  if (text.length == 1 && ng_is_upper(text.bytes[0])) return (symbol){CLASS, text};
  check_letters(p, text);
  return (symbol){LETTERS, text};
}

// Commas may part the members of a class.
static symbols symbols_of(parser *p, namegen_text rest, bool is_in_class) {
  symbols all = {0};
  while ((rest = ng_trim(rest)).length > 0 && !p->has_failed) {
    symbol next = sign_at(rest);
    if (is_in_class && rest.bytes[0] == ',') {
      rest = ng_skip(rest, 1);
      continue;
    }
    if (next.kind != LETTERS) {
      rest = ng_skip(rest, next.text.length);
    } else {
      next = rest.bytes[0] == '"' ? take_quoted(p, &rest) : take_letters(p, &rest, is_in_class);
      p->has_failed |= !ng_check_entry(p->reader, next.text, p->number);
    }
    NG_PUSH(p->pool, all, next);
  }
  return all;
}

// ---- The stored line ----

static uint64_t set_of(int32_t c) {
  return UINT64_C(1) << ng_bit_of_letter(ng_caseless(c));
}

static uint64_t letters_of(namegen_text text) {
  uint64_t set = 0;
  for (size_t at = 0; at < text.length;) set |= set_of(ng_next_code_point(text, &at));
  return set;
}

static void put_number(char *bytes, uint64_t number, size_t count) {
  for (size_t i = 0; i < count; i++) bytes[i] = (char)(number >> 8 * i);
}

static void store_mark(parser *p, char mark) {
  NG_PUSH(p->pool, p->stored, mark);
}

static void store_caseless(parser *p, namegen_text text, bool is_backward) {
  for (size_t at = is_backward ? text.length : 0; at != (is_backward ? 0 : text.length);) {
    int32_t c = (is_backward ? ng_previous_code_point : ng_next_code_point)(text, &at);
    ng_append_code_point(p->pool, &p->stored, ng_caseless(c));
  }
}

// Capitals come from the text, so that `Sh > Ж` puts none inside a word.
static void store_to_write(parser *p, symbol letters) {
  ng_fold_space space;
  ng_append(p->pool, &p->stored,
            letters.kind == QUOTED ? letters.text : ng_lower(letters.text, &space));
}

static void store_class(parser *p, symbol name) {
  char index[NG_CLASS_INDEX_BYTES];
  put_number(index, class_named(p, name.text.bytes[0])->index, sizeof index);
  store_mark(p, NG_CLASS_START);
  ng_append(p->pool, &p->stored, (namegen_text){index, sizeof index});
}

static void store_set(parser *p, size_t offset, uint64_t letters) {
  put_number(p->stored.items + offset, letters, NG_SET_BYTES);
}

static void add_stored(parser *p, ng_table *table, char sign) {
  char *line = p->stored.items;
  line[NG_LINE_FIRST] = line[NG_LINE_LAST] = NG_ANY_TEXT;
  line[NG_LINE_SIGN] = sign;
  ng_table_add(p->reader->document->pool, table, ng_buffer_text(&p->stored), p->number);
}

// ---- Classes ----

static void check_members(parser *p, symbols members) {
  if (members.count == 0) FAIL(p, "%q has no members; list them, as in V: a e i o u", p->line);
  for (size_t i = 0; i < members.count; i++) {
    symbol member = members.items[i];
    if (member.kind == CLASS) {
      FAIL(p, "%q has the capital %t, but a class holds no class; write small letters", p->line,
           member.text);
    } else if (member.kind == NOTHING) {
      FAIL(p, "%q has an empty member; to drop a letter, give it a line such as h >", p->line);
    } else if (member.kind != LETTERS && member.kind != QUOTED) {
      FAIL(p, "%q has a %t, which no class can hold; put it in double quotes if it is plain text",
           p->line, member.text);
    }
  }
  if (!p->has_failed && members.count == 1 && members.items[0].kind == LETTERS &&
      ng_count_code_points(members.items[0].text) > 2) {
    NG_WARN(p->reader, NG_WARN_OPERATORS, p->number,
            "%q has only one member; put spaces between its letters, or quotes around them",
            p->line);
  }
}

static void read_class(parser *p, ng_table *table, namegen_text list) {
  symbols members = symbols_of(p, list, true);
  check_members(p, members);
  struct ng_class *class = class_named(p, p->line.bytes[0]);
  *class = (struct ng_class){.is_named = true};
  if (p->has_failed) return;
  uint64_t alone = 0, in_longer = 0;
  for (size_t i = 0; i < members.count; i++) {
    namegen_text member = members.items[i].text;
    *(ng_count_code_points(member) == 1 ? &alone : &in_longer) |= letters_of(member);
    store_caseless(p, member, false);
    store_mark(p, NG_CLASS_END);
  }
  store_mark(p, NG_LEFT_END);
  for (size_t i = 0; i < members.count; i++) {
    store_to_write(p, members.items[i]);
    store_mark(p, NG_CLASS_END);
  }
  store_set(p, NG_CLASS_LETTERS, alone | in_longer);
  store_set(p, NG_CLASS_SINGLES, alone & ~in_longer & ((UINT64_C(1) << NG_OWN_BITS) - 1));
  *class = (struct ng_class){true, members.count, table->count, alone | in_longer};
  add_stored(p, table, NG_CLASS);
}

// ---- Rewrites ----

// In the order in which they are written.
enum { FROM, TO, BEFORE, AFTER, PARTS };

static void split_parts(parser *p, symbols all, symbols parts[PARTS]) {
  static const symbol_kind ENDS[PARTS] = {ARROW, SLASH, PLACE, NOTHING};
  size_t part = FROM;
  for (size_t i = 0; i < all.count; i++) {
    symbol next = all.items[i];
    if (next.kind == NOTHING) continue;
    if (next.kind == ENDS[part]) {
      part++;
    } else if (next.kind > EDGE || (next.kind == EDGE && part < BEFORE)) {
      FAIL(p,
           "%q has a %t out of place; write from > to / before _ after, as in h > / _ #, with "
           "plain signs in double quotes and comments on lines of their own",
           p->line, next.text);
    } else {
      NG_PUSH(p->pool, parts[part], next);
    }
  }
  if (part == FROM)
    FAIL(p, "%q has no > outside quotes; write letters and what they become, as in ph > f",
         p->line);
  if (part == BEFORE)
    FAIL(p, "%q has no _ after its /; write one where the letters stand, as in p > b / a _ a",
         p->line);
  if (parts[FROM].count + parts[TO].count == 0)
    FAIL(p,
         "%q has nothing on either side of its >; write letters and what they become, as in ph > f",
         p->line);
}

static void check_named(parser *p, symbols all) {
  for (size_t i = 0; i < all.count; i++) {
    namegen_text name = all.items[i].text;
    if (all.items[i].kind != CLASS) continue;
    if (!class_named(p, name.bytes[0])->is_named) {
      FAIL(p,
           "%q has no class %t above it in this file; add a line such as %t: a e i, or write a "
           "small letter, which fits capitals too",
           p->line, name, name);
    }
    p->has_failed |= class_named(p, name.bytes[0])->members == 0;
  }
}

static void check_counterparts(parser *p, symbols from, symbols to) {
  namegen_text left = NG_NO_TEXT;
  for (size_t i = from.count; i-- > 0;) {
    if (from.items[i].kind == CLASS) left = from.items[i].text;
  }
  for (size_t i = 0; i < to.count; i++) {
    namegen_text right = to.items[i].text;
    if (to.items[i].kind != CLASS) continue;
    if (!left.bytes) {
      FAIL(p,
           "%q has the class %t on the right, but none on the left to choose its member; write the "
           "letters themselves",
           p->line, right);
      return;
    }
    size_t wanted = class_named(p, left.bytes[0])->members,
           given = class_named(p, right.bytes[0])->members;
    if (wanted == given) continue;
    FAIL(p, "%q pairs %t, a class of %z, with %t, a class of %z; give both as many members",
         p->line, left, wanted, right, given);
  }
}

// 0 and Ø often stand for ∅, but o > 0 and Ö > Ø may mean what they say.
static void check_zero(parser *p, symbols side) {
  if (side.count != 1 || side.items[0].kind != LETTERS) return;
  namegen_text text = side.items[0].text;
  bool is_digit = ng_equal(text, NG_TEXT("0"));
  if (!is_digit && !ng_equal(text, NG_TEXT("\xc3\x98"))) return;
  FAIL(p,
       "%q has a lone %t, which may mean nothing or itself; leave that side empty, as in h > / _ "
       "#, or write %s",
       p->line, text, is_digit ? "\"0\" for the digit" : "a small \xc3\xb8 for the letter");
}

// Other than the straight double one.
static bool is_quote(int32_t c) {
  return c == '\'' || c == 0xab || c == 0xbb || (c >= 0x2018 && c <= 0x201e);
}

// One alone is a letter like any other.
static void check_quotes(parser *p, symbols part) {
  bool is_open = false;
  for (size_t i = 0; i < part.count; i++) {
    if (part.items[i].kind != LETTERS) continue;
    namegen_text text = part.items[i].text;
    size_t start = 0, end = text.length;
    bool opens = is_quote(ng_next_code_point(text, &start));
    if (is_quote(ng_previous_code_point(text, &end)) && (is_open || (opens && end > 0))) {
      FAIL(p,
           "%q has single or curly quotes; type straight double ones, as in \" \", and put those "
           "around any quotes that are plain text",
           p->line);
    }
    is_open |= opens;
  }
}

// Plain letters need no spaces between them, so several look like a list of choices.
static bool seems_a_list(symbols part, size_t least) {
  for (size_t i = 0; i < part.count; i++) {
    if (part.items[i].kind != LETTERS) return false;
  }
  return part.count >= least;
}

// Lines that are well formed, but mean something else in other notations.
static void check_slips(parser *p, const symbols parts[PARTS]) {
  bool has_place = parts[BEFORE].count + parts[AFTER].count > 0;
  namegen_text arrow = sign_at(p->line).text;
  if (!has_place && arrow.length > 1 && ng_ends_with(arrow, NG_TEXT(">")))
    FAIL(p, "%q starts with the arrow %t; to change a dash, put a space after it", p->line, arrow);
  if (has_place) check_zero(p, parts[FROM]);
  check_zero(p, parts[TO]);
  for (size_t i = 0; i < PARTS; i++) check_quotes(p, parts[i]);
  if (p->has_failed) return;
  if (seems_a_list(parts[FROM], 2) || seems_a_list(parts[BEFORE], 3) ||
      seems_a_list(parts[AFTER], 3)) {
    NG_WARN(p->reader, NG_WARN_OPERATORS, p->number,
            "%q has letters with spaces between them, which match only all in a row; for any one "
            "of them use classes, as in P: p t k, B: b d g and P > B, or else drop the spaces",
            p->line);
  }
}

static void store_part(parser *p, const symbols parts[PARTS], size_t part) {
  size_t count = parts[part].count;
  for (size_t i = 0; i < count; i++) {
    symbol next = parts[part].items[part == BEFORE ? count - 1 - i : i];
    if (next.kind == CLASS) {
      store_class(p, next);
    } else if (next.kind == EDGE) {
      store_mark(p, NG_EDGE);
    } else if (part == TO) {
      store_to_write(p, next);
    } else {
      store_caseless(p, next.text, part == BEFORE);
      p->needs |= letters_of(next.text);
    }
  }
  store_mark(p, NG_LEFT_END);
}

static uint64_t first_letters(const parser *p, symbols part) {
  if (part.count == 0 || part.items[0].kind == EDGE) return UINT64_MAX;
  namegen_text text = part.items[0].text;
  size_t at = 0;
  return part.items[0].kind == CLASS ? class_named(p, text.bytes[0])->letters
                                     : set_of(ng_next_code_point(text, &at));
}

static void read_rewrite(parser *p, ng_table *table) {
  symbols all = symbols_of(p, p->line, false), parts[PARTS] = {0};
  split_parts(p, all, parts);
  check_named(p, all);
  check_counterparts(p, parts[FROM], parts[TO]);
  check_slips(p, parts);
  if (p->has_failed) return;
  store_part(p, parts, FROM);
  store_part(p, parts, AFTER);
  store_part(p, parts, BEFORE);
  store_part(p, parts, TO);
  store_set(p, NG_REWRITE_STARTS, first_letters(p, parts[parts[FROM].count > 0 ? FROM : AFTER]));
  store_set(p, NG_REWRITE_NEEDS, p->needs);
  add_stored(p, table, NG_REWRITE);
}

bool ng_read_rewrite(ng_reader *reader, ng_table *table, ng_classes *classes, namegen_text line,
                     uint32_t number) {
  size_t colon = ng_find(line, ':');
  bool is_class = colon < line.length && ng_is_upper(line.bytes[0]) &&
                  ng_trim(ng_slice(line, 0, colon)).length == 1;
  if (!is_class && !has_arrow(line)) {
    if (colon == line.length) return false;
    NG_SYNTAX(reader, number,
              "%q is no class, whose name is one capital from A to Z; write it as in V: a e i o u",
              line);
    return true;
  }
  if (line.length > NAMEGEN_MAX_NAME_BYTES) return !ng_check_entry(reader, line, number);
  parser p = {reader, ng_pool_new(reader->scratch), classes, line, .number = number};
  while (p.stored.count < NG_LINE_BODY) store_mark(&p, '\0');
  if (is_class) {
    read_class(&p, table, ng_skip(line, colon + 1));
  } else {
    read_rewrite(&p, table);
  }
  ng_pool_free(p.pool);
  return true;
}
