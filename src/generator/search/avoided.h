// Texts that a name's parts must not have. A name is tested by drawing it again with a trace, so
// its parts are the very ones that a request would be told of.
#ifndef NG_AVOIDED_H
#define NG_AVOIDED_H

#include "generator/search/roll.h"

typedef struct ng_avoided {
  ng_pool *pool, *traces;
  ng_map by_key;
  size_t keys;
  uint64_t hash;                                  // Of all keys and texts, in any order.
  NG_ARRAY(const struct ng_avoided_part *) whole; // Those that the whole name counts as.
  // What is known of the names of one listing.
  uint64_t listing_serial;
  struct ng_avoided_verdict *verdicts;
  uint64_t unproved_serial; // Of the last prepared node that may have a name without them.
} ng_avoided;

ng_avoided *ng_avoided_new(ng_pool *pool);
// A key such as `given.origin` is also a column of a part.
void ng_avoid(ng_avoided *avoided, namegen_text key, namegen_text text);
// Says which keys stand for the whole name from now on.
void ng_set_keys_of_whole(ng_avoided *avoided, namegen_list keys);

// The key is folded.
bool ng_is_avoided_as(const ng_avoided *avoided, namegen_text key, namegen_text text);
// An empty one, which lasts until the next.
ng_trace *ng_trace_to_test(ng_avoided *avoided);
// The trace has a root.
bool ng_has_avoided_part(ng_scope *scope, const ng_avoided *avoided, ng_trace *trace);
// Adds what it took to `*work`, whatever was cached.
bool ng_is_avoided(const ng_searcher *searcher, const ng_prepared_node *prepared,
                   ng_avoided *avoided, const ng_roll *roll, size_t *work);
bool ng_is_listed_name_avoided(const ng_searcher *searcher, const ng_prepared_node *prepared,
                               ng_avoided *avoided, const ng_listing *listing, size_t index);

#endif
