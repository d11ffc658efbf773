// A stream as text, for a game's save. Every later release must read what this one writes:
//
//   namegen-stream:1:<seed>:<key seed>:<step>:<plain or unique>:<name>,<name>,...:<checksum>
//
// Numbers are 16 hex digits, and the checksum hashes all that precedes it. Names are folded, with
// each byte but a-z, 0-9, `-` and `.` as %xx, and a space as `+`. Nothing in it is a count.
//
// In version 2, a name may be two texts with `=` between them: its own, and its translation. And a
// stream with a distance has `distance-<digit>` for `unique`. Any other is saved as version 1.
#include "request/private.h"
#include "request/stream.h"
#include "store/arguments.h"

#define MAGIC NG_TEXT("namegen-stream")

enum { FORMAT_VERSION = 2, NUMBER_DIGITS = 16, MOST_VERSION_DIGITS = 9 };

// By their distances.
static const char *const UNIQUE_KINDS[NAMEGEN_MAX_DISTANCE + 1] = {"unique", "distance-1",
                                                                   "distance-2", "distance-3"};

static void append_name(ng_pool *pool, ng_buffer *out, namegen_text name) {
  for (size_t i = 0; i < name.length; i++) {
    char c = name.bytes[i];
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ' ') {
      NG_PUSH(pool, *out, c == ' ' ? '+' : c);
    } else {
      NG_PUSH(pool, *out, '%');
      ng_append_hex(pool, out, (unsigned char)c, 2);
    }
  }
}

namegen_status namegen_stream_save(namegen *ng, const namegen_stream *stream,
                                   const namegen_text **saved) {
  NG_ENTER_FOR(ng, saved);
  if (!stream) ng_fail_for_null(ng, "the stream");
  ng_pool *pool = ng_scratch(ng);
  uint32_t distance = stream->taken.distance;
  ng_buffer out = {0};
  ng_append(pool, &out, ng_format(pool, "%t:%z:", MAGIC, (size_t)(distance ? FORMAT_VERSION : 1)));
  size_t version_at = out.count - 2;
  const uint64_t numbers[] = {stream->seed, stream->key_seed, stream->step};
  for (size_t i = 0; i < NG_COUNT_OF(numbers); i++) {
    ng_append_hex(pool, &out, numbers[i], NUMBER_DIGITS);
    NG_PUSH(pool, out, ':');
  }
  ng_append(pool, &out, namegen_string(stream->serial ? UNIQUE_KINDS[distance] : "plain"));
  NG_PUSH(pool, out, ':');
  size_t position = 0, names_start = out.count;
  for (namegen_text name; ng_name_set_next(&stream->taken, &position, &name);) {
    if (out.count > names_start) NG_PUSH(pool, out, ',');
    append_name(pool, &out, name);
    if (!ng_name_set_starts_pair(&stream->taken, name)) continue;
    ng_name_set_next(&stream->taken, &position, &name);
    NG_PUSH(pool, out, '=');
    append_name(pool, &out, name);
    out.items[version_at] = '0' + FORMAT_VERSION;
  }
  NG_PUSH(pool, out, ':');
  ng_append_hex(pool, &out, ng_hash(0, ng_buffer_text(&out)), NUMBER_DIGITS);
  return ng_leave_with_text(ng, ng_buffer_text(&out), saved);
}

static _Noreturn void refuse(namegen *ng, const char *cause) {
  ng_fail(ng, NAMEGEN_SYNTAX, "the saved stream is damaged: %s", cause);
}

static namegen_text take_field(namegen *ng, namegen_text *rest) {
  namegen_text field;
  if (!ng_split(rest, ':', &field)) refuse(ng, "it is cut short");
  return field;
}

static uint64_t read_number(namegen *ng, namegen_text digits, unsigned base, size_t length) {
  if (digits.length != length) refuse(ng, "a number has the wrong length");
  uint64_t number = 0;
  for (size_t i = 0; i < length; i++) {
    size_t digit = ng_find(NG_TEXT("0123456789abcdef"), digits.bytes[i]);
    if (digit >= base) refuse(ng, "a number holds something other than a digit");
    number = number * base + digit;
  }
  return number;
}

// The version comes before the checksum, which a later format may make in another way.
static void check_version(namegen *ng, namegen_text *rest) {
  if (rest->length == 0 || !ng_equal(take_field(ng, rest), MAGIC)) {
    ng_fail(ng, NAMEGEN_SYNTAX, "this text isn't a saved stream");
  }
  namegen_text digits = take_field(ng, rest);
  size_t length = digits.length < MOST_VERSION_DIGITS ? digits.length : MOST_VERSION_DIGITS;
  uint64_t version = read_number(ng, digits, 10, length);
  if (version == 0) refuse(ng, "it has no version");
  if (version > FORMAT_VERSION) {
    ng_fail(
        ng, NAMEGEN_SYNTAX,
        "the stream was saved by a newer namegen, in format version %z; this one reads up to %z",
        (size_t)version, (size_t)FORMAT_VERSION);
  }
}

static void check_sum(namegen *ng, namegen_text saved) {
  size_t end = ng_find_last(saved, ':') + 1;
  uint64_t checksum = read_number(ng, ng_skip(saved, end), 16, NUMBER_DIGITS);
  if (checksum != ng_hash(0, ng_slice(saved, 0, end))) refuse(ng, "its checksum is wrong");
}

static namegen_text read_name(namegen *ng, namegen_text text, char name[NG_MAX_FOLDED_BYTES]) {
  size_t length = 0;
  for (size_t at = 0; at < text.length; at++) {
    if (length == NG_MAX_FOLDED_BYTES) refuse(ng, "a name is too long");
    char c = text.bytes[at];
    if (c == '%' && at + 2 >= text.length) refuse(ng, "a name is cut short");
    if (c == '%') {
      name[length++] = (char)read_number(ng, ng_slice(text, at + 1, at + 3), 16, 2);
      at += 2;
    } else {
      name[length++] = c == '+' ? ' ' : c;
    }
  }
  return (namegen_text){name, length};
}

static void restore_name(namegen *ng, namegen_stream *stream, namegen_text text) {
  char own_space[NG_MAX_FOLDED_BYTES], shown_space[NG_MAX_FOLDED_BYTES];
  namegen_text own;
  ng_split(&text, '=', &own);
  own = read_name(ng, own, own_space);
  namegen_text shown = read_name(ng, text, shown_space);
  if (!text.bytes) {
    if (own.length > 0) ng_name_set_add(&stream->taken, own);
  } else if (own.length == 0 || shown.length == 0 || ng_equal(own, shown) ||
             !ng_name_set_add_pair(&stream->taken, own, shown)) {
    refuse(ng, "a pair of names is wrong");
  }
}

namegen_status namegen_stream_restore(namegen *ng, namegen_text saved, namegen_stream **stream) {
  NG_ENTER_FOR(ng, stream);
  NG_CHECK_ARGUMENTS(ng, saved);
  namegen_text rest = ng_without_line_end(saved);
  check_version(ng, &rest);
  check_sum(ng, ng_without_line_end(saved));
  uint64_t numbers[3];
  for (size_t i = 0; i < NG_COUNT_OF(numbers); i++) {
    numbers[i] = read_number(ng, take_field(ng, &rest), 16, NUMBER_DIGITS);
  }
  namegen_text kind = take_field(ng, &rest), names = take_field(ng, &rest);
  uint32_t distance = NAMEGEN_MAX_DISTANCE;
  while (distance > 0 && !ng_equal(kind, namegen_string(UNIQUE_KINDS[distance]))) distance--;
  bool is_unique = ng_equal(kind, namegen_string(UNIQUE_KINDS[distance]));
  if (rest.length != NUMBER_DIGITS ||
      (!is_unique && (names.length > 0 || !ng_equal(kind, NG_TEXT("plain"))))) {
    refuse(ng, "its fields don't fit together");
  }
  namegen_stream *restored = ng_stream_new(ng, is_unique, distance);
  restored->seed = numbers[0];
  restored->key_seed = numbers[1];
  restored->step = numbers[2];
  for (namegen_text name; ng_split(&names, ',', &name);) restore_name(ng, restored, name);
  *stream = restored;
  return ng_leave(ng);
}
