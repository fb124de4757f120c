/* Spells taking effect, and the clouds that some leave behind. */
#ifndef RULES_RESOLVE_MAGIC_H
#define RULES_RESOLVE_MAGIC_H

#include "rules/ability.h"
#include "rules/resolve/emit.h"

/* The whole of an aimed spell. A rider is one that comes with a blow, such as venom. */
void magic_cast(Referee *referee, const Casting *casting, bool is_rider);

/* Only the casting of it, for one that then comes to nothing. */
void magic_announce(Referee *referee, const Casting *casting, bool is_rider);

/* Only what comes of it, for one that nobody casts. */
void magic_take_effect(Referee *referee, const Casting *casting, bool is_rider);

/* What comes of it to one creature, whatever its shape. */
void magic_strike_one(Referee *referee, const Casting *casting, CreatureId who);

/* Strikes the creature with each cloud that it is in: as it steps, or as the round ends. */
void magic_clouds_strike(Referee *referee, CreatureId who, bool is_round_end);

#endif
