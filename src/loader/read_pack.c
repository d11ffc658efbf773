#include "loader/read_pack.h"

#include "loader/contents.h"
#include "loader/layout.h"
#include "loader/paths.h"
#include "loader/translations.h"

static void read_trees(const ng_build *build, ng_pack_files *files, ng_path folder,
                       const ng_texts *names) {
  namegen *ng = build->ng;
  static const char *const TREES[] = {
      [NG_DEFINES] = "names", [NG_EXTENDS] = "extend", [NG_REMOVES] = "remove"};
  for (ng_tree_role role = 0; role < NG_COUNT_OF(TREES); role++) {
    ng_path tree =
        ng_find_entry_of_type(ng, build->watch, folder, names, TREES[role], NAMEGEN_FOLDER);
    if (!tree.shown.bytes) continue;
    if (role == NG_REMOVES && !files->is_mod && ng_has_data_files(names)) {
      ng_warn(build->diagnostics, NG_WARN_UNREAD, (ng_place){.path = tree.shown},
              "this folder is not read, since only a mod can remove; move the name files beside "
              "it into names/");
      continue;
    }
    ng_read_tree(build, files, tree, role);
    files->is_mod = true;
  }
}

static void read_mod_pack(const ng_build *build, ng_pack_files *files, ng_path folder,
                          const ng_texts *names) {
  namegen *ng = build->ng;
  files->script =
      ng_find_entry_of_type(ng, build->watch, folder, names, NG_SCRIPT_NAME, NAMEGEN_FILE);
  files->is_mod = files->script.shown.bytes != NULL;
  read_trees(build, files, folder, names);
  if (ng->build) return; // A folder that a script loads is translated by the script's mod.
  files->translations = ng_find_translations(build, folder, names);
  if (!files->is_mod && !ng_has_data_files(names))
    files->is_mod = ng_has_translations(ng, build->watch, folder, names);
}

// A plain folder is the game's own, and what a script loads has its mod's boundary already.
static ng_path confine_if_mod(const ng_build *build, ng_path folder, const ng_texts *names) {
  namegen *ng = build->ng;
  if (ng->build) return folder;
  ng_path confined = ng_confine(ng, folder);
  bool is_mod = build->source->pack->mod ||
                ng_find_entry(ng, folder, names, NG_MANIFEST_NAME).shown.bytes ||
                ng_is_mod(ng, build->watch, confined, names);
  return is_mod ? confined : folder;
}

static void read_folder_pack(const ng_build *build, ng_pack_files *files, ng_path folder,
                             const ng_texts *names) {
  folder = confine_if_mod(build, folder, names);
  read_mod_pack(build, files, folder, names);
  ng_review_pack_top(build->ng, build->diagnostics, folder, names, files->is_mod);
  if (files->is_mod) return;
  bool is_modpack = ng_review_modpack(build->diagnostics, folder, names);
  bool has_files = ng_read_plain_folder(build, files, folder, names);
  if (!is_modpack && !has_files && build->diagnostics->status == NAMEGEN_OK) {
    ng_warn(build->diagnostics, NG_WARN_EMPTY, (ng_place){.path = folder.shown},
            "this folder has no name files directly in it, and no names/ folder");
    ng_review_subfolders(build->ng, build->diagnostics, folder, names);
  }
}

// If the path changes type meanwhile, the type that the watch saw counts, since polls compare with
// that.
ng_pack_files ng_read_pack(const ng_build *build, ng_path path) {
  ng_pack_files files = {0};
  // Anew for each reading, since the pack's folder may be a link that has been pointed elsewhere.
  if (!build->ng->build) path = ng_confine_to_pack(build->ng, build->source->pack, path);
  namegen_file_type type = ng_type_at(build->ng, path, NAMEGEN_OTHER);
  if (type != NAMEGEN_FILE) {
    ng_content content = ng_open_path(build, path);
    if (!ng_check_io(build->diagnostics, path, content.io)) return files;
    type = content.type;
    if (type == NAMEGEN_FOLDER) read_folder_pack(build, &files, path, &content.names);
  }
  if (type == NAMEGEN_FILE) ng_read_lone_file(build, &files, path);
  if (type == NAMEGEN_MISSING || type == NAMEGEN_OTHER) ng_report_absence(build, path, type);
  if (files.is_too_large) files.documents.count = 0;
  return files;
}

ng_pack_files ng_read_translation(const ng_build *build, ng_path folder) {
  ng_pack_files files = {.is_mod = true};
  ng_content content = ng_open_path(build, folder);
  if (!ng_check_io(build->diagnostics, folder, content.io)) return files;
  read_trees(build, &files, folder, &content.names);
  ng_review_translation_top(build->ng, build->diagnostics, folder, &content.names);
  if (files.is_too_large) files.documents.count = 0;
  return files;
}
