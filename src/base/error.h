/* Why something failed, in words that a player can act on. Library code fills in an Error and
 * returns false or NULL; only cli/ and the screens show one. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/core.h"

enum {
    ERROR_SIZE = 768
};

typedef struct {
    char message[ERROR_SIZE];
} Error;

/* Both return false, so that a failing function can end with `return error_set(...)`. `error` may
 * be NULL when the caller has no use for the reason. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts context, and a colon, before the message. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
