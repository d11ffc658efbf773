#include "base/blocking_form.h"

enum { DOTLESS_I = 0x131, DOT_ABOVE = 0x307 };

// Unicode's default ignorable code points, and the anchors of annotations.
static const int32_t INVISIBLE[][2] = {
    {0x00ad, 0x00ad},   {0x034f, 0x034f},   {0x061c, 0x061c}, {0x115f, 0x1160}, {0x17b4, 0x17b5},
    {0x180b, 0x180f},   {0x200b, 0x200f},   {0x202a, 0x202e}, {0x2060, 0x206f}, {0x3164, 0x3164},
    {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3},
    {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
};

static bool is_invisible(int32_t c) {
  for (size_t i = 0; i < NG_COUNT_OF(INVISIBLE) && c >= INVISIBLE[i][0]; i++) {
    if (c <= INVISIBLE[i][1]) return true;
  }
  return false;
}

static bool is_own_form(namegen_text folded) {
  if (ng_is_ascii(folded)) return true;
  for (size_t at = 0; at < folded.length;) {
    int32_t c = ng_next_code_point(folded, &at);
    if (c == DOTLESS_I || c == DOT_ABOVE || is_invisible(c)) return false;
  }
  return true;
}

static size_t put(char *out, size_t length, namegen_text more) {
  memcpy(out + length, more.bytes, more.length);
  return length + more.length;
}

// `out` has room for one more byte than the text. The result is to be folded again, since a letter
// may now meet its mark.
static namegen_text rewrite(namegen_text folded, char *out) {
  size_t length = 0;
  for (size_t start = 0, end = 0; start < folded.length; start = end) {
    int32_t c = ng_next_code_point(folded, &end);
    bool is_dot_of_i = c == DOT_ABOVE && length > 0 && out[length - 1] == 'i'; // İ folds to that.
    if (is_dot_of_i || is_invisible(c)) continue;
    length = put(out, length, c == DOTLESS_I ? NG_TEXT("i") : ng_slice(folded, start, end));
  }
  out[length++] = '\n';
  for (size_t start = 0, end = 0; start < folded.length; start = end) {
    if (is_invisible(ng_next_code_point(folded, &end)))
      length = put(out, length, ng_slice(folded, start, end));
  }
  return (namegen_text){out, length};
}

namegen_text ng_blocking_form(namegen_text folded, ng_fold_space *space) {
  if (is_own_form(folded)) return folded;
  ng_fold_space rewritten;
  namegen_text form = rewrite(folded, rewritten.bytes), composed = ng_fold(form, space);
  return composed.bytes ? composed : (namegen_text){space->bytes, put(space->bytes, 0, form)};
}

namegen_text ng_blocking_form_any_length(ng_pool *pool, namegen_text folded) {
  if (is_own_form(folded)) return folded;
  return ng_fold_any_length(pool, rewrite(folded, NG_NEW_MANY(pool, char, folded.length + 1)));
}

namegen_text ng_blocking_form_of_term(ng_pool *pool, namegen_text folded) {
  namegen_text form = ng_blocking_form_any_length(pool, folded);
  size_t visible = ng_find(form, '\n');
  return visible > 0 ? ng_slice(form, 0, visible) : folded;
}
