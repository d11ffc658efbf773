// namegen: names and teams for games, from files that modders can edit.
//
// This header is the whole C interface. It keeps no globals, and never prints, exits or aborts.
// One thread at a time may use an instance; separate instances share nothing.
//
//   namegen *ng = namegen_new(NULL);
//   namegen_name name;
//   if (namegen_generate(ng, namegen_string("elf"), NULL, &name) == NAMEGEN_OK) puts(name.text);
//   namegen_close(ng);
//
// A call that fails changes nothing, and `namegen_error` says why. In every struct of options, zero
// is each field's default and NULL stands for all of them, so `= {0}` stays right as fields are
// added. A release that adds one needs a recompile, and gives the shared library a new major
// number.
//
// A call that fails leaves no earlier result in place: a pointer is NULL, and a name is empty.
// NULL is misuse for an instance, a stream, a spec or the place for a result, unless the function
// says otherwise, and so is NULL with a length or a count that isn't 0. A function that returns no
// status then does nothing, and gives false, 0, NULL or absent text.
#ifndef NAMEGEN_H
#define NAMEGEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(NAMEGEN_EXPORTS)
#define NAMEGEN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define NAMEGEN_API __attribute__((visibility("default")))
#else
#define NAMEGEN_API
#endif

#define NAMEGEN_VERSION "2.0.0"

// Past one of these, a call fails with NAMEGEN_LIMIT. Each keeps a stranger's data from stalling a
// game or filling its memory, and lies far beyond what real data needs.
enum {
  NAMEGEN_MAX_FILE_BYTES = 64 * 1024 * 1024,
  NAMEGEN_MAX_NAME_BYTES = 1024,  // Also of an entry and an id. A name fits on the stack.
  NAMEGEN_MAX_DEPTH = 64,         // Of references, grammar rules and folders. Bounds the C stack.
  NAMEGEN_MAX_EXPANSIONS = 10000, // In one draw, since rules can double without adding text.
  NAMEGEN_MAX_NAMES = 10000000,   // From one call of namegen_generate_many.
  NAMEGEN_MAX_UNIQUE_KEY = 1000000,
  NAMEGEN_MAX_UNIQUE_KEY_BYTES = 64 * 1024 * 1024, // Of all the names before one.
  NAMEGEN_MAX_AVOIDED = 100000, // Texts in one request, under NAMEGEN_MAX_SETTINGS keys.
  NAMEGEN_MAX_DISTANCE = 3,     // More is misuse.
  NAMEGEN_MAX_TEAM_SIZE = 10000,
  NAMEGEN_MAX_MARKOV_ORDER = 16,
  NAMEGEN_MAX_COLUMNS = 256,        // Of a table.
  NAMEGEN_MAX_SETTINGS = 256,       // In one request. Also of the rules that it asks for as parts.
  NAMEGEN_MAX_ZIP_ENTRIES = 100000, // Its files and folders.
  NAMEGEN_MAX_LANGUAGES = 500,      // That one folder is translated into.
  NAMEGEN_MAX_LANGUAGE_BYTES = 35,  // Of a tag.
  NAMEGEN_MAX_RECORD_BYTES = 64 * 1024,
  NAMEGEN_MAX_CONSOLE_WORK = 1000000, // Of a line from a player: about a frame at most.
  NAMEGEN_MAX_SCRIPT_STEPS = 50000000,
  NAMEGEN_MAX_SCRIPT_BYTES = 64 * 1024 * 1024, // Its own memory, and the data that it adds.
  NAMEGEN_DEFAULT_MAX_PACK_BYTES = 256 * 1024 * 1024,
};

typedef enum {
  NAMEGEN_OK,
  NAMEGEN_UNKNOWN,   // No such generator, faction, pack, word or step, or an input with no setting.
  NAMEGEN_IO,        // A file or folder can't be read.
  NAMEGEN_SYNTAX,    // Data breaks its format's rules.
  NAMEGEN_REFERENCE, // Data needs something that isn't there, or loops without end.
  NAMEGEN_LIMIT,
  NAMEGEN_SCRIPT,    // A mod's script failed.
  NAMEGEN_NO_MATCH,  // No name passes the filters and the blocked text.
  NAMEGEN_EXHAUSTED, // Every name that passes is taken.
  NAMEGEN_MEMORY,
  NAMEGEN_MISUSE, // The caller's mistake, not the data's.
} namegen_status;

typedef struct namegen namegen;
typedef struct namegen_stream namegen_stream;

// UTF-8 text. `bytes` is NULL for text that is absent. Text that namegen returns also ends in a
// NUL.
typedef struct {
  const char *bytes;
  size_t length;
} namegen_text;

typedef struct {
  const namegen_text *items;
  size_t count;
} namegen_list;

// A setting whose key ends in this is a list of values, as in {"trait[]", "brave,cruel"}. A comma
// or a backslash inside a value has a backslash before it: "a\\,b,c" in C is the values a,b and c.
#define NAMEGEN_LIST_SUFFIX "[]"

// A setting, a part of a name, or a cell under its column's name.
typedef struct {
  namegen_text key, text;
} namegen_pair;

typedef struct {
  const namegen_pair *items;
  size_t count;
} namegen_pairs;

static inline namegen_text namegen_string(const char *string) {
  namegen_text text = {string, string ? strlen(string) : 0};
  return text;
}

// ---- What the host provides ----

// As Lua's allocator: frees when `new_size` is 0, and returns NULL, leaving `block` alone, if it
// can't. Blocks must be aligned for pointers, doubles and 64-bit integers.
typedef struct {
  void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
  void *user;
} namegen_allocator;

typedef enum { NAMEGEN_MISSING, NAMEGEN_FILE, NAMEGEN_FOLDER, NAMEGEN_OTHER } namegen_file_type;

typedef struct {
  namegen_file_type type;
  uint64_t size;
  int64_t modified; // Nanoseconds since 1970. Whole seconds will do, and so will 0 for unknown.
  // A number that changes with every write to the file, or to the folder's listing, within a few
  // milliseconds. With 0, namegen compares the contents of fresh files and of all folders instead.
  uint64_t revision;
} namegen_stat;

// Takes a file function's answer.
typedef struct namegen_reply namegen_reply;

// Returns false when no more is wanted. The function should then return, with any result.
NAMEGEN_API bool namegen_reply_add(namegen_reply *reply, namegen_text text);
// Records why the function failed. Returns false, for the function to return.
NAMEGEN_API bool namegen_reply_fail(namegen_reply *reply, namegen_text cause);
// The same for a lack of memory, which fails the whole call with NAMEGEN_MEMORY.
NAMEGEN_API bool namegen_reply_no_memory(namegen_reply *reply);

// A file system. Paths are UTF-8, with `/` between their parts. Each function returns false after
// `namegen_reply_fail`. None may unwind the stack, and calls back into the instance are refused.
typedef struct {
  // A path that isn't there is no failure: its type is NAMEGEN_MISSING. Links are followed.
  bool (*stat)(void *user, const char *path, namegen_stat *stat, namegen_reply *reply);
  // Adds each name in the folder, in any order.
  bool (*list)(void *user, const char *path, namegen_reply *reply);
  // Adds the file's bytes, in pieces of any size.
  bool (*read)(void *user, const char *path, namegen_reply *reply);
  // Adds the absolute path with all links followed. It is what keeps a mod's links inside the mod,
  // so it may be NULL only for a file system without links.
  bool (*resolve)(void *user, const char *path, namegen_reply *reply);
  void *user;
} namegen_files;

typedef struct {
  namegen_text pack;
  namegen_text path; // Of names.lua, as diagnostics show it.
  namegen_text source;
} namegen_script;

typedef struct {
  bool no_builtin;
  namegen_allocator allocator; // Default: malloc.
  namegen_files files;         // Default: the operating system's.
  // Runs a mod's names.lua against `ng`: see "Inside a script". Without it, a mod with a script
  // fails to load unless `no_scripts` is set. The Lua module sets it to `namegen_run_lua`, from
  // namegen_lua.h.
  void (*run_script)(void *user, namegen *ng, const namegen_script *script);
  // Nanoseconds that never go back, for namegen_poll. Default: the operating system's.
  int64_t (*clock)(void *user);
  void *user; // For `run_script` and `clock`.
  // The most memory for one pack's data and what is made of it. A call that would pass it fails
  // with NAMEGEN_LIMIT. Default: NAMEGEN_DEFAULT_MAX_PACK_BYTES.
  size_t max_pack_bytes;
} namegen_options;

// ---- Instances ----

// The NAMEGEN_VERSION that the library was built with, for a binding to compare with its own.
NAMEGEN_API const char *namegen_version(void);

// Returns NULL when memory runs out, or `files` has only some of its three functions.
NAMEGEN_API namegen *namegen_new(const namegen_options *options);
NAMEGEN_API void namegen_close(namegen *ng);
// Changes every option but the allocator. It is misuse once anything has been added.
NAMEGEN_API namegen_status namegen_configure(namegen *ng, const namegen_options *options);

// The last failure's message, one error to a line. It lasts until the next call on `ng`. For a
// NULL instance, it says so.
NAMEGEN_API namegen_text namegen_error(const namegen *ng);
// "unknown", "io" and so on: the codes that Lua sees.
NAMEGEN_API const char *namegen_status_name(namegen_status status);

// Frees a result: anything that a function gives through a pointer to a const pointer. Results are
// copies, so they outlive changes and the instance. A call that fails sets its result to NULL,
// which may be freed too.
NAMEGEN_API void namegen_free(const void *result);

// ---- Asking for names ----

// A setting that is a part of a record's name. The pick itself is handed on, and not only its text.
typedef struct {
  namegen_text key, record;
  namegen_text part; // The key of one of its parts, or a rule of its grammar. Default: all of it.
} namegen_heirloom;

typedef struct {
  const namegen_heirloom *items;
  size_t count;
} namegen_heirlooms;

typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding): new fields go at the end.
  namegen_stream *stream; // Default: the instance's own sequence.
  namegen_text key;       // Makes the name a function of the seed, the id and this. Takes no step.
  uint32_t word;          // Only this word, from 1.
  uint32_t min_length;    // In code points.
  uint32_t max_length;
  namegen_text starts_with; // In any letter case.
  // For many names: they all differ. For one: no other key has its name. That needs a key from 1 to
  // NAMEGEN_MAX_UNIQUE_KEY, and is misuse with `overflow` or `stable`. A far key first
  // works out all before it.
  bool unique;
  // Settings. Each stands in for the rule, generator or input of its key, and narrows the tables
  // that have such a column. One that nothing uses is passed over. Two of one key are misuse.
  namegen_pairs with;
  // An id or a pattern that makes a new name, from the settings `name` and `number`, once all are
  // taken. It is misuse unless the stream or the request is unique.
  namegen_text overflow;
  namegen_list rules; // For the functions that give parts: rules of the grammar to add to them.
  // Picks among entries by their text and not their places, so that an edit of the data renames few
  // keys. It is misuse without a key.
  bool stable;
  namegen_heirlooms inherit; // More settings.
  // No part of the name with one of these keys has its text, in any letter case, in own text or in
  // the language. A key may come many times, and the id is one too.
  namegen_pairs avoid;
  uint32_t distance; // With `unique`, as a stream's. A unique stream must have at least as much.
} namegen_request;

typedef struct {
  size_t length;
  // Ends in a NUL. The slack lets the sampler copy in blocks.
  char text[NAMEGEN_MAX_NAME_BYTES + 32];
} namegen_name;

typedef struct {
  namegen_text faction; // Default: any.
  uint32_t size;        // Default: 8.
  namegen_stream *stream;
  namegen_text key;
  namegen_pairs with; // For the team's name, the hats and each member.
  bool parts;         // Gives each member its parts, with these rules among them.
  namegen_list rules;
  namegen_heirlooms inherit;
  bool records;        // Gives the team's name and each member a record.
  namegen_pairs avoid; // For each member's name. The faction is a key too.
} namegen_team_request;

typedef struct {
  namegen_text name, hat, slot; // The last two may be absent.
  namegen_pairs parts;          // None unless they were asked for.
  namegen_text record;          // Likewise absent.
} namegen_member;

typedef struct {
  namegen_text name, faction;
  const namegen_member *members;
  size_t size;
  namegen_text record; // Of its name. Absent unless it was asked for.
} namegen_team;

typedef struct {
  namegen_list names;
  const namegen_pairs *parts; // For each name.
} namegen_batch;

// Restarts the instance's sequence. For a number, pass its decimal text.
NAMEGEN_API void namegen_seed(namegen *ng, namegen_text seed);
// In these, `id` may be a pattern instead: any text with a `{` that is no generator's id.
NAMEGEN_API namegen_status namegen_generate(namegen *ng, namegen_text id,
                                            const namegen_request *request, namegen_name *name);
NAMEGEN_API namegen_status namegen_generate_many(namegen *ng, namegen_text id, size_t count,
                                                 const namegen_request *request,
                                                 const namegen_list **names);
// The same names, with their parts: each rule, id and input that a name used, and its text; and as
// "<key>.<column>", each filled cell of that text's row. Keys are in lower case, and sorted.
NAMEGEN_API namegen_status namegen_generate_parts(namegen *ng, namegen_text id,
                                                  const namegen_request *request,
                                                  namegen_name *name, const namegen_pairs **parts);
NAMEGEN_API namegen_status namegen_generate_many_parts(namegen *ng, namegen_text id, size_t count,
                                                       const namegen_request *request,
                                                       const namegen_batch **batch);

NAMEGEN_API namegen_status namegen_generate_team(namegen *ng, const namegen_team_request *request,
                                                 const namegen_team **team);

// Makes all calls from now on share this much work, past which they fail with NAMEGEN_LIMIT. 0 ends
// that. It is for what a stranger asks, such as a player's console line. The calls start with an
// empty cache, so whether they fail doesn't depend on earlier ones.
NAMEGEN_API namegen_status namegen_limit_work(namegen *ng, uint64_t work);

// ---- Records ----
// A record is a short ASCII text that says who a name is. It outlasts changes to the data, and
// gives the same person in each language and form. One that is damaged, or from a newer version,
// fails with NAMEGEN_SYNTAX.

#define NAMEGEN_RECORD_PREFIX "namegen-name:"

typedef struct {
  namegen_text record, name;
} namegen_recorded;

typedef struct {
  namegen_text rule; // Gives this rule of the name's grammar in place of the name.
  // Laid over the record's settings. A pick is kept unless one stands in for it or rules it out.
  namegen_pairs with;
  namegen_heirlooms inherit;
  namegen_text language; // For this call alone. "" is none. Default: the instance's.
  namegen_list rules;    // For namegen_recall_parts: rules of the grammar to add to the parts.
} namegen_recall_options;

// As namegen_generate, with the name's record. If `id` is a record itself, this gives one of the
// same person with the request's `with` and `inherit`, takes no step, and any other option is
// misuse.
NAMEGEN_API namegen_status namegen_record(namegen *ng, namegen_text id,
                                          const namegen_request *request,
                                          const namegen_recorded **recorded);
// These two take no step. With no language and no options, the name is the same whatever the data.
NAMEGEN_API namegen_status namegen_recall(namegen *ng, namegen_text record,
                                          const namegen_recall_options *options,
                                          namegen_name *name);
NAMEGEN_API namegen_status namegen_recall_parts(namegen *ng, namegen_text record,
                                                const namegen_recall_options *options,
                                                namegen_name *name, const namegen_pairs **parts);

// ---- Streams ----
// A stream is a sequence of its own. It works only with the instance that made it, and may be
// closed before or after that instance.

typedef struct {
  namegen_text seed; // Default: the system's entropy.
  bool unique;       // Never gives a name twice. A key is misuse.
  // With `unique`: any two names are at least this many edits apart, ignoring case, accents, spaces
  // and punctuation. An edit adds, drops or changes a letter, or swaps two neighbours.
  uint32_t distance;
} namegen_stream_options;

NAMEGEN_API namegen_status namegen_stream_new(namegen *ng, const namegen_stream_options *options,
                                              namegen_stream **stream);
NAMEGEN_API void namegen_stream_close(namegen_stream *stream);
// These three are misuse on a stream that isn't unique.
NAMEGEN_API namegen_status namegen_stream_reserve(namegen *ng, namegen_stream *stream,
                                                  namegen_text name);
NAMEGEN_API namegen_status namegen_stream_release(namegen *ng, namegen_stream *stream,
                                                  namegen_text name);
// Whether the stream has that name, or one that is nearer to it than its distance.
NAMEGEN_API namegen_status namegen_stream_is_taken(namegen *ng, const namegen_stream *stream,
                                                   namegen_text name, bool *is_taken);
NAMEGEN_API namegen_status namegen_stream_save(namegen *ng, const namegen_stream *stream,
                                               const namegen_text **saved);
NAMEGEN_API namegen_status namegen_stream_restore(namegen *ng, namegen_text saved,
                                                  namegen_stream **stream);

// ---- Adding data ----

// Who is adding data. NULL is the game itself.
typedef struct {
  namegen_text pack; // A pack from namegen_open_pack, which then owns the data.
  namegen_text file; // Where the call stands, for diagnostics.
  uint32_t line;
} namegen_caller;

typedef struct {
  namegen_text id, pack, by; // The mod `by` replaces this generator of the mod `pack`.
} namegen_replacement;

typedef enum { NAMEGEN_ERROR, NAMEGEN_WARNING } namegen_severity;

// An error or a warning, in parts. As one string it reads `file:line: text`.
typedef struct {
  const char *code; // An error's namegen_status_name, or a warning's code from docs/formats.md.
  namegen_severity severity;
  namegen_text file; // Or a folder. For data from a call without a caller, its id. May be absent.
  uint32_t line;     // 0 for the whole file.
  namegen_text text;
} namegen_problem;

typedef struct {
  const namegen_problem *items;
  size_t count;
} namegen_problems;

typedef struct {
  namegen_list loaded, removed; // Packs.
  namegen_list ids;             // What those packs define, extend or remove from.
  namegen_list errors, warnings;
  namegen_problems problems;           // The errors and then the warnings.
  const namegen_replacement *replaced; // By the mods in `loaded`.
  size_t replaced_count;
} namegen_report;

typedef struct {
  namegen_text name;        // For namegen_load: the pack's.
  bool no_scripts;          // Loads a mod's files, and passes over its names.lua.
  const namegen_list *only; // For namegen_load_mods: just these mods, in this order.
  bool follow_links;        // Lets a link lead out of its mod, and so show players any file.
} namegen_load_options;

typedef enum {
  NAMEGEN_LIST,
  NAMEGEN_WORDS,
  NAMEGEN_HAT,
  NAMEGEN_ALIAS,
  NAMEGEN_GRAMMAR,
  NAMEGEN_MARKOV,
  NAMEGEN_SET,
} namegen_kind;

typedef struct {
  namegen_list prefix, syllable, suffix;
} namegen_word;

// A list or a table, words, an alias or Markov samples. The other kinds come from
// namegen_load_string.
typedef struct {
  namegen_kind kind;
  namegen_list entries; // A list's entries, the samples, or the one id that an alias stands for.
  const namegen_word *words;
  size_t word_count;
  uint32_t order; // Of a Markov chain. Default: 2.
  // A list may have these in place of entries. Each row has the key "name", and may have "weight"
  // and any others. A weight is a decimal number with a point, such as "0.25" or "1e+06".
  const namegen_pairs *rows;
  size_t row_count;
  // Of a Markov chain's names, in code points. Default: those of its samples.
  uint32_t min_length, max_length;
} namegen_spec;

typedef struct {
  namegen_text name; // "team_names", "hats" or any other slot.
  namegen_spec spec;
} namegen_slot;

// Wherever a function gives a report, `report` may be NULL.
NAMEGEN_API namegen_status namegen_load(namegen *ng, const namegen_caller *caller,
                                        namegen_text path, const namegen_load_options *options,
                                        const namegen_report **report);
NAMEGEN_API namegen_status namegen_load_string(namegen *ng, const namegen_caller *caller,
                                               namegen_text text, namegen_text filename,
                                               const namegen_report **report);
// Broken mods are errors in the report, not a failure. Each mod is a pack of its own, which goes
// when the caller's does.
NAMEGEN_API namegen_status namegen_load_mods(namegen *ng, const namegen_caller *caller,
                                             namegen_text folder,
                                             const namegen_load_options *options,
                                             const namegen_report **report);
NAMEGEN_API namegen_status namegen_define(namegen *ng, const namegen_caller *caller,
                                          namegen_text id, const namegen_spec *spec);
NAMEGEN_API namegen_status namegen_extend(namegen *ng, const namegen_caller *caller,
                                          namegen_text id, const namegen_spec *spec);
// Takes the entries, whole and in any letter case, out of whichever generator wins the id, and out
// of its extensions up to the caller's pack.
NAMEGEN_API namegen_status namegen_remove(namegen *ng, const namegen_caller *caller,
                                          namegen_text id, namegen_list entries);
NAMEGEN_API namegen_status namegen_add_faction(namegen *ng, const namegen_caller *caller,
                                               namegen_text id, const namegen_slot *slots,
                                               size_t slot_count);
// Keeps each string, in any letter case, out of all later names.
NAMEGEN_API namegen_status namegen_block(namegen *ng, const namegen_caller *caller,
                                         namegen_list strings);
// The same, but only as whole words: runs of letters, marks and digits, or any text in a script
// without spaces. Each string is read as lines of a file, so blanks and comments are passed over.
NAMEGEN_API namegen_status namegen_block_words(namegen *ng, const namegen_caller *caller,
                                               namegen_list words);
// Spares whole words, read in the same way, from blocked text that lies inside them. It is misuse
// in a script.
NAMEGEN_API namegen_status namegen_allow(namegen *ng, const namegen_caller *caller,
                                         namegen_list words);
// Adds a stock pack: "culture", "fantasy", "scifi" or "tongues". It comes before all packs but the
// built-in one.
NAMEGEN_API namegen_status namegen_use(namegen *ng, const namegen_caller *caller, namegen_text name,
                                       const namegen_report **report);
// Adds an empty pack for callers to fill, or empties the one that this function made before. Their
// paths are relative to `folder`, if it is present.
NAMEGEN_API namegen_status namegen_open_pack(namegen *ng, namegen_text name, namegen_text folder);
NAMEGEN_API namegen_status namegen_unload(namegen *ng, namegen_text pack,
                                          const namegen_report **report);

// ---- Languages ----

// Chooses which of the packs' translations names are written in, by a tag such as "pt-BR" or a
// locale such as "pt_BR.UTF-8". Absent text, "" and "C" choose none. It reads no file, moves no
// sequence and leaves the fingerprint as it is.
NAMEGEN_API namegen_status namegen_set_language(namegen *ng, namegen_text tag);
// The tag that was chosen, or absent text. It lasts until the next choice.
NAMEGEN_API namegen_text namegen_language(const namegen *ng);
// Whether a translation with the first tag serves a reader of the second, as "nb" does for "no-NO".
NAMEGEN_API bool namegen_language_serves(namegen_text translation, namegen_text reader);
// The tags that loaded packs have translations for, sorted.
NAMEGEN_API namegen_status namegen_list_languages(namegen *ng, const namegen_list **tags);

// ---- Packs that change ----

// For every frame. It looks at files for 2 ms at most, or a tenth of the time since it last
// returned. The report is NULL unless a pack changed or newly failed.
NAMEGEN_API namegen_status namegen_poll(namegen *ng, const namegen_report **report);
// Reads a pack again, or all of them if `pack` is absent. `news`, which may be NULL, tells whether
// a pack changed or newly failed: the report also repeats older failures.
NAMEGEN_API namegen_status namegen_reload(namegen *ng, namegen_text pack,
                                          const namegen_report **report, bool *news);
// Tries a file, a pack or a folder of mods on top of what is loaded, and keeps none of it. Every
// problem is in the report, with warnings of likely slips too.
NAMEGEN_API namegen_status namegen_check(namegen *ng, namegen_text path,
                                         const namegen_report **report);
// The same, as if it were loaded with these options.
NAMEGEN_API namegen_status namegen_check_with(namegen *ng, namegen_text path,
                                              const namegen_load_options *options,
                                              const namegen_report **report);

// ---- Looking inside ----

typedef struct {
  namegen_text id, pack, file; // The last two may be absent.
  namegen_kind kind;
  uint32_t words;
  double count; // Of combinations, before any filter. Infinite if unbounded. With variables or
                // steps, an upper bound.
  namegen_list inputs;  // That a request must set. These two are in lower case, and sorted.
  namegen_list columns; // Of a table, other than its names and weights.
} namegen_info;

typedef struct {
  namegen_text team_names, hats; // Ids. `hats` may be absent.
  namegen_list slots, ids;       // Each slot's name, and its generator's id.
} namegen_faction;

typedef struct {
  namegen_text text, pack, file; // The last two may be absent.
  uint32_t line;                 // 0 if no line holds the text.
} namegen_part;

typedef struct {
  const namegen_part *parts;
  size_t count;
} namegen_explanation;

typedef struct {
  namegen_text name, path, description; // The last may be absent.
  namegen_list depends, optional_depends;
  bool loaded;
} namegen_mod;

typedef struct {
  const namegen_mod *items;
  size_t count;
} namegen_mods;

// The mods in a folder, in load order. It loads nothing, and runs no script.
NAMEGEN_API namegen_status namegen_list_mods(namegen *ng, const namegen_caller *caller,
                                             namegen_text folder, const namegen_mods **mods);
// The same, as namegen_load_mods would find them with these options.
NAMEGEN_API namegen_status namegen_list_mods_with(namegen *ng, const namegen_caller *caller,
                                                  namegen_text folder,
                                                  const namegen_load_options *options,
                                                  const namegen_mods **mods);
NAMEGEN_API bool namegen_has(namegen *ng, namegen_text id);
NAMEGEN_API namegen_status namegen_list_ids(namegen *ng, const namegen_list **ids);
NAMEGEN_API namegen_status namegen_list_factions(namegen *ng, const namegen_list **factions);
NAMEGEN_API namegen_status namegen_list_packs(namegen *ng, const namegen_list **packs);
NAMEGEN_API namegen_status namegen_get_info(namegen *ng, namegen_text id,
                                            const namegen_info **info);
NAMEGEN_API namegen_status namegen_get_faction(namegen *ng, namegen_text id,
                                               const namegen_faction **faction);
NAMEGEN_API namegen_status namegen_explain(namegen *ng, namegen_text id, namegen_text name,
                                           const namegen_explanation **explanation);
// The same, for a name that was made with these settings.
NAMEGEN_API namegen_status namegen_explain_with(namegen *ng, namegen_text id, namegen_text name,
                                                namegen_pairs with,
                                                const namegen_explanation **explanation);
// The pieces of the very draw that a record holds, with their lines as the files stand now.
NAMEGEN_API namegen_status namegen_explain_record(namegen *ng, namegen_text record,
                                                  const namegen_explanation **explanation);
// The end of a path that is fit to show to players: from its mod's folder down, or else its last
// part.
NAMEGEN_API namegen_text namegen_short_path(const namegen *ng, namegen_text path);
// The same in two instances just when their data and blocked text are.
NAMEGEN_API namegen_status namegen_fingerprint(namegen *ng, const namegen_text **fingerprint);
// "list", "words" and so on.
NAMEGEN_API const char *namegen_kind_name(namegen_kind kind);
// The index of the choice that is spelled most like `word`, or 0 if there are none.
NAMEGEN_API size_t namegen_nearest(namegen_text word, namegen_list choices);
// Whether `word` could be a misspelling of `choice`, so that it is worth suggesting.
NAMEGEN_API bool namegen_is_close(namegen_text word, namegen_text choice);
// Writes text as ids and names are compared: case folded, in NFC. Returns the length, or 0 if it
// needs more than `capacity` or the text is far longer than a name.
NAMEGEN_API size_t namegen_fold(namegen_text text, char *folded, size_t capacity);

// ---- Names that are safe to show ----

typedef struct {
  size_t count;       // Of names. Default: 100,000. At most NAMEGEN_MAX_NAMES.
  namegen_text words; // The path of a file of words to look for, one to a line.
} namegen_audit_options;

typedef struct {
  namegen_text name;
  size_t count;
} namegen_frequency;

typedef enum {
  NAMEGEN_WHOLE_WORD, // Where namegen_block_words would find it.
  NAMEGEN_INSIDE_A_WORD,
  NAMEGEN_ACROSS_WORDS, // Once spaces and punctuation are taken out of the name.
} namegen_word_place;

typedef struct {
  namegen_text word; // In lower case.
  namegen_word_place place;
  size_t count; // Of the names that hold it so.
  namegen_text example;
  namegen_explanation lines; // The parts of the example that spell the word.
} namegen_finding;

typedef struct {
  size_t count, different;  // Of names.
  size_t shortest, longest; // In code points.
  size_t likely_repeat;     // How many names give even odds of a repeat. 0 if none came twice.
  const namegen_frequency *commonest; // A few of the names that came twice or more.
  size_t commonest_count;
  size_t word_count;               // In the file.
  const namegen_finding *findings; // By their place, and then the most frequent first.
  size_t finding_count;
  namegen_list warnings;     // About the file.
  namegen_problems problems; // The same, in parts.
  namegen_text letters;      // Each code point that the names hold, in their order by number.
} namegen_audit_report;

typedef enum { NAMEGEN_NO_CHARSET, NAMEGEN_ASCII, NAMEGEN_LATIN1 } namegen_charset;

// What a game can show: the characters of the charset, and those in the texts.
typedef struct {
  namegen_charset charset;
  namegen_list characters;
} namegen_font;

// Writes a name in a font's letters, changing only those that it lacks. Fails with NAMEGEN_NO_MATCH
// if one has no such spelling. `font` NULL is ASCII. The text may be that of `name`.
NAMEGEN_API namegen_status namegen_respell(namegen *ng, namegen_text text, const namegen_font *font,
                                           namegen_name *name);

// Gives the first blocked string that any text holds, in lower case, or NULL if it holds none.
NAMEGEN_API namegen_status namegen_find_blocked(namegen *ng, namegen_text text,
                                                const namegen_text **blocked);
// Draws many names, the same ones each time, and describes them. It moves no sequence.
NAMEGEN_API namegen_status namegen_audit(namegen *ng, namegen_text id,
                                         const namegen_audit_options *options,
                                         const namegen_audit_report **report);

// ---- Inside a script ----
// While `run_script` runs, its `ng` belongs to the script's pack. Data that is added joins the
// pack, and a failure to add it fails the pack. Paths are relative to the pack and can't leave it.
// Later packs are out of sight. Names come from a sequence seeded by the pack's name. Every call is
// charged for its work. Calls that concern other packs are misuse.

// Spends from the script's budget of NAMEGEN_MAX_SCRIPT_STEPS. Returns false once it is spent,
// which fails the pack. It never allocates, so an allocator may call it.
NAMEGEN_API bool namegen_script_charge(namegen *ng, uint64_t steps);
// Says how much memory the runner holds for the script now. Returns how much more it may take: what
// that and the script's data leave of NAMEGEN_MAX_SCRIPT_BYTES. It never allocates either.
NAMEGEN_API size_t namegen_script_hold(namegen *ng, size_t bytes);
// Reads and watches one of the pack's files, as UTF-8 with LF line ends. The result's `path` is the
// one for diagnostics. A failure here is the script's to handle.
NAMEGEN_API namegen_status namegen_script_read(namegen *ng, namegen_text path,
                                               const namegen_script **file);
// Add a diagnostic at the caller's file and line, with its control characters escaped.
NAMEGEN_API void namegen_script_warn(namegen *ng, const namegen_caller *caller,
                                     namegen_text message);
NAMEGEN_API void namegen_script_fail(namegen *ng, const namegen_caller *caller,
                                     namegen_status status, namegen_text message);

#ifdef __cplusplus
}
#endif

#endif
