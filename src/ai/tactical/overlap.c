#include "ai/tactical/overlap.h"

#include "ai/tactical/influence.h"
#include "rules/area.h"

/* A second charm is not the like of the first: it undoes it. */
static States lasting_states(const Affect *affect)
{
    return affect->states & ~(States)(STATE_CHARMED | STATE_FRAGILE);
}

bool overlap_is_held(const Battle *battle, CreatureId who, int affect)
{
    const Creature *creature = &battle->creatures[who];
    const Affect *row = battle_affect(battle, affect);
    return creature_condition(creature, affect) != NULL ||
           (row->effects.mask & creature->mask & mask_of_kind(EFFECT_BACKLASH)) ||
           (modifiers_states(battle, who) & lasting_states(row)) ||
           aura_is_lent(battle, who, affect);
}

bool overlap_is_defended(const Battle *battle, CreatureId who, const Effect *defence)
{
    Defences defences;
    defences_of(&defences, battle, who);
    /* Each harm that it names is tried alone. */
    Tags left = defence->to;
    do {
        const Tags tags = (left & (~left + 1)) | defence->with;
        left &= left - 1;
        int affect = NONE;
        const bool is_halved = (defences.profile->protections & tags) ||
                               defences_find(&defences, EFFECT_HALVE, tags) != NULL;
        if (!defences_stop(&defences, tags, &affect) &&
            !(defence->kind == EFFECT_HALVE && is_halved)) {
            return false;
        }
    } while (left != 0);
    return true;
}

int overlap_strength_gain(const Battle *battle, CreatureId who, EffectKind kind, int amount)
{
    const Profile *profile = battle->creatures[who].profile;
    int held = kind == EFFECT_STRENGTH_HIT ? profile->strength_hit : profile->strength_damage;
    Modifiers strengths;
    modifiers_gather(&strengths, battle, who, mask_of_kind(kind));
    for (int i = 0; i < strengths.count; i++) {
        held = int_max(held, strengths.list[i].amount);
    }
    return int_max(amount - held, 0);
}

static bool is_alike(const Battle *battle, const Effect *own, const Effect *other)
{
    if (own->kind != other->kind) {
        return false;
    }
    if (own->kind == EFFECT_GRANT) {
        return own->affect.index == other->affect.index ||
               (lasting_states(battle_affect(battle, own->affect.index)) &
                lasting_states(battle_affect(battle, other->affect.index)));
    }
    return own->kind == EFFECT_HEAL || own->kind == EFFECT_REVIVE ||
           (own->kind == EFFECT_CURE && (own->to & ~other->to) == 0);
}

/* Whether all that the one spell does, the other does too, with no save to make it doubtful. */
static bool is_covered_by(const Battle *battle, const Spell *own, const Spell *other)
{
    bool is_covered = other->save == SAVE_NONE;
    for (int i = 0; i < own->effects.count && is_covered; i++) {
        is_covered = false;
        for (int j = 0; j < other->effects.count; j++) {
            is_covered |= is_alike(battle, &own->effects.list[i], &other->effects.list[j]);
        }
    }
    return is_covered;
}

/* What the friend's spell would be worth on it; 0 if the spell cannot get there. */
static Worth worth_within_reach(const Survey *survey, const Casting *begun, CreatureId who)
{
    const Battle *battle = survey->mind->battle;
    const Spell *spell = battle_spell(battle, begun->spell);
    const Creature *caster = &battle->creatures[begun->caster];
    const Creature *creature = &battle->creatures[who];
    const int reach = casting_range(battle, begun) + creature_move_left(caster) / STRAIGHT_COST +
                      (spell_is_area(spell) ? area_size(battle, begun) : 0);
    if ((spell->shape == SHAPE_SELF ? who != begun->caster
                                    : body_gap(caster->body, creature->body) > reach) ||
        spell->whom == (creature->side == caster->side ? WHOM_ENEMIES : WHOM_ALLIES) ||
        (spell->spares_engaged && creature_is_engaged(battle, who, creature->body.at))) {
        return 0;
    }
    return influence_of_spell(survey, begun, who);
}

/* A spell is aimed only as it ends. An area is taken to find all whom it could, and any other
 * spell those on whom it is worth the most. */
static bool is_likely_to_take(const Survey *survey, const Casting *begun, CreatureId who)
{
    const Battle *battle = survey->mind->battle;
    const Worth worth = worth_within_reach(survey, begun, who);
    const int limit = casting_target_limit(battle, begun);
    int rivals = 0;
    for (int other = 0; other < battle->creature_count && worth > 0 && rivals < limit; other++) {
        rivals += other != who &&
                  worth_within_reach(survey, begun, (CreatureId)other) + (other < who) > worth;
    }
    return worth > 0 && (limit == 0 || rivals < limit);
}

bool overlap_is_under_way(const Survey *survey, const Casting *casting, CreatureId who)
{
    const Mind *mind = survey->mind;
    const Battle *battle = mind->battle;
    /* Of two who have both begun, the first to finish goes ahead. */
    for (int other = 0; other < battle->creature_count && mind->self->casting == NONE; other++) {
        const Creature *friend = &battle->creatures[other];
        if (friend->casting == NONE || friend->side != mind->self->side ||
            !creature_stands(friend)) {
            continue;
        }
        const Casting begun = casting_of(battle, (CreatureId)other, friend->casting);
        if (is_covered_by(battle, battle_spell(battle, casting->spell),
                          battle_spell(battle, begun.spell)) &&
            is_likely_to_take(survey, &begun, who)) {
            return true;
        }
    }
    return false;
}
