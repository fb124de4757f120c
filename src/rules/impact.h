/* How a spell meets one victim: whether it can work at all, the save, and what each effect comes
 * to. The rules, the forecast and the computer all ask here. Nothing here rolls a die. */
#ifndef RULES_IMPACT_H
#define RULES_IMPACT_H

#include "rules/ability.h"
#include "rules/attack.h"

enum {
    POINT_COST_MAX = 10
};

/* Whether the creature is of a kind and strength that the spell works on. */
bool spell_suits(const Spell *spell, const Profile *victim);

/* What the victim takes of a spell's points, as for Sleep; NONE if it is beyond them. */
int spell_point_cost(const Profile *victim);

/* Whether a mirror image can draw the spell off. */
bool spell_seeks_image(const Spell *spell);

/* The victim, or the caster if the victim's mirror turns this gaze back. */
CreatureId spell_one_struck(const Battle *battle, const Casting *casting, CreatureId victim);

/* The attack roll that delivers a touch spell. */
Strike spell_touch(const Battle *battle, const Casting *casting, CreatureId victim);

/* The spell must allow a save. */
SavingThrow spell_save(const Battle *battle, const Casting *casting, CreatureId victim);

/* The extra save of one who shrugs such harm off; its kind is SAVE_NONE for anyone else. */
SavingThrow spell_shrug_save(const Battle *battle, const Casting *casting, CreatureId victim,
                             const Defences *defences);

/* Whether an effect of the spell befalls a victim who did, or did not, save. */
bool spell_effect_lands(const Spell *spell, const Effect *effect, const Profile *victim,
                        bool saved);

/* The spell's push of a victim who did, or did not, save; NULL if it has none that shifts it. */
const Effect *spell_push(const Battle *battle, const Casting *casting, CreatureId victim,
                         bool saved);

/* Whether an effect of the spell befalls a victim whose push is stopped short. */
bool spell_effect_follows_block(const Effect *effect, const Profile *victim);

/* What a roll of a damage effect's dice takes from the victim. */
int spell_damage(const Spell *spell, const Defences *victim, Dice dice, int rolled, bool saved);

/* How long a condition that was rolled to last that many rounds stays on the bearer. */
int spell_rounds(const Spell *spell, const Profile *bearer, int rolled);

/* A cure ends the conditions with its tags; a dispel, those that a spell left. */
bool spell_can_lift(const Battle *battle, const Effect *effect, const Condition *condition);

/* The chance in a hundred that a dispel ends a condition or a cloud of that level. */
int spell_dispel_percent(const Casting *casting, const Effect *dispel, int level);

#endif
