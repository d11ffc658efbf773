#include "request/failure.h"

#include "catalog/suggest.h"
#include "format/document/document.h"
#include "store/call.h"

// Each message takes the id, then the limit if there is one, or else the result's detail.
static const struct {
  namegen_status status;
  const char *message;
  size_t limit;
} FAILURES[] = {
    [NG_MISSING] = {NAMEGEN_UNKNOWN, "%q needs the generator %q, which is gone", 0},
    [NG_NO_INPUT] = {NAMEGEN_UNKNOWN,
                     "%q needs a setting for its input %q, which is no rule or generator", 0},
    [NG_LIST_FOR_INPUT] =
        {NAMEGEN_UNKNOWN,
         "%q has a list for its input %q, but a list only narrows tables; set it to one value", 0},
    [NG_NO_NUMBER] = {NAMEGEN_SYNTAX, "%q has the step %q, whose variable is no number", 0},
    [NG_OUT_OF_BUDGET] = {NAMEGEN_LIMIT, "%q gives no name within the limit of %z expansions",
                          NAMEGEN_MAX_EXPANSIONS},
    [NG_TOO_MANY_EXPANSIONS] = {NAMEGEN_LIMIT, "%q gives no name within the limit of %z expansions",
                                NAMEGEN_MAX_EXPANSIONS},
    [NG_TOO_MANY_SETTINGS] =
        {NAMEGEN_LIMIT,
         "%q gives no name within the limit of %z settings from steps and actions at a time",
         NAMEGEN_MAX_SETTINGS},
    [NG_TOO_DEEP] = {NAMEGEN_LIMIT,
                     "%q gives no name within the limit of %z on the depth of references",
                     NAMEGEN_MAX_DEPTH},
    [NG_TOO_LONG] = {NAMEGEN_LIMIT, "%q gives no name within the limit of %z bytes",
                     NAMEGEN_MAX_NAME_BYTES},
    [NG_REFUSED] = {NAMEGEN_NO_MATCH, "%q gives no name: each is refused, such as one that %t", 0},
    [NG_EMPTIED] =
        {NAMEGEN_NO_MATCH,
         "%q gives no name: every entry of %q, or of a part that it needs, has been removed", 0},
    [NG_UNSATISFIED] = {NAMEGEN_NO_MATCH, "%q gives no name: nothing passes %q", 0},
    [NG_FILTERED] = {NAMEGEN_NO_MATCH, "no name of %q passes the filters%t", 0},
    [NG_BLOCKED] = {NAMEGEN_NO_MATCH, "every name of %q that would do holds blocked text%t", 0},
    [NG_TAKEN] = {NAMEGEN_EXHAUSTED, "every name of %q that would do is taken%t", 0},
};

namegen_text ng_describe_failure(namegen *ng, namegen_text id, ng_result result) {
  const char *message = FAILURES[result.outcome].message;
  size_t limit = FAILURES[result.outcome].limit;
  if (limit) return ng_format(ng_scratch(ng), message, id, limit);
  return ng_format(ng_scratch(ng), message, id, result.detail);
}

void ng_fail_unless_found(namegen *ng, namegen_text id, ng_result result) {
  if (result.outcome == NG_FOUND) return;
  if (result.outcome == NG_MISSING && ng_equal(result.detail, NG_GENERIC)) {
    ng_fail_unknown_id(ng, NG_GENERIC, false);
  }
  ng_fail(ng, FAILURES[result.outcome].status, "%s", ng_describe_failure(ng, id, result).bytes);
}
