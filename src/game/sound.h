/* What the game asks to be heard. It only queues cues; audio/ turns them into sound, and nothing
 * in the game depends on whether they were heard. */
#ifndef GAME_SOUND_H
#define GAME_SOUND_H

#include "game/game.h"
#include "ui/sounds.h"

typedef struct {
    Sound sound;
    float pan;     /* From -1 on the left to 1 on the right. */
    bool is_heavy; /* Made by something big, and so deeper. */
} SoundCue;

/* At most one cue of each sound waits, so that ten victims of one spell are no louder than one. */
typedef struct {
    SoundCue cues[SOUND_COUNT];
    int count;
} SoundQueue;

void sound_play(Game *game, Sound sound);
void sound_cue(Game *game, SoundCue cue);

/* Returns the cues since the last call, oldest first. */
SoundQueue sound_take_cues(Game *game);

#endif
