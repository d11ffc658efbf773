#include "files/zip_files.h"

#include "base/map.h"
#include "base/random.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "files/zip.h"

typedef struct ng_open_zip {
  namegen_text path;
  ng_io io; // Why it can't be used, if it can't.
  bool is_read;
  uint64_t hash;
  ng_zip zip;
  namegen_text top; // The folder that is stepped into, with its slash. May be empty.
  ng_pool *scratch; // For one look at an entry.
  ng_map spellings; // Of each file's and folder's path, by its folded hash. Empty until needed.
} open_zip;

// A path in two parts.
typedef struct {
  namegen_text zip; // Absent if the path has nothing to do with one.
  namegen_text inner;
} location;

// What is at a location.
typedef struct {
  ng_io io;
  namegen_file_type type;
  namegen_text prefix; // Of the paths in a folder.
  size_t index;        // Of a file's entry, or of the first in a folder.
} target;

static const char *const MODS_OWN_FOLDERS[] = {"names", "extend", "remove", "languages", NULL};
static const char *const WINDOWS_FILES[] = {"desktop.ini", "thumbs.db", NULL};

bool ng_has_zip_extension(namegen_text path) {
  return path.length > 4 && ng_is_word(ng_skip(path, path.length - 4), ".zip");
}

// ---- Opening a zip ----

static namegen_text lone_folder(const ng_zip *zip) {
  namegen_text lone = NG_TEXT("");
  for (size_t i = 0; i < zip->entries.count; i++) {
    namegen_text path = zip->entries.items[i].path;
    if (ng_is_one_of(path, WINDOWS_FILES)) continue;
    size_t slash = ng_find(path, '/');
    if (slash == path.length || !ng_starts_with(path, lone) ||
        ng_is_one_of(ng_slice(path, 0, slash), MODS_OWN_FOLDERS))
      return NG_TEXT("");
    lone = ng_slice(path, 0, slash + 1);
  }
  return lone;
}

void ng_forget_zip(ng_zip_files *zips) {
  zips->open = NULL;
  ng_pool_clear(zips->pool);
}

static bool is_open(const ng_zip_files *zips, namegen_text path) {
  return zips->open && ng_equal(zips->open->path, path);
}

static open_zip *open_at(ng_zip_files *zips, namegen_text path) {
  if (is_open(zips, path)) return zips->open;
  ng_forget_zip(zips);
  open_zip *open = NG_NEW(zips->pool, open_zip);
  open->path = ng_copy(zips->pool, path);
  open->scratch = ng_pool_new(zips->pool);
  ng_path file = {.shown = open->path, .access = open->path};
  namegen_stat stat;
  namegen_text bytes = NG_TEXT("");
  open->io = ng_stat(zips->host, zips->pool, file, &stat);
  if (open->io.status == NAMEGEN_OK)
    open->io = ng_read(zips->host, zips->pool, file, stat.size, &bytes);
  *zips->work += bytes.length / NG_FILE_BYTES_PER_STEP;
  open->is_read = open->io.status == NAMEGEN_OK;
  open->hash = ng_hash(NAMEGEN_FILE, bytes);
  if (open->is_read) open->io = ng_zip_open(zips->pool, bytes, &open->zip);
  open->top = lone_folder(&open->zip);
  zips->open = open;
  return open;
}

bool ng_hash_zip(ng_zip_files *zips, ng_path zip, uint64_t *hash) {
  const open_zip *open = open_at(zips, zip.access);
  *hash = open->hash;
  return open->is_read;
}

// ---- Paths ----

// A folder may be named like a zip.
static bool is_zip(const ng_zip_files *zips, namegen_text path) {
  if (!ng_has_zip_extension(path)) return false;
  if (is_open(zips, path)) return true;
  ng_pool *pool = ng_pool_new(zips->pool);
  namegen_stat stat;
  path = ng_copy(pool, path);
  bool is_file =
      ng_stat(zips->host, pool, (ng_path){.shown = path, .access = path}, &stat).status ==
          NAMEGEN_OK &&
      stat.type == NAMEGEN_FILE;
  ng_pool_free(pool);
  return is_file;
}

// The first zip on the way counts, so a zip in a zip is a plain file.
static location locate(const ng_zip_files *zips, namegen_text path) {
  for (size_t end = 0; end < path.length; end++) {
    end += ng_find(ng_skip(path, end), '/');
    if (is_zip(zips, ng_slice(path, 0, end)))
      return (location){ng_slice(path, 0, end), ng_skip(path, end + (end < path.length))};
  }
  return (location){0};
}

ng_path ng_zip_around(ng_zip_files *zips, ng_pool *pool, ng_path path) {
  namegen_text zip = locate(zips, path.access).zip;
  if (!zip.bytes) return (ng_path){0};
  size_t inside = path.access.length - zip.length;
  namegen_text shown =
      inside < path.shown.length ? ng_slice(path.shown, 0, path.shown.length - inside) : zip;
  return ng_path_copy(pool, (ng_path){shown, zip, path.boundary, path.follows_links});
}

static bool has_prefix(const ng_zip *zip, size_t index, namegen_text prefix) {
  return index < zip->entries.count && ng_starts_with(zip->entries.items[index].path, prefix);
}

static target find_exactly(const open_zip *open, namegen_text path) {
  const ng_zip *zip = &open->zip;
  namegen_text prefix = ng_join(open->scratch, path, "/", NG_TEXT(""));
  size_t index = ng_zip_seek(zip, prefix);
  if (has_prefix(zip, index, prefix))
    return (target){.type = NAMEGEN_FOLDER, .prefix = prefix, .index = index};
  index = ng_zip_seek(zip, path);
  bool is_file = index < zip->entries.count && ng_equal(zip->entries.items[index].path, path);
  return (target){.type = is_file ? NAMEGEN_FILE : NAMEGEN_MISSING, .index = index};
}

// A path is hashed part by part, so that one pass gives the hashes of its folders too.
static uint64_t hash_part(uint64_t folder, namegen_text part) {
  ng_fold_space space;
  namegen_text folded = ng_fold(part, &space);
  return ng_hash(folder, folded.bytes ? folded : part);
}

// Of paths that fold alike, the first in byte order counts.
static ng_map index_spellings(ng_zip_files *zips, const ng_zip *zip) {
  ng_map spellings = {0};
  for (size_t i = 0; i < zip->entries.count; i++) {
    namegen_text path = zip->entries.items[i].path;
    uint64_t hash = 0;
    for (namegen_text rest = path, part; ng_split(&rest, '/', &part) && part.length > 0;) {
      hash = hash_part(hash, part);
      bool is_new;
      namegen_text *spelling =
          ng_memo(zips->pool, &spellings, NG_BYTES_OF(hash), sizeof *spelling, &is_new);
      if (is_new) *spelling = ng_slice(path, 0, (size_t)(part.bytes - path.bytes) + part.length);
    }
    *zips->work += path.length;
  }
  return spellings;
}

// macOS and Windows find a file in any letter case, and macOS in either normal form. A script that
// relies on that must still work once its mod is zipped.
static target find_folded(ng_zip_files *zips, open_zip *open, namegen_text path) {
  if (open->spellings.count == 0) open->spellings = index_spellings(zips, &open->zip);
  uint64_t hash = 0;
  for (namegen_text part; ng_split(&path, '/', &part);) hash = hash_part(hash, part);
  const namegen_text *spelling = ng_map_get(&open->spellings, NG_BYTES_OF(hash));
  return spelling ? find_exactly(open, *spelling) : (target){.type = NAMEGEN_MISSING};
}

static target find_target(ng_zip_files *zips, location at) {
  open_zip *open = open_at(zips, at.zip);
  if (open->io.status != NAMEGEN_OK) return (target){.io = open->io};
  ng_pool_clear(open->scratch);
  namegen_text inner = ng_simplify_path(open->scratch, at.inner);
  if (inner.length == 0) {
    return (target){
        .type = NAMEGEN_FOLDER, .prefix = open->top, .index = ng_zip_seek(&open->zip, open->top)};
  }
  namegen_text path = ng_join(open->scratch, open->top, "", inner);
  target found = find_exactly(open, path);
  return found.type == NAMEGEN_MISSING ? find_folded(zips, open, path) : found;
}

bool ng_is_in_code_page(ng_zip_files *zips, ng_path path) {
  location at = locate(zips, path.access);
  if (!at.zip.bytes || ng_is_ascii(at.inner)) return false;
  target found = find_target(zips, at);
  return found.type == NAMEGEN_FILE && zips->open->zip.entries.items[found.index].is_in_code_page;
}

static target find_target_of_type(ng_zip_files *zips, location at, namegen_file_type type) {
  target found = find_target(zips, at);
  if (found.io.status == NAMEGEN_OK && found.type != type)
    found.io = (ng_io){NAMEGEN_IO, NG_TEXT("it isn't in the zip")};
  return found;
}

// ---- The file system ----

// A zip is a folder even if it is damaged, which listing it then reports.
static bool stat_path(void *user, const char *path, namegen_stat *stat, namegen_reply *reply) {
  ng_zip_files *zips = user;
  location at = locate(zips, namegen_string(path));
  if (!at.zip.bytes) return zips->host->stat(zips->host->user, path, stat, reply);
  target found = at.inner.length ? find_target(zips, at) : (target){.type = NAMEGEN_FOLDER};
  *stat = (namegen_stat){.type = found.type};
  if (found.type == NAMEGEN_FILE) stat->size = zips->open->zip.entries.items[found.index].size;
  return ng_reply_with(reply, found.io);
}

static bool list_path(void *user, const char *path, namegen_reply *reply) {
  ng_zip_files *zips = user;
  location at = locate(zips, namegen_string(path));
  if (!at.zip.bytes) return zips->host->list(zips->host->user, path, reply);
  target found = find_target_of_type(zips, at, NAMEGEN_FOLDER);
  if (found.io.status != NAMEGEN_OK) return ng_reply_with(reply, found.io);
  const ng_zip *zip = &zips->open->zip;
  namegen_text last = NG_TEXT("");
  for (size_t i = found.index; has_prefix(zip, i, found.prefix); i++) {
    namegen_text rest = ng_skip(zip->entries.items[i].path, found.prefix.length);
    namegen_text name = ng_slice(rest, 0, ng_find(rest, '/'));
    if (!ng_equal(name, last) && !namegen_reply_add(reply, name)) break;
    last = name;
  }
  return true;
}

static bool read_path(void *user, const char *path, namegen_reply *reply) {
  ng_zip_files *zips = user;
  location at = locate(zips, namegen_string(path));
  if (!at.zip.bytes) return zips->host->read(zips->host->user, path, reply);
  target found = find_target_of_type(zips, at, NAMEGEN_FILE);
  if (found.io.status != NAMEGEN_OK) return ng_reply_with(reply, found.io);
  open_zip *open = zips->open;
  ng_zip_entry *entry = &open->zip.entries.items[found.index];
  ng_io io = ng_zip_unpack(open->scratch, &open->zip, entry, reply);
  if (io.status != NAMEGEN_OK && entry->is_counted)
    *zips->work += (entry->size + entry->packed_size) / NG_FILE_BYTES_PER_STEP;
  bool succeeded = ng_reply_with(reply, io);
  ng_pool_clear(open->scratch);
  return succeeded;
}

static bool resolve_path(void *user, const char *path, namegen_reply *reply) {
  ng_zip_files *zips = user;
  const namegen_files *host = zips->host;
  if (!host->resolve) return false;
  location at = locate(zips, namegen_string(path));
  if (at.inner.length == 0) return host->resolve(host->user, path, reply);
  ng_pool *pool = ng_pool_new(zips->pool);
  namegen_text zip = ng_copy(pool, at.zip), inner = ng_simplify_path(pool, at.inner);
  namegen_text rest = ng_join(pool, NG_TEXT(""), inner.length ? "/" : "", inner);
  bool succeeded = host->resolve(host->user, zip.bytes, reply) && namegen_reply_add(reply, rest);
  ng_pool_free(pool);
  return succeeded;
}

void ng_zip_files_init(ng_zip_files *zips, ng_pool *parent, const namegen_files *host,
                       uint64_t *work) {
  *zips = (ng_zip_files){.files = {stat_path, list_path, read_path, resolve_path, zips},
                         .host = host,
                         .pool = ng_pool_new(parent)};
  zips->work = work;
}
