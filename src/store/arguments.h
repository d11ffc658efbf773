// Looks at a public function's arguments. It refuses NULL where one must point to something,
// however deep it lies.
#ifndef NG_ARGUMENTS_H
#define NG_ARGUMENTS_H

#include "base/validity.h"
#include "store/call.h"

static inline bool ng_is_record(namegen_text text) {
  return ng_starts_with(text, NG_TEXT(NAMEGEN_RECORD_PREFIX));
}

// Fails as misuse unless each of up to three arguments is valid. It follows NG_ENTER.
#define NG_CHECK_ARGUMENTS(ng, ...) NG_CHECK_THREE(ng, __VA_ARGS__, NG_NO_TEXT, NG_NO_TEXT, 0)
#define NG_CHECK_THREE(ng, a, b, c, ...)                                                           \
  ng_fail_unless_valid(ng, NG_IS_VALID(a) && NG_IS_VALID(b) && NG_IS_VALID(c))

// Whether every length and count in it has its pointer. A NULL struct stands for its defaults.
#define NG_IS_VALID(argument)                                                                      \
  _Generic(argument,                                                                               \
      namegen_text: ng_is_valid_text,                                                              \
      namegen_list: ng_is_valid_list,                                                              \
      namegen_pairs: ng_are_valid_pairs,                                                           \
      ng_slot_list: ng_are_valid_slots,                                                            \
      const namegen_request *: ng_is_valid_request,                                                \
      const namegen_team_request *: ng_is_valid_team_request, \
      const namegen_recall_options *: ng_are_valid_recall_options,                                      \
      const namegen_stream_options *: ng_are_valid_stream_options,                                 \
      const namegen_load_options *: ng_are_valid_load_options,                                     \
      const namegen_audit_options *: ng_are_valid_audit_options,                                   \
      const namegen_font *: ng_is_valid_font,                                                      \
      const namegen_caller *: ng_is_valid_caller,                                                  \
      const namegen_spec *: ng_is_valid_spec)(argument)

typedef struct {
  const namegen_slot *items;
  size_t count;
} ng_slot_list;

static inline void ng_fail_unless_valid(namegen *ng, bool is_valid) {
  if (!is_valid)
    ng_fail(ng, NAMEGEN_MISUSE, "an argument holds NULL with a length or a count that isn't 0");
}

bool ng_are_valid_pairs(namegen_pairs pairs);
bool ng_are_valid_heirlooms(namegen_heirlooms heirlooms);
bool ng_are_valid_recall_options(const namegen_recall_options *options);
bool ng_are_valid_slots(ng_slot_list slots);
bool ng_is_valid_team_request(const namegen_team_request *request);
bool ng_are_valid_stream_options(const namegen_stream_options *options);
bool ng_are_valid_load_options(const namegen_load_options *options);
bool ng_are_valid_audit_options(const namegen_audit_options *options);
bool ng_is_valid_font(const namegen_font *font);
bool ng_is_valid_caller(const namegen_caller *caller);
bool ng_is_valid_spec(const namegen_spec *spec);

// Inline, so that a request with only a key makes no call for it.
static inline bool ng_is_valid_request(const namegen_request *request) {
  return !request || (ng_is_valid_text(request->key) && ng_is_valid_text(request->starts_with) &&
                      ng_is_valid_text(request->overflow) &&
                      (request->with.count == 0 || ng_are_valid_pairs(request->with)) &&
                      (request->rules.count == 0 || ng_is_valid_list(request->rules)) &&
                      (request->inherit.count == 0 || ng_are_valid_heirlooms(request->inherit)) &&
                      (request->avoid.count == 0 || ng_are_valid_pairs(request->avoid)));
}

#endif
