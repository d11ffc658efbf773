#include "files/files.h"

#include "base/diagnostics.h"
#include "base/validity.h"
#include "common/units.h"

// A longjmp must not cross the host's functions. So a reply only records that memory ran out, and
// the jump comes once they have returned.
struct namegen_reply {
  ng_pool *pool;
  ng_buffer bytes;
  bool is_listing; // Each piece then ends in a NUL.
  namegen_status status;
  ng_io refusal; // From ng_reply_with.
};

static bool add_bytes(namegen_reply *reply, namegen_text text) {
  ng_buffer *bytes = &reply->bytes;
  if (text.length > NAMEGEN_MAX_FILE_BYTES - bytes->count) {
    reply->status = NAMEGEN_LIMIT;
    return false;
  }
  if (text.length > bytes->capacity - bytes->count) {
    size_t capacity = bytes->count * 2 + text.length;
    char *grown = ng_try_resize(reply->pool, bytes->items, bytes->capacity, capacity);
    if (!grown) {
      reply->status = NAMEGEN_MEMORY;
      return false;
    }
    *bytes = (ng_buffer){grown, bytes->count, capacity};
  }
  ng_append(reply->pool, bytes, text);
  return true;
}

bool namegen_reply_add(namegen_reply *reply, namegen_text text) {
  if (!ng_is_valid_text(text))
    return namegen_reply_fail(reply, NG_TEXT("the host gave NULL as its bytes"));
  if (!reply || reply->status != NAMEGEN_OK || !add_bytes(reply, text)) return false;
  return !reply->is_listing || add_bytes(reply, (namegen_text){"", 1});
}

bool namegen_reply_fail(namegen_reply *reply, namegen_text cause) {
  if (!reply || reply->status != NAMEGEN_OK) return false;
  if (!cause.bytes) cause = NG_NO_TEXT;
  reply->bytes.count = 0;
  if (add_bytes(reply, cause)) reply->status = NAMEGEN_IO;
  return false;
}

bool namegen_reply_no_memory(namegen_reply *reply) {
  if (reply) reply->status = NAMEGEN_MEMORY;
  return false;
}

bool ng_reply_with(namegen_reply *reply, ng_io io) {
  if (io.status != NAMEGEN_OK) reply->refusal = (ng_io){io.status, ng_copy(reply->pool, io.cause)};
  return io.status == NAMEGEN_OK;
}

static namegen_text describe_size_limit(ng_pool *pool) {
  _Static_assert(NAMEGEN_MAX_FILE_BYTES % NG_MEBIBYTE == 0, "the message states whole MiB");
  return ng_format(pool, "it is over the limit of %z MiB",
                   (size_t)NAMEGEN_MAX_FILE_BYTES / NG_MEBIBYTE);
}

static ng_io to_io_result(const namegen_reply *reply, bool succeeded) {
  if (reply->refusal.status != NAMEGEN_OK) return reply->refusal;
  switch (reply->status) {
  case NAMEGEN_MEMORY: ng_out_of_memory(reply->pool);
  case NAMEGEN_LIMIT: return (ng_io){NAMEGEN_LIMIT, describe_size_limit(reply->pool)};
  case NAMEGEN_IO: return (ng_io){NAMEGEN_IO, ng_buffer_text(&reply->bytes)};
  default: return (ng_io){succeeded ? NAMEGEN_OK : NAMEGEN_IO, NG_TEXT("no cause was given")};
  }
}

ng_io ng_stat(const namegen_files *files, ng_pool *pool, ng_path path, namegen_stat *stat) {
  namegen_reply reply = {.pool = pool};
  *stat = (namegen_stat){NAMEGEN_MISSING, 0, 0, 0};
  // A NUL would cut the path short, and so name another file.
  if (ng_find(path.access, '\0') < path.access.length) return to_io_result(&reply, true);
  return to_io_result(&reply, files->stat(files->user, path.access.bytes, stat, &reply));
}

static ng_io resolve(const namegen_files *files, ng_pool *pool, namegen_text path,
                     namegen_text *real) {
  namegen_reply reply = {.pool = pool};
  bool succeeded = files->resolve && ng_find(path, '\0') == path.length &&
                   files->resolve(files->user, path.bytes, &reply);
  ng_io io = to_io_result(&reply, succeeded);
  *real = io.status == NAMEGEN_OK ? ng_buffer_text(&reply.bytes) : NG_NO_TEXT;
  return io;
}

// A path that can't be resolved is refused too: links can make one too long for that, and yet lead
// to a file.
static ng_io check_boundary(const namegen_files *files, ng_pool *pool, ng_path path) {
  if (!path.boundary.bytes) return (ng_io){NAMEGEN_OK, NG_NO_TEXT};
  namegen_text real;
  ng_io io = resolve(files, pool, path.access, &real);
  if (io.status != NAMEGEN_OK || ng_is_within(real, path.boundary)) return io;
  return (ng_io){
      NAMEGEN_IO,
      NG_TEXT(
          "the path or a link in it leads outside the mod's folder; put a copy in its "
          "place, or use --follow-links (in code `follow_links`, `followLinks` or `FollowLinks`)")};
}

bool ng_is_passed_over(namegen_text name) {
  return name.length == 0 || name.bytes[0] == '.' || ng_starts_with(name, NG_TEXT("~$")) ||
         ng_ends_with(name, NG_TEXT("~")) || ng_equal(name, NG_TEXT("__MACOSX")) ||
         (name.bytes[0] == '#' && ng_ends_with(name, NG_TEXT("#")));
}

ng_io ng_list(const namegen_files *files, ng_pool *pool, ng_path path, ng_texts *names) {
  namegen_reply reply = {.pool = pool, .is_listing = true};
  ng_io io = check_boundary(files, pool, path);
  if (io.status == NAMEGEN_OK)
    io = to_io_result(&reply, files->list(files->user, path.access.bytes, &reply));
  *names = (ng_texts){0};
  if (io.status != NAMEGEN_OK) return io;
  for (namegen_text rest = ng_buffer_text(&reply.bytes), name; ng_split(&rest, '\0', &name);) {
    if (ng_base_name(name).length < name.length) { // It isn't quoted, as players may see this.
      *names = (ng_texts){0};
      return (ng_io){NAMEGEN_IO, NG_TEXT("the game's file system listed a path; it must list bare "
                                         "names, with no folder and no \"/\"")};
    }
    if (!ng_is_passed_over(name)) NG_PUSH(pool, *names, name);
  }
  ng_sort_distinct(names);
  return io;
}

ng_io ng_read(const namegen_files *files, ng_pool *pool, ng_path path, uint64_t expected_size,
              namegen_text *bytes) {
  *bytes = NG_TEXT("");
  ng_io io = check_boundary(files, pool, path);
  if (io.status != NAMEGEN_OK) return io;
  namegen_reply reply = {.pool = pool};
  if (expected_size > NAMEGEN_MAX_FILE_BYTES) reply.status = NAMEGEN_LIMIT;
  if (reply.status == NAMEGEN_OK) NG_RESERVE(pool, reply.bytes, (size_t)expected_size);
  bool succeeded =
      reply.status == NAMEGEN_OK && files->read(files->user, path.access.bytes, &reply);
  *bytes = ng_buffer_text(&reply.bytes);
  return to_io_result(&reply, succeeded);
}

namegen_text ng_real_path(const namegen_files *files, ng_pool *pool, ng_path path) {
  namegen_text real;
  resolve(files, pool, path.access, &real);
  return real.bytes ? real : ng_simplify_path(pool, path.access);
}

ng_path ng_path_from(const namegen_files *files, ng_pool *pool, const ng_path *base,
                     namegen_text given) {
  given = ng_join(pool, ng_without_last_separators(given), "", NG_TEXT(""));
  if (ng_is_absolute(given) || (!base && given.length == 0))
    return (ng_path){.shown = given, .access = given};
  if (base) return ng_equal(given, NG_TEXT(".")) ? *base : ng_path_child(pool, *base, given);
  namegen_text working;
  resolve(files, pool, NG_TEXT("."), &working);
  return (ng_path){.shown = given,
                   .access = working.bytes ? ng_join_path(pool, working, given) : given};
}
