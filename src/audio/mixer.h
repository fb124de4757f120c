/* Turns cues into stereo samples: their notes, a little echo of a stone room, the volume, and a
 * soft ceiling that no pile of sounds can pass. It knows no device, allocates nothing, and is for
 * one thread at a time. A zeroed Mixer is silent, at no volume. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/note.h"
#include "game/sound.h"

enum {
    VOICES_MAX = 128,
    ROOM_PATHS = 4,
    ROOM_PATH_MAX = 4096,
};

typedef struct {
    float left;
    float right;
} Frame;

typedef struct {
    Note note;
    int wait; /* Samples until it begins. */
    Frame share;
    float echo;
} Voice;

typedef struct {
    float samples[ROOM_PATH_MAX];
    int at;
    float dulled;
} RoomPath;

typedef struct {
    Voice voices[VOICES_MAX];
    int voice_count;
    RoomPath room[ROOM_PATHS];
    int ringing; /* Samples until the room is still. */
    float gain;
    float wanted_gain;
    uint64_t played; /* How many cues, which seeds the next one's variation. */
} Mixer;

/* From 0 to 1, for a volume from 0 to VOLUME_FULL. */
float volume_gain(int volume);

/* From 0 to VOLUME_FULL. Whatever is sounding glides there. */
void mixer_set_volume(Mixer *mixer, int volume);

/* Notes for which there is no voice left are dropped, rather than cut another short. */
void mixer_play(Mixer *mixer, SoundCue cue);

void mixer_fill(Mixer *mixer, Frame *frames, int count);

/* The same, over the music that `frames` holds. The ceiling is over both together. */
void mixer_fill_over(Mixer *mixer, Frame *frames, int count);

/* Forgets what is playing or waiting to. */
void mixer_hush(Mixer *mixer);

bool mixer_is_silent(const Mixer *mixer);

#endif
