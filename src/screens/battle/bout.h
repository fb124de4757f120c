/* The state of the battle screen, shared by its files: battle_screen.c runs the battle,
 * battle_orders.c carries out what the person asks, and battle_bar.c and battle_menu.c offer it. */
#ifndef SCREENS_BATTLE_BOUT_H
#define SCREENS_BATTLE_BOUT_H

#include "screens/battle/battle_screen.h"
#include "screens/battle/plan.h"
#include "screens/battle/spectator.h"
#include "store/replay_recorder.h"

enum {
    /* At any time. */
    BOUT_MENU = SPECTATOR_ACTION_END,
    BOUT_AUTO_ALL,
    BOUT_AUTO_OFF,
    BOUT_ASK_TO_RETREAT,
    BOUT_RETREAT,
    BOUT_LEAVE,
    BOUT_AGAIN,

    /* Only while the battle waits for a person. */
    BOUT_AUTO_ONE,
    BOUT_ARM,   /* takes the set that is the argument */
    BOUT_MELEE, /* these two also point at the nearest foe */
    BOUT_SHOOT,
    BOUT_LIST, /* the argument is an AbilityShelf */
    BOUT_ABILITY,
    BOUT_SKILLS,
    BOUT_SKILL,   /* the argument is the Skill */
    BOUT_SWAP,    /* in deployment, with the hero at the cursor */
    BOUT_RELEASE, /* begins the spell, or casts it at the targets picked so far */
    BOUT_CANCEL,
    BOUT_COMMAND, /* the argument is a CommandKind that needs nothing more */
    BOUT_ASK,     /* the same, after asking */
    BOUT_STEP,    /* the argument is a Direction */
    BOUT_NEXT_TARGET,
    BOUT_NEXT_SIDE,
    BOUT_UNDO,
};

enum {
    ORDERS_MAX = 3 /* walk, switch and strike */
};

typedef struct {
    Recorder *recorder; /* owned */
    View view;
    Planner planner;
    bool is_waiting; /* for a person, with all that has happened shown */

    /* Given, but not yet carried out. They lapse if the creature's turn ends. */
    Command orders[ORDERS_MAX];
    int order_count;
    int orders_done;

    bool is_all_automatic;
    bool is_automatic[CREATURES_MAX];
    bool must_retreat;     /* at the next turn of a person's */
    bool click_came_early; /* it began while the field was moving, and gives no order */
    bool uses_keyboard;
    bool has_told_trouble;
    bool has_shown_results;

    Patron patron;
    int turns_given; /* to a person, for the hints */
} Bout;

static inline const Battle *bout_battle(const Bout *bout)
{
    return &recorder_referee(bout->recorder)->battle;
}

/* Whether a person gives that creature's orders. */
bool bout_is_commanded(const Bout *bout, CreatureId who);

/* Whether the computer has been left to play for anyone. */
bool bout_is_on_auto(const Bout *bout);

/* NULL, or why nobody can order a retreat now. */
const char *bout_retreat_refusal(const Bout *bout);

/* Plans again for the cursor, and draws the plan. */
void bout_replan(Bout *bout);

/* Stops waiting, and clears the field of plans. */
void bout_stand_down(Bout *bout);

/* A person's turn has come, or goes on. */
void bout_await_orders(Bout *bout, Game *game);

/* Does one of the actions that need the battle to be waiting, or a press on the field. */
void bout_give_order(Bout *bout, Game *game, const Trigger *trigger);

/* The first set at hand that can be swung, or shot: the chosen one if it will do. Else NONE. */
int bout_find_set(const Bout *bout, bool shoots);

void bout_describe_bar(const Bout *bout, Ui *ui, Vacancies vacancies);

/* One of the patron's hints goes with each of a person's first turns. */
void bout_count_turn(Bout *bout);
void bout_count_past_turns(Bout *bout);
void bout_describe_hint(const Bout *bout, const Settings *settings, Ui *ui);

/* Borrows the bout. A choice reaches the battle screen as its action. */
void bout_open_menu(Game *game, Bout *bout);

#endif
