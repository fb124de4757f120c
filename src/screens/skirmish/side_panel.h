/* One side of a skirmish, and the panel in which it is chosen. */
#ifndef SCREENS_SKIRMISH_SIDE_PANEL_H
#define SCREENS_SKIRMISH_SIDE_PANEL_H

#include "screens/common/spectator.h"
#include "sim/army.h"
#include "store/party_file.h"

/* What a panel sends. The second side's actions follow the first's. */
typedef enum {
    SIDE_ACTION_PLAYER,
    SIDE_ACTION_PARTY, /* the argument is a step through the parties */
    SIDE_ACTION_LEVEL,
    SIDE_ACTION_SHEET, /* the argument is a hero */
    SIDE_ACTION_PICK,
    SIDE_ACTION_CLEAR,
    SIDE_ACTION_ADD,     /* the argument is a monster */
    SIDE_ACTION_LOOK_UP, /* these three take a troop */
    SIDE_ACTION_MORE,
    SIDE_ACTION_FEWER,
    SIDE_ACTION_COUNT,
} SideAction;

enum {
    SIDE_ACTIONS_START = SPECTATOR_ACTION_END,
    SIDE_ACTIONS_END = SIDE_ACTIONS_START + SIDE_COUNT * SIDE_ACTION_COUNT,

    /* Saved parties are counted on from these. */
    PARTY_CHOICE_NONE = 0,
    PARTY_CHOICE_READY,
    PARTY_CHOICE_SAVED,
};

typedef struct {
    Side side;
    Player player;
    int party_choice;
    int level; /* 0 leaves the party as it is */
    Army army;
} SideChoice;

void side_panel_describe(const SideChoice *choice, const Catalogue *catalogue, Ui *ui, Box box);

/* A change that cannot be made is a notice, and leaves the choice as it was. */
void side_panel_act(SideChoice *choice, Game *game, const PartyList *saved,
                    const Activation *activation);

/* Fills the army's party from the choice of party and level, as far as its table goes. */
bool side_choose_party(SideChoice *choice, const Catalogue *catalogue, const PartyList *saved,
                       int party_choice, int level, Error *error);

/* A name between two buttons that step through the choices, sending -1 and 1. */
void describe_stepper(Ui *ui, Box box, const char *noun, const char *name, int action);

#endif
