// A setting's text stands for an entry, in own text or in the reader's language.
#ifndef NG_IDENTITY_SETTINGS_H
#define NG_IDENTITY_SETTINGS_H

#include "generator/search/prepared.h"
#include "store/instance.h"

typedef struct {
  namegen_text own, shown;
  const ng_row_chain *rows; // NULL, but for an entry that only the language has.
} ng_setting_texts;

// Both are the text itself if it is no entry. They live in `pool`.
ng_setting_texts ng_texts_of_setting(namegen *ng, ng_pool *pool, const ng_prepared_node *own,
                                     const ng_prepared_node *shown, ng_language language,
                                     const ng_setting *setting);

#endif
