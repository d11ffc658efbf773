// Finds the folders under a pack's languages/, and keeps a source for each.
#ifndef NG_TRANSLATIONS_H
#define NG_TRANSLATIONS_H

#include "loader/private.h"
#include "loader/report.h"

typedef NG_ARRAY(ng_source *) ng_sources;

// Takes a pack's folder and the names in it. Each path ends in its tag, and "pt" precedes "pt-BR".
ng_paths ng_find_translations(const ng_build *build, ng_path folder, const ng_texts *names);
ng_sources ng_translations_of_source(namegen *ng, const ng_source *original);
// Gives the source a translation for each of these folders, in their order, and no other.
ng_sources ng_follow_translations(ng_change *change, const ng_source *original, ng_paths folders);

#endif
