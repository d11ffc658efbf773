// Slices of bytes, and buffers that grow. Nothing here knows about Unicode.
#ifndef NG_TEXT_H
#define NG_TEXT_H

#include "base/pool.h"

typedef NG_ARRAY(char) ng_buffer;
typedef NG_ARRAY(namegen_text) ng_texts;

#define NG_TEXT(literal) ((namegen_text){"" literal, sizeof(literal) - 1})
#define NG_NO_TEXT ((namegen_text){NULL, 0})

static inline namegen_text ng_slice(namegen_text text, size_t start, size_t end) {
  return (namegen_text){text.bytes + start, end - start};
}

static inline namegen_text ng_skip(namegen_text text, size_t count) {
  return ng_slice(text, count, text.length);
}

static inline bool ng_starts_with(namegen_text text, namegen_text start) {
  return text.length >= start.length &&
         (start.length == 0 || memcmp(text.bytes, start.bytes, start.length) == 0);
}

static inline bool ng_ends_with(namegen_text text, namegen_text end) {
  return text.length >= end.length && ng_starts_with(ng_skip(text, text.length - end.length), end);
}

static inline bool ng_equal(namegen_text a, namegen_text b) {
  return a.length == b.length && ng_starts_with(a, b);
}

static inline char ng_ascii_lower(char c) {
  return (char)(c + ((unsigned)(c - 'A') < 26 ? 'a' - 'A' : 0));
}

static inline namegen_text ng_buffer_text(const ng_buffer *buffer) {
  return (namegen_text){buffer->items ? buffer->items : "", buffer->count};
}

static inline namegen_list ng_as_list(const ng_texts *texts) {
  return (namegen_list){texts->items, texts->count};
}

// Whether `text` is this lower-case ASCII word, in any letter case.
bool ng_is_word(namegen_text text, const char *word);
// The same for any of these words. They end in NULL.
bool ng_is_one_of(namegen_text text, const char *const *words);
// These give the text's length when there is no such byte.
size_t ng_find(namegen_text text, char byte);
size_t ng_find_last(namegen_text text, char byte);
bool ng_holds_any(namegen_text text, const char *bytes);
// The length of the first of these marks that starts the text, or 0. They end in NULL.
size_t ng_leading_mark(namegen_text text, const char *const *marks);
// Whether `text` is `least` or more of this byte, and nothing else.
bool ng_is_run(namegen_text text, char byte, size_t least);
// Takes what precedes the next separator off `rest`. False once the last piece has been taken.
bool ng_split(namegen_text *rest, char separator, namegen_text *piece);

// Text that went through a file may have gained one.
namegen_text ng_without_line_end(namegen_text text);
// How many bytes the two start with in common.
size_t ng_shared_length(namegen_text a, namegen_text b);
int ng_compare(namegen_text a, namegen_text b);
// Into byte order, without repeats.
void ng_sort_distinct(ng_texts *texts);

typedef struct {
  char bytes[sizeof "18446744073709551615"];
} ng_digit_space;

// In decimal, with zeros in front to fill `width`, which must fit the space.
namegen_text ng_write_number(size_t number, size_t width, ng_digit_space *space);

// Copies it to a place that has room, and returns the end.
static inline char *ng_copy_to(char *place, namegen_text text) {
  if (text.length > 0) memcpy(place, text.bytes, text.length);
  return place + text.length;
}

void ng_append(ng_pool *pool, ng_buffer *buffer, namegen_text text);
void ng_append_hex(ng_pool *pool, ng_buffer *buffer, uint64_t number, size_t digits);
// These end in a NUL. A copy of absent text is absent.
namegen_text ng_copy(ng_pool *pool, namegen_text text);
namegen_text ng_join(ng_pool *pool, namegen_text first, const char *between, namegen_text last);
namegen_list ng_copy_list(ng_pool *pool, namegen_list list);

#endif
