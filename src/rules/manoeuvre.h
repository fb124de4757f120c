/* What a move asks of its user's hands and feet: the weapon, the run, and the blows. The code says
 * "manoeuvre" where a move might be taken for a walk. Nothing here changes a battle. */
#ifndef RULES_MANOEUVRE_H
#define RULES_MANOEUVRE_H

#include "rules/area.h"
#include "rules/attack.h"

enum {
    STRIKE_BLOWS_MAX = 20 /* of a move, at one victim */
};

static inline bool ability_is_move(const Ability *ability)
{
    return ability->kind == ABILITY_MOVE;
}

bool casting_is_move(const Battle *battle, const Casting *casting);

/* The weapon set that it is used with. */
int casting_set(const Battle *battle, const Casting *casting);

/* Whether the creature has that set, and it will do for the spell. */
Refusal manoeuvre_check_set(const Creature *creature, const Spell *spell, int set);

/* The sets that will do and that it could have in hand this turn, that in hand first. Only one is
 * listed where the weapon makes no difference. Returns how many. */
int manoeuvre_sets(const Creature *creature, const Spell *spell, int sets[static WEAPON_SETS_MAX]);

/* The steps of a `rush` at the target, from the casting's square. False if there is no straight
 * run of that length over open ground, or no `rush`. */
bool manoeuvre_run(const Battle *battle, const Casting *casting, CreatureId target, Command *run);
bool manoeuvre_run_at(const Battle *battle, const Casting *casting, Body goal, Command *run);

/* Where its caster is as it meets that victim: after any run. */
Square casting_stand(const Battle *battle, const Casting *casting, CreatureId victim);

/* What a `rush`, a `swap` or a `strike` asks of a target, besides its being in range. */
Refusal manoeuvre_check_target(const Battle *battle, const Casting *casting, CreatureId target);

/* Whether the two could trade places. */
bool manoeuvre_can_swap(const Battle *battle, CreatureId who, CreatureId other);

/* Whether the spell's `strike` could be made at that victim. */
Refusal manoeuvre_check_strike(const Battle *battle, const Casting *casting, CreatureId victim);

/* Its blows at that victim, all of one routine. */
Strike manoeuvre_strike(const Battle *battle, const Casting *casting, CreatureId victim);

/* Those at each whom it catches, in order, for as long as its `most` and the missiles last.
 * Returns how many. */
int manoeuvre_strikes(const Battle *battle, const Casting *casting, const Area *area,
                      Strike strikes[static CREATURES_MAX]);

/* Whether anything besides the blows befalls one whom they reach. */
bool manoeuvre_has_riders(const Spell *spell);

/* Counts in the spell's own `to_hit`, `damage_bonus` and the like. */
void manoeuvre_shape_blows(const Battle *battle, const Casting *casting, Strike *strike);

#endif
