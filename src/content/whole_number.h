/* Whole numbers as the spreadsheets of every country write them. */
#ifndef CONTENT_WHOLE_NUMBER_H
#define CONTENT_WHOLE_NUMBER_H

#include "base/error.h"

/* What the comma of "2,500" is, by the kind of file that it is in. */
typedef enum {
    COMMA_GROUPS_THOUSANDS,
    COMMA_MAY_BE_DECIMAL,
} CommaUse;

/* Reads "2500", "2,500", "2 500", "2'500", "2.500,00", "2500.0" or "2,5E+03". A lone comma before
 * three digits groups thousands, and a lone point there is refused. */
bool whole_number_read(const char *text, int64_t *number);

/* For a cell that may be a number or something more, such as dice: `buffer`, with the number in
 * digits alone, or else `text`. */
const char *whole_number_as_digits(const char *text, char *buffer, size_t size);

/* Fails, saying how to write it, only on a number whose one mark may be decimal or not. */
bool whole_number_is_certain(const char *text, CommaUse comma, Error *error);

#endif
