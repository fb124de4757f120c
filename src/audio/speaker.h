/* The sound device. Opening one can take long, and an open one costs time even in silence, so a
 * thread of its own opens it at the first cue and closes it when all has been quiet for a while.
 * With no device the cues are dropped, and none is looked for again until the volume changes. */
#ifndef AUDIO_SPEAKER_H
#define AUDIO_SPEAKER_H

#include "game/sound.h"

enum {
    SPEAKER_PATIENCE_MS = 4000
};

typedef enum {
    SPEAKER_ASLEEP,
    SPEAKER_WAKING,
    SPEAKER_PLAYING,
    SPEAKER_MISSING,
} SpeakerState;

typedef struct Speaker Speaker;

/* Touches no device. It will close one after `patience_ms` with no cue, once it is silent. Returns
 * NULL when memory or threads run out, which the functions below take as a speaker that is missing.
 * Destroy it before SDL_Quit. */
Speaker *speaker_create(int patience_ms);
void speaker_destroy(Speaker *speaker);

/* Never waits for the device. `volume` is from 0, which opens none, to VOLUME_FULL. */
void speaker_play(Speaker *speaker, const SoundQueue *queue, int volume);

SpeakerState speaker_state(Speaker *speaker);

#endif
