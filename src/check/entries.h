// Warns of entries that a correct list could have too, though few do.
#ifndef NG_CHECK_ENTRIES_H
#define NG_CHECK_ENTRIES_H

#include "loader/report.h"

void ng_doubt_entries(ng_change *change, const ng_placement *placement);

#endif
