// Shortens a path for players, who have no business knowing the server's folders.
#include "store/short_path.h"

#include "store/call.h"
#include "store/pack.h"

static bool holds(namegen_text folder, namegen_text path) {
  return folder.length > 0 && ng_is_within(path, folder);
}

// The folder or file that the pack has the path from. Absent if there is none.
static namegen_text root_in(const ng_pack *pack, namegen_text path) {
  if (holds(pack->folder.shown, path)) return pack->folder.shown;
  NG_EACH(const ng_source, source, pack->watched) {
    if (!source->translation && holds(source->path.shown, path)) return source->path.shown;
  }
  return NG_NO_TEXT;
}

// Such a file's path is none of the server's.
static bool is_embedded_in(const ng_pack *pack, namegen_text path) {
  if (pack->kind != NG_BUILTIN_PACK && pack->kind != NG_STOCK_PACK) return false;
  NG_EACH(const ng_source, source, pack->fixed) {
    const ng_placements *placements = &source->version->placements;
    for (size_t i = 0; i < placements->count; i++) {
      if (ng_equal(placements->items[i]->document->author.file, path)) return true;
    }
  }
  return false;
}

namegen_text namegen_short_path(const namegen *ng, namegen_text path) {
  if (!ng || !path.bytes) return NG_NO_TEXT;
  namegen_text deepest = NG_NO_TEXT;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (is_embedded_in(pack, path)) return path;
    namegen_text root = root_in(pack, path);
    if (root.length > deepest.length) deepest = root;
  }
  if (!deepest.bytes) return ng_base_name(path);
  return ng_skip(path, deepest.length - ng_base_name(deepest).length);
}

namegen_text ng_path_for_caller(const namegen *ng, namegen_text path) {
  return ng_is_in_script(ng) ? namegen_short_path(ng, path) : path;
}
