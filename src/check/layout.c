#include "check/layout.h"

#include "base/spelling.h"
#include "format/formats.h"
#include "loader/paths.h"
#include "mods/load.h"
#include "store/call.h"
#include "store/pack.h"

// Notepad adds .txt to a name that it doesn't know, and Windows then hides that.
static const char *const HIDDEN_BY_TXT[] = {"txt",  "cfg", "ini", "grammar", "markov",
                                            "conf", "lua", "csv", "tsv",     "modifier"};
static const char *const DOCUMENTS[] = {"rtf", "doc", "docx", "odt"};

static bool is_one_of(namegen_text word, const char *const *words, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (ng_is_word(word, words[i])) return true;
  }
  return false;
}

// None if it is no folder, or can't be read, which loading it has reported.
static ng_texts names_in(namegen *ng, ng_path folder) {
  ng_texts names = {0};
  if (ng_is_folder(ng, folder)) ng_list(&ng->host.files, ng_scratch(ng), folder, &names);
  return names;
}

static void warn(ng_change *change, ng_path path, const char *message) {
  ng_warn(&change->diagnostics, (ng_place){path.shown, 0}, "%s", message);
}

static void lint_extensions(ng_change *change, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  if (!ng_is_word(ng_extension(name), "txt")) return;
  if (!is_one_of(ng_extension(ng_stem(name)), HIDDEN_BY_TXT, NG_COUNT_OF(HIDDEN_BY_TXT))) return;
  ng_warn(&change->diagnostics, (ng_place){path.shown, 0},
          "this file has two extensions; did you mean %q?", ng_stem(name));
}

static void lint_data_folder(ng_change *change, ng_path folder) {
  namegen *ng = change->ng;
  ng_texts names = names_in(ng, folder);
  for (size_t i = 0; i < names.count; i++) {
    ng_path path = ng_path_child(ng_scratch(ng), folder, names.items[i]);
    namegen_text extension = ng_extension(names.items[i]);
    bool is_meant =
        extension.length == 0
            ? ng_is_data_file(ng_join(ng_scratch(ng), names.items[i], ".", NG_TEXT("txt")))
            : is_one_of(extension, DOCUMENTS, NG_COUNT_OF(DOCUMENTS));
    if (is_meant && !ng_is_folder(ng, path)) {
      warn(change, path,
           "this file is passed over; if it holds names, save it as plain text, with the extension "
           ".txt");
    }
    lint_extensions(change, path);
  }
}

static void lint_pack_folder(ng_change *change, ng_path folder) {
  namegen *ng = change->ng;
  bool is_mod = ng_mod_at(ng, folder) != NULL;
  ng_texts names = names_in(ng, folder);
  for (size_t i = 0; i < names.count; i++) {
    ng_path path = ng_path_child(ng_scratch(ng), folder, names.items[i]);
    lint_extensions(change, path);
    if (is_mod || !ng_is_folder(ng, path)) continue;
    ng_speller speller = ng_speller_for(names.items[i]);
    ng_consider(&speller, NG_TEXT("names"));
    if (speller.distance == 1)
      warn(change, path, "this folder is passed over; did you mean \"names\"?");
    if (ng_mod_at(ng, path))
      warn(change, path, "this mod is passed over, since it lies one folder too deep");
  }
}

// Every folder that was read under a source's own holds data files.
static void lint_source(ng_change *change, const ng_source *source) {
  if (!source->watch) return;
  ng_paths folders = ng_watched_folders(source->watch, ng_scratch(change->ng));
  for (size_t i = 0; i < folders.count; i++) {
    if (!ng_equal(folders.items[i].access, source->path.access))
      lint_data_folder(change, folders.items[i]);
  }
}

void ng_lint_layout(ng_change *change, ng_path path, bool holds_mods) {
  namegen *ng = change->ng;
  ng_texts names = holds_mods ? names_in(ng, path) : (ng_texts){0};
  for (size_t i = 0; i < names.count; i++) {
    lint_pack_folder(change, ng_path_child(ng_scratch(ng), path, names.items[i]));
  }
  if (!holds_mods) lint_pack_folder(change, path);
  lint_extensions(change, path);
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    NG_EACH(const ng_source, source, pack->watched) lint_source(change, source);
  }
}
