// Random generators of every kind, with all their names and odds worked out by brute force from the
// manual's rules. None of the product's code takes part.
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "ways.h"

enum { KIND_COUNT = NAMEGEN_SET + 1 };

typedef struct {
  namegen *ng; // Holds the generator and those that it refers to. The caller closes it.
  const char *id;
  const char *source;      // Of every file, to show when a test fails.
  const model_name *names; // Distinct, in byte order.
  size_t count;
  double combinations;
} model;

// The same kind and seed always give the same generator.
model random_model(namegen_kind kind, uint64_t seed);
// Fails the test if the generator shouldn't give this name.
size_t model_index(const model *m, const char *name);

// Tests counts of the model's names against `odds`. Names too rare to test alone are pooled.
void assert_model_odds(const model *m, const size_t *counts, const double *odds);

#endif
