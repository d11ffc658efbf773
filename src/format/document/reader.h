// What the readers of all formats share: where their errors go, and the rules for an entry.
#ifndef NG_READER_H
#define NG_READER_H

#include "base/lines.h"
#include "format/document/document.h"

typedef struct {
  ng_document *document;
  ng_pool *scratch;
  namegen_text text;        // Decoded.
  namegen_text stem;        // The file's name, without its extension.
  namegen_text id;          // The same, after the names of the folders above it.
  namegen_text pack_stem;   // Starts the ids of factions that have no name.
  bool lacks_special_bytes; // In `text`, so that its entries need no look for them.
  ng_buffer pattern;
} ng_reader;

#define NG_AT(reader, line) ng_place_in((reader)->document, (reader)->id, line)
#define NG_REFUSE(reader, status, line, ...)                                                       \
  ng_error(&(reader)->document->diagnostics, status, NG_AT(reader, line), __VA_ARGS__)
#define NG_SYNTAX(reader, line, ...) NG_REFUSE(reader, NAMEGEN_SYNTAX, line, __VA_ARGS__)
#define NG_WARN(reader, code, line, ...)                                                           \
  ng_warn(&(reader)->document->diagnostics, code, NG_AT(reader, line), __VA_ARGS__)

static inline bool ng_keeps(const ng_reader *reader, ng_warning code) {
  return ng_is_kept(reader->document->facts.kept, code);
}

// Whether a line ends with the byte at `at`. CRLF counts once, at its LF.
static inline bool ng_ends_line(namegen_text text, size_t at) {
  return text.bytes[at] == '\n' ||
         (text.bytes[at] == '\r' && !ng_starts_with(ng_skip(text, at), NG_TEXT("\r\n")));
}

// Of the `//` or `/* */` comment that starts the text. 0 if there is none, or it is never closed.
size_t ng_comment_length(namegen_text text);

// Whether the text surely has no brace, and no control character but its line ends.
bool ng_lacks_special_bytes(namegen_text text);

// Reports an entry or an id that is too long or holds a control character, and returns false.
bool ng_check_entry(ng_reader *reader, namegen_text entry, uint32_t line);
// Gives a program's text as a file's reader would see it, or absent text after an error.
namegen_text ng_checked_text(ng_reader *reader, namegen_text text, const char *what);
// Adds an entry as it stands, braces and all.
void ng_add_literal(ng_reader *reader, ng_table *table, namegen_text entry, uint32_t line);
// Adds an entry in which braces enclose references. A grammar's are left as they are spelled, and
// for it to record, since they may name its own rules.
void ng_add_pattern(ng_reader *reader, ng_definition *definition, ng_table *table,
                    namegen_text entry, uint32_t line);
// The character that these braces stand for, as {(} does for a brace, or NUL.
char ng_escaped_by(namegen_text inside);
// Adds an entry that is one reference.
void ng_add_id(ng_reader *reader, ng_definition *definition, namegen_text id, uint32_t line,
               ng_need need);

#endif
