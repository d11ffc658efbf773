// Reads a record, which may come from a stranger.
#ifndef NG_READ_H
#define NG_READ_H

#include "identity/person.h"

// Fails if it is damaged. The person lives in `pool`, and is yet to be bound to the data.
ng_person *ng_read_record(namegen *ng, ng_pool *pool, namegen_text record);

#endif
