/* Streams the pieces in assets/music, round and round, and fades each into the next. It knows no
 * device, and is for one thread at a time. A file that is missing or damaged is silence. */
#ifndef AUDIO_JUKEBOX_H
#define AUDIO_JUKEBOX_H

#include "audio/mixer.h"
#include "game/music.h"

enum {
    JUKEBOX_FADE_FRAMES = 2 * SAMPLE_RATE,
    /* A piece that is wanted again within this much other music goes on from where it was left. */
    JUKEBOX_MEMORY_FRAMES = 60 * SAMPLE_RATE,
};

typedef struct {
    const char *root; /* Holds assets/. */
    Music music;
    int volume; /* From 0 to VOLUME_FULL. */
} MusicRequest;

typedef struct Jukebox Jukebox;

/* No file is opened yet. NULL when memory runs out. */
Jukebox *jukebox_create(void);
void jukebox_destroy(Jukebox *jukebox);

static inline bool music_request_is_audible(MusicRequest request)
{
    return request.music != MUSIC_NONE && request.volume > 0;
}

/* Writes the next frames. Returns whether any piece is still sounding after them. */
bool jukebox_fill(Jukebox *jukebox, MusicRequest request, Frame *frames, int count);

#endif
