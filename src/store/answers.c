// Answers are hashes of contents, since saving one file of a mod places all of its others anew.
#include "store/answers.h"

#include "base/language.h"
#include "base/random.h"
#include "store/pack.h"
#include "store/symbol.h"

// A fresh start shows a source only what comes before it. But one with errors may be mended by what
// its own pack adds later. Only a translation sees translations, and it follows the rest of its
// pack.
static bool can_see(const ng_source *asker, const ng_placement *placement) {
  const ng_source *source = placement->source;
  if (source->translation && !ng_language_covers(ng_language_of(source), ng_language_of(asker)))
    return false;
  if (source->pack != asker->pack) return source->pack->rank < asker->pack->rank;
  if (asker->translation) return source != asker;
  return source->serial < asker->serial || (source != asker && asker->questions->had_errors);
}

// It includes what `info` tells, such as the spelling of the id.
static uint64_t hash_contents(ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (!placement->hash) {
    ng_author author = placement->document->author;
    uint64_t hash = ng_hash(ng_definition_hash(definition), definition->id);
    hash = ng_hash(ng_hash(hash, author.pack), author.file);
    hash = ng_derive(hash, placement->document->removes);
    placement->hash =
        ng_derive(ng_derive(hash, placement->document->extends), definition->is_default);
  }
  return ng_derive(placement->hash, placement->drops_missing);
}

static uint64_t hash_stack(uint64_t hash, const ng_source *asker, const ng_ring *stack) {
  NG_EACH(ng_placement, placement, *stack) {
    if (can_see(asker, placement)) hash = ng_derive(hash, hash_contents(placement));
  }
  return hash;
}

static bool can_see_any(const ng_source *asker, const ng_ring *stack) {
  NG_EACH(const ng_placement, placement, *stack) {
    if (placement->source->pack->rank > asker->pack->rank) break;
    if (can_see(asker, placement)) return true;
  }
  return false;
}

// 0 if the asker can see nothing of the symbol.
static uint64_t answer(const namegen *ng, const ng_source *asker, const ng_symbol *symbol,
                       ng_interest interest) {
  if (!symbol) return 0;
  ng_translations translated = ng_translations_into(ng, symbol, ng_language_of(asker));
  if (interest != NG_IN_CONTENTS && !asker->questions->had_errors) {
    return can_see_any(asker, ng_definitions_of(symbol)) ||
           can_see_any(asker, translated.definitions) || can_see_any(asker, translated.extensions);
  }
  uint64_t hash =
      hash_stack(hash_stack(0, asker, translated.definitions), asker, translated.extensions);
  return hash_stack(hash_stack(hash, asker, ng_definitions_of(symbol)), asker,
                    ng_extensions_of(symbol));
}

// A sum, since a map has no order.
static uint64_t answer_each(const namegen *ng, const ng_source *asker, const ng_map *asked,
                            ng_symbol *(*find)(const namegen *, namegen_text)) {
  uint64_t sum = 0;
  for (size_t i = 0; i < asked->capacity; i++) {
    const ng_question *question = asked->slots[i].value;
    if (question)
      sum += ng_hash(answer(ng, asker, find(ng, question->key), question->interest), question->key);
  }
  return sum;
}

// For the questions that name no id.
static uint64_t hash_placement(uint64_t hash, const ng_questions *asked, ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (asked->about_only_lists && definition->family && definition->family->is_only_list)
    hash = ng_hash(hash, definition->key);
  if (asked->in_everything == NG_IN_CONTENTS) return ng_derive(hash, hash_contents(placement));
  return asked->in_everything && !placement->document->extends ? ng_hash(hash, definition->id)
                                                               : hash;
}

static uint64_t hash_sources(uint64_t hash, const ng_source *asker, const ng_ring *sources) {
  NG_EACH(const ng_source, source, *sources) {
    for (size_t i = 0; i < source->version->placements.count; i++) {
      ng_placement *placement = source->version->placements.items[i];
      if (!placement->is_linked || !can_see(asker, placement)) continue;
      hash = hash_placement(hash, asker->questions, placement);
    }
  }
  return hash;
}

static uint64_t answer_all(const namegen *ng, const ng_source *asker) {
  const ng_questions *questions = asker->questions;
  uint64_t hash = ng_derive(answer_each(ng, asker, &questions->generators, ng_find_symbol),
                            answer_each(ng, asker, &questions->modifiers, ng_find_modifier_symbol));
  if (questions->about_blocked_text)
    hash = hash_stack(hash, asker, ng_extensions_of(ng_blocked_symbol(ng)));
  if (!questions->in_everything && !questions->about_only_lists) return hash;
  for (const ng_pack *pack = asker->pack; pack; pack = ng_pack_before(ng, pack))
    hash = hash_sources(hash_sources(hash, asker, &pack->watched), asker, &pack->fixed);
  return hash;
}

static bool is_empty(const ng_questions *questions) {
  return questions->generators.count == 0 && questions->modifiers.count == 0 &&
         !questions->in_everything && !questions->about_blocked_text &&
         !questions->about_only_lists;
}

void ng_keep_questions(namegen *ng, ng_source *source, ng_questions *questions, bool had_errors) {
  ng_forget_questions(ng, source);
  if (is_empty(questions)) return;
  ng_keep(&ng->journal, questions->pool, source->pool);
  NG_SET(&ng->journal, source->questions, questions);
  questions->had_errors = had_errors;
  questions->answers = answer_all(ng, source);
  questions->seen_change = ng_latest_change(ng);
}

bool ng_may_have_new_answers(const namegen *ng, const ng_pack *pack) {
  NG_EACH(const ng_source, source, pack->watched) {
    if (source->questions && source->questions->seen_change != ng_latest_change(ng)) return true;
  }
  return false;
}

bool ng_has_new_answers(namegen *ng, const ng_pack *pack) {
  NG_EACH(const ng_source, source, pack->watched) {
    if (!source->questions) continue;
    if (answer_all(ng, source) != source->questions->answers) return true;
    NG_SET(&ng->journal, source->questions->seen_change, ng_latest_change(ng));
  }
  return false;
}
