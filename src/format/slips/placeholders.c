#include "format/slips/placeholders.h"

#include "format/document/wording.h"

static bool is_in_name(char byte) {
  return ng_is_lower(byte) || ng_is_upper(byte) || ng_is_among(byte, NG_DIGITS "_");
}

namegen_text ng_marked_name(namegen_text text) {
  namegen_text marks = NG_TEXT("$[<#%"), name = ng_skip(text, 1);
  size_t mark = ng_find(marks, text.bytes[0]), end = 0;
  if (mark == marks.length) return NG_TEXT("");
  while (end < name.length && (is_in_name(name.bytes[end]) || name.bytes[end] == '.')) end++;
  bool is_closed = mark == 0 || (end < name.length && name.bytes[end] == "$]>#%"[mark]);
  return is_closed ? ng_without_trailing(ng_slice(name, 0, end), ".") : NG_TEXT("");
}

// A mark inside a word is a letter or a footnote: "Ke$ha", "Ada[a]".
namegen_text ng_next_placeholder(namegen_text *rest) {
  for (char before = ' '; rest->length > 0; *rest = ng_skip(*rest, 1)) {
    namegen_text name = is_in_name(before) ? NG_TEXT("") : ng_marked_name(*rest);
    before = rest->bytes[0];
    if (name.length == 0) continue;
    *rest = ng_skip(*rest, 1 + name.length);
    return name;
  }
  return NG_TEXT("");
}

// Ids are mostly in lower case, unlike "[TAG] Bo". A "$nake" alone is a name, and "[elves]" alone
// is a heading.
bool ng_has_placeholder(const ng_specimen *entry) {
  namegen_text rest = entry->text, name = ng_next_placeholder(&rest);
  if (name.length < 3 || !ng_is_lower(name.bytes[0]) || ng_is_group(name)) return false;
  return entry->text.length > name.length + 2 || ng_is_among(entry->text.bytes[0], "#%");
}

static bool ends_in_name(namegen_text text) {
  namegen_text word = ng_last_word(ng_without_trailing(text, " "));
  return word.length > 0 && !ng_is_link_or_rank(word);
}

static bool is_in_id(char byte) {
  return is_in_name(byte) || byte == '.' || byte == '-' || (unsigned char)byte >= 0x80;
}

// One letter is a footnote or a plural: "Ada[a]", "Wolf(s)".
bool ng_next_bracketed(namegen_text text, size_t *at, ng_bracketed *found) {
  while (*at < text.length) {
    size_t start = (*at)++;
    char opener = text.bytes[start];
    if (opener != '(' && opener != '[' && opener != '<' && opener != '{' && opener != '#') continue;
    while (*at < text.length && is_in_id(text.bytes[*at])) ++*at;
    char closer = ")]>}#"[ng_find(NG_TEXT("([<{#"), opener)];
    if (*at < start + 3 || *at == text.length || text.bytes[*at] != closer) continue;
    *found = (ng_bracketed){ng_slice(text, start, *at + 1), ng_slice(text, start + 1, *at), opener,
                            ends_in_name(ng_slice(text, 0, start))};
    return true;
  }
  return false;
}
