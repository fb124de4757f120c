/* What each sound is made of. There are no recordings: every sound is a few layers of notes. */
#ifndef AUDIO_RECIPES_H
#define AUDIO_RECIPES_H

#include "audio/note.h"
#include "game/sound.h"

enum {
    LAYERS_MAX = 6
};

typedef struct {
    float at; /* Milliseconds into the sound. */
    NoteShape note;

    /* The note again and again, `gap` milliseconds apart. Each character of `tune` is one note:
     * a digit or a letter is so many semitones up ('c' is an octave), '*' is at a random pitch and
     * a little out of time, and ' ' is a rest. NULL plays it once. */
    const char *tune;
    float gap;
} Layer;

typedef struct {
    const char *name;
    float looseness;          /* Semitones by which one playing may be sharp or flat. */
    float echo;               /* How much of it goes to the room, from 0 to 1. */
    Layer layers[LAYERS_MAX]; /* They end at one with no gain. */
} Recipe;

const Recipe *recipe_for(Sound sound);

#endif
