/* What ground does, in the words that the field's tips, its inspector and the Codex share. */
#ifndef SCREENS_COMMON_GROUND_WORDS_H
#define SCREENS_COMMON_GROUND_WORDS_H

#include "rules/fire.h"
#include "screens/common/phrases.h"

/* Whether there is more to tell of it than that it is open ground, or a plain obstacle. */
bool terrain_is_notable(const Terrain *terrain);

/* Appends a sentence for each thing that it does, with `between` before each but the first in the
 * text. `list` is the one that holds the row. */
void terrain_tell(const Terrain *terrain, const Terrain *list, const char *between, char *text,
                  size_t size);

/* "Open", "Pull". */
Phrase phrase_verb(const Terrain *terrain);

/* "1 to 6 damage, 40% to save", of one strike by one of the map's terrains. */
Phrase phrase_peril(const Battle *battle, int terrain, CreatureId victim);

/* The terrain of the first square of the blaze whose burst reaches the body, or NONE. */
int ground_burst_on(const Battle *battle, const Blaze *blaze, Body body);

/* Appends a line for each thing that the ground will do at the round's end to the creature, if its
 * anchor is there. Returns whether there is any. */
bool ground_tell_fate(const Battle *battle, CreatureId who, Square at, char *text, size_t size);

/* Appends lines for what a square does, who holds it, and what is about to happen to it. */
void ground_tell_square(const Battle *battle, Square square, char *text, size_t size);

#endif
