// Finds the nearest word by edit distance.
#include "base/spelling.h"

#include "base/diagnostics.h"
#include "base/unicode.h"
#include "base/validity.h"

static size_t smaller(size_t a, size_t b) {
  return a < b ? a : b;
}

static size_t to_lower_letters(namegen_text word, int32_t *letters) {
  size_t length = 0;
  for (size_t at = 0; at < word.length && length < NG_SPELLING_LENGTH;) {
    int32_t letter = ng_next_code_point(word, &at);
    letters[length++] = ng_to_lower(letter, NG_COMMON_CASING);
  }
  return length;
}

// The optimal string alignment distance. Once that must exceed the best so far, returns early with
// some number that does too.
static size_t distance_to(const ng_speller *speller, const int32_t *b, size_t b_length) {
  const int32_t *a = speller->letters;
  size_t rows[3][NG_SPELLING_LENGTH + 1];
  for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
  for (size_t i = 1; i <= speller->length; i++) {
    size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    size_t least = row[0] = i;
    for (size_t j = 1; j <= b_length; j++) {
      row[j] = smaller(smaller(row[j - 1], above[j]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = smaller(row[j], two_above[j - 2] + 1);
      }
      least = smaller(least, row[j]);
    }
    if (least > speller->distance) return least;
  }
  return rows[speller->length % 3][b_length];
}

ng_speller ng_speller_for(namegen_text word) {
  ng_speller speller = {.distance = SIZE_MAX};
  speller.length = to_lower_letters(word, speller.letters);
  return speller;
}

// No candidate comes before the absent text, so a tie with this distance loses too.
ng_speller ng_speller_within(namegen_text word, size_t distance) {
  ng_speller speller = ng_speller_for(word);
  speller.distance = distance + 1;
  return speller;
}

bool ng_consider(ng_speller *speller, namegen_text candidate) {
  int32_t letters[NG_SPELLING_LENGTH];
  size_t length = to_lower_letters(candidate, letters);
  size_t gap = length > speller->length ? length - speller->length : speller->length - length;
  size_t distance = gap > speller->distance ? gap : distance_to(speller, letters, length);
  if (distance > speller->distance) return false;
  if (distance == speller->distance && ng_compare(candidate, speller->nearest) >= 0) return false;
  speller->nearest = candidate;
  speller->distance = distance;
  return true;
}

static bool is_close(const ng_speller *speller) {
  return speller->nearest.bytes && speller->distance <= 1 + speller->length / 4;
}

const char *ng_suggestion(ng_pool *pool, const ng_speller *speller) {
  return is_close(speller) ? ng_format(pool, "; did you mean %q?", speller->nearest).bytes : "";
}

bool namegen_is_close(namegen_text word, namegen_text choice) {
  if (!ng_is_valid_text(word) || !ng_is_valid_text(choice)) return false;
  ng_speller speller = ng_speller_for(word);
  ng_consider(&speller, choice);
  return is_close(&speller);
}

size_t namegen_nearest(namegen_text word, namegen_list choices) {
  if (!ng_is_valid_text(word) || !ng_is_valid_list(choices)) return 0;
  ng_speller speller = ng_speller_for(word);
  size_t nearest = 0;
  for (size_t i = 0; i < choices.count; i++) {
    if (ng_consider(&speller, choices.items[i])) nearest = i;
  }
  return nearest;
}
