// Draws a name in own text, and then rewrites its picks in the language of the draw's edition.
#ifndef NG_TRANSLATE_H
#define NG_TRANSLATE_H

#include "generator/draw/sampler.h"

// For a whole name. It stays in own text if its translation is blocked, or can't be written.
ng_outcome ng_sample_translated(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

bool ng_holds_blocked_text(const ng_matcher *blocked, namegen_text name);

#endif
