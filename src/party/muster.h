/* The one place where a hero becomes a creature. */
#ifndef PARTY_MUSTER_H
#define PARTY_MUSTER_H

#include "party/reckon.h"

/* Fails only on meeting one of a Profile's limits. */
bool muster_hero(Reckoning reckoning, DeathRule death_rule, Profile *profile, Error *error);

/* The weapon that it starts a battle with; empty for bare hands. */
Gear muster_first_weapon(const Hero *hero);

/* How it looks with that weapon in hand. */
Figure muster_figure(const Hero *hero);

#endif
