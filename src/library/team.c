// Requests for teams. A whole team is one step, and each of its choices has dice of its own.
#include "library/call.h"
#include "library/catalog.h"
#include "library/member.h"
#include "library/stream.h"
#include "library/target.h"

enum { DEFAULT_SIZE = 8, WORK_OF_A_MEMBER = 256 };
enum { FACTION_DICE, TEAM_NAME_DICE, FIRST_MEMBER_DICE };
enum { HAT_DICE, SOURCE_DICE, NAME_DICE };

typedef struct {
  namegen *ng;
  ng_searcher searcher;
  const ng_placement *faction, *hats;
  ng_filter unblocked, unused;
  bool may_repeat;
  ng_map spent; // The ids of sources with no unused name left.
  namegen_name name;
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

static const ng_placement *choose_faction(namegen *ng, namegen_text id, uint64_t random) {
  if (id.bytes) {
    const ng_placement *faction = ng_find_faction(ng, id);
    if (!faction) ng_fail_unknown_faction(ng, id);
    return faction;
  }
  const ng_placements *factions = playable_factions(ng);
  if (factions->count == 0) {
    ng_fail(ng, NAMEGEN_UNKNOWN,
            "there is no faction: no pack has a types.txt, or adds one another way");
  }
  return factions->items[ng_below(random, factions->count)];
}

static ng_result search(recruiter *r, namegen_text id, const ng_filter *filter, uint64_t dice) {
  return ng_search(&r->searcher, ng_target_of(r->ng, id)->subject, filter, dice, &r->name);
}

static namegen_text keep_name(recruiter *r) {
  return ng_copy(ng_result_pool(r->ng), (namegen_text){r->name.text, r->name.length});
}

static namegen_text draw(recruiter *r, namegen_text id, const ng_filter *filter, uint64_t dice) {
  ng_require_name(r->ng, id, search(r, id, filter, dice));
  return keep_name(r);
}

static bool find_unused(recruiter *r, namegen_text id, uint64_t dice) {
  if (ng_map_get(&r->spent, id)) return false;
  ng_result result = search(r, id, &r->unused, dice);
  if (result.outcome == NG_TAKEN) {
    ng_map_add(ng_scratch(r->ng), &r->spent, id);
    return false;
  }
  ng_require_name(r->ng, id, result);
  return true;
}

// A unique stream with no men left turns to the women, since then no repeat is needed.
static namegen_member recruit(recruiter *r, uint64_t dice) {
  namegen_member member = {0};
  if (r->hats)
    member.hat = draw(r, r->hats->definition->id, &(ng_filter){0}, ng_derive(dice, HAT_DICE));
  ng_member_source sources[2];
  size_t count = ng_member_sources(r->ng, r->faction, member.hat, sources);
  size_t chosen = (size_t)ng_below(ng_derive(dice, SOURCE_DICE), count);
  dice = ng_derive(dice, NAME_DICE);
  if (find_unused(r, sources[chosen].id, dice)) {
    member.name = keep_name(r);
  } else if (r->may_repeat) {
    member.name = draw(r, sources[chosen].id, &r->unblocked, dice);
  } else {
    chosen = count - 1 - chosen;
    if (!find_unused(r, sources[chosen].id, dice)) {
      ng_require_name(r->ng, sources[chosen].id, (ng_result){NG_TAKEN, NG_NO_TEXT});
    }
    member.name = keep_name(r);
  }
  member.slot = ng_copy(ng_result_pool(r->ng), sources[chosen].slot);
  return member;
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
  r.faction = choose_faction(ng, request->faction, ng_derive(dice, FACTION_DICE));
  r.hats = ng_find_slot(ng, r.faction, NG_HATS);
  r.unblocked.blocked = r.unused.blocked = ng->cache.blocked;
  ng_require_unique(ng, stream, &r.unused);

  namegen_team *team = NG_RESULT(ng, namegen_team);
  namegen_member *members = NG_NEW_MANY(ng_result_pool(ng), namegen_member, size);
  team->faction = ng_copy(ng_result_pool(ng), ng_faction_id(r.faction));
  team->name = draw(&r, r.faction->definition->id, &r.unblocked, ng_derive(dice, TEAM_NAME_DICE));
  for (size_t i = 0; i < size; i++) {
    members[i] = recruit(&r, ng_derive(dice, FIRST_MEMBER_DICE + i));
    ng_spend(ng, WORK_OF_A_MEMBER);
  }
  team->members = members;
  team->size = size;
  stream->step += !request->key.bytes;
  return team;
}

namegen_status namegen_generate_team(namegen *ng, const namegen_team_request *request,
                                     const namegen_team **team) {
  *team = NULL;
  NG_ENTER(ng);
  *team = make_team(ng, request ? request : &(namegen_team_request){0});
  return ng_leave(ng);
}
