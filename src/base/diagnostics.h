// Formats messages, and collects the errors and warnings of an operation.
//
// Formats are like printf's, with these directives alone:
//   %q  a namegen_text in quotes, escaped, and cut short if it is long
//   %t  a namegen_text, escaped
//   %s  a C string of our own
//   %z  a size_t
//
// Messages about one file that differ only in their line, or in a %q that starts them, are one
// slip.
#ifndef NG_DIAGNOSTICS_H
#define NG_DIAGNOSTICS_H

#include <stdarg.h>

#include "base/text.h"

typedef struct {
  namegen_text path;
  uint32_t line; // 0 for the whole file.
} ng_place;

typedef struct {
  NG_ARRAY(struct ng_slip) slips; // To report a slip on many lines once.
  size_t count;                   // Of what was reported, repeats included.
} ng_repeats;

typedef struct {
  ng_pool *pool;
  ng_texts errors, warnings;
  ng_repeats repeated_errors, repeated_warnings;
  namegen_status status; // Of the first error that fails the operation.
} ng_diagnostics;

namegen_text ng_format(ng_pool *pool, const char *format, ...);
namegen_text ng_vformat(ng_pool *pool, const char *format, va_list arguments);

// An error whose status is NAMEGEN_OK is reported, but doesn't fail the operation.
void ng_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
              const char *format, ...);
void ng_warn(ng_diagnostics *diagnostics, ng_place place, const char *format, ...);
void ng_add_diagnostics(ng_diagnostics *to, const ng_diagnostics *from);
// The errors, one to a line.
namegen_text ng_join_errors(ng_pool *pool, const ng_diagnostics *diagnostics);

#endif
