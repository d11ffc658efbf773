#include "generator/modifier/spelling.h"

#include "base/unicode.h"
#include "generator/modifier/modifier_line.h"

static inline ng_glyph glyph_of(int32_t c) {
  bool is_ascii = c < 0x80;
  int32_t caseless = is_ascii ? ng_ascii_lower((char)c) : ng_caseless(c);
  bool is_in_word =
      is_ascii ? (caseless >= 'a' && caseless <= 'z') || (c >= '0' && c <= '9') : ng_is_letter(c);
  return (ng_glyph){(uint32_t)c & 0x1fffff, ng_bit_of_letter(caseless) & 63, caseless != c,
                    is_in_word, .is_capital = caseless != c && (is_ascii || ng_is_capital(c))};
}

static bool is_apostrophe(ng_glyph glyph) {
  return glyph.code_point == '\'' || glyph.code_point == 0x2019;
}

bool ng_is_in_word(const ng_spelling *spelling, size_t at) {
  if (at >= spelling->count) return false;
  const ng_glyph *glyph = &spelling->glyphs[at];
  return glyph->is_in_word || (is_apostrophe(*glyph) && at > 0 && at + 1 < spelling->count &&
                               glyph[-1].is_in_word && glyph[1].is_in_word);
}

// One capital is only the start of a word, as in `I` or `X`.
static void mark_words_in_capitals(ng_spelling *spelling) {
  for (size_t start = 0, end; start < spelling->count; start = end + 1) {
    size_t capitals = 0;
    bool has_small = false;
    for (end = start; ng_is_in_word(spelling, end); end++) {
      ng_glyph glyph = spelling->glyphs[end];
      capitals += glyph.is_capital;
      has_small = has_small || (!glyph.is_capital && ng_is_small_letter(glyph.code_point));
    }
    for (size_t i = start; capitals >= 2 && !has_small && i < end; i++)
      spelling->glyphs[i].is_in_capitals = true;
  }
}

void ng_spell_out(namegen_text text, ng_spelling *spelling) {
  size_t count = 0, capitals = 0;
  uint64_t letters = 0;
  for (size_t at = 0; at < text.length; count++) {
    int32_t c;
    at += ng_utf8_decode(text, at, &c);
    ng_glyph glyph = spelling->glyphs[count] = glyph_of(c);
    letters |= UINT64_C(1) << glyph.bit;
    capitals += glyph.is_capital;
  }
  spelling->count = count;
  spelling->letters = letters;
  if (capitals >= 2) mark_words_in_capitals(spelling);
}

// Returns how many glyphs it took: two for a Dutch IJ.
static size_t write_capital(ng_writer *writer, const ng_glyph *glyph, bool is_last) {
  char bytes[NG_MAX_UTF8_BYTES];
  size_t more = 0;
  if (glyph->is_in_capitals) {
    ng_write_upper(writer, (namegen_text){bytes, ng_utf8_encode(glyph->code_point, bytes)});
  } else {
    namegen_text next = {bytes, is_last ? 0 : ng_utf8_encode(glyph[1].code_point, bytes)};
    ng_write_title(writer, glyph->code_point, next, &more);
  }
  return 1 + more;
}

void ng_write_spelling(ng_writer *writer, const ng_spelling *spelling) {
  namegen_name *name = writer->name;
  for (size_t i = 0; i < spelling->count;) {
    ng_glyph glyph = spelling->glyphs[i];
    if (glyph.is_capital && ng_is_small_letter(glyph.code_point)) {
      i += write_capital(writer, &spelling->glyphs[i], i + 1 == spelling->count);
      continue;
    }
    if (name->length + NG_MAX_UTF8_BYTES <= NAMEGEN_MAX_NAME_BYTES) {
      name->length += ng_utf8_encode(glyph.code_point, name->text + name->length);
    } else {
      ng_write_code_point(writer, glyph.code_point);
    }
    i++;
  }
}

// ---- Editing ----

static void push(ng_editor *editor, ng_glyph glyph) {
  ng_spelling *made = editor->made;
  if (made->count == NG_COUNT_OF(made->glyphs)) {
    editor->is_too_long = true;
    return;
  }
  if (editor->owes_capital && !is_apostrophe(glyph)) {
    glyph.is_capital |= glyph.is_in_word;
    editor->owes_capital = false;
  }
  made->glyphs[made->count++] = glyph;
  made->letters |= UINT64_C(1) << glyph.bit;
}

static bool has_words_capital(const ng_spelling *spelling, size_t at) {
  ng_glyph glyph = spelling->glyphs[at];
  return glyph.is_capital && !glyph.is_in_capitals && (at == 0 || !ng_is_in_word(spelling, at - 1));
}

// If the new text ends in a word, that takes the capital of the old word that now joins it.
static bool hand_capital_back(ng_editor *editor) {
  ng_spelling *made = editor->made;
  size_t start = made->count;
  while (start > 0 && ng_is_in_word(made, start - 1)) start--;
  if (start < made->count) made->glyphs[start].is_capital = true;
  return start < made->count;
}

// Takes the next word, or part of one, off the stretch that is being replaced. Tells whether its
// replacement is to start with a capital.
static bool take_capital(ng_editor *editor) {
  const ng_glyph *old = editor->old->glyphs;
  while (editor->at < editor->end && !old[editor->at].is_in_word) editor->at++;
  size_t first = editor->at;
  while (editor->at < editor->end && old[editor->at].is_in_word) editor->at++;
  if (first == editor->end || !old[first].is_capital) return false;
  return !(has_words_capital(editor->old, first) && hand_capital_back(editor));
}

static void keep_up_to(ng_editor *editor, size_t end) {
  const ng_spelling *old = editor->old;
  // A replacement without letters leaves its capital to those that follow.
  if (!editor->has_letters && !editor->is_in_capitals && take_capital(editor))
    editor->owes_capital = true;
  for (size_t at = editor->end; at < end; at++) {
    ng_glyph glyph = old->glyphs[at];
    if (at == editor->end && has_words_capital(old, at) && hand_capital_back(editor))
      glyph = glyph_of(ng_to_lower(glyph.code_point, editor->casing));
    push(editor, glyph);
  }
}

// A stretch without letters goes by the letter before it, or else the one after.
static bool is_in_capitals(const ng_spelling *old, size_t start, size_t end) {
  for (size_t at = start; at < end; at++) {
    if (old->glyphs[at].is_in_word) return old->glyphs[at].is_in_capitals;
  }
  if (start > 0 && old->glyphs[start - 1].is_in_word) return old->glyphs[start - 1].is_in_capitals;
  return end < old->count && old->glyphs[end].is_in_capitals;
}

// Ĳ, Ǆ, Ǉ, Ǌ and Ǳ.
static bool is_two_capitals(int32_t c) {
  return c == 0x132 || c == 0x1c4 || c == 0x1c7 || c == 0x1ca || c == 0x1f1;
}

void ng_replace_glyphs(ng_editor *editor, size_t start, size_t end) {
  keep_up_to(editor, start);
  editor->at = start;
  editor->end = end;
  editor->is_in_capitals = is_in_capitals(editor->old, start, end);
  editor->is_two_capitals =
      end == start + 1 && is_two_capitals(editor->old->glyphs[start].code_point);
  editor->starts_word = true;
  editor->has_letters = false;
}

void ng_add_glyph(ng_editor *editor, int32_t code_point) {
  ng_glyph glyph = glyph_of(code_point);
  if (glyph.is_in_word && editor->is_in_capitals) {
    glyph.is_capital = glyph.is_in_capitals = true;
  } else if (glyph.is_in_word) {
    bool takes_one = editor->starts_word && take_capital(editor);
    glyph.is_capital |= takes_one || editor->is_two_capitals;
  }
  editor->starts_word = !glyph.is_in_word;
  editor->has_letters |= glyph.is_in_word;
  push(editor, glyph);
}
