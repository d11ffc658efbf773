// Puts the mods of a scan into the order that they load in.
#ifndef NG_MOD_ORDER_H
#define NG_MOD_ORDER_H

#include "mods/private.h"

// Of the mods whose dependencies have had their turn, the first by name comes next. Each mod in a
// loop of dependencies gets an error.
void ng_sort_mods(ng_scan *scan, ng_pool *scratch);
// Keeps just these mods, in this order. A modpack stands for its mods, in their usual order.
void ng_select_mods(ng_scan *scan, ng_pool *scratch, namegen_list names, ng_place folder);

#endif
