#include "format/removal.h"

#include "format/set/set_rule.h"
#include "generator/node/pattern.h"

void ng_read_removal(ng_reader *reader) {
  ng_lines lines = ng_lines_of(reader->text);
  if (!ng_next_entry(&lines)) return;
  ng_definition *removal = ng_add_definition(reader->document, reader->id, NAMEGEN_LIST, 0);
  ng_table *table = ng_add_section(reader->document, removal, NG_TEXT(""));
  do {
    ng_add_literal(reader, table, lines.text, lines.number);
  } while (ng_next_entry(&lines));
}

bool ng_gives_text(const ng_definition *definition, const ng_table *section) {
  return definition->kind != NAMEGEN_SET || !ng_equal(section->name, NG_ILLEGAL);
}

namegen_text ng_written_entry(ng_pool *pool, ng_buffer *buffer, const ng_definition *definition,
                              namegen_text entry) {
  if (ng_find(entry, NG_REFERENCE_END) == entry.length) return entry;
  bool holds_ids = definition->kind == NAMEGEN_HAT || definition->kind == NAMEGEN_ALIAS;
  buffer->count = 0;
  for (ng_fragment fragment; ng_next_fragment(&entry, &fragment);) {
    bool has_braces = fragment.kind != NG_PLAIN_TEXT && !holds_ids;
    if (has_braces) NG_PUSH(pool, *buffer, '{');
    ng_append(pool, buffer, fragment.text);
    if (has_braces) NG_PUSH(pool, *buffer, '}');
  }
  return ng_buffer_text(buffer);
}

// Spaces at the ends, and around the bars between steps, mean nothing.
static void append_braces(ng_pool *pool, ng_buffer *key, namegen_text inside) {
  char escaped = ng_escaped_by(ng_trim(inside));
  if (escaped) {
    NG_PUSH(pool, *key, escaped);
    return;
  }
  NG_PUSH(pool, *key, '{');
  for (namegen_text step; ng_split(&inside, '|', &step);) {
    ng_append(pool, key, ng_trim(step));
    NG_PUSH(pool, *key, inside.bytes ? '|' : '}');
  }
}

static void append_pattern(ng_pool *pool, ng_buffer *key, namegen_text rest) {
  for (size_t close; (close = ng_find(rest, '}')) < rest.length; rest = ng_skip(rest, close + 1)) {
    size_t open = ng_find_last(ng_slice(rest, 0, close), '{');
    ng_append(pool, key, ng_slice(rest, 0, open < close ? open : close + 1));
    if (open < close) append_braces(pool, key, ng_slice(rest, open + 1, close));
  }
  ng_append(pool, key, rest);
}

// A set's `_` is a space, and its `/` only escapes the next character.
static void append_set_entry(ng_pool *pool, ng_buffer *key, namegen_text entry) {
  for (size_t i = 0; i < entry.length; i++) {
    if (entry.bytes[i] != '/') NG_PUSH(pool, *key, entry.bytes[i] == '_' ? ' ' : entry.bytes[i]);
  }
}

// A no-break space looks like any other, so nobody could tell why an entry wasn't found.
static void use_plain_spaces(ng_buffer *key) {
  size_t kept = 0;
  for (size_t i = 0; i < key->count; i++) {
    bool is_no_break = ng_starts_with(ng_skip(ng_buffer_text(key), i), NG_TEXT("\xc2\xa0"));
    if (is_no_break) key->items[++i] = ' ';
    key->items[kept++] = key->items[i];
  }
  key->count = kept;
}

namegen_text ng_entry_key(ng_pool *pool, ng_buffer *buffer, const ng_definition *definition,
                          namegen_text written, ng_fold_space *space) {
  buffer->count = 0;
  (definition->kind == NAMEGEN_SET ? append_set_entry : append_pattern)(pool, buffer, written);
  if (ng_holds_any(written, "\xa0")) use_plain_spaces(buffer);
  return ng_fold(ng_trim(ng_buffer_text(buffer)), space);
}
