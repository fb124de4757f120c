#include "game/game.h"

#include "base/hash.h"
#include "base/platform.h"
#include "base/text.h"
#include "game/dialog.h"
#include "game/key_list.h"
#include "game/leaving.h"
#include "game/loading.h"
#include "game/stack.h"
#include "ui/tooltip.h"

#include <stdlib.h>
#include <string.h>

enum {
    STALL_MICROSECONDS = MICROSECONDS_PER_SECOND / 4,
};

static void report_settings(Game *game)
{
    dialog_failure(game, "The settings could not be read", preferences_trouble(game),
                   "The file is left as it is. Changes will not be saved until it is mended, or "
                   "set aside in Settings.");
}

Game *game_create(const Host *host)
{
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return NULL;
    }
    game->host = *host;
    game->bounds = (Box){0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT};
    preferences_load(game);
    Faults faults = {0};
    loading_read(game, &faults);
    host->open_first(game);
    if (game->screen_count == 0) {
        game_destroy(game);
        game = NULL;
    } else {
        if (preferences_trouble(game) != NULL) {
            report_settings(game);
        }
        loading_report(game, &faults);
        stack_settle(game);
    }
    faults_free(&faults);
    return game;
}

void game_destroy(Game *game)
{
    if (game == NULL) {
        return;
    }
    stack_free(game);
    for (int i = 0; i < game->input_count; i++) {
        free(game->inputs[i].text);
    }
    catalogue_free(game->catalogue);
    free(game);
}

/* Of several moves or resizes in a row, only the last matters. */
static bool supersedes_last(const Game *game, const Input *input)
{
    return (input->kind == INPUT_POINTER_MOVE || input->kind == INPUT_RESIZE) &&
           game->input_count > 0 && game->inputs[game->input_count - 1].input.kind == input->kind;
}

void game_queue(Game *game, const Input *input)
{
    if (supersedes_last(game, input)) {
        game->inputs[game->input_count - 1].input.point = input->point;
        return;
    }
    char *text = game->input_count < INPUTS_MAX ? strdup(input->text ? input->text : "") : NULL;
    if (text != NULL) {
        QueuedInput *queued = &game->inputs[game->input_count++];
        *queued = (QueuedInput){*input, text};
        queued->input.text = text;
    }
}

static void consume(Game *game, const Input *input)
{
    if (input->kind == INPUT_RESIZE) {
        game->bounds.w = int_max(input->point.x, LAYOUT_WIDTH);
        game->bounds.h = int_max(input->point.y, LAYOUT_HEIGHT);
        return;
    }
    if (input->kind == INPUT_FILE_DROP) {
        game->host.open_file(game, input->text);
        return;
    }
    const bool is_press =
        input->kind == INPUT_POINTER_DOWN || (input->kind == INPUT_KEY && !input->is_repeat);
    if (is_press && game->notice_is_refusal) {
        game->notice_ticks = 0;
    }
    if (input->key == KEY_F11) {
        if (!input->is_repeat) {
            preferences_set_full_screen(game, !game_settings(game)->is_full_screen);
        }
        return;
    }
    if (stack_offer(game, input) || input->is_repeat) {
        return;
    }
    if (input->key == KEY_ESCAPE) {
        sound_play(game, game->screen_count > 1 ? SOUND_BACK : SOUND_NONE);
        screen_close(game);
    } else if (input->key == KEY_F1) {
        key_list_open(game);
    }
}

/* The screens are settled after each input, so that it always meets the widgets that the one before
 * it left, however many arrive in a tick. */
void game_tick(Game *game)
{
    if (game->input_count > 0) {
        stack_settle(game);
    }
    for (int i = 0; i < game->input_count; i++) {
        consume(game, &game->inputs[i].input);
        stack_settle(game);
        free(game->inputs[i].text);
    }
    game->input_count = 0;

    Screen *top = stack_top(game);
    game->is_moving = false;
    if (top->type->tick != NULL && top->type->tick(top->state, game)) {
        game->is_moving = true;
    }
    tooltip_tick(&top->ui);
    game->notice_ticks = int_max(0, game->notice_ticks - 1);
    game->ticks++;
    stack_settle(game);
}

int game_advance(Game *game, int64_t microseconds)
{
    const int64_t counted = microseconds > STALL_MICROSECONDS ? STALL_MICROSECONDS : microseconds;
    game->unspent += counted > 0 ? counted * TICKS_PER_SECOND : 0;
    int count = 0;
    for (; game->unspent >= MICROSECONDS_PER_SECOND; count++) {
        game->unspent -= MICROSECONDS_PER_SECOND;
        game_tick(game);
    }
    return count;
}

int64_t game_ticks(const Game *game)
{
    return game->ticks;
}

float game_between_ticks(const Game *game)
{
    return (float)game->unspent / MICROSECONDS_PER_SECOND;
}

bool game_is_moving(const Game *game)
{
    return game->is_moving || game->input_count > 0 || game->notice_ticks > 0 ||
           tooltip_is_waiting(&stack_top(game)->ui);
}

void game_quit(Game *game)
{
    leaving_quit(game);
}

bool game_has_quit(const Game *game)
{
    return game->has_quit;
}

const Catalogue *game_catalogue(const Game *game)
{
    return game->catalogue;
}

Box game_bounds(const Game *game)
{
    return game->bounds;
}

const Host *game_host(const Game *game)
{
    return &game->host;
}

uint64_t game_fresh_seed(Game *game)
{
    return hash_number(hash_number(HASH_START, game->host.seed), game->seeds_drawn++);
}
