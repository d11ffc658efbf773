// Deals a team's hats: first the rows with a number in `exactly`, in order, then the others at
// random.
#ifndef NG_DEALER_H
#define NG_DEALER_H

#include "generator/search/prepared.h"
#include "store/records.h"

typedef struct {
  namegen *ng;
  const ng_node *numbered; // NULL unless the hats have that column.
  const ng_prepared_node *others;
  size_t next_row;
  size_t left; // Of the row before that.
} ng_hat_dealer;

ng_hat_dealer ng_hat_dealer_for(namegen *ng, const ng_placement *hats, namegen_pairs with);
// The hat is empty if every row has a number, and those have all been dealt.
ng_result ng_deal_hat(ng_hat_dealer *dealer, uint64_t dice, namegen_name *hat);

#endif
