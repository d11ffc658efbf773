// One pass, by recursive descent. It is our own since a modder needs each value's line, and an
// error that says what was expected there.
#include "format/json/json_parser.h"

#include "base/unicode.h"
#include "format/document/wording.h"

enum { MOST_TOKENS = 4000000 }; // Each takes some 56 bytes, though it may be written in two.

typedef struct {
  ng_reader *reader;
  namegen_text rest;
  uint32_t line; // Where `rest` starts.
} parser;

// ---- Comments and punctuation ----

// With its quotes. 0 if it isn't closed on its line.
static size_t string_length(namegen_text text) {
  for (size_t i = 1; i < text.length && !ng_is_among(text.bytes[i], "\r\n"); i++) {
    if (text.bytes[i] == '"') return i + 1;
    i += text.bytes[i] == '\\';
  }
  return 0;
}

// Steps over blank space and comments. Returns the next byte, or NUL at the end.
static char peek(parser *p) {
  while (p->rest.length > 0) {
    char byte = p->rest.bytes[0];
    size_t blank = byte == '/' ? ng_comment_length(p->rest) : ng_is_among(byte, " \t\r\n");
    if (blank == 0) return byte;
    for (; blank > 0; blank--, p->rest = ng_skip(p->rest, 1)) p->line += ng_ends_line(p->rest, 0);
  }
  return '\0';
}

static bool take(parser *p, char byte) {
  bool is_next = peek(p) == byte;
  p->rest = ng_skip(p->rest, is_next);
  return is_next;
}

// Of the string or the comment that starts the text, and otherwise 1. 0 if it is never closed.
static size_t piece_length(namegen_text text) {
  return text.bytes[0] == '/'   ? ng_comment_length(text)
         : text.bytes[0] == '"' ? string_length(text)
                                : 1;
}

// The first `length` bytes of the text, or those before a comment that starts among them.
static namegen_text before_comment(namegen_text text, size_t length) {
  for (size_t at = 0, piece = 1; at < length && piece > 0; at += piece) {
    piece = piece_length(ng_skip(text, at));
    if (piece > 0 && text.bytes[at] == '/') length = at;
  }
  return ng_slice(text, 0, length);
}

static const char *advice_for(namegen_text found) {
  if (ng_starts_with(found, NG_TEXT("/*"))) return "; close the comment with */";
  if (ng_starts_with(found, NG_TEXT("#"))) return "; a comment starts with //";
  if (ng_starts_with(found, NG_TEXT("```"))) return "; remove the fences of Markdown";
  bool is_curly = ng_starts_with(found, NG_TEXT("\xe2\x80"));
  return is_curly || found.bytes[0] == '\'' ? "; put text between straight double quotes" : "";
}

static bool refuse(parser *p, const char *expected) {
  peek(p);
  ng_lines rest = ng_lines_of(p->rest);
  if (ng_next_line(&rest)) {
    NG_SYNTAX(p->reader, p->line, "JSON needs %s before %q%s", expected,
              ng_trim(before_comment(p->rest, rest.text.length)), advice_for(rest.text));
  } else {
    NG_SYNTAX(p->reader, p->line, "the file ends where JSON needs %s", expected);
  }
  return false;
}

// ---- Strings ----

enum { NO_ESCAPE = -1, HALF_A_CHARACTER = -2 };

// Takes an escape such as \u00eb.
static int32_t take_unit(namegen_text *rest) {
  const namegen_text digits = NG_TEXT("0123456789abcdef");
  if (rest->length < 6 || rest->bytes[1] != 'u') return NO_ESCAPE;
  int32_t unit = 0;
  for (size_t i = 2; i < 6; i++) {
    size_t digit = ng_find(digits, ng_ascii_lower(rest->bytes[i]));
    if (digit == digits.length) return NO_ESCAPE;
    unit = unit * 16 + (int32_t)digit;
  }
  *rest = ng_skip(*rest, 6);
  return unit;
}

// Gives a code point, or one of the two faults.
static int32_t take_escape(namegen_text *rest) {
  static const char LETTERS[] = "\"\\/bfnrt", MEANINGS[] = "\"\\/\b\f\n\r\t";
  if (ng_is_among(rest->bytes[1], LETTERS)) {
    char meaning = MEANINGS[strchr(LETTERS, rest->bytes[1]) - LETTERS];
    *rest = ng_skip(*rest, 2);
    return meaning;
  }
  int32_t high = take_unit(rest);
  if (high < 0xd800 || high >= 0xe000) return high;
  int32_t low = ng_starts_with(*rest, NG_TEXT("\\u")) ? take_unit(rest) : 0;
  if (low == NO_ESCAPE) return low;
  if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000) return HALF_A_CHARACTER;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static bool unescape(parser *p, namegen_text *text) {
  ng_pool *pool = p->reader->scratch;
  ng_buffer plain = {0};
  namegen_text rest = *text;
  for (size_t at; (at = ng_find(rest, '\\')) < rest.length;) {
    ng_append(pool, &plain, ng_slice(rest, 0, at));
    rest = ng_skip(rest, at);
    int32_t code_point = take_escape(&rest);
    if (code_point == NO_ESCAPE) {
      NG_SYNTAX(p->reader, p->line,
                "a string has a \\ that starts no escape of JSON; write \\\\, as in \\\\#");
      return false;
    }
    if (code_point == HALF_A_CHARACTER) {
      NG_SYNTAX(p->reader, p->line, "%q has a \\u for half of a character; type the character",
                *text);
      return false;
    }
    ng_append_code_point(pool, &plain, code_point);
  }
  if (plain.count == 0) return true;
  ng_append(pool, &plain, rest);
  *text = ng_normalize(pool, ng_buffer_text(&plain));
  return true;
}

static bool read_string(parser *p, namegen_text *text) {
  size_t length = string_length(p->rest);
  if (length == 0) {
    NG_SYNTAX(p->reader, p->line,
              "a string isn't closed on its line; end it with a straight double quote");
    return false;
  }
  *text = ng_slice(p->rest, 1, length - 1);
  p->rest = ng_skip(p->rest, length);
  return unescape(p, text);
}

// ---- Values ----

static bool skip_one_of(namegen_text *rest, const char *bytes) {
  bool is_next = rest->length > 0 && ng_is_among(rest->bytes[0], bytes);
  *rest = ng_skip(*rest, is_next);
  return is_next;
}

static bool skip_digits(namegen_text *rest) {
  size_t length = rest->length;
  while (skip_one_of(rest, NG_DIGITS)) continue;
  return rest->length < length;
}

static bool is_number(namegen_text rest) {
  skip_one_of(&rest, "-");
  if (!skip_digits(&rest) || (skip_one_of(&rest, ".") && !skip_digits(&rest))) return false;
  if (!skip_one_of(&rest, "eE")) return rest.length == 0;
  skip_one_of(&rest, "+-");
  return skip_digits(&rest) && rest.length == 0;
}

static bool read_word(parser *p, ng_json *value) {
  size_t length = 0;
  while (length < p->rest.length && !ng_is_among(p->rest.bytes[length], " \t\r\n,:[]{}\"/"))
    length++;
  namegen_text word = ng_slice(p->rest, 0, length);
  if (is_number(word)) {
    value->type = NG_JSON_NUMBER;
  } else if (ng_equal(word, NG_TEXT("true")) || ng_equal(word, NG_TEXT("false"))) {
    value->type = NG_JSON_BOOLEAN;
  } else if (!ng_equal(word, NG_TEXT("null"))) {
    return refuse(p, "a value, such as text in double quotes,");
  }
  value->text = word;
  p->rest = ng_skip(p->rest, length);
  return true;
}

static bool read_key(parser *p, ng_json *member) {
  if (peek(p) != '"') return refuse(p, "a key in double quotes");
  return read_string(p, &member->key) && (take(p, ':') || refuse(p, "a colon"));
}

static void drop_repeated_keys(ng_reader *reader, ng_json *object) {
  ng_pool *pool = ng_pool_new(reader->scratch);
  ng_map latest = {0};
  for (ng_json *member = object->first; member; member = member->next) {
    void **slot = ng_map_at(pool, &latest, member->key);
    const ng_json *earlier = *slot;
    if (earlier) {
      NG_WARN(
          reader, NG_WARN_DUPLICATE, member->line,
          "the key %q is given twice, so this one replaces that of line %z; join or rename them",
          member->key, (size_t)earlier->line);
    }
    *slot = member;
  }
  for (ng_json **link = &object->first; *link;) {
    if (ng_map_get(&latest, (*link)->key) == *link) {
      link = &(*link)->next;
    } else {
      *link = (*link)->next;
    }
  }
  ng_pool_free(pool);
}

static bool read_value(parser *p, ng_json *value, size_t depth);

static bool read_items(parser *p, ng_json *parent, size_t depth) {
  bool is_object = parent->type == NG_JSON_OBJECT;
  char closer = is_object ? '}' : ']';
  for (ng_json **link = &parent->first; !take(p, closer); link = &(*link)->next) {
    ng_json *item = *link = NG_NEW(p->reader->scratch, ng_json);
    item->line = p->line;
    if ((is_object && !read_key(p, item)) || !read_value(p, item, depth)) return false;
    if (!take(p, ',') && peek(p) != closer)
      return refuse(p, is_object ? "a comma or a }" : "a comma or a ]");
  }
  if (is_object) drop_repeated_keys(p->reader, parent);
  return true;
}

static bool read_value(parser *p, ng_json *value, size_t depth) {
  char first = peek(p);
  if (first == '"') {
    value->type = NG_JSON_STRING;
    return read_string(p, &value->text);
  }
  if (first != '[' && first != '{') return read_word(p, value);
  if (depth == NAMEGEN_MAX_DEPTH) {
    NG_REFUSE(p->reader, NAMEGEN_LIMIT, p->line, "brackets are nested over the limit of %z deep",
              (size_t)NAMEGEN_MAX_DEPTH);
    return false;
  }
  value->type = first == '{' ? NG_JSON_OBJECT : NG_JSON_ARRAY;
  p->rest = ng_skip(p->rest, 1);
  return read_items(p, value, depth + 1);
}

// Counts the marks that a key or a value may follow, so that a refusal takes no memory.
static bool is_too_large(namegen_text text) {
  size_t count = 2;
  while (count <= MOST_TOKENS && count + text.length > MOST_TOKENS) {
    size_t length = piece_length(text);
    if (length == 0) break;
    count += ng_is_among(text.bytes[0], ",:[{");
    text = ng_skip(text, length);
  }
  return count > MOST_TOKENS;
}

static bool is_at_end(parser *p) {
  peek(p);
  return p->rest.length == 0;
}

const ng_json *ng_parse_json(ng_reader *reader) {
  parser p = {reader, reader->text, .line = 1};
  if (is_too_large(reader->text)) {
    NG_REFUSE(reader, NAMEGEN_LIMIT, 0,
              "this JSON is over the limit of %z keys and values; split it, or save it as a .csv",
              (size_t)MOST_TOKENS);
    return NULL;
  }
  if (is_at_end(&p)) return NULL;
  ng_json *root = NG_NEW(reader->scratch, ng_json);
  root->line = p.line;
  if (!read_value(&p, root, 0)) return NULL;
  if (is_at_end(&p)) return root;
  NG_SYNTAX(reader, p.line,
            "the JSON has ended before this; put everything inside one pair of brackets");
  return NULL;
}
