#include "generator/progress.h"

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

// The prefix is compared with the folded text, but the length is the text's own.
static bool put_folded(namegen_text prefix, ng_progress *progress, size_t *length,
                       namegen_text text) {
  ng_fold_space space;
  ng_progress unfolded = *progress;
  size_t folded_length = 0;
  return put_all(prefix, progress, &folded_length, ng_fold(text, &space)) &&
         put_all(NG_TEXT(""), &unfolded, length, text);
}

bool ng_advance(namegen_text prefix, ng_progress *progress, size_t *length, namegen_text text) {
  bool needs_folding = progress->matched < prefix.length && !ng_is_ascii(text);
  return (needs_folding ? put_folded : put_all)(prefix, progress, length, text);
}
