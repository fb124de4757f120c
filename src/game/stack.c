#include "game/stack.h"

#include "base/text.h"
#include "ui/editor.h"
#include "ui/keyboard.h"
#include "ui/pointer.h"
#include "ui/tooltip.h"

#include <stdlib.h>

int stack_first_shown(const Game *game)
{
    int first = game->screen_count - 1;
    while (first > 0 && game->screens[first]->type->is_overlay) {
        first--;
    }
    return first;
}

static void offer_text(Ui *ui, const Input *input)
{
    const Widget *text_box = editor_text_box(ui);
    if (text_box != NULL && input->kind == INPUT_TEXT) {
        editor_insert(ui, text_box, input->text);
    } else if (text_box != NULL) {
        text_printable(ui->editing.composition, sizeof ui->editing.composition, input->text);
    }
}

bool stack_offer(Game *game, const Input *input)
{
    Screen *top = stack_top(game);
    if (top->type->intercept != NULL && top->type->intercept(top->state, game, input)) {
        return true;
    }
    Ui *ui = &top->ui;
    switch (input->kind) {
    case INPUT_KEY:
        return keyboard_press(ui, input->key, input->is_repeat);
    case INPUT_TEXT:
    case INPUT_COMPOSITION:
        offer_text(ui, input);
        break;
    case INPUT_POINTER_MOVE:
        pointer_move(ui, input->point);
        break;
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
        ui->pointer = input->point;
        ui->has_pointer = true;
        (input->kind == INPUT_POINTER_DOWN ? pointer_down : pointer_up)(ui, input->button);
        break;
    case INPUT_POINTER_LEAVE:
        pointer_leave(ui);
        break;
    case INPUT_WHEEL:
        pointer_wheel(ui, input->notches);
        break;
    case INPUT_RESIZE:
    case INPUT_FILE_DROP:
        break;
    }
    return true;
}

/* Stops if the screen is covered or closed, since the rest were meant for it as it was. */
static void deliver_activations(Game *game)
{
    Screen *screen = stack_top(game);
    Ui *ui = &screen->ui;
    sound_play(game, ui->sound);
    ui->sound = SOUND_NONE;
    if (ui->refusal != NULL) {
        screen_refuse(game, ui->refusal);
        ui->refusal = NULL;
    }
    for (int i = 0; i < ui->activation_count && stack_top(game) == screen; i++) {
        screen->type->act(screen->state, game, &ui->activations[i]);
    }
    ui->activation_count = 0;
}

static void free_screen(Screen *screen)
{
    if (screen->type->release != NULL) {
        screen->type->release(screen->state);
    }
    free(screen->state);
    free(screen);
}

static void free_closed(Game *game)
{
    while (game->closed != NULL) {
        Screen *screen = game->closed;
        game->closed = screen->next_closed;
        free_screen(screen);
    }
}

/* Closed screens go first, so that the one beneath finds their files written. */
static void resume_top(Game *game)
{
    free_closed(game);
    while (game->must_resume) {
        game->must_resume = false;
        const Screen *top = stack_top(game);
        if (top->type->resume != NULL) {
            top->type->resume(top->state, game);
        }
        free_closed(game);
    }
}

static void rebind_keys(const Settings *settings, Screen *screen)
{
    Ui *ui = &screen->ui;
    for (Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->key != KEY_NONE) {
            const Key usual = widget->key;
            widget->key = bindings_translate(settings, screen->type->keys, usual);
            widget->is_rebound = widget->key != usual;
        }
    }
}

static void describe_shown(Game *game)
{
    for (int i = stack_first_shown(game); i < game->screen_count; i++) {
        Screen *screen = game->screens[i];
        ui_begin(&screen->ui, game->bounds);
        screen->type->describe(screen->state, game, &screen->ui);
        rebind_keys(game_settings(game), screen);
        ui_finish(&screen->ui);
    }
}

void stack_settle(Game *game)
{
    /* A description can move the focus, which sends an activation of its own. */
    do {
        deliver_activations(game);
        resume_top(game);
        describe_shown(game);
    } while (stack_top(game)->ui.activation_count > 0);

    Ui *ui = &stack_top(game)->ui;
    tooltip_describe(ui);
    if (game->notice_ticks > 0) {
        tooltip_describe_notice(ui, game->notice);
    }
}

void stack_free(Game *game)
{
    free_closed(game);
    while (game->screen_count > 0) {
        free_screen(game->screens[--game->screen_count]);
    }
}
