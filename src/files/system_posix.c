// The operating system's services on POSIX.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): these names are POSIX's.
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "files/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { READ_BYTES = 16 * 1024 };

// A file may claim any date, and 64 bits hold only those within 292 years of 1970.
static int64_t nanoseconds(struct timespec time) {
  const int64_t latest = INT64_MAX / NG_SECOND - 1, seconds = time.tv_sec;
  return (seconds < 0 ? 0 : seconds > latest ? latest : seconds) * NG_SECOND + time.tv_nsec;
}

static bool fail_with_errno(namegen_reply *reply) {
  char cause[128] = "unknown error";
  (void)!strerror_r(errno, cause, sizeof cause);
  return namegen_reply_fail(reply, namegen_string(cause));
}

// The change time is updated by every write, and no program can set it back. It tells two writes
// apart only where the file system keeps fractions of a second, which FAT doesn't.
static uint64_t revision_of(const struct stat *status) {
  int64_t changed = nanoseconds(status->st_ctim), modified = nanoseconds(status->st_mtim);
  bool was_backdated = changed - modified > 3 * NG_SECOND;
  bool has_subsecond_times =
      status->st_ctim.tv_nsec != 0 && (status->st_mtim.tv_nsec != 0 || was_backdated);
  return has_subsecond_times ? ng_derive((uint64_t)changed, status->st_ino) | 1 : 0;
}

static bool stat_path(void *user, const char *path, namegen_stat *found, namegen_reply *reply) {
  (void)user;
  struct stat status;
  if (stat(path, &status) != 0) {
    return errno == ENOENT || errno == ENOTDIR || errno == ELOOP || fail_with_errno(reply);
  }
  found->type = S_ISREG(status.st_mode)   ? NAMEGEN_FILE
                : S_ISDIR(status.st_mode) ? NAMEGEN_FOLDER
                                          : NAMEGEN_OTHER;
  found->size = (uint64_t)status.st_size;
  found->modified = nanoseconds(status.st_mtim);
  found->revision = revision_of(&status);
  return true;
}

static bool list_folder(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  DIR *folder = opendir(path);
  if (!folder) return fail_with_errno(reply);
  const struct dirent *entry;
  do {
    errno = 0;
    entry = readdir(folder);
  } while (entry && namegen_reply_add(reply, namegen_string(entry->d_name)));
  bool succeeded = entry || errno == 0 || fail_with_errno(reply);
  closedir(folder);
  return succeeded;
}

static bool read_file(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  // Without O_NONBLOCK, a FIFO that took the file's place since its `stat` would wait for ever.
  int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  if (file < 0) return fail_with_errno(reply);
  char bytes[READ_BYTES];
  ssize_t count;
  do {
    count = read(file, bytes, sizeof bytes);
  } while (count > 0 ? namegen_reply_add(reply, (namegen_text){bytes, (size_t)count})
                     : count < 0 && errno == EINTR);
  bool succeeded = count >= 0 || fail_with_errno(reply);
  close(file);
  return succeeded;
}

static bool resolve_path(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  char *real = realpath(path, NULL);
  if (!real) return fail_with_errno(reply);
  namegen_reply_add(reply, namegen_string(real));
  free(real);
  return true;
}

namegen_files ng_system_files(void) {
  return (namegen_files){stat_path, list_folder, read_file, resolve_path, NULL};
}

static int64_t read_clock(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return nanoseconds(now);
}

int64_t ng_system_clock(void) {
  return read_clock(CLOCK_MONOTONIC);
}

int64_t ng_system_time(void) {
  return read_clock(CLOCK_REALTIME);
}

// iOS has no public `getentropy`, nor has Android before API 28.
#if defined(__APPLE__) || defined(__ANDROID__)

uint64_t ng_system_entropy(void) {
  uint64_t entropy;
  arc4random_buf(&entropy, sizeof entropy);
  return entropy;
}

#else

uint64_t ng_system_entropy(void) {
  uint64_t entropy;
  if (getentropy(&entropy, sizeof entropy) == 0) return entropy;
  return ng_derive((uint64_t)ng_system_time(), (uintptr_t)&entropy);
}

#endif
