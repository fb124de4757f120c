/* What one spell, power or move does to one creature, exactly: the battle's own forecast of it. */
#ifndef SIM_SPELL_LAB_H
#define SIM_SPELL_LAB_H

#include "content/explanation.h"
#include "party/party.h"
#include "rules/spell_forecast.h"

typedef struct {
    const Spell *spell; /* the catalogue's */
    Potency potency;
    int failure_percent;
    VictimForecast forecast;
    char ward[NAME_SIZE]; /* the name of the forecast's, or empty */
    Histogram histogram;  /* of one casting, with every way in which it comes to nothing */
} SpellResult;

/* Somebody of that level with no gifts, whose first ability is the spell. */
bool spell_lab_caster(const Catalogue *catalogue, const Spell *spell, int level, Profile *caster,
                      Error *error);

/* Gives the spell to a hero, as one of its own. Returns the ability, or NONE if it could not learn
 * such a spell. */
int spell_lab_teach(const Catalogue *catalogue, const Spell *spell, Profile *hero, Error *error);

/* Fails if it cannot be aimed at a foe. */
bool spell_lab_try(const Catalogue *catalogue, const Profile *caster, int ability,
                   const Profile *target, SpellResult *result, Error *error);

/* All but a save that stands in its way, in sentences; empty if nothing does. */
Explanation spell_lab_obstacles(const SpellResult *result);

#endif
