#include "disk.h"

#include <stdio.h>
#include <stdlib.h>

#define YEAR (SECOND * 365 * 24 * 3600)

enum { LONGEST_PATH = 1024 };

static void *or_abort(void *block) {
  if (!block) abort();
  return block;
}

static char *copy(const char *bytes, size_t length) {
  char *string = or_abort(calloc(length + 1, 1));
  return length ? memcpy(string, bytes, length) : string;
}

// What follows `folder` in `path`: nothing, or text that starts with a slash. NULL if it is
// outside.
static const char *path_after(const char *path, const char *folder) {
  size_t length = strlen(folder);
  if (strncmp(path, folder, length) != 0) return NULL;
  return path[length] == '\0' || path[length] == '/' ? path + length : NULL;
}

disk_entry *disk_find(const disk *d, const char *path) {
  for (size_t i = 0; i < d->count; i++) {
    if (strcmp(d->entries[i].path, path) == 0) return &d->entries[i];
  }
  return NULL;
}

static void mark_modified(disk *d, disk_entry *entry) {
  entry->modified = d->now;
  entry->revision = ++d->writes;
}

static disk_entry *find_or_create(disk *d, const char *path);

static void mark_parent_modified(disk *d, const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash) return;
  char *parent = copy(path, (size_t)(slash - path));
  mark_modified(d, find_or_create(d, parent));
  free(parent);
}

static disk_entry *find_or_create(disk *d, const char *path) {
  disk_entry *entry = disk_find(d, path);
  if (entry) return entry;
  mark_parent_modified(d, path);
  d->entries = or_abort(realloc(d->entries, (d->count + 1) * sizeof *d->entries));
  entry = &d->entries[d->count++];
  *entry = (disk_entry){.path = copy(path, strlen(path))};
  mark_modified(d, entry);
  return entry;
}

void disk_make_folder(disk *d, const char *path) {
  find_or_create(d, path);
}

void disk_write_bytes(disk *d, const char *path, namegen_text bytes) {
  disk_entry *entry = find_or_create(d, path);
  free(entry->bytes);
  entry->bytes = copy(bytes.bytes, bytes.length);
  entry->size = bytes.length;
  mark_modified(d, entry);
}

void disk_write(disk *d, const char *path, const char *text) {
  disk_write_bytes(d, path, namegen_string(text));
}

void disk_remove(disk *d, const char *path) {
  if (!disk_find(d, path)) return;
  for (size_t i = d->count; i-- > 0;) {
    if (!path_after(d->entries[i].path, path)) continue;
    free(d->entries[i].path);
    free(d->entries[i].bytes);
    d->entries[i] = d->entries[--d->count];
  }
  mark_parent_modified(d, path);
}

// As on a real disk, what moves keeps its dates.
void disk_rename(disk *d, const char *from, const char *to) {
  if (!disk_find(d, from) || strcmp(from, to) == 0) return;
  disk_remove(d, to);
  for (size_t i = 0; i < d->count; i++) {
    const char *rest = path_after(d->entries[i].path, from);
    if (!rest) continue;
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%s%s", to, rest);
    free(d->entries[i].path);
    d->entries[i].path = copy(path, strlen(path));
  }
  mark_parent_modified(d, from);
  mark_parent_modified(d, to);
}

void disk_clear(disk *d) {
  for (size_t i = 0; i < d->count; i++) {
    free(d->entries[i].path);
    free(d->entries[i].bytes);
  }
  free(d->entries);
  d->entries = NULL;
  d->count = 0;
}

static const disk_entry *begin_call(disk *d, const char *function, const char *path) {
  if (d->before) d->before(d, function, path);
  return disk_find(d, path);
}

static bool fail_if_due(const disk *d, namegen_reply *reply) {
  if (d->stats + d->lists + d->reads != d->failing_call) return false;
  namegen_reply_fail(reply, namegen_string("the disk stumbled"));
  return true;
}

static bool stat_path(void *user, const char *path, namegen_stat *stat, namegen_reply *reply) {
  disk *d = user;
  d->stats++;
  const disk_entry *entry = begin_call(d, "stat", path);
  if (fail_if_due(d, reply)) return false;
  if (!entry) return true;
  int64_t date = (d->style == OLD_REVISIONS ? 10 : 250) * YEAR + entry->modified / SECOND * SECOND;
  *stat = (namegen_stat){entry->bytes ? NAMEGEN_FILE : NAMEGEN_FOLDER, entry->size,
                         d->style == NO_DATES ? 0 : date,
                         d->style <= OLD_REVISIONS ? entry->revision : 0};
  return true;
}

static bool fail_to_open(const disk_entry *entry, namegen_reply *reply) {
  return namegen_reply_fail(reply, namegen_string(entry ? "no permission" : "it has gone"));
}

static bool list_folder(void *user, const char *path, namegen_reply *reply) {
  disk *d = user;
  d->lists++;
  const disk_entry *entry = begin_call(d, "list", path);
  if (fail_if_due(d, reply)) return false;
  if (!entry || entry->bytes || entry->is_unreadable) return fail_to_open(entry, reply);
  for (size_t i = 0; i < d->count; i++) {
    const char *rest = path_after(d->entries[i].path, path);
    if (!rest || !*rest || strchr(rest + 1, '/')) continue;
    if (!namegen_reply_add(reply, namegen_string(rest + 1))) break;
  }
  return true;
}

static bool read_file(void *user, const char *path, namegen_reply *reply) {
  disk *d = user;
  d->reads++;
  const disk_entry *entry = begin_call(d, "read", path);
  if (fail_if_due(d, reply)) return false;
  if (!entry || !entry->bytes || entry->is_unreadable) return fail_to_open(entry, reply);
  return namegen_reply_add(reply, (namegen_text){entry->bytes, entry->size});
}

static int64_t read_clock(void *user) {
  return ((const disk *)user)->now;
}

namegen_options disk_options(disk *d) {
  return (namegen_options){.no_builtin = true,
                           .files = {stat_path, list_folder, read_file, NULL, d},
                           .clock = read_clock,
                           .user = d};
}
