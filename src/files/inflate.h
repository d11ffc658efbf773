// All that the core needs from zlib, which a build may lack.
#ifndef NG_INFLATE_H
#define NG_INFLATE_H

#include "base/text.h"

// Without zlib this is false, and the others do nothing.
bool ng_can_inflate(void);
uint32_t ng_crc32(namegen_text bytes);
// Fills `out`. Returns false unless `packed` is a deflate stream of exactly `size` bytes.
bool ng_inflate(ng_pool *pool, namegen_text packed, char *out, size_t size);

#endif
