/* Works out a replay's hashes afresh, as docs/makers/formats.md describes them, so that a change to
 * its text gets past them to the reader behind. */
#ifndef SUPPORT_RESEAL_H
#define SUPPORT_RESEAL_H

#include <stddef.h>

/* The text may be any bytes. Lines with no room for a hash are left alone. */
void test_reseal(char *text, size_t size);

#endif
