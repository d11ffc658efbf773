// Holds a name that was drawn to a filter, and takes it if it passes.
#ifndef NG_ACCEPT_H
#define NG_ACCEPT_H

#include "generator/search/avoided.h"
#include "generator/search/filter.h"

// Tests a name against all of the filter but a distance and avoided parts. If it passes, it joins
// the filter's taken names. Either way it then ends in a NUL. If it is a translation, its own text
// must not be taken either.
ng_outcome ng_accept_name(const ng_filter *filter, namegen_name *name, namegen_text own_text);

// The same with those two, which are costly. They come last, so only a name that would have ended a
// search without them adds to `*work`.
ng_outcome ng_accept_roll(const ng_searcher *searcher, const ng_prepared_node *prepared,
                          const ng_filter *filter, const ng_roll *roll, namegen_name *name,
                          namegen_text own_text, size_t *work);

#endif
