/* What the game asks to be heard. It only queues cues; audio/ turns them into sound, and nothing
 * in the game depends on whether they were heard. */
#ifndef GAME_SOUND_H
#define GAME_SOUND_H

#include "game/game.h"

typedef enum {
    SOUND_NONE,

    SOUND_PRESS,
    SOUND_PICK,
    SOUND_BACK,
    SOUND_REFUSAL,
    SOUND_DICE,
    SOUND_COINS,
    SOUND_LEVEL_UP,
    SOUND_VICTORY,
    SOUND_DEFEAT,

    SOUND_ROUND,
    SOUND_STEP,
    SOUND_SWING,
    SOUND_MISS,
    SOUND_SLASH,
    SOUND_CHOP,
    SOUND_STAB,
    SOUND_CRUSH,
    SOUND_CLAW,
    SOUND_BOW,
    SOUND_THROW,
    SOUND_DEFLECT,
    SOUND_FALL,
    SOUND_TRAP,

    /* A spell on its way. */
    SOUND_GATHER,
    SOUND_BOLT,
    SOUND_RAY,
    SOUND_GAZE,
    SOUND_BREATH,
    SOUND_BLAST,

    /* A spell arriving. */
    SOUND_FORCE,
    SOUND_FIRE,
    SOUND_COLD,
    SOUND_LIGHTNING,
    SOUND_ACID,
    SOUND_POISON,
    SOUND_HOLY,
    SOUND_CURSE,
    SOUND_HEAL,
    SOUND_WARD,
    SOUND_MIND,
    SOUND_SLEEP,
    SOUND_HOLD,
    SOUND_FEAR,
    SOUND_CLOUD,
    SOUND_STONE,
    SOUND_DEATH,
    SOUND_HASTE,
    SOUND_SLOW,
    SOUND_BLINK,
    SOUND_VEIL,
    SOUND_SNAKES,
    SOUND_GRAB,
    SOUND_DISPEL,
    SOUND_COUNT
} Sound;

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
