/* A list of what some probes have seen, such as "hit +1, loses turns", to compare with a row of a
 * test's table. There is one at a time. */
#ifndef SUPPORT_SIGNS_H
#define SUPPORT_SIGNS_H

#include <stdbool.h>

void signs_clear(void);
void signs_note(bool is_seen, const char *sign);
const char *signs_seen(void);

#endif
