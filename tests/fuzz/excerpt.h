/* As much of the game's data as one input needs. The whole of it takes many times longer to load
 * than the input takes to read and fight with. */
#ifndef FUZZ_EXCERPT_H
#define FUZZ_EXCERPT_H

#include "support/check.h"

/* Writes a data folder with one map, no battles, the first rows of each long table, the rows whose
 * ids are words of the input, and those that any of these name in turn. */
TestPath excerpt_write(const uint8_t *input, size_t size);

#endif
