// The code of every warning. Games and files name them, so a code never changes, and none is the
// name of a status. docs/formats.md says what each means, and a test holds it to this table.
#ifndef NG_WARNINGS_H
#define NG_WARNINGS_H

#define NG_WARNINGS(X)                                                                             \
  /* A file's text */                                                                              \
  X(NG_WARN_ENCODING, "encoding")                                                                  \
  X(NG_WARN_SPOILED, "spoiled")                                                                    \
  X(NG_WARN_FORMAT, "format")                                                                      \
  X(NG_WARN_SKIPPED, "skipped")                                                                    \
  X(NG_WARN_DUPLICATE, "duplicate")                                                                \
  X(NG_WARN_EMPTY, "empty")                                                                        \
  /* Its entries */                                                                                \
  X(NG_WARN_TITLE, "title")                                                                        \
  X(NG_WARN_HEADER, "header")                                                                      \
  X(NG_WARN_HEADINGS, "headings")                                                                  \
  X(NG_WARN_NUMBERS, "numbers")                                                                    \
  X(NG_WARN_QUOTES, "quotes")                                                                      \
  X(NG_WARN_WEIGHTS, "weights")                                                                    \
  X(NG_WARN_MIXED, "mixed")                                                                        \
  X(NG_WARN_MARKS, "marks")                                                                        \
  X(NG_WARN_NOTES, "notes")                                                                        \
  X(NG_WARN_SEVERAL, "several")                                                                    \
  X(NG_WARN_STRAY, "stray")                                                                        \
  X(NG_WARN_COLUMNS, "columns")                                                                    \
  X(NG_WARN_KEYWORD, "keyword")                                                                    \
  X(NG_WARN_SAMPLES, "samples")                                                                    \
  /* Patterns and rules */                                                                         \
  X(NG_WARN_BRACES, "braces")                                                                      \
  X(NG_WARN_OPERATORS, "operators")                                                                \
  X(NG_WARN_JOINTS, "joints")                                                                      \
  X(NG_WARN_UNUSED, "unused")                                                                      \
  X(NG_WARN_VARIABLES, "variables")                                                                \
  X(NG_WARN_STEPS, "steps")                                                                        \
  X(NG_WARN_NAMELESS, "nameless")                                                                  \
  /* Packs */                                                                                      \
  X(NG_WARN_UNREAD, "unread")                                                                      \
  X(NG_WARN_PATH, "path")                                                                          \
  X(NG_WARN_DEPENDS, "depends")                                                                    \
  X(NG_WARN_FACTION, "faction")                                                                    \
  X(NG_WARN_EXTENSION, "extension")                                                                \
  X(NG_WARN_REMOVAL, "removal")                                                                    \
  X(NG_WARN_TRANSLATION, "translation")                                                            \
  X(NG_WARN_PRINT, "print")

#define NG_WARNING_CONSTANT(constant, code) constant,
typedef enum { NG_WARNINGS(NG_WARNING_CONSTANT) } ng_warning;

#endif
