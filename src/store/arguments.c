#include "store/arguments.h"

bool ng_are_valid_pairs(namegen_pairs pairs) {
  for (size_t i = 0; i < pairs.count; i++) {
    if (!pairs.items || !ng_is_valid_text(pairs.items[i].key) ||
        !ng_is_valid_text(pairs.items[i].text))
      return false;
  }
  return true;
}

bool ng_are_valid_heirlooms(namegen_heirlooms heirlooms) {
  for (size_t i = 0; i < heirlooms.count; i++) {
    if (!heirlooms.items || !ng_is_valid_text(heirlooms.items[i].key) ||
        !ng_is_valid_text(heirlooms.items[i].record) || !ng_is_valid_text(heirlooms.items[i].part))
      return false;
  }
  return true;
}

bool ng_are_valid_recall_options(const namegen_recall_options *options) {
  return !options || (ng_is_valid_text(options->rule) && ng_are_valid_pairs(options->with) &&
                      ng_are_valid_heirlooms(options->inherit) &&
                      ng_is_valid_text(options->language) && ng_is_valid_list(options->rules));
}

bool ng_is_valid_team_request(const namegen_team_request *request) {
  return !request ||
         (ng_is_valid_text(request->faction) && ng_is_valid_text(request->key) &&
          ng_are_valid_pairs(request->with) && ng_is_valid_list(request->rules) &&
          ng_are_valid_heirlooms(request->inherit) && ng_are_valid_pairs(request->avoid));
}

bool ng_are_valid_stream_options(const namegen_stream_options *options) {
  return !options || ng_is_valid_text(options->seed);
}

bool ng_are_valid_load_options(const namegen_load_options *options) {
  return !options ||
         (ng_is_valid_text(options->name) && (!options->only || ng_is_valid_list(*options->only)));
}

bool ng_is_valid_font(const namegen_font *font) {
  return !font || ng_is_valid_list(font->characters);
}

bool ng_are_valid_audit_options(const namegen_audit_options *options) {
  return !options || ng_is_valid_text(options->words);
}

bool ng_is_valid_caller(const namegen_caller *caller) {
  return !caller || (ng_is_valid_text(caller->pack) && ng_is_valid_text(caller->file));
}

static bool is_valid_word(const namegen_word *word) {
  return ng_is_valid_list(word->prefix) && ng_is_valid_list(word->syllable) &&
         ng_is_valid_list(word->suffix);
}

bool ng_is_valid_spec(const namegen_spec *spec) {
  if (!spec) return true;
  for (size_t i = 0; i < spec->word_count; i++) {
    if (!spec->words || !is_valid_word(&spec->words[i])) return false;
  }
  for (size_t i = 0; i < spec->row_count; i++) {
    if (!spec->rows || !ng_are_valid_pairs(spec->rows[i])) return false;
  }
  return ng_is_valid_list(spec->entries);
}

bool ng_are_valid_slots(ng_slot_list slots) {
  for (size_t i = 0; i < slots.count; i++) {
    if (!slots.items || !ng_is_valid_text(slots.items[i].name) ||
        !ng_is_valid_spec(&slots.items[i].spec))
      return false;
  }
  return true;
}
