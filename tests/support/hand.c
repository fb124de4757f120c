#include "support/hand.h"

#include "base/text.h"
#include "game/preferences.h"
#include "input/events.h"
#include "input/keys.h"

static void send_event(const Hand *hand, SDL_Event event)
{
    events_queue(hand->game, &event, hand->window);
}

static Viewport viewport_of(const Hand *hand)
{
    return preferences_viewport(hand->game, hand->window.x, hand->window.y);
}

void hand_resize(Hand *hand, SDL_Point window)
{
    hand->window = window;
    const Viewport viewport = viewport_of(hand);
    game_queue(hand->game,
               &(Input){.kind = INPUT_RESIZE, .point = {viewport.width, viewport.height}});
}

SDL_Point hand_pixel(const Hand *hand, Point point)
{
    const float scale = viewport_of(hand).scale;
    return (SDL_Point){(int)(((float)point.x + 0.5F) * scale),
                       (int)(((float)point.y + 0.5F) * scale)};
}

void hand_move(const Hand *hand, SDL_Point to)
{
    send_event(hand, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
}

void hand_button(const Hand *hand, SDL_Point at, Uint8 button, bool is_down)
{
    send_event(hand,
               (SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = button,
                                      .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                      .x = at.x,
                                      .y = at.y}});
}

void hand_click(const Hand *hand, SDL_Point at, Uint8 button)
{
    hand_move(hand, at);
    hand_button(hand, at, button, true);
    hand_button(hand, at, button, false);
}

void hand_wheel(const Hand *hand, int notches)
{
    send_event(hand, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

/* A key that types nothing has a code made of its place, but for five that are control codes. */
static SDL_Keysym keysym_of(Key bare)
{
    static const SDL_Keycode CONTROLS[] = {SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB, SDLK_BACKSPACE,
                                           SDLK_DELETE};
    if (bare < KEY_LEFT) {
        return (SDL_Keysym){.sym = bare < KEY_ENTER ? bare : CONTROLS[bare - KEY_ENTER]};
    }
    SDL_Keysym keysym = {0};
    for (int place = SDL_SCANCODE_F1; keys_translate(keysym) != bare; place++) {
        keysym = (SDL_Keysym){.scancode = place, .sym = SDL_SCANCODE_TO_KEYCODE(place)};
    }
    return keysym;
}

void hand_key(const Hand *hand, Key key, bool is_repeat)
{
    SDL_Keysym keysym = keysym_of(key & ~(KEY_SHIFT | KEY_CTRL));
    keysym.mod =
        ((key & KEY_SHIFT) != 0 ? KMOD_LSHIFT : 0) | ((key & KEY_CTRL) != 0 ? KMOD_LCTRL : 0);
    send_event(hand,
               (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = is_repeat, .keysym = keysym}});
}

void hand_type(const Hand *hand, const char *text, bool is_committed)
{
    SDL_Event event = {.type = is_committed ? SDL_TEXTINPUT : SDL_TEXTEDITING};
    text_copy(is_committed ? event.text.text : event.edit.text, sizeof event.text.text, text);
    send_event(hand, event);
}
