/* sound_sheet FILE.wav writes every sound, one after another at full volume, and prints when each
 * begins, how long it can be heard, its peak and its loudest 50 ms. */
#include "audio/mixer.h"
#include "audio/recipes.h"
#include "store/settings_file.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BLOCK_FRAMES = SAMPLE_RATE / 20,
    FRAME_BYTES = 4,
    HEADER_BYTES = 44,
};

static const float AUDIBLE = 0.001F;

static void write_header(SDL_RWops *file, Uint32 frames)
{
    SDL_RWseek(file, 0, RW_SEEK_SET);
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, HEADER_BYTES - 8 + frames * FRAME_BYTES);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    SDL_WriteLE32(file, 16); /* the length of this part */
    SDL_WriteLE16(file, 1);  /* whole numbers */
    SDL_WriteLE16(file, 2);  /* channels */
    SDL_WriteLE32(file, SAMPLE_RATE);
    SDL_WriteLE32(file, SAMPLE_RATE * FRAME_BYTES);
    SDL_WriteLE16(file, FRAME_BYTES);
    SDL_WriteLE16(file, 16); /* bits */
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, frames * FRAME_BYTES);
}

/* Returns how many frames it wrote. */
static Uint32 write_sound(SDL_RWops *file, Mixer *mixer, Sound sound, Uint32 start)
{
    mixer_play(mixer, (SoundCue){.sound = sound});
    Uint32 length = 0;
    float peak = 0;
    float loudest = 0;
    for (float level = 1; mixer->voice_count > 0 || level > AUDIBLE; length += BLOCK_FRAMES) {
        Frame frames[BLOCK_FRAMES];
        mixer_fill(mixer, frames, BLOCK_FRAMES);
        float energy = 0;
        for (const Frame *frame = frames; frame < frames + BLOCK_FRAMES; frame++) {
            SDL_WriteLE16(file, (Uint16)lrintf(frame->left * INT16_MAX));
            SDL_WriteLE16(file, (Uint16)lrintf(frame->right * INT16_MAX));
            peak = fmaxf(peak, fabsf(frame->left));
            energy += frame->left * frame->left;
        }
        level = sqrtf(energy / BLOCK_FRAMES);
        loudest = fmaxf(loudest, level);
    }
    printf("%-10s %7.2f %7.2f %8.1f %8.1f\n", recipe_for(sound)->name, (double)start / SAMPLE_RATE,
           (double)length / SAMPLE_RATE, 20 * log10((double)peak), 20 * log10((double)loudest));
    return length;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fprintf(stderr, "usage: sound_sheet FILE.wav\n");
        return 2;
    }
    Mixer *mixer = calloc(1, sizeof *mixer);
    SDL_RWops *file = mixer != NULL ? SDL_RWFromFile(argv[1], "wb") : NULL;
    if (file == NULL) {
        fprintf(stderr, "sound_sheet: %s\n", mixer != NULL ? SDL_GetError() : "out of memory");
        free(mixer);
        return 1;
    }
    mixer_set_volume(mixer, VOLUME_FULL);
    write_header(file, 0);
    printf("%-10s %7s %7s %8s %8s\n", "sound", "at, s", "for, s", "peak, dB", "loud, dB");
    Uint32 frames = 0;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        frames += write_sound(file, mixer, sound, frames);
    }
    write_header(file, frames);
    free(mixer);
    if (SDL_RWclose(file) != 0) {
        fprintf(stderr, "sound_sheet: %s\n", SDL_GetError());
        return 1;
    }
    return 0;
}
