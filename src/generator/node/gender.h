// Lets the setting `gender` choose between references such as {human.male} and {human.female}.
//
// The choice among them is made as ever, and only one of the wrong gender is made again. So a name
// that fits the setting is the same without it.
#ifndef NG_GENDER_H
#define NG_GENDER_H

#include "generator/node/node.h"
#include "generator/table/view.h"

#define NG_GENDER NG_TEXT("gender")

typedef enum { NG_MALE, NG_FEMALE, NG_NO_GENDER } ng_gender;

// Any other text of the setting is none.
ng_gender ng_gender_in(const ng_setting *settings);
// Of an id that ends in `.male` or `.female`.
ng_gender ng_gender_of(const ng_node *reference);

// If the view's alternatives have references of both genders, it replaces each by one that has an
// opposite: a pick among those of the other gender. An alternative may be NULL.
void ng_pair_genders(ng_pool *pool, const ng_node **alternatives, const ng_view *view);

// If so, its opposite is drawn in its place.
static inline bool ng_is_of_other_gender(const ng_node *reference, const ng_setting *settings) {
  if (!reference->opposite) return false;
  ng_gender wanted = ng_gender_in(settings);
  return wanted != NG_NO_GENDER && wanted != ng_gender_of(reference);
}

#endif
