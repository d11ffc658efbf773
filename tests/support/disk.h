// A file system in memory, with a clock that moves only when a test moves it.
#ifndef DISK_H
#define DISK_H

#include "namegen.h"

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

// How `stat` shows that a file was written. namegen compares dates with the real time, so these are
// decades in the past or the future, and no result depends on when a test runs.
typedef enum {
  FRESH_REVISIONS, // A revision, and a date that never looks old.
  OLD_REVISIONS,   // A revision, and a date that always does.
  WHOLE_SECONDS,   // No revision, and a date that never looks old.
  NO_DATES,
  STAMP_STYLES
} stamp_style;

typedef struct {
  char *path, *bytes; // A folder has no bytes.
  size_t size;
  int64_t modified;
  uint64_t revision;
  bool is_unreadable;
} disk_entry;

typedef struct disk {
  disk_entry *entries;
  size_t count;
  stamp_style style;
  int64_t now;
  uint64_t writes;
  size_t stats, lists, reads;
  size_t failing_call; // Which of those calls fails, counting all three kinds from 1.
  // If set, runs at the start of each "stat", "list" and "read".
  void (*before)(struct disk *d, const char *function, const char *path);
} disk;

// Options with the disk's files and clock, and without the built-in data. `user` is the disk.
namegen_options disk_options(disk *d);
void disk_clear(disk *d);

// NULL if there is none. It lasts until the next change.
disk_entry *disk_find(const disk *d, const char *path);
// These make the folders on the way.
void disk_make_folder(disk *d, const char *path);
void disk_write_bytes(disk *d, const char *path, namegen_text bytes);
void disk_write(disk *d, const char *path, const char *text);
// These take a folder with all that is in it, and do nothing if there is no such path.
void disk_remove(disk *d, const char *path);
void disk_rename(disk *d, const char *from, const char *to);

#endif
