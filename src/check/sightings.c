#include "check/sightings.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "base/word_edges.h"
#include "format/terms.h"

typedef struct {
  namegen_text lower;
  ng_sighting *by_place[NAMEGEN_ACROSS_WORDS + 1]; // Each is NULL until it is seen.
} listed_word;

struct ng_lookout {
  ng_pool *pool;
  const ng_matcher *matcher;
  ng_map words; // From the folded text to a listed_word.
  ng_sightings sightings;
  // The name that is being looked at; the same with its words run together; and where each byte of
  // that was.
  uint32_t step;
  namegen_text name;
  char joined[NG_MAX_FOLDED_BYTES];
  uint16_t offsets[NG_MAX_FOLDED_BYTES];
};

ng_lookout *ng_lookout_new(ng_pool *pool, const ng_table *words, size_t *word_count) {
  ng_lookout *lookout = NG_NEW(pool, ng_lookout);
  lookout->pool = pool;
  ng_texts folded = {0};
  for (size_t i = 0; i < words->count; i++) {
    ng_term term = ng_term_at(words, i);
    bool is_new;
    listed_word *word = ng_memo(pool, &lookout->words, term.folded, sizeof *word, &is_new);
    if (!is_new) continue;
    word->lower = term.lower;
    NG_PUSH(pool, folded, term.folded);
  }
  lookout->matcher = ng_matcher_new(pool, &folded);
  *word_count = folded.count;
  return lookout;
}

static void note(ng_lookout *lookout, namegen_text folded, namegen_word_place place, size_t start,
                 size_t end) {
  listed_word *word = ng_map_get(&lookout->words, folded);
  ng_sighting *sighting = word->by_place[place];
  if (!sighting) {
    sighting = word->by_place[place] = NG_NEW(lookout->pool, ng_sighting);
    *sighting = (ng_sighting){word->lower, place, 1, lookout->step, lookout->step, start, end};
    NG_PUSH(lookout->pool, lookout->sightings, sighting);
  }
  sighting->count += sighting->last_step != lookout->step;
  sighting->last_step = lookout->step;
}

static void note_in_name(void *data, size_t start, size_t end) {
  ng_lookout *lookout = data;
  bool is_whole = ng_is_word_edge(lookout->name, start) && ng_is_word_edge(lookout->name, end);
  note(lookout, ng_slice(lookout->name, start, end),
       is_whole ? NAMEGEN_WHOLE_WORD : NAMEGEN_INSIDE_A_WORD, start, end);
}

// One that spans no gap was found in the name itself.
static void note_in_joined(void *data, size_t start, size_t end) {
  ng_lookout *lookout = data;
  size_t first = lookout->offsets[start], last = lookout->offsets[end - 1];
  if (last - first < end - start) return;
  note(lookout, (namegen_text){lookout->joined + start, end - start}, NAMEGEN_ACROSS_WORDS, first,
       last + 1);
}

static namegen_text join_words(ng_lookout *lookout) {
  size_t length = 0;
  for (size_t at = 0, end = 0; at < lookout->name.length; at = end) {
    if (!ng_is_word_character(ng_next_code_point(lookout->name, &end))) continue;
    for (; at < end; at++, length++) {
      lookout->joined[length] = lookout->name.bytes[at];
      lookout->offsets[length] = (uint16_t)at;
    }
  }
  return (namegen_text){lookout->joined, length};
}

void ng_look_at(ng_lookout *lookout, namegen_text folded_name, uint32_t step) {
  lookout->name = folded_name;
  lookout->step = step;
  ng_each_match(lookout->matcher, folded_name, note_in_name, lookout);
  namegen_text joined = join_words(lookout);
  if (joined.length < folded_name.length)
    ng_each_match(lookout->matcher, joined, note_in_joined, lookout);
}

static int compare_sightings(const void *a, const void *b) {
  const ng_sighting *x = *(ng_sighting *const *)a, *y = *(ng_sighting *const *)b;
  if (x->place != y->place) return x->place < y->place ? -1 : 1;
  if (x->count != y->count) return x->count > y->count ? -1 : 1;
  return ng_compare(x->word, y->word);
}

ng_sightings ng_sorted_sightings(ng_lookout *lookout) {
  ng_sightings all = lookout->sightings;
  if (all.count > 1) qsort(all.items, all.count, sizeof(ng_sighting *), compare_sightings);
  return all;
}
