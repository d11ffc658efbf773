// Requests that the tests of this folder share. Each gives text that lasts as temporaries do, and a
// failure as its code in angle brackets.
#ifndef TEST_ASKING_H
#define TEST_ASKING_H

#include "game.h"

typedef struct {
  const char *record, *name;
} recorded;

void speak(namegen *instance, const char *tag);
// One setting.
namegen_pairs setting(const char *key, const char *text);
// `part` may be NULL.
namegen_heirlooms heirloom(const char *key, const char *record, const char *part);

bool is_failure(const char *answer);
const char *ask_name(namegen *instance, const char *id, namegen_request request);
// The name, and then a line for each part.
const char *ask_parts(namegen *instance, const char *id, namegen_request request);
recorded ask_record(namegen *instance, const char *id, namegen_request request);
const char *recall(namegen *instance, const char *record, namegen_recall_options options);
const char *recall_parts(namegen *instance, const char *record, namegen_recall_options options);
// `rule` may be NULL.
const char *recall_in(namegen *instance, const char *record, const char *tag, const char *rule);
// Its pieces, put together again.
const char *explained_name(namegen *instance, const char *record);

#endif
