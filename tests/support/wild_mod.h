/* Seeded random mods, made from the tables' own schemas, with extreme values in odd combinations.
 * Each row is sound by itself, but `check` may refuse what they add up to. */
#ifndef SUPPORT_WILD_MOD_H
#define SUPPORT_WILD_MOD_H

#include <stdint.h>

/* The map that it adds, on which it has the campaign's first battles fought. */
#define WILD_MAP "wild"

enum {
    WILD_MONSTERS = 6, /* they are the catalogue's last */
    WILD_ENCOUNTERS = 2,
};

/* Every seed writes the same files, so the folder can be used again. */
void wild_mod_write(const char *folder, uint64_t seed);

#endif
