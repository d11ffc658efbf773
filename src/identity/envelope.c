#include "identity/envelope.h"

#include "base/random.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "common/units.h"
#include "store/call.h"

#define VERSION NG_TEXT("1")
#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { CHECKSUM_DIGITS = 16, DIGIT_BITS = 6, BYTE_BITS = 8, NO_DIGIT = 64 };

static size_t encoded_length(size_t bytes) {
  return (bytes * BYTE_BITS + DIGIT_BITS - 1) / DIGIT_BITS;
}

static inline void encode_three(const char *bytes, char digits[4]) {
  const unsigned char *b = (const unsigned char *)bytes;
  uint32_t bits = (uint32_t)b[0] << 16 | (uint32_t)b[1] << 8 | b[2];
  digits[0] = DIGITS[bits >> 18];
  digits[1] = DIGITS[bits >> 12 & 63];
  digits[2] = DIGITS[bits >> 6 & 63];
  digits[3] = DIGITS[bits & 63];
}

static void append_encoded(ng_pool *pool, ng_buffer *out, namegen_text bytes) {
  NG_RESERVE(pool, *out, encoded_length(bytes.length));
  char *end = out->items + out->count;
  size_t whole = bytes.length / 3 * 3;
  for (size_t i = 0; i < whole; i += 3, end += 4) encode_three(bytes.bytes + i, end);
  char rest[3] = {0}, digits[4];
  ng_copy_to(rest, ng_skip(bytes, whole));
  encode_three(rest, digits);
  ng_copy_to(end, (namegen_text){digits, encoded_length(bytes.length - whole)});
  out->count += encoded_length(bytes.length);
}

static _Noreturn void refuse_size(namegen *ng) {
  ng_fail(ng, NAMEGEN_LIMIT, "the record is over the limit of %z KiB",
          (size_t)NAMEGEN_MAX_RECORD_BYTES / NG_KIBIBYTE);
}

namegen_text ng_seal_record(namegen *ng, ng_pool *pool, namegen_text name, namegen_text body) {
  const namegen_text start = NG_TEXT(NAMEGEN_RECORD_PREFIX "1:");
  size_t length = start.length + encoded_length(name.length) + 1 + encoded_length(body.length) + 1 +
                  CHECKSUM_DIGITS;
  if (length > NAMEGEN_MAX_RECORD_BYTES) refuse_size(ng);
  ng_spend(ng, length);
  ng_buffer out = {0};
  NG_RESERVE(pool, out, length + 1);
  ng_append(pool, &out, start);
  append_encoded(pool, &out, name);
  NG_PUSH(pool, out, ':');
  append_encoded(pool, &out, body);
  NG_PUSH(pool, out, ':');
  ng_append_hex(pool, &out, ng_hash(0, ng_buffer_text(&out)), CHECKSUM_DIGITS);
  out.items[out.count] = '\0';
  return ng_buffer_text(&out);
}

// ---- Opening one ----

_Noreturn void ng_refuse_record(namegen *ng, const char *cause) {
  ng_fail(ng, NAMEGEN_SYNTAX, "the record is damaged: %s", cause);
}

// Each sum of masks is one more than the digit, which spares a branch that couldn't be predicted.
static unsigned digit_of(unsigned c) {
  unsigned next = (c - 'A' < 26) * (c - 'A' + 1) + (c - 'a' < 26) * (c - 'a' + 27) +
                  (c - '0' < 10) * (c - '0' + 53) + (c == '-') * 63U + (c == '_') * 64U;
  return next - 1;
}

// Returns how many bytes it wrote.
static size_t decode(namegen *ng, namegen_text digits, char *out) {
  uint32_t bits = 0, count = 0, all = 0;
  size_t length = 0;
  for (size_t i = 0; i < digits.length; i++) {
    unsigned digit = digit_of((unsigned char)digits.bytes[i]);
    all |= digit;
    bits = bits << DIGIT_BITS | digit;
    count += DIGIT_BITS;
    if (count >= BYTE_BITS) out[length++] = (char)(unsigned char)(bits >> (count -= BYTE_BITS));
  }
  if (all >= NO_DIGIT) ng_refuse_record(ng, "it holds a character that no record has");
  return length;
}

// The version comes before the checksum, which a later format may make in another way.
static void check_version(namegen *ng, namegen_text version) {
  if (ng_equal(version, VERSION)) return;
  bool is_number = version.length > 0 && version.bytes[0] != '0';
  for (size_t i = 0; i < version.length; i++) is_number &= (unsigned)(version.bytes[i] - '0') < 10;
  if (!is_number) ng_refuse_record(ng, "it has no version");
  ng_fail(ng, NAMEGEN_SYNTAX,
          "the record was made by a newer namegen, in format version %q; this one reads up to %t",
          version, VERSION);
}

static void check_sum(namegen *ng, namegen_text summed, namegen_text digits) {
  uint64_t sum = ng_hash(0, summed);
  bool is_right = digits.length == CHECKSUM_DIGITS;
  for (size_t i = digits.length; is_right && i-- > 0; sum >>= 4)
    is_right = digits.bytes[i] == "0123456789abcdef"[sum & 15];
  if (!is_right) ng_refuse_record(ng, "it is cut short, or has been changed");
}

namegen_text ng_open_record(namegen *ng, namegen_text record, namegen_name *name) {
  record = ng_without_line_end(record);
  if (!ng_is_record(record)) ng_fail(ng, NAMEGEN_SYNTAX, "the text %q isn't a record", record);
  if (record.length > NAMEGEN_MAX_RECORD_BYTES) refuse_size(ng);
  ng_spend(ng, NG_PRICE_OF_A_DRAW + record.length / NG_HASHED_BYTES_PER_STEP);
  namegen_text rest = ng_skip(record, sizeof NAMEGEN_RECORD_PREFIX - 1), version, digits, body;
  ng_split(&rest, ':', &version);
  check_version(ng, version);
  if (!ng_split(&rest, ':', &digits) || !ng_split(&rest, ':', &body) || !rest.bytes)
    ng_refuse_record(ng, "it is cut short");
  check_sum(ng, ng_slice(record, 0, record.length - rest.length), rest);
  if (digits.length > encoded_length(NAMEGEN_MAX_NAME_BYTES))
    ng_refuse_record(ng, "its name is too long");
  name->length = decode(ng, digits, name->text);
  name->text[name->length] = '\0';
  if (!ng_is_printable((namegen_text){name->text, name->length}))
    ng_refuse_record(ng, "its name is no text");
  return body;
}

namegen_text ng_decode_body(namegen *ng, ng_pool *pool, namegen_text body) {
  ng_spend(ng, body.length);
  char *bytes = ng_resize(pool, NULL, 0, body.length + 1);
  return (namegen_text){bytes, decode(ng, body, bytes)};
}
