// Turns a file's bytes into text, however it was saved.
#ifndef NG_ENCODING_H
#define NG_ENCODING_H

#include "base/diagnostics.h"

// Returns UTF-8 in NFC, without a byte order mark. It points into `bytes` if they needed no change.
// It fills in the file's facts, but for the mark of its comments.
namegen_text ng_decode(ng_pool *pool, namegen_text bytes, ng_place *file,
                       ng_diagnostics *diagnostics);
// The same for a file's name, whose accents macOS decomposes and old archives leave in
// Windows-1252.
namegen_text ng_decode_name(ng_pool *pool, namegen_text name);
// Warns of the first line of decoded text that an editor once opened in the wrong encoding.
void ng_warn_of_garbling(namegen_text text, ng_place file, ng_diagnostics *diagnostics);
// From the code page of DOS, which names in zips have by default.
namegen_text ng_decode_cp437(ng_pool *pool, namegen_text bytes);

#endif
