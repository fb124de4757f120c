#include "screens/replays/take_over.h"

#include "screens/battle/battle_screen.h"
#include "screens/common/own_side.h"
#include "screens/common/phrases.h"
#include "screens/common/popup.h"
#include "screens/replays/health_chart.h"

#include <string.h>

#define TITLE_NOTE " (taken over)"

enum {
    WIDTH = 640,
    HEIGHT = 400,
    FIGURE_SIZE = 96,
    LINE_HEIGHT = 24,
    BOTH_SIDES = SIDE_COUNT,
};

enum {
    LEAD = 1 /* the argument is a Side, or BOTH_SIDES */
};

typedef struct {
    const Replay *replay; /* borrowed */
    int command_count;
    Battle battle; /* after those commands */
} TakeOver;

/* Its first creature that stands, or else its first that has come; NONE if it came with nobody. */
static int leader_of(const Battle *battle, Side side)
{
    int leader = NONE;
    for (int who = battle->creature_count - 1; who >= 0; who--) {
        if (battle_home_side(battle, (CreatureId)who) == side &&
            !creature_is_absent(&battle->creatures[who]) &&
            (leader == NONE || creature_stands(&battle->creatures[who]))) {
            leader = who;
        }
    }
    return leader;
}

static void describe_side(const TakeOver *offer, Ui *ui, Box box, Side side)
{
    const ReplaySide *sides = offer->replay->facts.sides;
    const Box foot = box_cut_bottom(&box, POPUP_BUTTON_HEIGHT, POPUP_GAP / 2);
    ui_add(ui, WIDGET_WELL, box);
    Box rest = box_inset(box, POPUP_GAP, POPUP_GAP / 2);
    ui_label(ui, box_cut_bottom(&rest, LINE_HEIGHT, 0), STYLE(TEXT_14, MUTED, CENTRE),
             "%d standing, with %d hp", offer->battle.standing[side],
             side_hit_points(&offer->battle, side));
    ui_label(ui, box_cut_bottom(&rest, LINE_HEIGHT, 0),
             (TextStyle){TYPE_BOLD_16, side_tone(side), ALIGN_CENTRE}, "%s", sides[side].name)
        ->may_cut = true;
    const int leader = leader_of(&offer->battle, side);
    if (leader != NONE) {
        const Figure figure = profile_figure(offer->battle.creatures[leader].profile, 0);
        const int size = int_min(rest.h, FIGURE_SIZE);
        ui_portrait(ui, box_centred(rest, size, size), &figure, side == SIDE_SECOND);
    }
    Widget *lead = ui_button(ui, foot, "Lead this side", side == SIDE_FIRST ? '1' : '2', LEAD);
    lead->name = side == SIDE_FIRST ? "Lead the first side" : "Lead the second side";
    lead->argument = (int)side;
    lead->is_default = side == own_side(&offer->replay->facts);
    lead->tooltip = ui_format(ui, "The %s computer plays the other.",
                              ai_words.words[player_ai(sides[side_other(side)].player)]);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const TakeOver *offer = state;
    Box rest = popup_describe(ui, WIDTH, HEIGHT, "Take over from here", NULL);
    ui_paragraph(ui, &rest, POPUP_GAP, STYLE(TEXT_16, PLAIN, LEFT),
                 "A new battle goes on from this moment with new dice. The replay stays as it is, "
                 "and so does any campaign.");
    Widget *both = ui_button(ui, box_cut_bottom(&rest, POPUP_BUTTON_HEIGHT, POPUP_GAP / 2),
                             "Lead both sides", '3', LEAD);
    both->argument = BOTH_SIDES;
    both->tooltip = "For two players at one screen, or to try out a plan.";
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        describe_side(offer, ui, box_column(rest, (int)side, SIDE_COUNT, POPUP_GAP), side);
    }
}

static ReplayFacts new_facts(const ReplayFacts *old, int led)
{
    ReplayFacts facts = *old;
    facts.is_favourite = false;
    if (strstr(facts.title, TITLE_NOTE) == NULL) {
        text_copy(facts.title, sizeof facts.title - strlen(TITLE_NOTE), replay_title(old).text);
        text_append(facts.title, sizeof facts.title, TITLE_NOTE);
    }
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        Player *player = &facts.sides[side].player;
        if (led == BOTH_SIDES || led == (int)side) {
            *player = PLAYER_PERSON;
        } else if (*player == PLAYER_PERSON) {
            *player = PLAYER_TACTICAL;
        }
    }
    return facts;
}

static void act(void *state, Game *game, const Activation *activation)
{
    const TakeOver *offer = state;
    screen_close(game);
    if (activation->action == LEAD) {
        screen_close(game);
        battle_screen_take_over(game, offer->replay, offer->command_count,
                                new_facts(&offer->replay->facts, activation->argument));
    }
}

static const ScreenType TAKE_OVER = {
    .name = "take over",
    .state_size = sizeof(TakeOver),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

void take_over_open(Game *game, const Replay *replay, int command_count)
{
    TakeOver *offer = screen_push(game, &TAKE_OVER);
    if (offer != NULL) {
        offer->replay = replay;
        offer->command_count = command_count;
        replay_seek(replay, replay_position_after(replay, command_count), &offer->battle);
    }
}

void take_over_begin(Game *game, const Replay *replay, int command_count, Side side)
{
    battle_screen_try_again(game, replay, command_count, new_facts(&replay->facts, (int)side));
}
