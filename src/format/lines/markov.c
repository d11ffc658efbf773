// Markov samples: names to imitate, one to a line or separated by commas.
#include "base/unicode.h"
#include "format/document/readers.h"
#include "format/lines/chain_shape.h"
#include "format/lines/names.h"
#include "generator/node/guard.h"

// Stored names depend on this number.
enum { ENOUGH_NEW_NAMES = 8 };

// Of a length that is set. A search would give up on a rarer one now and then.
static const double LEAST_CHANCE = 0.001;

// NULL unless it can spell this many names besides the samples.
static const ng_chain *chain_with_new_names(ng_pool *pool, ng_pool *scratch, const ng_table *table,
                                            ng_chain_shape shape, size_t wanted) {
  ng_pool *own = ng_pool_new(pool);
  const ng_chain *chain = ng_chain_new(own, scratch, table, shape);
  double too_few = (double)(chain->fitting_samples + wanted - 1);
  if (ng_chain_count(scratch, chain, too_few) > too_few) return chain;
  ng_pool_free(own);
  return NULL;
}

// A chain can change from one sample to another only with a letter on each side of what they share.
static bool are_mostly_too_short(const ng_table *samples, size_t order) {
  size_t count = 0;
  for (size_t i = 0; i < samples->count; i++)
    count += ng_count_code_points(ng_entry(samples, i)) < order + 2;
  return count > samples->count / 2;
}

// It has no chain if that could spell nothing but the samples. More samples can't mend short ones,
// so their chain looks back fewer letters, unless that gives only a stray name or two.
static const ng_guard *guard_with_chain(ng_pool *pool, ng_pool *scratch,
                                        const ng_definition *definition) {
  const ng_table *samples = definition->sections.items[0];
  ng_chain_shape shape = definition->chain;
  size_t wanted = samples->count < ENOUGH_NEW_NAMES ? samples->count : ENOUGH_NEW_NAMES;
  ng_guard *guard = NG_NEW(pool, ng_guard);
  guard->chain = chain_with_new_names(pool, scratch, samples, shape, 1);
  if (guard->chain || !are_mostly_too_short(samples, shape.order)) return guard;
  while (!guard->chain && --shape.order > 0)
    guard->chain = chain_with_new_names(pool, scratch, samples, shape, wanted);
  return guard;
}

// With tidy samples the chain's names are tidy too, so a grammar that uses one never alters it.
void ng_add_sample(ng_reader *reader, ng_table *table, namegen_text sample, uint32_t line) {
  if (!ng_check_entry(reader, sample, line)) return;
  char tidy[NAMEGEN_MAX_NAME_BYTES];
  memcpy(tidy, sample.bytes, sample.length);
  ng_table_add(reader->document->pool, table, (namegen_text){tidy, ng_tidy(tidy, sample.length)},
               line);
}

void ng_compile_samples(ng_reader *reader, ng_definition *definition) {
  if (reader->document->extends && ng_has_lengths(definition->chain))
    NG_WARN(reader, NG_WARN_UNUSED, 0, NG_SHAPE_OF_AN_EXTENSION);
  if (reader->document->extends || reader->document->diagnostics.status != NAMEGEN_OK) return;
  ng_table_trim(reader->document->pool, definition->sections.items[0]);
  definition->guard = guard_with_chain(reader->document->pool, reader->scratch, definition);
  const ng_chain *chain = definition->guard->chain;
  if (ng_has_lengths(definition->chain) &&
      (!chain || ng_chain_chance(reader->scratch, chain, LEAST_CHANCE) < LEAST_CHANCE)) {
    NG_SYNTAX(reader, 0,
              "these samples give %s new name of the length that is set; allow more lengths, "
              "lower the order, or add samples of that length",
              chain ? "hardly any" : "no");
    return;
  }
  if (chain) return;
  NG_WARN(reader, NG_WARN_SAMPLES, 0,
          "these samples allow no new name, so they are given as they are; add more");
}

void ng_read_markov(ng_reader *reader) {
  ng_definition *definition = NULL;
  ng_chain_shape shape = ng_take_chain_shape(reader);
  for (ng_names names = ng_names_in(ng_unheaded_lines_of(reader)); ng_next_name(&names);) {
    uint32_t line = names.lines.number;
    if (ng_holds_any(names.text, "={}")) {
      NG_SYNTAX(reader, line,
                "%q holds = or a brace, which a sample name can't, and is no line such as order = "
                "3 or length = 5 to 10; %s",
                names.text, NG_KNOWN_FORMATS);
      return;
    }
    for (namegen_text rest = names.text, sample; ng_split(&rest, ',', &sample);) {
      sample = ng_trim(sample);
      if (sample.length == 0) continue;
      if (!definition) {
        definition = ng_add_definition(reader->document, reader->id, NAMEGEN_MARKOV, 0);
        definition->chain = shape;
        ng_add_section(reader->document, definition, NG_TEXT(""));
      }
      ng_add_sample(reader, definition->sections.items[0], sample, line);
    }
  }
  if (definition) ng_compile_samples(reader, definition);
}

const ng_node *ng_assemble_markov(ng_assembly *assembly) {
  ng_pool *pool = assembly->pool;
  if (ng_is_emptied(assembly->definition->sections.items[0])) return ng_assemble_list(assembly);
  const ng_guard *guard = assembly->definition->guard; // One joined with extensions has none yet.
  if (!guard) guard = guard_with_chain(pool, assembly->scratch, assembly->definition);
  const ng_table *samples = assembly->definition->sections.items[0];
  if (!guard->chain && ng_has_lengths(assembly->definition->chain)) {
    // What removals have left gives no name, rather than samples of the wrong length.
    ng_guard *refusing = NG_NEW(pool, ng_guard);
    refusing->chain = ng_chain_new(pool, assembly->scratch, samples, assembly->definition->chain);
    guard = refusing;
  }
  if (!guard->chain) return ng_assemble_list(assembly);
  return ng_guard_node(pool, ng_chain_node(pool, guard->chain, samples), guard);
}
