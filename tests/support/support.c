#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef union block {
  union block *next;
  max_align_t alignment;
} block;

static block *temporaries;

void give_up(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  vprint_error(pattern, arguments);
  va_end(arguments);
  print_error("\n");
  fail();
  abort();
}

void check_ok(const namegen *ng, namegen_status status, const char *file, int line) {
  if (status == NAMEGEN_OK) return;
  give_up("%s:%d: %s: %s", file, line, namegen_status_name(status), namegen_error(ng).bytes);
}

void check_failure(const namegen *ng, namegen_status status, namegen_status expected,
                   const char *message, const char *file, int line) {
  const char *actual = status == NAMEGEN_OK ? "" : namegen_error(ng).bytes;
  if (status == expected && (!message || strcmp(actual, message) == 0)) return;
  give_up("%s:%d:\nexpected %s: %s\n but got %s: %s", file, line, namegen_status_name(expected),
          message ? message : "", namegen_status_name(status), actual);
}

// By Wilson and Hilferty, the cube root of a chi-square variable is close to normal.
static double chi_square_limit(double degrees) {
  const double deviations = 4.75, variance = 2 / (9 * degrees);
  return degrees * pow(1 - variance + deviations * sqrt(variance), 3);
}

void assert_odds(const size_t *counts, const double *weights, size_t kinds) {
  double draws = 0, total = 0, degrees = -1, statistic = 0;
  for (size_t i = 0; i < kinds; i++) {
    draws += (double)counts[i];
    total += weights[i];
  }
  for (size_t i = 0; i < kinds; i++) {
    double expected = draws * weights[i] / total, error = (double)counts[i] - expected;
    if (weights[i] == 0 && counts[i] == 0) continue;
    if (!(expected >= 5)) give_up("outcome %zu: %zu, but %.1f expected", i, counts[i], expected);
    statistic += error * error / expected;
    degrees++;
  }
  if (statistic <= chi_square_limit(degrees)) return;
  for (size_t i = 0; i < kinds && i < 20; i++) {
    print_error("outcome %zu: %zu, and %.1f expected\n", i, counts[i], draws * weights[i] / total);
  }
  give_up("chi-square is %.1f, with %.0f degrees of freedom", statistic, degrees);
}

void *temporary(size_t size) {
  block *made = calloc(1, sizeof *made + size);
  if (!made) give_up("out of memory");
  made->next = temporaries;
  temporaries = made;
  return made + 1;
}

int free_temporaries(void **state) {
  (void)state;
  while (temporaries) {
    block *next = temporaries->next;
    free(temporaries);
    temporaries = next;
  }
  return 0;
}

char *format(const char *pattern, ...) {
  if (!pattern) give_up("no pattern"); // Spares gcc a false alarm under UBSan.
  va_list arguments;
  va_start(arguments, pattern);
  size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
  va_end(arguments);
  char *string = temporary(size);
  va_start(arguments, pattern);
  vsnprintf(string, size, pattern, arguments);
  va_end(arguments);
  return string;
}

static char *append(char *end, namegen_text text) {
  if (text.length > 0) memcpy(end, text.bytes, text.length);
  return end + text.length;
}

char *repeat(const char *string, size_t times) {
  namegen_text text = namegen_string(string);
  char *repeated = temporary(text.length * times + 1), *end = repeated;
  for (size_t i = 0; i < times; i++) end = append(end, text);
  return repeated;
}

char *string_of(namegen_text text) {
  if (!text.bytes) text = namegen_string("(absent)");
  char *string = temporary(text.length + 1);
  append(string, text);
  return string;
}

char *join(namegen_list list, const char *between) {
  size_t size = 1;
  for (size_t i = 0; i < list.count; i++) size += list.items[i].length + strlen(between);
  char *joined = temporary(size), *end = joined;
  for (size_t i = 0; i < list.count; i++) {
    if (i > 0) end = append(end, namegen_string(between));
    end = append(end, list.items[i]);
  }
  return joined;
}

static int compare_texts(const void *first, const void *second) {
  const namegen_text *a = first, *b = second;
  int order = memcmp(a->bytes, b->bytes, a->length < b->length ? a->length : b->length);
  return order ? order : (a->length > b->length) - (a->length < b->length);
}

void sort_texts(namegen_text *texts, size_t count) {
  qsort(texts, count, sizeof *texts, compare_texts);
}

namegen_list list_of(const char *const *strings) {
  size_t count = 0;
  while (strings[count]) count++;
  namegen_text *items = temporary(count * sizeof *items);
  for (size_t i = 0; i < count; i++) items[i] = namegen_string(strings[i]);
  return (namegen_list){items, count};
}

namegen_text read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) give_up("can't open %s", path);
  fseek(file, 0, SEEK_END);
  size_t size = (size_t)ftell(file);
  fseek(file, 0, SEEK_SET);
  char *bytes = temporary(size + 1);
  size_t length = fread(bytes, 1, size, file);
  fclose(file);
  assert_int_equal(length, size);
  return (namegen_text){bytes, length};
}

char *source_path(const char *path) {
  const char *root = getenv("NAMEGEN_SOURCE");
  return format("%s/%s", root ? root : ".", path);
}

namegen *bare_instance(void) {
  namegen *ng = namegen_new(&(namegen_options){.no_builtin = true});
  if (!ng) give_up("out of memory");
  namegen_seed(ng, namegen_string("tests"));
  return ng;
}

namegen *instance_with(const char *filename, const char *text) {
  namegen *ng = bare_instance();
  load_text(ng, filename, text);
  return ng;
}

namegen_status try_load(namegen *ng, const char *filename, const char *text) {
  return namegen_load_string(ng, NULL, namegen_string(text), namegen_string(filename), NULL);
}

void load_text(namegen *ng, const char *filename, const char *text) {
  assert_ok(ng, try_load(ng, filename, text));
}

void define_list(namegen *ng, const char *id, namegen_list entries) {
  assert_ok(ng, namegen_define(ng, NULL, namegen_string(id), &(namegen_spec){.entries = entries}));
}

namegen_stream *new_stream(namegen *ng, const char *seed, bool unique) {
  namegen_stream_options options = {.seed = namegen_string(seed), .unique = unique};
  namegen_stream *stream;
  assert_ok(ng, namegen_stream_new(ng, &options, &stream));
  return stream;
}

namegen_status try_generate(namegen *ng, const char *id, const namegen_request *request) {
  namegen_name name;
  return namegen_generate(ng, namegen_string(id), request, &name);
}

char *generate(namegen *ng, const char *id, const namegen_request *request) {
  namegen_name name;
  assert_ok(ng, namegen_generate(ng, namegen_string(id), request, &name));
  return string_of((namegen_text){name.text, name.length});
}

namegen_list every_name(namegen *ng, const char *id, const namegen_request *request) {
  namegen_request unique = request ? *request : (namegen_request){0};
  unique.stream = new_stream(ng, "every name", true);
  size_t count = 0, capacity = 16;
  namegen_text *names = temporary(capacity * sizeof *names);
  namegen_name name;
  namegen_status status;
  while ((status = namegen_generate(ng, namegen_string(id), &unique, &name)) == NAMEGEN_OK) {
    if (count == capacity) {
      capacity *= 2;
      names = memcpy(temporary(capacity * sizeof *names), names, count * sizeof *names);
    }
    names[count++] = namegen_string(string_of((namegen_text){name.text, name.length}));
  }
  namegen_stream_close(unique.stream);
  assert_fails(ng, status, count > 0 ? NAMEGEN_EXHAUSTED : NAMEGEN_NO_MATCH, NULL);
  sort_texts(names, count);
  return (namegen_list){names, count};
}

char *fingerprint_of(namegen *ng) {
  const namegen_text *fingerprint;
  assert_ok(ng, namegen_fingerprint(ng, &fingerprint));
  char *copy = string_of(*fingerprint);
  namegen_free(fingerprint);
  return copy;
}

size_t stride(void) {
  const char *text = getenv("NAMEGEN_STRIDE");
  size_t n = text ? strtoul(text, NULL, 10) : 1;
  if (n == 0) give_up("NAMEGEN_STRIDE must be a number from 1 up");
  return n;
}

// Knuth's linear congruential generator, of which only the high bits are any good.
size_t random_below(uint64_t *state, size_t bound) {
  *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
  return (size_t)(((*state >> 32) * bound) >> 32);
}

const char *without_keep_lines(const char *warnings) {
  const char *hint = warnings ? strstr(warnings, "o keep it as it is, add this line: ") : NULL;
  if (!hint) return warnings;
  int length = (int)(hint - warnings) - (int)strlen(hint[-1] == 'T' ? " T" : "; t");
  return format("%.*s%s", length, warnings, without_keep_lines(hint + strcspn(hint, "\n")));
}
