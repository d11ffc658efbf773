// Reads a zip that is in memory, as PKWARE's APPNOTE describes it.
#ifndef NG_ZIP_H
#define NG_ZIP_H

#include "files/files.h"

typedef struct {
  namegen_text path; // UTF-8, with `/` between its parts. A folder's ends in one.
  uint64_t size, packed_size, offset;
  uint32_t checksum;
  uint16_t method;
  bool is_link;
  bool is_in_code_page; // Its path wasn't UTF-8, and was taken for code page 437.
  bool is_counted;      // In the zip's `unpacked`.
} ng_zip_entry;

typedef struct {
  namegen_text bytes;
  NG_ARRAY(ng_zip_entry) entries; // In byte order of their paths. Folders needn't have one.
  uint64_t unpacked;              // The sizes of the entries that have been read.
} ng_zip;

// Reads the list of entries, without those that ng_is_passed_over. `bytes` must outlive the zip.
ng_io ng_zip_open(ng_pool *pool, namegen_text bytes, ng_zip *zip);
// The index of the first entry whose path doesn't sort before this one.
size_t ng_zip_seek(const ng_zip *zip, namegen_text path);
// Adds the entry's bytes to the reply. zlib's memory and a failure's cause come from `pool`.
ng_io ng_zip_unpack(ng_pool *pool, ng_zip *zip, ng_zip_entry *entry, namegen_reply *reply);

#endif
