// All that an instance's cache may hold. None of it can change an answer.
#ifndef NG_CACHED_H
#define NG_CACHED_H

typedef enum {
  // These go when the data changes.
  NG_CACHED_TARGET,       // What an id or a pattern stands for, and its plan.
  NG_CACHED_SETTINGS,     // The same, with a request's settings.
  NG_CACHED_TABLES,       // Those under a node.
  NG_CACHED_REFERENCES,   // Those under a request's node, by key.
  NG_CACHED_ENTRIES,      // A table's, by their text.
  NG_CACHED_LANGUAGE,     // Which translations a tag sees.
  NG_CACHED_VIEW,         // The rows of a table that fit some settings.
  NG_CACHED_TREE,         // A choice, as a stable key makes it.
  NG_CACHED_PROOF,        // Whether any name may have a length and a prefix.
  NG_CACHED_EXACT_SEARCH, // The odds of each way to a length and a prefix.
  NG_CACHED_LEFTOVERS,    // How far the names that a stream lacks have been looked for.
  NG_CACHED_NUMBERS,      // Those that overflow has used up.
  // These are costly, so they outlast a change, and check what they were made from.
  NG_CACHED_LISTING,
  NG_CACHED_SIEVE,
  NG_CACHED_UNIQUE_KEYS,
  NG_CACHED_KINDS,
  NG_FIRST_LASTING_KIND = NG_CACHED_LISTING,
} ng_cached_kind;

enum {
  NG_MOST_CACHE_BYTES = 256 * 1024 * 1024,
  // Settings and patterns are small but endless, so the number of items has a bound too.
  NG_SPARE_CACHE_ITEMS = 1024,
  NG_CACHE_ITEMS_OF_AN_ID = 4,
};

#endif
