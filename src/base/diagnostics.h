// Formats messages, and collects the errors and warnings of an operation.
//
// Formats are like printf's, with these directives alone:
//   %q  a namegen_text in quotes, escaped, and cut short if it is long
//   %t  a namegen_text, escaped
//   %s  a C string of our own
//   %z  a size_t
//
// Problems in one file that differ only in their line, or in a %q that starts them, are repeats.
// More than a few are listed as one.
//
// A warning that its file keeps is dropped, and one that it could keep ends with the line to add.
#ifndef NG_DIAGNOSTICS_H
#define NG_DIAGNOSTICS_H

#include <stdarg.h>

#include "base/text.h"
#include "base/warnings.h"

// What a file's problems must take into account.
typedef struct {
  const char *comment; // The mark that starts one. NULL if it can have no keep line.
  ng_kept kept;
  bool is_windows_1252; // By assumption.
} ng_file_facts;

typedef struct {
  namegen_text path;
  uint32_t line; // 0 for the whole file.
  ng_file_facts facts;
} ng_place;

typedef NG_ARRAY(namegen_problem) ng_problems;

typedef struct {
  NG_ARRAY(struct ng_cause) causes;
  size_t count; // Of what was reported, repeats included.
} ng_repeats;

typedef struct {
  ng_pool *pool;
  ng_problems errors, warnings;
  ng_repeats repeated_errors, repeated_warnings;
  namegen_status status; // Of the first error that fails the operation.
} ng_diagnostics;

namegen_text ng_format(ng_pool *pool, const char *format, ...);
namegen_text ng_vformat(ng_pool *pool, const char *format, va_list arguments);

void ng_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
              const char *format, ...);
// It is reported, but doesn't fail the operation.
void ng_nonfatal_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
                       const char *format, ...);
void ng_warn(ng_diagnostics *diagnostics, ng_warning code, ng_place place, const char *format, ...);
void ng_vwarn(ng_diagnostics *diagnostics, ng_warning code, ng_place place, const char *format,
              va_list arguments);

void ng_add_diagnostics(ng_diagnostics *to, const ng_diagnostics *from);
// These add copies of problems of either severity.
void ng_add_as_errors(ng_diagnostics *to, namegen_status status, const ng_problems *problems);
void ng_add_as_warnings(ng_diagnostics *to, ng_warning code, const ng_problems *problems);
// The first with this code, or NULL.
const namegen_problem *ng_find_warning(const ng_diagnostics *diagnostics, ng_warning code);

// The problem's text with these words at its end, but before any keep line.
namegen_text ng_with_aside(ng_pool *pool, const char *text, namegen_text aside);
namegen_problem ng_copy_problem(ng_pool *pool, namegen_problem problem);
// As `file:line: text`.
namegen_text ng_message_of(ng_pool *pool, const namegen_problem *problem);
uint64_t ng_hash_problem(uint64_t hash, const namegen_problem *problem);
// The errors' messages, one to a line.
namegen_text ng_join_errors(ng_pool *pool, const ng_diagnostics *diagnostics);

#endif
