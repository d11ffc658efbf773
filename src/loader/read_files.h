// Reads data files into documents, and settles which file has each id.
#ifndef NG_READ_FILES_H
#define NG_READ_FILES_H

#include "loader/private.h"
#include "watch/watch.h"

typedef struct {
  NG_ARRAY(const ng_document *) documents; // Those with errors too.
  ng_map on_trial;    // The paths of the optional ones that have yet to load, as a set.
  uint64_t footprint; // Of all that was read.
  bool is_too_large;  // For its pack. It then has no documents.
  bool is_mod;
  ng_path script; // Absent if there is none.
  ng_paths translations;
} ng_pack_files;

typedef enum { NG_DEFINES, NG_EXTENDS, NG_REMOVES } ng_tree_role;

// Reads the path, and watches it.
ng_content ng_open_path(const ng_build *build, ng_path path);
// Reports that a file was wanted, and something of this type is there.
void ng_report_absence(const ng_build *build, ng_path path, namegen_file_type type);

// One of a mod's own folders, with all those below it.
void ng_read_tree(const ng_build *build, ng_pack_files *files, ng_path tree, ng_tree_role role);
// Returns whether the folder has any data file.
bool ng_read_plain_folder(const ng_build *build, ng_pack_files *files, ng_path folder,
                          const ng_texts *names);
void ng_read_lone_file(const ng_build *build, ng_pack_files *files, ng_path path);
// Reads a file whatever its name. If it can't, it reports why, and the result is absent.
namegen_text ng_read_bytes(const ng_build *build, ng_path path);
// Reads text that stands for a file, into a pool of its own.
const ng_document *ng_read_text(namegen *ng, const ng_pack *pack, namegen_text filename,
                                namegen_text text, ng_diagnostics *diagnostics);

#endif
