// What a path means to an instance, and what kind of thing is there.
#ifndef NG_PATHS_H
#define NG_PATHS_H

#include "store/records.h"

// A path as the caller of an opened pack means it, or the game if `opened` is NULL.
ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given);
// The same, for a path that is loaded with these options, which may be NULL.
ng_path ng_path_to_load(namegen *ng, const ng_pack *opened, namegen_text given,
                        const namegen_load_options *options);
// A mod's folder, as a path under which no link can lead out, unless it follows links.
ng_path ng_confine(namegen *ng, ng_path folder);
// The same for a path that is loaded through a pack, if that was opened with a folder.
ng_path ng_confine_to_pack(namegen *ng, const ng_pack *pack, ng_path path);
// With all links followed.
namegen_text ng_real_path_of(namegen *ng, ng_path path);
// The same for every path to one source.
namegen_text ng_source_path(namegen *ng, ng_path path);

namegen_file_type ng_type_at(namegen *ng, ng_path path, namegen_file_type on_failure);
bool ng_is_folder(namegen *ng, ng_path path);
// Whether the path is a zip itself, which otherwise passes for a folder.
bool ng_is_zip(namegen *ng, ng_path path);
// Its last part, without the extension if it is a zip.
namegen_text ng_folder_name(namegen *ng, ng_path path);
// Reports a path that couldn't be read, and returns false.
bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io);

#endif
