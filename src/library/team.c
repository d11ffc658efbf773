// Requests for teams. A whole team is one step, and each of its choices has dice of its own.
#include "library/call.h"
#include "library/catalog.h"
#include "library/member.h"
#include "library/stream.h"
#include "library/target.h"

enum { DEFAULT_SIZE = 8, MOST_FACTIONS_TRIED = 32, WORK_OF_A_MEMBER = 256 };
enum { FACTION_DICE, TEAM_NAME_DICE, FIRST_MEMBER_DICE };
enum { HAT_DICE, SOURCE_DICE, NAME_DICE };

typedef struct {
  namegen *ng;
  ng_searcher searcher;
  namegen_team *team;
  namegen_member *members;
  const ng_placement *faction, *hats;
  ng_filter unblocked, unused;
  bool may_repeat;
  ng_map spent; // The ids of sources with no unused name left.
  namegen_name name;
  namegen_text failed_id; // The first generator that gave no name, and why.
  ng_result failure;
} recruiter;

static bool is_builtin(const ng_placement *faction) {
  return faction->part->pack->role == NG_BUILTIN;
}

static const ng_placements *playable_factions(namegen *ng) {
  const ng_placements *all = ng_factions(ng);
  if (ng->cache.playable) return ng->cache.playable;
  ng_placements *added = NG_NEW(&ng->cache_pool, ng_placements);
  for (size_t i = 0; i < all->count; i++) {
    if (!is_builtin(all->items[i])) NG_PUSH(&ng->cache_pool, *added, all->items[i]);
  }
  return ng->cache.playable = added->count > 0 ? added : all;
}

static ng_result search(recruiter *r, namegen_text id, const ng_filter *filter, uint64_t dice) {
  return ng_search(&r->searcher, ng_target_of(r->ng, id)->subject, filter, dice, &r->name);
}

// The name that was found, or absent text.
static namegen_text keep(recruiter *r, namegen_text id, ng_result result) {
  if (result.outcome == NG_FOUND) {
    return ng_copy(ng_result_pool(r->ng), (namegen_text){r->name.text, r->name.length});
  }
  if (!r->failed_id.bytes) {
    r->failed_id = id;
    r->failure = result;
  }
  return NG_NO_TEXT;
}

static namegen_text draw(recruiter *r, namegen_text id, const ng_filter *filter, uint64_t dice) {
  return keep(r, id, search(r, id, filter, dice));
}

static ng_result search_unused(recruiter *r, namegen_text id, uint64_t dice) {
  if (ng_map_get(&r->spent, id)) return (ng_result){NG_TAKEN, NG_NO_TEXT};
  ng_result result = search(r, id, &r->unused, dice);
  if (result.outcome == NG_TAKEN) ng_map_add(ng_scratch(r->ng), &r->spent, id);
  return result;
}

// A unique stream with no men left turns to the women, since then no repeat is needed.
static bool recruit(recruiter *r, namegen_member *member, uint64_t dice) {
  *member = (namegen_member){0};
  if (r->hats) {
    member->hat = draw(r, r->hats->definition->id, &(ng_filter){0}, ng_derive(dice, HAT_DICE));
    if (!member->hat.bytes) return false;
  }
  ng_member_source sources[2];
  size_t count = ng_member_sources(r->ng, r->faction, member->hat, sources);
  size_t chosen = (size_t)ng_below(ng_derive(dice, SOURCE_DICE), count);
  dice = ng_derive(dice, NAME_DICE);
  ng_result result = search_unused(r, sources[chosen].id, dice);
  if (result.outcome == NG_TAKEN && r->may_repeat) {
    result = search(r, sources[chosen].id, &r->unblocked, dice);
  } else if (result.outcome == NG_TAKEN && count == 2) {
    chosen = 1 - chosen;
    result = search_unused(r, sources[chosen].id, dice);
  }
  member->name = keep(r, sources[chosen].id, result);
  member->slot = ng_copy(ng_result_pool(r->ng), sources[chosen].slot);
  return member->name.bytes != NULL;
}

// On failure, it gives back the names that it took.
static bool muster(recruiter *r, const ng_placement *faction, uint64_t dice) {
  size_t position = r->unused.taken->log.count;
  r->faction = faction;
  r->hats = ng_find_slot(r->ng, faction, NG_HATS);
  r->spent = (ng_map){0};
  r->team->faction = ng_copy(ng_result_pool(r->ng), ng_faction_id(faction));
  r->team->name = draw(r, faction->definition->id, &r->unblocked, ng_derive(dice, TEAM_NAME_DICE));
  bool is_whole = r->team->name.bytes != NULL;
  for (size_t i = 0; is_whole && i < r->team->size; i++) {
    is_whole = recruit(r, &r->members[i], ng_derive(dice, FIRST_MEMBER_DICE + i));
    ng_spend(r->ng, WORK_OF_A_MEMBER);
  }
  if (!is_whole) ng_name_set_rewind(r->unused.taken, position);
  return is_whole;
}

// A failure takes no step, so one faction that can't field a team would stop them all for good.
static bool muster_any(recruiter *r, uint64_t dice) {
  const ng_placements *factions = playable_factions(r->ng);
  if (factions->count == 0) {
    ng_fail(r->ng, NAMEGEN_UNKNOWN,
            "there is no faction: no pack has a types.txt, or adds one another way");
  }
  uint64_t random = ng_derive(dice, FACTION_DICE);
  size_t index = (size_t)ng_below(random, factions->count);
  if (muster(r, factions->items[index], dice)) return true;
  size_t count = factions->count;
  ng_placement **others = NG_NEW_MANY(ng_scratch(r->ng), ng_placement *, count);
  memcpy(others, factions->items, count * sizeof *others);
  for (size_t tried = 1; tried < factions->count && tried < MOST_FACTIONS_TRIED; tried++) {
    others[index] = others[--count];
    index = (size_t)ng_below(ng_derive(random, tried), count);
    if (muster(r, others[index], dice)) return true;
  }
  return false;
}

static uint64_t dice_for(namegen *ng, const namegen_stream *stream,
                         const namegen_team_request *request) {
  if (!request->key.bytes) return ng_step_dice(stream, 0);
  // Hashed from 1, where an id is from 0, so that a team and a name with one key are unrelated.
  return ng_key_dice(stream, ng_hash(1, ng_fold_copy(ng_scratch(ng), request->faction)),
                     request->key);
}

static const namegen_team *make_team(namegen *ng, const namegen_team_request *request) {
  size_t size = request->size ? request->size : DEFAULT_SIZE;
  if (size > NAMEGEN_MAX_TEAM_SIZE)
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is 10000 members in a team");
  namegen_stream *stream = ng_stream_for(ng, request->stream, request->key);
  uint64_t dice = dice_for(ng, stream, request);
  recruiter r = {.ng = ng, .searcher = ng_searcher_of(ng), .may_repeat = !stream->serial};
  const ng_placement *faction =
      request->faction.bytes ? ng_find_faction(ng, request->faction) : NULL;
  if (request->faction.bytes && !faction) ng_fail_unknown_faction(ng, request->faction);
  r.unblocked.blocked = r.unused.blocked = ng->cache.blocked;
  ng_require_unique(ng, stream, &r.unused);
  r.team = NG_RESULT(ng, namegen_team);
  r.team->members = r.members = NG_NEW_MANY(ng_result_pool(ng), namegen_member, size);
  r.team->size = size;
  bool is_whole = faction ? muster(&r, faction, dice) : muster_any(&r, dice);
  if (!is_whole) ng_require_name(ng, r.failed_id, r.failure);
  stream->step += !request->key.bytes;
  return r.team;
}

namegen_status namegen_generate_team(namegen *ng, const namegen_team_request *request,
                                     const namegen_team **team) {
  *team = NULL;
  NG_ENTER(ng);
  *team = make_team(ng, request ? request : &(namegen_team_request){0});
  return ng_leave(ng);
}
