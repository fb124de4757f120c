#include "rules/resolve/powers.h"

#include "rules/resolve/magic.h"
#include "rules/resolve/melee.h"

enum {
    ANY_RANGE = 2 * MAP_SIDE_MAX
};

static int range_to(const Referee *referee, CreatureId who, CreatureId other)
{
    return battle_range(&referee->battle, creature_at(referee, who)->body,
                        creature_at(referee, other)->body);
}

static CreatureId random_foe(Referee *referee, CreatureId who, int range)
{
    CreatureId foes[CREATURES_MAX];
    const int count = foes_in_sight(&referee->battle, who, range, foes);
    return (CreatureId)(count == 0 ? NONE : foes[random_below(&referee->dice, count)]);
}

Casting powers_casting(const Battle *battle, CreatureId who, const Effect *effect)
{
    const Creature *creature = &battle->creatures[who];
    return (Casting){
        .caster = who,
        .from = creature->body.at,
        .spell = effect->spell.index,
        .ability = NONE,
        .potency = {ITEM_CASTER_LEVEL, creature->profile->max_hp, 0},
    };
}

static void end_turn_if_taken(Referee *referee, const Deed *deed)
{
    if (deed->effect->ends_turn && referee->battle.active == deed->who) {
        emit_turn_end(referee, deed->who, TURN_DONE);
    }
}

/* Nobody holds two victims, and no victim is held twice. */
static bool would_bind_twice(const Referee *referee, const Casting *casting, CreatureId victim)
{
    const Battle *battle = &referee->battle;
    const Effect *grant =
        effects_find(&battle_spell(battle, casting->spell)->effects, EFFECT_GRANT);
    return grant != NULL && (battle_affect(battle, grant->affect.index)->states & STATE_BOUND) &&
           (creature_is(creature_at(referee, victim), STATE_BOUND) ||
            creature_is(creature_at(referee, casting->caster), STATE_BOUND));
}

static void cast_on_other(Referee *referee, Deed *deed)
{
    const CreatureId victim = deed->cause.other;
    Casting casting = powers_casting(&referee->battle, deed->who, deed->effect);
    if (creature_stands(creature_at(referee, victim)) &&
        !would_bind_twice(referee, &casting, victim) && moment_passes_chance(referee, deed)) {
        casting_aim_at(&referee->battle, &casting, victim);
        magic_cast(referee, &casting, true);
    }
}

/* It picks a foe within the spell's range, but goes on only if that one is within the effect's. */
static void cast_on_random_foe(Referee *referee, Deed *deed)
{
    const Effect *effect = deed->effect;
    Casting casting = powers_casting(&referee->battle, deed->who, deed->effect);
    const CreatureId victim =
        random_foe(referee, deed->who, casting_range(&referee->battle, &casting));
    if (victim == NONE ||
        (effect->range > 0 && range_to(referee, deed->who, victim) > effect->range)) {
        return;
    }
    casting_aim_at(&referee->battle, &casting, victim);
    if (moment_passes_chance(referee, deed)) {
        magic_cast(referee, &casting, false);
        end_turn_if_taken(referee, deed);
    } else if (!effect->ends_turn) {
        magic_announce(referee, &casting, false);
        emit(referee, &(Event){EVENT_WARDED, victim,
                               .warded = {WARD_MISSED, NONE, (int16_t)deed->roll, effect->chance}});
    }
}

/* Rays with a range go to one foe until it falls. The others are spells that pick their own. */
static void fire_ray(Referee *referee, Deed *deed)
{
    const Effect *effect = deed->effect;
    if (deed->mark == NONE || !creature_stands(creature_at(referee, deed->mark))) {
        deed->mark = random_foe(referee, deed->who, ANY_RANGE);
    }
    if (deed->mark == NONE || deed->rays >= int_max(effect->count, 1) ||
        (effect->range > 0 && range_to(referee, deed->who, deed->mark) > effect->range)) {
        return;
    }
    deed->rays++;
    Casting casting = powers_casting(&referee->battle, deed->who, deed->effect);
    CreatureId victim = deed->mark;
    if (effect->range == 0) {
        victim = random_foe(referee, deed->who, casting_range(&referee->battle, &casting));
    }
    if (victim != NONE) {
        casting_aim_at(&referee->battle, &casting, victim);
        magic_cast(referee, &casting, false);
    }
}

static void crush(Referee *referee, const Deed *deed)
{
    const CreatureId victim = deed->condition.source;
    if (victim != deed->who && creature_stands(creature_at(referee, victim))) {
        Attack attack = attack_now(&referee->battle, deed->who, victim);
        attack.occasion = OCCASION_CRUSH;
        if (!creature_is_phased(creature_at(referee, victim))) {
            melee_flurry(referee, attack);
        }
        end_turn_if_taken(referee, deed);
    }
}

void powers_use(Referee *referee, Deed *deed)
{
    const Creature *creature = creature_at(referee, deed->who);
    const Effect *effect = deed->effect;
    if (effect->kind == EFFECT_CAST && effect->moment != MOMENT_TURN &&
        effect->moment != MOMENT_SLEW && deed->cause.other != NONE) {
        cast_on_other(referee, deed);
        return;
    }
    const bool has_turn = effect->moment != MOMENT_TURN || referee->battle.active == deed->who;
    if (!has_turn || !creature_stands(creature) ||
        creature_is(creature, STATE_HELPLESS | STATE_IDLE)) {
        return;
    }
    if (effect->kind == EFFECT_CAST) {
        cast_on_random_foe(referee, deed);
    } else if (effect->kind == EFFECT_RAY) {
        fire_ray(referee, deed);
    } else if (!creature_is_fleeing(creature)) {
        crush(referee, deed);
    }
}
