#include "audio/jukebox.h"

#include "base/text.h"
#include "store/settings_file.h"

#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    /* A piece that starts from its beginning comes in sooner, so that its first notes are heard. */
    OPENING_HASTE = 2
};

/* Which leaves the music under the sound effects, when the two volumes are alike. */
static const float FULL_GAIN = 0.6F;
static const float GAIN_GLIDE = 0.002F; /* of the way, each sample */

typedef enum {
    DECK_SHUT,
    DECK_OPEN,
    DECK_BROKEN,
} DeckState;

/* Each piece has a deck of its own, so no run of changes is so quick that one must be cut short. */
typedef struct {
    DeckState state;
    OggVorbis_File file;
    int fade;           /* From 0, unheard, to JUKEBOX_FADE_FRAMES. */
    int rise;           /* What `fade` gains in a frame while the piece is wanted. */
    int64_t place;      /* The frame at which it was shut, */
    int64_t kept_until; /* and the Jukebox's `clock` when that is forgotten. */
} Deck;

struct Jukebox {
    Deck decks[MUSIC_COUNT];
    int64_t clock; /* Frames so far. */
    float gain;
};

static void shut(const Jukebox *jukebox, Deck *deck, DeckState state)
{
    deck->place = ov_pcm_tell(&deck->file);
    deck->kept_until = jukebox->clock + JUKEBOX_MEMORY_FRAMES;
    deck->state = state;
    ov_clear(&deck->file);
}

static void open_deck(Jukebox *jukebox, MusicRequest request)
{
    Deck *deck = &jukebox->decks[request.music];
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/assets/music/%s.ogg", request.root,
                music_name(request.music));
    if (ov_fopen(path, &deck->file) != 0) {
        deck->state = DECK_BROKEN;
        return;
    }
    deck->state = DECK_OPEN;
    const bool goes_on = jukebox->clock < deck->kept_until;
    deck->rise = goes_on ? 1 : OPENING_HASTE;
    const vorbis_info *info = ov_info(&deck->file, 0);
    if (ov_streams(&deck->file) != 1 || info->channels != 2 || info->rate != SAMPLE_RATE ||
        (goes_on && ov_pcm_seek(&deck->file, deck->place) != 0)) {
        shut(jukebox, deck, DECK_BROKEN);
    }
}

/* Returns how many frames `channels` has, at most `count`. None means that the file is damaged. */
static long decode(Deck *deck, float ***channels, int count)
{
    const long found = ov_read_float(&deck->file, channels, count, NULL);
    if (found == 0 && ov_pcm_seek(&deck->file, 0) == 0) {
        return ov_read_float(&deck->file, channels, count, NULL);
    }
    return found;
}

static bool add_deck(Deck *deck, bool is_wanted, Frame *frames, int count)
{
    const int step = is_wanted ? deck->rise : -1;
    for (int done = 0; done < count;) {
        float **channels = NULL;
        const long found = decode(deck, &channels, count - done);
        if (found <= 0) {
            return false;
        }
        for (long i = 0; i < found; i++, done++) {
            deck->fade = int_clamp(deck->fade + step, 0, JUKEBOX_FADE_FRAMES);
            /* Squared, so that two keys are never loud together. */
            const float share = (float)deck->fade / JUKEBOX_FADE_FRAMES;
            frames[done].left += channels[0][i] * share * share;
            frames[done].right += channels[1][i] * share * share;
        }
    }
    return true;
}

/* At no volume the gain is left as it was, and the piece fades out as any other would. */
static void amplify(Jukebox *jukebox, int volume, Frame *frames, int count)
{
    const float wanted = volume > 0 ? FULL_GAIN * volume_gain(volume) : jukebox->gain;
    for (Frame *frame = frames; frame < frames + count; frame++) {
        jukebox->gain += (wanted - jukebox->gain) * GAIN_GLIDE;
        frame->left *= jukebox->gain;
        frame->right *= jukebox->gain;
    }
}

bool jukebox_fill(Jukebox *jukebox, MusicRequest request, Frame *frames, int count)
{
    memset(frames, 0, (size_t)count * sizeof *frames);
    bool is_sounding = false;
    for (Music music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        Deck *deck = &jukebox->decks[music];
        const bool is_wanted = music == request.music && music_request_is_audible(request);
        if (is_wanted && deck->state == DECK_SHUT) {
            open_deck(jukebox, request);
        }
        if (deck->state != DECK_OPEN) {
            continue;
        }
        if (!add_deck(deck, is_wanted, frames, count)) {
            shut(jukebox, deck, DECK_BROKEN);
        } else if (deck->fade == 0) {
            shut(jukebox, deck, DECK_SHUT);
        } else {
            is_sounding = true;
        }
    }
    amplify(jukebox, request.volume, frames, count);
    jukebox->clock += count;
    return is_sounding;
}

Jukebox *jukebox_create(void)
{
    return calloc(1, sizeof(Jukebox));
}

void jukebox_destroy(Jukebox *jukebox)
{
    for (int i = 0; jukebox != NULL && i < MUSIC_COUNT; i++) {
        if (jukebox->decks[i].state == DECK_OPEN) {
            ov_clear(&jukebox->decks[i].file);
        }
    }
    free(jukebox);
}
