#include "catalog/own_nodes.h"

#include "catalog/assembled.h"
#include "format/formats.h"
#include "generator/analysis/reach.h"
#include "store/call.h"
#include "store/symbol.h"

// A list's extension is assembled alone, or extending one list many times would be quadratic.
ng_generator ng_nodes_of(namegen *ng, const ng_placement *placement) {
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  const ng_definition *definition = placement->definition;
  bool extends = placement->document->extends;
  if (extends && ng_traits_of(definition)->is_list)
    return ng_assemble(ng_scratch(ng), ng_scratch(ng), definition);
  bool is_in_use =
      extends ? winner && winner->definition->kind == definition->kind : winner == placement;
  return is_in_use ? ng_assembled_of(ng, placement->symbol)->generator : (ng_generator){0};
}

ng_nodes ng_roots_of(ng_generator *generator) {
  return generator->parts.count > 0 || !generator->root ? generator->parts
                                                        : ng_one_node(&generator->root);
}

bool ng_place_of_node(const ng_placement *placement, const ng_node *node, ng_place *place) {
  ng_origin origin = node->kind == NG_TABLE_NODE ? (ng_origin){0} : ng_origin_of(node);
  *place = ng_line_of(placement, origin.line);
  return origin.author == &placement->document->author;
}
