/* From the game's cues, through the mixer, to the device. */
#include "audio/mixer.h"
#include "audio/recipes.h"
#include "audio/speaker.h"
#include "support/battle_driver.h"
#include "support/process.h"
#include "support/test.h"
#include "view/soundtrack.h"

#include <SDL.h>
#include <math.h>

enum {
    BLOCK_FRAMES = 480,
};

typedef struct {
    Frame peak;
    float first;
    float seconds;
} Heard;

/* Until the last note ends; the room may still be ringing. */
static Heard listen_to(Mixer *mixer)
{
    Heard heard = {0};
    for (int block = 0; mixer->voice_count > 0; block++) {
        Frame frames[BLOCK_FRAMES];
        mixer_fill(mixer, frames, BLOCK_FRAMES);
        heard.first = block == 0 ? fabsf(frames[0].left) : heard.first;
        heard.seconds += (float)BLOCK_FRAMES / SAMPLE_RATE;
        for (const Frame *frame = frames; frame < frames + BLOCK_FRAMES; frame++) {
            if (!isfinite(frame->left + frame->right)) {
                fail_msg("a sample is not a number");
            }
            heard.peak = (Frame){fmaxf(heard.peak.left, fabsf(frame->left)),
                                 fmaxf(heard.peak.right, fabsf(frame->right))};
        }
    }
    return heard;
}

static Heard hear(SoundCue cue, int times, int volume)
{
    Mixer *mixer = calloc(1, sizeof *mixer);
    mixer_set_volume(mixer, volume);
    for (int i = 0; i < times; i++) {
        mixer_play(mixer, cue);
    }
    const Heard heard = listen_to(mixer);
    free(mixer);
    return heard;
}

TEST(every_sound_is_audible_short_and_starts_without_a_click)
{
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        const Heard heard = hear((SoundCue){.sound = sound}, 1, VOLUME_FULL);
        assert_between(heard.peak.left, 0.03, 0.9);
        assert_between(heard.seconds, 0.02, 3);
        assert_between(heard.first, 0, 0.005);
        for (Sound other = SOUND_NONE; other < sound; other++) {
            assert_memory_not_equal(recipe_for(sound)->layers, recipe_for(other)->layers,
                                    sizeof(Layer));
        }
    }
}

TEST(the_volume_and_the_side_are_heard_and_no_din_clips)
{
    const SoundCue press = {.sound = SOUND_PRESS};
    assert_float_equal(hear(press, 1, VOLUME_FULL / 2).peak.left,
                       hear(press, 1, VOLUME_FULL).peak.left / 4, 1e-4);
    assert_true(hear(press, 1, 0).peak.left == 0);
    const Frame left = hear((SoundCue){.sound = SOUND_PRESS, .pan = -1}, 1, VOLUME_FULL).peak;
    assert_true(left.left > 1.5F * left.right);
    assert_between(hear((SoundCue){.sound = SOUND_CRUSH}, VOICES_MAX, VOLUME_FULL).peak.left, 0.9,
                   1);
}

static void await_state(Speaker *speaker, SpeakerState wanted)
{
    for (int polls = 0; speaker_state(speaker) != wanted;) {
        poll_rest(&polls);
    }
}

static const SoundQueue ONE_CUE = {.cues = {{.sound = SOUND_PICK}}, .count = 1};

TEST(the_device_is_open_only_while_there_is_something_to_hear)
{
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Speaker *speaker = speaker_create(10);
    speaker_play(speaker, &(SoundQueue){0}, VOLUME_FULL);
    speaker_play(speaker, &ONE_CUE, 0);
    assert_int_equal(speaker_state(speaker), SPEAKER_ASLEEP);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    speaker_play(speaker, &ONE_CUE, VOLUME_FULL);
    await_state(speaker, SPEAKER_PLAYING);
    await_state(speaker, SPEAKER_ASLEEP);
    speaker_destroy(speaker);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_Quit();
}

TEST(a_missing_device_is_looked_for_again_when_the_volume_changes)
{
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Speaker *speaker = speaker_create(10);
    speaker_play(speaker, &ONE_CUE, VOLUME_FULL);
    await_state(speaker, SPEAKER_MISSING);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    speaker_play(speaker, &ONE_CUE, VOLUME_FULL);
    assert_int_equal(speaker_state(speaker), SPEAKER_MISSING);
    speaker_play(speaker, &ONE_CUE, VOLUME_FULL / 2);
    await_state(speaker, SPEAKER_PLAYING);
    speaker_destroy(speaker);
    SDL_Quit();
}

static void count_cues(Game *game, int counts[static SOUND_COUNT])
{
    const SoundQueue queue = sound_take_cues(game);
    for (int i = 0; i < queue.count; i++) {
        counts[queue.cues[i].sound]++;
    }
}

TEST(a_battle_is_heard_as_it_is_shown)
{
    Game *game = driver_battle("heard", "troll", "ogre");
    const Replay *replay = driver_battle_screen(game)->view.replay;
    const int before = driver_battle_screen(game)->view.shown;
    preferences_set_tempo(game, TEMPO_FAST);
    driver_key(game, 'a');
    int counts[SOUND_COUNT] = {0};
    while (strcmp(screen_top_type(game)->name, "battle") == 0) {
        game_tick(game);
        count_cues(game, counts);
    }
    int steps = 0;
    int blows = 0;
    for (int i = before; i < replay->event_count; i++) {
        steps += replay->events[i].kind == EVENT_STEPPED;
        blows += replay->events[i].kind == EVENT_ATTACKED;
    }
    assert_true(steps > 0 && blows > 0);
    assert_int_equal(counts[SOUND_STEP], steps);
    assert_int_equal(counts[SOUND_SWING], blows);
    assert_int_equal(counts[SOUND_PRESS], 1);
    assert_int_equal(counts[SOUND_VICTORY], 1);
    driver_stop(game);
}

TEST(every_spell_has_a_sound)
{
    Game *game = driver_start("spells");
    const Rulebook *book = &game_catalogue(game)->book;
    for (int i = 0; i < book->spell_count; i++) {
        if (book->spells[i].grip == GRIP_NONE &&
            soundtrack_for_icon(book->spells[i].icon) == SOUND_NONE) {
            fail_msg("the icon \"%s\" has no sound", book->spells[i].icon);
        }
    }
    driver_stop(game);
}
