#include "screens/arena/arena_screen.h"

#include "game/dialog.h"
#include "screens/arena/board.h"
#include "screens/arena/lab_screen.h"
#include "screens/common/panels.h"
#include "screens/replays/theatre.h"
#include "store/ranking_file.h"
#include "store/replay_index.h"
#include "store/replay_recorder.h"

#include <string.h>

enum {
    DUEL_WIDTH = 340,
    TAB_WIDTH = 132,
    FILTER_WIDTH = 128,
    CORNER_WIDTH = 132,
    WIDE_CORNER_WIDTH = 156,
    PROGRESS_HEIGHT = 10,
    STATUS_HEIGHT = 22,
};

static Widget *describe_tab(Ui *ui, Box *bar, const char *label, Key key, int action, int argument,
                            int current)
{
    Widget *tab = ui_choice(ui, WIDGET_BUTTON, box_cut_left(bar, TAB_WIDTH, PANEL_SPACING), action,
                            argument, argument == current);
    tab->label = label;
    tab->key = key;
    return tab;
}

static void describe_toolbar(const Board *board, Ui *ui, Box bar)
{
    describe_tab(ui, &bar, "Ranking", '1', BOARD_VIEW, false, board->shows_matrix)->tooltip =
        "The monsters in order of strength.";
    describe_tab(ui, &bar, "Matrix", '2', BOARD_VIEW, true, board->shows_matrix)->tooltip =
        "How each monster fares against each other.";
    box_cut_left(&bar, PANEL_GAP, 0);
    describe_tab(ui, &bar, "Tactical", 't', BOARD_PLAYER, AI_TACTICAL, (int)board->rules.player)
        ->tooltip = "Both sides are played as well as the computer can.";
    describe_tab(ui, &bar, "Classic", 'c', BOARD_PLAYER, AI_CLASSIC, (int)board->rules.player)
        ->tooltip = "Both sides are played by the original game’s simple habits.";
    box_cut_left(&bar, PANEL_GAP, 0);
    ui_button(ui, box_cut_left(&bar, FILTER_WIDTH, PANEL_SPACING),
              board->area == 0 ? "All areas" : ui_format(ui, "Area %d", board->area), 'a',
              BOARD_AREA)
        ->tooltip = "Shows only the monsters of one area of the published table.";
    ui_button(ui, box_cut_left(&bar, FILTER_WIDTH, PANEL_SPACING),
              board->footprint == 0 ? "All sizes" : footprint_words.words[board->footprint - 1],
              's', BOARD_FOOTPRINT)
        ->tooltip = "Shows only the monsters of one footprint.";
    Widget *search = ui_text_box(ui, bar, board->search, NAME_CHARACTERS_MAX, BOARD_SEARCH);
    search->tooltip = "Type any part of a name.";
    search->hint = "Find a monster";
    search->name = "Find";
}

static void describe_corner(const Board *board, Ui *ui, Box corner)
{
    const RoundRobin *robin = board_results(board);
    const bool is_whole = robin != NULL && robin->pairs_done == robin->pair_count;
    ui_button(ui, box_cut_right(&corner, CORNER_WIDTH, PANEL_GAP), "Back", KEY_ESCAPE, BOARD_CLOSE);
    ui_button(ui, box_cut_right(&corner, WIDE_CORNER_WIDTH, PANEL_GAP), "Damage lab", 'd',
              BOARD_LAB)
        ->tooltip = "See exactly what a weapon does to a monster.";
    Widget *export =
        ui_button(ui, box_cut_right(&corner, CORNER_WIDTH, PANEL_GAP), "Export", 'e', BOARD_EXPORT);
    export->tooltip = "Saves the whole ranking as a CSV file.";
    export->disabled = is_whole ? NULL : "The round robin is not finished.";
    if (board->is_running || board->is_cancelled) {
        ui_button(ui, box_cut_right(&corner, CORNER_WIDTH, 2 * PANEL_GAP),
                  board->is_cancelled ? "Resume" : "Cancel", 'x', BOARD_RUN)
            ->tooltip = board->is_cancelled ? "Fight the pairs that are left."
                                            : "Stop fighting, and keep the results so far.";
    }
    if (robin == NULL) {
        return;
    }
    const char *trouble = tourney_trouble(board->tourneys[board->rules.player]);
    ui_label(ui, box_cut_top(&corner, STATUS_HEIGHT, 2), STYLE(TEXT_14, MUTED, RIGHT), "%s",
             trouble != NULL ? trouble
                             : ui_format(ui, "%d of %d pairs, %d fights each", robin->pairs_done,
                                         robin->pair_count, robin->rules.fights))
        ->may_cut = true;
    if (!is_whole) {
        ui_bar(ui, box_cut_top(&corner, PROGRESS_HEIGHT, 0), TONE_GOLD, robin->pairs_done,
               int_max(robin->pair_count, 1));
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Board *board = state;
    Box corner;
    Box page = ui_page(ui, "The Arena", &corner);
    describe_corner(board, ui, corner);
    describe_toolbar(board, ui, box_cut_top(&page, PANEL_BUTTON_HEIGHT, PANEL_GAP));
    const Box duel = box_cut_right(&page, DUEL_WIDTH, PANEL_GAP);
    (board->shows_matrix ? board_describe_matrix : board_describe_ranking)(board, ui, page);
    board_describe_duel(board, ui, duel);
}

/* Fights it again from its seed, this time with a recorder listening. */
static bool record_fight(const Board *board, Game *game, CountedFight fight, char *path,
                         Error *error)
{
    ReplayFacts facts = {.title = "In the Arena"};
    game_host(game)->date(facts.date, sizeof facts.date);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        text_copy(facts.sides[side].name, sizeof facts.sides[side].name,
                  setup_name(fight.setup, (CreatureId)side).text);
        facts.sides[side].player = player_of_ai(board->rules.player);
    }
    replay_folder(game_host(game)->save_folder, path);
    Recorder *recorder = recorder_start(fight.setup, fight.seed, &facts, error);
    const AiKind players[SIDE_COUNT] = {board->rules.player, board->rules.player};
    const bool sound = recorder != NULL && recorder_keep_in(recorder, path, error) &&
                       (recorder_play_out(recorder, players) ||
                        error_set(error, "the fight could not be finished"));
    if (sound) {
        text_copy(path, PATH_SIZE, recorder_path(recorder));
    }
    recorder_free(recorder);
    return sound;
}

static void watch(const Board *board, Game *game, bool is_loss)
{
    const int monsters[] = {board->rows[board_selected_row(board)].monster,
                            board->rows[board_opponent_row(board)].monster};
    CountedFight fight;
    char path[PATH_SIZE];
    Error error;
    if (round_robin_find_win(board_results(board), monsters[is_loss], monsters[!is_loss], &fight,
                             &error) &&
        record_fight(board, game, fight, path, &error)) {
        theatre_open(game, path);
    } else {
        dialog_failure(game, "That fight cannot be shown", error.message, NULL);
    }
}

/* A fight that went the way that most of the pair's did. */
static void watch_usual(const Board *board, Game *game)
{
    const int opponent = board_opponent_row(board);
    const SeriesResult met = opponent != NONE
                                 ? board_meeting(board, board_selected_row(board), opponent)
                                 : (SeriesResult){0};
    if (met.wins[0] + met.wins[1] > 0) {
        watch(board, game, met.wins[1] > met.wins[0]);
    } else {
        screen_refuse(game, met.fights == 0 ? "These two have not met." : "Neither ever won.");
    }
}

static void export_ranking(const Board *board, Game *game)
{
    const AiKind player = board->rules.player;
    char path[PATH_SIZE];
    Error error;
    if (ranking_export(tourney_standings(board->tourneys[player]),
                       board->catalogue->listed_monster_count, player, game_host(game)->save_folder,
                       path, &error)) {
        dialog_message(game, "The ranking is saved", path);
    } else {
        dialog_failure(game, "The ranking was not saved", error.message, NULL);
    }
}

static void stop_fights(const Board *board)
{
    for (int player = 0; player < AI_FIGHTER_COUNT; player++) {
        if (board->tourneys[player] != NULL) {
            tourney_stop(board->tourneys[player]);
        }
    }
}

static void step_opponent(Board *board, int step)
{
    int row = board_opponent_row(board) + step;
    row += row == board_selected_row(board) ? step : 0;
    if (row >= 0 && row < board->row_count) {
        board->opponent = board->rows[row].monster;
    }
}

static void change_view(Board *board, const Activation *activation)
{
    if (activation->action == BOARD_VIEW) {
        board->shows_matrix = activation->argument;
    } else if (activation->action == BOARD_PLAYER) {
        stop_fights(board);
        board->rules.player = (AiKind)activation->argument;
    } else if (activation->action == BOARD_AREA) {
        board->area = (board->area + 1) % (BOARD_AREAS + 1);
    } else if (activation->action == BOARD_FOOTPRINT) {
        board->footprint = (board->footprint + 1) % (BOARD_FOOTPRINTS + 1);
    } else {
        text_copy(board->search, sizeof board->search, activation->text);
    }
    board_refresh(board);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Board *board = state;
    switch (activation->action) {
    case BOARD_SELECT:
        board->selected = board->rows[activation->argument].monster;
        board->opponent = board->opponent == board->selected ? NONE : board->opponent;
        break;
    case BOARD_OPPONENT:
        step_opponent(board, activation->argument);
        break;
    case BOARD_MATRIX:
        if (board_point_at(board, activation)) {
            watch_usual(board, game);
        }
        break;
    case BOARD_WATCH:
        watch(board, game, activation->argument);
        break;
    case BOARD_RUN:
        stop_fights(board);
        board->is_cancelled = !board->is_cancelled;
        break;
    case BOARD_EXPORT:
        export_ranking(board, game);
        break;
    case BOARD_LAB:
        lab_open(game, board->row_count == 0
                           ? NULL
                           : board->rows[board_selected_row(board)].standing.monster);
        break;
    case BOARD_CLOSE:
        screen_close(game);
        break;
    default:
        change_view(board, activation);
    }
}

static bool tick(void *state, Game *game)
{
    (void)game;
    return board_poll(state);
}

static void release(void *state)
{
    board_release(state);
}

static const ScreenType ARENA = {.name = "arena",
                                 .music = MUSIC_BATTLE_STEALTH,
                                 .state_size = sizeof(Board),
                                 .describe = describe,
                                 .act = act,
                                 .tick = tick,
                                 .release = release};

void arena_open_with(Game *game, int fights)
{
    const RoundRobinRules rules = {AI_TACTICAL, true, fights, game_fresh_seed(game)};
    Board *board = screen_push(game, &ARENA);
    Error error;
    if (board != NULL &&
        !board_start(board, game_catalogue(game), rules, game_host(game)->thread_count, &error)) {
        screen_close(game);
        dialog_failure(game, "The Arena cannot open", error.message, NULL);
    }
}

void arena_open(Game *game)
{
    arena_open_with(game, ARENA_FIGHTS);
}
