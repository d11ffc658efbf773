// jsmn finds the tokens, but knows no comments and takes almost anything between two tokens. So one
// pass before it blanks the comments, and one after it checks the punctuation and builds the tree.
#include "format/json/json_parser.h"

#define JSMN_STATIC
#define JSMN_PARENT_LINKS // Without them, each closing bracket searches all tokens.
#include <jsmn.h>

#include "base/unicode.h"
#include "format/document/wording.h"

enum { MOST_TOKENS = 4000000 }; // Each takes some 80 bytes, though it may be written in two.

typedef struct {
  ng_reader *reader;
  namegen_text text;
  size_t at;
  uint32_t line; // Of `at`.
  const jsmntok_t *token, *tokens_end;
  bool has_bad_escape; // In the string that follows the last token.
} parser;

// ---- Before jsmn ----

// 0 if no comment starts the text, or one that is never closed.
static size_t comment_length(namegen_text text) {
  size_t end = 2;
  if (ng_starts_with(text, NG_TEXT("//"))) {
    while (end < text.length && !ng_is_among(text.bytes[end], "\r\n")) end++;
    return end;
  }
  for (; ng_starts_with(text, NG_TEXT("/*")) && end < text.length; end++) {
    if (ng_starts_with(ng_skip(text, end), NG_TEXT("*/"))) return end + 2;
  }
  return 0;
}

// With its quotes. 0 if it isn't closed on its line.
static size_t string_length(namegen_text text) {
  for (size_t i = 1; i < text.length && !ng_is_among(text.bytes[i], "\r\n"); i++) {
    if (text.bytes[i] == '"') return i + 1;
    i += text.bytes[i] == '\\';
  }
  return 0;
}

static void blank(char *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (!ng_is_among(bytes[i], "\r\n")) bytes[i] = ' ';
  }
}

typedef struct {
  size_t length, most_tokens;
} extent;

// Blanks comments, and stops at any fault that would make jsmn slow or lose track of the brackets.
// The last pass reports that fault when it gets there.
static extent prepare(char *bytes, size_t length) {
  extent found = {0, 2};
  for (size_t depth = 0, step; found.length < length; found.length += step) {
    char *at = bytes + found.length;
    namegen_text rest = {at, length - found.length};
    bool follows_word = at > bytes && !ng_is_among(at[-1], " \t\r\n,:[]{}\"");
    step = *at == '/' ? comment_length(rest) : *at == '"' ? string_length(rest) : 1;
    if (step == 0 || (follows_word && ng_is_among(*at, "[{\""))) break;
    if (*at == '/') blank(at, step);
    if (ng_is_among(*at, "[{") && depth++ == NAMEGEN_MAX_DEPTH) break;
    if (ng_is_among(*at, "]}") && depth-- == 0) break;
    found.most_tokens += ng_is_among(*at, ",:[{");
  }
  return found;
}

// ---- Punctuation ----

// Steps over blank space. Returns the next byte, or NUL at the end.
static char peek(parser *p) {
  for (; p->at < p->text.length; p->at++) {
    char byte = p->text.bytes[p->at];
    if (!ng_is_among(byte, " \t\r\n")) return byte;
    p->line += byte == '\n' || (byte == '\r' && p->text.bytes[p->at + 1] != '\n');
  }
  return '\0';
}

static bool take(parser *p, char byte) {
  bool is_next = peek(p) == byte;
  p->at += is_next;
  return is_next;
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
  ng_lines rest = ng_lines_of(ng_skip(p->text, p->at));
  if (ng_next_line(&rest)) {
    NG_SYNTAX(p->reader, p->line, "JSON needs %s before %q%s", expected, ng_trim(rest.text),
              advice_for(rest.text));
  } else {
    NG_SYNTAX(p->reader, p->line, "the file ends where JSON needs %s", expected);
  }
  return false;
}

// The token that starts here, if jsmn got this far.
static const jsmntok_t *take_token(parser *p, jsmntype_t type) {
  size_t start = p->at + (type == JSMN_STRING);
  if (p->token == p->tokens_end || p->token->type != type || (size_t)p->token->start != start)
    return NULL;
  return p->token++;
}

// ---- Strings ----

// Takes an escape such as \u00eb, whose digits jsmn has checked.
static int32_t take_unit(namegen_text *rest) {
  int32_t unit = 0;
  for (size_t i = 2; i < 6; i++) {
    char digit = ng_ascii_lower(rest->bytes[i]);
    unit = unit * 16 + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
  }
  *rest = ng_skip(*rest, 6);
  return unit;
}

static int32_t take_escape(namegen_text *rest) {
  static const char LETTERS[] = "\"\\/bfnrt", MEANINGS[] = "\"\\/\b\f\n\r\t";
  const char *letter = strchr(LETTERS, rest->bytes[1]);
  if (letter) {
    *rest = ng_skip(*rest, 2);
    return MEANINGS[letter - LETTERS];
  }
  int32_t high = take_unit(rest);
  if (high < 0xd800 || high >= 0xe000) return high;
  int32_t low = ng_starts_with(*rest, NG_TEXT("\\u")) ? take_unit(rest) : 0;
  if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000) return NG_INVALID_CODE_POINT;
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
    if (code_point == NG_INVALID_CODE_POINT) {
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
  const jsmntok_t *token = take_token(p, JSMN_STRING);
  if (!token) {
    NG_SYNTAX(p->reader, p->line,
              p->has_bad_escape
                  ? "a string has a \\ that starts no escape of JSON; write \\\\, as in \\\\#"
                  : "a string isn't closed on its line; end it with a straight double quote");
    return false;
  }
  *text = ng_slice(p->text, (size_t)token->start, (size_t)token->end);
  p->at = (size_t)token->end + 1;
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
  while (skip_one_of(rest, "0123456789")) continue;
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
  const jsmntok_t *token = take_token(p, JSMN_PRIMITIVE);
  namegen_text word = ng_slice(p->text, p->at, token ? (size_t)token->end : p->at);
  if (is_number(word)) {
    value->type = NG_JSON_NUMBER;
  } else if (ng_equal(word, NG_TEXT("true")) || ng_equal(word, NG_TEXT("false"))) {
    value->type = NG_JSON_BOOLEAN;
  } else if (!ng_equal(word, NG_TEXT("null"))) {
    return refuse(p, "a value, such as text in double quotes,");
  }
  value->text = word;
  p->at += word.length;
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
          reader, member->line,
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
  take_token(p, first == '{' ? JSMN_OBJECT : JSMN_ARRAY);
  p->at++;
  return read_items(p, value, depth + 1);
}

// jsmn's own errors are left for the last pass, which may meet an earlier one.
static bool find_tokens(parser *p) {
  ng_pool *pool = p->reader->scratch;
  p->text = ng_copy(pool, p->reader->text);
  extent sound = prepare((char *)p->text.bytes, p->text.length);
  if (sound.most_tokens > MOST_TOKENS) {
    NG_REFUSE(p->reader, NAMEGEN_LIMIT, 0,
              "this JSON is over the limit of %z keys and values; split it, or save it as a .csv",
              (size_t)MOST_TOKENS);
    return false;
  }
  jsmntok_t *tokens = NG_NEW_MANY(pool, jsmntok_t, sound.most_tokens);
  jsmn_parser jsmn;
  jsmn_init(&jsmn);
  int status = jsmn_parse(&jsmn, p->text.bytes, sound.length, tokens, (unsigned)sound.most_tokens);
  p->has_bad_escape = status == JSMN_ERROR_INVAL;
  p->token = tokens;
  p->tokens_end = tokens + jsmn.toknext;
  return true;
}

static bool is_at_end(parser *p) {
  peek(p);
  return p->at == p->text.length;
}

const ng_json *ng_parse_json(ng_reader *reader) {
  parser p = {.reader = reader, .line = 1};
  if (!find_tokens(&p) || is_at_end(&p)) return NULL;
  ng_json *root = NG_NEW(reader->scratch, ng_json);
  root->line = p.line;
  if (!read_value(&p, root, 0)) return NULL;
  if (is_at_end(&p)) return root;
  NG_SYNTAX(reader, p.line,
            "the JSON has ended before this; put everything inside one pair of brackets");
  return NULL;
}
