#include "generator/draw/trace.h"

#include "base/unicode.h"

void ng_trace_text(ng_trace *trace, namegen_text text, ng_origin origin) {
  NG_PUSH(trace->pool, trace->pieces, (ng_piece){ng_copy(trace->pool, text), origin});
}

void ng_trace_pieces(ng_trace *trace, ng_pieces pieces) {
  for (size_t i = 0; i < pieces.count; i++) NG_PUSH(trace->pool, trace->pieces, pieces.items[i]);
}

// Tidying only drops spaces, so each piece keeps those of its bytes that come next in the result.
void ng_trace_tidying(ng_trace *trace, size_t first, namegen_text tidy) {
  tidy = ng_copy(trace->pool, tidy);
  for (size_t i = first; i < trace->pieces.count; i++) {
    namegen_text *text = &trace->pieces.items[i].text;
    size_t kept = 0;
    for (size_t at = 0; at < text->length && kept < tidy.length; at++) {
      kept += text->bytes[at] == tidy.bytes[kept];
    }
    *text = ng_slice(tidy, 0, kept);
    tidy = ng_skip(tidy, kept);
  }
}

// Each piece keeps its number of letters. The first also gets what a step put before them all, and
// the last gets the rest.
void ng_trace_change(ng_trace *trace, size_t first, namegen_text before, namegen_text after) {
  after = ng_copy(trace->pool, after);
  size_t start = 0, end = ng_ends_with(after, before) ? after.length - before.length : 0;
  for (size_t i = first; i < trace->pieces.count; i++, start = end) {
    namegen_text *text = &trace->pieces.items[i].text;
    for (size_t n = ng_count_code_points(*text); n > 0 && end < after.length; n--) {
      ng_next_code_point(after, &end);
    }
    *text = ng_slice(after, start, i + 1 < trace->pieces.count ? end : after.length);
  }
}
