/* The synthesiser: one note, made a sample at a time. Every note starts and ends at silence, and
 * has nothing above the limit of the sample rate, so that none can click or alias. */
#ifndef AUDIO_NOTE_H
#define AUDIO_NOTE_H

#include "base/random.h"

enum {
    SAMPLE_RATE = 48000,
    PARTIALS_MAX = 8,
};

typedef enum {
    /* Sums of sine waves. */
    TIMBRE_SINE,
    TIMBRE_WOOD,
    TIMBRE_STEEL,
    TIMBRE_BELL,
    TIMBRE_STRING,
    TIMBRE_HORN,
    TIMBRE_CHOIR,

    /* Noise through a resonant filter. */
    TIMBRE_RUMBLE,  /* All that is below the pitch. */
    TIMBRE_HISS,    /* A wide band round it. */
    TIMBRE_WIND,    /* A narrow band. */
    TIMBRE_CRACKLE, /* Scattered ticks that ring at about the pitch. */
} Timbre;

typedef struct {
    Timbre timbre;
    float gain;    /* About the peak, where 1 is full scale. */
    float attack;  /* Milliseconds to the peak. */
    float length;  /* Milliseconds in all. */
    float from;    /* Hertz. */
    float to;      /* Where the pitch has slid to by the end; 0 to hold it. */
    float flutter; /* Hertz of a wavering in loudness, or 0. */
} NoteShape;

typedef struct {
    float phase; /* In turns. */
    float level;
} Partial;

typedef struct {
    NoteShape shape;
    int age; /* In samples, as are the next two. */
    int attack;
    int length;
    float pitch; /* Turns a sample. */
    float slide; /* What multiplies it each sample. */
    Partial partials[PARTIALS_MAX];
    float band; /* The filter's two memories. */
    float low;
    float detune; /* Of the latest crackle. */
    Random random;
} Note;

Note note_begin(NoteShape shape, Random random);
bool note_is_over(const Note *note);

/* The next sample of a note that is not over. */
float note_sample(Note *note);

/* From -1 to 1. */
float random_swing(Random *random);

#endif
