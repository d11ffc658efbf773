// Where the names of a faction's members come from.
#ifndef NG_MEMBER_H
#define NG_MEMBER_H

#include "store/records.h"

typedef struct {
  namegen_text id;
  namegen_text name; // Absent for a hat's generator and for `generic`.
} ng_member_slot;

// The first that exists of: the slot named as the hat, `default`, `male` and `female`, the hat's
// generator, `generic`. Returns how many there are to pick from evenly: two in the order of
// ng_gender, or one. The hat may be absent.
size_t ng_member_slots(namegen *ng, const ng_placement *faction, namegen_text hat,
                       ng_member_slot slots[2]);

// A node that gives the name of one member, so that a faction can be asked like a generator.
const ng_node *ng_member_node(namegen *ng, ng_pool *pool, const ng_placement *faction);

#endif
