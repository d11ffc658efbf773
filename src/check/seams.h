// Warns of parts that meet in a way that is seldom meant.
#ifndef NG_CHECK_SEAMS_H
#define NG_CHECK_SEAMS_H

#include "loader/report.h"

// `casings` keeps what has been learnt of each generator. It starts zeroed, for each check.
void ng_doubt_seams(ng_change *change, const ng_placement *placement, ng_map *casings);

#endif
