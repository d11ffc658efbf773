// A key is a tag in small letters, with all that it implies spelled out: its language, its script,
// a wider region, its own region, and the rest. So "es_MX" is "es-latn-419-mx".
#include "base/language.h"

#include "base/random.h"

enum { LONGEST_CODE = 3, SCRIPT_LENGTH = 4, MOST_IMPLIED_BYTES = 32 };

typedef struct {
  char name[sizeof "chinesetraditional"], meaning[sizeof "zh-hant"];
} alias;

// Java and Android still give some of these.
static const alias OLD_CODES[] = {{"cmn", "zh"}, {"in", "id"}, {"iw", "he"},      {"ji", "yi"},
                                  {"mo", "ro"},  {"no", "nb"}, {"sh", "sr-latn"}, {"tl", "fil"}};

// From Steam, Unity, and `setlocale` on Windows.
static const alias LANGUAGE_NAMES[] = {
    {"afrikaans", "af"},
    {"arabic", "ar"},
    {"azerbaijani", "az"},
    {"azeri", "az"},
    {"basque", "eu"},
    {"belarusian", "be"},
    {"brazilian", "pt-br"},
    {"bulgarian", "bg"},
    {"catalan", "ca"},
    {"chinese", "zh"},
    {"chinesesimplified", "zh-hans"},
    {"chinesetraditional", "zh-hant"},
    {"croatian", "hr"},
    {"czech", "cs"},
    {"danish", "da"},
    {"dutch", "nl"},
    {"english", "en"},
    {"estonian", "et"},
    {"faroese", "fo"},
    {"finnish", "fi"},
    {"french", "fr"},
    {"german", "de"},
    {"greek", "el"},
    {"hebrew", "he"},
    {"hindi", "hi"},
    {"hungarian", "hu"},
    {"icelandic", "is"},
    {"indonesian", "id"},
    {"italian", "it"},
    {"japanese", "ja"},
    {"korean", "ko"},
    {"koreana", "ko"},
    {"latam", "es-419"},
    {"latvian", "lv"},
    {"lithuanian", "lt"},
    {"malay", "ms"},
    {"norwegian", "nb"},
    {"persian", "fa"},
    {"polish", "pl"},
    {"portuguese", "pt"},
    {"romanian", "ro"},
    {"russian", "ru"},
    {"schinese", "zh-hans"},
    {"serbian", "sr"},
    {"slovak", "sk"},
    {"slovenian", "sl"},
    {"spanish", "es"},
    {"swedish", "sv"},
    {"tchinese", "zh-hant"},
    {"thai", "th"},
    {"turkish", "tr"},
    {"ukrainian", "uk"},
    {"vietnamese", "vi"},
};

// From .NET and Windows. A country of several words goes by one of them.
static const alias SUBTAG_NAMES[] = {
    {"chs", "hans"},      {"cht", "hant"},   {"simplified", "hans"}, {"traditional", "hant"},
    {"cyrillic", "cyrl"}, {"latin", "latn"}, {"argentina", "ar"},    {"austria", "at"},
    {"brazil", "br"},     {"canada", "ca"},  {"chile", "cl"},        {"china", "cn"},
    {"colombia", "co"},   {"france", "fr"},  {"germany", "de"},      {"hong", "hk"},
    {"kingdom", "gb"},    {"macao", "mo"},   {"mexico", "mx"},       {"peru", "pe"},
    {"portugal", "pt"},   {"spain", "es"},   {"states", "us"},       {"switzerland", "ch"},
    {"taiwan", "tw"},
};

// The first row that fits counts. NULL fits any region.
typedef struct {
  const char *languages, *regions;
  char implied[SCRIPT_LENGTH + 1];
} implication;

static const implication SCRIPTS[] = {
    {"zh", "hk mo tw", "hant"},
    {"zh", NULL, "hans"},
    {"sr", "me", "latn"},
    {"kk mn ru sr tg", NULL, "cyrl"},
    {"az bs de en es fr ha pt uz", NULL, "latn"},
};

static const implication WIDER_REGIONS[] = {
    {"es", "ar bo br bz cl co cr cu do ec gt hn mx ni pa pe pr py sv us uy ve", "419"},
    {"pt", "ao ch cv gq gw lu mo mz st tl", "pt"},
};

typedef struct {
  char bytes[NAMEGEN_MAX_LANGUAGE_BYTES + MOST_IMPLIED_BYTES];
  size_t length;
} subtags;

typedef struct {
  namegen_text language, script, region;
  subtags rest;
} tag_parts;

static char normal(char c) {
  return (char)(c == '_' ? '-' : ng_ascii_lower(c));
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool ng_is_language_tag(namegen_text text) {
  if (text.length > NAMEGEN_MAX_LANGUAGE_BYTES) return false;
  char last = '-';
  for (size_t i = 0; i < text.length; i++) {
    char c = normal(text.bytes[i]);
    bool is_alphanumeric = (c >= 'a' && c <= 'z') || is_digit(c);
    if (!is_alphanumeric && (c != '-' || last == '-')) return false;
    last = c;
  }
  return last != '-';
}

static namegen_text text_of(const subtags *all) {
  return (namegen_text){all->bytes, all->length};
}

static void append(subtags *all, namegen_text more) {
  if (!more.bytes || more.length == 0 || all->length + 1 + more.length > sizeof all->bytes) return;
  if (all->length > 0) all->bytes[all->length++] = '-';
  for (size_t i = 0; i < more.length; i++) all->bytes[all->length++] = normal(more.bytes[i]);
}

static namegen_text meaning_of(namegen_text name, const alias *aliases, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (ng_ascii_lower(name.bytes[0]) == aliases[i].name[0] && ng_is_word(name, aliases[i].name))
      return namegen_string(aliases[i].meaning);
  }
  return name;
}

static namegen_text first_subtag(namegen_text tag) {
  size_t end = 0;
  while (end < tag.length && normal(tag.bytes[end]) != '-') end++;
  return ng_slice(tag, 0, end);
}

// What the first subtag stands for, which may be more than a language.
static namegen_text head_of(namegen_text tag) {
  namegen_text first = first_subtag(tag);
  return first.length > LONGEST_CODE
             ? meaning_of(first, LANGUAGE_NAMES, NG_COUNT_OF(LANGUAGE_NAMES))
             : meaning_of(first, OLD_CODES, NG_COUNT_OF(OLD_CODES));
}

// Absent if the subtag is none. Android writes "rBR".
static namegen_text as_region(namegen_text subtag) {
  if (subtag.length == 3 && subtag.bytes[0] == 'r') return ng_skip(subtag, 1);
  return subtag.length == (is_digit(subtag.bytes[0]) ? 3U : 2U) ? subtag : NG_NO_TEXT;
}

static void add_subtag(tag_parts *parts, namegen_text subtag) {
  namegen_text meant = meaning_of(subtag, SUBTAG_NAMES, NG_COUNT_OF(SUBTAG_NAMES));
  bool is_script = meant.length == SCRIPT_LENGTH && !is_digit(meant.bytes[0]);
  bool is_nynorsk = ng_is_word(subtag, "ny") || ng_is_word(subtag, "nynorsk");
  if (is_nynorsk && ng_is_word(parts->language, "nb")) {
    parts->language = NG_TEXT("nn");
  } else if (is_script && !parts->script.bytes && !parts->region.bytes && parts->rest.length == 0) {
    parts->script = meant;
  } else if (!parts->region.bytes && as_region(meant).bytes) {
    parts->region = as_region(meant);
  } else {
    append(&parts->rest, subtag);
  }
}

static tag_parts parts_of(namegen_text normal_tag) {
  tag_parts parts = {0};
  ng_split(&normal_tag, '-', &parts.language);
  for (namegen_text subtag; ng_split(&normal_tag, '-', &subtag);) {
    if (subtag.length == 1) { // An extension follows, whose subtags mean other things.
      append(&parts.rest, subtag);
      append(&parts.rest, normal_tag);
      break;
    }
    add_subtag(&parts, subtag);
  }
  return parts;
}

static bool is_listed(namegen_text word, const char *words) {
  for (namegen_text rest = namegen_string(words), listed; ng_split(&rest, ' ', &listed);) {
    if (word.bytes && ng_equal(word, listed)) return true;
  }
  return false;
}

static namegen_text implied_by(const tag_parts *parts, const implication *rows, size_t count) {
  for (const implication *row = rows; row < rows + count; row++) {
    if (is_listed(parts->language, row->languages) &&
        (!row->regions || is_listed(parts->region, row->regions)))
      return namegen_string(row->implied);
  }
  return NG_NO_TEXT;
}

// "zh-CN" and "zh-TW" are the usual names for the two scripts of Chinese, so each serves all of its
// script's readers.
static namegen_text wider_region(const tag_parts *parts) {
  if (ng_is_word(parts->language, "zh"))
    return ng_is_word(parts->script, "hant") ? NG_TEXT("tw") : NG_TEXT("cn");
  return implied_by(parts, WIDER_REGIONS, NG_COUNT_OF(WIDER_REGIONS));
}

// In small letters, with what the first subtag stands for in its place.
static subtags spelled_out(namegen_text tag) {
  subtags written = {0};
  size_t first = first_subtag(tag).length;
  append(&written, head_of(tag));
  if (first < tag.length) append(&written, ng_skip(tag, first + 1));
  return written;
}

static subtags key_of(namegen_text tag, bool is_readers) {
  subtags key = {0};
  if (tag.length == 0) return key;
  subtags written = spelled_out(tag);
  tag_parts parts = parts_of(text_of(&written));
  // A bare language serves readers of any script, but "zh" is Simplified Chinese alone.
  if (!parts.script.bytes && (parts.region.bytes || ng_is_word(parts.language, "zh")))
    parts.script = implied_by(&parts, SCRIPTS, NG_COUNT_OF(SCRIPTS));
  bool is_widened = parts.region.bytes || (is_readers && parts.rest.length == 0);
  namegen_text wider = is_widened ? wider_region(&parts) : NG_NO_TEXT;
  append(&key, parts.language);
  append(&key, parts.script);
  append(&key, wider);
  if (!ng_equal(parts.region, wider)) append(&key, parts.region);
  append(&key, text_of(&parts.rest));
  return key;
}

namegen_text ng_language_key(ng_pool *pool, namegen_text tag) {
  subtags key = key_of(tag, false);
  return ng_copy(pool, text_of(&key));
}

bool ng_language_covers(namegen_text broad, namegen_text narrow) {
  if (broad.length == 0 || narrow.length == 0) return false;
  subtags start = key_of(broad, false), whole = key_of(narrow, true);
  return ng_starts_with(text_of(&whole), text_of(&start)) &&
         (whole.length == start.length || whole.bytes[start.length] == '-');
}

uint64_t ng_primary_language(namegen_text tag) {
  subtags key = key_of(tag, false);
  return ng_hash(0, first_subtag(text_of(&key)));
}

size_t ng_language_depth(namegen_text tag) {
  return key_of(tag, false).length;
}

static void append_with_capitals(subtags *all, namegen_text subtag, size_t capitals) {
  append(all, subtag);
  char *added = all->bytes + all->length - subtag.length;
  for (size_t i = 0; i < capitals && i < subtag.length; i++)
    added[i] = (char)ng_to_upper(added[i], NG_COMMON_CASING);
}

namegen_text ng_standard_tag(ng_pool *pool, namegen_text tag) {
  subtags written = spelled_out(tag), standard = {0};
  tag_parts parts = parts_of(text_of(&written));
  append(&standard, parts.language);
  append_with_capitals(&standard, parts.script, 1);
  append_with_capitals(&standard, parts.region, parts.region.length);
  append(&standard, text_of(&parts.rest));
  while (standard.length > NAMEGEN_MAX_LANGUAGE_BYTES) {
    do standard.length--;
    while (standard.bytes[standard.length] != '-');
  }
  return ng_copy(pool, text_of(&standard));
}

bool ng_is_language_name(namegen_text word) {
  return meaning_of(word, LANGUAGE_NAMES, NG_COUNT_OF(LANGUAGE_NAMES)).bytes != word.bytes;
}

bool ng_is_subtag_name(namegen_text word) {
  return meaning_of(word, SUBTAG_NAMES, NG_COUNT_OF(SUBTAG_NAMES)).bytes != word.bytes ||
         ng_is_word(word, "nynorsk");
}

ng_casing ng_casing_of(namegen_text tag) {
  if (ng_language_covers(NG_TEXT("nl"), tag)) return NG_DUTCH_CASING;
  bool is_turkic = ng_language_covers(NG_TEXT("tr"), tag) || ng_language_covers(NG_TEXT("az"), tag);
  return is_turkic ? NG_TURKIC_CASING : NG_COMMON_CASING;
}

ng_language ng_language_for(namegen_text tag) {
  if (!tag.bytes) return NG_NO_LANGUAGE;
  subtags key = key_of(tag, false);
  return (ng_language){tag, ng_hash(0, text_of(&key)) | 1, ng_casing_of(tag)};
}
