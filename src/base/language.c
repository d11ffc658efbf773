#include "base/language.h"

static char normal(char c) {
  return (char)(c == '_' ? '-' : ng_ascii_lower(c));
}

bool ng_is_language_tag(namegen_text text) {
  if (text.length > NAMEGEN_MAX_LANGUAGE_BYTES) return false;
  char last = '-';
  for (size_t i = 0; i < text.length; i++) {
    char c = normal(text.bytes[i]);
    bool is_alphanumeric = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (!is_alphanumeric && (c != '-' || last == '-')) return false;
    last = c;
  }
  return last != '-';
}

bool ng_language_covers(namegen_text broad, namegen_text narrow) {
  if (broad.length > narrow.length) return false;
  for (size_t i = 0; i < broad.length; i++) {
    if (normal(broad.bytes[i]) != normal(narrow.bytes[i])) return false;
  }
  return broad.length == narrow.length || normal(narrow.bytes[broad.length]) == '-';
}

namegen_text ng_language_key(ng_pool *pool, namegen_text tag) {
  ng_buffer key = {0};
  for (size_t i = 0; i < tag.length; i++) NG_PUSH(pool, key, normal(tag.bytes[i]));
  return ng_buffer_text(&key);
}

ng_casing ng_casing_of(namegen_text tag) {
  bool is_turkic = ng_language_covers(NG_TEXT("tr"), tag) || ng_language_covers(NG_TEXT("az"), tag);
  return is_turkic ? NG_TURKIC_CASING : NG_COMMON_CASING;
}
