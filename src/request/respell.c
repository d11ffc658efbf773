// Writes a name in the letters that a game's font has.
#include "base/unicode.h"
#include "catalog/language.h"
#include "catalog/modifiers.h"
#include "common/prices.h"
#include "generator/modifier/font.h"
#include "request/generate.h"
#include "store/arguments.h"

static void check_utf8(namegen *ng, namegen_text text) {
  ng_spend(ng, 1 + text.length);
  if (!ng_is_utf8(text)) ng_fail(ng, NAMEGEN_SYNTAX, "%q isn't UTF-8", text);
}

static ng_font read_font(namegen *ng, const namegen_font *given) {
  static const int32_t ENDS[] = {[NAMEGEN_ASCII] = 0x80, [NAMEGEN_LATIN1] = 0x100};
  if ((size_t)given->charset >= NG_COUNT_OF(ENDS))
    ng_fail(ng, NAMEGEN_MISUSE, "the font's charset is unknown");
  ng_font font = {ng_scratch(ng), .charset_end = ENDS[given->charset]};
  for (size_t i = 0; i < given->characters.count; i++) {
    check_utf8(ng, given->characters.items[i]);
    ng_add_to_font(&font, given->characters.items[i]);
  }
  ng_spend(ng, font.bits.count / NG_BYTES_PER_STEP);
  return font;
}

// A modifier leaves a lone space alone, and no rewrite can hold a =, a ~ or a control character.
static void fail_for_missing(namegen *ng, namegen_text missing, namegen_text text) {
  if (ng_holds_any(missing, " =~") || !ng_is_printable(missing))
    ng_fail(ng, NAMEGEN_NO_MATCH, "the font lacks %q, which %q needs; add it to the font", missing,
            text);
  ng_fail(ng, NAMEGEN_NO_MATCH,
          "the font lacks %q, which %q needs; add it to the font, or write \"%t\" > and then its "
          "spelling on a line of extend/respell.modifier",
          missing, text, ng_equal(missing, NG_TEXT("\"")) ? NG_TEXT("\"\"") : missing);
}

static void respell(namegen *ng, namegen_text text, const namegen_font *given, namegen_name *name) {
  ng_font font = read_font(ng, given);
  ng->scope.language = ng_language_of_requests(ng);
  ng_modifier modifier = ng_respelling(ng);
  ng_respeller respeller = {&font, &modifier, .casing = ng->scope.language.casing};
  namegen_status status = ng_respell(&respeller, text, name);
  ng_spend(ng, NG_PRICE_OF_A_RESULT + respeller.work);
  if (status == NAMEGEN_NO_MATCH) fail_for_missing(ng, respeller.missing, text);
  if (status == NAMEGEN_LIMIT) {
    ng_fail(ng, status, "%q can't be respelled within the limits on work and of %z bytes", text,
            (size_t)NAMEGEN_MAX_NAME_BYTES);
  }
}

static namegen_status call(namegen *ng, namegen_text text, const namegen_font *font,
                           namegen_name *name) {
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, text, font);
  if (!name) ng_fail_for_null(ng, "the place for the name");
  if (text.length > NAMEGEN_MAX_NAME_BYTES) {
    ng_fail(ng, NAMEGEN_LIMIT, "%q has %z bytes, over the limit of %z", text, text.length,
            (size_t)NAMEGEN_MAX_NAME_BYTES);
  }
  check_utf8(ng, text);
  respell(ng, ng_copy(ng_scratch(ng), text),
          font ? font : &(namegen_font){.charset = NAMEGEN_ASCII}, name);
  return ng_leave(ng);
}

namegen_status namegen_respell(namegen *ng, namegen_text text, const namegen_font *font,
                               namegen_name *name) {
  return ng_clear_on_failure(call(ng, text, font, name), name);
}
