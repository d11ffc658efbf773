// Decides which format a file is in, and hands it to that format's reader.
#include "format/formats.h"

#include "base/encoding.h"
#include "base/spelling.h"
#include "files/files.h"
#include "format/document/readers.h"
#include "format/document/wording.h"
#include "format/foreign.h"
#include "format/lines/modifier.h"
#include "format/lines/names.h"
#include "format/removal.h"

typedef struct {
  const char *stem; // NULL for any.
  const char *extension;
  bool (*recognises)(ng_reader *reader); // NULL for any content.
  void (*read)(ng_reader *reader);
  ng_syntax syntax;
  enum { REQUIRED_FILE, OPTIONAL_FILE } need; // The same for all rows of an extension.
} format;

// The first row that fits a file reads it.
static const format FORMATS[] = {
    {"types", "txt", NULL, ng_read_types, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {"types", "ini", NULL, ng_read_types, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {NULL, "txt", ng_holds_sets, ng_read_sets, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {NULL, "txt", ng_holds_grammar, ng_read_grammar, NG_GRAMMAR_SYNTAX, REQUIRED_FILE},
    {NULL, "txt", ng_holds_words, ng_read_words, NG_WORD_SYNTAX, REQUIRED_FILE},
    {NULL, "txt", ng_holds_table, ng_read_table, NG_TABLE_SYNTAX, REQUIRED_FILE},
    {NULL, "txt", NULL, ng_read_list, NG_LIST_SYNTAX, REQUIRED_FILE},
    {NULL, "cfg", ng_holds_sets, ng_read_sets, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {NULL, "cfg", NULL, ng_read_hat, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {NULL, "dat", ng_holds_sets, ng_read_sets, NG_OTHER_SYNTAX, REQUIRED_FILE},
    {NULL, "grammar", NULL, ng_read_grammar, NG_GRAMMAR_SYNTAX, REQUIRED_FILE},
    {NULL, "markov", NULL, ng_read_markov, NG_SAMPLE_SYNTAX, REQUIRED_FILE},
    {NULL, "csv", NULL, ng_read_table, NG_TABLE_SYNTAX, OPTIONAL_FILE},
    {NULL, "tsv", NULL, ng_read_table, NG_TABLE_SYNTAX, OPTIONAL_FILE},
    {NULL, "json", NULL, ng_read_json, NG_JSON_SYNTAX, OPTIONAL_FILE},
    {NULL, "tracery", NULL, ng_read_json, NG_JSON_SYNTAX, OPTIONAL_FILE},
    {NULL, "modifier", NULL, ng_read_modifier, NG_OTHER_SYNTAX, OPTIONAL_FILE},
};

// Under remove/, the content has no say.
static const format REMOVAL = {NULL, "txt", NULL, ng_read_removal, NG_OTHER_SYNTAX, REQUIRED_FILE};

static const struct {
  const char *name;
  const ng_node *(*assemble)(ng_assembly *assembly);
  ng_traits traits;
} KINDS[] = {
    [NAMEGEN_LIST] = {"list", ng_assemble_list, {.is_list = true}},
    [NAMEGEN_WORDS] = {"words", ng_assemble_words, {.has_words = true}},
    [NAMEGEN_HAT] = {"hat", ng_assemble_hat, {.is_hat = true}},
    [NAMEGEN_ALIAS] = {"alias", ng_assemble_list, {.is_alias = true}},
    [NAMEGEN_GRAMMAR] = {"grammar",
                         ng_assemble_grammar,
                         {.has_rules = true, .has_named_rules = true}},
    [NAMEGEN_MARKOV] = {"markov", ng_assemble_markov, {.is_compiled = true, .has_chain = true}},
    [NAMEGEN_SET] = {"set",
                     ng_assemble_set,
                     {.is_compiled = true, .may_repeat_id = true, .has_wildcards = true}},
    [NG_MODIFIER] = {"", NULL, {.is_modifier = true}},
};

// To users its kind is "grammar".
static const ng_traits TRACERY_TRAITS = {.has_rules = true, .is_in_family = true};

// Files that come with a mod and hold no names.
static const char *const PAPERWORK[] = {"readme",  "license",   "licence", "copying",
                                        "credits", "changelog", NULL};

static bool fits_name(const format *row, namegen_text name) {
  return ng_is_word(ng_extension(name), row->extension) &&
         (!row->stem || ng_is_word(ng_stem(name), row->stem));
}

static bool has_row(namegen_text name, bool for_any_content) {
  for (size_t i = 0; i < NG_COUNT_OF(FORMATS); i++) {
    if (fits_name(&FORMATS[i], name) && !(for_any_content && FORMATS[i].recognises)) return true;
  }
  return false;
}

bool ng_needs_recognising(namegen_text name) {
  return !has_row(name, true);
}

bool ng_is_optional_file(namegen_text name) {
  for (size_t i = 0; i < NG_COUNT_OF(FORMATS); i++) {
    if (fits_name(&FORMATS[i], name)) return FORMATS[i].need == OPTIONAL_FILE;
  }
  return false;
}

bool ng_is_paperwork(namegen_text name) {
  return ng_is_one_of(ng_slice(name, 0, ng_find(name, '.')), PAPERWORK);
}

bool ng_is_data_file(namegen_text name) {
  return !ng_is_paperwork(name) && !ng_is_word(name, "cmakelists.txt") && has_row(name, false);
}

namegen_text ng_nearest_extension(namegen_text extension) {
  ng_speller speller = ng_speller_within(extension, 1);
  for (size_t i = 0; i < NG_COUNT_OF(FORMATS); i++) {
    if (!FORMATS[i].stem) ng_consider(&speller, namegen_string(FORMATS[i].extension));
  }
  return speller.nearest;
}

static const format *format_of(ng_reader *reader, namegen_text name) {
  for (const format *row = FORMATS; row < FORMATS + NG_COUNT_OF(FORMATS); row++) {
    if (fits_name(row, name) && (!row->recognises || row->recognises(reader))) return row;
  }
  return NULL;
}

static void name_generator(ng_reader *reader, const ng_file *file) {
  reader->stem = ng_trim(ng_decode_name(reader->scratch, ng_stem(file->name)));
  reader->id = ng_join(reader->scratch, file->id_prefix, "", reader->stem);
  if (reader->stem.length == 0) NG_SYNTAX(reader, 0, "the file's name gives no id");
  ng_check_entry(reader, reader->id, 0);
}

static void trim_tables(ng_document *document) {
  for (size_t d = 0; d < document->definitions.count; d++) {
    const ng_definition *definition = document->definitions.items[d];
    for (size_t i = 0; i < definition->sections.count; i++)
      ng_table_trim(document->pool, definition->sections.items[i]);
  }
}

static void refuse_foreign(ng_reader *reader, ng_foreign foreign) {
  NG_SYNTAX(reader, 1, "this looks like %s, not a name file in plain text; %s", foreign.name,
            foreign.advice ? foreign.advice : NG_KNOWN_FORMATS);
}

// These readers take any line, so a file in another format gives them an error on every line, which
// hides the one cause, or gives wrong names.
static void report_lookalike(ng_reader *reader, const format *row) {
  static const char MESSAGE[] = "this looks like %s, which namegen doesn't read; %s";
  if (row && row->read != ng_read_list && row->read != ng_read_hat && row->read != ng_read_markov)
    return;
  ng_foreign lookalike = ng_lookalike_format(reader->text);
  ng_diagnostics *diagnostics = &reader->document->diagnostics;
  if (!lookalike.name) return;
  if (diagnostics->status == NAMEGEN_OK) {
    if (lookalike.may_be_list) return;
    NG_WARN(reader, NG_WARN_FORMAT, 1, MESSAGE, lookalike.name, lookalike.advice);
    return;
  }
  *diagnostics = (ng_diagnostics){.pool = diagnostics->pool};
  reader->document->definitions.count = 0;
  NG_SYNTAX(reader, 1, MESSAGE, lookalike.name, lookalike.advice);
}

static const char *comment_mark_of(namegen_text name) {
  namegen_text extension = ng_extension(name);
  return ng_is_word(extension, "json") || ng_is_word(extension, "tracery") ? "//" : "#";
}

static void read_text(ng_reader *reader, const ng_file *file, namegen_text bytes) {
  ng_document *document = reader->document;
  ng_diagnostics decoding = {.pool = reader->scratch};
  ng_place place = {file->author.file, .facts.comment = comment_mark_of(file->name)};
  reader->text = ng_decode(reader->scratch, bytes, &place, &decoding);
  document->facts.comment = place.facts.comment;
  document->facts.kept = place.facts.kept;
  ng_foreign foreign = ng_foreign_format(bytes, reader->text);
  const format *row = file->removes ? &REMOVAL : format_of(reader, file->name);
  bool is_array =
      row && row->syntax & (NG_LIST_SYNTAX | NG_SAMPLE_SYNTAX) && ng_holds_array(reader);
  if (is_array || (row && row->read == ng_read_json && ng_starts_as_json(reader->text)))
    foreign.name = NULL;
  document->removes = file->removes;
  document->is_unknown = !row;
  if (foreign.name && (row || foreign.advice)) {
    refuse_foreign(reader, foreign);
  } else if (!row) {
    NG_SYNTAX(reader, 0, "this isn't a name file; %s", NG_KNOWN_FORMATS);
    report_lookalike(reader, row);
  } else if (file->extends && (row->read == ng_read_sets || row->read == ng_read_types)) {
    NG_SYNTAX(reader, 0, "syllable sets and team types can't extend; move this file to names/");
  } else {
    if (row->read == ng_read_sets) {
      decoding = (ng_diagnostics){.pool = reader->scratch};
      place = (ng_place){place.path, .facts.comment = "//"};
      ng_decode(reader->scratch, bytes, &place, &decoding); // Its warning must end in that mark.
    }
    ng_add_diagnostics(&document->diagnostics, &decoding);
    document->syntax = row->syntax;
    document->facts = place.facts;
    name_generator(reader, file);
    reader->lacks_special_bytes = ng_lacks_special_bytes(reader->text);
    row->read(reader);
    trim_tables(document);
    if (document->diagnostics.status == NAMEGEN_OK)
      ng_warn_of_garbling(reader->text, NG_AT(reader, 0), &document->diagnostics);
    if (!is_array) report_lookalike(reader, row);
  }
}

ng_document *ng_read_document(ng_pool *pool, ng_pool *scratch, const ng_file *file,
                              namegen_text bytes) {
  ng_reader reader = {.document = ng_document_new(pool, file->author, file->extends),
                      .scratch = ng_pool_new(scratch),
                      .pack_stem = file->pack_stem};
  read_text(&reader, file, bytes);
  ng_pool_free(reader.scratch);
  return reader.document;
}

const ng_table *ng_main_entries(const ng_definition *definition) {
  const ng_traits *traits = ng_traits_of(definition);
  if (traits->has_rules) return ng_find_section(definition, NG_MAIN);
  if (!traits->is_list && !traits->is_alias && !traits->is_hat) return NULL;
  const ng_table *lines = definition->sections.items[0];
  return lines->count > 0 ? lines : NULL;
}

ng_generator ng_assemble(ng_pool *pool, ng_pool *scratch, const ng_definition *definition) {
  ng_assembly assembly = {.pool = pool, .scratch = ng_pool_new(scratch), .definition = definition};
  const ng_node *root = KINDS[definition->kind].assemble(&assembly);
  ng_pool_free(assembly.scratch);
  return (ng_generator){root, assembly.parts, ng_main_entries(definition)};
}

const ng_traits *ng_traits_of(const ng_definition *definition) {
  return definition->family ? &TRACERY_TRAITS : &KINDS[definition->kind].traits;
}

const char *namegen_kind_name(namegen_kind kind) {
  return (size_t)kind < NG_COUNT_OF(KINDS) ? KINDS[kind].name : "";
}
