// Markov samples: names to imitate, one to a line or separated by commas.
#include "common/frozen.h"
#include "format/private.h"
#include "generator/guard.h"

// NULL if the chain can spell nothing but its samples.
static const ng_chain *chain_with_new_names(ng_pool *pool, ng_pool *scratch,
                                            const ng_definition *definition) {
  const ng_chain *chain =
      ng_chain_new(pool, scratch, definition->sections.items[0], definition->order);
  double samples = (double)chain->distinct_samples.count;
  return ng_chain_count(scratch, chain, samples) > samples ? chain : NULL;
}

// With tidy samples the chain's names are tidy too, so a grammar that uses one never alters it.
void ng_add_sample(ng_reader *reader, ng_table *table, namegen_text sample, uint32_t line) {
  if (!ng_check_entry(reader, sample, line)) return;
  char tidy[NAMEGEN_MAX_NAME_BYTES];
  memcpy(tidy, sample.bytes, sample.length);
  ng_table_add(reader->document->pool, table, (namegen_text){tidy, ng_tidy(tidy, sample.length)},
               line);
}

void ng_check_samples(ng_reader *reader, const ng_definition *definition) {
  if (reader->document->extends || reader->document->diagnostics.status != NAMEGEN_OK) return;
  if (chain_with_new_names(reader->scratch, reader->scratch, definition)) return;
  NG_WARN(reader, 0, "these samples allow no new name, so they are given as they are; add more");
}

void ng_read_markov(ng_reader *reader) {
  ng_definition *definition = NULL;
  for (ng_lines lines = ng_lines_after_title(reader); ng_next_entry(&lines);) {
    if (ng_holds_any(lines.text, "={}")) {
      NG_SYNTAX(reader, lines.number, "%q holds = or a brace, which a sample name can't; %s",
                lines.text, NG_KNOWN_FORMATS);
      return;
    }
    for (namegen_text rest = lines.text, sample; ng_split(&rest, ',', &sample);) {
      sample = ng_trim(sample);
      if (sample.length == 0) continue;
      if (!definition) {
        definition = ng_add_definition(reader->document, reader->id, NAMEGEN_MARKOV, 0);
        definition->order = NG_DEFAULT_MARKOV_ORDER;
        ng_add_section(reader->document, definition, NG_TEXT(""));
      }
      ng_add_sample(reader, definition->sections.items[0], sample, lines.number);
    }
  }
  if (definition) ng_check_samples(reader, definition);
}

const ng_node *ng_assemble_markov(ng_assembly *assembly) {
  ng_pool *pool = assembly->pool;
  ng_guard *guard = NG_NEW(pool, ng_guard);
  guard->chain = chain_with_new_names(pool, assembly->scratch, assembly->definition);
  if (!guard->chain) return ng_assemble_list(assembly);
  const ng_table *samples = assembly->definition->sections.items[0];
  return ng_guard_node(pool, ng_chain_node(pool, guard->chain, samples), guard);
}
