#include "audio/speaker.h"

#include "audio/mixer.h"

#include <SDL.h>
#include <stdlib.h>

enum {
    BUFFER_FRAMES = 1024
};

struct Speaker {
    SDL_Thread *keeper;
    Uint32 patience_ms;
    Jukebox *jukebox; /* Only the device's thread plays it, so the disk holds up no other. */
    SDL_cond *news;
    SDL_mutex *lock; /* Guards all that follows. */
    SpeakerState state;
    bool must_stop;
    int volume;
    Mixer mixer;
    MusicRequest request;
    bool is_request_new; /* The jukebox has yet to see it. */
    bool has_music;
};

static void fill(void *context, Uint8 *stream, int bytes)
{
    Speaker *speaker = context;
    void *frames = stream;
    const int count = bytes / (int)sizeof(Frame);
    SDL_LockMutex(speaker->lock);
    const MusicRequest request = speaker->request;
    speaker->has_music = speaker->has_music || speaker->is_request_new;
    speaker->is_request_new = false;
    SDL_UnlockMutex(speaker->lock);

    const bool has_music = jukebox_fill(speaker->jukebox, request, frames, count);

    SDL_LockMutex(speaker->lock);
    speaker->has_music = has_music;
    mixer_fill_over(&speaker->mixer, frames, count);
    SDL_UnlockMutex(speaker->lock);
}

/* Returns 0 if there is none. */
static SDL_AudioDeviceID open_device(Speaker *speaker)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return 0;
    }
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = speaker};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } else {
        SDL_PauseAudioDevice(device, 0);
    }
    return device;
}

static void wait_for_quiet(Speaker *speaker)
{
    bool is_quiet = false;
    while (!is_quiet && !speaker->must_stop) {
        is_quiet = SDL_CondWaitTimeout(speaker->news, speaker->lock, speaker->patience_ms) != 0 &&
                   mixer_is_silent(&speaker->mixer) && !speaker->has_music &&
                   !speaker->is_request_new;
    }
}

/* Called with the lock, which it lets go whenever the device might keep it waiting. */
static void run_device(Speaker *speaker)
{
    SDL_UnlockMutex(speaker->lock);
    const SDL_AudioDeviceID device = open_device(speaker);
    SDL_LockMutex(speaker->lock);
    if (device == 0) {
        speaker->state = SPEAKER_MISSING;
        mixer_hush(&speaker->mixer);
        return;
    }
    speaker->state = SPEAKER_PLAYING;
    wait_for_quiet(speaker);
    speaker->state = SPEAKER_ASLEEP;
    SDL_UnlockMutex(speaker->lock);
    SDL_CloseAudioDevice(device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_LockMutex(speaker->lock);
}

static int keep(void *context)
{
    Speaker *speaker = context;
    SDL_LockMutex(speaker->lock);
    while (!speaker->must_stop) {
        if (speaker->state == SPEAKER_WAKING) {
            run_device(speaker);
        } else {
            SDL_CondWait(speaker->news, speaker->lock);
        }
    }
    SDL_UnlockMutex(speaker->lock);
    return 0;
}

Speaker *speaker_create(int patience_ms)
{
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (speaker == NULL) {
        return NULL;
    }
    speaker->patience_ms = (Uint32)patience_ms;
    speaker->lock = SDL_CreateMutex();
    speaker->news = SDL_CreateCond();
    speaker->jukebox = jukebox_create();
    if (speaker->jukebox != NULL && speaker->lock != NULL && speaker->news != NULL) {
        speaker->keeper = SDL_CreateThread(keep, "speaker", speaker);
    }
    if (speaker->keeper == NULL) {
        speaker_destroy(speaker);
        return NULL;
    }
    return speaker;
}

void speaker_destroy(Speaker *speaker)
{
    if (speaker == NULL) {
        return;
    }
    if (speaker->keeper != NULL) {
        SDL_LockMutex(speaker->lock);
        speaker->must_stop = true;
        SDL_CondSignal(speaker->news);
        SDL_UnlockMutex(speaker->lock);
        SDL_WaitThread(speaker->keeper, NULL);
    }
    jukebox_destroy(speaker->jukebox);
    SDL_DestroyCond(speaker->news);
    SDL_DestroyMutex(speaker->lock);
    free(speaker);
}

void speaker_play(Speaker *speaker, const SoundQueue *queue, int volume)
{
    if (speaker == NULL || queue->count == 0) {
        return;
    }
    SDL_LockMutex(speaker->lock);
    if (volume != speaker->volume && speaker->state == SPEAKER_MISSING) {
        speaker->state = SPEAKER_ASLEEP;
    }
    speaker->volume = volume;
    mixer_set_volume(&speaker->mixer, volume);
    if (volume > 0 && speaker->state != SPEAKER_MISSING) {
        /* Cues must not pile up behind a device that is slow to open, and then sound all at once.
         */
        if (speaker->state == SPEAKER_WAKING) {
            mixer_hush(&speaker->mixer);
        } else if (speaker->state == SPEAKER_ASLEEP) {
            speaker->state = SPEAKER_WAKING;
        }
        for (int i = 0; i < queue->count; i++) {
            mixer_play(&speaker->mixer, queue->cues[i]);
        }
        SDL_CondSignal(speaker->news);
    }
    SDL_UnlockMutex(speaker->lock);
}

void speaker_play_music(Speaker *speaker, MusicRequest request)
{
    if (speaker == NULL) {
        return;
    }
    SDL_LockMutex(speaker->lock);
    const bool is_new_volume = request.volume != speaker->request.volume;
    if ((is_new_volume || request.music != speaker->request.music) &&
        music_request_is_audible(request)) {
        speaker->is_request_new = true;
        if (speaker->state == SPEAKER_ASLEEP ||
            (speaker->state == SPEAKER_MISSING && is_new_volume)) {
            speaker->state = SPEAKER_WAKING;
            SDL_CondSignal(speaker->news);
        }
    }
    speaker->request = request;
    SDL_UnlockMutex(speaker->lock);
}

SpeakerState speaker_state(Speaker *speaker)
{
    if (speaker == NULL) {
        return SPEAKER_MISSING;
    }
    SDL_LockMutex(speaker->lock);
    const SpeakerState state = speaker->state;
    SDL_UnlockMutex(speaker->lock);
    return state;
}
