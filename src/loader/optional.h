// A folder may hold files of an optional kind that were never meant for us, such as a game's own
// .csv. So such a file gives way to the others, and until it has loaded, its errors cost only
// itself.
#ifndef NG_OPTIONAL_H
#define NG_OPTIONAL_H

#include "loader/private.h"

// The paths of those that the version has definitions from, as a set.
ng_map ng_optional_files_of(namegen *ng, const ng_version *version);
// Whether something that comes before the source being read defines this key.
bool ng_is_defined_earlier(const ng_build *build, namegen_text key);
// Reports a file's errors in a way that doesn't fail its pack.
void ng_excuse_errors(ng_diagnostics *to, const ng_diagnostics *from);

// Of the source's placements from `first` on, takes out those of each file in `on_trial`, a set of
// paths, that has a bad reference or closes a loop. Returns true if there was one.
bool ng_drop_broken_files(namegen *ng, ng_source *source, size_t first, const ng_map *on_trial,
                          ng_diagnostics *diagnostics);

#endif
