// Searches, compares and joins slices of bytes.
#include "base/text.h"

#include <stdlib.h>

bool ng_is_word(namegen_text text, const char *word) {
  size_t i = 0;
  while (i < text.length && word[i] && ng_ascii_lower(text.bytes[i]) == word[i]) i++;
  return i == text.length && !word[i];
}

bool ng_is_one_of(namegen_text text, const char *const *words) {
  while (*words && !ng_is_word(text, *words)) words++;
  return *words != NULL;
}

size_t ng_find(namegen_text text, char byte) {
  const char *found = text.length ? memchr(text.bytes, byte, text.length) : NULL;
  return found ? (size_t)(found - text.bytes) : text.length;
}

size_t ng_find_last(namegen_text text, char byte) {
  for (size_t i = text.length; i > 0; i--) {
    if (text.bytes[i - 1] == byte) return i - 1;
  }
  return text.length;
}

bool ng_holds_any(namegen_text text, const char *bytes) {
  for (; *bytes; bytes++) {
    if (ng_find(text, *bytes) < text.length) return true;
  }
  return false;
}

bool ng_is_run(namegen_text text, char byte, size_t least) {
  size_t i = 0;
  while (i < text.length && text.bytes[i] == byte) i++;
  return i == text.length && i >= least;
}

bool ng_split(namegen_text *rest, char separator, namegen_text *piece) {
  if (!rest->bytes) return false;
  size_t end = ng_find(*rest, separator);
  *piece = ng_slice(*rest, 0, end);
  *rest = end < rest->length ? ng_skip(*rest, end + 1) : NG_NO_TEXT;
  return true;
}

namegen_text ng_without_line_end(namegen_text text) {
  while (ng_ends_with(text, NG_TEXT("\n")) || ng_ends_with(text, NG_TEXT("\r"))) text.length--;
  return text;
}

size_t ng_shared_length(namegen_text a, namegen_text b) {
  size_t at = 0, most = a.length < b.length ? a.length : b.length;
  while (at + 8 <= most && memcmp(a.bytes + at, b.bytes + at, 8) == 0) at += 8;
  while (at < most && a.bytes[at] == b.bytes[at]) at++;
  return at;
}

int ng_compare(namegen_text a, namegen_text b) {
  size_t shorter = a.length < b.length ? a.length : b.length;
  int order = shorter ? memcmp(a.bytes, b.bytes, shorter) : 0;
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

static int compare_items(const void *a, const void *b) {
  return ng_compare(*(const namegen_text *)a, *(const namegen_text *)b);
}

void ng_sort_distinct(ng_texts *texts) {
  if (texts->count < 2) return;
  qsort(texts->items, texts->count, sizeof *texts->items, compare_items);
  size_t kept = 1;
  for (size_t i = 1; i < texts->count; i++) {
    if (!ng_equal(texts->items[i], texts->items[kept - 1])) texts->items[kept++] = texts->items[i];
  }
  texts->count = kept;
}

namegen_text ng_write_number(size_t number, size_t width, ng_digit_space *space) {
  char *end = space->bytes + sizeof space->bytes;
  size_t length = 0;
  do {
    *(end - ++length) = (char)('0' + number % 10);
    number /= 10;
  } while (number > 0 || length < width);
  return (namegen_text){end - length, length};
}

void ng_append(ng_pool *pool, ng_buffer *buffer, namegen_text text) {
  if (text.length == 0) return;
  NG_RESERVE(pool, *buffer, text.length);
  memcpy(buffer->items + buffer->count, text.bytes, text.length);
  buffer->count += text.length;
}

void ng_append_hex(ng_pool *pool, ng_buffer *buffer, uint64_t number, size_t digits) {
  NG_RESERVE(pool, *buffer, digits);
  char *end = buffer->items + buffer->count;
  buffer->count += digits;
  while (digits-- > 0) *end++ = "0123456789abcdef"[number >> 4 * digits & 15];
}

namegen_text ng_copy(ng_pool *pool, namegen_text text) {
  if (!text.bytes) return text;
  char *copy = memcpy(ng_resize(pool, NULL, 0, text.length + 1), text.bytes, text.length);
  copy[text.length] = '\0';
  return (namegen_text){copy, text.length};
}

namegen_text ng_join(ng_pool *pool, namegen_text first, const char *between, namegen_text last) {
  namegen_text middle = namegen_string(between);
  size_t length = first.length + middle.length + last.length;
  char *joined = ng_resize(pool, NULL, 0, length + 1);
  *ng_copy_to(ng_copy_to(ng_copy_to(joined, first), middle), last) = '\0';
  return (namegen_text){joined, length};
}

namegen_list ng_copy_list(ng_pool *pool, namegen_list list) {
  namegen_text *items = NG_NEW_MANY(pool, namegen_text, list.count);
  for (size_t i = 0; i < list.count; i++) items[i] = ng_copy(pool, list.items[i]);
  return (namegen_list){items, list.count};
}

size_t ng_leading_mark(namegen_text text, const char *const *marks) {
  for (; text.length > 0 && *marks; marks++) {
    if (**marks == text.bytes[0] && ng_starts_with(text, namegen_string(*marks)))
      return strlen(*marks);
  }
  return 0;
}
