#include "audio/note.h"

#include <math.h>

static const float TURN = 2 * (float)M_PI;
static const float SAMPLES_PER_MS = SAMPLE_RATE / 1000.0F;
static const float PITCH_MAX = 0.42F; /* turns a sample */
static const float FLUTTER_DEPTH = 0.6F;
static const float CRACKLES_PER_SECOND = 70;

/* `damping` is how much sooner each partial dies than the one before it, as in anything struck. A
 * `hold` of 1 keeps the level up for most of the note, as breath does. */
typedef struct {
    float ratios[PARTIALS_MAX];
    float levels[PARTIALS_MAX];
    float damping;
    float hold;
} Spectrum;

/* Steel has the modes of a free bar, with twins that beat; wood those of a block. */
static const Spectrum SPECTRA[TIMBRE_RUMBLE] = {
    [TIMBRE_SINE] = {{1}, {1}, 0, 0},
    [TIMBRE_WOOD] = {{1, 2.57F, 4.1F}, {0.62F, 0.28F, 0.14F}, 4, 0},
    [TIMBRE_STEEL] = {{1, 1.012F, 1.47F, 2.756F, 2.79F, 4.07F, 5.404F},
                      {0.26F, 0.14F, 0.16F, 0.2F, 0.1F, 0.12F, 0.1F},
                      0.7F,
                      0},
    [TIMBRE_BELL] = {{1, 1.004F, 2, 3.01F, 4.2F, 5.43F},
                     {0.42F, 0.2F, 0.2F, 0.11F, 0.08F, 0.04F},
                     1.1F,
                     0},
    [TIMBRE_STRING] = {{1, 2, 3, 4.01F, 5.02F, 6.03F},
                       {0.5F, 0.3F, 0.18F, 0.12F, 0.07F, 0.04F},
                       1.6F,
                       0},
    [TIMBRE_HORN] = {{1, 2, 3, 4, 5, 6, 7, 8},
                     {0.34F, 0.32F, 0.24F, 0.17F, 0.11F, 0.07F, 0.04F, 0.02F},
                     0.25F,
                     1},
    [TIMBRE_CHOIR] = {{1, 1.006F, 0.995F, 2.004F, 1.993F, 3.01F, 4},
                      {0.3F, 0.2F, 0.2F, 0.14F, 0.1F, 0.08F, 0.03F},
                      0,
                      1},
};

float random_swing(Random *random)
{
    return (float)random_below(random, 2 * INT16_MAX + 1) / INT16_MAX - 1;
}

Note note_begin(NoteShape shape, Random random)
{
    Note note = {
        .shape = shape,
        .attack = int_max(1, (int)(shape.attack * SAMPLES_PER_MS)),
        .length = (int)(shape.length * SAMPLES_PER_MS),
        .pitch = shape.from / SAMPLE_RATE,
        .detune = 1,
        .random = random,
    };
    note.slide = shape.to > 0 ? powf(shape.to / shape.from, 1 / (float)note.length) : 1;
    for (int i = 0; i < PARTIALS_MAX && shape.timbre < TIMBRE_RUMBLE; i++) {
        note.partials[i].level = SPECTRA[shape.timbre].levels[i];
    }
    return note;
}

bool note_is_over(const Note *note)
{
    return note->age >= note->length;
}

/* A smooth rise, and then a fall that reaches nothing with no corner in it. */
static float envelope(const Note *note, float hold)
{
    if (note->age < note->attack) {
        const float risen = (float)note->age / (float)note->attack;
        return risen * risen * (3 - 2 * risen);
    }
    const float gone = (float)(note->age - note->attack) / (float)(note->length - note->attack);
    const float left = 1 - gone;
    const float struck = left * left * left;
    const float blown = left * left * (1 + 2 * gone);
    return struck + (blown - struck) * hold;
}

static float sample_partials(Note *note)
{
    const Spectrum *spectrum = &SPECTRA[note->shape.timbre];
    const float damping = spectrum->damping / (float)note->length;
    float sum = 0;
    for (int i = 0; i < PARTIALS_MAX && spectrum->ratios[i] > 0; i++) {
        Partial *partial = &note->partials[i];
        const float step = note->pitch * spectrum->ratios[i];
        if (step < PITCH_MAX) {
            sum += partial->level * sinf(partial->phase * TURN);
            partial->phase += partial->phase + step >= 1 ? step - 1 : step;
        }
        partial->level *= 1 - damping * (float)i;
    }
    return sum * envelope(note, spectrum->hold);
}

typedef struct {
    float band;
    float low;
} Filtered;

/* A state-variable filter with trapezoidal integrators, which stays stable as its pitch slides. */
static Filtered filter(Note *note, float input, float pitch, float resonance)
{
    const float slope = tanf(pitch * TURN / 2);
    const float band =
        (note->band + slope * (input - note->low)) / (1 + slope * (slope + 1 / resonance));
    const float low = note->low + slope * band;
    note->band = 2 * band - note->band;
    note->low = 2 * low - note->low;
    return (Filtered){band, low};
}

static float sample_crackle(Note *note)
{
    const float resonance = 9;
    float tick = 0;
    if (random_below(&note->random, (int)(SAMPLE_RATE / CRACKLES_PER_SECOND)) == 0) {
        tick = random_swing(&note->random);
        note->detune = exp2f(random_swing(&note->random) * 0.7F);
    }
    const float pitch = fminf(PITCH_MAX, note->pitch * note->detune);
    return filter(note, tick / sinf(pitch * TURN), pitch, resonance).band;
}

/* A filter passes power in proportion to its pitch and resonance, which is divided out here so
 * that `gain` means much the same at every pitch. */
static float sample_noise(Note *note)
{
    const Timbre timbre = note->shape.timbre;
    const float resonance = timbre == TIMBRE_WIND ? 7 : 1.1F;
    const float pitch = fminf(PITCH_MAX, note->pitch);
    const float input = random_swing(&note->random) * 0.36F / sqrtf(pitch * resonance);
    const Filtered output = filter(note, input, pitch, resonance);
    return timbre == TIMBRE_RUMBLE ? output.low : output.band;
}

float note_sample(Note *note)
{
    const NoteShape *shape = &note->shape;
    float sample = 0;
    if (shape->timbre < TIMBRE_RUMBLE) {
        sample = sample_partials(note);
    } else if (shape->timbre == TIMBRE_CRACKLE) {
        sample = sample_crackle(note) * envelope(note, 1);
    } else {
        sample = sample_noise(note) * envelope(note, 0.3F);
    }
    if (shape->flutter > 0) {
        const float turns = shape->flutter * (float)note->age / SAMPLE_RATE;
        sample *= 1 - FLUTTER_DEPTH * (1 - cosf(turns * TURN)) / 2;
    }
    note->pitch *= note->slide;
    note->age++;
    return sample * shape->gain;
}
