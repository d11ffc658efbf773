#include "generator/node/guard.h"

#include "base/random.h"
#include "base/unicode.h"

// Most texts are. It looks for two spaces in eight places at once, so a short text doesn't count.
static bool is_plainly_tidy(const char *text, size_t length) {
  const uint64_t ones = UINT64_MAX / 0xff, spaces = ones * ' ';
  if (length <= 8 || text[0] == ' ' || text[length - 1] == ' ') return false;
  uint64_t zeros = 0;
  for (size_t i = 0; i < length - 1; i += 8) {
    const char *at = text + (i + 9 <= length ? i : length - 9);
    uint64_t others = (ng_load64(at) ^ spaces) | (ng_load64(at + 1) ^ spaces);
    zeros |= (others - ones) & ~others;
  }
  return (zeros & ones << 7) == 0;
}

size_t ng_tidy(char *text, size_t length) {
  if (is_plainly_tidy(text, length)) return length;
  size_t kept = 0;
  bool follows_space = true;
  for (size_t i = 0; i < length; i++) {
    bool is_space = text[i] == ' ';
    text[kept] = text[i];
    kept += !(is_space & follows_space);
    follows_space = is_space;
  }
  return kept - (kept > 0 && follows_space);
}

namegen_text ng_tidy_copy(ng_pool *pool, namegen_text text) {
  text = ng_copy(pool, text);
  text.length = ng_tidy((char *)text.bytes, text.length);
  return text;
}

static bool occurs(const int32_t *text, size_t length, const int32_t *part, size_t part_length) {
  for (size_t i = 0; i + part_length <= length; i++) {
    if (text[i] == part[0] && memcmp(text + i, part, part_length * sizeof *part) == 0) return true;
  }
  return false;
}

// The bounds look arbitrary because they are libtcod's, and its files must give its names.
static const char *repetition_in(namegen_text lower) {
  int32_t c[NAMEGEN_MAX_NAME_BYTES];
  size_t n = 0;
  for (size_t at = 0; at < lower.length;) c[n++] = ng_next_code_point(lower, &at);
  for (size_t i = 0; i + 2 < n; i++) {
    if (c[i] == c[i + 1] && c[i] == c[i + 2]) return "has one character three times running";
  }
  for (size_t i = 0; i + 4 < n; i++) {
    int32_t doubled[] = {c[i], c[i + 1], c[i], c[i + 1]};
    if (occurs(c, n, doubled, 4) || (i + 6 < n && occurs(c + i + 3, n - i - 3, c + i, 3))) {
      return "repeats a syllable";
    }
  }
  return NULL;
}

// Clears most ASCII names in one pass without a branch. Recent letters shift through a word, and
// each run of three marks a bit in two small Bloom filters.
static bool may_repeat(namegen_text name) {
  uint32_t recent = 0;
  uint64_t seen[2] = {0}, suspicion = 0;
  for (size_t i = 0; i < name.length; i++) {
    recent = recent << 8 | (unsigned char)name.bytes[i] | 0x20U;
    uint32_t hash = (recent << 8) * 0x9e3779b1U, first = hash >> 26, second = hash >> 20 & 63;
    suspicion |= (seen[0] >> first & seen[1] >> second & 1) | (recent & 0x80);
    seen[0] |= UINT64_C(1) << first;
    seen[1] |= UINT64_C(1) << second;
    suspicion |= (uint16_t)(recent ^ recent >> 8) == 0;
    suspicion |= (uint16_t)(recent ^ recent >> 16) == 0;
  }
  return suspicion != 0;
}

static const char *syllable_refusal(const ng_guard *guard, namegen_text name) {
  ng_fold_space space;
  namegen_text lower = guard->illegal ? ng_lower(name, &space) : NG_NO_TEXT;
  if (lower.bytes && ng_matches(guard->illegal, lower)) return "holds an `illegal` entry";
  if (!may_repeat(name)) return NULL;
  return repetition_in(lower.bytes ? lower : ng_lower(name, &space));
}

static const char *chain_refusal(const ng_chain *chain, namegen_text name) {
  size_t length = ng_count_code_points(name);
  if (chain->has_own_lengths && (length < chain->shortest || length > chain->longest))
    return NG_OUTSIDE_LENGTHS;
  if (length < chain->shortest) return "is shorter than the shortest sample";
  if (length > chain->longest) return "is longer than the longest sample";
  return ng_is_sample(chain, name) ? "is one of the samples" : NULL;
}

const char *ng_refusal(const ng_guard *guard, namegen_text name) {
  if (name.length == 0) return "is empty";
  if (guard->refuses_repetition) return syllable_refusal(guard, name);
  return guard->chain ? chain_refusal(guard->chain, name) : NULL;
}
