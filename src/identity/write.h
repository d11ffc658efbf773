// Writes a person down as a record.
#ifndef NG_WRITE_H
#define NG_WRITE_H

#include "identity/person.h"

// The record lives in `pool`. Fails if it would be over the limit.
namegen_text ng_write_record(namegen *ng, ng_pool *pool, const ng_person *person);

#endif
