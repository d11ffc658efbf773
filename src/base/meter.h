// Counts the work that an instance does, in about the time that a draw takes for one node. A script
// and a player's console line have a budget of it.
#ifndef NG_METER_H
#define NG_METER_H

#include "common/prices.h"
#include "namegen.h"

typedef struct ng_meter {
  uint64_t work;
  uint64_t limit;  // UINT64_MAX without a budget.
  uint64_t script; // Tells the running script from all others. 0 if there is none.
  // Fails the call, by the same jump as a lack of memory.
  void (*refuse)(struct ng_meter *meter);
} ng_meter;

// Only where an allocation could fail too. Elsewhere, add to `work`.
static inline void ng_charge(ng_meter *meter, uint64_t work) {
  meter->work += work;
  if (meter->work > meter->limit) meter->refuse(meter);
}

static inline uint64_t ng_work_left(const ng_meter *meter) {
  return meter->work < meter->limit ? meter->limit - meter->work : 0;
}

// A script pays one price for any draw of ordinary size. Others pay for each node.
static inline void ng_charge_for_draw(ng_meter *meter, size_t nodes) {
  if (meter->script && nodes > NG_PRICE_OF_A_DRAW)
    nodes =
        NG_PRICE_OF_A_DRAW + (nodes > NG_NODES_IN_THAT_PRICE ? nodes - NG_NODES_IN_THAT_PRICE : 0);
  ng_charge(meter, nodes);
}

// What it took to make something that is kept with the data, such as a generator's nodes.
typedef struct {
  uint64_t work, paid_by;
} ng_bill;

// Each script that uses the thing pays once, whoever made it, so that no verdict depends on that.
// Nobody else does, since it grows only with the data.
static inline void ng_pay(ng_meter *meter, ng_bill *bill) {
  if (!meter->script || bill->paid_by == meter->script) return;
  bill->paid_by = meter->script;
  meter->work += bill->work;
}

#endif
