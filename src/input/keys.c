#include "input/keys.h"

#include <string.h>

static const struct {
    SDL_Keycode code;
    Key key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_EQUALS, '+'}, /* Plus shares this key on many layouts. */
};

/* The American keyboard's punctuation, in the order of its places. */
static const char FROM_MINUS[] = "-+[]\\#;'`,./";

/* What a key would type on an American keyboard, for layouts that have no such character there. */
static Key key_by_place(SDL_Scancode scancode)
{
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        return 'a' + (int)(scancode - SDL_SCANCODE_A);
    }
    if (scancode >= SDL_SCANCODE_MINUS && scancode <= SDL_SCANCODE_SLASH) {
        return FROM_MINUS[scancode - SDL_SCANCODE_MINUS];
    }
    return KEY_NONE;
}

/* Letters go by what the key types, so that the French A is A. Digits go by place, since the French
 * row types them only with Shift. A Russian key types no Latin letter, so it goes by place too, as
 * does a mark that no hot-key uses: the French ) is minus, whose own key is a digit's. */
static Key bare_key(SDL_Keysym keysym)
{
    const SDL_Scancode place = keysym.scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return place == SDL_SCANCODE_0 ? '0' : '1' + (int)(place - SDL_SCANCODE_1);
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
        return KEY_PAD_1 + (int)(place - SDL_SCANCODE_KP_1);
    }
    if (keysym.sym >= SDLK_F1 && keysym.sym <= SDLK_F12) {
        return KEY_F1 + (keysym.sym - SDLK_F1);
    }
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == keysym.sym) {
            return NAMED_KEYS[i].key;
        }
    }
    const bool is_known =
        keysym.sym == ' ' || (keysym.sym >= 'a' && keysym.sym <= 'z') ||
        (keysym.sym >= '0' && keysym.sym <= '9') ||
        (keysym.sym > ' ' && keysym.sym <= '~' && strchr(FROM_MINUS, keysym.sym) != NULL);
    return is_known ? keysym.sym : key_by_place(place);
}

Key keys_translate(SDL_Keysym keysym)
{
    const Key key = bare_key(keysym);
    /* Alt belongs to the window manager. Right Alt is AltGr, which only types. */
    if (key == KEY_NONE || (keysym.mod & KMOD_ALT) != 0) {
        return KEY_NONE;
    }
    return key | ((keysym.mod & KMOD_SHIFT) != 0 ? KEY_SHIFT : 0) |
           ((keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 ? KEY_CTRL : 0);
}
