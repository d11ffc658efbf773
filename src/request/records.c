// Requests that start from a record.
#include "base/lines.h"
#include "catalog/cache.h"
#include "catalog/language.h"
#include "generator/node/guard.h"
#include "identity/bind.h"
#include "identity/envelope.h"
#include "identity/heirloom.h"
#include "identity/show.h"
#include "request/drawing.h"
#include "request/failure.h"
#include "request/generate.h"
#include "request/language.h"
#include "request/parts.h"
#include "store/arguments.h"

static ng_person *person_of(namegen *ng, namegen_text record) {
  ng_limit_cache(ng);
  return ng_person_of(ng, ng_scratch(ng), record);
}

// What was recorded is never taken away, but nothing new that is blocked comes of it.
static void refuse_if_blocked(namegen *ng, namegen_text text, namegen_text recorded) {
  if (ng_is_blocked_text(ng, text) && !ng_is_blocked_text(ng, recorded))
    ng_fail(ng, NAMEGEN_NO_MATCH, "that form of %q holds blocked text", recorded);
}

static void revise(namegen *ng, ng_person *person, ng_language language, namegen_pairs with,
                   namegen_heirlooms inherit) {
  if (with.count == 0 && inherit.count == 0) return;
  namegen_text id = person->root->link->name, before = person->name;
  if (!person->target) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "the settings of %q can't be changed, since %q is gone", before,
            id);
  }
  ng_request_settings asked = ng_read_settings(ng, language, with, inherit);
  ng_subject subject = ng_subject_of(ng, id, person->word, &asked);
  ng->scope.language = NG_NO_LANGUAGE;
  ng_fail_unless_found(
      ng, id, ng_revise_person(ng, person, ng_settings_of_subject(ng_scratch(ng), &subject)));
  refuse_if_blocked(ng, person->name, before);
}

// ---- Another record ----

static bool has_only_settings(const namegen_request *r) {
  return !r->key.bytes && !r->word && !r->unique && !r->stable && !r->overflow.bytes &&
         r->rules.count == 0 && r->avoid.count == 0 && !r->distance &&
         ng_is_any_shape(ng_shape_asked_by(r));
}

static void record_again(namegen *ng, namegen_text record, const namegen_request *request,
                         namegen_recorded *recorded) {
  if (request && !has_only_settings(request))
    ng_fail(ng, NAMEGEN_MISUSE, "a record of a record takes no option but with and inherit");
  ng_person *person = person_of(ng, record);
  ng_language language = ng_language_of_requests(ng);
  if (request) revise(ng, person, language, request->with, request->inherit);
  ng_rendering shown = ng_show_person(ng, person, language).rendering;
  recorded->record = ng_record_of(ng, &(ng_drawing){ng_scratch(ng), *person, shown, language});
  recorded->name = ng_copy(ng_result_pool(ng), shown.name);
}

namegen_status namegen_record(namegen *ng, namegen_text id, const namegen_request *request,
                              const namegen_recorded **recorded) {
  NG_ENTER_FOR(ng, recorded);
  NG_CHECK_ARGUMENTS(ng, id, request);
  namegen_recorded *result = NG_RESULT(ng, namegen_recorded);
  (ng_is_record(id) ? record_again : ng_record_new_name)(ng, id, request, result);
  *recorded = result;
  return ng_leave(ng);
}

// ---- Its name ----

static ng_language language_for(namegen *ng, namegen_text locale) {
  if (!locale.bytes) return ng_language_of_requests(ng);
  namegen_text tag = ng_language_meant_by(ng, locale);
  if (tag.bytes) ng_refuse_in_script(ng, "recall with a language");
  return ng_language_of_reader(ng, tag);
}

// NULL if there is no such rule.
static ng_pick *form_of(namegen *ng, ng_trace *trace, ng_pick *root, namegen_text rule,
                        ng_result *result) {
  size_t work = NG_MOST_WORK_OF_A_DRAW;
  ng_pick *form;
  ng_result own = ng_sample_form(&ng->scope, trace, root, rule, &work, &form);
  if (own.outcome != NG_FOUND) *result = own;
  return form;
}

// As a name does, it stays in own text if its translation is blocked or can't be written.
static namegen_text text_of_form(namegen *ng, const ng_person *person, ng_shown shown,
                                 namegen_text rule) {
  ng_result result = {NG_FOUND, NG_NO_TEXT};
  ng_pick *form = form_of(ng, shown.forms_trace, shown.forms, rule, &result);
  if (form == shown.forms) return shown.rendering.root->value.text;
  if (shown.forms != person->root && (!form || ng_is_blocked_text(ng, form->value.text))) {
    ng_pick *own = form_of(ng, person->trace, person->root, rule, &result);
    if (own) form = own;
  }
  if (!form && !person->target) form = ng_recorded_rule(person, rule);
  if (form) return ng_tidy_copy(ng_scratch(ng), form->value.text);
  ng_fail_unless_found(ng, rule, result);
  ng_speller speller = ng_speller_for(rule);
  ng_consider_forms(ng, &speller, person);
  ng_fail(ng, NAMEGEN_UNKNOWN, "%q has no rule %q, so %q has no such form%s",
          person->root->link->name, rule, person->name, ng_suggestion(ng_scratch(ng), &speller));
}

// `parts` may be NULL.
static void recall(namegen *ng, namegen_text record, const namegen_recall_options *options,
                   namegen_name *name, namegen_pairs *parts) {
  NG_CHECK_ARGUMENTS(ng, record, options);
  if (!name) ng_fail_for_null(ng, "the place for the name");
  const namegen_recall_options given = options ? *options : (namegen_recall_options){0};
  ng_limit_rules(ng, given.rules);
  ng_language language = language_for(ng, given.language);
  if (!language.id && !parts && !given.rule.bytes && given.with.count + given.inherit.count == 0) {
    ng_open_record(ng, record, name);
    return;
  }
  ng_person *person = person_of(ng, record);
  revise(ng, person, language, given.with, given.inherit);
  ng_shown shown = ng_show_person(ng, person, language);
  namegen_text text = shown.rendering.name;
  if (given.rule.bytes) text = text_of_form(ng, person, shown, ng_trim(given.rule));
  if (given.rule.bytes) refuse_if_blocked(ng, text, person->name);
  if (parts) *parts = ng_parts_of(ng, person, shown.rendering, given.rules);
  memcpy(name->text, text.bytes, text.length);
  name->text[name->length = text.length] = '\0';
}

static namegen_status try_recall(namegen *ng, namegen_text record,
                                 const namegen_recall_options *options, namegen_name *name) {
  NG_ENTER(ng);
  recall(ng, record, options, name, NULL);
  return ng_leave(ng);
}

static namegen_status try_recall_parts(namegen *ng, namegen_text record,
                                       const namegen_recall_options *options, namegen_name *name,
                                       const namegen_pairs **parts) {
  NG_ENTER_FOR(ng, parts);
  namegen_pairs *result = NG_RESULT(ng, namegen_pairs);
  recall(ng, record, options, name, result);
  *parts = result;
  return ng_leave(ng);
}

namegen_status namegen_recall(namegen *ng, namegen_text record,
                              const namegen_recall_options *options, namegen_name *name) {
  return ng_clear_on_failure(try_recall(ng, record, options, name), name);
}

namegen_status namegen_recall_parts(namegen *ng, namegen_text record,
                                    const namegen_recall_options *options, namegen_name *name,
                                    const namegen_pairs **parts) {
  return ng_clear_on_failure(try_recall_parts(ng, record, options, name, parts), name);
}
