// The arithmetic of names and their odds, done the slow and obvious way.
//
// Names are worked out in ASCII, where length and letter case are plain. The letters x, X, y and z
// stand for letters of two to four bytes in UTF-8, which namegen is given in their place.
#ifndef TEST_WAYS_H
#define TEST_WAYS_H

#include "support.h"

typedef struct {
  const char *name;
  const char *shape; // The name in lower case, with one ASCII byte for each code point.
  double odds;
} model_name;

// Every way to make a name. Two may give the same text.
typedef struct {
  model_name *items;
  size_t count;
  double combinations; // Counts those that a filter dropped too.
} ways;

// Replaces x, X, y and z with the letters that they stand for.
char *to_unicode(const char *shape);
char *lower(const char *text);

ways one_way(const char *text);
// The ways of both, with the odds of the second multiplied by the weight.
ways either(ways first, ways second, double weight_of_second);
// Each of the first followed by each of the second.
ways product(ways first, ways second);
ways normalized(ways all); // So that the odds sum to 1.
// Tidies spaces and drops empty names. With `illegal`, also drops what a libtcod set refuses.
ways valid_names(ways all, const char *illegal);

#endif
