// The operating system's services on Windows. Only the wide calls are used, since the narrow ones
// depend on the player's code page.
#define _CRT_RAND_S
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif

#include "files/system.h"

#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "base/random.h"

enum {
  READ_BYTES = 16 * 1024,
  PATH_UNITS = 4096, // As Linux's PATH_MAX, and small enough for the stack.
  CAUSE_UNITS = 256,
  MAX_BYTES_PER_UNIT = 3,
  TICK_NANOSECONDS = 100, // A FILETIME counts these from 1601.
};

#define TICKS_BEFORE_1970 UINT64_C(116444736000000000)

// With one of these in front, a path may be longer than MAX_PATH.
#define LONG_DRIVE L"\\\\?\\"
#define LONG_SHARE L"\\\\?\\UNC"
#define UNITS(literal) (sizeof(literal) / sizeof(wchar_t) - 1)

static uint64_t join_halves(DWORD high, DWORD low) {
  return (uint64_t)high << 32 | low;
}

// A file may claim any date, and 64 bits hold only those within 292 years of 1970.
static int64_t nanoseconds(FILETIME time) {
  uint64_t ticks = join_halves(time.dwHighDateTime, time.dwLowDateTime);
  ticks = ticks > TICKS_BEFORE_1970 ? ticks - TICKS_BEFORE_1970 : 0;
  const uint64_t latest = (INT64_MAX - NG_SECOND) / TICK_NANOSECONDS;
  return (int64_t)(ticks < latest ? ticks : latest) * TICK_NANOSECONDS;
}

static namegen_text to_utf8(const wchar_t *wide, char *bytes, int capacity) {
  int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, bytes, capacity, NULL, NULL);
  return (namegen_text){bytes, size > 0 ? (size_t)size - 1 : 0};
}

static bool fail_with_last_error(namegen_reply *reply) {
  wchar_t wide[CAUSE_UNITS];
  DWORD flags =
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  DWORD length = FormatMessageW(flags, NULL, GetLastError(), 0, wide, CAUSE_UNITS, NULL);
  while (length > 0 && wcschr(L". \r\n", wide[length - 1])) wide[--length] = L'\0';
  char cause[CAUSE_UNITS * MAX_BYTES_PER_UNIT];
  return namegen_reply_fail(reply, to_utf8(length ? wide : L"unknown error", cause, sizeof cause));
}

// ---- Paths ----

// Whether a call that was asked for a path, with room for `capacity` units, gave one.
static bool path_fits(DWORD length, DWORD capacity) {
  if (length >= capacity) SetLastError(ERROR_FILENAME_EXCED_RANGE);
  return length > 0 && length < capacity;
}

// Returns the path's long form, which lies in `buffer` with room after it for a wildcard, or NULL.
static wchar_t *to_long_path(const char *path, wchar_t buffer[PATH_UNITS]) {
  wchar_t given[PATH_UNITS], *full = buffer + UNITS(LONG_SHARE);
  const DWORD capacity = PATH_UNITS - UNITS(LONG_SHARE) - UNITS(L"\\*");
  if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PATH_UNITS) ||
      !path_fits(GetFullPathNameW(given, capacity, full, NULL), capacity)) {
    return NULL;
  }
  if (full[1] == L':') return wmemcpy(full - UNITS(LONG_DRIVE), LONG_DRIVE, UNITS(LONG_DRIVE));
  if (full[2] == L'?' || (full[2] == L'.' && full[3] == L'\\')) return full; // Long, or a device.
  return wmemcpy(buffer + 1, LONG_SHARE, UNITS(LONG_SHARE)); // Over the first of `\\server`.
}

static const wchar_t *to_plain_path(wchar_t *path) {
  if (wcsncmp(path, LONG_SHARE, UNITS(LONG_SHARE)) == 0) {
    path += UNITS(LONG_SHARE) - 1;
    path[0] = L'\\';
  } else if (wcsncmp(path, LONG_DRIVE, UNITS(LONG_DRIVE)) == 0) {
    path += UNITS(LONG_DRIVE);
  }
  for (wchar_t *at = wcschr(path, L'\\'); at; at = wcschr(at, L'\\')) *at = L'/';
  return path;
}

// ---- Files ----

// Opens folders too, follows links, and leaves an editor free to save over the file meanwhile.
static HANDLE open_path(const char *path, DWORD access) {
  wchar_t buffer[PATH_UNITS];
  const wchar_t *wide = to_long_path(path, buffer);
  if (!wide) return INVALID_HANDLE_VALUE;
  return CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                     OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool means_missing(DWORD error) {
  return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ||
         error == ERROR_INVALID_NAME || error == ERROR_NO_UNICODE_TRANSLATION ||
         error == ERROR_CANT_RESOLVE_FILENAME;
}

// Sets no revision, since Windows may not update a file's times until its writer closes it.
static bool stat_path(void *user, const char *path, namegen_stat *found, namegen_reply *reply) {
  (void)user;
  HANDLE file = open_path(path, FILE_READ_ATTRIBUTES);
  if (file == INVALID_HANDLE_VALUE) {
    return means_missing(GetLastError()) || fail_with_last_error(reply);
  }
  BY_HANDLE_FILE_INFORMATION info;
  if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info)) {
    found->type = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? NAMEGEN_FOLDER : NAMEGEN_FILE;
    found->size = join_halves(info.nFileSizeHigh, info.nFileSizeLow);
    found->modified = nanoseconds(info.ftLastWriteTime);
  } else {
    found->type = NAMEGEN_OTHER; // Such as `con.txt`, which names the console device.
  }
  CloseHandle(file);
  return true;
}

static bool list_folder(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  wchar_t buffer[PATH_UNITS], *pattern = to_long_path(path, buffer);
  if (!pattern) return fail_with_last_error(reply);
  size_t length = wcslen(pattern);
  wmemcpy(pattern + length - (pattern[length - 1] == L'\\'), L"\\*", UNITS(L"\\*") + 1);

  WIN32_FIND_DATAW entry;
  HANDLE search = FindFirstFileW(pattern, &entry);
  if (search == INVALID_HANDLE_VALUE) {
    // The root of an empty drive has no entries, not even `.`.
    return GetLastError() == ERROR_FILE_NOT_FOUND || fail_with_last_error(reply);
  }
  char name[MAX_PATH * MAX_BYTES_PER_UNIT];
  bool was_added;
  do {
    was_added = namegen_reply_add(reply, to_utf8(entry.cFileName, name, sizeof name));
  } while (was_added && FindNextFileW(search, &entry));
  bool succeeded =
      !was_added || GetLastError() == ERROR_NO_MORE_FILES || fail_with_last_error(reply);
  FindClose(search);
  return succeeded;
}

static bool read_file(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  HANDLE file = open_path(path, GENERIC_READ);
  if (file == INVALID_HANDLE_VALUE) return fail_with_last_error(reply);
  char bytes[READ_BYTES];
  DWORD count;
  bool succeeded;
  do {
    succeeded = ReadFile(file, bytes, sizeof bytes, &count, NULL) || fail_with_last_error(reply);
  } while (succeeded && count > 0 && namegen_reply_add(reply, (namegen_text){bytes, count}));
  CloseHandle(file);
  return succeeded;
}

static bool resolve_path(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  HANDLE file = open_path(path, FILE_READ_ATTRIBUTES);
  if (file == INVALID_HANDLE_VALUE) return fail_with_last_error(reply);
  wchar_t wide[PATH_UNITS];
  DWORD length = GetFinalPathNameByHandleW(file, wide, PATH_UNITS, FILE_NAME_NORMALIZED);
  bool is_resolved = path_fits(length, PATH_UNITS) || fail_with_last_error(reply);
  CloseHandle(file);
  char real[PATH_UNITS * MAX_BYTES_PER_UNIT];
  return is_resolved && namegen_reply_add(reply, to_utf8(to_plain_path(wide), real, sizeof real));
}

namegen_files ng_system_files(void) {
  return (namegen_files){stat_path, list_folder, read_file, resolve_path, NULL};
}

// ---- Clocks and entropy ----

int64_t ng_system_clock(void) {
  LARGE_INTEGER counter, frequency;
  QueryPerformanceCounter(&counter);
  QueryPerformanceFrequency(&frequency);
  // In two parts, since the whole product would overflow within an hour.
  int64_t ticks = counter.QuadPart, per_second = frequency.QuadPart;
  return ticks / per_second * NG_SECOND + ticks % per_second * NG_SECOND / per_second;
}

int64_t ng_system_time(void) {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return nanoseconds(now);
}

uint64_t ng_system_entropy(void) {
  unsigned high, low;
  if (rand_s(&high) == 0 && rand_s(&low) == 0) return join_halves(high, low);
  return ng_derive((uint64_t)ng_system_time(), (uintptr_t)&high);
}
