#include "loader/paths.h"

#include "common/prices.h"
#include "store/call.h"

ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given) {
  const ng_path *base = opened && opened->folder.shown.bytes ? &opened->folder : NULL;
  return ng_path_from(&ng->zips.files, ng_scratch(ng), base, given);
}

ng_path ng_path_to_load(namegen *ng, const ng_pack *opened, namegen_text given,
                        const namegen_load_options *options) {
  ng_path path = ng_path_of_caller(ng, opened, given);
  path.follows_links = options && options->follow_links;
  return ng_confine_to_pack(ng, opened, path);
}

// Zips have no links to follow, nor has a file system without `resolve`.
ng_path ng_confine(namegen *ng, ng_path folder) {
  if (folder.follows_links || !ng->host.files.resolve ||
      ng_zip_around(&ng->zips, ng_scratch(ng), folder).access.bytes)
    return folder;
  namegen_text real = ng_real_path_of(ng, folder);
  if (!folder.boundary.bytes || ng_is_within(real, folder.boundary)) folder.boundary = real;
  return folder;
}

ng_path ng_confine_to_pack(namegen *ng, const ng_pack *pack, ng_path path) {
  if (pack && pack->folder.shown.bytes && !path.follows_links)
    path.boundary = ng_confine(ng, pack->folder).boundary;
  return path;
}

// A file's own name gives its id, so two links to one file are two sources if their names differ.
namegen_text ng_source_path(namegen *ng, ng_path path) {
  namegen_text real = ng_real_path_of(ng, path);
  if (ng_type_at(ng, path, NAMEGEN_OTHER) != NAMEGEN_FILE) return real;
  return ng_join(ng_scratch(ng), real, "/", ng_base_name(path.shown));
}

bool ng_is_folder(namegen *ng, ng_path path) {
  return ng_type_at(ng, path, NAMEGEN_OTHER) == NAMEGEN_FOLDER;
}

bool ng_is_zip(namegen *ng, ng_path path) {
  return ng_has_zip_extension(path.access) &&
         ng_equal(ng_zip_around(&ng->zips, ng_scratch(ng), path).access, path.access);
}

namegen_text ng_folder_name(namegen *ng, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  return ng_is_zip(ng, path) ? ng_stem(name) : name;
}

bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io) {
  if (io.status == NAMEGEN_OK) return true;
  ng_error(diagnostics, io.status, (ng_place){.path = path.shown}, "this can't be read: %t",
           io.cause);
  return false;
}

namegen_text ng_real_path_of(namegen *ng, ng_path path) {
  return ng_real_path(&ng->zips.files, ng_scratch(ng), path);
}

namegen_file_type ng_type_at(namegen *ng, ng_path path, namegen_file_type on_failure) {
  namegen_stat stat;
  ng_io io = ng_stat(&ng->zips.files, ng_scratch(ng), path, &stat);
  ng->scope.meter.work += NG_PRICE_OF_A_PATH;
  return io.status == NAMEGEN_OK ? stat.type : on_failure;
}
