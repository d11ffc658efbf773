// The state of one draw, which the files of this room share.
#ifndef NG_SAMPLER_H
#define NG_SAMPLER_H

#include "base/matcher.h"
#include "generator/draw/trace.h"
#include "generator/draw/transcript.h"
#include "generator/listing/explorer.h"
#include "generator/listing/guide.h"
#include "generator/table/setting.h"

enum { NG_MOST_WORK_OF_A_DRAW = NG_FREE_NODES + NG_SEARCH_BUDGET * NG_NODES_PER_DRAW };

// A generator in a language, to show the names of its original in.
typedef struct {
  ng_language language;
  const ng_node *node;
  const ng_table *entries;
  const ng_setting *settings;            // The request's, as its original has them.
  const ng_setting *translated_settings; // For a draw that starts in the language.
  const ng_matcher *blocked;
} ng_edition;

typedef struct {
  ng_scope *scope;
  namegen_name *name; // It doesn't end in a NUL yet.
  size_t most_work;
  size_t work;    // Roughly, nodes visited.
  size_t charged; // How much of that is on the meter.
  // These may be NULL.
  const ng_setting *settings;
  const ng_recipe *recipe; // Overrules the dice.
  ng_guide *guide;         // Likewise.
  ng_transcript *transcript;
  ng_trace *trace;
  const ng_table *entries; // Those that the node starts by picking among, for its picks.
  ng_pick *model;          // For a trace that replays.
  const ng_edition *edition;
  bool is_backward; // It draws in the edition's language, and finds an original for that.
  bool is_stable;   // The dice pick among entries by their text.
  bool tries_once;  // Nothing draws again, since a recipe or a guide makes every choice.
  // With an edition it also gives these. The text lasts until the next draw.
  namegen_text own_text; // Absent if only the shown text counts as taken.
  bool has_own_list;
} ng_draw;

// What makes the choices in place of the dice. Each choice has a path of its own, so a recipe
// needn't follow the order of the walk, and the dice make any that it lacks.
typedef struct {
  const ng_recipe *recipe;
  ng_explorer *explorer;
  ng_guide *guide;
  ng_transcript *transcript; // It only notes what the dice choose.
  uint64_t salt;             // Keeps a language's choices apart from its original's. It is even.
} ng_steering;

// While a pick is pinned by `for`, no steering reaches it, and it picks as for a stable key.
typedef struct {
  const ng_pick *outer; // Around it, if there is a trace.
  const ng_link *link;  // What it is a pick of. NULL for a number.
  uint32_t mark;        // Stands for its texts. It is never 0.
} ng_pin;

// One draw of a generator that has variables. A variable is drawn from what is saved here, and so
// comes out the same wherever it stands.
typedef struct ng_frame {
  const ng_variable_set *variables;
  uint64_t dice, path;
  const ng_setting *settings;
  const ng_steering *steering;
  const ng_pin *pin;
  struct ng_drawn_variables *drawn; // Spares a draw without a trace that work. May be NULL.
  size_t level;
  uint64_t salt; // Tells it from an outer frame that has the same path.
  const struct ng_frame *outer;
  // With a trace it outlasts its draw, so that forms can be drawn in it later.
  ng_trace *trace;
  ng_pick *owner; // That keeps the variables. NULL for an input's own frame.
} ng_frame;

typedef struct ng_sampler {
  // Draws any node. The kinds that have files of their own go on to their children through it.
  ng_outcome (*sample)(struct ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);
  ng_draw *draw;
  ng_scope *scope;
  namegen_name *name;
  ng_pool *pool;
  size_t depth, expansions, choices;
  size_t grammars;   // How many have been entered.
  ng_result failure; // The latest.
  const ng_setting *settings;
  size_t step_settings; // How many of those are steps'.
  size_t action_nodes;  // How many are around the present node.
  const ng_frame *frame;
  const ng_steering *steering;
  const ng_pin *pin; // NULL unless it is under one.
  ng_trace *trace;
  ng_pick *pick;     // The innermost, if there is a trace.
  ng_row_chain rows; // The latest, and the stretch of the name that they belong to.
  size_t rows_start, rows_end;
  size_t rows_set; // How often.
  // For a guide's drafts.
  size_t finished; // SIZE_MAX while all of the name is.
  uint64_t context;
  const ng_variable *cell;
} ng_sampler;

// A point to go back to.
typedef struct {
  size_t length, expansions, pieces, picks, claims;
} ng_mark;

// The same for the settings, which is only needed where actions may have run since.
typedef struct {
  const ng_setting *settings;
  size_t step_settings;
} ng_settings_mark;

// `range` is NULL unless the options are its numbers.
size_t ng_steer(ng_sampler *s, const ng_options *options, const ng_range *range, uint64_t dice,
                uint64_t path);

static inline ng_explorer *ng_explorer_of(const ng_sampler *s) {
  return s->steering ? s->steering->explorer : NULL;
}

static inline void ng_spoil_transcript(const ng_sampler *s) {
  if (s->draw->transcript) s->draw->transcript->is_spoiled = true;
}

static inline bool ng_picks_stably(const ng_sampler *s) {
  return s->draw->is_stable || s->pin;
}

static inline bool ng_tries_once(const ng_sampler *s) {
  return s->draw->tries_once && !s->pin;
}

static inline bool ng_is_guided(const ng_sampler *s) {
  return s->draw->guide && !s->pin;
}

// Whether a pick of this link, or with NULL a number, is itself the one that is pinned.
static inline bool ng_is_pinned(const ng_sampler *s, const ng_link *link) {
  return s->pin && s->pin->outer == s->pick && s->pin->link == link;
}

static inline size_t ng_make_choice(ng_sampler *s, const ng_options *options, uint64_t dice,
                                    uint64_t path) {
  s->choices += options->count > 1;
  return s->steering ? ng_steer(s, options, NULL, dice, path) : ng_choose(options, dice * path);
}

static inline size_t ng_choose_evenly(ng_sampler *s, size_t count, uint64_t dice, uint64_t path) {
  s->choices += count > 1;
  if (s->steering) return ng_steer(s, &(ng_options){.count = count}, NULL, dice, path);
  return (size_t)ng_below(dice * path, count);
}

static inline ng_outcome ng_fail_draw(ng_sampler *s, ng_outcome outcome, namegen_text detail) {
  s->failure = (ng_result){outcome, detail};
  return outcome;
}

static inline ng_outcome ng_emit(ng_sampler *s, namegen_text text) {
  namegen_name *name = s->name;
  if (text.length > NAMEGEN_MAX_NAME_BYTES - name->length) return NG_TOO_LONG;
  if (text.length == 1) {
    name->text[name->length] = text.bytes[0]; // Most are a chain's letters, or spaces.
  } else {
    memcpy(name->text + name->length, text.bytes, text.length);
  }
  name->length += text.length;
  return NG_FOUND;
}

static inline bool ng_wants_pieces(const ng_sampler *s) {
  return s->trace && s->trace->has_pieces;
}

static inline bool ng_is_replaying(const ng_sampler *s) {
  return s->trace && s->trace->replay != NG_FIRST_DRAW;
}

static inline ng_outcome ng_emit_from(ng_sampler *s, namegen_text text, const ng_node *node) {
  if (ng_wants_pieces(s)) ng_trace_text(s->trace, text, ng_origin_of(node));
  return ng_emit(s, text);
}

// Says that the text from here on may still change. Returns what `finished` goes back to.
static inline size_t ng_begin_draft(ng_sampler *s) {
  size_t finished = s->finished;
  if (s->name->length < finished) s->finished = s->name->length;
  return finished;
}

static inline ng_mark ng_mark_of(const ng_sampler *s) {
  const ng_trace *trace = s->trace;
  if (!trace) return (ng_mark){s->name->length, .expansions = s->expansions};
  return (ng_mark){s->name->length, s->expansions, trace->pieces.count, trace->finished.count,
                   trace->claimed.count};
}

static inline namegen_text ng_text_since(const ng_sampler *s, size_t start) {
  return (namegen_text){s->name->text + start, s->name->length - start};
}

static inline void ng_erase_since(ng_sampler *s, ng_mark start) {
  s->name->length = start.length;
  if (s->rows_end > start.length) s->rows_end = 0;
  if (s->trace) s->trace->pieces.count = start.pieces;
}

static inline ng_settings_mark ng_mark_settings(const ng_sampler *s) {
  return (ng_settings_mark){s->settings, s->step_settings};
}

static inline void ng_restore_settings(ng_sampler *s, ng_settings_mark start) {
  s->settings = start.settings;
  s->step_settings = start.step_settings;
}

static inline void ng_undo_since(ng_sampler *s, ng_mark start) {
  ng_erase_since(s, start);
  s->expansions = start.expansions;
  if (!s->trace) return;
  s->trace->finished.count = start.picks;
  s->trace->claimed.count = start.claims;
}

static inline void ng_set_rows(ng_sampler *s, size_t start, ng_row_chain rows) {
  if (s->name->length == start) return;
  s->rows = rows;
  s->rows_start = start;
  s->rows_end = s->name->length;
  s->rows_set++;
}

// For a text that stands again, and whose draw set rows. Those before it go, even if it is empty.
static inline void ng_set_rows_again(ng_sampler *s, size_t start, ng_row_chain rows) {
  s->rows_end = 0;
  s->rows_set++;
  ng_set_rows(s, start, rows);
}

// Its text lies in the name.
static inline ng_value ng_value_since(const ng_sampler *s, size_t start) {
  bool is_whole_entry = s->rows_start == start && s->rows_end == s->name->length && s->rows_end > 0;
  return (ng_value){ng_text_since(s, start), is_whole_entry ? s->rows : (ng_row_chain){0}};
}

static inline ng_outcome ng_expand(ng_sampler *s, const ng_node *reference, uint64_t dice,
                                   uint64_t path) {
  const ng_node *target = ng_follow(s->scope, reference);
  if (!target) return ng_fail_draw(s, NG_MISSING, reference->link->name);
  if (s->depth == NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  if (s->expansions++ == NAMEGEN_MAX_EXPANSIONS) return NG_TOO_MANY_EXPANSIONS;
  s->depth++;
  ng_outcome outcome = s->sample(s, target, dice, path);
  s->depth--;
  return outcome;
}

typedef ng_outcome ng_attempt(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

// Makes the step's setting the innermost. It keeps `texts` only if there are several.
ng_outcome ng_add_setting(ng_sampler *s, const ng_step *step, const namegen_text *texts,
                          size_t count);

// ---- Frames ----

// A frame inside the sampler's present one.
ng_frame ng_frame_for(const ng_sampler *s, const ng_variable_set *variables, uint64_t dice,
                      uint64_t path);
// The same for a generator's pick, which keeps it. `root` is the generator's.
const ng_frame *ng_open_frame(const ng_sampler *s, ng_pick *owner, const ng_node *root,
                              uint64_t dice, uint64_t path);

// ---- Exploring ----

// In place of drawing again after `failure`, it tells the explorer, which works out the same odds.
ng_outcome ng_explore_attempt(ng_sampler *s, ng_attempt *try_once, const ng_node *node,
                              uint64_t path, ng_outcome failure);
// Lists the node's combinations, with the settings and variables that hold at this point.
const ng_listing *ng_explore_from(const ng_sampler *s, ng_attempt *draw, const ng_node *node,
                                  uint64_t path, ng_pool *pool, size_t most);

#endif
