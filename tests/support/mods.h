/* The game's data under a small mod, for tests. */
#ifndef SUPPORT_MODS_H
#define SUPPORT_MODS_H

#include "content/catalogue.h"

/* The mod in a scratch folder, for the caller to free. An error gives NULL from the first, and
 * fails the test in the second. */
Catalogue *open_mod(const char *folder, Faults *faults);
Catalogue *open_sound_mod(const char *folder);

/* After its name come the mod's files, each a name and its contents, and then NULL. The caller
 * frees the catalogue. Fails the test if the mod has an error. */
Catalogue *test_mod(const char *name, ...);

#endif
