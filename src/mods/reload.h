// Decides which packs to read again, and when.
#ifndef NG_RELOAD_H
#define NG_RELOAD_H

#include "namegen.h"

// The next poll counts its time from now.
void ng_restart_polling(namegen *ng);

#endif
