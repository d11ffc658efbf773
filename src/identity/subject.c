#include "identity/subject.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/cache.h"
#include "catalog/settings.h"
#include "identity/heirloom.h"
#include "identity/settings.h"
#include "identity/show.h"
#include "store/call.h"

typedef struct ng_inherited {
  namegen_text key; // Folded.
  ng_person *heirloom;
  uint64_t hash;
  ng_value shown;
} inherited;

ng_request_settings ng_read_settings(namegen *ng, ng_language language, namegen_pairs with,
                                     namegen_heirlooms inherit) {
  ng_request_settings asked = {language, .with = with};
  if (inherit.count == 0) return asked;
  if (with.count > NAMEGEN_MAX_SETTINGS || inherit.count > NAMEGEN_MAX_SETTINGS - with.count)
    ng_fail_for_too_many_settings(ng);
  ng_pool *pool = ng_scratch(ng);
  namegen_pair *pairs = NG_NEW_MANY(pool, namegen_pair, with.count + inherit.count);
  for (size_t i = 0; i < with.count; i++) pairs[i] = with.items[i];
  asked.with = (namegen_pairs){pairs, with.count + inherit.count};
  asked.inherited = NG_NEW_MANY(pool, inherited, inherit.count);
  for (size_t i = 0; i < inherit.count; i++) {
    const namegen_heirloom *given = &inherit.items[i];
    ng_person_setting setting = ng_inherit(ng, pool, given->record, given->part);
    pairs[with.count + i] = (namegen_pair){given->key, setting.text};
    if (!setting.heirloom || given->key.length == 0) continue;
    inherited *own = &asked.inherited[asked.inherited_count++];
    *own = (inherited){ng_fold_copy(pool, ng_trim(given->key)), setting.heirloom,
                       ng_hash(ng_hash(ng->scope.epoch, given->record), given->part),
                       ng_show_heirloom(ng, setting.heirloom, language)};
    asked.needs_edition |= language.id && !ng_equal(own->shown.text, setting.text);
  }
  return asked;
}

static const inherited *inherited_as(const ng_request_settings *asked, namegen_text key) {
  for (size_t i = 0; i < asked->inherited_count; i++) {
    if (ng_equal(asked->inherited[i].key, key)) return &asked->inherited[i];
  }
  return NULL;
}

ng_person_settings ng_settings_of_subject(ng_pool *pool, const ng_subject *subject) {
  ng_person_settings all = {0};
  for (const ng_setting *s = subject->prepared->settings; s; s = s->outer) {
    const inherited *own = inherited_as(subject->asked, s->key);
    NG_PUSH(pool, all,
            (ng_person_setting){s->key, s->list.bytes ? s->list : s->text,
                                own ? own->heirloom : NULL, s->list.bytes != NULL});
  }
  return all;
}

// ---- Settings that are more than their text ----

// A request's settings, three times over.
typedef struct {
  ng_setting *own;
  ng_setting *shown;      // Only its heirlooms are translated, since a draw translates the rest.
  ng_setting *translated; // All are.
} chains;

static ng_setting *copy_of_chain(ng_pool *pool, const ng_setting *settings, size_t count) {
  ng_setting *copy = NG_NEW_MANY(pool, ng_setting, count);
  for (size_t i = 0; i < count; i++, settings = settings->outer) {
    copy[i] = *settings;
    copy[i].outer = i + 1 < count ? &copy[i + 1] : NULL;
  }
  return copy;
}

// `shown` is NULL if there is no edition.
static chains chains_for(namegen *ng, const ng_request_settings *asked, const ng_setting *given,
                         const ng_prepared_node *own, const ng_prepared_node *shown) {
  ng_pool *pool = ng_scratch(ng);
  size_t count = asked->with.count;
  chains c = {copy_of_chain(pool, given, count), copy_of_chain(pool, given, count),
              copy_of_chain(pool, given, count)};
  for (size_t i = 0; i < count; i++) {
    const inherited *heir = inherited_as(asked, c.own[i].key);
    if (heir) {
      c.own[i].rows = &ng_handed_on(heir->heirloom)->value.rows;
      c.own[i].hash = heir->hash;
      c.shown[i].text = c.translated[i].text = heir->shown.text;
      c.shown[i].rows = &heir->shown.rows;
    } else if (shown && c.own[i].text.bytes) {
      ng_setting_texts texts =
          ng_texts_of_setting(ng, pool, own, shown, asked->language, &c.own[i]);
      c.own[i].text = c.shown[i].text = texts.own;
      c.own[i].rows = c.shown[i].rows = texts.rows;
      c.translated[i].text = texts.shown;
    }
  }
  return c;
}

static const ng_prepared_node *with_chain(namegen *ng, const ng_prepared_node *base,
                                          const ng_setting *settings, size_t count) {
  namegen_pair *pairs = NG_NEW_MANY(ng_scratch(ng), namegen_pair, count);
  for (size_t i = 0; i < count; i++) {
    const ng_setting *s = &settings[i];
    pairs[i] =
        s->list.bytes
            ? (namegen_pair){ng_join(ng_scratch(ng), s->key, NAMEGEN_LIST_SUFFIX, NG_TEXT("")),
                             s->list}
            : (namegen_pair){s->key, s->text};
  }
  return ng_with_settings(ng, base, (namegen_pairs){pairs, count});
}

// A copy for this call alone, which no plan can answer.
static ng_prepared_node *variant_of(namegen *ng, const ng_prepared_node *prepared) {
  ng_prepared_node *copy = NG_NEW(ng_scratch(ng), ng_prepared_node);
  *copy = *prepared;
  copy->plan = NULL;
  return copy;
}

static const ng_prepared_node *in_own_text(namegen *ng, const ng_prepared_node *base,
                                           const ng_request_settings *asked) {
  const ng_prepared_node *prepared = ng_with_settings(ng, base, asked->with);
  if (asked->inherited_count == 0) return prepared;
  ng_prepared_node *own = variant_of(ng, prepared);
  own->settings = chains_for(ng, asked, prepared->settings, base, NULL).own;
  own->serial = ng_next_serial(ng);
  return own;
}

// ---- Editions ----

static const ng_prepared_node *with_edition(namegen *ng, const ng_prepared_node *base,
                                            const ng_prepared_node *shown, uint64_t version,
                                            const ng_request_settings *asked) {
  ng_filter filter = ng_unblocked_filter(ng);
  ng_prepared_node *own = variant_of(ng, ng_with_settings(ng, base, asked->with));
  ng_edition *edition = NG_NEW(ng_scratch(ng), ng_edition);
  *edition = (ng_edition){asked->language, shown->node, shown->entries, .blocked = filter.blocked};
  own->in_language = shown;
  if (asked->with.count > 0) {
    chains c = chains_for(ng, asked, own->settings, base, shown);
    own->settings = c.own;
    own->serial = ng_next_serial(ng);
    ng->scope.language = asked->language;
    own->in_language = with_chain(ng, shown, c.translated, asked->with.count);
    ng->scope.language = NG_NO_LANGUAGE;
    edition->settings = c.shown;
    edition->translated_settings = own->in_language->settings;
  }
  own->edition = edition;
  own->base = NULL;
  own->id_hash = ng_derive(own->id_hash, asked->language.id);
  own->version = ng_derive(ng_derive(own->version, version), filter.blocked_version);
  return own;
}

static const ng_target *target_in(namegen *ng, ng_language language, namegen_text id) {
  ng->scope.language = language;
  const ng_target *target = ng_find_target(ng, id);
  ng->scope.language = NG_NO_LANGUAGE;
  return target;
}

static const ng_prepared_node *in_language(namegen *ng, const ng_target *target, uint32_t word,
                                           const ng_request_settings *asked) {
  const ng_prepared_node *base = ng_node_for_word(ng, target, word);
  uint64_t version = ng_version_in(ng, target, asked->language);
  const ng_target *shown =
      version || asked->needs_edition ? target_in(ng, asked->language, target->spelling) : NULL;
  if (!shown || word > shown->word_count) return in_own_text(ng, base, asked);
  ng->scope.language = asked->language;
  const ng_prepared_node *translated = ng_node_for_word(ng, shown, word);
  ng->scope.language = NG_NO_LANGUAGE;
  return with_edition(ng, base, translated, version, asked);
}

// A request may name an id or a step that only its language has.
static const ng_target *target_for(namegen *ng, namegen_text id, ng_language language) {
  const ng_target *own = ng_find_target(ng, id);
  if (own && !own->flaw) return own;
  ng->scope.language = language;
  const ng_target *shown = ng_target_of(ng, id);
  if (!own || own->flaw != NG_LACKS_STEP) return shown;
  ng->scope.language = NG_NO_LANGUAGE;
  return own;
}

ng_subject ng_subject_of(namegen *ng, namegen_text id, uint32_t word,
                         const ng_request_settings *asked) {
  bool may_translate = asked->language.id && !ng->scope.language.id;
  ng_subject subject = {may_translate ? target_for(ng, id, asked->language) : ng_target_of(ng, id),
                        .asked = asked, .word = word};
  subject.prepared = may_translate && !ng->scope.language.id
                         ? in_language(ng, subject.target, word, asked)
                         : in_own_text(ng, ng_node_for_word(ng, subject.target, word), asked);
  return subject;
}
