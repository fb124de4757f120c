/* The names of icons. "fire-ball" is of the family "fire", which gives a spell its look and sound.
 * "wand-with-fire-ball" needs no file: it is "wand" with "fire-ball" as a badge on its corner. */
#ifndef VIEW_ICONS_H
#define VIEW_ICONS_H

#include "battle/profile.h"

typedef struct {
    char emblem[ID_SIZE];
    char badge[ID_SIZE]; /* empty for none */
} IconParts;

IconParts icon_parts(const char *icon);
bool icon_is_of_family(const char *icon, const char *family);

/* Its own; for an item of a mod's that has none, that of its type. */
const char *icon_of_item(const Item *item);

/* One that does not give away what the item does. */
const char *icon_of_unidentified(const Item *item);

/* That of the weapon or the unarmed skill that the set is named after, or else of its type. Here
 * and below `catalogue` may be NULL, since a replay plays without one. */
const char *icon_of_set(const Catalogue *catalogue, const Profile *wielder, const WeaponSet *set);

/* That of the item that it comes from, or else of its spell. */
const char *icon_of_ability(const Catalogue *catalogue, const Ability *ability, const Spell *spell);

/* "fist", "claw", "fang" or "bough", going by the creature's build and its number of blows. */
const char *icon_of_natural(const Profile *wielder, const WeaponSet *set);

#endif
