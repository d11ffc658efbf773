// Keeps what requests work out, until the data changes.
#ifndef NG_CACHE_H
#define NG_CACHE_H

#include "catalog/merge.h"
#include "generator/search/search.h"
#include "store/instance.h"

struct ng_catalog *ng_catalog_new(namegen *ng);
// Empties it first if it is from an earlier epoch.
struct ng_catalog *ng_current_catalog(namegen *ng);
// Empties it if it has grown too large. That frees what it gave out, so a request does this first.
void ng_limit_cache(namegen *ng);

// What an alias stands for has a listing that serves for both.
ng_prepared_node *ng_prepare_generator(namegen *ng, ng_symbol *symbol);
ng_searcher ng_searcher_of(namegen *ng);
// The node is one of the owner's, or has none and lasts for this epoch.
ng_prepared_node *ng_prepare_node(namegen *ng, const ng_assembled *owner, const ng_node *node,
                                  uint64_t path);
// For an instance's scope.
ng_nodes ng_tables_under(ng_scope *scope, const ng_node *target);
// NULL if no text is blocked.
const ng_matcher *ng_blocked_text(namegen *ng);
// It changes whenever what is blocked does.
uint64_t ng_blocked_version(namegen *ng);
// For one request with a stable key.
struct ng_stable_trees *ng_stable_trees_of(namegen *ng);

#endif
