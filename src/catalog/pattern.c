#include "catalog/pattern.h"

#include "catalog/steps.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "format/formats.h"
#include "format/id_expressions.h"
#include "format/spec.h"
#include "generator/analysis/reach.h"
#include "store/call.h"
#include "store/symbol.h"

ng_map ng_find_plain_expressions(namegen *ng, const ng_definition *definition) {
  ng_map plain = {0};
  for (size_t i = 0; i < definition->expressions.count; i++) {
    namegen_text text = definition->expressions.items[i].name;
    if (ng_winner(ng, ng_find_symbol(ng, text))) ng_map_add(ng_scratch(ng), &plain, text);
  }
  return plain;
}

static ng_pattern_flaw check_names(namegen *ng, const ng_definition *definition, bool fails) {
  for (size_t i = 0; i < definition->expressions.count; i++) {
    namegen_text text = definition->expressions.items[i].name;
    const char *fault = ng_read_expression(ng_scratch(ng), text).fault;
    if (fault && fails) ng_fail(ng, NAMEGEN_SYNTAX, "%q %s", text, fault);
    if (fault) return NG_BROKEN_PATTERN;
  }
  for (size_t i = 0; i < definition->references.count; i++) {
    const ng_reference *reference = &definition->references.items[i];
    if (reference->need == NG_OPTIONAL || ng_resolve(ng, reference->key)) continue;
    if (!fails) return NG_LACKS_ID;
    const char *hint = ng_hint_for_argument(ng_scratch(ng), reference->expression, reference->name);
    if (hint) ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q%s", reference->name, hint);
    ng_fail_unknown_id(ng, reference->name, false);
  }
  return NG_SOUND_PATTERN;
}

static ng_pattern_flaw check_steps(namegen *ng, const ng_node *root, bool fails) {
  ng_nodes own = ng_reach(ng_scratch(ng), &ng->scope, ng_one_node(&root), ng_own_nodes, NULL);
  for (size_t i = 0; i < own.count; i++) {
    const char *fault = ng_unknown_step(ng, own.items[i]);
    if (fault && fails) ng_fail(ng, NAMEGEN_UNKNOWN, "%s", fault);
    if (fault) return NG_LACKS_STEP;
  }
  return NG_SOUND_PATTERN;
}

ng_request_pattern ng_read_request_pattern(namegen *ng, ng_pool *pool, namegen_text pattern,
                                           bool must_be_sound) {
  ng_spend(ng, NG_PRICE_OF_A_DEFINITION + pattern.length * NG_PRICE_OF_A_COMPILED_BYTE);
  ng_document *document = ng_document_new(pool, (ng_author){0}, false);
  namegen_spec list = {.kind = NAMEGEN_LIST, .entries = {&pattern, 1}};
  const ng_definition *definition = ng_read_spec(document, ng_scratch(ng), NG_TEXT(""), &list);
  if (must_be_sound) ng_fail_on_errors(ng, &document->diagnostics);
  ng_request_pattern read = {.flaw = NG_BROKEN_PATTERN};
  if (document->diagnostics.status != NAMEGEN_OK) return read;
  ng_map plain = ng_find_plain_expressions(ng, definition);
  if (plain.count > 0) definition = ng_with_ids_as_references(pool, definition, &plain);
  read.version = plain.count > 0 ? ng_definition_hash(definition) : 0;
  read.flaw = check_names(ng, definition, must_be_sound);
  if (read.flaw == NG_BROKEN_PATTERN) return read;
  read.generator = ng_assemble(pool, ng_scratch(ng), definition);
  if (!read.flaw && definition->expressions.count > 0)
    read.flaw = check_steps(ng, read.generator.root, must_be_sound);
  return read;
}
