// Gathers what a call does to the packs into a report.
#ifndef NG_REPORT_H
#define NG_REPORT_H

#include "store/records.h"

// An id that a mod failed for, and that no pack had at the time.
typedef struct {
  const ng_pack *mod;
  ng_place place;
  namegen_text id;
} ng_missing_id;

typedef struct {
  namegen *ng;
  ng_diagnostics diagnostics;
  ng_texts loaded, removed, ids;
  ng_placements placed, translated;
  NG_ARRAY(ng_missing_id) missing;
  uint64_t first_serial; // Placements from this one on are the call's own.
  bool is_news;          // A pack changed, or newly failed.
} ng_change;

ng_change ng_change_for(namegen *ng);
// Takes the placements from `first` on.
void ng_note_loaded(ng_change *change, const ng_pack *pack, const ng_placements *placements,
                    size_t first);
// The same, for placements that need no review: they are ours, or are about to go.
void ng_note_changed(ng_change *change, const ng_pack *pack, const ng_placements *placements);
// Call it while the pack still has its sources.
void ng_note_removed(ng_change *change, const ng_pack *pack);

// Adds each different problem to `copies`, and returns their messages. Both are for the call's
// result.
namegen_list ng_report_problems(namegen *ng, const ng_problems *found, ng_problems *copies);
// Cuts the paths of the running script's mod down to its folder, since a script can put a message
// into a name.
void ng_shorten_for_script(namegen *ng, ng_problems *problems);

// Builds the chains and the matcher that the change outdated, so that no request has to. Then it
// makes the report, unless `report` is NULL, and leaves.
namegen_status ng_leave_with_report(ng_change *change, const namegen_report **report);

#endif
