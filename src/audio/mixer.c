#include "audio/mixer.h"

#include "audio/recipes.h"
#include "store/settings_file.h"

#include <math.h>
#include <string.h>

enum {
    SEMITONES_PER_OCTAVE = 12,
    HEAVY_SEMITONES = 5,
    SCATTER_SEMITONES = 3,
    RINGING_SAMPLES = SAMPLE_RATE * 3 / 2,
};

static const float FULL_GAIN = 1.5F;
static const float GAIN_GLIDE = 0.002F; /* of the way, each sample */
static const float KNEE = 0.6F;
static const float CEILING = 0.97F;
static const float PAN_WIDTH = 0.6F;
static const float ROOM_FEEDBACK = 0.72F;
static const float ROOM_BRIGHTNESS = 0.35F;
static const float ROOM_LEVEL = 0.3F;

/* Primes, so that the echoes never fall in step. */
static const int PATH_LENGTHS[ROOM_PATHS] = {1289, 1741, 2273, 2851};

/* Squared, so that equal steps of the slider are heard as about equal. */
float volume_gain(int volume)
{
    const float share = (float)volume / VOLUME_FULL;
    return share * share;
}

void mixer_set_volume(Mixer *mixer, int volume)
{
    mixer->wanted_gain = FULL_GAIN * volume_gain(volume);
    if (mixer_is_silent(mixer)) {
        mixer->gain = mixer->wanted_gain;
    }
}

static NoteShape transposed(NoteShape shape, float semitones)
{
    const float ratio = exp2f(semitones / SEMITONES_PER_OCTAVE);
    shape.from *= ratio;
    shape.to *= ratio;
    return shape;
}

/* `voice` has what all the notes of the cue share. */
static void play_layer(Mixer *mixer, const Layer *layer, Voice voice, float semitones,
                       Random *random)
{
    const char *tune = layer->tune != NULL ? layer->tune : "0";
    for (int i = 0; tune[i] != '\0' && mixer->voice_count < VOICES_MAX; i++) {
        if (tune[i] == ' ') {
            continue;
        }
        NoteShape shape = transposed(layer->note, semitones);
        float at = layer->at + layer->gap * (float)i;
        if (tune[i] == '*') {
            shape = transposed(shape, SCATTER_SEMITONES * random_swing(random));
            shape.gain *= 0.8F + 0.2F * random_swing(random);
            at += layer->gap * (1 + random_swing(random)) / 4;
        } else {
            shape = transposed(shape, (float)(tune[i] <= '9' ? tune[i] - '0' : tune[i] - 'a' + 10));
        }
        voice.note = note_begin(shape, (Random){random_bits(random)});
        voice.wait = (int)(at * SAMPLE_RATE / 1000);
        mixer->voices[mixer->voice_count++] = voice;
    }
}

void mixer_play(Mixer *mixer, SoundCue cue)
{
    const Recipe *recipe = recipe_for(cue.sound);
    Random random = random_stream(cue.sound, PURPOSE_COSMETIC, mixer->played++);
    const float semitones =
        recipe->looseness * random_swing(&random) - (float)(cue.is_heavy ? HEAVY_SEMITONES : 0);
    const float pan = PAN_WIDTH * fmaxf(-1, fminf(1, cue.pan));
    const Voice voice = {.share = {sqrtf((1 - pan) / 2), sqrtf((1 + pan) / 2)},
                         .echo = recipe->echo};
    for (int i = 0; i < LAYERS_MAX && recipe->layers[i].note.gain > 0; i++) {
        play_layer(mixer, &recipe->layers[i], voice, semitones, &random);
    }
}

/* Four delays that feed each other through a Hadamard matrix, losing their treble as they go. */
static Frame reverberate(RoomPath room[static ROOM_PATHS], float input)
{
    float heard[ROOM_PATHS];
    for (int i = 0; i < ROOM_PATHS; i++) {
        room[i].dulled += (room[i].samples[room[i].at] - room[i].dulled) * ROOM_BRIGHTNESS;
        heard[i] = room[i].dulled;
    }
    const float mixed[ROOM_PATHS] = {
        heard[0] + heard[1] + heard[2] + heard[3], heard[0] - heard[1] + heard[2] - heard[3],
        heard[0] + heard[1] - heard[2] - heard[3], heard[0] - heard[1] - heard[2] + heard[3]};
    for (int i = 0; i < ROOM_PATHS; i++) {
        room[i].samples[room[i].at] = input + mixed[i] * ROOM_FEEDBACK / 2;
        room[i].at = (room[i].at + 1) % PATH_LENGTHS[i];
    }
    return (Frame){(heard[0] - heard[2]) * ROOM_LEVEL, (heard[1] - heard[3]) * ROOM_LEVEL};
}

/* Leaves all below the knee alone, and bends the rest towards the ceiling. */
static float limited(float sample)
{
    const float over = fabsf(sample) - KNEE;
    const float room = CEILING - KNEE;
    return over <= 0 ? sample : copysignf(KNEE + room * tanhf(over / room), sample);
}

static Frame next_frame(Mixer *mixer)
{
    Frame dry = {0};
    float echo = 0;
    mixer->ringing = mixer->voice_count > 0 ? RINGING_SAMPLES : mixer->ringing - 1;
    for (int i = mixer->voice_count - 1; i >= 0; i--) {
        Voice *voice = &mixer->voices[i];
        if (voice->wait > 0) {
            voice->wait--;
        } else if (note_is_over(&voice->note)) {
            *voice = mixer->voices[--mixer->voice_count];
        } else {
            const float sample = note_sample(&voice->note);
            dry.left += sample * voice->share.left;
            dry.right += sample * voice->share.right;
            echo += sample * voice->echo;
        }
    }
    const Frame wet = reverberate(mixer->room, echo);
    if (mixer->ringing == 0) {
        mixer_hush(mixer); /* What is left would only dwindle into slow denormal numbers. */
    }
    mixer->gain += (mixer->wanted_gain - mixer->gain) * GAIN_GLIDE;
    return (Frame){(dry.left + wet.left) * mixer->gain, (dry.right + wet.right) * mixer->gain};
}

void mixer_fill(Mixer *mixer, Frame *frames, int count)
{
    memset(frames, 0, (size_t)count * sizeof *frames);
    mixer_fill_over(mixer, frames, count);
}

void mixer_fill_over(Mixer *mixer, Frame *frames, int count)
{
    for (Frame *frame = frames; frame < frames + count && !mixer_is_silent(mixer); frame++) {
        const Frame sounds = next_frame(mixer);
        *frame = (Frame){limited(frame->left + sounds.left), limited(frame->right + sounds.right)};
    }
}

void mixer_hush(Mixer *mixer)
{
    mixer->voice_count = mixer->ringing = 0;
    memset(mixer->room, 0, sizeof mixer->room);
}

bool mixer_is_silent(const Mixer *mixer)
{
    return mixer->voice_count == 0 && mixer->ringing == 0;
}
