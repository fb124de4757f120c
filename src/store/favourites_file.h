/* Each caster's quick slots and last spell, in favourites.json in the player's folder. A caster is
 * known by its class and name, so that they follow it from one battle and party to the next. */
#ifndef STORE_FAVOURITES_FILE_H
#define STORE_FAVOURITES_FILE_H

#include "battle/profile.h"

enum {
    FAVOURITES_VERSION = 1,
    QUICK_SLOTS = 4,
};

/* Ids of spells. An empty one has not been chosen. */
typedef struct {
    char slots[QUICK_SLOTS][ID_SIZE];
    char last[ID_SIZE];
} Favourites;

/* A missing file, or a caster that is not in it, gives none. So does a failure. */
bool favourites_read(const char *player_folder, const Profile *caster, Favourites *favourites,
                     Error *error);

/* Keeps those of every other caster. A file that cannot be read is not written over. */
bool favourites_write(const char *player_folder, const Profile *caster,
                      const Favourites *favourites, Error *error);

#endif
