/* The cards from which a hero's perks are chosen, beside a page on the one in focus. It is a step
 * of creation and a page of the camp, which carry out the orders that it gives. */
#ifndef SCREENS_COMMON_PERK_CHOOSER_H
#define SCREENS_COMMON_PERK_CHOOSER_H

#include "game/screen.h"
#include "screens/common/perk_order.h"

/* Its actions, which lie above those of any screen that holds it. */
enum {
    PERKS_FIRST_ACTION = 100,
    PERKS_LOOK = PERKS_FIRST_ACTION, /* the argument is a row of the table, as for the next two */
    PERKS_PRESS,
    PERKS_LOOK_UP, /* for the screen that holds it to open the Codex */
    PERKS_SEARCH,
    PERKS_DO,
    PERKS_CONFIRMED,
    PERKS_NEXT_LEAVING,
    PERKS_SUGGEST,
    PERKS_SUGGEST_FOR_ALL,
};

/* Zero it for each hero. */
typedef struct {
    const Perk *chosen;  /* NULL for the suggested one */
    const Perk *leaving; /* the one that the player means to change, or NULL */
    char search[NAME_SIZE];
} PerkChooser;

void perk_chooser_describe(const PerkChooser *chooser, Trainee trainee, Ui *ui, Box box);

/* Returns whether there is an order to carry out. */
bool perk_chooser_act(PerkChooser *chooser, Trainee trainee, Game *game,
                      const Activation *activation, PerkOrder *order);

/* Puts the focus on the chosen card. */
void perk_chooser_focus(const PerkChooser *chooser, Trainee trainee, Game *game);

/* What follows is for its own two files. */

/* The perk in focus; NULL if a search has found none. */
const Perk *perk_chooser_chosen(const PerkChooser *chooser, Trainee trainee);

/* What the main button would do about a perk. */
PerkOrder perk_chooser_order(const PerkChooser *chooser, Trainee trainee, const Perk *perk);

/* Whether that could be done; in camp, giving a perk up only begins a change. */
bool perk_chooser_allows(PerkOrder order, Trainee trainee, Error *error);

#endif
