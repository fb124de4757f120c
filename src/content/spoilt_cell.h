/* Knows what a spreadsheet leaves in a cell in place of what was typed there. */
#ifndef CONTENT_SPOILT_CELL_H
#define CONTENT_SPOILT_CELL_H

#include "base/error.h"

/* "#REF!", "#N/A" or "Err:502", in the commoner languages. */
bool cell_is_formula_error(const char *cell);

/* Fails, saying how to mend it, on such an error, on a date such as "3/4/2026" or "04-Mar", and on
 * a time such as "04:35:00 AM" or "1:08". A key such as "4:35" is no time. */
bool cell_check(const char *cell, Error *error);

#endif
