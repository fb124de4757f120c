/* The game's data under a small mod, for tests. */
#ifndef SUPPORT_MODS_H
#define SUPPORT_MODS_H

#include "content/catalogue.h"

/* After its name come the mod's files, each a name and its contents, and then NULL. The caller
 * frees the catalogue. Fails the test if the mod has an error. */
Catalogue *test_mod(const char *name, ...);

#endif
