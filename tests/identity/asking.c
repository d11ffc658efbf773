#include "asking.h"

void speak(namegen *instance, const char *tag) {
  assert_ok(instance, namegen_set_language(instance, namegen_string(tag)));
}

namegen_pairs setting(const char *key, const char *text) {
  namegen_pair *pair = temporary(sizeof *pair);
  *pair = (namegen_pair){namegen_string(key), namegen_string(text)};
  return (namegen_pairs){pair, 1};
}

namegen_heirlooms heirloom(const char *key, const char *record, const char *part) {
  namegen_heirloom *one = temporary(sizeof *one);
  *one = (namegen_heirloom){namegen_string(key), namegen_string(record), namegen_string(part)};
  return (namegen_heirlooms){one, 1};
}

bool is_failure(const char *answer) {
  return answer[0] == '<';
}

static const char *answer_of(namegen_status status, const char *text) {
  return status == NAMEGEN_OK ? format("%s", text) : format("<%s>", namegen_status_name(status));
}

// It frees the parts.
static const char *with_parts(const char *text, const namegen_pairs *parts) {
  for (size_t i = 0; parts && i < parts->count; i++)
    text = format("%s\n%s=%s", text, parts->items[i].key.bytes, parts->items[i].text.bytes);
  namegen_free(parts);
  return text;
}

const char *ask_name(namegen *instance, const char *id, namegen_request request) {
  namegen_name name;
  return answer_of(namegen_generate(instance, namegen_string(id), &request, &name), name.text);
}

const char *ask_parts(namegen *instance, const char *id, namegen_request request) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_status status =
      namegen_generate_parts(instance, namegen_string(id), &request, &name, &parts);
  return with_parts(answer_of(status, name.text), parts);
}

recorded ask_record(namegen *instance, const char *id, namegen_request request) {
  const namegen_recorded *made;
  namegen_status status = namegen_record(instance, namegen_string(id), &request, &made);
  recorded copy = {answer_of(status, made ? made->record.bytes : ""),
                   answer_of(status, made ? made->name.bytes : "")};
  namegen_free(made);
  return copy;
}

const char *recall(namegen *instance, const char *record, namegen_recall_options options) {
  namegen_name name;
  return answer_of(namegen_recall(instance, namegen_string(record), &options, &name), name.text);
}

const char *recall_parts(namegen *instance, const char *record, namegen_recall_options options) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_status status =
      namegen_recall_parts(instance, namegen_string(record), &options, &name, &parts);
  return with_parts(answer_of(status, name.text), parts);
}

const char *recall_in(namegen *instance, const char *record, const char *tag, const char *rule) {
  namegen_recall_options options = {namegen_string(rule), .language = namegen_string(tag)};
  return recall(instance, record, options);
}

const char *explained_name(namegen *instance, const char *record) {
  const namegen_explanation *pieces;
  const char *text =
      answer_of(namegen_explain_record(instance, namegen_string(record), &pieces), "");
  for (size_t i = 0; pieces && i < pieces->count; i++)
    text = format("%s%s", text, pieces->parts[i].text.bytes);
  namegen_free(pieces);
  return text;
}
