// A record's text. Every later release must read what this one writes:
//
//   namegen-name:1:<name>:<body>:<checksum>
//
// The name and the body are in base64url. The checksum is 16 hex digits, and hashes all before it.
#ifndef NG_ENVELOPE_H
#define NG_ENVELOPE_H

#include "store/arguments.h"

// It lives in `pool`. Fails if it would be over the limit.
namegen_text ng_seal_record(namegen *ng, ng_pool *pool, namegen_text name, namegen_text body);
// Fails unless the record is whole. The body is still encoded, for ng_decode_body.
namegen_text ng_open_record(namegen *ng, namegen_text record, namegen_name *name);
namegen_text ng_decode_body(namegen *ng, ng_pool *pool, namegen_text body);
_Noreturn void ng_refuse_record(namegen *ng, const char *cause);

#endif
