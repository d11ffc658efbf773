// Lists a generator's combinations by steering the sampler through each in turn, depth first. So
// variables, steps and settings mean the same in a listing as in a draw, and are written once.
//
//   do { result = draw, asking ng_explore_choice for each choice } while (ng_explore_next(...));
#ifndef NG_EXPLORER_H
#define NG_EXPLORER_H

#include "generator/listing/listing.h"
#include "generator/table/odds.h"

typedef struct ng_explorer ng_explorer;

// It gives up past `most` names. It, and its listing, live in `pool`.
ng_explorer *ng_explorer_new(ng_pool *pool, size_t most);

// The option to take. A path that comes again, as a variable's does, gets the same one.
size_t ng_explore_choice(ng_explorer *explorer, uint64_t path, const ng_options *options);

// A node that would draw again after a failure draws once, between these two calls. If the second
// is made, that combination is dropped, and the node's others share its odds.
size_t ng_begin_attempt(ng_explorer *explorer, const ng_node *node, uint64_t path);
void ng_fail_attempt(ng_explorer *explorer, size_t attempt);
// If so, the node must fail at once, and make no second call.
bool ng_is_hopeless(const ng_explorer *explorer, size_t attempt);
// Whether the present combination will be dropped.
bool ng_has_failed_attempt(const ng_explorer *explorer);

// Records how a draw ended. Returns true if there is another to make. `own_text` is absent unless
// the name is a translation of that.
bool ng_explore_next(ng_explorer *explorer, ng_result result, namegen_text name,
                     namegen_text own_text);
// NULL if it gave up.
const ng_listing *ng_explored_listing(ng_explorer *explorer);

#endif
