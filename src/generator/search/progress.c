#include "generator/search/progress.h"

#include "base/unicode.h"

static bool put(namegen_text prefix, ng_progress *progress, size_t *length, char byte) {
  *length += !ng_utf8_is_continuation(byte);
  return progress->matched >= prefix.length ||
         prefix.bytes[progress->matched++] == ng_ascii_lower(byte);
}

bool ng_settle_space(namegen_text prefix, ng_progress *progress, size_t *length) {
  bool has_space = progress->spacing == NG_AFTER_SPACE;
  if (progress->spacing != NG_NOT_TIDIED) progress->spacing = NG_IN_WORD;
  return !has_space || put(prefix, progress, length, ' ');
}

static bool put_all(namegen_text prefix, ng_progress *progress, size_t *length, namegen_text text) {
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] == ' ' && progress->spacing != NG_NOT_TIDIED) {
      if (progress->spacing == NG_IN_WORD) progress->spacing = NG_AFTER_SPACE;
    } else if (!ng_settle_space(prefix, progress, length) ||
               !put(prefix, progress, length, text.bytes[i])) {
      return false;
    }
  }
  return true;
}

namegen_text ng_decompose_prefix(ng_pool *pool, namegen_text start) {
  if (ng_is_ascii(start)) return ng_copy(pool, start);
  ng_buffer prefix = {0};
  for (size_t at = 0; at < start.length;) {
    ng_decomposition_space space;
    ng_append(pool, &prefix, ng_decompose(ng_next_code_point(start, &at), &space));
  }
  return (namegen_text){prefix.items, prefix.count};
}

// A prefix can't end inside a letter: "é" doesn't start with "e".
static bool put_decomposed(namegen_text prefix, ng_progress *progress, namegen_text text) {
  size_t at = 0, length = 0;
  while (at < text.length && progress->matched < prefix.length) {
    ng_decomposition_space space;
    namegen_text letter = ng_decompose(ng_next_code_point(text, &at), &space);
    size_t start = progress->matched + (size_t)(progress->spacing == NG_AFTER_SPACE);
    if (start < prefix.length && start + letter.length > prefix.length) return false;
    if (!put_all(prefix, progress, &length, letter)) return false;
  }
  return put_all(prefix, progress, &length, ng_skip(text, at));
}

// The prefix is compared with the folded text, but the length is the text's own.
static bool put_folded(namegen_text prefix, ng_progress *progress, size_t *length,
                       namegen_text text) {
  ng_fold_space space;
  ng_progress unfolded = *progress;
  return put_decomposed(prefix, progress, ng_fold(text, &space)) &&
         put_all(NG_TEXT(""), &unfolded, length, text);
}

bool ng_advance(namegen_text prefix, ng_progress *progress, size_t *length, namegen_text text) {
  bool needs_folding = progress->matched < prefix.length && !ng_is_ascii(text);
  return (needs_folding ? put_folded : put_all)(prefix, progress, length, text);
}
