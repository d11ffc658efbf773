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

// Requests. A draw is charged as a search counts it, in generator/frozen.h.
enum {
  NG_PRICE_OF_A_RESULT = 16, // Each name of generate_many, besides its bytes.
  NG_PRICE_OF_A_MEMBER = 256,
  NG_PRICE_OF_A_HAT = 64,
  NG_PRICE_OF_AN_ID = 32, // To sort, list or suggest it.
  NG_PRICE_OF_A_CHECKED_NODE = 16,
  NG_PRICE_OF_A_MESSAGE = 200,
  NG_COMPARED_LETTERS_PER_STEP = 4,
  NG_FILTERED_BYTES_PER_STEP = 8,
};

#endif
