#include "rules/manoeuvre.h"

#include "rules/movement.h"

bool casting_is_move(const Battle *battle, const Casting *casting)
{
    return casting->ability != NONE &&
           ability_is_move(
               &battle->creatures[casting->caster].profile->abilities[casting->ability]);
}

int casting_set(const Battle *battle, const Casting *casting)
{
    return casting->ability == NONE ? battle->creatures[casting->caster].set : casting->set;
}

Refusal manoeuvre_check_set(const Creature *creature, const Spell *spell, int set)
{
    const WeaponSet *weapon = &creature->profile->sets[set];
    const bool is_at_hand = weapon_set_is_at_hand(creature, set);
    switch (spell->grip) {
    case GRIP_MELEE:
        return is_at_hand && weapon->is_melee ? ALLOWED : REFUSED_NEEDS_MELEE;
    case GRIP_MISSILE:
        return is_at_hand && weapon->range > 1 ? ALLOWED : REFUSED_NEEDS_MISSILE;
    case GRIP_SHIELD:
        return is_at_hand && weapon->is_melee && weapon->has_shield ? ALLOWED
                                                                    : REFUSED_NEEDS_SHIELD;
    default:
        return is_at_hand || set == creature->set ? ALLOWED : REFUSED_NO_WEAPON;
    }
}

int manoeuvre_sets(const Creature *creature, const Spell *spell, int sets[static WEAPON_SETS_MAX])
{
    const int limit = spell_strikes(spell) || spell->is_touch ? WEAPON_SETS_MAX : 1;
    int count = 0;
    if (manoeuvre_check_set(creature, spell, creature->set) == ALLOWED) {
        sets[count++] = (int)creature->set;
    }
    for (int set = 0; set < creature->profile->set_count && !creature->has_switched; set++) {
        if (count < limit && set != creature->set &&
            manoeuvre_check_set(creature, spell, set) == ALLOWED) {
            sets[count++] = set;
        }
    }
    return count;
}

bool manoeuvre_run_at(const Battle *battle, const Casting *casting, Body goal, Command *run)
{
    const Effect *rush = effects_find(&battle_spell(battle, casting->spell)->effects, EFFECT_RUSH);
    *run = (Command){.kind = COMMAND_MOVE};
    if (rush == NULL || casting->ability == NONE) {
        return false;
    }
    Body body = body_moved(battle->creatures[casting->caster].body, casting->from);
    while (!body_is_near(body, goal) && run->step_count < STEPS_MAX) {
        const Square near = body_nearest(body, goal.at);
        const Direction way = direction_between(near, body_nearest(goal, near));
        if (step_cost(battle, casting->caster, body.at, way) != plain_step_cost(way) ||
            !battle_has_room(battle, casting->caster, square_step(body.at, way))) {
            return false;
        }
        run->steps[run->step_count++] = (uint8_t)way;
        body.at = square_step(body.at, way);
    }
    return battle_adjacent(battle, body, goal) &&
           run->step_count >= formula_value(rush->amount, casting->potency.level);
}

bool manoeuvre_run(const Battle *battle, const Casting *casting, CreatureId target, Command *run)
{
    return target != casting->caster &&
           manoeuvre_run_at(battle, casting, battle->creatures[target].body, run);
}

Square casting_stand(const Battle *battle, const Casting *casting, CreatureId victim)
{
    Square at = casting->from;
    Command run;
    if (effects_have(&battle_spell(battle, casting->spell)->effects, EFFECT_RUSH) &&
        manoeuvre_run(battle, casting, victim, &run)) {
        for (int i = 0; i < run.step_count; i++) {
            at = square_step(at, run.steps[i]);
        }
    }
    return at;
}

bool manoeuvre_can_swap(const Battle *battle, CreatureId who, CreatureId other)
{
    const Creature *one = &battle->creatures[who];
    const Creature *two = &battle->creatures[other];
    return who != other && creature_stands(one) && creature_stands(two) &&
           !((one->states | two->states) & (STATE_ROOTED | STATE_BOUND)) &&
           battle_can_swap(battle, who, two->body.at);
}

static Attack attack_of(const Battle *battle, const Casting *casting, CreatureId victim)
{
    return (Attack){casting->caster, victim, casting_stand(battle, casting, victim),
                    casting_set(battle, casting), OCCASION_TURN};
}

Refusal manoeuvre_check_strike(const Battle *battle, const Casting *casting, CreatureId victim)
{
    /* Blows that came of blows would have no end. */
    if (casting->ability == NONE) {
        return REFUSED_NO_ATTACKS;
    }
    const Attack attack = attack_of(battle, casting, victim);
    const Refusal refusal = attack_check(battle, attack);
    const Grip grip = battle_spell(battle, casting->spell)->grip;
    if (refusal != ALLOWED || grip <= GRIP_ANY) {
        return refusal;
    }
    const bool is_near =
        body_is_near(body_moved(battle->creatures[casting->caster].body, attack.from),
                     battle->creatures[victim].body);
    if (grip == GRIP_MISSILE) {
        return is_near ? REFUSED_ENGAGED : ALLOWED;
    }
    return is_near ? ALLOWED : REFUSED_OUT_OF_RANGE;
}

static bool grants_cover(const Battle *battle, const Spell *spell)
{
    const Effect *grant = effects_find(&spell->effects, EFFECT_GRANT);
    return grant != NULL && (battle_affect(battle, grant->affect.index)->states & STATE_COVERED);
}

Refusal manoeuvre_check_target(const Battle *battle, const Casting *casting, CreatureId target)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Creature *caster = &battle->creatures[casting->caster];
    const bool swaps = effects_have(&spell->effects, EFFECT_SWAP);
    if (target == casting->caster ? swaps || grants_cover(battle, spell)
                                  : spell->grip != GRIP_NONE && spell->whom == WHOM_ALLIES &&
                                        battle->creatures[target].side != caster->side) {
        return REFUSED_NOT_A_FRIEND;
    }
    if (effects_have(&spell->effects, EFFECT_RUSH)) {
        Command run;
        if (creature_is(caster, STATE_ROOTED | STATE_BOUND)) {
            return REFUSED_ROOTED;
        }
        if (!manoeuvre_run(battle, casting, target, &run)) {
            return REFUSED_NO_RUN;
        }
    }
    if (swaps && !manoeuvre_can_swap(battle, casting->caster, target)) {
        return REFUSED_NO_SWAP;
    }
    return spell_strikes(spell) ? manoeuvre_check_strike(battle, casting, target) : ALLOWED;
}

void manoeuvre_shape_blows(const Battle *battle, const Casting *casting, Strike *strike)
{
    const Effects *effects = &battle_spell(battle, casting->spell)->effects;
    const int multiplier = strike->routines[0].dice_multiplier;
    const FlagSet *flags = &battle->creatures[strike->attack.target].profile->flags;
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        if (effect_shapes_blows(effect->kind) && effect_applies_to(effect, flags)) {
            strike_modify(
                strike, battle->creatures[casting->caster].profile,
                (Modifier){effect, NONE,
                           (int16_t)formula_value(effect->amount, casting->potency.level)});
        }
    }
    strike->routines[0].dice_multiplier = int_max(strike->routines[0].dice_multiplier, multiplier);
    strike->bonus = int_clamp(strike->bonus, -DAMAGE_MAX, DAMAGE_MAX);
}

Strike manoeuvre_strike(const Battle *battle, const Casting *casting, CreatureId victim)
{
    const Effects *effects = &battle_spell(battle, casting->spell)->effects;
    Strike strike = strike_plan_direct(battle, attack_of(battle, casting, victim));
    manoeuvre_shape_blows(battle, casting, &strike);
    const int routine = strike_main_routine(&strike);
    Blows *blows = &strike.routines[routine];
    strike.routines[1 - routine].count = 0;
    const Formula count = effects_find(effects, EFFECT_STRIKE)->amount;
    blows->count = int_clamp(formula_is_set(count) ? formula_value(count, casting->potency.level)
                                                   : blows->count,
                             1, STRIKE_BLOWS_MAX);
    return strike;
}

int manoeuvre_strikes(const Battle *battle, const Casting *casting, const Area *area,
                      Strike strikes[static CREATURES_MAX])
{
    const Formula most = battle_spell(battle, casting->spell)->most;
    const int limit =
        formula_is_set(most) ? formula_value(most, casting->potency.level) : INT16_MAX;
    int missiles = (int)battle->creatures[casting->caster].missiles[casting_set(battle, casting)];
    int count = 0;
    for (int i = 0; i < area->victim_count && count < int_min(limit, CREATURES_MAX); i++) {
        if (manoeuvre_check_strike(battle, casting, area->victims[i]) != ALLOWED) {
            continue;
        }
        Strike *strike = &strikes[count++];
        *strike = manoeuvre_strike(battle, casting, area->victims[i]);
        if (strike->is_ranged && missiles != UNLIMITED) {
            strike->routines[0].count = int_min(strike->routines[0].count, missiles);
            missiles -= strike->routines[0].count;
            if (missiles == 0) {
                break;
            }
        }
    }
    return count;
}

bool manoeuvre_has_riders(const Spell *spell)
{
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind >= EFFECT_DAMAGE && effect->kind != EFFECT_STRIKE &&
            effect->kind != EFFECT_RUSH && effect->moment != MOMENT_AFTER) {
            return true;
        }
    }
    return false;
}
