// The code of every warning. Games and files name them, so a code never changes, and none is the
// name of a status. docs/formats.md says what each means, and a test holds it to this table.
#ifndef NG_WARNINGS_H
#define NG_WARNINGS_H

#include "base/text.h"

// The last column says whether a correct file can earn it.
#define NG_WARNINGS(X)                                                                             \
  /* A file's text */                                                                              \
  X(NG_WARN_ENCODING, "encoding", true)                                                            \
  X(NG_WARN_SPOILED, "spoiled", true)                                                              \
  X(NG_WARN_FORMAT, "format", true)                                                                \
  X(NG_WARN_SKIPPED, "skipped", false)                                                             \
  X(NG_WARN_DUPLICATE, "duplicate", false)                                                         \
  X(NG_WARN_EMPTY, "empty", true)                                                                  \
  /* Its entries */                                                                                \
  X(NG_WARN_TITLE, "title", true)                                                                  \
  X(NG_WARN_HEADER, "header", true)                                                                \
  X(NG_WARN_HEADINGS, "headings", true)                                                            \
  X(NG_WARN_NUMBERS, "numbers", true)                                                              \
  X(NG_WARN_QUOTES, "quotes", true)                                                                \
  X(NG_WARN_WEIGHTS, "weights", true)                                                              \
  X(NG_WARN_SIGNS, "signs", true)                                                                  \
  X(NG_WARN_MIXED, "mixed", true)                                                                  \
  X(NG_WARN_MARKS, "marks", true)                                                                  \
  X(NG_WARN_NOTES, "notes", true)                                                                  \
  X(NG_WARN_SEVERAL, "several", true)                                                              \
  X(NG_WARN_STRAY, "stray", true)                                                                  \
  X(NG_WARN_COLUMNS, "columns", true)                                                              \
  X(NG_WARN_RANGES, "ranges", true)                                                                \
  X(NG_WARN_KEYWORD, "keyword", true)                                                              \
  X(NG_WARN_SAMPLES, "samples", true)                                                              \
  /* Patterns and rules */                                                                         \
  X(NG_WARN_BRACES, "braces", true)                                                                \
  X(NG_WARN_OPERATORS, "operators", true)                                                          \
  X(NG_WARN_JOINTS, "joints", true)                                                                \
  X(NG_WARN_UNUSED, "unused", true)                                                                \
  X(NG_WARN_VARIABLES, "variables", true)                                                          \
  X(NG_WARN_STEPS, "steps", true)                                                                  \
  X(NG_WARN_NAMELESS, "nameless", false)                                                           \
  /* Packs */                                                                                      \
  X(NG_WARN_UNREAD, "unread", false)                                                               \
  X(NG_WARN_PATH, "path", true)                                                                    \
  X(NG_WARN_DEPENDS, "depends", true)                                                              \
  X(NG_WARN_FACTION, "faction", true)                                                              \
  X(NG_WARN_EXTENSION, "extension", true)                                                          \
  X(NG_WARN_REMOVAL, "removal", true)                                                              \
  X(NG_WARN_TRANSLATION, "translation", true)                                                      \
  X(NG_WARN_PRINT, "print", false)

#define NG_WARNING_CONSTANT(constant, code, may_be_meant) constant,
typedef enum { NG_WARNINGS(NG_WARNING_CONSTANT) } ng_warning;

const char *ng_code_of(ng_warning warning);
bool ng_may_be_meant(ng_warning warning);

// What a file's lines such as `# keep numbers, quotes` say is meant.
typedef struct {
  uint64_t warnings; // A bit for each.
  bool is_all;
} ng_kept;

ng_kept ng_read_keep_lines(namegen_text text);

static inline bool ng_is_kept(ng_kept kept, ng_warning warning) {
  return kept.is_all || kept.warnings >> warning & 1;
}

#endif
