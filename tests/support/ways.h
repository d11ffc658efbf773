// The arithmetic of names and their odds, done the slow and obvious way.
//
// Names are worked out in ASCII, where length and letter case are plain. A few of its letters stand
// for longer ones, which the product is given in their place.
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
  double combinations; // With those that were refused.
} ways;

// Turns ASCII into the letters that it stands for.
char *spell(const char *shape);
char *lower(const char *text);

ways only(const char *text);
ways either(ways first, ways second, double weight_of_second);
ways product(ways first, ways second);
ways normalized(ways all);
// Tidies spaces and drops empty names. With `illegal`, a set's tests apply too.
ways finished(ways all, const char *illegal);

#endif
