// Finds the problems between packs, which show only once a call has made all of its changes.
#ifndef NG_REVIEW_H
#define NG_REVIEW_H

#include "loader/report.h"

// Adds them to the change. None of them fails the call.
void ng_review_change(ng_change *change);

#endif
