/* Puts triggers into a Setup, with all that they need: those who arrive, as absent entrants; their
 * ground, in the map's list; and their spells, in its book. */
#ifndef BATTLE_SETUP_TRIGGERS_H
#define BATTLE_SETUP_TRIGGERS_H

#include "battle/setup.h"

/* Copies a row of the catalogue. `level` is that of its spells, unless it has its own. Triggers
 * come after everyone who starts on the field, and before the summoned. */
bool setup_add_trigger(Setup *setup, const Catalogue *catalogue, const Trigger *row,
                       Difficulty difficulty, int level, Error *error);

/* Of the facts that hold as the battle begins, keeps those that its triggers ask after. */
void setup_take_facts(Setup *setup, const Facts *facts);

/* For setup_finish: links each trigger's references to the Setup, and checks its squares. */
bool setup_link_triggers(Setup *setup, Error *error);

#endif
