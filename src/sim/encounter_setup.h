/* Turns one of the campaign's encounters into a battle. The party is always the first side. */
#ifndef SIM_ENCOUNTER_SETUP_H
#define SIM_ENCOUNTER_SETUP_H

#include "party/party.h"

/* A deployed Setup for the caller to free, or NULL. The heroes are its first entrants, in the
 * party's order, and the guests come next. No fact holds in it until setup_take_facts. */
Setup *encounter_setup(const Encounter *encounter, const Catalogue *catalogue, const Party *party,
                       Difficulty difficulty, Error *error);

/* The same in two steps, for a caller that enlists the first side itself: a Setup with the map and
 * terms and nobody in it; then the guests, foes and triggers, and everyone to their places. */
Setup *encounter_begin(const Encounter *encounter, const Catalogue *catalogue, Error *error);
bool encounter_finish(Setup *setup, const Encounter *encounter, const Catalogue *catalogue,
                      Difficulty difficulty, Error *error);

/* "250 gold and Potion of Healing × 2"; empty if its bonus goal pays nothing. */
void encounter_bonus_prize(const Encounter *encounter, const Catalogue *catalogue,
                           char prize[static BONUS_TEXT_SIZE]);

#endif
