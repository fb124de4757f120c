/* The names of icons. "fire-ball" is of the family "fire", which gives a spell its look and sound.
 * "wand-with-fire-ball" needs no file: it is "wand" with "fire-ball" as a badge on its corner. */
#ifndef GAME_ICONS_H
#define GAME_ICONS_H

#include "content/item.h"

typedef struct {
    char emblem[ID_SIZE];
    char badge[ID_SIZE]; /* empty for none */
} IconParts;

IconParts icon_parts(const char *icon);
bool icon_is_of_family(const char *icon, const char *family);

/* The icon of a weapon of the paper doll; a fist for none; a sword or a bow for any other. */
const char *icon_of_weapon(const char *art, bool is_melee);

const char *icon_of_item(const Item *item);

/* One that does not give away what the item does. */
const char *icon_of_unidentified(const Item *item);

#endif
