#include "app/loop.h"

#include "app/placement.h"
#include "app/probe.h"
#include "audio/speaker.h"
#include "base/platform.h"
#include "game/preferences.h"
#include "input/events.h"
#include "render/render.h"

enum {
    MICROSECONDS_PER_MILLISECOND = 1000,
    TICK_MICROSECONDS = MICROSECONDS_PER_SECOND / TICKS_PER_SECOND + 1,
};

static int64_t microseconds_now(void)
{
    const double seconds =
        (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    return (int64_t)(seconds * MICROSECONDS_PER_SECOND);
}

static bool is_release(const SDL_Event *event)
{
    return event->type == SDL_MOUSEBUTTONUP ||
           (event->type == SDL_KEYUP && event->key.keysym.scancode < SDL_SCANCODE_LCTRL);
}

/* Returns how many buttons and keys, other than modifiers, were let go. */
static int take_events(Window *window, Placement *placement, Game *game)
{
    int releases = 0;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        releases += is_release(&event);
        placement_notice(placement, &event);
        if (event.type == SDL_QUIT) {
            game_quit(game);
        } else if (event.type == SDL_RENDER_TARGETS_RESET ||
                   event.type == SDL_RENDER_DEVICE_RESET) {
            render_forget(&window->painter);
        } else {
            events_queue(game, &event, window_size(window));
        }
    }
    return releases;
}

/* Returns whether it has changed. */
static bool follow_size(Window *window, Game *game, Viewport *known)
{
    const Viewport now = render_fit(&window->painter, game);
    if (now.scale == known->scale && now.width == known->width && now.height == known->height) {
        return false;
    }
    *known = now;
    game_queue(game, &(Input){.kind = INPUT_RESIZE, .point = {now.width, now.height}});
    return true;
}

/* Vsync does not hold back every driver. Rounding down leaves it the last word where it works. */
static void cap_frame(const Window *window, int64_t began)
{
    const int64_t length = MICROSECONDS_PER_SECOND / window_frames_per_second(window);
    const int64_t left = length - (microseconds_now() - began);
    if (left > 0) {
        SDL_Delay((Uint32)(left / MICROSECONDS_PER_MILLISECOND));
    }
}

static bool can_sleep(const Window *window, const Game *game)
{
    return !game_is_moving(game) && !game_has_quit(game) && !window->painter.is_draft &&
           !window->allowance.fell_short && !window->allowance.is_waiting &&
           window->is_full_screen == game_settings(game)->is_full_screen;
}

/* Until the next event, or until the window has rested. */
static void sleep_until_needed(const Placement *placement)
{
    if (placement->due == 0) {
        SDL_WaitEvent(NULL);
    } else {
        SDL_WaitEventTimeout(NULL, PLACEMENT_REST_MS);
    }
}

static MusicRequest music_request(const Window *window, const Game *game)
{
    return (MusicRequest){game_host(game)->root,
                          window_is_hidden(window) ? MUSIC_NONE : music_wanted(game),
                          game_settings(game)->music_volume};
}

bool loop_run(Window *window, Game *game, Error *error)
{
    const char *probe = platform_environment("AZUREFIRE_PROBE");
    Speaker *speaker = speaker_create(SPEAKER_PATIENCE_MS);
    Placement placement = placement_restore(window, game_settings(game)->window);
    bool can_draw = true;
    int releases = 0;
    Viewport viewport = {0};
    /* A whole tick is owed at the start and after a sleep, so that input is answered at once. */
    int64_t before = microseconds_now() - TICK_MICROSECONDS;
    while (!game_has_quit(game)) {
        const int64_t now = microseconds_now();
        window_set_full_screen(window, game_settings(game)->is_full_screen);
        releases += take_events(window, &placement, game);
        can_draw = window_begin_frame(window, error);
        if (!can_draw) {
            break;
        }
        window->painter.is_draft = follow_size(window, game, &viewport);
        game_advance(game, now - before);
        before = now;
        const SoundQueue sounds = sound_take_cues(game);
        speaker_play(speaker, &sounds, game_settings(game)->volume);
        events_follow_typing(game, window_size(window));
        if (!window_is_hidden(window)) {
            render_frame(&window->painter, game);
            window_present(window);
            render_ahead(&window->painter, game, window->spare_ms);
        }
        /* After the picture, so that opening the device does not delay the first. */
        speaker_play_music(speaker, music_request(window, game));
        placement_follow(&placement, window, game);
        if (probe != NULL) {
            probe_write(probe, game, window, releases);
        }
        /* Again, since the ticks may have changed the UI scale. */
        follow_size(window, game, &viewport);
        cap_frame(window, now);
        if (can_sleep(window, game)) {
            sleep_until_needed(&placement);
            before = microseconds_now() - TICK_MICROSECONDS;
        }
    }
    speaker_destroy(speaker);
    return can_draw;
}
