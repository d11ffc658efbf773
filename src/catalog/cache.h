// Where requests meet the cache, and what the catalog keeps until the data changes.
#ifndef NG_CACHE_H
#define NG_CACHE_H

#include "catalog/assembled.h"
#include "generator/search/search.h"
#include "store/instance.h"

struct ng_catalog *ng_catalog_new(namegen *ng);
// Empties it first if it is from an earlier epoch.
struct ng_catalog *ng_current_catalog(namegen *ng);
// Lets the cache drop what earlier requests used, so a request does this first.
void ng_limit_cache(namegen *ng);

ng_searcher ng_searcher_of(namegen *ng);
// For an instance's scope.
ng_nodes ng_tables_under(ng_scope *scope, const ng_node *target);
ng_nodes ng_grammars_under(ng_scope *scope, const ng_node *target);
// It refuses blocked text, and nothing else yet.
ng_filter ng_unblocked_filter(namegen *ng);

#endif
