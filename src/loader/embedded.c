#include "loader/embedded.h"

#include "format/formats.h"
#include "store/call.h"
#include "store/pack.h"

static void add_file(namegen *ng, ng_source *source, namegen_text root,
                     const ng_embedded_file *embedded) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text path = namegen_string(embedded->name), name = ng_base_name(path);
  namegen_text pack = source->pack->name.bytes ? source->pack->name : root;
  ng_buffer prefix = {0};
  for (const char *c = path.bytes; c < name.bytes; c++)
    NG_PUSH(scratch, prefix, *c == '/' ? '.' : *c);
  ng_file file = {{pack, ng_join(scratch, root, "/", path)},
                  name,
                  ng_buffer_text(&prefix),
                  pack,
                  .extends = false};
  ng_place_document(ng, source,
                    ng_read_document(source->pool, scratch, &file,
                                     (namegen_text){embedded->bytes, embedded->length}));
}

ng_source *ng_add_embedded(namegen *ng, ng_pack *pack, namegen_text root,
                           const ng_embedded_file *files, namegen_text prefix) {
  ng_source *source = ng_source_new(ng, pack, ng_pool_new(ng->journal.pending), NULL);
  for (; files->name; files++) {
    if (ng_starts_with(namegen_string(files->name), prefix)) add_file(ng, source, root, files);
  }
  return source;
}
