#include "format/document/reader.h"

#include "base/unicode.h"
#include "generator/node/pattern.h"

size_t ng_comment_length(namegen_text text) {
  ng_lines lines = ng_lines_of(text);
  if (ng_starts_with(text, NG_TEXT("//")) && ng_next_line(&lines)) return lines.text.length;
  for (size_t end = 2; ng_starts_with(text, NG_TEXT("/*")) && end < text.length; end++) {
    if (ng_starts_with(ng_skip(text, end), NG_TEXT("*/"))) return end + 2;
  }
  return 0;
}

// One pass without a branch, which compilers vectorise, saves a large list two passes over each
// entry.
bool ng_lacks_special_bytes(namegen_text text) {
  const unsigned char *bytes = (const unsigned char *)text.bytes;
  unsigned char is_odd = 0;
  for (size_t i = 0; i < text.length; i++) {
    unsigned char c = bytes[i];
    is_odd |= (unsigned char)(((c < ' ') & (c != '\n') & (c != '\r')) | (c == 0x7f) | (c == 0xc2) |
                              (c == '{') | (c == '}'));
  }
  return !is_odd;
}

bool ng_check_entry(ng_reader *reader, namegen_text entry, uint32_t line) {
  if (entry.length > NAMEGEN_MAX_NAME_BYTES) {
    NG_REFUSE(reader, NAMEGEN_LIMIT, line, "%q has %z bytes, over the limit of %z", entry,
              entry.length, (size_t)NAMEGEN_MAX_NAME_BYTES);
    return false;
  }
  for (size_t at = 0; !reader->lacks_special_bytes && at < entry.length;) {
    int32_t code_point = ng_next_code_point(entry, &at);
    if (!ng_is_control(code_point)) continue;
    NG_SYNTAX(reader, line, "%q holds %s", entry,
              code_point == '\t' ? "a tab, which is a control character; use a space, or a new line"
                                 : "a control character");
    return false;
  }
  return true;
}

namegen_text ng_checked_text(ng_reader *reader, namegen_text text, const char *what) {
  if (text.length == 0) {
    NG_SYNTAX(reader, 0, "%s is empty", what);
  } else if (!ng_is_utf8(text)) {
    NG_SYNTAX(reader, 0, "%q isn't UTF-8", text);
  } else {
    text = ng_normalize(reader->scratch, text);
    if (ng_check_entry(reader, text, 0)) return text;
  }
  return NG_NO_TEXT;
}

void ng_add_literal(ng_reader *reader, ng_table *table, namegen_text entry, uint32_t line) {
  if (ng_check_entry(reader, entry, line)) ng_table_add(reader->document->pool, table, entry, line);
}

static void append_reference(ng_reader *reader, ng_definition *definition, namegen_text name,
                             uint32_t line, ng_need need) {
  ng_fold_space space;
  if (definition->kind != NAMEGEN_GRAMMAR) {
    ng_add_reference(reader->document, definition, name, line, need);
    name = ng_fold(name, &space);
  }
  ng_append_fragment(reader->scratch, &reader->pattern, (ng_fragment){NG_REFERENCE, name});
}

// Its faults are left for when its pack loads, since its whole text may turn out to be an id.
static void append_expression(ng_reader *reader, ng_definition *definition, namegen_text text,
                              uint32_t line) {
  if (definition->kind != NAMEGEN_GRAMMAR) {
    ng_add_expression(reader->document, reader->scratch, definition, text, line, NG_NEEDED);
  }
  ng_append_fragment(reader->scratch, &reader->pattern, (ng_fragment){NG_EXPRESSION, text});
}

char ng_escaped_by(namegen_text inside) {
  if (inside.length != 1) return '\0';
  switch (inside.bytes[0]) {
  case '(': return '{';
  case ')': return '}';
  case '!': return '|';
  default: return '\0';
  }
}

// Returns what is wrong with the braces, or NULL.
static const char *read_braces(ng_reader *reader, ng_definition *definition, ng_table *table,
                               namegen_text rest, uint32_t line) {
  for (namegen_text text, inside; ng_split(&rest, '{', &text);) {
    if (ng_holds_any(text, "}")) return "has a } with no { before it; write {)} for a plain }";
    ng_append(reader->scratch, &reader->pattern, text);
    if (!ng_split(&rest, '}', &inside)) break;
    if (rest.bytes && ng_holds_any(inside, "{") && ng_holds_any(inside, "|") &&
        ng_holds_any(rest, "}"))
      return "has braces inside braces; leave out the inner pair, as in {kin | gender = $f.gender}";
    if (ng_starts_with(inside, NG_TEXT("{")) && ng_starts_with(rest, NG_TEXT("}")))
      return "has doubled braces; write one pair, as in {town}";
    if (!rest.bytes || ng_holds_any(inside, "{")) {
      return "has a { with no } after it; write {(} for a plain {";
    }
    inside = ng_trim(inside);
    if (inside.length == 0) return "has braces with no id between them";
    if (ng_escaped_by(inside)) {
      NG_PUSH(reader->scratch, reader->pattern, ng_escaped_by(inside));
      continue;
    }
    table->has_references = true;
    if (ng_is_expression(inside)) {
      append_expression(reader, definition, inside, line);
    } else {
      append_reference(reader, definition, inside, line, NG_NEEDED);
    }
  }
  return NULL;
}

void ng_add_pattern(ng_reader *reader, ng_definition *definition, ng_table *table,
                    namegen_text entry, uint32_t line) {
  if (!ng_check_entry(reader, entry, line)) return;
  if (!reader->lacks_special_bytes && ng_holds_any(entry, "{}")) {
    reader->pattern.count = 0;
    const char *fault = read_braces(reader, definition, table, entry, line);
    if (fault) NG_SYNTAX(reader, line, "%q %s", entry, fault);
    entry = ng_buffer_text(&reader->pattern);
  }
  ng_table_add(reader->document->pool, table, entry, line);
}

void ng_add_id(ng_reader *reader, ng_definition *definition, namegen_text id, uint32_t line,
               ng_need need) {
  if (!ng_check_entry(reader, id, line)) return;
  ng_table *table = definition->sections.items[0];
  reader->pattern.count = 0;
  append_reference(reader, definition, id, line, need);
  ng_table_add(reader->document->pool, table, ng_buffer_text(&reader->pattern), line);
  table->has_references = true;
}
