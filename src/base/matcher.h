// Tells whether a text holds any of many terms, in a time that doesn't grow with their number.
#ifndef NG_MATCHER_H
#define NG_MATCHER_H

#include "base/text.h"

typedef enum {
  NG_ANYWHERE,
  NG_WHOLE_WORDS, // Matches only from one edge of a word to another.
  NG_ALLOWED,     // Is found in the same way, and cancels every match that lies within it.
  NG_TERM_KINDS,
} ng_term_kind;

// Each is UTF-8, and none is empty.
typedef struct {
  ng_texts of_kind[NG_TERM_KINDS];
} ng_terms;

// A text to search. A soft edge is an offset where a blocked word may start or end, or go on.
typedef struct {
  namegen_text text;
  const bool *is_soft_edge; // For each offset, the end included. NULL if there is none.
} ng_matched_text;

typedef struct ng_matcher ng_matcher;

enum {
  NG_MOST_MATCHER_LAYERS = 16,
  // What each byte of a term adds to a large matcher. A state takes 16.
  NG_MATCHER_BYTES_PER_BYTE = 18,
};

// Of strings that match anywhere. With none, the matcher is NULL.
const ng_matcher *ng_matcher_new(ng_pool *pool, const ng_texts *strings);
// A layer that adds its terms to those of `older`, if that isn't NULL. It must outlive the new one.
const ng_matcher *ng_matcher_over(ng_pool *pool, const ng_terms *terms, const ng_matcher *older);
// An upper bound on the memory of one from ng_matcher_new, whose strings have this many bytes.
uint64_t ng_matcher_bytes(size_t string_bytes);

// False if it is NULL, or has only allowed terms.
bool ng_can_match(const ng_matcher *matcher);
bool ng_matches(const ng_matcher *matcher, namegen_text text);
// The slice of the text where the first match is, the longest if several start there. Absent if
// there is none.
namegen_text ng_first_match(const ng_matcher *matcher, ng_matched_text subject);
// Visits every match, even those that overlap. The matcher must be from ng_matcher_new.
void ng_each_match(const ng_matcher *matcher, namegen_text text,
                   void (*visit)(void *data, size_t start, size_t end), void *data);

#endif
