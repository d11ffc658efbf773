// A file system over the host's, in which each zip is a folder: mods/norse.zip/names/a.txt.
#ifndef NG_ZIP_FILES_H
#define NG_ZIP_FILES_H

#include "files/files.h"

// It holds the last zip that was looked into, until it is told to forget it. Unlike a host's, its
// functions jump when memory runs out.
typedef struct {
  namegen_files files;
  const namegen_files *host;
  ng_pool *pool;
  struct ng_open_zip *open; // NULL if there is none.
  uint64_t *work;           // Gains the price of what a script isn't otherwise charged for.
} ng_zip_files;

void ng_zip_files_init(ng_zip_files *zips, ng_pool *parent, const namegen_files *host,
                       uint64_t *work);
// The zip may have been replaced by the next time that it is needed.
void ng_forget_zip(ng_zip_files *zips);

bool ng_has_zip_extension(namegen_text path);
// The zip that the path is, or leads into. Absent if there is none.
ng_path ng_zip_around(ng_zip_files *zips, ng_pool *pool, ng_path path);
// Whether this is a file in a zip that doesn't say how its path is encoded.
bool ng_is_in_code_page(ng_zip_files *zips, ng_path path);
// ng_hash(NAMEGEN_FILE, bytes) of the zip as its entries are being served. False if it is unread.
bool ng_hash_zip(ng_zip_files *zips, ng_path zip, uint64_t *hash);

#endif
