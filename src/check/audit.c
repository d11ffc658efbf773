// Draws many names from one generator, and reports what a game would rather know before it ships.
// It keeps no name: each is a function of its step, so the few that it shows are drawn again.
#include <stdlib.h>

#include "base/random.h"
#include "catalog/cache.h"
#include "catalog/language.h"
#include "check/sightings.h"
#include "common/units.h"
#include "format/terms.h"
#include "generator/modifier/font.h"
#include "identity/subject.h"
#include "loader/paths.h"
#include "loader/report.h"
#include "request/failure.h"
#include "store/arguments.h"

enum { DEFAULT_COUNT = 100000, MOST_COMMON_NAMES = 5 };

static const double LN_2 = 0.6931471805599453;

typedef struct {
  namegen *ng;
  ng_searcher searcher;
  ng_subject subject;
  ng_filter filter;
} auditor;

// Names that differ only in letter case are one, as in a unique stream.
typedef struct {
  uint64_t hash;
  uint32_t step;
  uint32_t count; // Once those of one name have been merged into the first.
} tally;

static namegen_text draw(const auditor *a, uint32_t step, namegen_name *name, ng_roll *roll) {
  *roll = (ng_roll){.dice = ng_derive(NG_GOLDEN, step)};
  ng_result result = ng_search(&a->searcher, a->subject.prepared, &a->filter, roll, name);
  ng_fail_unless_found(a->ng, a->subject.target->spelling, result);
  return (namegen_text){name->text, name->length};
}

// ---- The file of words ----

static namegen_text read_bytes(namegen *ng, ng_path path) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_stat stat;
  namegen_text bytes = NG_NO_TEXT;
  ng_io io = ng_stat(&ng->zips.files, scratch, path, &stat);
  if (io.status == NAMEGEN_OK && stat.type != NAMEGEN_FILE) {
    io.status = NAMEGEN_IO;
    io.cause = stat.type == NAMEGEN_MISSING  ? NG_TEXT("there is no such file")
               : stat.type == NAMEGEN_FOLDER ? NG_TEXT("it is a folder, not a file")
                                             : NG_TEXT("it is neither a file nor a folder");
  }
  if (io.status == NAMEGEN_OK) io = ng_read(&ng->zips.files, scratch, path, stat.size, &bytes);
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  if (!ng_check_io(&diagnostics, path, io)) ng_fail_with(ng, &diagnostics);
  return bytes;
}

static ng_lookout *read_words(namegen *ng, namegen_text given, namegen_audit_report *report) {
  ng_pool *scratch = ng_scratch(ng);
  ng_path path = ng_path_of_caller(ng, NULL, given);
  ng_document *document = ng_document_new(scratch, (ng_author){.file = path.shown}, false);
  const ng_table *words = ng_read_word_list(document, scratch, read_bytes(ng, path));
  ng_fail_on_errors(ng, &document->diagnostics);
  ng_problems problems = {0};
  report->warnings = ng_report_problems(ng, &document->diagnostics.warnings, &problems);
  report->problems = (namegen_problems){problems.items, problems.count};
  return ng_lookout_new(scratch, words, &report->word_count);
}

// ---- Repeats ----

static int compare_tallies(const void *a, const void *b) {
  const tally *x = a, *y = b;
  if (x->count != y->count) return x->count > y->count ? -1 : 1;
  if (x->count == 0 && x->hash != y->hash) return x->hash < y->hash ? -1 : 1;
  return (x->step > y->step) - (x->step < y->step);
}

// Leaves one for each name that came more than once, the commonest first. Returns how many.
static size_t merge_repeats(tally *tallies, namegen_audit_report *report) {
  qsort(tallies, report->count, sizeof *tallies, compare_tallies);
  size_t kept = 0;
  for (size_t first = 0, end = 0; first < report->count; first = end, report->different++) {
    while (end < report->count && tallies[end].hash == tallies[first].hash) end++;
    if (end - first > 1)
      tallies[kept++] = (tally){.step = tallies[first].step, .count = (uint32_t)(end - first)};
  }
  qsort(tallies, kept, sizeof *tallies, compare_tallies);
  return kept;
}

static double pairs_among(size_t count) {
  return (double)count * (double)(count - 1) / 2;
}

// The birthday problem, with the chance that two names are equal taken from the sample.
static size_t names_until_a_repeat(const tally *repeats, size_t count, size_t drawn) {
  if (count == 0) return 0;
  double equal_pairs = 0;
  for (size_t i = 0; i < count; i++) equal_pairs += pairs_among(repeats[i].count);
  size_t names = 2;
  while (pairs_among(names) * equal_pairs < LN_2 * pairs_among(drawn)) names++;
  return names;
}

static void report_repeats(const auditor *a, tally *tallies, namegen_audit_report *report) {
  ng_pool *pool = ng_result_pool(a->ng);
  size_t count = merge_repeats(tallies, report);
  report->likely_repeat = names_until_a_repeat(tallies, count, report->count);
  if (count > MOST_COMMON_NAMES) count = MOST_COMMON_NAMES;
  namegen_frequency *commonest = NG_NEW_MANY(pool, namegen_frequency, count);
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    ng_roll roll;
    commonest[i].name = ng_copy(pool, draw(a, tallies[i].step, &name, &roll));
    commonest[i].count = tallies[i].count;
  }
  report->commonest = commonest;
  report->commonest_count = count;
}

// ---- Words that turned up ----

static ng_pieces trace_pieces(const auditor *a, ng_pool *pool, ng_roll roll) {
  ng_trace trace = {pool, .has_pieces = true};
  ng_trace_roll(&a->searcher, a->subject.prepared, roll, &trace);
  return trace.pieces;
}

// Those that overlap the word, whose place is known in the folded name.
static namegen_explanation parts_under(ng_pool *pool, ng_pieces pieces, namegen_text name,
                                       const ng_sighting *sighting) {
  NG_ARRAY(namegen_part) parts = {0};
  for (size_t i = 0, length = 0, start = 0, end; i < pieces.count; i++, start = end) {
    ng_piece piece = pieces.items[i];
    ng_fold_space space;
    length += piece.text.length;
    end = ng_fold(ng_slice(name, 0, length < name.length ? length : name.length), &space).length;
    if (piece.text.length == 0 || end <= sighting->start || start >= sighting->end) continue;
    ng_author author = piece.origin.author ? *piece.origin.author : (ng_author){0};
    NG_PUSH(pool, parts,
            (namegen_part){ng_copy(pool, piece.text), ng_copy(pool, author.pack),
                           ng_copy(pool, author.file), piece.origin.line});
  }
  return (namegen_explanation){parts.items, parts.count};
}

static void report_words(const auditor *a, ng_lookout *lookout, namegen_audit_report *report) {
  ng_pool *pool = ng_result_pool(a->ng), *scratch = ng_pool_new(ng_scratch(a->ng));
  ng_sightings sightings = ng_sorted_sightings(lookout);
  namegen_finding *findings = NG_NEW_MANY(pool, namegen_finding, sightings.count);
  for (size_t i = 0; i < sightings.count; i++) {
    const ng_sighting *sighting = sightings.items[i];
    namegen_name name;
    ng_roll roll;
    namegen_text example = ng_copy(pool, draw(a, sighting->first_step, &name, &roll));
    findings[i] =
        (namegen_finding){ng_copy(pool, sighting->word), sighting->place, sighting->count, example,
                          parts_under(pool, trace_pieces(a, scratch, roll), example, sighting)};
    ng_pool_clear(scratch);
  }
  report->findings = findings;
  report->finding_count = sightings.count;
}

// ---- The audit ----

// `lookout` may be NULL.
static tally *draw_all(const auditor *a, ng_lookout *lookout, namegen_audit_report *report) {
  tally *tallies = NG_NEW_MANY(ng_scratch(a->ng), tally, report->count);
  ng_font font = {.pool = ng_scratch(a->ng)};
  for (uint32_t step = 0; step < report->count; step++) {
    namegen_name name;
    ng_roll roll;
    ng_fold_space space;
    namegen_text text = draw(a, step, &name, &roll), folded = ng_fold(text, &space);
    size_t length = ng_count_code_points(text);
    if (step == 0 || length < report->shortest) report->shortest = length;
    if (length > report->longest) report->longest = length;
    tallies[step] = (tally){ng_hash(0, folded), step, 0};
    if (lookout) ng_look_at(lookout, folded, step);
    ng_add_to_font(&font, text);
  }
  report->letters = ng_letters_of_font(ng_result_pool(a->ng), &font);
  return tallies;
}

static void audit(namegen *ng, namegen_text id, namegen_audit_options options,
                  namegen_audit_report *report) {
  if (options.count > NAMEGEN_MAX_NAMES) {
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z million (%z) names in one audit",
            (size_t)NAMEGEN_MAX_NAMES / NG_MILLION, (size_t)NAMEGEN_MAX_NAMES);
  }
  report->count = options.count ? options.count : DEFAULT_COUNT;
  ng_limit_cache(ng);
  ng_request_settings asked = {.language = ng_language_of_requests(ng)};
  auditor a = {ng, ng_searcher_of(ng), ng_subject_of(ng, id, 0, &asked), ng_unblocked_filter(ng)};
  ng_lookout *lookout = options.words.bytes ? read_words(ng, options.words, report) : NULL;
  report_repeats(&a, draw_all(&a, lookout, report), report);
  if (lookout) report_words(&a, lookout, report);
}

namegen_status namegen_audit(namegen *ng, namegen_text id, const namegen_audit_options *options,
                             const namegen_audit_report **report) {
  NG_ENTER_FOR(ng, report);
  NG_CHECK_ARGUMENTS(ng, id, options);
  ng_refuse_in_script(ng, "audit");
  namegen_audit_report *result = NG_RESULT(ng, namegen_audit_report);
  audit(ng, id, options ? *options : (namegen_audit_options){0}, result);
  *report = result;
  return ng_leave(ng);
}
