/* Which piece of music the game would like heard. Each screen on the stack has one, which is that
 * of the screen beneath unless it asks for another. audio/ does the playing. */
#ifndef GAME_MUSIC_H
#define GAME_MUSIC_H

#include "game/game.h"
#include "store/replay.h"

typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_ROAD,
    MUSIC_CAMP,
    MUSIC_BATTLE_MARCH,
    MUSIC_BATTLE_STEALTH,
    MUSIC_BATTLE_BEASTS,
    MUSIC_BOSS,
    MUSIC_ENDING,
    MUSIC_COUNT,
} Music;

/* The name of its files in assets/music and assets/scores, with no suffix. */
const char *music_name(Music music);

/* Gives the top screen its piece. */
void music_play(Game *game, Music music);

Music music_wanted(const Game *game);

/* The same whenever that battle is fought on or watched. */
Music music_for_battle(const Replay *replay);

#endif
