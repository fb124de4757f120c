#include "rules/impact.h"

#include "rules/manoeuvre.h"
#include "rules/push.h"

enum {
    DISPEL_STEP_ABOVE = 5,
    DISPEL_STEP_BELOW = 2
};

bool spell_suits(const Spell *spell, const Profile *victim)
{
    return flags_admit(&spell->only, &victim->flags) &&
           (spell->dice_max == 0 || victim->level <= spell->dice_max) &&
           (!formula_is_set(spell->points) || spell_point_cost(victim) != NONE);
}

int spell_point_cost(const Profile *victim)
{
    static const int costs[] = {1, 1, 2, 4, 6, POINT_COST_MAX};
    const int most_dice = COUNT_OF(costs) - (victim->flags.own & FLAG_MONSTER ? 1 : 2);
    return victim->level <= most_dice ? costs[victim->level] : NONE;
}

bool spell_seeks_image(const Spell *spell)
{
    return spell->shape == SHAPE_ONE && spell->whom == WHOM_ENEMIES &&
           (spell_tags(spell) & TAG_MAGIC) != 0;
}

CreatureId spell_one_struck(const Battle *battle, const Casting *casting, CreatureId victim)
{
    const bool is_reflected = (battle_spell(battle, casting->spell)->tags & TAG_GAZE) &&
                              casting->caster != NONE &&
                              creature_is(&battle->creatures[casting->caster], STATE_REFLECTABLE) &&
                              creature_is(&battle->creatures[victim], STATE_MIRROR);
    return (CreatureId)(is_reflected ? casting->caster : victim);
}

Strike spell_touch(const Battle *battle, const Casting *casting, CreatureId victim)
{
    Strike touch = strike_plan(battle, (Attack){casting->caster, victim,
                                                casting_stand(battle, casting, victim),
                                                casting_set(battle, casting), OCCASION_TOUCH});
    manoeuvre_shape_blows(battle, casting, &touch);
    return touch;
}

static bool effect_suits(const Effect *effect, const Profile *victim)
{
    const Footprint footprint = victim->figure.footprint;
    return effect_applies_to(effect, &victim->flags) &&
           (effect->squares == 0 ||
            footprint_width(footprint) * footprint_height(footprint) <= effect->squares) &&
           (effect->dice == 0 || victim->level <= effect->dice);
}

static SavingThrow plain_save(const Battle *battle, const Casting *casting, CreatureId victim,
                              SaveKind kind)
{
    return save_plan(battle, victim, kind, spell_tags(battle_spell(battle, casting->spell)),
                     casting->caster == NONE ? NULL
                                             : &battle->creatures[casting->caster].profile->flags);
}

SavingThrow spell_save(const Battle *battle, const Casting *casting, CreatureId victim)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    SavingThrow save = plain_save(battle, casting, victim, spell->save);
    save.bonus += int_clamp(casting_bonus(battle, casting, EFFECT_SPELL_SAVES,
                                          &battle->creatures[victim].profile->flags),
                            -D20, D20);
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind == EFFECT_SAVES &&
            effect_suits(effect, battle->creatures[victim].profile) &&
            (effect->count == 0 || effect->count == casting->aim.target_count)) {
            save.bonus +=
                int_clamp(formula_value(effect->amount, casting->potency.level), -D20, D20);
        }
    }
    return save;
}

SavingThrow spell_shrug_save(const Battle *battle, const Casting *casting, CreatureId victim,
                             const Defences *defences)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const bool shrugs = spell->save != SAVE_NONE && spell->school != SCHOOL_NONE &&
                        defences_find(defences, EFFECT_SHRUG, spell_tags(spell)) != NULL;
    return shrugs ? plain_save(battle, casting, victim, SAVE_SPELL)
                  : (SavingThrow){.kind = SAVE_NONE};
}

bool spell_effect_lands(const Spell *spell, const Effect *effect, const Profile *victim, bool saved)
{
    const bool is_halved = spell->save_halves && effect->kind == EFFECT_DAMAGE;
    const bool is_timely = effect->moment == MOMENT_SAVED ? saved : !saved || is_halved;
    return effect->kind >= EFFECT_DAMAGE && effect->moment <= MOMENT_SAVED && is_timely &&
           effect_suits(effect, victim);
}

const Effect *spell_push(const Battle *battle, const Casting *casting, CreatureId victim,
                         bool saved)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Creature *creature = &battle->creatures[victim];
    if (!effects_have(&spell->effects, EFFECT_PUSH) || !creature_stands(creature) ||
        (casting_is_move(battle, casting) && !creature_can_be_shoved(creature))) {
        return NULL;
    }
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind == EFFECT_PUSH &&
            spell_effect_lands(spell, effect, creature->profile, saved)) {
            return effect;
        }
    }
    return NULL;
}

bool spell_effect_follows_block(const Effect *effect, const Profile *victim)
{
    return effect->moment == MOMENT_BLOCKED && effect_suits(effect, victim);
}

int spell_damage(const Spell *spell, const Defences *victim, Dice dice, int rolled, bool saved)
{
    const Tags tags = spell_tags(spell) | (saved ? TAG_SAVED : 0U);
    const int damage = defences_reduce(victim, tags, int_max(rolled, 0), dice.count);
    return saved && spell->save_halves ? damage / 2 : damage;
}

/* To be vulnerable to paralysis or poison is to suffer it twice as long. */
int spell_rounds(const Spell *spell, const Profile *bearer, int rolled)
{
    return bearer->vulnerabilities & spell->tags ? 2 * rolled : rolled;
}

bool spell_can_lift(const Battle *battle, const Effect *effect, const Condition *condition)
{
    return effect->kind == EFFECT_CURE
               ? !condition->is_innate &&
                     (battle_affect(battle, condition->affect)->tags & effect->to) != 0
               : condition->is_magical;
}

int spell_dispel_percent(const Casting *casting, const Effect *dispel, int level)
{
    const int own_level = casting->potency.level;
    const int step = own_level > level ? DISPEL_STEP_ABOVE : DISPEL_STEP_BELOW;
    return int_clamp(formula_value(dispel->amount, own_level) + step * (own_level - level), 0, 100);
}
