/* When music opens the sound device, and when it lets it close. */
#include "audio/speaker.h"
#include "support/process.h"
#include "support/test.h"

#include <SDL.h>

static void ask(Speaker *speaker, Music music, int volume, SpeakerState outcome)
{
    speaker_play_music(speaker, (MusicRequest){AZUREFIRE_CHECKOUT, music, volume});
    for (int polls = 0; speaker_state(speaker) != outcome;) {
        poll_rest(&polls);
    }
}

TEST(music_holds_the_device_open_until_it_is_turned_off)
{
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Speaker *speaker = speaker_create(1);
    ask(speaker, MUSIC_TITLE, 0, SPEAKER_ASLEEP);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    ask(speaker, MUSIC_TITLE, 50, SPEAKER_PLAYING);
    SDL_Delay(100);
    assert_int_equal(speaker_state(speaker), SPEAKER_PLAYING);
    ask(speaker, MUSIC_TITLE, 0, SPEAKER_ASLEEP);
    speaker_destroy(speaker);
    SDL_Quit();
}

TEST(a_missing_device_is_looked_for_at_a_new_volume_and_not_at_a_new_piece)
{
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Speaker *speaker = speaker_create(1);
    ask(speaker, MUSIC_TITLE, 50, SPEAKER_MISSING);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    ask(speaker, MUSIC_ROAD, 50, SPEAKER_MISSING);
    ask(speaker, MUSIC_ROAD, 55, SPEAKER_PLAYING);
    speaker_destroy(speaker);
    SDL_Quit();
}
