/* Why a creature loses a turn or a spell: the one answer for the field, the turn strip and the log.
 */
#ifndef BATTLE_SETBACK_H
#define BATTLE_SETBACK_H

#include "battle/event.h"

/* One who gains any of these loses the spell that it has begun. */
static const States SPELL_BREAKING =
    STATE_HELPLESS | STATE_IDLE | STATE_SILENCED | STATE_WITLESS | STATE_CHARMED | STATE_AFRAID;

/* What the event, about to be applied to `before`, costs its creature. */
Setback setback_of_event(const Battle *before, const Event *event);

/* What the creature is about to lose as things stand, or else what it has lost this round. */
Setback setback_of_creature(const Battle *battle, CreatureId who);

typedef struct {
    const char *icon;
    char cry[ID_SIZE];         /* over its head: "Turn lost: Held" */
    char loss[2 * NAME_SIZE];  /* after its name: "loses the turn" */
    char cause[2 * NAME_SIZE]; /* straight after that: " (Held)" */
} SetbackWords;

/* The setback must be of some kind. */
SetbackWords setback_words(const Battle *battle, CreatureId who, Setback setback);

#endif
