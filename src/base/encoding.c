// Converts a file's bytes to UTF-8, from UTF-16 or Windows-1252 if need be.
#include "base/encoding.h"

#include "base/lines.h"
#include "base/unicode.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Windows-1252 is Latin-1 but for these. The five bytes that it leaves out stay control characters.
static const uint16_t FROM_0X80[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
};

static void append_windows_1252(ng_pool *pool, ng_buffer *text, namegen_text bytes) {
  for (size_t i = 0; i < bytes.length; i++) {
    unsigned char byte = (unsigned char)bytes.bytes[i];
    ng_append_code_point(pool, text, byte >= 0x80 && byte < 0xa0 ? FROM_0X80[byte - 0x80] : byte);
  }
}

// Line by line, so that one pasted line doesn't garble a file that is otherwise UTF-8.
static namegen_text from_windows_1252(ng_pool *pool, namegen_text bytes, ng_place place,
                                      ng_diagnostics *diagnostics) {
  ng_buffer text = {0};
  for (ng_lines lines = ng_lines_of(bytes); ng_next_line(&lines);) {
    if (ng_is_utf8(lines.text)) {
      ng_append(pool, &text, lines.text);
    } else {
      append_windows_1252(pool, &text, lines.text);
      if (place.line == 0) place.line = lines.number;
    }
    NG_PUSH(pool, text, '\n');
  }
  ng_warn(diagnostics, NG_WARN_ENCODING, place,
          "this isn't UTF-8, so it is read as Windows-1252; if letters look wrong, save the file "
          "as UTF-8");
  return ng_buffer_text(&text);
}

static int32_t utf16_unit(namegen_text bytes, size_t at) {
  if (at + 2 > bytes.length) return NG_INVALID_CODE_POINT;
  bool is_big_endian = bytes.bytes[0] == '\xfe';
  unsigned char first = (unsigned char)bytes.bytes[at], second = (unsigned char)bytes.bytes[at + 1];
  return is_big_endian ? first << 8 | second : second << 8 | first;
}

static namegen_text from_utf16(ng_pool *pool, namegen_text bytes, ng_place place,
                               ng_diagnostics *diagnostics) {
  ng_buffer text = {0};
  place.line = 1;
  for (size_t at = 2; at < bytes.length; at += 2) {
    int32_t unit = utf16_unit(bytes, at), next = utf16_unit(bytes, at + 2);
    if (unit >= 0xd800 && unit < 0xdc00 && next >= 0xdc00 && next < 0xe000) {
      unit = 0x10000 + ((unit - 0xd800) << 10) + (next - 0xdc00);
      at += 2;
    } else if (unit == NG_INVALID_CODE_POINT || (unit >= 0xd800 && unit < 0xe000)) {
      ng_error(diagnostics, NAMEGEN_SYNTAX, place, "this UTF-16 text holds half of a character");
      unit = REPLACEMENT_CHARACTER;
    }
    ng_append_code_point(pool, &text, unit);
    if (unit == '\n' || (unit == '\r' && next != '\n')) place.line++;
  }
  return ng_buffer_text(&text);
}

namegen_text ng_decode(ng_pool *pool, namegen_text bytes, ng_place *file,
                       ng_diagnostics *diagnostics) {
  namegen_text text = bytes.bytes ? bytes : NG_TEXT("");
  if (ng_starts_with(text, NG_TEXT("\xff\xfe")) || ng_starts_with(text, NG_TEXT("\xfe\xff"))) {
    text = from_utf16(pool, text, *file, diagnostics);
  }
  while (ng_starts_with(text, NG_TEXT("\xef\xbb\xbf"))) text = ng_skip(text, 3);
  if (ng_ends_with(text, NG_TEXT("\x1a"))) text.length--; // Windows' `copy` ends files with Ctrl-Z.
  file->facts.kept = ng_read_keep_lines(text);
  if (ng_is_ascii(text)) return text;
  file->facts.is_windows_1252 = !ng_is_utf8(text);
  if (file->facts.is_windows_1252) text = from_windows_1252(pool, text, *file, diagnostics);
  return ng_normalize(pool, text);
}

// UTF-8 that was read as Windows-1252 has a capital such as Ã or Ð, and then a sign such as ¶. A
// real Ã may have a no-break space or a » after it.
static bool has_split_letter(namegen_text text) {
  for (size_t at; (at = ng_find(text, '\xc2')) + 1 < text.length; text = ng_skip(text, at + 1)) {
    if (at >= 2 && text.bytes[at - 2] == '\xc3' &&
        ng_holds_any(ng_slice(text, at - 1, at), "\x83\x84\x85\x8e\x90\x91") &&
        !ng_holds_any(ng_slice(text, at + 1, at + 2), "\xa0\xae\xbb"))
      return true;
  }
  return false;
}

// Editors put U+FFFD in place of bytes that they can't read.
static bool is_garbled(namegen_text text) {
  namegen_text rest = text;
  while ((rest = ng_skip(rest, ng_find(rest, '\xef'))).length > 0) {
    if (ng_starts_with(rest, NG_TEXT("\xef\xbf\xbd"))) return true;
    rest = ng_skip(rest, 1);
  }
  return has_split_letter(text);
}

void ng_warn_of_garbling(namegen_text text, ng_place file, ng_diagnostics *diagnostics) {
  if (!is_garbled(text)) return;
  for (ng_lines lines = ng_lines_of(text); ng_next_entry(&lines);) {
    if (!is_garbled(lines.text)) continue;
    ng_warn(diagnostics, NG_WARN_SPOILED, (ng_place){file.path, lines.number, file.facts},
            "letters on this line were garbled when the file was opened in the wrong encoding; "
            "type them again, and save as UTF-8");
    return;
  }
}

namegen_text ng_decode_name(ng_pool *pool, namegen_text name) {
  if (ng_is_utf8(name)) return ng_normalize(pool, name);
  ng_buffer text = {0};
  append_windows_1252(pool, &text, name);
  return ng_buffer_text(&text);
}

static const uint16_t CP437_FROM_0X80[128] = {
    0x00c7, 0x00fc, 0x00e9, 0x00e2, 0x00e4, 0x00e0, 0x00e5, 0x00e7, 0x00ea, 0x00eb, 0x00e8, 0x00ef,
    0x00ee, 0x00ec, 0x00c4, 0x00c5, 0x00c9, 0x00e6, 0x00c6, 0x00f4, 0x00f6, 0x00f2, 0x00fb, 0x00f9,
    0x00ff, 0x00d6, 0x00dc, 0x00a2, 0x00a3, 0x00a5, 0x20a7, 0x0192, 0x00e1, 0x00ed, 0x00f3, 0x00fa,
    0x00f1, 0x00d1, 0x00aa, 0x00ba, 0x00bf, 0x2310, 0x00ac, 0x00bd, 0x00bc, 0x00a1, 0x00ab, 0x00bb,
    0x2591, 0x2592, 0x2593, 0x2502, 0x2524, 0x2561, 0x2562, 0x2556, 0x2555, 0x2563, 0x2551, 0x2557,
    0x255d, 0x255c, 0x255b, 0x2510, 0x2514, 0x2534, 0x252c, 0x251c, 0x2500, 0x253c, 0x255e, 0x255f,
    0x255a, 0x2554, 0x2569, 0x2566, 0x2560, 0x2550, 0x256c, 0x2567, 0x2568, 0x2564, 0x2565, 0x2559,
    0x2558, 0x2552, 0x2553, 0x256b, 0x256a, 0x2518, 0x250c, 0x2588, 0x2584, 0x258c, 0x2590, 0x2580,
    0x03b1, 0x00df, 0x0393, 0x03c0, 0x03a3, 0x03c3, 0x00b5, 0x03c4, 0x03a6, 0x0398, 0x03a9, 0x03b4,
    0x221e, 0x03c6, 0x03b5, 0x2229, 0x2261, 0x00b1, 0x2265, 0x2264, 0x2320, 0x2321, 0x00f7, 0x2248,
    0x00b0, 0x2219, 0x00b7, 0x221a, 0x207f, 0x00b2, 0x25a0, 0x00a0,
};

namegen_text ng_decode_cp437(ng_pool *pool, namegen_text bytes) {
  ng_buffer text = {0};
  for (size_t i = 0; i < bytes.length; i++) {
    unsigned char byte = (unsigned char)bytes.bytes[i];
    ng_append_code_point(pool, &text, byte < 0x80 ? byte : CP437_FROM_0X80[byte - 0x80]);
  }
  return ng_buffer_text(&text);
}
