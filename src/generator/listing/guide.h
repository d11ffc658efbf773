// Steers the sampler towards a length and a prefix, in a generator that is too large to list.
//
// It goes depth first, as the explorer does, but may take a choice's options in a random order, and
// drops a branch once its finished text can't pass. Text that a step may still change rules nothing
// out. So it also tries all of a choice's options only for the first few texts of each kind that
// lead there, by their length and by how much of them the prefix holds. Each round allows more,
// until one has left nothing out.
//
//   do { draw, asking ng_guided_choice for each choice } while (ng_guide_next(...));
#ifndef NG_GUIDE_H
#define NG_GUIDE_H

#include "generator/listing/listing.h"
#include "generator/listing/shape.h"
#include "generator/table/odds.h"

typedef struct ng_guide ng_guide;

typedef struct {
  uint64_t dice;  // With 0, options come as they are written.
  bool tries_all; // In one round, which leaves nothing out.
} ng_order;

// How far a draw has come.
typedef struct {
  namegen_text text;
  size_t finished;         // Bytes of the text that no step will change, but for its spaces.
  uint64_t context;        // Tells the patterns that are being drawn from others.
  const ng_variable *cell; // The innermost, such as `$a.b`, that is being drawn. May be NULL.
  size_t *work;
} ng_draft;

// It lives in `pool`, and keeps no pointer to the shape's prefix.
ng_guide *ng_guide_new(ng_pool *pool, ng_shape shape, ng_order order);

// The option to take. `range` is NULL unless the options are its numbers.
size_t ng_guided_choice(ng_guide *guide, const ng_draft *draft, uint64_t path,
                        const ng_options *options, const ng_range *range);
// Tells it what a variable's cell came to. That may drop the draw, as one like an earlier.
void ng_show_cell_to_guide(ng_guide *guide, const ng_variable *cell, namegen_text text);
// Whether the present draw has been dropped, so that it needn't be finished.
bool ng_is_dead_end(const ng_guide *guide);
// The choices of the present draw.
const ng_recipe *ng_guided_recipe(const ng_guide *guide, ng_pool *pool);
// Readies the next draw. Returns false once every name that passes has been drawn.
bool ng_guide_next(ng_guide *guide);

#endif
