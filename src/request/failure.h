// Turns a search that found no name into a status and a message.
#ifndef NG_FAILURE_H
#define NG_FAILURE_H

#include "generator/node/outcome.h"

namegen_text ng_describe_failure(namegen *ng, namegen_text id, ng_result result);
// Fails unless a name was found.
void ng_fail_unless_found(namegen *ng, namegen_text id, ng_result result);

#endif
