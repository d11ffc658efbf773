// The memory that a document counts for, against its pack's limit.
#ifndef NG_FOOTPRINT_H
#define NG_FOOTPRINT_H

#include "format/document/document.h"

// What it holds, and what may be made of it later. Counting that now lets the load refuse a pack,
// so that no request has to.
uint64_t ng_footprint(const ng_document *document);

#endif
