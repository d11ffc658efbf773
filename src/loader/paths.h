// What a path means to an instance, and what kind of thing is there.
#ifndef NG_PATHS_H
#define NG_PATHS_H

#include "store/records.h"

#define NG_SCRIPT_NAME "names.lua"
#define NG_MANIFEST_NAME "mod.conf"
#define NG_LANGUAGES_NAME "languages"
#define NG_MODPACK_MANIFEST_NAME "modpack.conf"

// A path as the caller of an opened pack means it, or the game if `opened` is NULL.
ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given);
// The same, for a path that is loaded with these options, which may be NULL.
ng_path ng_path_to_load(namegen *ng, const ng_pack *opened, namegen_text given,
                        const namegen_load_options *options);
// A mod's folder, as a path under which no link can lead out, unless it follows links.
ng_path ng_confine(namegen *ng, ng_path folder);
// The same for a path that is loaded through a pack, if that was opened with a folder.
ng_path ng_confine_to_pack(namegen *ng, const ng_pack *pack, ng_path path);
// Cuts the paths of the running script's mod down to its folder, since a script can put a message
// into a name.
void ng_shorten_for_script(namegen *ng, ng_problems *problems);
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
// Whether a file's name is of a kind that a game is unlikely to have its own use for.
bool ng_is_surely_name_file(namegen_text name);
// Reports a path that couldn't be read, and returns false.
bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io);

// ---- A folder's entries, given the names in it ----

// The path of the entry with this lower-case name in any letter case. Absent if there is none.
ng_path ng_find_entry(namegen *ng, ng_path folder, const ng_texts *names, const char *name);
// The same, if the entry is of this type.
ng_path ng_find_entry_of_type(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names,
                              const char *name, namegen_file_type type);
// An entry that turns out to be missing is watched for. One that can't be looked at counts as of
// this type, so that opening it reports why.
bool ng_entry_is(namegen *ng, ng_watch *watch, ng_path path, namegen_file_type type);
// A folder with data files of its own is a plain one, even if it has remove/ or languages/.
bool ng_has_data_files(const ng_texts *names);
// One of Luanti's.
bool ng_is_modpack(const ng_texts *names);
bool ng_is_mod(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names);
// Whether the folder's languages/ has a folder with names/ or extend/. Games have their own uses
// for that name. One that can't be read counts, so that loading it reports why.
bool ng_has_translations(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names);

#endif
