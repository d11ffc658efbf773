// Chooses an instance's language, and lists those that it could choose.
#include "request/language.h"

#include "base/language.h"
#include "base/system_locale.h"
#include "catalog/assembled.h"
#include "catalog/language.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/symbol.h"

static void add_languages(ng_pool *pool, ng_map *seen, ng_texts *tags, const ng_ring *sources) {
  NG_EACH(const ng_source, source, *sources) {
    namegen_text tag = ng_language_of(source);
    if (tag.bytes && source->version->placements.count > 0 &&
        ng_map_add(pool, seen, ng_language_key(pool, tag)))
      NG_PUSH(pool, *tags, tag);
  }
}

ng_texts ng_languages(namegen *ng) {
  ng_map seen = {0};
  ng_texts tags = {0};
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    add_languages(ng_scratch(ng), &seen, &tags, &pack->watched);
  }
  ng_sort_distinct(&tags);
  return tags;
}

namegen_status namegen_list_languages(namegen *ng, const namegen_list **tags) {
  NG_ENTER_FOR(ng, tags);
  ng_refuse_in_script(ng, "languages");
  ng_texts found = ng_languages(ng);
  return ng_leave_with_list(ng, &found, tags);
}

// So that no request has to.
static void assemble_translated_chains(namegen *ng) {
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    NG_EACH(const ng_source, source, pack->watched) {
      const ng_placements *placements = &source->version->placements;
      for (size_t i = 0; source->translation && i < placements->count; i++)
        ng_assemble_chain(ng, placements->items[i]->symbol);
    }
  }
}

namegen_text ng_language_meant_by(namegen *ng, namegen_text locale) {
  if (!locale.bytes) return NG_NO_TEXT;
  namegen_text tag = ng_tag_of_locale(ng_scratch(ng), locale);
  if (!tag.bytes) {
    ng_fail(ng, NAMEGEN_MISUSE, "%q is no language's tag; one looks like \"de\" or \"pt-BR\"",
            locale);
  }
  return tag.length > 0 ? tag : NG_NO_TEXT;
}

namegen_status namegen_set_language(namegen *ng, namegen_text tag) {
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, tag);
  ng_refuse_in_script(ng, "language");
  namegen_text chosen = ng_language_meant_by(ng, tag);
  if (ng_equal(chosen, ng_chosen_language(ng))) return ng_leave(ng);
  ng_choose_language(ng, chosen);
  ng->scope.language = ng_language_of_requests(ng);
  assemble_translated_chains(ng);
  return ng_leave(ng);
}

namegen_text namegen_language(const namegen *ng) {
  return ng ? ng_chosen_language(ng) : NG_NO_TEXT;
}

bool namegen_language_serves(namegen_text translation, namegen_text reader) {
  return translation.bytes && reader.bytes && ng_is_language_tag(translation) &&
         ng_is_language_tag(reader) && ng_language_covers(translation, reader);
}
