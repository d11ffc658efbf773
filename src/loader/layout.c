#include "loader/layout.h"

#include "base/language.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "format/document/wording.h"
#include "format/formats.h"
#include "loader/contents.h"
#include "loader/paths.h"
#include "store/call.h"
#include "store/symbol.h"

// Each of these ends in NULL.
static const char *const MOD_FOLDERS[] = {"names", "extend", "remove", NULL};
static const char *const MOD_FILES[] = {"mod.conf", NG_SCRIPT_NAME, NULL};
static const char *const MEANT_AS_LANGUAGES[] = {"language",    "lang",         "langs",
                                                 "translation", "translations", NULL};
// Nobody expects names from these.
static const char *const OTHER_EXTENSIONS[] = {"md",  "png", "jpg", "jpeg", "gif",  "svg", "ogg",
                                               "wav", "bak", "tmp", "swp",  "orig", NULL};
static const char *const OTHER_FILES[] = {"thumbs.db",   "desktop.ini",    "makefile",
                                          "meson.build", "cmakelists.txt", NULL};
static const char *const OTHER_FOLDERS[] = {"__macosx", "doc",    "docs",   "locale",
                                            "textures", "sounds", "models", NULL};
// These are paperwork under any extension. A list could well be called "credits".
static const char *const LEGAL_FILES[] = {"readme", "license", "licence", "copying", NULL};

static ng_place place_of(ng_path path) {
  return (ng_place){.path = path.shown};
}

// Notepad adds .txt to a name that it doesn't know, and Windows then hides that.
void ng_review_file_name(ng_diagnostics *diagnostics, ng_path path, namegen_text id_prefix) {
  namegen_text stem = ng_stem(ng_base_name(path.shown));
  if (ng_extension(stem).length == 0 || !ng_is_data_file(stem)) return;
  ng_warn(diagnostics, NG_WARN_PATH, place_of(path),
          "this file has two extensions, so its id is \"%t%t\"; rename it to %q", id_prefix, stem,
          stem);
}

// By custom, paperwork is in capitals or has no extension.
static bool is_surely_paperwork(namegen_text name) {
  namegen_text stem = ng_slice(name, 0, ng_find(name, '.'));
  if (ng_is_one_of(stem, LEGAL_FILES) && !ng_is_word(ng_extension(name), "txt")) return true;
  return ng_is_paperwork(name) && (stem.length == name.length || !ng_holds_any(stem, "aeio"));
}

void ng_review_unread_file(ng_diagnostics *diagnostics, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  if (ng_is_one_of(ng_extension(name), OTHER_EXTENSIONS) || ng_is_one_of(name, OTHER_FILES) ||
      is_surely_paperwork(name))
    return;
  const char *advice = "if it holds names, save it as plain text, with the extension .txt, or a "
                       "spreadsheet as .csv";
  if (ng_is_paperwork(name)) {
    advice = "its name is that of paperwork: if it holds names, rename it, and if not, move it up "
             "to the mod's own folder";
  } else if (ng_is_one_of(name, MOD_FILES)) {
    advice = "move it up to the mod's own folder";
  } else {
    namegen_text meant = ng_nearest_extension(ng_extension(name));
    if (meant.bytes) advice = ng_format(diagnostics->pool, "did you mean .%t?", meant).bytes;
  }
  ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path), "this file is passed over; %s", advice);
}

void ng_review_top_folder(ng_diagnostics *diagnostics, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  if (!ng_is_one_of(name, MOD_FOLDERS)) return;
  ng_warn(diagnostics, NG_WARN_PATH, place_of(path),
          "this lies one folder too deep, so its ids start with \"%t.\"; move it up to the mod's "
          "own folder",
          name);
}

static ng_texts names_in(namegen *ng, ng_path path) {
  ng_texts names = {0};
  if (ng_is_folder(ng, path)) ng_list(&ng->zips.files, ng_scratch(ng), path, &names);
  return names;
}

static bool has_entry(const ng_texts *names, bool (*matches)(namegen_text name)) {
  for (size_t i = 0; i < names->count; i++) {
    if (matches(names->items[i])) return true;
  }
  return false;
}

static bool is_script(namegen_text name) {
  return ng_is_word(name, NG_SCRIPT_NAME);
}

static bool marks_a_mod(namegen_text name) {
  return ng_is_one_of(name, MOD_FOLDERS) || is_script(name);
}

static bool looks_like_a_mod(namegen *ng, ng_path path) {
  ng_texts names = names_in(ng, path);
  return has_entry(&names, marks_a_mod);
}

// Of the part that names the language, such as "pt" in "pt-BR". ISO's have two letters or three.
static size_t code_length(namegen_text tag) {
  return ng_find(ng_slice(tag, 0, ng_find(tag, '-')), '_');
}

bool ng_review_language_folder(namegen *ng, ng_diagnostics *diagnostics, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  if (marks_a_mod(name)) {
    ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
            "this folder is passed over; move it into its language's folder, as in languages/de/%t",
            name);
    return false;
  }
  bool is_tag = ng_is_language_tag(name);
  if ((!is_tag || code_length(name) > 3) && looks_like_a_mod(ng, path)) {
    ng_warn(diagnostics, is_tag ? NG_WARN_PATH : NG_WARN_UNREAD, place_of(path),
            "%s; name it with its language's tag, such as de or pt-BR",
            is_tag ? "a game is unlikely to ask for this folder" : "this folder is passed over");
  }
  return is_tag;
}

static void review_misnamed_languages(namegen *ng, ng_diagnostics *diagnostics, ng_path path) {
  ng_texts tags = names_in(ng, path);
  for (size_t i = 0; i < tags.count; i++) {
    if (!looks_like_a_mod(ng, ng_path_child(ng_scratch(ng), path, tags.items[i]))) continue;
    ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
            "this folder is passed over; did you mean %q?", NG_TEXT(NG_LANGUAGES_NAME));
    return;
  }
}

static void review_stray_language(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                                  namegen_text name) {
  if (code_length(name) != 2 || !ng_is_language_tag(name)) return;
  ng_path path = ng_path_child(ng_scratch(ng), folder, name);
  if (!looks_like_a_mod(ng, path)) return;
  ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
          "this folder is passed over; if it is a translation, move it to languages/%t", name);
}

// Absent unless the name is one letter off that of a mod's folder. "games" is a word of its own.
static namegen_text folder_meant_by(namegen_text name) {
  for (const char *const *folder = MOD_FOLDERS; *folder; folder++) {
    if (ng_ascii_lower(name.bytes[0]) != **folder) continue;
    ng_speller speller = ng_speller_within(name, 1);
    if (ng_consider(&speller, namegen_string(*folder)) && speller.distance == 1)
      return speller.nearest;
  }
  return NG_NO_TEXT;
}

// Of names/ and Names/, only one is read. Windows and macOS would make one folder of the two.
static void review_twin(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                        const ng_texts *names, namegen_text name) {
  if (!marks_a_mod(name) && !ng_is_one_of(name, MOD_FILES) && !ng_is_word(name, NG_LANGUAGES_NAME))
    return;
  ng_pool *scratch = ng_scratch(ng);
  const char *lower = ng_lower_copy(scratch, name).bytes;
  namegen_text read = ng_base_name(ng_find_entry(ng, folder, names, lower).shown);
  if (ng_equal(read, name)) return;
  ng_warn(diagnostics, NG_WARN_UNREAD, place_of(ng_path_child(scratch, folder, name)),
          "this is passed over, since %q beside it differs only in letter case; put what they hold "
          "in one",
          read);
}

void ng_review_pack_top(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                        const ng_texts *names, bool is_mod) {
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    review_twin(ng, diagnostics, folder, names, name);
    if (ng_is_one_of(name, MEANT_AS_LANGUAGES))
      review_misnamed_languages(ng, diagnostics, ng_path_child(ng_scratch(ng), folder, name));
    if (is_mod) review_stray_language(ng, diagnostics, folder, name);
    bool is_text = ng_ends_with(name, NG_TEXT(".txt"));
    namegen_text meant = is_text ? NG_NO_TEXT : folder_meant_by(name);
    bool is_disguised = is_text && ng_is_one_of(ng_stem(name), MOD_FILES);
    bool is_stray = is_mod && ng_is_word(name, "team_names.txt");
    if (!meant.bytes && !is_disguised && !is_stray) continue;
    ng_path path = ng_path_child(ng_scratch(ng), folder, name);
    if (is_disguised) {
      ng_warn(diagnostics, NG_WARN_PATH, place_of(path),
              "this file has two extensions; rename it to %q", ng_stem(name));
    } else if (is_stray) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
              "this file is passed over; move it into a faction's folder, such as names/pirates/");
    } else if (ng_is_folder(ng, path)) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
              "this folder is passed over; did you mean %q?", meant);
    }
  }
}

// A game may keep its own texts here, so only a file with a generator's id is suspect.
void ng_review_translation_top(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                               const ng_texts *names) {
  ng_review_pack_top(ng, diagnostics, folder, names, false);
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    ng_place place = place_of(ng_path_child(ng_scratch(ng), folder, name));
    if (ng_is_word(name, NG_SCRIPT_NAME)) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place,
              "this script is not run; a translation has only files, in names/ and extend/");
    } else if (ng_is_data_file(name) && ng_winner(ng, ng_find_symbol(ng, ng_stem(name)))) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place,
              "this file is passed over; move it into a names/ folder here");
    }
  }
  ng_review_subfolders(ng, diagnostics, folder, names);
}

bool ng_review_modpack(ng_diagnostics *diagnostics, ng_path folder, const ng_texts *names) {
  if (!ng_is_modpack(names)) return false;
  ng_warn(
      diagnostics, NG_WARN_UNREAD, place_of(folder),
      "this is a modpack, so the mods in it are passed over; load it with `load_mods` or --mods");
  return true;
}

// A game's own mod, or a pack of them, has folders that are none of our business.
static bool marks_other_content(namegen_text name) {
  return ng_is_word(ng_extension(name), "lua") || ng_is_word(ng_stem(name), "modpack");
}

static bool is_names_or_extend(namegen_text name) {
  return ng_is_word(name, "names") || ng_is_word(name, "extend");
}

// A script may load any file, and a game may keep its own here. So only an id is suspect.
void ng_review_files_beside_names(namegen *ng, ng_diagnostics *diagnostics, ng_path folder) {
  ng_texts names = names_in(ng, folder);
  if (!has_entry(&names, is_names_or_extend) || has_entry(&names, is_script)) return;
  for (size_t i = 0; i < names.count; i++) {
    namegen_text name = names.items[i];
    if (ng_is_word(name, "team_names.txt")) continue; // ng_review_pack_top has warned of it.
    if (!ng_is_data_file(name) || !ng_winner(ng, ng_find_symbol(ng, ng_stem(name)))) continue;
    ng_warn(diagnostics, NG_WARN_UNREAD, place_of(ng_path_child(ng_scratch(ng), folder, name)),
            "this file is passed over; move it into names/ to replace %q or into extend/ to add to "
            "it, or if it holds no names, into a folder such as docs/",
            ng_stem(name));
  }
}

void ng_review_subfolders(namegen *ng, ng_diagnostics *diagnostics, ng_path folder,
                          const ng_texts *names) {
  if (has_entry(names, marks_other_content)) return;
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    if (ng_is_data_file(name) || ng_is_one_of(name, OTHER_FOLDERS) || marks_a_mod(name) ||
        folder_meant_by(name).bytes)
      continue;
    ng_path path = ng_path_child(ng_scratch(ng), folder, name);
    ng_texts inner = names_in(ng, path);
    if (ng_is_word(name, NG_LANGUAGES_NAME) && inner.count > 0) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
              "this folder is passed over; if it holds names, each language needs a folder such "
              "as languages/de/names/");
    } else if (has_entry(&inner, marks_a_mod)) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
              "this mod is passed over, since it lies one folder too deep; move it up");
    } else if (has_entry(&inner, ng_is_surely_name_file) &&
               !has_entry(&inner, marks_other_content)) {
      ng_warn(diagnostics, NG_WARN_UNREAD, place_of(path),
              "this folder is passed over; if it holds names, move it to names/%t", name);
    }
  }
}
