#include "format/foreign.h"

#include "base/lines.h"
#include "format/document/wording.h"

enum { SAMPLE_BYTES = 1024, FEWEST_BINARY_BYTES = 4, SAMPLE_LINES = 20 };

#define FROM_WORD "choose Save As, and the type Plain Text (.txt)"
#define FROM_OFFICE "in Word " FROM_WORD "; in Excel, the type CSV UTF-8 (.csv)"
#define COPY_NAMES "copy the names into a .txt file, one to a line"

static const ng_foreign NONE = {0};
static const ng_foreign WML = {
    "Wesnoth's WML", .advice = COPY_NAMES ", or a name generator's rules into a .grammar file"};
static const ng_foreign LUA_TABLE = {
    "a Lua table", .advice = COPY_NAMES ", or pass them to namegen.define in a mod's names.lua"};

static const struct {
  const char *start;
  ng_foreign format;
} SIGNATURES[] = {
    {"PK\3\4",
     {"a binary file (a zip archive, or a Word or Excel document)", .advice = FROM_OFFICE}},
    {"\xd0\xcf\x11\xe0", {"a binary file (a Word or Excel document)", .advice = FROM_OFFICE}},
    {"\x89PNG", {"a binary file (a PNG image)", .advice = NULL}},
    {"\xff\xd8\xff", {"a binary file (a JPEG image)", .advice = NULL}},
    {"\x1f\x8b", {"a binary file (a gzip archive)", .advice = "unpack it first"}},
    {"\177ELF", {"a binary file (a program)", .advice = NULL}},
    {"\33Lua", {"a binary file (compiled Lua)", .advice = NULL}},
    {"%PDF-", {"a binary file (a PDF document)", .advice = COPY_NAMES}},
};

// Stray control characters are slips, and get an error each, even if every line has one.
static ng_foreign binary_format(namegen_text text) {
  size_t sample = text.length < SAMPLE_BYTES ? text.length : SAMPLE_BYTES;
  size_t controls = 0, lines = 1, zeros[2] = {0};
  for (size_t i = 0; i < sample; i++) {
    unsigned char byte = (unsigned char)text.bytes[i];
    controls += byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    lines += byte == '\n';
    zeros[i % 2] += byte == 0;
  }
  if (controls < FEWEST_BINARY_BYTES || controls * 16 < sample || controls < 2 * lines) return NONE;
  bool alternates = (zeros[0] == 0) != (zeros[1] == 0) && zeros[0] + zeros[1] == controls;
  if (!alternates) return (ng_foreign){"a binary file", .advice = NULL};
  return (ng_foreign){"a binary file, or UTF-16 without its byte order mark",
                      .advice = "save it as UTF-8"};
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
static ng_foreign text_format(namegen_text start) {
  char first = start.bytes[0], second = first_visible(ng_skip(start, 1));
  if (ng_starts_with(start, NG_TEXT("{\\rtf"))) {
    return (ng_foreign){"RTF", .advice = "in Word or WordPad " FROM_WORD
                                         "; in TextEdit, Format, Make Plain Text"};
  }
  if ((first == '{' && second == '"') ||
      (first == '[' && (second == '"' || second == '{' || second == '[' || second == ']'))) {
    return (ng_foreign){"JSON", .advice = "rename the file to end in .json"};
  }
  if (first == '[' && holds(start, NG_TEXT("[/"))) return WML;
  if (first == '<' && (second == '?' || second == '!' || holds(start, NG_TEXT("</")) ||
                       holds(start, NG_TEXT("/>")))) {
    return (ng_foreign){"XML or HTML", .advice = COPY_NAMES};
  }
  return ng_starts_with(start, NG_TEXT("return {")) ? LUA_TABLE : NONE;
}

ng_foreign ng_foreign_format(namegen_text bytes, namegen_text text) {
  for (size_t i = 0; i < NG_COUNT_OF(SIGNATURES); i++) {
    if (ng_starts_with(bytes, namegen_string(SIGNATURES[i].start))) return SIGNATURES[i].format;
  }
  ng_foreign binary = binary_format(text);
  ng_lines lines = ng_lines_of(text);
  if (binary.name || !ng_next_entry(&lines)) return binary;
  return text_format(ng_skip(text, (size_t)(lines.text.bytes - text.bytes)));
}

// Whether the line is `key = {`, with the brace left open or quoted names after it. A grammar's
// `rule = {other}` is neither.
static bool opens_a_block(namegen_text line) {
  namegen_text key;
  if (!ng_split(&line, '=', &key) || !line.bytes) return false;
  line = ng_trim(line);
  if (!ng_starts_with(line, NG_TEXT("{"))) return false;
  return ng_find(line, '}') == line.length ? line.length == 1 || line.bytes[1] == ' '
                                           : first_visible(ng_skip(line, 1)) == '"';
}

static bool is_tag(namegen_text line) {
  return line.length > 2 && line.bytes[0] == '[' && ng_ends_with(line, NG_TEXT("]"));
}

static bool is_rule_of_table(namegen_text line) {
  return ng_holds_any(line, "-") && ng_without_leading(line, "|-: ").length == 0;
}

// `rest` starts with the line that opens a block. Only Lua puts commas between its items.
static ng_foreign block_format(namegen_text rest) {
  rest = ng_slice(rest, 0, rest.length < SAMPLE_BYTES ? rest.length : SAMPLE_BYTES);
  if (ng_starts_with(rest, NG_TEXT("local ")) || holds(rest, NG_TEXT("\",")) ||
      holds(rest, NG_TEXT("',")))
    return LUA_TABLE;
  return (ng_foreign){"Paradox script", .advice = COPY_NAMES};
}

ng_foreign ng_lookalike_format(namegen_text text) {
  namegen_text previous = NG_TEXT("");
  ng_lines lines = ng_lines_of(text);
  for (size_t i = 0; i < SAMPLE_LINES && ng_next_entry(&lines); i++, previous = lines.text) {
    namegen_text line = lines.text;
    if (ng_starts_with(line, NG_TEXT("#textdomain ")) ||
        ng_starts_with(line, NG_TEXT("#define ")) || (is_tag(line) && line.bytes[1] == '/'))
      return WML;
    if (opens_a_block(line)) return block_format(ng_skip(text, (size_t)(line.bytes - text.bytes)));
    if (ng_starts_with(line, NG_TEXT("return {"))) return LUA_TABLE;
    if (ng_starts_with(line, NG_TEXT("* [[")))
      return (ng_foreign){"a wiki's markup", .advice = COPY_NAMES};
    if (ng_starts_with(previous, NG_TEXT("|")) && is_rule_of_table(line))
      return (ng_foreign){"a Markdown table", .advice = COPY_NAMES};
    bool is_key = ng_ends_with(previous, NG_TEXT(":")) && !ng_holds_any(previous, " ");
    if (is_key && ng_starts_with(line, NG_TEXT("- ")))
      return (ng_foreign){"YAML", COPY_NAMES, .may_be_list = true};
  }
  return NONE;
}
