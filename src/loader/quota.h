// Keeps a pack within `max_pack_bytes`, and a script within its own limit on memory.
#ifndef NG_QUOTA_H
#define NG_QUOTA_H

#include "format/formats.h"
#include "store/records.h"

// How many bytes may still be added to the pack.
size_t ng_room_in(const namegen *ng, const ng_pack *pack);
// Names whichever of the two limits is the nearer.
void ng_report_no_room(const namegen *ng, const ng_pack *pack, ng_place place,
                       ng_diagnostics *diagnostics);

// Reads a document into a new pool, and measures it. NULL as soon as that takes over `room` bytes.
const ng_document *ng_read_within(namegen *ng, size_t room, const ng_file *file,
                                  namegen_text bytes);
// The same for a spec, which adds to `document`.
const ng_definition *ng_read_spec_within(size_t room, ng_document *document, namegen_text id,
                                         const namegen_spec *spec);

#endif
