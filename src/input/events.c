#include "input/events.h"

#include "game/stack.h"
#include "input/keys.h"
#include "ui/editor.h"

#include <math.h>

static Point logical_point(const Game *game, int x, int y, SDL_Point window)
{
    const float scale = preferences_viewport(game, window.x, window.y).scale;
    return (Point){(int)floorf((float)x / scale), (int)floorf((float)y / scale)};
}

/* X11 follows Ctrl and a Russian letter with that letter as text. */
static void drop_following_text(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        next.type == SDL_TEXTINPUT) {
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    }
}

static void queue_key(Game *game, const SDL_KeyboardEvent *event)
{
    const Key key = keys_translate(event->keysym);
    if ((key & KEY_CTRL) != 0) {
        drop_following_text();
    }
    if (key == (KEY_CTRL | 'v') ||
        (event->keysym.sym == SDLK_INSERT && (event->keysym.mod & KMOD_SHIFT) != 0)) {
        char *pasted = SDL_GetClipboardText();
        if (pasted != NULL && pasted[0] != '\0') {
            game_queue(game, &(Input){.kind = INPUT_TEXT, .text = pasted});
        }
        SDL_free(pasted);
    } else if (key != KEY_NONE) {
        game_queue(game, &(Input){.kind = INPUT_KEY, .key = key, .is_repeat = event->repeat != 0});
    }
}

static void queue_button(Game *game, const SDL_MouseButtonEvent *event, SDL_Point window)
{
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_RIGHT) {
        return;
    }
    game_queue(game,
               &(Input){
                   .kind = event->state == SDL_PRESSED ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                   .point = logical_point(game, event->x, event->y, window),
                   .button = (MouseButton)(MOUSE_LEFT + event->button - SDL_BUTTON_LEFT),
               });
}

void events_queue(Game *game, const SDL_Event *event, SDL_Point window)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        queue_key(game, &event->key);
        break;
    case SDL_TEXTINPUT:
        game_queue(game, &(Input){.kind = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_TEXTEDITING:
        game_queue(game, &(Input){.kind = INPUT_COMPOSITION, .text = event->edit.text});
        break;
    case SDL_MOUSEMOTION:
        game_queue(
            game, &(Input){.kind = INPUT_POINTER_MOVE,
                           .point = logical_point(game, event->motion.x, event->motion.y, window)});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        queue_button(game, &event->button, window);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            game_queue(game, &(Input){.kind = INPUT_WHEEL, .notches = event->wheel.y});
        }
        break;
    case SDL_DROPFILE:
        game_queue(game, &(Input){.kind = INPUT_FILE_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) {
            game_queue(game, &(Input){.kind = INPUT_POINTER_LEAVE});
        }
        break;
    default:
        break;
    }
}

void events_follow_typing(const Game *game, SDL_Point window)
{
    const Widget *text_box = editor_text_box(&stack_top(game)->ui);
    if (text_box == NULL && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    } else if (text_box != NULL && !SDL_IsTextInputActive()) {
        const float scale = preferences_viewport(game, window.x, window.y).scale;
        const Box box = text_box->box;
        SDL_SetTextInputRect(&(SDL_Rect){(int)((float)box.x * scale), (int)((float)box.y * scale),
                                         (int)((float)box.w * scale), (int)((float)box.h * scale)});
        SDL_StartTextInput();
    }
}
