#include "format/foreign.h"

#include "base/lines.h"

enum { SAMPLE_BYTES = 1024, FEWEST_BINARY_BYTES = 4 };

static const struct {
  const char *start, *name;
} SIGNATURES[] = {
    {"PK\3\4", "a binary file (a zip archive, or a Word or Excel document)"},
    {"\xd0\xcf\x11\xe0", "a binary file (a Word or Excel document)"},
    {"\x89PNG", "a binary file (a PNG image)"},
    {"\xff\xd8\xff", "a binary file (a JPEG image)"},
    {"\x1f\x8b", "a binary file (a gzip archive)"},
    {"\177ELF", "a binary file (a program)"},
    {"\33Lua", "a binary file (compiled Lua)"},
    {"%PDF-", "a binary file (a PDF document)"},
};

// Stray control characters are slips, and get an error each, even if every line has one.
static const char *binary_format(namegen_text text) {
  size_t sample = text.length < SAMPLE_BYTES ? text.length : SAMPLE_BYTES;
  size_t controls = 0, lines = 1, zeros[2] = {0};
  for (size_t i = 0; i < sample; i++) {
    unsigned char byte = (unsigned char)text.bytes[i];
    controls += byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    lines += byte == '\n';
    zeros[i % 2] += byte == 0;
  }
  if (controls < FEWEST_BINARY_BYTES || controls * 16 < sample || controls < 2 * lines) return NULL;
  bool alternates = (zeros[0] == 0) != (zeros[1] == 0) && zeros[0] + zeros[1] == controls;
  return alternates ? "a binary file, or UTF-16 without its byte order mark" : "a binary file";
}

static char first_visible(namegen_text text) {
  for (size_t i = 0; i < text.length; i++) {
    if ((unsigned char)text.bytes[i] > ' ') return text.bytes[i];
  }
  return '\0';
}

static bool holds(namegen_text text, namegen_text part) {
  for (; text.length > 0; text = ng_skip(text, 1)) {
    if (ng_starts_with(text, part)) return true;
  }
  return false;
}

// `start` runs from the first entry to the end of the file.
static const char *text_format(namegen_text start) {
  char first = start.bytes[0], second = first_visible(ng_skip(start, 1));
  if (ng_starts_with(start, NG_TEXT("{\\rtf"))) return "RTF";
  if (first == '{' && second == '"') return "JSON";
  if (first == '[' && (second == '"' || second == '{' || second == '[' || second == ']')) {
    return "JSON";
  }
  if (first == '[' && holds(start, NG_TEXT("[/"))) return "Wesnoth's WML";
  if (first == '<' && (second == '?' || second == '!' || holds(start, NG_TEXT("</")) ||
                       holds(start, NG_TEXT("/>")))) {
    return "XML or HTML";
  }
  if (ng_starts_with(start, NG_TEXT("return {"))) return "Lua";
  return NULL;
}

const char *ng_foreign_format(namegen_text bytes, namegen_text text) {
  for (size_t i = 0; i < NG_COUNT_OF(SIGNATURES); i++) {
    if (ng_starts_with(bytes, namegen_string(SIGNATURES[i].start))) return SIGNATURES[i].name;
  }
  const char *binary = binary_format(text);
  ng_lines lines = ng_lines_of(text);
  if (binary || !ng_next_entry(&lines)) return binary;
  return text_format(ng_skip(text, (size_t)(lines.text.bytes - text.bytes)));
}
