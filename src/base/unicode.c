// Normalises text and folds its case, with fast paths around utf8proc.
#include "base/unicode.h"

#include <utf8proc.h>

#include "base/random.h"

#define HIGH_BITS UINT64_C(0x8080808080808080)
#define EACH_BYTE UINT64_C(0x0101010101010101)

enum {
  // Sorting combining marks takes quadratic time, so text is composed in clusters of at most this
  // many code points. Unicode's stream-safe format has the same bound, and no language reaches it.
  CLUSTER_LENGTH = 32,
  MAX_EXPANSION = 8, // Of one code point, when folded and decomposed.
  CLUSTER_SPACE = CLUSTER_LENGTH * MAX_EXPANSION,
};

static const utf8proc_option_t COMPOSE = UTF8PROC_COMPOSE | UTF8PROC_STABLE;

int32_t ng_next_code_point(namegen_text text, size_t *at) {
  int32_t code_point;
  size_t length = ng_utf8_decode(text, *at, &code_point);
  if (length == 0) {
    *at += 1;
    return NG_INVALID_CODE_POINT;
  }
  *at += length;
  return code_point;
}

int32_t ng_previous_code_point(namegen_text text, size_t *at) {
  do --*at;
  while (ng_utf8_is_continuation(text.bytes[*at]));
  size_t start = *at;
  return ng_next_code_point(text, &start);
}

void ng_append_code_point(ng_pool *pool, ng_buffer *buffer, int32_t code_point) {
  char bytes[NG_MAX_UTF8_BYTES];
  ng_append(pool, buffer, (namegen_text){bytes, ng_utf8_encode(code_point, bytes)});
}

size_t ng_count_code_points(namegen_text text) {
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++) count += !ng_utf8_is_continuation(text.bytes[i]);
  return count;
}

bool ng_is_ascii(namegen_text text) {
  uint64_t bits = 0;
  if (text.length < 8) {
    for (size_t i = 0; i < text.length; i++) bits |= (unsigned char)text.bytes[i];
  } else {
    bits = ng_load64(text.bytes + text.length - 8);
    for (size_t i = 0; i + 8 < text.length; i += 8) bits |= ng_load64(text.bytes + i);
  }
  return (bits & HIGH_BITS) == 0;
}

bool ng_is_utf8(namegen_text text) {
  for (size_t at = 0; at < text.length;) {
    if (ng_next_code_point(text, &at) == NG_INVALID_CODE_POINT) return false;
  }
  return true;
}

bool ng_is_printable(namegen_text text) {
  size_t at = 0;
  while (at < text.length && text.bytes[at] >= ' ' && text.bytes[at] <= '~') at++;
  while (at < text.length) {
    int32_t code_point = ng_next_code_point(text, &at);
    if (code_point == NG_INVALID_CODE_POINT || ng_is_control(code_point)) return false;
  }
  return true;
}

bool ng_is_letter(int32_t code_point) {
  utf8proc_category_t category = utf8proc_category(code_point);
  bool is_joiner = code_point == 0x200c || code_point == 0x200d;
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) || is_joiner;
}

bool ng_is_mark(int32_t code_point) {
  utf8proc_category_t category = utf8proc_category(code_point);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

size_t ng_skip_marks(namegen_text text, size_t at) {
  for (size_t next = at; at < text.length && ng_is_mark(ng_next_code_point(text, &next));)
    at = next;
  return at;
}

// The common code points that NFC keeps, and that never join what comes before them: Latin, Greek,
// Cyrillic, kana, CJK ideographs and Hangul syllables.
static bool is_nfc_stable(int32_t c) {
  return c < 0x300 || (c >= 0x388 && c < 0x483) || (c >= 0x48a && c < 0x530) ||
         (c >= 0x3041 && c < 0x3097) || (c >= 0x30a1 && c < 0x3100) ||
         (c >= 0x4e00 && c < 0xa000) || (c >= 0xac00 && c < 0xd7a4);
}

bool ng_starts_cluster(int32_t c) {
  return is_nfc_stable(c) || !(ng_is_mark(c) || (c >= 0x1160 && c < 0x1200));
}

typedef struct {
  utf8proc_int32_t code_points[CLUSTER_SPACE + 1]; // utf8proc writes the UTF-8 over them.
} cluster_space;

static namegen_text compose(namegen_text text, utf8proc_option_t options, cluster_space *space) {
  utf8proc_ssize_t size =
      utf8proc_decompose((const utf8proc_uint8_t *)text.bytes, (utf8proc_ssize_t)text.length,
                         space->code_points, CLUSTER_SPACE, options);
  if (size < 0 || size > CLUSTER_SPACE) return text;
  size = utf8proc_reencode(space->code_points, size, options);
  return (namegen_text){(const char *)space->code_points, (size_t)size};
}

// Steps past one code point and the marks that follow it, or past one invalid byte.
static namegen_text next_cluster(namegen_text text, size_t *at, bool *is_stable) {
  size_t start = *at;
  int32_t first = ng_next_code_point(text, at);
  *is_stable = is_nfc_stable(first);
  for (size_t n = 1; first != NG_INVALID_CODE_POINT && n < CLUSTER_LENGTH; n++) {
    size_t after = *at;
    if (after == text.length || ng_starts_cluster(ng_next_code_point(text, &after))) break;
    *at = after;
    *is_stable = false;
  }
  return ng_slice(text, start, *at);
}

namegen_text ng_normalize(ng_pool *pool, namegen_text text) {
  size_t at = 0;
  bool is_stable = true;
  while (at < text.length && is_stable) is_stable = is_nfc_stable(ng_next_code_point(text, &at));
  if (is_stable) return text;

  ng_buffer normal = {0};
  NG_RESERVE(pool, normal, text.length);
  for (at = 0; at < text.length;) {
    cluster_space space;
    namegen_text cluster = next_cluster(text, &at, &is_stable);
    ng_append(pool, &normal, is_stable ? cluster : compose(cluster, COMPOSE, &space));
  }
  return ng_buffer_text(&normal);
}

// Eight bytes at a time. Returns false, leaving junk in `out`, if the text isn't ASCII.
static bool lower_ascii(namegen_text text, char *out) {
  uint64_t bits = 0;
  if (text.length < 8) {
    for (size_t i = 0; i < text.length; i++) {
      bits |= (unsigned char)text.bytes[i];
      out[i] = ng_ascii_lower(text.bytes[i]);
    }
    return (bits & HIGH_BITS) == 0;
  }
  for (size_t i = 0; i < text.length; i += 8) {
    size_t at = i + 8 <= text.length ? i : text.length - 8;
    uint64_t word;
    memcpy(&word, text.bytes + at, sizeof word);
    bits |= word;
    uint64_t capitals = (word + (0x80 - 'A') * EACH_BYTE) & ~(word + (0x7f - 'Z') * EACH_BYTE);
    word |= (capitals & HIGH_BITS) >> 2;
    memcpy(out + at, &word, sizeof word);
  }
  return (bits & HIGH_BITS) == 0;
}

// The fast path, for NFC-stable code points that each fold to one NFC-stable code point. Returns
// absent text for anything else.
static namegen_text fold_nfc_stable(namegen_text text, ng_fold_space *space) {
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    utf8proc_int32_t folded = ng_next_code_point(text, &at);
    if (folded == NG_INVALID_CODE_POINT || !is_nfc_stable(folded)) return NG_NO_TEXT;
    if (utf8proc_decompose_char(folded, &folded, 1, UTF8PROC_CASEFOLD, NULL) != 1)
      return NG_NO_TEXT;
    if (!is_nfc_stable(folded) || length + NG_MAX_UTF8_BYTES > NG_MAX_FOLDED_BYTES)
      return NG_NO_TEXT;
    length += ng_utf8_encode(folded, space->bytes + length);
  }
  return (namegen_text){space->bytes, length};
}

static namegen_text fold_clusters(namegen_text text, ng_fold_space *space) {
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    cluster_space normal, folded;
    bool is_stable;
    size_t first = at;
    bool has_case = !ng_is_recent_letter(ng_next_code_point(text, &first));
    namegen_text cluster = next_cluster(text, &at, &is_stable);
    // Marks are put in canonical order first, since one of them folds to a letter.
    if (!is_stable) cluster = compose(cluster, COMPOSE, &normal);
    if (has_case) cluster = compose(cluster, COMPOSE | UTF8PROC_CASEFOLD, &folded);
    if (length + cluster.length > NG_MAX_FOLDED_BYTES) return NG_NO_TEXT;
    memcpy(space->bytes + length, cluster.bytes, cluster.length);
    length += cluster.length;
  }
  return (namegen_text){space->bytes, length};
}

namegen_text ng_fold(namegen_text text, ng_fold_space *space) {
  if (text.length > NG_MAX_FOLDED_BYTES) return NG_NO_TEXT;
  if (lower_ascii(text, space->bytes)) return (namegen_text){space->bytes, text.length};
  namegen_text folded = fold_nfc_stable(text, space);
  return folded.bytes ? folded : fold_clusters(text, space);
}

namegen_text ng_fold_copy(ng_pool *pool, namegen_text text) {
  ng_fold_space space;
  namegen_text folded = ng_fold(text, &space);
  return ng_copy(pool, folded.bytes ? folded : text);
}

// Clusters fold apart from each other, so it goes by stretches of them that are sure to fit.
namegen_text ng_fold_any_length(ng_pool *pool, namegen_text text) {
  ng_buffer folded = {0};
  for (size_t start = 0, end = 0; start < text.length; start = end) {
    bool is_stable;
    ng_fold_space space;
    while (end < text.length && end - start < NAMEGEN_MAX_NAME_BYTES / 2)
      next_cluster(text, &end, &is_stable);
    ng_append(pool, &folded, ng_fold(ng_slice(text, start, end), &space));
  }
  return ng_buffer_text(&folded);
}

namegen_text ng_decompose(int32_t code_point, ng_decomposition_space *space) {
  utf8proc_int32_t parts[NG_MOST_DECOMPOSED];
  int unused = 0;
  utf8proc_ssize_t count =
      utf8proc_decompose_char(code_point, parts, NG_MOST_DECOMPOSED, UTF8PROC_DECOMPOSE, &unused);
  if (count < 0 || count > NG_MOST_DECOMPOSED) return NG_TEXT("");
  size_t length = 0;
  for (utf8proc_ssize_t i = 0; i < count; i++)
    length += ng_utf8_encode(parts[i], space->bytes + length);
  return (namegen_text){space->bytes, length};
}

namegen_text ng_lower(namegen_text text, ng_fold_space *space) {
  if (lower_ascii(text, space->bytes)) return (namegen_text){space->bytes, text.length};
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    int32_t c = ng_next_code_point(text, &at);
    length += ng_utf8_encode(ng_to_lower(c, NG_COMMON_CASING), space->bytes + length);
  }
  return (namegen_text){space->bytes, length};
}

namegen_text ng_lower_copy(ng_pool *pool, namegen_text text) {
  ng_fold_space space;
  if (!text.bytes || text.length > NAMEGEN_MAX_NAME_BYTES) return ng_copy(pool, text);
  if (lower_ascii(text, space.bytes))
    return ng_copy(pool, (namegen_text){space.bytes, text.length});
  return ng_copy(pool, ng_is_utf8(text) ? ng_lower(text, &space) : text);
}

size_t namegen_fold(namegen_text text, char *folded, size_t capacity) {
  if (!text.bytes || !folded) return 0;
  ng_fold_space space;
  text = ng_fold(text, &space);
  if (text.length == 0 || text.length > capacity) return 0;
  memcpy(folded, text.bytes, text.length);
  return text.length;
}

static int32_t first_code_point(namegen_text text) {
  return text.length > 0 ? ng_next_code_point(text, &(size_t){0}) : 0;
}

int32_t ng_bare_initial(namegen_text text) {
  for (size_t at = 0; at < text.length;) {
    size_t start = at;
    int32_t c = ng_next_code_point(text, &at);
    if ((c < '0' || c > '9') && (!ng_is_letter(c) || ng_is_mark(c))) continue;
    ng_fold_space folded;
    ng_decomposition_space parts;
    c = first_code_point(ng_fold(ng_slice(text, start, at), &folded));
    return first_code_point(ng_decompose(c, &parts));
  }
  return 0;
}
