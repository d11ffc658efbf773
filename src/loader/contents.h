// Tells what a folder holds, and so whether it is a mod, given the names in it.
#ifndef NG_CONTENTS_H
#define NG_CONTENTS_H

#include "store/records.h"

#define NG_SCRIPT_NAME "names.lua"
#define NG_MANIFEST_NAME "mod.conf"
#define NG_LANGUAGES_NAME "languages"
#define NG_MODPACK_MANIFEST_NAME "modpack.conf"

// Whether a file's name is of a kind that a game is unlikely to have its own use for.
bool ng_is_surely_name_file(namegen_text name);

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
