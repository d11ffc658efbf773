// Finds the row that a setting's text names, in the tables that it stands in for.
#ifndef NG_NAMESAKES_H
#define NG_NAMESAKES_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

// Of several rows with the name, the first that the other settings allow, or else the first. Its
// table may be a joined one, and is NULL if there is no such row.
ng_row ng_find_row(ng_scope *scope, const ng_node *home, const ng_setting *given,
                   namegen_text name);

#endif
