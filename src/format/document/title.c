#include "format/document/title.h"

#include "base/unicode.h"
#include "format/document/wording.h"

enum { SHORTEST_STEM = 3, LONGEST_HEADER = 32 };

static const char *const WORDS_FOR_NAMES[] = {"names", "surnames", "nicknames", NULL};

// ---- By its marks ----

bool ng_is_underline(namegen_text entry) {
  return ng_is_run(entry, '-', 3) || ng_is_run(entry, '=', 3);
}

ng_lines ng_lines_after_title(ng_lines start) {
  ng_lines first = start;
  if (!ng_next_entry(&first)) return start;
  ng_lines second = first;
  if (ng_next_entry(&second) && ng_is_underline(second.text)) return second;
  return ng_ends_with(first.text, NG_TEXT(":")) ? first : start;
}

void ng_warn_of_title(ng_reader *reader, const ng_lines *title) {
  NG_WARN(reader, NG_WARN_TITLE, title->number, "%q looks like a title, so it is skipped",
          title->text);
}

// `# keep all` doesn't: these titles were never names.
static bool keeps_title(const ng_reader *reader) {
  return reader->document->facts.kept.warnings >> NG_WARN_TITLE & 1;
}

ng_lines ng_skip_title(ng_reader *reader, ng_lines start) {
  ng_lines after = keeps_title(reader) ? start : ng_lines_after_title(start);
  if (after.number != start.number && ng_next_entry(&start)) ng_warn_of_title(reader, &start);
  return after;
}

// ---- By its words ----

bool ng_is_word_for_names(namegen_text word) {
  return ng_is_one_of(word, WORDS_FOR_NAMES);
}

// Where it is also a name, such as the town Nome, it is a possible title.
ng_title_verdict ng_judge_foreign_header(namegen_text entry) {
  static const char *const CERTAIN[] = {
      "имя",   "имена",   "название", "ім'я",  "імена", "име",     "nombre",   "nombres",
      "noms",  "prénom",  "prénoms",  "nomes", "namen", "vorname", "vornamen", "nachname",
      "imię",  "imiona",  "nazwa",    "jméno", "jména", "név",     "nevek",    "isimler",
      "όνομα", "ονόματα", "名前",     "名称",  "名稱",  "名字",    "姓名",     "氏名",
      "이름",  "ชื่อ",      "الاسم",    "اسم",   "שם",    "नाम",     NULL};
  static const char *const ALSO_NAMES[] = {"nom",  "nome", "nomi", "naam", "navn",
                                           "namn", "nimi", "nume", "nama", "isim",
                                           "i̇sim", "ad",   "ime",  "tên",  NULL};
  ng_fold_space space;
  namegen_text folded = entry.length <= LONGEST_HEADER ? ng_lower(entry, &space) : NG_TEXT("");
  if (ng_is_one_of(folded, CERTAIN)) return NG_LIKELY_TITLE;
  return ng_is_one_of(folded, ALSO_NAMES) ? NG_POSSIBLE_TITLE : NG_NO_TITLE;
}

// In its last word, or in a sentence that is far longer than a name.
static bool speaks_of_names(namegen_text first, namegen_text second) {
  if (ng_is_word(first, "name") || ng_is_word_for_names(ng_last_word(first))) return true;
  for (namegen_text rest = first, word; ng_split(&rest, ' ', &word);) {
    if (ng_equal(word, NG_TEXT("names")))
      return ng_count_words(first) >= ng_count_words(second) + 2;
  }
  return false;
}

// Excel calls a column without a title "Column1".
static bool is_excels_title(namegen_text first, namegen_text second) {
  namegen_text word = ng_without_trailing(first, NG_DIGITS " ");
  return word.length < first.length && ng_is_word(word, "column") && !ng_starts_with(second, word);
}

// Many names end in "as", "is", "os", "ss" or "us".
static bool is_plural(namegen_text text) {
  return text.length > 3 && ng_ascii_lower(ng_last_byte(text)) == 's' &&
         !ng_is_among(ng_ascii_lower(text.bytes[text.length - 2]), "aiosu");
}

// "Goblins" is likely the title of goblin.txt, and may be that of gob.txt or goblins/default.txt.
static ng_title_verdict judge_plural(namegen_text plural, namegen_text id) {
  ng_title_verdict verdict = NG_NO_TITLE;
  for (namegen_text part; ng_split(&id, '.', &part);) {
    if (!ng_starts_like(plural, part)) continue;
    if (!id.bytes && plural.length <= part.length + 1) return NG_LIKELY_TITLE;
    if (part.length >= SHORTEST_STEM) verdict = NG_POSSIBLE_TITLE;
  }
  return verdict;
}

ng_title_verdict ng_judge_title(namegen_text first, namegen_text second, namegen_text id) {
  if (is_excels_title(first, second)) return NG_LIKELY_TITLE;
  if (second.length == 0) return NG_NO_TITLE;
  if (speaks_of_names(first, second) || ng_judge_foreign_header(first) == NG_LIKELY_TITLE)
    return NG_LIKELY_TITLE;
  // "Lions" over "Tigers" is a team, even in lions.txt.
  return is_plural(first) && !is_plural(second) ? judge_plural(first, id) : NG_NO_TITLE;
}
