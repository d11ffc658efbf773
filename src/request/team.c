// Requests for teams. A whole team is one step, and each of its choices has dice of its own.
#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/language.h"
#include "catalog/member.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "generator/node/gender.h"
#include "request/avoid.h"
#include "request/dealer.h"
#include "request/drawing.h"
#include "request/failure.h"
#include "request/parts.h"
#include "request/private.h"
#include "request/stream.h"
#include "store/arguments.h"

typedef struct {
  namegen *ng;
  const namegen_team_request *request;
  ng_searcher searcher;
  namegen_team *team;
  namegen_member *members;
  const ng_placement *faction, *hats;
  ng_hat_dealer dealer;
  ng_filter unblocked, unavoided, unused; // Each asks more than the last.
  bool may_repeat;
  ng_gender gender;
  ng_map exhausted; // The ids of generators with no unused name left.
  namegen_name name;
  ng_request_settings asked;
  ng_subject subject; // Of that name.
  ng_roll roll;
  namegen_text failed_id; // The first generator that gave no name, and why.
  ng_result failure;
} team_builder;

static ng_result search(team_builder *b, namegen_text id, const ng_filter *filter, uint64_t dice) {
  if (!b->subject.target || !ng_equal(b->subject.target->spelling, id)) {
    b->subject = ng_subject_of(b->ng, id, 0, &b->asked);
    ng_avoid_for_id(b->unavoided.avoided, id, b->team->faction);
  }
  b->roll = (ng_roll){.dice = dice};
  return ng_search(&b->searcher, b->subject.prepared, filter, &b->roll, &b->name);
}

// For the name that was just found. `parts` may be NULL. They come last, or the record would hold
// the forms among them.
static void add_extras(team_builder *b, namegen_text name, namegen_pairs *parts,
                       namegen_text *record) {
  if (!name.bytes || (!parts && !b->request->records)) return;
  ng_drawing *drawing =
      ng_draw_again(b->ng, ng_pool_new(ng_scratch(b->ng)), &b->subject, b->roll, name);
  if (b->request->records) *record = ng_record_of(b->ng, drawing);
  if (parts) *parts = ng_parts_of(b->ng, &drawing->person, drawing->shown, b->request->rules);
  ng_pool_free(drawing->pool);
}

// The name that was found, or absent text.
static namegen_text keep(team_builder *b, namegen_text id, ng_result result) {
  if (result.outcome == NG_FOUND) {
    return ng_copy(ng_result_pool(b->ng), (namegen_text){b->name.text, b->name.length});
  }
  if (!b->failed_id.bytes) {
    b->failed_id = id;
    b->failure = result;
  }
  return NG_NO_TEXT;
}

static namegen_text draw(team_builder *b, namegen_text id, const ng_filter *filter, uint64_t dice) {
  return keep(b, id, search(b, id, filter, dice));
}

static ng_result search_unused(team_builder *b, namegen_text id, uint64_t dice) {
  if (ng_map_get(&b->exhausted, id)) return (ng_result){NG_TAKEN, NG_NO_TEXT};
  ng_result result = search(b, id, &b->unused, dice);
  if (result.outcome == NG_TAKEN) ng_map_add(ng_scratch(b->ng), &b->exhausted, id);
  return result;
}

static bool give_hat(team_builder *b, namegen_member *member, uint64_t dice) {
  ng_result result = ng_deal_hat(&b->dealer, dice, &b->name);
  if (result.outcome == NG_FOUND && b->name.length == 0) return true;
  member->hat = keep(b, b->hats->definition->id, result);
  return member->hat.bytes != NULL;
}

// On a unique stream, if one gender's slot is exhausted, the other is used.
static bool fill_member(team_builder *b, namegen_member *member, uint64_t dice) {
  *member = (namegen_member){0};
  if (b->hats && !give_hat(b, member, ng_derive(dice, NG_HAT_DICE))) return false;
  ng_member_slot slots[2];
  size_t count = ng_member_slots(b->ng, b->faction, member->hat, slots);
  if (count == 2 && b->gender != NG_NO_GENDER) {
    slots[0] = slots[b->gender];
    count = 1;
  }
  size_t chosen = (size_t)ng_below(ng_derive(dice, NG_SLOT_DICE), count);
  dice = ng_derive(dice, NG_NAME_DICE);
  ng_result result = search_unused(b, slots[chosen].id, dice);
  if (result.outcome == NG_TAKEN && b->may_repeat) {
    result = search(b, slots[chosen].id, &b->unavoided, dice);
  } else if (result.outcome == NG_TAKEN && count == 2) {
    chosen = 1 - chosen;
    result = search_unused(b, slots[chosen].id, dice);
  }
  member->name = keep(b, slots[chosen].id, result);
  member->slot = ng_copy(ng_result_pool(b->ng), slots[chosen].name);
  add_extras(b, member->name, b->request->parts ? &member->parts : NULL, &member->record);
  return member->name.bytes != NULL;
}

// On failure, it gives back the names that it took.
static bool fill_team(team_builder *b, const ng_placement *faction, uint64_t dice) {
  size_t position = b->unused.taken->log.count;
  b->faction = faction;
  b->hats = ng_find_slot(b->ng, faction, NG_HATS);
  if (b->hats) b->dealer = ng_hat_dealer_for(b->ng, b->hats, b->asked.with);
  b->exhausted = (ng_map){0};
  b->team->faction = ng_copy(ng_result_pool(b->ng), ng_faction_id(faction));
  b->team->name =
      draw(b, faction->definition->id, &b->unblocked, ng_derive(dice, NG_TEAM_NAME_DICE));
  add_extras(b, b->team->name, NULL, &b->team->record);
  b->gender = ng_gender_in(b->subject.prepared->settings);
  bool is_whole = b->team->name.bytes != NULL;
  for (size_t i = 0; is_whole && i < b->team->size; i++) {
    is_whole = fill_member(b, &b->members[i], ng_derive(dice, NG_FIRST_MEMBER_DICE + i));
    ng_spend(b->ng, NG_PRICE_OF_A_MEMBER);
  }
  if (!is_whole) ng_name_set_rewind(b->unused.taken, position);
  return is_whole;
}

// Tries other factions after a failure. A failed request takes no step, so otherwise one faction
// that can't fill a team would be picked again on every call.
static bool fill_any_team(team_builder *b, uint64_t dice) {
  const ng_placements *factions = ng_default_factions(b->ng);
  if (factions->count == 0) {
    ng_fail(b->ng, NAMEGEN_UNKNOWN,
            "there is no faction: no pack has a types.txt, or adds one another way");
  }
  uint64_t random = ng_derive(dice, NG_FACTION_DICE);
  size_t index = (size_t)ng_below(random, factions->count);
  if (fill_team(b, factions->items[index], dice)) return true;
  size_t count = factions->count;
  ng_placement **others = NG_NEW_MANY(ng_scratch(b->ng), ng_placement *, count);
  memcpy(others, factions->items, count * sizeof *others);
  for (size_t tried = 1; tried < factions->count && tried < NG_MOST_FACTIONS_TRIED; tried++) {
    others[index] = others[--count];
    index = (size_t)ng_below(ng_derive(random, tried), count);
    if (fill_team(b, others[index], dice)) return true;
  }
  return false;
}

static uint64_t dice_for(namegen *ng, const namegen_stream *stream,
                         const namegen_team_request *request) {
  if (!request->key.bytes) return ng_step_dice(stream, 0);
  return ng_key_dice(stream,
                     ng_hash(NG_TEAM_KEY_SALT, ng_fold_copy(ng_scratch(ng), request->faction)),
                     request->key);
}

static const namegen_team *make_team(namegen *ng, const namegen_team_request *request) {
  size_t size = request->size ? request->size : NG_DEFAULT_TEAM_SIZE;
  if (size > NAMEGEN_MAX_TEAM_SIZE)
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z members in a team", (size_t)NAMEGEN_MAX_TEAM_SIZE);
  namegen_stream *stream = ng_stream_for(ng, request->stream, request->key);
  uint64_t dice = dice_for(ng, stream, request);
  ng_limit_rules(ng, request->rules);
  ng_limit_cache(ng);
  team_builder b = {
      .ng = ng, .request = request, .searcher = ng_searcher_of(ng), .may_repeat = !stream->serial};
  const ng_placement *faction =
      request->faction.bytes ? ng_find_faction(ng, request->faction) : NULL;
  if (request->faction.bytes && !faction) ng_fail_unknown_faction(ng, request->faction);
  b.asked = ng_read_settings(ng, ng_language_of_requests(ng), request->with, request->inherit);
  b.unblocked = b.unavoided = ng_unblocked_filter(ng);
  b.unavoided.avoided = ng_read_avoided(ng, request->avoid);
  b.unused = b.unavoided;
  ng_require_unique(ng, stream, 0, &b.unused);
  b.team = NG_RESULT(ng, namegen_team);
  b.team->members = b.members = NG_NEW_MANY(ng_result_pool(ng), namegen_member, size);
  b.team->size = size;
  bool is_whole = faction ? fill_team(&b, faction, dice) : fill_any_team(&b, dice);
  if (!is_whole) ng_fail_unless_found(ng, b.failed_id, b.failure);
  stream->step += !request->key.bytes;
  return b.team;
}

namegen_status namegen_generate_team(namegen *ng, const namegen_team_request *request,
                                     const namegen_team **team) {
  NG_ENTER_FOR(ng, team);
  NG_CHECK_ARGUMENTS(ng, request);
  *team = make_team(ng, request ? request : &(namegen_team_request){0});
  return ng_leave(ng);
}
