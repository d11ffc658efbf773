#include "forgery.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"

#define START NAMEGEN_RECORD_PREFIX "1:"
#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { CHECKSUM_DIGITS = 16 };

static unsigned byte_at(namegen_text bytes, size_t at) {
  return at < bytes.length ? (unsigned char)bytes.bytes[at] : 0U;
}

// In base64url, and with a colon after it. Returns where it ends.
static char *write_field(char *end, namegen_text bytes) {
  for (size_t bit = 0; bit < bytes.length * 8; bit += 6) {
    unsigned two_bytes = byte_at(bytes, bit / 8) << 8 | byte_at(bytes, bit / 8 + 1);
    *end++ = DIGITS[two_bytes >> (10 - bit % 8) & 63];
  }
  *end++ = ':';
  return end;
}

char *forge_record(namegen_text name, namegen_text body) {
  char *record = malloc(sizeof START + 2 * (name.length + body.length + 1) + CHECKSUM_DIGITS);
  if (!record) abort();
  memcpy(record, START, sizeof START);
  char *end = write_field(write_field(record + strlen(START), name), body);
  uint64_t sum = ng_hash(0, (namegen_text){record, (size_t)(end - record)});
  snprintf(end, CHECKSUM_DIGITS + 1, "%016" PRIx64, sum);
  return record;
}
