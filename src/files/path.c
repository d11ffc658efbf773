#include "files/path.h"

#ifdef _WIN32
enum { HAS_DRIVES = true };
#else
enum { HAS_DRIVES = false };
#endif

static bool is_separator(char c) {
  return c == '/' || (HAS_DRIVES && c == '\\');
}

bool ng_is_absolute(namegen_text path) {
  return (path.length > 0 && is_separator(path.bytes[0])) ||
         (HAS_DRIVES && path.length > 1 && path.bytes[1] == ':');
}

namegen_text ng_without_last_separators(namegen_text path) {
  while (path.length > 1 && is_separator(path.bytes[path.length - 1])) path.length--;
  return path;
}

namegen_text ng_join_path(ng_pool *pool, namegen_text folder, namegen_text name) {
  bool omit_separator = folder.length == 0 || is_separator(folder.bytes[folder.length - 1]);
  return ng_join(pool, folder, omit_separator ? "" : "/", name);
}

namegen_text ng_simplify_path(ng_pool *pool, namegen_text path) {
  ng_texts parts = {0};
  for (namegen_text rest = path, part; ng_split(&rest, '/', &part);) {
    bool can_go_up = parts.count > 0 && !ng_equal(parts.items[parts.count - 1], NG_TEXT(".."));
    if (can_go_up && ng_equal(part, NG_TEXT(".."))) {
      parts.count--;
    } else if (part.length > 0 && !ng_equal(part, NG_TEXT("."))) {
      NG_PUSH(pool, parts, part);
    }
  }
  ng_buffer simple = {0};
  for (size_t i = 0; i < parts.count; i++) {
    if (i > 0 || path.bytes[0] == '/') NG_PUSH(pool, simple, '/');
    ng_append(pool, &simple, parts.items[i]);
  }
  return ng_buffer_text(&simple);
}

bool ng_is_within(namegen_text path, namegen_text folder) {
  if (!ng_starts_with(path, folder)) return false;
  return path.length == folder.length || folder.length == 0 ||
         is_separator(folder.bytes[folder.length - 1]) || is_separator(path.bytes[folder.length]);
}

// Windows' rules hold everywhere, so that a mod does the same for every player.
bool ng_stays_inside(namegen_text path) {
  if (ng_starts_with(path, NG_TEXT("/")) || ng_holds_any(path, "\\:")) return false;
  size_t depth = 0;
  for (namegen_text rest = path, part; ng_split(&rest, '/', &part);) {
    if (ng_equal(part, NG_TEXT(".."))) {
      if (depth-- == 0) return false;
    } else if (part.length > 0 && !ng_equal(part, NG_TEXT("."))) {
      depth++;
    }
  }
  return true;
}

ng_path ng_path_child(ng_pool *pool, ng_path folder, namegen_text name) {
  return (ng_path){ng_join_path(pool, folder.shown, name), ng_join_path(pool, folder.access, name),
                   folder.boundary, folder.follows_links};
}

ng_path ng_path_copy(ng_pool *pool, ng_path path) {
  return (ng_path){ng_copy(pool, path.shown), ng_copy(pool, path.access),
                   ng_copy(pool, path.boundary), path.follows_links};
}

bool ng_is_same_path(ng_path a, ng_path b) {
  return ng_equal(a.shown, b.shown) && ng_equal(a.access, b.access) &&
         ng_equal(a.boundary, b.boundary) && a.follows_links == b.follows_links;
}

namegen_text ng_base_name(namegen_text path) {
  size_t start = path.length;
  while (start > 0 && !is_separator(path.bytes[start - 1])) start--;
  return ng_skip(path, start);
}

namegen_text ng_stem(namegen_text name) {
  return ng_slice(name, 0, ng_find_last(name, '.'));
}

namegen_text ng_extension(namegen_text name) {
  size_t dot = ng_find_last(name, '.');
  return ng_skip(name, dot < name.length ? dot + 1 : dot);
}
