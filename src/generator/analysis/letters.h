// Text as it is compared with a prefix before it is finished.
#ifndef NG_LETTERS_H
#define NG_LETTERS_H

#include "base/text.h"

// Folded, and without what tidying, a later part or a change of case may still alter: spaces, marks
// and the dot of an i. The text is no longer than a folded name. The result lies in the buffer.
namegen_text ng_bare_letters(ng_pool *pool, ng_buffer *buffer, namegen_text text);
// In code points, but for the spaces, which tidying may drop.
size_t ng_least_length(namegen_text text);

#endif
