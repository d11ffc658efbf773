// Records the files that a script has loaded, and maps Lua's positions back to their full paths.
//
// Lua knows a file by its path within the pack. That is the same for every player, and short enough
// that Lua doesn't truncate it in messages.
#include "lua/sandbox/sources.h"

#include <stdio.h>
#include <stdlib.h>

const ng_script_source *ng_add_script_source(ng_sandbox *sandbox, const namegen_script *file,
                                             const char *module, const char *path) {
  size_t module_size = strlen(module) + 1;
  ng_script_source *source = malloc(sizeof *source + module_size);
  if (!source) {
    if (file != sandbox->script) namegen_free(file);
    return NULL;
  }
  source->next = sandbox->sources;
  source->required_by = sandbox->nesting.loading;
  source->file = file;
  size_t length = strlen(path);
  const char *label = length > NG_MAX_LABEL_BYTES ? path + length - NG_MAX_LABEL_BYTES : path;
  snprintf(source->chunk_name, sizeof source->chunk_name, "=%s", label);
  memcpy(source->module, module, module_size);
  sandbox->sources = source;
  return source;
}

void ng_free_script_sources(ng_sandbox *sandbox) {
  while (sandbox->sources) {
    ng_script_source *source = sandbox->sources;
    sandbox->sources = source->next;
    if (source->file != sandbox->script) namegen_free(source->file);
    free(source);
  }
}

// ---- Positions ----

static const ng_script_source *find_source(const ng_sandbox *sandbox, namegen_text label) {
  for (const ng_script_source *source = sandbox->sources; source; source = source->next) {
    const char *own = source->chunk_name + 1;
    if (strlen(own) == label.length && memcmp(own, label.bytes, label.length) == 0) return source;
  }
  return NULL;
}

namegen_caller ng_locate(lua_State *L) {
  const ng_sandbox *sandbox = ng_sandbox_of(L);
  lua_Debug frame;
  for (int level = 0; lua_getstack(L, level, &frame); level++) {
    if (!lua_getinfo(L, "Sl", &frame) || frame.currentline <= 0) continue;
    const ng_script_source *source = find_source(sandbox, namegen_string(frame.source + 1));
    if (!source) continue;
    return (namegen_caller){.file = source->file->path, .line = (uint32_t)frame.currentline};
  }
  const ng_script_source *loading = sandbox->nesting.loading;
  return (namegen_caller){.file = loading ? loading->file->path : sandbox->script->path};
}

void ng_strip_position(const ng_sandbox *sandbox, namegen_text *message, namegen_caller *place) {
  const char *colon = memchr(message->bytes, ':', message->length);
  if (!colon || colon[1] < '1' || colon[1] > '9') return;
  namegen_text label = {message->bytes, (size_t)(colon - message->bytes)};
  const ng_script_source *source = find_source(sandbox, label);
  char *end;
  unsigned long line = strtoul(colon + 1, &end, 10);
  if (!source || line > INT32_MAX || end[0] != ':' || end[1] != ' ') return;
  *place = (namegen_caller){.file = source->file->path, .line = (uint32_t)line};
  const char *cause = end + 2;
  *message = (namegen_text){cause, message->length - (size_t)(cause - message->bytes)};
}
