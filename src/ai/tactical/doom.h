/* The squares that triggers are foretold to harm as the next round begins, which the tactical
 * player keeps off. */
#ifndef AI_TACTICAL_DOOM_H
#define AI_TACTICAL_DOOM_H

#include "ai/mind.h"

typedef struct {
    bool looms;      /* the rest is set only if it does */
    bool has_refuge; /* it is on such a square, and can walk clear at no risk */
    Command escape;
    bool strikes[MAP_SQUARES_MAX];
} Doom;

void doom_read(Doom *doom, const Mind *mind);

/* Whether it should not end its turn with its anchor there. Nothing bars one who cannot get clear.
 */
bool doom_bars(const Doom *doom, const Mind *mind, Square at);

/* The command, or another in its place: a move ends short of such squares, and a refuge comes
 * before any deed. */
Command doom_heed(const Mind *mind, Command command);

#endif
