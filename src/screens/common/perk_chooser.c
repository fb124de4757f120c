#include "screens/common/perk_chooser.h"

#include "campaign/training.h"
#include "game/dialog.h"
#include "party/perks.h"
#include "screens/common/perk_board.h"

/* The first card of one of those groups, or NULL. */
static const Perk *first_among(const PerkBoard *board, PerkGroup first, PerkGroup last)
{
    for (int i = 0; i < board->count; i++) {
        const PerkPlace *place = &board->places[i];
        if (place->perk != NULL && place->group >= first && place->group <= last) {
            return place->perk;
        }
    }
    return NULL;
}

const Perk *perk_chooser_chosen(const PerkChooser *chooser, Trainee trainee)
{
    const Reckoning reckoning = trainee_reckoning(trainee);
    PerkBoard board = perk_board_make(reckoning, chooser->search, 1);
    const Perk *const wishes[] = {
        chooser->chosen,
        chooser->search[0] == '\0' ? perks_suggestion(reckoning) : NULL,
        chooser->leaving != NULL ? first_among(&board, GROUP_OPEN_MOVES, GROUP_OPEN_LASTING) : NULL,
        first_among(&board, GROUP_TAKEN, GROUP_BARRED),
    };
    const Perk *chosen = NULL;
    for (int i = 0; i < COUNT_OF(wishes) && chosen == NULL; i++) {
        chosen = perk_board_find(&board, wishes[i]) != NULL ? wishes[i] : NULL;
    }
    perk_board_free(&board);
    return chosen;
}

/* Whether the hero could have the one in place of the other, whatever it would cost. */
static bool can_replace(Trainee trainee, const Perk *leaving, const Perk *perk)
{
    Error error;
    trainee.campaign = NULL;
    return perk_order_check((PerkOrder){ORDER_CHANGE, perk, leaving}, trainee, &error);
}

/* The latest of the hero's first `count` perks that this one could replace, or NULL. */
static const Perk *replaceable(Trainee trainee, const Perk *perk, int count)
{
    const Hero *hero = trainee_reckoning(trainee).hero;
    for (int i = count - 1; i >= 0; i--) {
        if (can_replace(trainee, hero->perks[i], perk)) {
            return hero->perks[i];
        }
    }
    return NULL;
}

PerkOrder perk_chooser_order(const PerkChooser *chooser, Trainee trainee, const Perk *perk)
{
    const Reckoning reckoning = trainee_reckoning(trainee);
    if (perks_has(reckoning.hero, perk)) {
        return (PerkOrder){ORDER_GIVE_UP, NULL, perk};
    }
    const Perk *leaving = NULL;
    if (perks_qualifies(reckoning, perk, NULL)) {
        if (chooser->leaving != NULL && perks_has(reckoning.hero, chooser->leaving)) {
            leaving = chooser->leaving;
        } else if (perks_waiting(reckoning) == 0) {
            leaving = replaceable(trainee, perk, reckoning.hero->perk_count);
        }
    }
    return (PerkOrder){leaving != NULL ? ORDER_CHANGE : ORDER_TAKE, perk, leaving};
}

bool perk_chooser_allows(PerkOrder order, Trainee trainee, Error *error)
{
    return order.kind == ORDER_GIVE_UP && trainee.campaign != NULL
               ? training_can_give_up(trainee.campaign, trainee.hero, order.leaving, error)
               : perk_order_check(order, trainee, error);
}

void perk_chooser_focus(const PerkChooser *chooser, Trainee trainee, Game *game)
{
    const Perk *perk = perk_chooser_chosen(chooser, trainee);
    if (perk != NULL) {
        screen_focus(game, PERKS_LOOK, (int)(perk - trainee.catalogue->heroes.perks));
    }
}

/* Goes back through the hero's perks, and then to a waiting choice if there is one. */
static void turn_to_next_leaving(PerkChooser *chooser, Trainee trainee, const Perk *perk)
{
    const Hero *hero = trainee_reckoning(trainee).hero;
    const Perk *leaving = perk_chooser_order(chooser, trainee, perk).leaving;
    int count = 0;
    while (count < hero->perk_count && hero->perks[count] != leaving) {
        count++;
    }
    chooser->chosen = perk;
    chooser->leaving = replaceable(trainee, perk, count);
}

static void ask_to_change(PerkOrder order, Trainee trainee, Game *game)
{
    char text[ERROR_SIZE];
    text_format(text, sizeof text, "%s will give up %s and take %s. It costs %s.",
                trainee_reckoning(trainee).hero->name, order.leaving->name, order.perk->name,
                gold_text(training_fee(trainee.campaign, trainee.hero)).text);
    dialog_confirm(game, (Question){"Change this perk?", text, "Change", PERKS_CONFIRMED, 0});
}

static bool press(PerkChooser *chooser, Trainee trainee, Game *game, bool is_confirmed,
                  PerkOrder *order)
{
    const Perk *perk = perk_chooser_chosen(chooser, trainee);
    *order = perk_chooser_order(chooser, trainee, perk);
    Error error;
    if (!perk_chooser_allows(*order, trainee, &error)) {
        screen_refuse(game, error.message);
        return false;
    }
    if (trainee.campaign != NULL && order->kind == ORDER_GIVE_UP) {
        *chooser = (PerkChooser){.leaving = perk};
        screen_notice(game, "Choose the perk to take in place of %s", perk->name);
        perk_chooser_focus(chooser, trainee, game);
        return false;
    }
    if (trainee.campaign != NULL && order->kind == ORDER_CHANGE && !is_confirmed) {
        chooser->chosen = perk;
        ask_to_change(*order, trainee, game);
        return false;
    }
    const bool has_more = order->kind == ORDER_TAKE && trainee_choices(trainee) > 1;
    *chooser = (PerkChooser){.chosen = has_more ? NULL : perk};
    return true;
}

bool perk_chooser_act(PerkChooser *chooser, Trainee trainee, Game *game,
                      const Activation *activation, PerkOrder *order)
{
    const Perk *perks = trainee.catalogue->heroes.perks;
    switch (activation->action) {
    case PERKS_LOOK:
    case PERKS_PRESS:
        chooser->chosen = &perks[activation->argument];
        /* A click only shows a card. */
        return activation->action == PERKS_PRESS && activation->by_keyboard &&
               press(chooser, trainee, game, false, order);
    case PERKS_SEARCH:
        text_copy(chooser->search, sizeof chooser->search,
                  activation->text != NULL ? activation->text : "");
        chooser->chosen = NULL;
        return false;
    case PERKS_NEXT_LEAVING:
        turn_to_next_leaving(chooser, trainee, perk_chooser_chosen(chooser, trainee));
        return false;
    case PERKS_SUGGEST:
    case PERKS_SUGGEST_FOR_ALL:
        *order = (PerkOrder){.kind = activation->action == PERKS_SUGGEST ? ORDER_SUGGEST
                                                                         : ORDER_SUGGEST_FOR_ALL};
        *chooser = (PerkChooser){.chosen = perks_suggestion(trainee_reckoning(trainee))};
        return true;
    default:
        return press(chooser, trainee, game, activation->action == PERKS_CONFIRMED, order);
    }
}
