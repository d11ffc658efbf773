// Makes a record of any bytes, as a stranger could.
#ifndef FORGERY_H
#define FORGERY_H

#include "namegen.h"

// Its checksum is right. The caller frees it.
char *forge_record(namegen_text name, namegen_text body);

#endif
