#include "format/spec.h"

#include "common/frozen.h"
#include "format/document/readers.h"
#include "format/table/records.h"

const char *ng_spec_misuse(ng_pool *pool, const namegen_spec *spec) {
  if (!spec) return "the spec is NULL";
  if (spec->row_count > 0 && (spec->kind != NAMEGEN_LIST || spec->entries.count > 0))
    return "only a list has rows, and then it has no entries";
  switch (spec->kind) {
  case NAMEGEN_LIST:
  case NAMEGEN_WORDS: return NULL;
  case NAMEGEN_ALIAS: return spec->entries.count == 1 ? NULL : "an alias has exactly one id";
  case NAMEGEN_MARKOV:
    if (spec->min_length > NAMEGEN_MAX_NAME_BYTES || spec->max_length > NAMEGEN_MAX_NAME_BYTES)
      return ng_format(pool, "a length is at most %z", (size_t)NAMEGEN_MAX_NAME_BYTES).bytes;
    if (spec->max_length && spec->min_length > spec->max_length)
      return "min_length is over max_length";
    if (spec->order <= NAMEGEN_MAX_MARKOV_ORDER) return NULL;
    return ng_format(pool, "order is at most %z", (size_t)NAMEGEN_MAX_MARKOV_ORDER).bytes;
  default: return "a spec is a list, words, an alias or Markov samples";
  }
}

namegen_text ng_aliased_id(const namegen_spec *spec) {
  return spec->kind == NAMEGEN_ALIAS && spec->entries.count == 1 ? spec->entries.items[0]
                                                                 : NG_NO_TEXT;
}

static namegen_text trimmed(namegen_text text) {
  return text.bytes ? ng_trim(text) : text;
}

namegen_text ng_read_id(ng_document *document, ng_pool *scratch, namegen_text id,
                        const char *what) {
  ng_reader reader = {.document = document, .scratch = scratch};
  return ng_checked_text(&reader, trimmed(id), what);
}

static void read_entries(ng_reader *reader, ng_definition *definition, ng_table *table,
                         namegen_list entries) {
  for (size_t i = 0; i < entries.count; i++) {
    namegen_text entry = ng_checked_text(reader, trimmed(entries.items[i]), "an entry");
    if (!entry.bytes) continue;
    switch (definition->kind) {
    case NAMEGEN_LIST: ng_add_pattern(reader, definition, table, entry, 0); break;
    case NAMEGEN_ALIAS: ng_add_id(reader, definition, entry, 0, NG_NEEDED); break;
    case NAMEGEN_MARKOV: ng_add_sample(reader, table, entry, 0); break;
    default: ng_table_add(reader->document->pool, table, entry, 0);
    }
  }
}

static void read_word(ng_reader *reader, ng_definition *definition, const namegen_word *word) {
  ng_table **sections = ng_add_word(reader, definition);
  const namegen_list lists[NG_SECTIONS_IN_A_WORD] = {word->prefix, word->syllable, word->suffix};
  for (size_t i = 0; i < NG_SECTIONS_IN_A_WORD; i++) {
    read_entries(reader, definition, sections[i], lists[i]);
  }
  if (word->prefix.count + word->suffix.count == 0) ng_refuse_word(reader, definition, 0);
}

ng_definition *ng_read_spec(ng_document *document, ng_pool *scratch, namegen_text id,
                            const namegen_spec *spec) {
  ng_reader reader = {.document = document, .scratch = scratch, .id = id};
  ng_definition *definition = ng_add_definition(document, id, spec->kind, 0);
  if (spec->row_count > 0) {
    ng_add_section(document, definition, NG_TEXT(""));
    ng_read_records(&reader, definition, spec->rows, NULL, spec->row_count);
  } else if ((spec->kind == NAMEGEN_WORDS ? spec->word_count : spec->entries.count) == 0) {
    NG_SYNTAX(&reader, 0, "the list is empty");
  } else if (spec->kind == NAMEGEN_WORDS) {
    for (size_t i = 0; i < spec->word_count; i++) read_word(&reader, definition, &spec->words[i]);
  } else {
    read_entries(&reader, definition, ng_add_section(document, definition, NG_TEXT("")),
                 spec->entries);
  }
  if (spec->kind == NAMEGEN_MARKOV) {
    definition->chain =
        (ng_chain_shape){spec->order ? (uint16_t)spec->order : NG_DEFAULT_MARKOV_ORDER,
                         (uint16_t)spec->min_length, (uint16_t)spec->max_length};
    ng_compile_samples(&reader, definition);
  }
  return definition;
}

ng_definition *ng_read_constant(ng_document *document, ng_pool *scratch, namegen_text id,
                                namegen_text text) {
  ng_reader reader = {.document = document, .scratch = scratch, .id = id};
  ng_definition *definition = ng_add_definition(document, id, NAMEGEN_LIST, 0);
  ng_add_literal(&reader, ng_add_section(document, definition, NG_TEXT("")), text, 0);
  return definition;
}

const ng_definition *ng_read_removed(ng_document *document, ng_pool *scratch, namegen_text id,
                                     namegen_list entries) {
  ng_reader reader = {.document = document, .scratch = scratch, .id = id};
  ng_definition *removal = ng_add_definition(document, id, NAMEGEN_LIST, 0);
  ng_table *table = ng_add_section(document, removal, NG_TEXT(""));
  for (size_t i = 0; i < entries.count; i++) {
    namegen_text entry = ng_checked_text(&reader, trimmed(entries.items[i]), "an entry");
    if (entry.bytes) ng_table_add(document->pool, table, entry, 0);
  }
  return removal;
}
