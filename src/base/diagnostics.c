// Formats messages, and collects errors and warnings.
#include "base/diagnostics.h"

#include "common/escape.h"

enum {
  MAX_QUOTED_BYTES = 120,
  MAX_TEXT_BYTES = 4096,
  // A binary file could otherwise give an error on each of millions of lines.
  MAX_DIAGNOSTICS = 1000,
  MAX_REPEATS = 3, // A slip on more lines becomes one message.
};

typedef struct ng_slip {
  namegen_text path, cause;
  size_t count;
  uint32_t lines[MAX_REPEATS], last_line;
  namegen_text messages[MAX_REPEATS];
  const char *listed; // The message that stands for the slip in the list.
} slip;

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

static slip *slip_of(ng_pool *pool, ng_repeats *repeats, namegen_text path, namegen_text cause) {
  for (size_t i = repeats->slips.count; i-- > 0;) {
    slip *known = &repeats->slips.items[i];
    if (ng_equal(known->cause, cause) && ng_equal(known->path, path)) return known;
  }
  NG_PUSH(pool, repeats->slips, (slip){.path = ng_copy(pool, path), .cause = cause});
  return &repeats->slips.items[repeats->slips.count - 1];
}

// Leaves one message for the slip, in the place of its first.
static void merge_repeats(ng_pool *pool, ng_texts *list, slip *s) {
  namegen_text merged = ng_format(pool, "%s (at least %z lines have this: %z, %z, %z and so on)",
                                  s->messages[0].bytes, s->count, (size_t)s->lines[0],
                                  (size_t)s->lines[1], (size_t)s->lines[2]);
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++) {
    const char *message = list->items[i].bytes;
    if (message == s->messages[1].bytes || message == s->messages[2].bytes) continue;
    list->items[kept++] = message == s->listed ? merged : list->items[i];
  }
  list->count = kept;
  s->listed = merged.bytes;
}

// Returns whether the message still needs listing.
static bool count_repeat(ng_pool *pool, ng_texts *list, slip *s, uint32_t line,
                         namegen_text message) {
  if (line == s->last_line) return s->count <= MAX_REPEATS;
  s->last_line = line;
  if (s->count++ >= MAX_REPEATS) {
    merge_repeats(pool, list, s);
    return false;
  }
  s->lines[s->count - 1] = line;
  s->messages[s->count - 1] = message;
  s->listed = s->messages[0].bytes;
  return true;
}

static void add(ng_pool *pool, ng_texts *list, ng_repeats *repeats, ng_place place,
                const char *format, va_list arguments) {
  size_t count = repeats->count > list->count ? repeats->count : list->count;
  if (count > MAX_DIAGNOSTICS) return;
  namegen_text subject = NG_TEXT("");
  namegen_text cause = NG_TEXT("there are more problems from here on than can be listed");
  if (count < MAX_DIAGNOSTICS) {
    bool has_subject = ng_starts_with(namegen_string(format), NG_TEXT("%q"));
    if (has_subject) subject = ng_format(pool, "%q", va_arg(arguments, namegen_text));
    cause = ng_vformat(pool, has_subject ? format + 2 : format, arguments);
  }
  namegen_text message = ng_join(pool, subject, "", cause);
  if (place.path.bytes) {
    namegen_text where =
        ng_format(pool, place.line ? "%t:%z" : "%t", place.path, (size_t)place.line);
    message = ng_join(pool, where, ": ", message);
  }
  if (list->count > 0 && ng_equal(list->items[list->count - 1], message)) return;
  repeats->count = count + 1;
  if (place.path.bytes && place.line &&
      !count_repeat(pool, list, slip_of(pool, repeats, place.path, cause), place.line, message))
    return;
  NG_PUSH(pool, *list, message);
}

void ng_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
              const char *format, ...) {
  if (diagnostics->status == NAMEGEN_OK) diagnostics->status = status;
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics->pool, &diagnostics->errors, &diagnostics->repeated_errors, place, format,
      arguments);
  va_end(arguments);
}

void ng_warn(ng_diagnostics *diagnostics, ng_place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics->pool, &diagnostics->warnings, &diagnostics->repeated_warnings, place, format,
      arguments);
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
