#include "base/system_locale.h"

#include "base/language.h"

// Enough for all the categories that `setlocale` lists.
enum { MOST_LOCALE_BYTES = 1024, LONGEST_CODE = 3 };

// The POSIX modifiers that say something about the text. Others, such as "euro", don't.
static const struct {
  const char *modifier, *script, *variant;
} MODIFIERS[] = {{"cyrillic", "Cyrl", ""},
                 {"devanagari", "Deva", ""},
                 {"latin", "Latn", ""},
                 {"valencia", "", "valencia"}};

typedef struct {
  namegen_text name, script, variant;
  bool has_codeset;
} locale_parts;

static bool is_alphanumeric(char c) {
  return (unsigned)(ng_ascii_lower(c) - 'a') < 26 || (unsigned)(c - '0') < 10;
}

static namegen_text next_word(namegen_text *rest) {
  size_t start = 0;
  while (start < rest->length && !is_alphanumeric(rest->bytes[start])) start++;
  size_t end = start;
  while (end < rest->length && is_alphanumeric(rest->bytes[end])) end++;
  namegen_text word = ng_slice(*rest, start, end);
  *rest = ng_skip(*rest, end);
  return word;
}

// `setlocale` may list categories, as in "LC_CTYPE=de_DE;LC_NUMERIC=C". $LANGUAGE and browsers
// list choices, as in "de:en" and "de-AT,de;q=0.9".
static namegen_text first_of_list(namegen_text list) {
  size_t sign = ng_find(list, '=');
  if (ng_starts_with(list, NG_TEXT("LC_")) && sign < list.length) list = ng_skip(list, sign + 1);
  for (const char *separator = ":,;"; *separator; separator++)
    list.length = ng_find(list, *separator);
  return list;
}

static locale_parts parts_of(namegen_text locale) {
  locale_parts parts = {0};
  namegen_text modifier = locale, extras;
  ng_split(&modifier, '@', &extras);
  for (size_t i = 0; i < NG_COUNT_OF(MODIFIERS); i++) {
    if (!ng_is_word(modifier, MODIFIERS[i].modifier)) continue;
    parts.script = namegen_string(MODIFIERS[i].script);
    parts.variant = namegen_string(MODIFIERS[i].variant);
  }
  // Java has the script and extensions last, as in "zh_CN_#Hans" and "th_TH_#u-nu-thai".
  ng_split(&extras, '#', &parts.name);
  if (extras.bytes) {
    namegen_text word = next_word(&extras);
    if (word.length > 1) parts.script = word;
    while (ng_ends_with(parts.name, NG_TEXT("_"))) parts.name.length--;
  }
  size_t dot = ng_find(parts.name, '.');
  parts.has_codeset = dot + 1 < parts.name.length;
  if (parts.has_codeset) parts.name.length = dot;
  return parts;
}

// Only Windows has more than subtags in a name, as in "Chinese (Simplified)_China.936".
static bool is_well_formed(const locale_parts *parts) {
  namegen_text name = parts->name;
  if (name.length == 0 || !is_alphanumeric(name.bytes[0])) return false;
  if (parts->has_codeset && ng_holds_any(name, "_")) return true;
  for (size_t i = 1; i < name.length; i++) {
    if (is_alphanumeric(name.bytes[i])) continue;
    bool is_separator = ng_holds_any(ng_slice(name, i, i + 1), "-_+");
    if (!is_separator || i + 1 == name.length || !is_alphanumeric(name.bytes[i + 1])) return false;
  }
  return true;
}

// False if the tag has no room for it.
static bool add_subtag(ng_pool *pool, ng_buffer *tag, namegen_text subtag) {
  if (subtag.length == 0) return true;
  if (tag->count + (tag->count > 0) + subtag.length > NAMEGEN_MAX_LANGUAGE_BYTES) return false;
  if (tag->count > 0) NG_PUSH(pool, *tag, '-');
  ng_append(pool, tag, subtag);
  return true;
}

static bool names_no_language(namegen_text word) {
  return ng_is_word(word, "c") || ng_is_word(word, "posix") || ng_is_word(word, "und");
}

namegen_text ng_tag_of_locale(ng_pool *pool, namegen_text locale) {
  if (locale.length == 0) return NG_TEXT("");
  if (locale.length > MOST_LOCALE_BYTES) return NG_NO_TEXT;
  locale_parts parts = parts_of(first_of_list(locale));
  if (!is_well_formed(&parts)) return NG_NO_TEXT;
  namegen_text rest = parts.name;
  if (ng_starts_with(rest, NG_TEXT("b+"))) rest = ng_skip(rest, 2); // Android's "b+sr+Latn".
  namegen_text language = next_word(&rest);
  if (names_no_language(language)) return NG_TEXT("");
  if (ng_is_language_tag(locale))
    return ng_is_language_name(language) ? ng_standard_tag(pool, locale) : locale;
  ng_buffer tag = {0};
  if (!add_subtag(pool, &tag, language)) return NG_NO_TEXT;
  // What doesn't fit is the least telling, such as the first day of the week.
  bool fits = add_subtag(pool, &tag, parts.script);
  // Windows spells all out, and a word such as the El of El Salvador must not pass for a code.
  bool is_spelled_out = language.length > LONGEST_CODE;
  for (namegen_text word; fits && (word = next_word(&rest)).length > 0;) {
    if (!is_spelled_out || ng_is_subtag_name(word)) fits = add_subtag(pool, &tag, word);
  }
  if (fits) add_subtag(pool, &tag, parts.variant);
  return ng_standard_tag(pool, ng_buffer_text(&tag));
}
