/* What a monster does to others of its own accord, with no command: venom, gazes, spit, eye rays,
 * and crushing what it holds. The published rules pick their victims at random. */
#ifndef RULES_RESOLVE_POWERS_H
#define RULES_RESOLVE_POWERS_H

#include "rules/ability.h"
#include "rules/resolve/moments.h"

/* For a `cast`, `ray` or `crush` effect. */
void powers_use(Referee *referee, Deed *deed);

/* What a `cast` or `ray` effect casts, not yet aimed. */
Casting powers_casting(const Battle *battle, CreatureId who, const Effect *effect);

#endif
