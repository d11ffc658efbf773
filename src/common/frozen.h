// The numbers that stored seeds and keys depend on. Changing one changes the names in players'
// saved games, so a released value stays for good.
#ifndef NG_FROZEN_H
#define NG_FROZEN_H

#include <stdint.h>

// ---- Random numbers ----

#define NG_GOLDEN UINT64_C(0x9e3779b97f4a7c15) // 2^64 over the golden ratio.
#define NG_ROOT_PATH NG_GOLDEN
// SplitMix64's multipliers.
#define NG_FIRST_MIXER UINT64_C(0xbf58476d1ce4e5b9)
#define NG_SECOND_MIXER UINT64_C(0x94d049bb133111eb)

// What a keyed request's id is hashed from. They differ so that a name and a team with one key are
// unrelated.
enum { NG_NAME_KEY_SALT = 0, NG_TEAM_KEY_SALT = 1 };

// ---- Formats ----

#define NG_SYLLABLE_ODDS                                                                           \
  { 4, 3, 2, 1 } // Of a word having 0, 1, 2 and 3 syllables.

enum {
  NG_DEFAULT_MARKOV_ORDER = 2,
  NG_SET_PERCENT = 100, // A set's default weight, and the chance that is certain.
  NG_LARGEST_SET_NUMBER = 100000,
  NG_TOTAL_WEIGHT_DIGITS = 18, // A table's weights are scaled so that their sum has no more.
};

// ---- One draw ----

enum {
  NG_GUARD_TRIES = 500,          // Then the guard gives up, and the pick above it drops that child.
  NG_MOST_DROPPED_CHILDREN = 64, // Then the pick gives up too.
  // A guard's test of n bytes counts as n / 16 nodes, or n * n / 128 if it looks for repetition.
  NG_GUARDED_BYTES_PER_NODE = 16,
  NG_COMPARED_BYTES_PER_NODE = 128,
};

// A narrowed pick is drawn again this often. Then its combinations are explored, if they are few,
// to pick among those that pass. If they are many, it is drawn again up to NG_GUARD_TRIES.
enum { NG_NARROWING_TRIES = 16, NG_MOST_NARROWED_COMBINATIONS = 4096 };
// A step counts as this many nodes, and one more for each few bytes of its text.
enum { NG_NODES_PER_STEP = 6, NG_CHANGED_BYTES_PER_NODE = 2 };
// A reference counts as one more node for each few settings that steps have in force.
enum { NG_SETTINGS_PER_NODE = 2 };
// Children of a path that no sequence has, for choices that are no node's own.
enum { NG_NARROWING_CHILD = 1 << 20, NG_EXPLORED_PICK_CHILD, NG_FIRST_ARGUMENT_CHILD };

// ---- Languages and records ----

enum {
  NG_LANGUAGE_SALT = 1 << 23, // For the paths of what a language picks for itself, in a listing.
  NG_BACKWARD_TRIES = 8,      // To find an original for a name that the language has found.
  NG_BACKWARD_DICE = 1 << 23, // Derived from a request's, plus the number of the try.
  NG_PATTERN_HASH_BITS = 24,
};

// ---- Stable keys ----

enum {
  NG_PIN_SALT = 3,          // What the texts of `for` are hashed from.
  NG_STABLE_SALT = 2,       // What an entry's text is hashed from.
  NG_STABLE_NAME_BITS = 32, // Of a row's hash: the low ones, which its cells have no part in.
};

// ---- A search ----
// Its budget is counted in draws. A draw counts as one, and one more for each 16 nodes that it
// visits beyond the first 64, and for each 32 bytes of its name.

enum {
  NG_DRAWS_BEFORE_LISTING = 64,
  NG_DRAWS_BEFORE_PROOF = 512, // That no name has the shape. A small generator tries it first.
  NG_SEARCH_BUDGET = 20000,    // A few milliseconds.
  NG_FREE_NODES = 64,
  NG_NODES_PER_DRAW = 16,
  NG_BYTES_PER_DRAW = 32,
};

// ---- Among other names ----

// What a name counts as, in nodes, if only its distance or its parts refuse it. The first is by the
// distance, and for each NG_BYTES_PER_DRAW of the name.
#define NG_NODES_OF_A_LOOKALIKE                                                                    \
  { 0, 16, 48, 480 }

enum {
  NG_NODES_OF_A_TRACE = 16,
  NG_NODES_PER_TRACED_NODE = 6,
  NG_SECOND_PICK_DICE = 1 << 24, // Derived from a request's, plus the number of the try.
};

// ---- Listing ----

#define NG_CERTAIN (UINT64_C(1) << 62) // 1 in the fixed-point numbers that odds are kept in.

enum {
  NG_MOST_LISTED = 100000, // Combinations. A list without patterns has no such bound.
  // In bytes copied, with 8 more for each part: enough for that many names of the greatest length.
  NG_LISTING_BUDGET = 256 * 1024 * 1024,
  NG_LISTING_WORK_OF_A_PART = 8,
  NG_MOST_COUNTED_MOVES = 1000000, // Of a Markov chain that is plainly too large to list.
  // Exploring stops after this many nodes, or this many failed combinations for each name allowed.
  NG_EXPLORING_BUDGET = 16 * 1000 * 1000,
  NG_FAILURES_PER_NAME = 3,
  // It doesn't start if each of so many random ways through is one of this many times too many.
  NG_EXPLORING_PROBES = 16,
  NG_HOPELESS_FACTOR = 16,
};

// ---- The exact search ----

enum {
  // In ways added up, with one more for each few bytes of memory that it takes.
  NG_EXACT_BUDGET = 16 * 1000 * 1000,
  NG_EXACT_BYTES_PER_WAY = 4,
  NG_EXACT_WAYS_OF_A_TALLY = 48,
  NG_EXACT_DEPTH = 6 * 64, // Of its own calls, which bounds the C stack.
  NG_EXACT_REDRAWS = 1000, // For names that a guard refuses, or that are blocked or taken.
  NG_EXACT_REDRAW_BUDGET = 1000 * 1000,
  NG_EXACT_DICE = 1 << 21, // Derived from a request's, plus the number of the try.
};

// ---- Guided draws ----

enum {
  NG_GUIDED_BUDGET = 4 * 1000 * 1000, // In nodes.
  NG_GUIDED_WIDENING = 4,             // Each round is this many times as wide as the last.
  NG_GUIDED_DOUBT = 16,     // And this many times narrower for a text that a step must mend.
  NG_GUIDED_NUMBERS = 1024, // Of a longer range, it tries this many times the width.
  NG_GUIDED_DICE = 1 << 22, // Derived from a request's.
};

// Through all combinations, for the last names that a unique stream lacks. In nodes.
enum { NG_LEFTOVERS_BUDGET = 16 * 1000 * 1000 };

// ---- Parts ----

// The rules that are asked for share this many nodes, of which each is sure of a few.
enum { NG_RULES_BUDGET = 640 * 1000, NG_LEAST_RULE_BUDGET = 1024 };

// ---- Overflow ----

enum {
  NG_FIRST_OVERFLOW_NUMBER = 2,
  NG_LAST_OVERFLOW_NUMBER = 10000,
  NG_OVERFLOW_BUDGET = 16 * 1000 * 1000, // In nodes, for one name.
  NG_OVERFLOW_DICE = 1 << 20,            // Derived from a request's, plus the number of the try.
};

// ---- Teams ----

enum { NG_DEFAULT_TEAM_SIZE = 8, NG_MOST_FACTIONS_TRIED = 32 };
// Which of the numbers derived from a team's dice, and from a member's, serves each choice.
enum { NG_FACTION_DICE, NG_TEAM_NAME_DICE, NG_FIRST_MEMBER_DICE };
enum { NG_HAT_DICE, NG_SLOT_DICE, NG_NAME_DICE };

#endif
