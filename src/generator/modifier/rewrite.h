// Rewrites: lines such as `p > b / V _ V`, which change letters wherever they stand in a text.
#ifndef NG_REWRITE_H
#define NG_REWRITE_H

#include "generator/modifier/modifier_line.h"
#include "generator/modifier/writer.h"
#include "generator/table/table.h"

// More than any draw has. A modifier that takes them gives up, as for too long a text.
enum { NG_MOST_TICKS = 16 * 1000 * 1000 };

// Whether it is a rewrite or a class.
static inline bool ng_is_about_letters(namegen_text line) {
  return line.bytes[NG_LINE_SIGN] == NG_REWRITE || line.bytes[NG_LINE_SIGN] == NG_CLASS;
}

// Runs all such lines in a row from `*line` on, and steps past them. Returns false, and writes
// nothing, if none matched.
bool ng_rewrite(const ng_table *lines, size_t *line, namegen_text text, ng_writer *writer,
                size_t *ticks);

#endif
