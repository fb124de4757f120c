/* The state of the battle screen, shared by its files: battle_screen.c runs the battle,
 * battle_orders.c and battle_casting.c carry out what the person asks, battle_bar.c,
 * spell_bar_view.c and battle_menu.c offer it, and battle_advice.c advises on it. */
#ifndef SCREENS_BATTLE_BATTLE_STATE_H
#define SCREENS_BATTLE_BATTLE_STATE_H

#include "screens/battle/battle_screen.h"
#include "screens/battle/pondering.h"
#include "screens/battle/quick_slots.h"
#include "screens/battle/spell_bar.h"
#include "screens/common/spectator.h"
#include "store/replay_recorder.h"

enum {
    /* At any time. */
    BATTLE_OPEN_MENU = SPECTATOR_ACTION_END,
    BATTLE_AUTO_ALL,
    BATTLE_AUTO_OFF,
    BATTLE_ASK_TO_RETREAT,
    BATTLE_RETREAT,
    BATTLE_LEAVE,
    BATTLE_AGAIN,

    /* Only while the battle waits for a person. */
    BATTLE_AUTO_ONE,
    BATTLE_ARM,   /* takes the set that is the argument */
    BATTLE_MELEE, /* these two also point at the nearest foe */
    BATTLE_SHOOT,
    BATTLE_SWAP, /* in deployment, with the hero at the cursor */
    BATTLE_USUAL_PLACES,
    BATTLE_RELEASE, /* begins the spell, or casts it at the aim shown or the targets picked */
    BATTLE_INSIST,  /* on the spell that would do nothing */
    BATTLE_CANCEL,
    BATTLE_COMMAND, /* the argument is a CommandKind that needs nothing more */
    BATTLE_ASK,     /* the same, after asking */
    BATTLE_STEP,    /* the argument is a Direction */
    BATTLE_NEXT_TARGET,
    BATTLE_NEXT_SIDE,
    BATTLE_USE, /* begins to pick a door, a lever or a chest, or uses the one that is picked */
    BATTLE_UNDO,
    BATTLE_ADVISE, /* asks for advice, or follows that which is shown */
    BATTLE_DISMISS,

    /* The same, of the spell bar and the quick slots. */
    BATTLE_BAR_OPEN, /* the argument is an AbilityGroup */
    BATTLE_BAR_SEARCH,
    BATTLE_BAR_STEP,  /* the argument is a Direction */
    BATTLE_BAR_FOCUS, /* these two take a place among the bar's choices */
    BATTLE_BAR_PICK,
    BATTLE_SET_SLOT, /* the next spell picked goes in the slot that is the argument, or NONE */
    BATTLE_QUICK_SLOT,
};

enum {
    ORDERS_MAX = 3 /* walk, switch and strike */
};

typedef enum {
    ADVICE_UNASKED,
    ADVICE_AWAITED,
    ADVICE_SHOWN,
} AdviceState;

typedef struct {
    Recorder *recorder; /* owned */
    View view;
    Previewer previewer;
    bool is_waiting; /* for a person, with all that has happened shown */

    SpellBar spell_bar;
    QuickSlots quick;
    const char *doubt; /* NULL, or why `doubted` would do nothing, while the person is asked */
    Command doubted;

    /* Given, but not yet carried out. They lapse if the creature's turn ends. */
    Command orders[ORDERS_MAX];
    int order_count;
    int orders_done;
    Course followed; /* the advice that was taken */

    Course course; /* the master's, when it has the turn */
    Pondering pondering;
    int ticks_pondered; /* with nothing left to show */
    AdviceState advice_state;
    Advice advice;

    bool is_all_automatic;
    bool is_automatic[CREATURES_MAX];
    bool must_retreat;     /* at the next turn of a person's */
    bool click_came_early; /* it began while the field was moving, and gives no order */
    bool uses_keyboard;
    bool has_told_trouble;
    bool has_shown_results;
    bool is_over_review;

    Patron patron;
    int turns_given; /* to a person, for the hints */
} BattleScreen;

static inline const Battle *battle_screen_battle(const BattleScreen *screen)
{
    return &recorder_referee(screen->recorder)->battle;
}

/* Who plays the side that the creature is on. */
Player battle_screen_player(const BattleScreen *screen, CreatureId who);

/* Whether a person gives that creature's orders. */
bool battle_screen_is_commanded(const BattleScreen *screen, CreatureId who);

/* Whether the computer has been left to play for anyone. */
bool battle_screen_is_on_auto(const BattleScreen *screen);

/* NULL, or why nobody can order a retreat now. */
const char *battle_screen_retreat_refusal(const BattleScreen *screen);

/* Previews the order at the cursor again, and draws it; but not over a doubt or advice. */
void battle_screen_preview(BattleScreen *screen);

/* Stops waiting, and clears the field of plans. */
void battle_screen_stand_down(BattleScreen *screen);

/* A person's turn has come, or goes on. */
void battle_screen_await_orders(BattleScreen *screen, Game *game);

/* Does one of the actions that need the battle to be waiting, or a press on the field. */
void battle_screen_give_order(BattleScreen *screen, Game *game, const Activation *activation);

/* The first set at hand that can be swung, or shot: the chosen one if it will do. Else NONE. */
int battle_screen_find_set(const BattleScreen *screen, bool shoots);

/* Each begins to aim it, or uses it at once if it needs no aim. */
void battle_screen_choose_ability(BattleScreen *screen, Game *game, int ability);
void battle_screen_choose_skill(BattleScreen *screen, Game *game, Skill skill);

/* Makes the ability, or NONE, the one being aimed, with the cursor on its best aim. */
void battle_screen_take_up(BattleScreen *screen, int ability);

/* Moves to the next best aim or the one before. False if there is no ranked aim to step through. */
bool battle_screen_next_aim(BattleScreen *screen, int direction);

/* Settles whether the aim is still the ranked one, after the cursor has had the activation. */
void battle_screen_hold_aim(BattleScreen *screen, const Activation *activation);

/* Does one of the actions from BATTLE_BAR_OPEN to BATTLE_QUICK_SLOT. */
void battle_screen_use_bar(BattleScreen *screen, Game *game, const Activation *activation);
void battle_screen_close_bar(BattleScreen *screen);

void battle_screen_describe_bar(const BattleScreen *screen, Ui *ui, Vacancies vacancies);

/* Takes the place of all that is in `foot`, and rises from there as spell_bar_rise says. */
void battle_screen_describe_spell_bar(const BattleScreen *screen, Ui *ui, Box foot);
int spell_bar_rise(const SpellBar *bar);

/* A caster's quick slots take the right end of the strip. */
void battle_screen_describe_slots(const BattleScreen *screen, Ui *ui, Box *strip);

/* One of the patron's hints goes with each of a person's first turns. */
void battle_screen_count_turn(BattleScreen *screen);
void battle_screen_count_past_turns(BattleScreen *screen);
void battle_screen_describe_hint(const BattleScreen *screen, const Settings *settings, Ui *ui);

/* Sees each activation while the battle waits, and returns true to keep it from being an order. */
bool battle_screen_heed_advice(BattleScreen *screen, Game *game, const Activation *activation);

/* For each tick. Returns whether advice was being worked out. */
bool battle_screen_await_advice(BattleScreen *screen);
void battle_screen_dismiss_advice(BattleScreen *screen);

void battle_screen_describe_advice_tab(const BattleScreen *screen, Ui *ui, Box box);
void battle_screen_describe_advice(const BattleScreen *screen, Ui *ui);

/* Borrows the screen. A choice reaches the battle screen as its action. */
void battle_screen_open_menu(Game *game, BattleScreen *screen);

#endif
