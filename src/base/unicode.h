// Code points, normalisation and letter case, on top of utf8proc.
#ifndef NG_UNICODE_H
#define NG_UNICODE_H

#include "base/letter_case.h"
#include "base/text.h"
#include "common/utf8.h"

enum {
  NG_INVALID_CODE_POINT = -1,
  // Folding and NFC can each triple a text's bytes, but never the same code point's.
  NG_MAX_FOLDED_BYTES = 3 * NAMEGEN_MAX_NAME_BYTES,
};

typedef struct {
  char bytes[NG_MAX_FOLDED_BYTES + 8];
} ng_fold_space;

// Decodes the code point at `*at` and steps past it. At an invalid byte, steps past that byte and
// returns NG_INVALID_CODE_POINT.
int32_t ng_next_code_point(namegen_text text, size_t *at);
// Steps back to the code point before `*at`, in valid text.
int32_t ng_previous_code_point(namegen_text text, size_t *at);
void ng_append_code_point(ng_pool *pool, ng_buffer *buffer, int32_t code_point);
size_t ng_count_code_points(namegen_text text);

// Each range is its first and last code point, and they ascend.
static inline bool ng_is_in_ranges(int32_t c, const int32_t ranges[][2], size_t count) {
  for (size_t i = 0; i < count && c >= ranges[i][0]; i++) {
    if (c <= ranges[i][1]) return true;
  }
  return false;
}

bool ng_is_ascii(namegen_text text);
bool ng_is_utf8(namegen_text text);
bool ng_is_printable(namegen_text text); // UTF-8 without a control character.
bool ng_is_letter(int32_t code_point);   // Of any script, with its marks and joiners.
bool ng_is_mark(int32_t code_point);
// Marks, and Hangul's vowels and finals, are all that can join what comes before them.
bool ng_starts_cluster(int32_t c);
// The offset after the marks that stand at `at`, if any do.
size_t ng_skip_marks(namegen_text text, size_t at);

// Converts valid UTF-8 to NFC. Returns `text` itself if a quick check shows that it is already.
namegen_text ng_normalize(ng_pool *pool, namegen_text text);

// Text as it is compared: fully case folded, in NFC. Invalid bytes are kept. The result is absent
// if it doesn't fit in `space`; a name or an id within the limits always fits.
namegen_text ng_fold(namegen_text text, ng_fold_space *space);
// The same, but text that doesn't fit is copied as it is, and so equals no folded name.
namegen_text ng_fold_copy(ng_pool *pool, namegen_text text);
// The same, for text of any length.
namegen_text ng_fold_any_length(ng_pool *pool, namegen_text text);

// Lower case, one code point for one, of valid text within the limit on names.
namegen_text ng_lower(namegen_text text, ng_fold_space *space);
// The same, but longer or invalid text is copied as it is.
namegen_text ng_lower_copy(ng_pool *pool, namegen_text text);

enum { NG_MOST_DECOMPOSED = 4 };

typedef struct {
  char bytes[NG_MOST_DECOMPOSED * sizeof(int32_t)];
} ng_decomposition_space;

// Its canonical parts: a letter and its marks, or a Hangul syllable's jamo. Empty if it is invalid.
namegen_text ng_decompose(int32_t code_point, ng_decomposition_space *space);
// The first letter or digit, folded and without its accents. 0 if there is none.
int32_t ng_bare_initial(namegen_text text);

#endif
