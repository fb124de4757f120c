#include "rules/circumstances.h"

/* Whether a foe other than the attacker is next to the target, and able to trouble it. */
static bool is_flanked(const Battle *battle, Attack attack)
{
    CreatureId foes[NEIGHBOURS_MAX];
    const int count =
        battle_adjacent_foes(battle, attack.target, battle->creatures[attack.target].body.at, foes);
    for (int i = 0; i < count; i++) {
        if (foes[i] != attack.attacker &&
            !creature_is(&battle->creatures[foes[i]], STATE_HELPLESS | STATE_IDLE)) {
            return true;
        }
    }
    return false;
}

static bool has_friend_beside(const Battle *battle, CreatureId who, Square at)
{
    const Creature *creature = &battle->creatures[who];
    const Body body = body_moved(creature->body, at);
    const Body ring = body_grown(body, 1);
    FOR_EACH_SQUARE (square, ring) {
        const CreatureId other = battle_occupant(battle, square);
        if (other != NONE && other != who && battle->creatures[other].side == creature->side &&
            battle_adjacent(battle, body, battle->creatures[other].body)) {
            return true;
        }
    }
    return false;
}

static Circumstances if_so(bool holds, Circumstances circumstance)
{
    return holds ? circumstance : 0;
}

Circumstances circumstances_of_blow(const Battle *battle, const Strike *strike, CreatureId who,
                                    Circumstances wanted)
{
    const Attack attack = strike->attack;
    const bool attacks = who == attack.attacker;
    const Creature *self = &battle->creatures[who];
    const Creature *other = &battle->creatures[attacks ? attack.target : attack.attacker];
    const WeaponSet *set = &self->profile->sets[attacks ? attack.set : self->set];
    const Square at = attacks ? attack.from : self->body.at;
    const Circumstances holding =
        (strike->is_ranged ? WHEN_RANGED : WHEN_MELEE) |
        if_so(attack.occasion == OCCASION_FREE, WHEN_FREE_ATTACK) |
        if_so(attack.occasion == OCCASION_GUARD, WHEN_GUARD_BLOW) |
        if_so(strike->angle != ANGLE_FRONT, WHEN_BEHIND) |
        if_so((wanted & WHEN_FLANKED) && is_flanked(battle, attack), WHEN_FLANKED) |
        if_so(other->profile->figure.footprint != FOOTPRINT_1X1, WHEN_FOE_WIDE) |
        if_so(creature_is_bloodied(other), WHEN_FOE_BLOODIED) |
        if_so(!other->turn_opened, WHEN_FOE_UNREADY) | if_so(set->has_shield, WHEN_SHIELD) |
        if_so(set->is_two_handed, WHEN_TWO_HANDS) | if_so(set->is_natural, WHEN_UNARMED) |
        if_so(!self->has_moved && square_equal(at, self->body.at), WHEN_STILL) |
        if_so((wanted & WHEN_BESIDE_FRIEND) && has_friend_beside(battle, who, at),
              WHEN_BESIDE_FRIEND);
    return holding & wanted;
}
