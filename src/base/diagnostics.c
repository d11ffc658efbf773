// Formats messages, and collects errors and warnings.
#include "base/diagnostics.h"

#include "base/random.h"
#include "common/escape.h"

enum {
  MAX_QUOTED_BYTES = 120,
  MAX_TEXT_BYTES = 4096,
  // A binary file could otherwise give an error on each of millions of lines.
  MAX_DIAGNOSTICS = 1000,
  MAX_REPEATS = 3, // One cause on more lines than this is listed once.
};

// What repeats have in common, and the lines that have it.
typedef struct ng_cause {
  namegen_text path, text;
  size_t count;
  uint32_t lines[MAX_REPEATS], last_line;
  const char *texts[MAX_REPEATS]; // Of those lines' problems. The list is searched by address.
  const char *listed;             // The text that stands for them all.
} cause;

#define HOW_TO_KEEP "o keep it as it is, add this line: "

const char *namegen_status_name(namegen_status status) {
  static const char *const NAMES[] = {"ok",        "unknown", "io",     "syntax",
                                      "reference", "limit",   "script", "no_match",
                                      "exhausted", "memory",  "misuse"};
  return (size_t)status < NG_COUNT_OF(NAMES) ? NAMES[status] : "";
}

// ---- Formatting ----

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

namegen_text ng_message_of(ng_pool *pool, const namegen_problem *problem) {
  if (!problem->file.bytes) return ng_copy(pool, problem->text);
  const char *text = problem->text.bytes;
  return problem->line ? ng_format(pool, "%t:%z: %s", problem->file, (size_t)problem->line, text)
                       : ng_format(pool, "%t: %s", problem->file, text);
}

namegen_text ng_join_errors(ng_pool *pool, const ng_diagnostics *diagnostics) {
  ng_buffer lines = {0};
  for (size_t i = 0; i < diagnostics->errors.count; i++) {
    if (i > 0) NG_PUSH(pool, lines, '\n');
    ng_append(pool, &lines, ng_message_of(pool, &diagnostics->errors.items[i]));
  }
  return ng_copy(pool, ng_buffer_text(&lines));
}

namegen_text ng_with_aside(ng_pool *pool, const char *text, namegen_text aside) {
  const char *hint = strstr(text, "; t" HOW_TO_KEEP);
  if (!hint) hint = strstr(text, " T" HOW_TO_KEEP);
  namegen_text whole = namegen_string(text);
  size_t end = hint ? (size_t)(hint - text) : whole.length;
  return ng_join(pool, ng_slice(whole, 0, end), aside.bytes, ng_skip(whole, end));
}

// ---- Repeats ----

static cause *cause_of(ng_pool *pool, ng_repeats *repeats, namegen_text path, namegen_text text) {
  for (size_t i = repeats->causes.count; i-- > 0;) {
    cause *known = &repeats->causes.items[i];
    if (ng_equal(known->text, text) && ng_equal(known->path, path)) return known;
  }
  NG_PUSH(pool, repeats->causes, (cause){.path = path, .text = text});
  return &repeats->causes.items[repeats->causes.count - 1];
}

// Leaves one problem for the cause, in the place of its first.
static void merge_repeats(ng_pool *pool, ng_problems *list, cause *c) {
  namegen_text merged = ng_with_aside(
      pool, c->texts[0],
      ng_format(pool, " (at least %z lines have this: %z, %z, %z and so on)", c->count,
                (size_t)c->lines[0], (size_t)c->lines[1], (size_t)c->lines[2]));
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++) {
    namegen_problem problem = list->items[i];
    if (problem.text.bytes == c->texts[1] || problem.text.bytes == c->texts[2]) continue;
    if (problem.text.bytes == c->listed) problem.text = merged;
    list->items[kept++] = problem;
  }
  list->count = kept;
  c->listed = merged.bytes;
}

// Returns whether the problem still needs listing.
static bool count_repeat(ng_pool *pool, ng_problems *list, cause *c,
                         const namegen_problem *problem) {
  if (problem->line == c->last_line) return c->count <= MAX_REPEATS;
  c->last_line = problem->line;
  if (c->count++ >= MAX_REPEATS) {
    merge_repeats(pool, list, c);
    return false;
  }
  c->lines[c->count - 1] = problem->line;
  c->texts[c->count - 1] = problem->text.bytes;
  c->listed = c->texts[0];
  return true;
}

static bool is_same(const namegen_problem *a, const namegen_problem *b) {
  return a->line == b->line && ng_equal(a->file, b->file) && ng_equal(a->text, b->text);
}

// ---- Reporting ----

static namegen_text with_facts(ng_pool *pool, namegen_text text, namegen_severity severity,
                               const char *code, ng_file_facts facts) {
  if (severity == NAMEGEN_ERROR && facts.is_windows_1252) {
    return ng_format(pool,
                     "%s (this file isn't UTF-8, and was read as Windows-1252; if that is the "
                     "cause, save it as UTF-8)",
                     text.bytes);
  }
  if (severity == NAMEGEN_ERROR || !facts.comment) return text;
  return ng_format(pool, "%s%s" HOW_TO_KEEP "%s keep %s", text.bytes,
                   ng_ends_with(text, NG_TEXT("?")) ? " T" : "; t", facts.comment, code);
}

static void add(ng_diagnostics *to, namegen_severity severity, const char *code, ng_place place,
                const char *format, va_list arguments) {
  ng_pool *pool = to->pool;
  ng_problems *list = severity == NAMEGEN_ERROR ? &to->errors : &to->warnings;
  ng_repeats *repeats = severity == NAMEGEN_ERROR ? &to->repeated_errors : &to->repeated_warnings;
  size_t count = repeats->count > list->count ? repeats->count : list->count;
  if (count > MAX_DIAGNOSTICS) return;
  namegen_text subject = NG_TEXT("");
  namegen_text rest = NG_TEXT("there are more problems from here on than can be listed");
  if (count < MAX_DIAGNOSTICS) {
    bool has_subject = ng_starts_with(namegen_string(format), NG_TEXT("%q"));
    if (has_subject) subject = ng_format(pool, "%q", va_arg(arguments, namegen_text));
    rest = ng_vformat(pool, has_subject ? format + 2 : format, arguments);
    rest = with_facts(pool, rest, severity, code, place.facts);
  }
  namegen_problem problem = {code, severity, ng_copy(pool, place.path),
                             place.path.bytes ? place.line : 0, ng_join(pool, subject, "", rest)};
  if (list->count > 0 && is_same(&list->items[list->count - 1], &problem)) return;
  repeats->count = count + 1;
  if (problem.line == 0 ||
      count_repeat(pool, list, cause_of(pool, repeats, problem.file, rest), &problem))
    NG_PUSH(pool, *list, problem);
}

void ng_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
              const char *format, ...) {
  if (diagnostics->status == NAMEGEN_OK) diagnostics->status = status;
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics, NAMEGEN_ERROR, namegen_status_name(status), place, format, arguments);
  va_end(arguments);
}

void ng_nonfatal_error(ng_diagnostics *diagnostics, namegen_status status, ng_place place,
                       const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(diagnostics, NAMEGEN_ERROR, namegen_status_name(status), place, format, arguments);
  va_end(arguments);
}

void ng_vwarn(ng_diagnostics *diagnostics, ng_warning code, ng_place place, const char *format,
              va_list arguments) {
  if (ng_is_kept(place.facts.kept, code)) return;
  if (!ng_may_be_meant(code)) place.facts.comment = NULL;
  add(diagnostics, NAMEGEN_WARNING, ng_code_of(code), place, format, arguments);
}

void ng_warn(ng_diagnostics *diagnostics, ng_warning code, ng_place place, const char *format,
             ...) {
  va_list arguments;
  va_start(arguments, format);
  ng_vwarn(diagnostics, code, place, format, arguments);
  va_end(arguments);
}

const namegen_problem *ng_find_warning(const ng_diagnostics *diagnostics, ng_warning code) {
  for (size_t i = 0; i < diagnostics->warnings.count; i++) {
    if (diagnostics->warnings.items[i].code == ng_code_of(code))
      return &diagnostics->warnings.items[i];
  }
  return NULL;
}

// ---- Passing problems on ----

namegen_problem ng_copy_problem(ng_pool *pool, namegen_problem problem) {
  problem.file = ng_copy(pool, problem.file);
  problem.text = ng_copy(pool, problem.text);
  return problem;
}

// A NULL code leaves each its own.
static void add_copies(ng_diagnostics *to, namegen_severity severity, const char *code,
                       const ng_problems *from) {
  ng_problems *list = severity == NAMEGEN_ERROR ? &to->errors : &to->warnings;
  for (size_t i = 0; i < from->count; i++) {
    namegen_problem copy = ng_copy_problem(to->pool, from->items[i]);
    copy.severity = severity;
    if (code) copy.code = code;
    NG_PUSH(to->pool, *list, copy);
  }
}

void ng_add_diagnostics(ng_diagnostics *to, const ng_diagnostics *from) {
  if (to->status == NAMEGEN_OK) to->status = from->status;
  add_copies(to, NAMEGEN_ERROR, NULL, &from->errors);
  add_copies(to, NAMEGEN_WARNING, NULL, &from->warnings);
}

void ng_add_as_errors(ng_diagnostics *to, namegen_status status, const ng_problems *problems) {
  if (to->status == NAMEGEN_OK) to->status = status;
  add_copies(to, NAMEGEN_ERROR, namegen_status_name(status), problems);
}

void ng_add_as_warnings(ng_diagnostics *to, ng_warning code, const ng_problems *problems) {
  add_copies(to, NAMEGEN_WARNING, ng_code_of(code), problems);
}

uint64_t ng_hash_problem(uint64_t hash, const namegen_problem *problem) {
  return ng_hash(ng_hash(ng_derive(hash, problem->line), problem->file), problem->text);
}
