#include "game/screen.h"

#include "base/text.h"
#include "game/stack.h"

#include <stdlib.h>

enum {
    NOTICE_TICKS = 3 * TICKS_PER_SECOND
};

/* The pointer and the choice of mouse or keyboard belong to the person, not to a screen. */
static void hand_over(Ui *from, Ui *to)
{
    to->pointer = from->pointer;
    to->has_pointer = from->has_pointer;
    to->shows_focus = from->shows_focus;
    from->has_pointer = false;
    from->shows_focus = false;
    from->hold = (Hold){0};
    from->explained = 0;
}

void *screen_push(Game *game, const ScreenType *type)
{
    Screen *screen = game->screen_count < SCREENS_MAX ? calloc(1, sizeof *screen) : NULL;
    void *state = screen != NULL ? calloc(1, type->state_size > 0 ? type->state_size : 1) : NULL;
    if (state == NULL) {
        free(screen);
        screen_notice(game, "There is no room to open another screen");
        return NULL;
    }
    screen->type = type;
    screen->state = state;
    screen->ui.ruler = &game->host.ruler;
    screen->music = type->music;
    if (game->screen_count > 0) {
        screen->music = type->music != MUSIC_NONE ? type->music : music_wanted(game);
        hand_over(&stack_top(game)->ui, &screen->ui);
    }
    game->screens[game->screen_count++] = screen;
    game->must_resume = false;
    game->is_moving = true;
    return state;
}

void screen_close(Game *game)
{
    if (game->screen_count <= 1) {
        return;
    }
    Screen *screen = game->screens[--game->screen_count];
    hand_over(&screen->ui, &stack_top(game)->ui);
    screen->next_closed = game->closed;
    game->closed = screen;
    game->must_resume = true;
    game->is_moving = true;
}

void screen_close_all(Game *game)
{
    while (game->screen_count > 1) {
        screen_close(game);
    }
}

void screen_focus(Game *game, int action, int argument)
{
    stack_top(game)->ui.wish =
        (FocusWish){.kind = WISH_ACTION, .action = action, .argument = argument};
}

int screen_pointed(Game *game, int action)
{
    const Ui *ui = &stack_top(game)->ui;
    const Widget *widget = ui_find(ui, ui->hover);
    return widget != NULL && widget->action == action ? widget->argument : NONE;
}

void screen_answer(Game *game, Activation activation)
{
    screen_close(game);
    const Screen *asker = stack_top(game);
    asker->type->act(asker->state, game, &activation);
}

void screen_notice(Game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(game->notice, sizeof game->notice, format, arguments);
    va_end(arguments);
    game->notice_ticks = NOTICE_TICKS;
    game->notice_is_refusal = false;
}

void screen_refuse(Game *game, const char *reason)
{
    screen_notice(game, "%s", reason);
    game->notice_is_refusal = true;
}

const Widget *screen_hovered(const Game *game)
{
    const Ui *ui = &stack_top(game)->ui;
    return ui_find(ui, ui->hover);
}

const ScreenType *screen_top_type(const Game *game)
{
    return stack_top(game)->type;
}

void *screen_top_state(const Game *game)
{
    return stack_top(game)->state;
}
