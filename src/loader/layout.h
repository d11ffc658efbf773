// Warns of files and folders that are passed over or misread because of their names or places.
#ifndef NG_LAYOUT_H
#define NG_LAYOUT_H

#include "store/records.h"

// A file that is read, whose name may end in two extensions.
void ng_review_file_name(ng_diagnostics *diagnostics, ng_path path, namegen_text id_prefix);
// A file under names/ or extend/ that isn't read.
void ng_review_unread_file(ng_diagnostics *diagnostics, ng_path path);
// A folder directly under one of those.
void ng_review_top_folder(ng_diagnostics *diagnostics, ng_path path);
// A folder directly under languages/. Returns whether its name is a language's tag.
bool ng_review_language_folder(namegen *ng, ng_diagnostics *diagnostics, ng_path path);
// A loaded pack's path, where a mod may have a file that belongs under names/. For `check` alone.
void ng_review_files_beside_names(namegen *ng, ng_diagnostics *diagnostics, ng_path folder);

// These take a folder and the names in it.

// The top of a pack, where names/ may be misspelt.
void ng_review_pack_top(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                        const ng_texts *names, bool is_mod);
// A folder that is loaded as one pack. Returns true if it is a modpack.
bool ng_review_modpack(ng_diagnostics *diagnostics, ng_path folder, const ng_texts *names);
// The top of a translation.
void ng_review_translation_top(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                               const ng_texts *names);
// A folder that gave nothing, though there may be names further down.
void ng_review_subfolders(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                          const ng_texts *names);

#endif
