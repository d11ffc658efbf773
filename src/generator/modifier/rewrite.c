#include "generator/modifier/rewrite.h"

#include "base/random.h"
#include "base/unicode.h"
#include "generator/modifier/spelling.h"

enum { GLYPHS_IN_A_TICK = 2, TICKS_OF_A_SYMBOL = 2 };

// Goes through a text in one direction, and through a line's symbols.
typedef struct {
  const ng_table *lines;
  const ng_spelling *text;
  size_t ticks;
  const char *symbol;
  size_t at;         // Between two glyphs.
  size_t start, end; // Of the match.
  bool is_backward;
  namegen_text first_class; // Of `from`, and where its member stands.
  size_t member_at;
} matcher;

static bool has_bit(namegen_text line, size_t set, unsigned bit) {
  return ((unsigned char)line.bytes[set + bit / 8] >> bit % 8) & 1;
}

// A stored line holds only whole letters, so it needs no length.
static inline int32_t take_letter(const char **bytes) {
  int32_t c;
  *bytes += ng_utf8_decode((namegen_text){*bytes, NG_MAX_UTF8_BYTES}, 0, &c);
  return c;
}

static namegen_text take_class(matcher *m) {
  const unsigned char *b = (const unsigned char *)m->symbol;
  m->symbol += NG_CLASS_INDEX_BYTES;
  return ng_entry(m->lines, b[0] | (size_t)b[1] << 8 | (size_t)b[2] << 16 | (size_t)b[3] << 24);
}

// ---- Matching ----

static size_t room(const matcher *m) {
  return m->is_backward ? m->at : m->text->count - m->at;
}

// Past the text's end, if there is no room.
static size_t next_place(const matcher *m) {
  return m->at - m->is_backward;
}

static void advance(matcher *m, size_t count) {
  m->at = m->is_backward ? m->at - count : m->at + count;
}

static bool stands_next(const matcher *m, const char *member, size_t length) {
  if (length > room(m)) return false;
  const ng_glyph *glyph = &m->text->glyphs[m->is_backward ? m->at - length : m->at];
  for (size_t i = 0; i < length; i++) {
    if (take_letter(&member) != ng_caseless_glyph(glyph[i])) return false;
  }
  return true;
}

// The length of the longest member that stands next, or 0. `*place` is its place in the class.
static size_t find_member(matcher *m, namegen_text members, size_t *place) {
  size_t longest = 0;
  const char *byte = members.bytes + NG_LINE_BODY;
  for (size_t i = 0; *byte != NG_LEFT_END; i++, byte++) {
    const char *member = byte;
    size_t length = 0;
    for (; *byte != NG_CLASS_END; byte++) length += !ng_utf8_is_continuation(*byte);
    if (length <= longest || !stands_next(m, member, length)) continue;
    longest = length;
    *place = i;
  }
  m->ticks += members.length / 2;
  return longest;
}

static bool pass_class(matcher *m) {
  namegen_text members = take_class(m);
  if (room(m) == 0) return false;
  unsigned bit = m->text->glyphs[next_place(m)].bit;
  if (!has_bit(members, NG_CLASS_LETTERS, bit)) return false;
  if (!m->first_class.bytes) {
    m->first_class = members;
    m->member_at = m->at;
  }
  size_t place,
      length = has_bit(members, NG_CLASS_SINGLES, bit) ? 1 : find_member(m, members, &place);
  advance(m, length);
  return length > 0;
}

// It passes all that lies between two words, so that a symbol beyond it is in the next.
static bool pass_edge(matcher *m) {
  if (ng_is_in_word(m->text, next_place(m))) return false;
  bool is_by_nothing = m->start == m->end && m->at == m->start;
  if (is_by_nothing && !ng_is_in_word(m->text, m->at - !m->is_backward)) return false;
  for (; room(m) > 0 && !ng_is_in_word(m->text, next_place(m)); m->ticks++) advance(m, 1);
  return true;
}

static bool pass_letter(matcher *m, int32_t letter) {
  if (room(m) == 0 || ng_caseless_glyph(m->text->glyphs[next_place(m)]) != letter) return false;
  advance(m, 1);
  return true;
}

// Steps past one part of the line, and what it matches.
static bool pass_part(matcher *m) {
  for (int32_t symbol; (symbol = take_letter(&m->symbol)) != NG_LEFT_END;) {
    m->ticks += TICKS_OF_A_SYMBOL;
    bool fits = symbol == NG_CLASS_START ? pass_class(m)
                : symbol == NG_EDGE      ? pass_edge(m)
                                         : pass_letter(m, symbol);
    if (!fits) return false;
  }
  return true;
}

// An accent that has no code point with its letter is still part of it: e is no more ẹ́ than é.
static bool is_before_accent(const matcher *m) {
  return m->at < m->text->count && m->text->glyphs[m->at].code_point >= 0x300 &&
         m->text->glyphs[m->at].code_point < 0x370;
}

// If it does, the next symbols are those of `to`.
static bool matches_at(matcher *m, namegen_text line, size_t start) {
  m->symbol = line.bytes + NG_LINE_BODY;
  m->at = m->start = start;
  m->is_backward = false;
  m->first_class = NG_NO_TEXT;
  m->ticks++;
  if (!pass_part(m) || is_before_accent(m)) return false;
  m->end = m->at;
  if (!pass_part(m) || is_before_accent(m)) return false;
  m->at = start;
  m->is_backward = true;
  return pass_part(m);
}

// ---- Replacing ----

static void add_member(matcher *m, namegen_text members, ng_editor *editor) {
  if (!m->first_class.bytes) return; // The reader refuses such a line.
  size_t place = 0;
  m->at = m->member_at;
  m->is_backward = false;
  find_member(m, m->first_class, &place);
  const char *byte = members.bytes + NG_LINE_BODY;
  while (*byte++ != NG_LEFT_END) continue;
  for (; place > 0; byte++) place -= *byte == NG_CLASS_END;
  for (int32_t c; (c = take_letter(&byte)) != NG_CLASS_END;) ng_add_glyph(editor, c);
  m->ticks += members.length / 2;
}

static void replace(matcher *m, ng_editor *editor) {
  ng_replace_glyphs(editor, m->start, m->end);
  for (int32_t symbol; (symbol = take_letter(&m->symbol)) != NG_LEFT_END;) {
    if (symbol == NG_CLASS_START) {
      add_member(m, take_class(m), editor);
    } else {
      ng_add_glyph(editor, symbol);
    }
  }
}

// Returns false, with `made` as it was, if the line matches nowhere.
static bool run_line(matcher *m, namegen_text line, ng_spelling *made, ng_writer *writer) {
  const ng_spelling *text = m->text;
  uint64_t starts = ng_load64(line.bytes + NG_REWRITE_STARTS);
  ng_editor editor = {text, .casing = writer->casing};
  size_t places = text->count + (starts == UINT64_MAX);
  m->ticks += text->count / GLYPHS_IN_A_TICK;
  for (size_t at = 0; at < places; at++) {
    if (at < text->count && !((starts >> text->glyphs[at].bit) & 1)) continue;
    if (m->ticks > NG_MOST_TICKS || editor.is_too_long) break;
    if (!matches_at(m, line, at)) continue;
    if (!editor.made) made->letters = made->count = 0;
    editor.made = made;
    replace(m, &editor);
    if (m->end > at) at = m->end - 1;
  }
  if (editor.made) {
    ng_replace_glyphs(&editor, text->count, text->count);
    m->ticks += text->count + made->count;
  }
  writer->is_over_limit |= editor.is_too_long || m->ticks > NG_MOST_TICKS;
  return editor.made != NULL;
}

// Most lines lack a letter that they need, so that test comes first.
static bool may_match(namegen_text line, uint64_t letters) {
  return line.bytes[NG_LINE_SIGN] == NG_REWRITE &&
         (ng_load64(line.bytes + NG_REWRITE_NEEDS) & ~letters) == 0 &&
         (ng_load64(line.bytes + NG_REWRITE_STARTS) & letters) != 0;
}

bool ng_rewrite(const ng_table *lines, size_t *line, namegen_text text, ng_writer *writer,
                size_t *ticks) {
  ng_spelling spellings[2];
  ng_spell_out(text, &spellings[0]);
  matcher m = {lines, &spellings[0], .ticks = *ticks + 2 * text.length};
  size_t changes = 0, i = *line;
  for (; i < lines->count; i++) {
    namegen_text rewrite = ng_entry(lines, i);
    if (!ng_is_about_letters(rewrite)) break;
    if (!may_match(rewrite, m.text->letters) || writer->is_over_limit) continue;
    if (run_line(&m, rewrite, &spellings[(changes + 1) % 2], writer))
      m.text = &spellings[++changes % 2];
  }
  *ticks = m.ticks + (i - *line);
  *line = i;
  writer->is_over_limit |= *ticks > NG_MOST_TICKS;
  if (changes > 0) ng_write_spelling(writer, m.text);
  return changes > 0;
}
