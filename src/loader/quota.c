#include "loader/quota.h"

#include "common/units.h"
#include "format/footprint.h"
#include "format/spec.h"
#include "lint/lint.h"
#include "loader/private.h"
#include "store/call.h"

static size_t left_of(size_t limit, uint64_t used) {
  return used < limit ? limit - (size_t)used : 0;
}

static size_t pack_room(const namegen *ng, const ng_pack *pack) {
  return left_of(ng->host.max_pack_bytes, pack->footprint);
}

static size_t script_room(const namegen *ng) {
  if (!ng->build) return SIZE_MAX;
  const ng_version *version = ng->build->source->version;
  return left_of(NAMEGEN_MAX_SCRIPT_BYTES, version->script_data + version->script_memory);
}

size_t ng_room_in(const namegen *ng, const ng_pack *pack) {
  return script_room(ng) < pack_room(ng, pack) ? script_room(ng) : pack_room(ng, pack);
}

size_t namegen_script_hold(namegen *ng, size_t bytes) {
  if (!ng) return 0;
  if (!ng->build) return left_of(NAMEGEN_MAX_SCRIPT_BYTES, bytes);
  ng->build->source->version->script_memory = bytes;
  return script_room(ng);
}

static namegen_text size_in_words(ng_pool *pool, size_t bytes) {
  return bytes % NG_MEBIBYTE ? ng_format(pool, "%z bytes", bytes)
                             : ng_format(pool, "%z MiB", bytes / NG_MEBIBYTE);
}

void ng_report_no_room(const namegen *ng, const ng_pack *pack, ng_place place,
                       ng_diagnostics *diagnostics) {
  if (script_room(ng) < pack_room(ng, pack)) {
    ng_error(diagnostics, NAMEGEN_LIMIT, place,
             "the script passed its limit of %z MiB of memory, which counts the data that it adds",
             (size_t)NAMEGEN_MAX_SCRIPT_BYTES / NG_MEBIBYTE);
    return;
  }
  ng_pool *pool = diagnostics->pool;
  namegen_text who = pack->name.bytes ? ng_format(pool, "the pack %q", pack->name)
                                      : NG_TEXT("the game's own pack");
  ng_error(
      diagnostics, NAMEGEN_LIMIT, place,
      "with this, %s would pass its limit of %t of memory; the option max_pack_bytes changes it",
      who.bytes, size_in_words(pool, ng->host.max_pack_bytes));
}

typedef struct {
  ng_pool *pool;
  const ng_file *file;
  namegen_text bytes;
  ng_document *document;
} file_job;

// Its scratch memory comes from the same pool, so that the limit covers that too.
static void read_file(void *data) {
  file_job *job = data;
  job->document = ng_read_document(job->pool, job->pool, job->file, job->bytes);
  ng_lint_document(job->document, job->pool);
}

const ng_document *ng_read_within(namegen *ng, size_t room, const ng_file *file,
                                  namegen_text bytes) {
  file_job job = {.pool = ng_pool_new(ng_scratch(ng)), .file = file, .bytes = bytes};
  if (ng_pool_limit(job.pool, room, read_file, &job)) {
    job.document->footprint = ng_footprint(job.document);
    if (job.document->footprint <= room) return job.document;
  }
  ng_pool_free(job.pool);
  return NULL;
}

typedef struct {
  ng_document *document;
  namegen_text id;
  const namegen_spec *spec;
  const ng_definition *definition;
} spec_job;

static void read_spec(void *data) {
  spec_job *job = data;
  ng_pool *scratch = ng_pool_new(job->document->pool);
  job->definition = ng_read_spec(job->document, scratch, job->id, job->spec);
  ng_pool_free(scratch);
}

const ng_definition *ng_read_spec_within(size_t room, ng_document *document, namegen_text id,
                                         const namegen_spec *spec) {
  spec_job job = {.document = document, .id = id, .spec = spec};
  return ng_pool_limit(document->pool, room, read_spec, &job) ? job.definition : NULL;
}
