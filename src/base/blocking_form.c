#include "base/blocking_form.h"

#include <utf8proc.h>

enum { DOTLESS_I = 0x131, DOT_ABOVE = 0x307 };

// UTF-8 has neither byte, and folding keeps them.
#define SOFT_EDGE "\xfe"
#define INVALID "\xff"

// Unicode's default ignorable code points, and the anchors of annotations.
static const int32_t INVISIBLE[][2] = {
    {0x00ad, 0x00ad},   {0x034f, 0x034f},   {0x061c, 0x061c}, {0x115f, 0x1160}, {0x17b4, 0x17b5},
    {0x180b, 0x180f},   {0x200b, 0x200f},   {0x202a, 0x202e}, {0x2060, 0x206f}, {0x3164, 0x3164},
    {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3},
    {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
};

static bool is_invisible(int32_t c) {
  return ng_is_in_ranges(c, INVISIBLE, NG_COUNT_OF(INVISIBLE));
}

static bool is_odd_space(int32_t c) {
  return c > ' ' && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
}

static bool is_moved(int32_t c) {
  return is_invisible(c) || is_odd_space(c);
}

static bool is_own_form(namegen_text folded) {
  if (ng_is_ascii(folded)) return true;
  for (size_t at = 0; at < folded.length;) {
    int32_t c = ng_next_code_point(folded, &at);
    if (c == DOTLESS_I || c == DOT_ABOVE || is_moved(c)) return false;
  }
  return true;
}

static size_t put(char *out, size_t length, namegen_text more) {
  memcpy(out + length, more.bytes, more.length);
  return length + more.length;
}

static namegen_text replacement(int32_t c, namegen_text bytes) {
  if (c == NG_INVALID_CODE_POINT) return NG_TEXT(INVALID);
  if (c == DOTLESS_I) return NG_TEXT("i");
  return is_odd_space(c) ? NG_TEXT(" ") : bytes;
}

// It is no longer than the text, and is to be folded again, since a letter may now meet its mark.
static namegen_text visible_part(namegen_text folded, char *out) {
  size_t length = 0;
  bool is_after_invisible = false;
  for (size_t start = 0, end = 0; start < folded.length; start = end) {
    int32_t c = ng_next_code_point(folded, &end);
    bool is_dot_of_i = c == DOT_ABOVE && length > 0 && out[length - 1] == 'i'; // İ folds to that.
    if (!is_dot_of_i && !is_invisible(c)) {
      if (is_after_invisible && ng_starts_cluster(c)) length = put(out, length, NG_TEXT(SOFT_EDGE));
      length = put(out, length, replacement(c, ng_slice(folded, start, end)));
    }
    is_after_invisible = is_invisible(c);
  }
  return (namegen_text){out, length};
}

// `out` has room for both texts and one more byte, and `is_soft_edge` has one more place than that.
static ng_matched_text assemble(namegen_text visible, namegen_text folded, char *out,
                                bool *is_soft_edge) {
  size_t length = 0;
  memset(is_soft_edge, 0, (visible.length + folded.length + 2) * sizeof *is_soft_edge);
  for (size_t i = 0; i < visible.length; i++) {
    if (visible.bytes[i] == SOFT_EDGE[0]) {
      is_soft_edge[length] = true;
    } else {
      out[length++] = visible.bytes[i];
    }
  }
  out[length++] = '\n';
  for (size_t start = 0, end = 0; start < folded.length; start = end) {
    if (is_moved(ng_next_code_point(folded, &end)))
      length = put(out, length, ng_slice(folded, start, end));
  }
  return (ng_matched_text){{out, length}, is_soft_edge};
}

static bool is_blocked_once_rewritten(const ng_matcher *matcher, namegen_text folded) {
  char bytes[2 * NG_MAX_FOLDED_BYTES + 1];
  bool is_soft_edge[sizeof bytes + 1];
  ng_fold_space rewritten, space;
  namegen_text visible = visible_part(folded, rewritten.bytes), composed = ng_fold(visible, &space);
  ng_matched_text form = assemble(composed.bytes ? composed : visible, folded, bytes, is_soft_edge);
  return ng_first_match(matcher, form).bytes != NULL;
}

bool ng_is_blocked_name(const ng_matcher *matcher, namegen_text folded) {
  return is_own_form(folded) ? ng_matches(matcher, folded)
                             : is_blocked_once_rewritten(matcher, folded);
}

ng_matched_text ng_blocking_form(ng_pool *pool, namegen_text folded) {
  if (is_own_form(folded)) return (ng_matched_text){.text = folded};
  namegen_text visible =
      ng_fold_any_length(pool, visible_part(folded, NG_NEW_MANY(pool, char, folded.length)));
  size_t room = visible.length + folded.length + 1;
  return assemble(visible, folded, NG_NEW_MANY(pool, char, room),
                  NG_NEW_MANY(pool, bool, room + 1));
}

namegen_text ng_blocking_form_of_term(ng_pool *pool, namegen_text folded) {
  namegen_text form = ng_blocking_form(pool, folded).text;
  size_t visible = ng_find(form, '\n');
  bool is_all_moved = visible < form.length && form.length - visible - 1 == folded.length;
  return is_all_moved ? folded : ng_slice(form, 0, visible);
}
