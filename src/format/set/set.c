// Syllable sets, as libtcod and lua-namegen read them: `name "id" { field = "entries" ... }`.
#include "base/map.h"
#include "base/unicode.h"
#include "format/document/readers.h"
#include "format/document/wording.h"
#include "format/set/set_lexer.h"
#include "format/set/set_rule.h"

enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201f };

typedef struct {
  ng_reader *reader;
  ng_lexer lexer;
  ng_map sets; // By key, to each one's index in the document.
  bool has_curly_quote;
  bool is_cut_short; // An open string or comment took the rest of the file, closing brace and all.
} parser;

// Cuts a field's strings into entries. An entry may run on from one string into the next.
typedef struct {
  ng_reader *reader;
  ng_table *table;
  bool is_rules; // Rules keep their `/`, `_` and wildcards for later.
  bool is_escaped;
  uint32_t curly_line; // Of the first curly quote that ended an entry.
  ng_buffer entry;
  uint32_t line;
} splitter;

static void end_entry(splitter *s) {
  if (s->entry.count > 0) ng_add_literal(s->reader, s->table, ng_buffer_text(&s->entry), s->line);
  s->entry.count = 0;
}

static bool ends_in_dollar(const ng_buffer *rule) {
  namegen_text start = ng_without_trailing(ng_buffer_text(rule), NG_DIGITS);
  return ng_ends_with(start, NG_TEXT("$")) && !ng_ends_with(start, NG_TEXT("/$"));
}

// A control character counts, so that it is reported rather than taken for a separator.
static bool belongs_in_entry(const splitter *s, int32_t c) {
  if (c == '\'' || c == '-' || c == '_' || ng_is_letter(c)) return true;
  if (ng_is_control(c)) return c < '\t' || c > '\r';
  if (!s->is_rules) return false;
  return c == '$' || c == '%' || (c >= '0' && c <= '9') || (c == '?' && ends_in_dollar(&s->entry));
}

static void split_character(splitter *s, int32_t c, uint32_t line) {
  ng_pool *scratch = s->reader->scratch;
  bool is_literal = s->is_escaped && c != '\n' && c != '\r';
  s->is_escaped = !is_literal && c == '/';
  if (s->is_escaped) return;
  if (!is_literal && !belongs_in_entry(s, c)) {
    if (c >= FIRST_CURLY_QUOTE && c <= LAST_CURLY_QUOTE && !s->curly_line) s->curly_line = line;
    end_entry(s);
    return;
  }
  if (s->entry.count == 0) s->line = line;
  if (is_literal && s->is_rules) NG_PUSH(scratch, s->entry, '/');
  ng_append_code_point(scratch, &s->entry, c == '_' && !is_literal && !s->is_rules ? ' ' : c);
}

static void split_string(splitter *s, namegen_text string, uint32_t line) {
  for (size_t at = 0; at < string.length;) {
    int32_t c = ng_next_code_point(string, &at);
    if (c == '\\' && at < string.length) {
      c = ng_next_code_point(string, &at);
      if (c == 'n' || c == 'r' || c == 't') c = '\n';
    }
    split_character(s, c, line);
    line += ng_ends_line(string, at - 1);
  }
}

static bool is_at_set(ng_lexer lexer) {
  if (lexer.kind != NG_TOKEN_WORD || !ng_is_word(lexer.text, "name")) return false;
  ng_next_token(&lexer);
  if (lexer.kind != NG_TOKEN_STRING) return false;
  ng_next_token(&lexer);
  return ng_is_symbol(&lexer, '{');
}

static bool is_curly_quote(const ng_lexer *lexer) {
  size_t at = 0;
  int32_t c = lexer->kind == NG_TOKEN_SYMBOL ? ng_next_code_point(lexer->text, &at) : 0;
  return (c >= 0x201c && c <= 0x201e) || c == 0xab || c == 0xbb;
}

// A set's first line after a word processor has been at it.
static bool is_at_curly_set(ng_lexer lexer) {
  if (lexer.kind != NG_TOKEN_WORD || !ng_is_word(lexer.text, "name")) return false;
  ng_next_token(&lexer);
  if (!is_curly_quote(&lexer)) return false;
  do {
    ng_next_token(&lexer);
  } while (lexer.kind != NG_TOKEN_END && !is_curly_quote(&lexer));
  ng_next_token(&lexer);
  return ng_is_symbol(&lexer, '{');
}

bool ng_holds_sets(ng_reader *reader) {
  ng_lexer lexer = ng_lexer_of(reader->text);
  return is_at_set(lexer) || is_at_curly_set(lexer);
}

static void skip_line(ng_lexer *lexer, uint32_t line) {
  while (lexer->line == line && (lexer->kind == NG_TOKEN_WORD || lexer->kind == NG_TOKEN_STRING ||
                                 (lexer->kind == NG_TOKEN_SYMBOL && !ng_is_symbol(lexer, '}')))) {
    ng_next_token(lexer);
  }
}

static void refuse_token(parser *p, const char *expected) {
  ng_lexer token = p->lexer;
  ng_next_token(&p->lexer);
  p->is_cut_short = token.kind != NG_TOKEN_END && token.rest.length == 0;
  if (token.kind == NG_TOKEN_OPEN_STRING) {
    NG_SYNTAX(p->reader, token.line, "this string has no closing quote");
  } else if (token.kind == NG_TOKEN_OPEN_COMMENT) {
    NG_SYNTAX(p->reader, token.line, "this comment has no closing */");
  } else if (is_curly_quote(&token) || is_curly_quote(&p->lexer)) {
    NG_SYNTAX(p->reader, token.line,
              "this line has curly quotes; replace each with a straight quote, \"");
    skip_line(&p->lexer, token.line);
  } else {
    NG_SYNTAX(p->reader, token.line, "expected %s, but found %q", expected, token.text);
    skip_line(&p->lexer, token.line);
  }
}

static ng_table *start_field(parser *p, ng_definition *set, namegen_text name, uint32_t line) {
  for (size_t i = 0; i < set->sections.count; i++) {
    if (!ng_equal(set->sections.items[i]->name, name)) continue;
    NG_WARN(p->reader, NG_WARN_DUPLICATE, line, "this replaces the earlier %t of the set %q", name,
            set->id);
    set->sections.items[i] = set->sections.items[--set->sections.count];
  }
  return ng_add_section(p->reader->document, set, name);
}

static void warn_of_curly_quote(parser *p, uint32_t line) {
  if (line == 0 || p->has_curly_quote) return;
  NG_WARN(p->reader, NG_WARN_QUOTES, line,
          "a curly quote splits an entry here, as a comma does; write a plain '");
  p->has_curly_quote = true;
}

static void read_field(parser *p, ng_definition *set) {
  ng_lexer *lexer = &p->lexer, field = *lexer, equals = field;
  ng_next_token(&equals);
  if (field.kind != NG_TOKEN_WORD || !ng_is_symbol(&equals, '=')) {
    refuse_token(p, "a field such as rules = \"$s$e\"");
    return;
  }
  *lexer = equals;
  ng_next_token(lexer);
  if (!ng_is_set_field(field.text)) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, field.line, "the unknown field %q is skipped%s", field.text,
            ng_suggest_set_field(p->reader->scratch, field.text));
    if (lexer->kind != NG_TOKEN_STRING) skip_line(lexer, field.line);
    while (lexer->kind == NG_TOKEN_STRING) ng_next_token(lexer);
  } else if (lexer->kind != NG_TOKEN_STRING) {
    refuse_token(p, "a string in double quotes");
  } else {
    splitter s = {.reader = p->reader, .table = start_field(p, set, field.text, field.line)};
    s.is_rules = ng_equal(field.text, NG_RULES);
    for (; lexer->kind == NG_TOKEN_STRING; ng_next_token(lexer)) {
      split_string(&s, lexer->text, lexer->line);
    }
    end_entry(&s);
    warn_of_curly_quote(p, s.curly_line);
  }
}

static void read_body(parser *p, ng_definition *set) {
  ng_lexer *lexer = &p->lexer;
  while (lexer->kind != NG_TOKEN_END && !ng_is_symbol(lexer, '}') && !is_at_set(*lexer)) {
    if (ng_is_symbol(lexer, ',') || ng_is_symbol(lexer, ';')) {
      ng_next_token(lexer);
    } else {
      read_field(p, set);
    }
  }
  if (ng_is_symbol(lexer, '}')) {
    ng_next_token(lexer);
  } else if (!p->is_cut_short) {
    NG_SYNTAX(p->reader, set->line, "the set %q has no closing }", set->id);
  }
}

// Drops the set that was just read if it has no rules, or puts it in place of an earlier one of the
// same name.
static void finish_set(parser *p, ng_definition *set) {
  ng_document *document = p->reader->document;
  size_t errors = document->diagnostics.errors.count;
  if (!ng_check_rules(p->reader, set)) {
    if (errors == 0)
      NG_WARN(p->reader, NG_WARN_SKIPPED, set->line, "the set %q has no rules, so it is skipped",
              set->id);
    document->definitions.count--;
    return;
  }
  bool is_new;
  size_t *index = ng_memo(p->reader->scratch, &p->sets, set->key, sizeof *index, &is_new);
  if (is_new) {
    *index = document->definitions.count - 1;
    return;
  }
  NG_WARN(p->reader, NG_WARN_DUPLICATE, set->line, "this replaces the set %q of line %z", set->id,
          (size_t)document->definitions.items[*index]->line);
  document->definitions.items[*index] = set;
  document->definitions.count--;
}

static void read_set(parser *p) {
  uint32_t line = p->lexer.line;
  ng_next_token(&p->lexer);
  namegen_text id = ng_trim(p->lexer.text);
  if (id.length == 0) NG_SYNTAX(p->reader, line, "this set's name is empty");
  ng_check_entry(p->reader, id, line);
  ng_definition *set = ng_add_definition(p->reader->document, id, NAMEGEN_SET, line);
  ng_next_token(&p->lexer);
  ng_next_token(&p->lexer);
  read_body(p, set);
  finish_set(p, set);
}

void ng_read_sets(ng_reader *reader) {
  parser p = {.reader = reader, .lexer = ng_lexer_of(reader->text)};
  while (p.lexer.kind != NG_TOKEN_END) {
    if (is_at_set(p.lexer)) {
      read_set(&p);
    } else if (ng_is_symbol(&p.lexer, ',') || ng_is_symbol(&p.lexer, ';')) {
      ng_next_token(&p.lexer);
    } else {
      refuse_token(&p, "a set that starts name \"id\" {");
      while (p.lexer.kind != NG_TOKEN_END && !is_at_set(p.lexer)) ng_next_token(&p.lexer);
    }
  }
}
