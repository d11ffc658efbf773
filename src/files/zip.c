// Everything comes from the central directory, at the zip's end. An entry's own header may lack its
// sizes, which a tool that streams writes after the data.
#include "files/zip.h"

#include <stdlib.h>

#include "base/diagnostics.h"
#include "base/encoding.h"
#include "base/unicode.h"
#include "common/units.h"
#include "files/inflate.h"

// The signature and the fixed length of each kind of record.
#define LOCAL_HEADER NG_TEXT("PK\3\4")
#define ENTRY NG_TEXT("PK\1\2")
#define END NG_TEXT("PK\5\6")
#define END64 NG_TEXT("PK\6\6")
#define LOCATOR NG_TEXT("PK\6\7")
enum { LOCAL_HEADER_BYTES = 30, ENTRY_BYTES = 46, END_BYTES = 22 };
enum { END64_BYTES = 56, LOCATOR_BYTES = 20 };

enum { STORED = 0, DEFLATED = 8 };
enum { IS_ENCRYPTED = 1 };
enum { ZIP64_FIELD = 0x0001, UNICODE_PATH_FIELD = 0x7075 };
enum { FROM_UNIX = 3, UNIX_TYPE = 0170000, UNIX_LINK = 0120000 };

#define SUCCESS ((ng_io){NAMEGEN_OK, {NULL, 0}})
#define FAILURE(cause) ((ng_io){NAMEGEN_IO, NG_TEXT(cause)})
#define DAMAGED FAILURE("the zip is damaged or incomplete; download it or make it again")

// Little-endian. It must lie within `bytes`.
static uint64_t number_at(namegen_text bytes, size_t at, size_t width) {
  uint64_t number = 0;
  while (width-- > 0) number = number << 8 | (unsigned char)bytes.bytes[at + width];
  return number;
}

// Absent unless all of it lies within `bytes`.
static namegen_text span_at(namegen_text bytes, uint64_t at, uint64_t length) {
  if (at > bytes.length || length > bytes.length - at) return NG_NO_TEXT;
  return ng_slice(bytes, (size_t)at, (size_t)(at + length));
}

static namegen_text record_at(namegen_text bytes, uint64_t at, namegen_text signature,
                              size_t length) {
  namegen_text record = span_at(bytes, at, length);
  return ng_starts_with(record, signature) ? record : NG_NO_TEXT;
}

// ---- Finding the directory ----

typedef struct {
  namegen_text records; // Absent if there is no directory.
  uint64_t count;
  bool is_split; // Over several files.
  size_t prefix; // The bytes in front of the zip that its offsets leave out.
} directory;

// A self-extracting zip has a program in front. Its offsets may count from the end of that, which
// shows in a directory that stops short of the record after it.
static directory locate(namegen_text bytes, size_t end_at, uint64_t offset, uint64_t length) {
  namegen_text stated = span_at(bytes, offset, length);
  if (length > end_at || offset >= end_at - length) return (directory){.records = stated};
  size_t start = end_at - (size_t)length;
  namegen_text moved = ng_slice(bytes, start, end_at);
  if (!ng_starts_with(moved, ENTRY)) return (directory){.records = stated};
  return (directory){.records = moved, .prefix = start - (size_t)offset};
}

// Where the zip64 record is: as the locator says, or else just before that. SIZE_MAX if nowhere.
static size_t find_end64(namegen_text bytes, size_t end_at) {
  if (end_at < LOCATOR_BYTES + END64_BYTES) return SIZE_MAX;
  size_t locator_at = end_at - LOCATOR_BYTES;
  namegen_text locator = record_at(bytes, locator_at, LOCATOR, LOCATOR_BYTES);
  if (!locator.bytes) return SIZE_MAX;
  uint64_t places[] = {number_at(locator, 8, 8), locator_at - END64_BYTES};
  for (size_t i = 0; i < NG_COUNT_OF(places); i++) {
    if (record_at(bytes, places[i], END64, END64_BYTES).bytes) return (size_t)places[i];
  }
  return SIZE_MAX;
}

static directory directory_from(namegen_text bytes, size_t end_at) {
  size_t end64_at = find_end64(bytes, end_at);
  bool is_wide = end64_at != SIZE_MAX;
  namegen_text end = ng_skip(bytes, is_wide ? end64_at : end_at);
  directory found = is_wide ? locate(bytes, end64_at, number_at(end, 48, 8), number_at(end, 40, 8))
                            : locate(bytes, end_at, number_at(end, 16, 4), number_at(end, 12, 4));
  found.count = is_wide ? number_at(end, 32, 8) : number_at(end, 10, 2);
  found.is_split = (is_wide ? number_at(end, 16, 4) : number_at(end, 4, 2)) != 0;
  return found;
}

// A comment may follow the last record. GitHub puts the commit there.
static directory find_directory(namegen_text bytes) {
  for (size_t comment = 0; comment <= UINT16_MAX && comment + END_BYTES <= bytes.length;
       comment++) {
    size_t at = bytes.length - END_BYTES - comment;
    namegen_text end = record_at(bytes, at, END, END_BYTES);
    if (end.bytes && number_at(end, 20, 2) <= comment) return directory_from(bytes, at);
  }
  return (directory){0};
}

static ng_io explain_missing_directory(namegen_text bytes) {
  if (bytes.length == 0 || ng_starts_with(bytes, NG_TEXT("PK"))) return DAMAGED;
  return FAILURE("it is named .zip, but is another kind of file; if it is a RAR, 7z or tar "
                 "archive, unpack it or pack it again as a zip");
}

// ---- Reading it ----

static namegen_text find_field(namegen_text fields, uint64_t id) {
  while (fields.length >= 4) {
    namegen_text field = span_at(fields, 4, number_at(fields, 2, 2));
    if (!field.bytes || number_at(fields, 0, 2) == id) return field;
    fields = ng_skip(fields, 4 + field.length);
  }
  return NG_NO_TEXT;
}

// The zip64 field holds, in this order, each number that didn't fit in its usual place.
static void widen(ng_zip_entry *entry, namegen_text field) {
  uint64_t *numbers[] = {&entry->size, &entry->packed_size, &entry->offset};
  for (size_t i = 0; i < NG_COUNT_OF(numbers) && field.length >= 8; i++) {
    if (*numbers[i] != UINT32_MAX) continue;
    *numbers[i] = number_at(field, 0, 8);
    field = ng_skip(field, 8);
  }
}

// macOS writes UTF-8 without setting the flag that says so, so the bytes decide.
static namegen_text decode_path(ng_pool *pool, namegen_text name, namegen_text unicode_field,
                                bool *is_in_code_page) {
  if (unicode_field.length > 5 && number_at(unicode_field, 1, 4) == ng_crc32(name))
    name = ng_skip(unicode_field, 5);
  ng_buffer path = {0};
  *is_in_code_page = !ng_is_utf8(name);
  ng_append(pool, &path, *is_in_code_page ? ng_decode_cp437(pool, name) : name);
  for (size_t i = 0; i < path.count; i++) {
    if (path.items[i] == '\\') path.items[i] = '/';
  }
  return ng_buffer_text(&path);
}

// Dropbox names the top folder "/", which simplifies to nothing and so stays inside.
static bool leaves_the_zip(namegen_text simple) {
  return ng_equal(simple, NG_TEXT("..")) || ng_starts_with(simple, NG_TEXT("../")) ||
         ng_starts_with(simple, NG_TEXT("/")) ||
         (simple.length > 2 && simple.bytes[1] == ':' && simple.bytes[2] == '/');
}

static bool is_wanted(namegen_text path) {
  for (namegen_text part; ng_split(&path, '/', &part);) {
    if (ng_is_passed_over(part)) return false;
  }
  return true;
}

static ng_io add_entry(ng_pool *pool, ng_zip *zip, ng_zip_entry entry, namegen_text given,
                       ng_pool *scratch) {
  if (ng_find(given, '\0') < given.length) return DAMAGED;
  if (given.length > NAMEGEN_MAX_NAME_BYTES) {
    return (ng_io){NAMEGEN_LIMIT, ng_format(pool, "the path %q is over the limit of %z bytes",
                                            given, (size_t)NAMEGEN_MAX_NAME_BYTES)};
  }
  namegen_text path = ng_simplify_path(scratch, given);
  if (leaves_the_zip(path)) {
    return (ng_io){NAMEGEN_IO,
                   ng_format(pool, "the path %q leaves the zip; zip the mod's own folder", given)};
  }
  if (!is_wanted(path)) return SUCCESS;
  entry.path = ng_join(pool, path, ng_ends_with(given, NG_TEXT("/")) ? "/" : "", NG_TEXT(""));
  NG_PUSH(pool, zip->entries, entry);
  return SUCCESS;
}

// Takes one entry off `records`.
static ng_io read_entry(ng_pool *pool, ng_zip *zip, namegen_text *records, ng_pool *scratch) {
  namegen_text record = record_at(*records, 0, ENTRY, ENTRY_BYTES);
  if (!record.bytes) return DAMAGED;
  size_t name_end = ENTRY_BYTES + (size_t)number_at(record, 28, 2);
  size_t fields_end = name_end + (size_t)number_at(record, 30, 2);
  record = span_at(*records, 0, fields_end + number_at(record, 32, 2));
  if (!record.bytes) return DAMAGED;
  *records = ng_skip(*records, record.length);
  if (number_at(record, 8, 2) & IS_ENCRYPTED)
    return FAILURE("the zip is encrypted; make it again without a password");

  namegen_text fields = ng_slice(record, name_end, fields_end);
  ng_zip_entry entry = {.method = (uint16_t)number_at(record, 10, 2),
                        .checksum = (uint32_t)number_at(record, 16, 4),
                        .packed_size = number_at(record, 20, 4),
                        .size = number_at(record, 24, 4),
                        .offset = number_at(record, 42, 4),
                        .is_link = number_at(record, 5, 1) == FROM_UNIX &&
                                   (number_at(record, 40, 2) & UNIX_TYPE) == UNIX_LINK};
  widen(&entry, find_field(fields, ZIP64_FIELD));
  namegen_text path = decode_path(scratch, ng_slice(record, ENTRY_BYTES, name_end),
                                  find_field(fields, UNICODE_PATH_FIELD), &entry.is_in_code_page);
  return add_entry(pool, zip, entry, path, scratch);
}

// Of two entries with one path, the later comes first: unpacking would leave that one.
static int compare_entries(const void *a, const void *b) {
  const ng_zip_entry *first = a, *second = b;
  int order = ng_compare(first->path, second->path);
  return order ? order : (first->offset < second->offset) - (first->offset > second->offset);
}

// One short path can imply many folders, and each costs its reader memory.
static size_t count_files_and_folders(const ng_zip *zip) {
  size_t count = 0;
  namegen_text last = NG_TEXT("");
  for (size_t i = 0; i < zip->entries.count; i++) {
    namegen_text path = zip->entries.items[i].path;
    for (size_t at = ng_shared_length(path, last); at < path.length; at++)
      count += path.bytes[at] == '/' || at + 1 == path.length;
    last = path;
  }
  return count;
}

static ng_io refuse_entries(ng_pool *pool) {
  return (ng_io){NAMEGEN_LIMIT, ng_format(pool, "the zip is over the limit of %z files and folders",
                                          (size_t)NAMEGEN_MAX_ZIP_ENTRIES)};
}

static ng_io read_directory(ng_pool *pool, ng_zip *zip, directory found) {
  if (found.count > NAMEGEN_MAX_ZIP_ENTRIES) return refuse_entries(pool);
  ng_pool *scratch = ng_pool_new(pool);
  for (uint64_t i = 0; i < found.count; i++) {
    ng_io io = read_entry(pool, zip, &found.records, scratch);
    if (io.status != NAMEGEN_OK) return io;
    ng_pool_clear(scratch);
  }
  if (ng_starts_with(found.records, ENTRY)) return DAMAGED;
  if (zip->entries.count > 0)
    qsort(zip->entries.items, zip->entries.count, sizeof(ng_zip_entry), compare_entries);
  return count_files_and_folders(zip) > NAMEGEN_MAX_ZIP_ENTRIES ? refuse_entries(pool) : SUCCESS;
}

ng_io ng_zip_open(ng_pool *pool, namegen_text bytes, ng_zip *zip) {
  *zip = (ng_zip){.bytes = bytes};
  if (!ng_can_inflate())
    return FAILURE("this build of namegen has no zlib, so it can't read zips; unpack this one");
  directory found = find_directory(bytes);
  zip->bytes = found.prefix ? ng_skip(bytes, found.prefix) : bytes;
  if (found.is_split) return FAILURE("the zip is split into parts; make it again as one file");
  return found.records.bytes ? read_directory(pool, zip, found) : explain_missing_directory(bytes);
}

size_t ng_zip_seek(const ng_zip *zip, namegen_text path) {
  size_t low = 0, high = zip->entries.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (ng_compare(zip->entries.items[middle].path, path) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// ---- Unpacking ----

static namegen_text packed_bytes(const ng_zip *zip, const ng_zip_entry *entry) {
  namegen_text header = record_at(zip->bytes, entry->offset, LOCAL_HEADER, LOCAL_HEADER_BYTES);
  if (!header.bytes) return header;
  uint64_t length = LOCAL_HEADER_BYTES + number_at(header, 26, 2) + number_at(header, 28, 2);
  return span_at(zip->bytes, entry->offset + length, entry->packed_size);
}

// Entries can share their data, so a large stream counts even if it unpacks to little.
static bool count_towards_limit(ng_zip *zip, ng_zip_entry *entry) {
  if (entry->is_counted) return true;
  uint64_t size = entry->size > entry->packed_size ? entry->size : entry->packed_size;
  if (size > NAMEGEN_MAX_FILE_BYTES - zip->unpacked) return false;
  zip->unpacked += size;
  entry->is_counted = true;
  return true;
}

// Absent if the stream is broken, or isn't of the size that the directory gives.
static namegen_text inflate_entry(ng_pool *pool, const ng_zip_entry *entry, namegen_text packed) {
  size_t size = (size_t)entry->size;
  char *bytes = ng_resize(pool, NULL, 0, size + 1);
  return ng_inflate(pool, packed, bytes, size) ? (namegen_text){bytes, size} : NG_NO_TEXT;
}

ng_io ng_zip_unpack(ng_pool *pool, ng_zip *zip, ng_zip_entry *entry, namegen_reply *reply) {
  if (entry->is_link) return FAILURE("it is a link; put the file itself in the zip");
  if (entry->method != STORED && entry->method != DEFLATED)
    return FAILURE("it is compressed by a method other than Deflate; zip it again with Deflate");
  namegen_text bytes = packed_bytes(zip, entry);
  if (!bytes.bytes) return DAMAGED;
  if (!count_towards_limit(zip, entry)) {
    return (ng_io){NAMEGEN_LIMIT,
                   ng_format(pool, "with it, the zip unpacks to over the limit of %z MiB",
                             (size_t)NAMEGEN_MAX_FILE_BYTES / NG_MEBIBYTE)};
  }
  if (entry->method == DEFLATED && bytes.length > 0) bytes = inflate_entry(pool, entry, bytes);
  if (!bytes.bytes || bytes.length != entry->size || ng_crc32(bytes) != entry->checksum)
    return DAMAGED;
  namegen_reply_add(reply, bytes);
  return SUCCESS;
}
