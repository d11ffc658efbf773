#include "loader/extensions.h"

#include "catalog/family.h"
#include "catalog/modifiers.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/symbol.h"

static const char *modifier_fault(namegen *ng, const ng_definition *extension) {
  if (ng_has_modifier(ng, extension->key)) return NULL;
  ng_speller speller = ng_speller_for(extension->id);
  ng_suggest_modifier(ng, &speller);
  return ng_format(ng_scratch(ng), "there is no modifier %q to extend%s", extension->id,
                   ng_suggestion(ng_scratch(ng), &speller))
      .bytes;
}

static const char *how_to_extend(const ng_definition *base) {
  const ng_traits *traits = ng_traits_of(base);
  if (traits->has_words) {
    return "start this file with the line \"word\", then \"prefix\", \"syllable\" or \"suffix\" "
           "above the entries";
  }
  if (ng_heads_a_family(base))
    return "save this file as .json, with the key to add to, as in {\"origin\": [\"Ada\"]}";
  if (traits->has_rules) return "write rules, as in main = Ada | Bo";
  if (traits->has_chain) return "end this file's name in .markov";
  if (traits->is_list) return "write one name to a line, in a .txt file";
  return "to replace it, move this file to names/";
}

static const char *advice_for_missing(namegen *ng, const ng_definition *extension) {
  ng_pool *scratch = ng_scratch(ng);
  const ng_placement *head = ng_traits_of(extension)->is_in_family
                                 ? ng_winner(ng, ng_find_symbol(ng, extension->family->id))
                                 : NULL;
  if (head && !ng_traits_of(head->definition)->is_in_family) {
    return ng_format(scratch, ", since %q is no Tracery grammar; %s", head->definition->id,
                     how_to_extend(head->definition))
        .bytes;
  }
  ng_speller speller = ng_speller_for(extension->id);
  ng_consider_ids(ng, &speller);
  const char *suggestion = ng_suggestion(scratch, &speller);
  if (!head || speller.distance <= 1) return suggestion;
  return ng_format(scratch, "; if the key is new, pick it in another rule of this file, as #%t#%s",
                   ng_skip(extension->id, extension->family->id.length + 1), suggestion)
      .bytes;
}

const char *ng_extension_fault(namegen *ng, const ng_definition *extension) {
  ng_pool *scratch = ng_scratch(ng);
  if (ng_traits_of(extension)->is_modifier) return modifier_fault(ng, extension);
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, extension->key));
  if (!winner) {
    return ng_format(scratch, "there is no generator %q to extend%s", extension->id,
                     advice_for_missing(ng, extension))
        .bytes;
  }
  const ng_definition *base = winner->definition;
  if (base->kind != extension->kind) {
    return ng_format(scratch, "%q is of the kind \"%s\", so the kind \"%s\" can't extend it; %s",
                     base->id, namegen_kind_name(base->kind), namegen_kind_name(extension->kind),
                     how_to_extend(base))
        .bytes;
  }
  if (!ng_traits_of(base)->has_words || extension->sections.count <= base->sections.count)
    return NULL;
  return ng_format(scratch, "%q has no word %z to extend", base->id,
                   base->sections.count / NG_SECTIONS_IN_A_WORD + 1)
      .bytes;
}
