// Shows what a reader made of a table, before any name is drawn from it.
#ifndef TEST_ROWS_H
#define TEST_ROWS_H

#include "support.h"

// Such as "Ada*3 gender=f|Bo*1", with weights as whole numbers in proportion, unless all are 1.
// After an error, the errors.
char *rows_of_file(const char *filename, namegen_text bytes);
char *rows_of_spec(const namegen_spec *spec);

#endif
