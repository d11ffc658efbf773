// What a mod's script pays for work that is done on its behalf, out of NAMEGEN_MAX_SCRIPT_STEPS.
// A step is one Lua instruction. Raising a price can fail a mod that loads today.
#ifndef NG_PRICES_H
#define NG_PRICES_H

// ---- In the core ----

// Adding data. A byte of an entry is one step, which keeps what a script adds near the limit on
// its own memory.
enum {
  NG_PRICE_OF_A_DEFINITION = 1500,
  NG_PRICE_OF_A_SECTION = 136,
  NG_PRICE_OF_A_REFERENCE = 200,
  NG_PRICE_OF_AN_ENTRY = 8,
  NG_PRICE_OF_A_COMPILED_BYTE = 4, // Of patterns, samples, sets and blocked text.
};

// Files.
enum {
  NG_PRICE_OF_A_PATH = 2000,
  NG_FILE_BYTES_PER_STEP = 4,
};

// Requests.
enum {
  NG_PRICE_OF_A_DRAW = 16,
  NG_NODES_IN_THAT_PRICE = 64,   // Each further one is a step.
  NG_PRICE_OF_A_RESULT = 16,     // Each name of generate_many, besides its bytes.
  NG_PRICE_OF_A_UNIQUE_KEY = 64, // Each name up to it that is new, besides its draws and bytes.
  NG_PRICE_OF_A_STABLE_PICK = 16,
  NG_PRICE_OF_A_STABLE_ENTRY = 16, // Each that is picked among, the first time after a change.
  NG_PRICE_OF_A_PICK = 32,         // That a record holds.
  NG_HASHED_BYTES_PER_STEP = 16,
  NG_PRICE_OF_A_MEMBER = 256,
  NG_PRICE_OF_A_HAT = 64,
  NG_PRICE_OF_AN_ID = 32, // To sort, list or suggest it.
  NG_PRICE_OF_A_CHECKED_NODE = 16,
  NG_PRICE_OF_A_MESSAGE = 200,
  NG_PRICE_OF_AN_INDEXED_ROW = 8,
  NG_PRICE_OF_A_PAIR = 32, // A setting or a part, besides its bytes.
  NG_COMPARED_LETTERS_PER_STEP = 4,
  NG_FILTERED_BYTES_PER_STEP = 8,
  NG_SKIMMED_NAMES_PER_STEP = 8, // Of a listing, for a pick with `avoid` or a distance.
  NG_PRICE_OF_A_TESTED_BYTE = 4, // Of the text that `is_blocked` is given.
};

// ---- In the sandbox ----

// Bytes.
enum {
  NG_BYTES_PER_STEP = 32,        // Allocated, collected, copied, compared or searched.
  NG_SCANNED_BYTES_PER_STEP = 8, // Read by a function such as `upper`, `format` or `tonumber`.
  NG_PRICE_OF_A_DIGIT = 1,       // Each byte of a string that is given in place of an integer.
  NG_PRICE_OF_A_UTF8_STEP = 1,   // Each byte or character that a `utf8` function passes.
  NG_REPEATS_PER_STEP = 2,       // Of `string.rep`, besides the result's bytes.
};

// Calls.
enum {
  NG_PRICE_OF_A_LIBRARY_CALL = 4,
  NG_PRICE_OF_A_PASSED_VALUE = 1, // Each argument, and each result of a wrapped Lua function.
  NG_PRICE_OF_A_CAUGHT_ERROR = 50,
};

// The tables that a `namegen` call is given.
enum {
  NG_PRICE_OF_A_READ_FIELD = 8,      // A setting, a rule among `parts`, or a cell of a row.
  NG_PRICE_OF_A_WRITTEN_NUMBER = 64, // A number among those, besides a step for each digit.
  NG_PRICE_OF_A_READ_HEIRLOOM = 24,  // An entry of `inherit`, which is up to three fields.
};

// Loading code.
enum {
  NG_PRICE_OF_A_REQUIRED_PATH = 10000, // Each that `require` tries, whether or not it exists.
  NG_PRICE_OF_A_SOURCE_BYTE = 1,
};

// Tables.
enum {
  NG_PRICE_OF_AN_ELEMENT = 1,      // In a `table` function's range, or visited by `pairs`. Never 0.
  NG_PRICE_OF_A_COLLECTED_KEY = 2, // Before `pairs` sorts it.
  NG_PRICE_OF_A_COMPARISON = 6,
};

// Lua's patterns.
enum {
  NG_PRICE_OF_A_MATCH_STEP = 1,         // Starting a search, or trying one item or character.
  NG_SET_BYTES_PER_STEP = 8,            // Of a `[set]`, each time that it is tried.
  NG_PRICE_OF_A_REPLACEMENT_ESCAPE = 4, // Such as `%1` in `gsub`.
};

#endif
