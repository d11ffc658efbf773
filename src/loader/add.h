// Adds data that a call brings, rather than a file, and checks it at once.
#ifndef NG_ADD_H
#define NG_ADD_H

#include "loader/read_files.h"
#include "loader/report.h"

// The source that the running script adds to, or NULL if none is running.
ng_source *ng_source_of_script(const namegen *ng);

// These two add to the source, and fail if the data or the change has errors.
void ng_add_files(ng_change *change, ng_source *source, const ng_pack_files *files);
void ng_add_text(ng_change *change, ng_source *source, namegen_text filename, namegen_text text);

#endif
