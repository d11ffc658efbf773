// Formats messages, and collects errors and warnings.
#include "base/diagnostics.h"

#include "common/escape.h"

enum {
  MAX_QUOTED_BYTES = 120,
  MAX_TEXT_BYTES = 4096,
  // A binary file could otherwise give an error on each of millions of lines.
  MAX_DIAGNOSTICS = 1000,
};

static void append_escaped(ng_pool *pool, ng_buffer *out, namegen_text text, size_t max_bytes) {
  size_t at = 0;
  while (at < text.length && at < max_bytes) {
    ng_escape_space space;
    ng_append(pool, out, ng_escape_next(text, &at, &space));
  }
  if (at < text.length) ng_append(pool, out, NG_TEXT("..."));
}

static void append_number(ng_pool *pool, ng_buffer *out, size_t number) {
  ng_digit_space digits;
  ng_append(pool, out, ng_write_number(number, 1, &digits));
}

namegen_text ng_vformat(ng_pool *pool, const char *format, va_list arguments) {
  ng_buffer out = {0};
  NG_RESERVE(pool, out, strlen(format) + 16);
  for (; *format; format++) {
    if (*format != '%') {
      NG_PUSH(pool, out, *format);
      continue;
    }
    switch (*++format) {
    case 'q':
      NG_PUSH(pool, out, '"');
      append_escaped(pool, &out, va_arg(arguments, namegen_text), MAX_QUOTED_BYTES);
      NG_PUSH(pool, out, '"');
      break;
    case 't': append_escaped(pool, &out, va_arg(arguments, namegen_text), MAX_TEXT_BYTES); break;
    case 's': ng_append(pool, &out, namegen_string(va_arg(arguments, const char *))); break;
    case 'z': append_number(pool, &out, va_arg(arguments, size_t)); break;
    default: NG_PUSH(pool, out, *format);
    }
  }
  NG_PUSH(pool, out, '\0');
  return (namegen_text){out.items, out.count - 1};
}

namegen_text ng_format(ng_pool *pool, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  namegen_text text = ng_vformat(pool, format, arguments);
  va_end(arguments);
  return text;
}

static void add(ng_pool *pool, ng_texts *list, ng_place place, const char *format,
                va_list arguments) {
  if (list->count > MAX_DIAGNOSTICS) return;
  namegen_text message = list->count < MAX_DIAGNOSTICS
                             ? ng_vformat(pool, format, arguments)
                             : NG_TEXT("there are more problems from here on than can be listed");
  if (place.path.bytes) {
    namegen_text where =
        ng_format(pool, place.line ? "%t:%z" : "%t", place.path, (size_t)place.line);
    message = ng_join(pool, where, ": ", message);
  }
  if (list->count > 0 && ng_equal(list->items[list->count - 1], message)) return;
  NG_PUSH(pool, *list, message);
}

void ng_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
              const char *format, ...) {
  if (diagnostics->status == NAMEGEN_OK) diagnostics->status = status;
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics->pool, &diagnostics->errors, place, format, arguments);
  va_end(arguments);
}

void ng_warn(ng_diagnostics *diagnostics, ng_place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics->pool, &diagnostics->warnings, place, format, arguments);
  va_end(arguments);
}

static void add_copies(ng_pool *pool, ng_texts *to, const ng_texts *from) {
  for (size_t i = 0; i < from->count; i++) NG_PUSH(pool, *to, ng_copy(pool, from->items[i]));
}

void ng_add_diagnostics(ng_diagnostics *to, const ng_diagnostics *from) {
  if (to->status == NAMEGEN_OK) to->status = from->status;
  add_copies(to->pool, &to->errors, &from->errors);
  add_copies(to->pool, &to->warnings, &from->warnings);
}

namegen_text ng_join_errors(ng_pool *pool, const ng_diagnostics *diagnostics) {
  ng_buffer lines = {0};
  for (size_t i = 0; i < diagnostics->errors.count; i++) {
    if (i > 0) NG_PUSH(pool, lines, '\n');
    ng_append(pool, &lines, diagnostics->errors.items[i]);
  }
  return ng_copy(pool, ng_buffer_text(&lines));
}
