#include "files/inflate.h"

#ifdef NAMEGEN_ZLIB

#define ZLIB_CONST
#include <zlib.h>

bool ng_can_inflate(void) {
  return true;
}

uint32_t ng_crc32(namegen_text bytes) {
  return (uint32_t)crc32(0, (const Bytef *)bytes.bytes, (uInt)bytes.length);
}

static void *allocate(void *pool, uInt count, uInt size) {
  return ng_try_resize(pool, NULL, 0, (size_t)count * size);
}

static void leave_to_the_pool(void *pool, void *block) {
  (void)pool;
  (void)block;
}

bool ng_inflate(ng_pool *pool, namegen_text packed, char *out, size_t size) {
  z_stream stream = {.next_in = (const Bytef *)packed.bytes,
                     .avail_in = (uInt)packed.length,
                     .avail_out = (uInt)size,
                     .zalloc = allocate,
                     .zfree = leave_to_the_pool,
                     .opaque = pool};
  stream.next_out = (Bytef *)out;
  int result = inflateInit2(&stream, -MAX_WBITS); // Negative for a stream without a header.
  if (result == Z_OK) result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (result == Z_MEM_ERROR) ng_out_of_memory(pool);
  return result == Z_STREAM_END && stream.avail_out == 0;
}

#else

bool ng_can_inflate(void) {
  return false;
}

uint32_t ng_crc32(namegen_text bytes) {
  (void)bytes;
  return 0;
}

bool ng_inflate(ng_pool *pool, namegen_text packed, char *out, size_t size) {
  (void)pool, (void)packed, (void)out, (void)size;
  return false;
}

#endif
