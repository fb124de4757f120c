/* The sound device. Opening one can take long, and an open one costs time even in silence, so a
 * thread of its own opens it for a cue or for music, and closes it when all has been quiet for a
 * while. With no device nothing is played, and none is looked for again until a volume changes. */
#ifndef AUDIO_SPEAKER_H
#define AUDIO_SPEAKER_H

#include "audio/jukebox.h"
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

/* Never waits for the device or for a file. The request stands until the next, and its root must
 * outlive the speaker. */
void speaker_play_music(Speaker *speaker, MusicRequest request);

SpeakerState speaker_state(Speaker *speaker);

#endif
