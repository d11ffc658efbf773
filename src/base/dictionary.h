// Finds the words that are a letter or two off another, without comparing it with each. A look-up's
// time is bounded by the word's length and the alphabet, so a warning that rests on one needs no
// budget.
#ifndef NG_DICTIONARY_H
#define NG_DICTIONARY_H

#include "base/spelling.h"

// Each further letter multiplies a look-up's time by the size of the alphabet.
enum { NG_MOST_DICTIONARY_DISTANCE = 2 };

typedef struct ng_dictionary ng_dictionary;

// The words' bytes aren't copied. Of those that a speller can't tell apart, it keeps the first in
// byte order.
ng_dictionary *ng_dictionary_new(ng_pool *pool, namegen_list words);
// Those within this distance of the speller's word, perhaps with repeats. They last until the next
// look-up.
namegen_list ng_words_near(ng_dictionary *dictionary, const ng_speller *speller, size_t distance);
// Has the speller consider the nearest of them.
void ng_consider_near(ng_speller *speller, ng_dictionary *dictionary, size_t distance);

#endif
