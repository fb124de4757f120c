#include "screens/battle/results.h"

#include "battle/goal.h"
#include "screens/common/bonus_words.h"
#include "screens/common/hud.h"
#include "screens/common/own_side.h"
#include "screens/common/phrases.h"
#include "screens/common/popup.h"
#include "screens/replays/theatre.h"
#include "sim/tally.h"

enum {
    WIDTH = 940,
    HEIGHT = 620,
    PADDING = 22,
    HEADING = 70,
    TITLE_LINE = 44,
    SCORE_WIDTH = 170,
    BONUS_ICON_SIZE = 28,
    TAB_HEIGHT = 34,
    HEADS = 28,
    ROW = 52,
    FACE = 46,
    NAME_WIDTH = 200,
    STATE_WIDTH = 150,
    BAR_HEIGHT = 12,
    COLUMNS = 6,
    FOOTER = 46,
    DONE_WIDTH = 112,
    WATCH_WIDTH = 215,
    BUTTONS = 3, /* between those two */
};

enum {
    WATCH = 1,
    REVIEW,
    AGAIN,
    LEAVE,
    SHOW_SIDE,
};

typedef struct {
    const Recorder *recorder;
    const Replay *replay;
    int again_action;
    Side own; /* the person's side, or the first */
    Side shown;
    Tally tallies[CREATURES_MAX];
} Results;

static void describe_outcome(const Results *results, Ui *ui, Box box)
{
    static const char *const HOW[ENDING_COUNT] = {
        [ENDING_VICTORY] = "held the field",
        [ENDING_RETREAT] = "held the field, the other side having retreated,",
        [ENDING_STALEMATE] = "Neither side could end it",
        [ENDING_NOBODY_STANDS] = "Nobody was left standing",
        [ENDING_PACIFIED] = "held the field, the other side being pacified,",
        [ENDING_SURVIVED] = "still held out",
        [ENDING_ESCAPED] = "got away",
        [ENDING_LEADER_FELL] = "felled or routed the leader",
        [ENDING_ACCOMPLISHED] = "did what it came to do",
        [ENDING_FAILED] = "won, the other side having failed in its task,",
        [ENDING_OUT_OF_TIME] = "won, the other side’s time having run out,",
        [ENDING_OVERRUN] = "won, too few of the other side having held out,",
    };
    const Battle *battle = &results->replay->last;
    const ReplaySide *sides = results->replay->facts.sides;
    const bool is_drawn = battle->winner == NONE;
    const bool is_lost =
        !is_drawn && is_personal(&results->replay->facts) && battle->winner != (int)results->own;

    Box score = box_cut_right(&box, SCORE_WIDTH, POPUP_GAP);
    char points[ID_SIZE];
    text_thousands(points, sizeof points, battle_score(battle, results->shown));
    ui_label(ui, box_cut_top(&score, TITLE_LINE, 0), STYLE(NUMBER_32, GOLD, RIGHT), "%s", points);
    ui_label(ui, score, STYLE(CAPITALS_12, MUTED, RIGHT), "Score");

    ui_icon(ui, box_cut_left(&box, HEADING, POPUP_GAP),
            is_drawn  ? "wait"
            : is_lost ? "skull"
                      : "star");
    const Box title = box_cut_top(&box, TITLE_LINE, 0);
    if (is_drawn || is_personal(&results->replay->facts)) {
        ui_label(ui, title, is_lost ? STYLE(TITLE_32, FOE, LEFT) : STYLE(TITLE_32, GOLD, LEFT),
                 "%s",
                 is_drawn  ? "A draw"
                 : is_lost ? "Defeat"
                           : "Victory");
    } else {
        ui_label(ui, title, (TextStyle){TYPE_TITLE_32, side_tone((Side)battle->winner), ALIGN_LEFT},
                 "%s wins", side_title((Side)battle->winner));
    }
    ui_label(ui, box, STYLE(TEXT_16, PLAIN, LEFT), SPAN_BOLD "%s" SPAN_END "%s%s after %d round%s.",
             is_drawn ? "" : sides[battle->winner].name, is_drawn ? "" : " ", HOW[battle->ending],
             battle->round, battle->round == 1 ? "" : "s")
        ->may_cut = true;
}

static void describe_bonus(const Battle *battle, Ui *ui, Box *rest)
{
    const char *text = bonus_words_report(ui, battle);
    const int height = ui_text_height(ui, TYPE_TEXT_16, text, rest->w - HEADING - POPUP_GAP);
    Box box = box_cut_top(rest, int_max(height, BONUS_ICON_SIZE), POPUP_GAP);
    const Box column = box_cut_left(&box, HEADING, POPUP_GAP);
    ui_icon(ui, box_centred(column, BONUS_ICON_SIZE, BONUS_ICON_SIZE), BONUS_ICON)->is_dim =
        !bonus_is_earned(battle);
    box = box_centred(box, box.w, height);
    ui_paragraph(ui, &box, 0, STYLE(TEXT_16, PLAIN, LEFT), text);
}

static void describe_creature(const Results *results, Ui *ui, Box row, CreatureId who)
{
    const Battle *battle = &results->replay->last;
    const Creature *creature = &battle->creatures[who];
    const Tally *tally = &results->tallies[who];
    hud_portrait(ui, box_cut_left(&row, FACE, POPUP_GAP), battle, who)->is_dim =
        !creature_stands(creature);
    Box name = box_inset(box_cut_left(&row, NAME_WIDTH, 0), 0, POPUP_GAP / 2);
    if (creature->profile->title[0] != '\0') {
        ui_label(ui, box_cut_bottom(&name, name.h / 2, 0), STYLE(TEXT_12, MUTED, LEFT), "%s",
                 creature->profile->title);
    }
    ui_label(ui, name, STYLE(TITLE_16, PLAIN, LEFT), "%s", setup_name(battle->setup, who).text)
        ->may_cut = true;

    const Box state = box_inset(box_cut_left(&row, STATE_WIDTH, 0), 0, POPUP_GAP / 2);
    if (creature_stands(creature)) {
        ui_label(ui, box_row(state, 0, 2, 0), STYLE(TEXT_14, PLAIN, LEFT), "%d / %d hp",
                 creature->hp, creature->profile->max_hp);
        ui_bar(ui, box_centred(box_row(state, 1, 2, 0), state.w, BAR_HEIGHT),
               side_tone(creature->side), creature->hp, creature->profile->max_hp);
    } else if (goal_has_escaped(battle, who)) {
        ui_label(ui, state, STYLE(BOLD_14, GOOD, LEFT), "Escaped");
    } else {
        ui_label(ui, state, STYLE(BOLD_14, BAD, LEFT), "%s", status_name(creature->status));
    }
    const int figures[COLUMNS - 1] = {tally->felled, tally->dealt, tally->taken, tally->healed,
                                      tally->spells};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        ui_label(ui, box_column(row, i, COLUMNS, 0),
                 figures[i] > 0 ? STYLE(BOLD_16, PLAIN, RIGHT) : STYLE(TEXT_16, MUTED, RIGHT), "%d",
                 figures[i]);
    }
    ui_label(ui, box_column(row, COLUMNS - 1, COLUMNS, 0), STYLE(TEXT_16, PLAIN, RIGHT), "%d/%d",
             tally->hits, tally->blows);
}

static void describe_table(const Results *results, Ui *ui, Box box)
{
    static const char *const NAMES[COLUMNS] = {"Felled", "Dealt",  "Taken",
                                               "Healed", "Spells", "Hits"};
    const Battle *battle = &results->replay->last;
    CreatureId members[CREATURES_MAX];
    int count = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        if (battle_home_side(battle, (CreatureId)who) == results->shown &&
            !creature_is_absent(&battle->creatures[who]) &&
            !battle->setup->entrants[who].is_summoned) {
            members[count++] = (CreatureId)who;
        }
    }
    ui_add(ui, WIDGET_PARCHMENT, box);
    Box rest = box_inset(box, PADDING, POPUP_GAP);
    Box heads = box_cut_top(&rest, HEADS, 0);
    const ListView list = ui_list(
        ui, rest, (ListSpec){.id = (int)results->shown, .row_count = count, .row_height = ROW});
    heads.w = list.rows.w;
    box_cut_left(&heads, FACE + POPUP_GAP + NAME_WIDTH + STATE_WIDTH, 0);
    for (int i = 0; i < COLUMNS; i++) {
        ui_label(ui, box_column(heads, i, COLUMNS, 0), STYLE(CAPITALS_12, MUTED, RIGHT), "%s",
                 NAMES[i]);
    }
    for (int row = list.first; row < list.end; row++) {
        Box strip = list_row_box(&list, row);
        ui_add(ui, WIDGET_RULE, box_cut_top(&strip, 1, 0));
        describe_creature(results, ui, strip, members[row]);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Results *results = state;
    const Box box = box_centred(ui_bounds(ui), WIDTH, HEIGHT);
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PADDING, PADDING);
    describe_outcome(results, ui, box_cut_top(&rest, HEADING, POPUP_GAP));
    if (setup_has_bonus(results->replay->setup)) {
        describe_bonus(&results->replay->last, ui, &rest);
    }
    Box footer = box_cut_bottom(&rest, FOOTER, POPUP_GAP);
    const Box tabs = box_cut_top(&rest, TAB_HEIGHT, POPUP_GAP / 2);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        Widget *tab =
            ui_choice(ui, WIDGET_BUTTON, box_column(tabs, (int)side, SIDE_COUNT, POPUP_GAP),
                      SHOW_SIDE, (int)side, side == results->shown);
        tab->label = results->replay->facts.sides[side].name;
        tab->tooltip = side_title(side);
        tab->key = '1' + (int)side;
        tab->may_cut = true;
    }
    describe_table(results, ui, rest);

    ui_button(ui, box_cut_left(&footer, DONE_WIDTH, POPUP_GAP), "Done", 'd', LEAVE)->tooltip =
        "Back to where the battle was begun.";
    const Box main = box_cut_right(&footer, WATCH_WIDTH, POPUP_GAP);
    ui_button(ui, box_column(footer, 0, BUTTONS, POPUP_GAP), "See the field", KEY_ESCAPE,
              POPUP_CLOSE);
    ui_button(ui, box_column(footer, 1, BUTTONS, POPUP_GAP), "Fight again", 'f', AGAIN)->tooltip =
        "From the same opening, with new dice.";
    ui_button(ui, box_column(footer, 2, BUTTONS, POPUP_GAP), "Review", 'v', REVIEW)->tooltip =
        REVIEW_TOOLTIP;
    Widget *watch = ui_gold_button(ui, main, "Watch the replay", 'r', WATCH);
    watch->tooltip = "See the battle again, and stop at any moment.";
    watch->is_default = true;
    watch->disabled =
        recorder_path(results->recorder)[0] == '\0' ? "The battle could not be saved." : NULL;
}

static void act(void *state, Game *game, const Activation *activation)
{
    Results *results = state;
    switch (activation->action) {
    case WATCH:
        theatre_open(game, recorder_path(results->recorder));
        break;
    case REVIEW:
        theatre_review(game, results->replay);
        break;
    case AGAIN:
        screen_answer(game, (Activation){.action = results->again_action});
        break;
    case LEAVE:
        screen_close(game);
        screen_close(game); /* the battle */
        break;
    case SHOW_SIDE:
        results->shown = (Side)activation->argument;
        break;
    default:
        screen_close(game);
    }
}

static const ScreenType RESULTS = {
    .name = "results",
    .music = MUSIC_CAMP,
    .state_size = sizeof(Results),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

void results_open(Game *game, const Recorder *recorder, int again_action)
{
    Results *results = screen_push(game, &RESULTS);
    if (results == NULL) {
        return;
    }
    results->recorder = recorder;
    results->replay = recorder_replay(recorder);
    results->again_action = again_action;
    results->own = own_side(&results->replay->facts);
    const bool is_winner_shown =
        !is_personal(&results->replay->facts) && results->replay->last.winner != NONE;
    results->shown = is_winner_shown ? (Side)results->replay->last.winner : results->own;
    tally_events(results->replay->setup, results->replay->events, results->replay->event_count,
                 results->tallies);
}
