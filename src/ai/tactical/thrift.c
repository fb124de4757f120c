#include "ai/tactical/thrift.h"

enum {
    /* A battle is hard once the foes have this share of the heroes' strength. */
    HARD_PERCENT = 60,
    /* A foe whom no weapon can wound is taken to be this many times as hard to fell. */
    PROOF_FACTOR = 20,
    /* A bad round is taken to be this many times the usual. */
    BAD_LUCK = 2,
};

/* A side's strength is what it deals times what it can take, since each adds to the other. */
typedef struct {
    int count;
    int thac0; /* the sum of them all */
    Worth damage;
    Worth toughness;
} Force;

static bool is_fighting(const Creature *creature)
{
    return creature_stands(creature) && !creature_is_fleeing(creature) &&
           !creature_is(creature, STATE_HELPLESS | STATE_PACIFIED);
}

static bool is_used_up(const Creature *creature, int ability)
{
    const AbilityKind kind = creature->profile->abilities[ability].kind;
    return (kind == ABILITY_ITEM || kind == ABILITY_POTION) && ability_uses(creature, ability) > 0;
}

/* Plain ammunition, and whatever is thrown, is all there again for the next battle. */
static bool is_precious(const Creature *creature, int set)
{
    const WeaponSet *weapon = &creature->profile->sets[set];
    return creature->missiles[set] > 0 && weapon->is_launcher &&
           (weapon->plus > 0 || weapon->ammunition_affect.index != NONE);
}

static bool has_stores(const Creature *creature)
{
    bool has_any = false;
    for (int i = 0; i < creature->profile->ability_count; i++) {
        has_any |= is_used_up(creature, i);
    }
    for (int i = 0; i < creature->profile->set_count; i++) {
        has_any |= is_precious(creature, i);
    }
    return has_any;
}

/* The share of the other side's blows that its defences let through. */
static int wounding_percent(const Battle *battle, CreatureId who)
{
    enum {
        SOME_BLOW = 10
    };
    Defences defences;
    defences_of(&defences, battle, who);
    int dealt = 0;
    int taken = 0;
    for (int other = 0; other < battle->creature_count && defences.modifiers.count > 0; other++) {
        const Creature *foe = &battle->creatures[other];
        if (foe->side != battle->creatures[who].side && is_fighting(foe)) {
            dealt += SOME_BLOW;
            const WeaponSet *weapon = &foe->profile->sets[0];
            taken += defences_reduce(&defences, blow_tags(foe->profile, weapon->tags, weapon->plus),
                                     SOME_BLOW, 1);
        }
    }
    return dealt == 0 ? HUNDRED : int_max(HUNDRED * taken / dealt, HUNDRED / PROOF_FACTOR);
}

static void muster(const Survey *survey, Force forces[static SIDE_COUNT])
{
    const Battle *battle = survey->mind->battle;
    const Side own = survey->mind->self->side;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (is_fighting(creature)) {
            const Threat *threat = &survey->threats[who];
            Force *force = &forces[creature->side];
            force->count++;
            force->thac0 += creature_weapon(creature)->thac0;
            /* The heroes' spells run out, and some of them are the very items in question. */
            force->damage +=
                creature->side == own ? (3 * threat->weapon + threat->total) / 4 : threat->total;
        }
    }
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        const Force *other = &forces[side_other(creature->side)];
        if (is_fighting(creature) && other->count > 0) {
            const int thac0 = other->thac0 / other->count;
            const int wounding =
                creature->side == own ? HUNDRED : wounding_percent(battle, (CreatureId)who);
            forces[creature->side].toughness +=
                (Worth)creature->hp * HUNDRED * hitting_faces(thac0, TYPICAL_AC) /
                hitting_faces(thac0, creature_weapon(creature)->ac) / wounding;
        }
    }
}

static bool is_hard(const Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    Force forces[SIDE_COUNT] = {{0}};
    muster(survey, forces);
    const Force *own = &forces[survey->mind->self->side];
    const Force *foes = &forces[side_other(survey->mind->self->side)];
    const Terms *terms = &battle->setup->terms;
    const int rounds_left = terms->rounds - battle->round + 1;
    const bool is_late = terms->rounds > 0 && terms->goal != GOAL_SURVIVE &&
                         BAD_LUCK * foes->toughness * HUNDRED > own->damage * rounds_left;
    return is_late ||
           foes->damage * foes->toughness > own->damage * own->toughness / HUNDRED * HARD_PERCENT;
}

void thrift_weigh(Survey *survey)
{
    const Creature *self = survey->mind->self;
    survey->is_thrifty =
        self->profile->is_hero && !survey->is_impatient && has_stores(self) && !is_hard(survey);
}

bool thrift_grudges(const Survey *survey, int ability)
{
    return survey->is_thrifty && is_used_up(survey->mind->self, ability);
}

static bool can_strike(const Survey *survey, CreatureId attacker, const Creature *hero)
{
    const Creature *foe = &survey->mind->battle->creatures[attacker];
    const Threat *threat = &survey->threats[attacker];
    return is_fighting(foe) && (threat->magic > 0 || threat->weapon > threat->melee ||
                                body_gap(foe->body, hero->body) <= creature_reach(foe));
}

/* Whether it is dying, or is helpless or badly hurt and one bad round could fell it. */
static bool is_in_peril(const Survey *survey, CreatureId who)
{
    const Battle *battle = survey->mind->battle;
    const Creature *hero = &battle->creatures[who];
    if (!hero->profile->is_hero || hero->side != survey->mind->self->side) {
        return false;
    }
    if (!creature_stands(hero)) {
        return hero->status >= STATUS_DYING && hero->status <= STATUS_POISONED;
    }
    const bool is_helpless = creature_is(hero, STATE_HELPLESS);
    if (!is_helpless && 2 * hero->hp > hero->profile->max_hp) {
        return false;
    }
    Worth damage = (Worth)battle->setup->entrants[who].hunger * HUNDRED;
    for (int i = 0; i < survey->foe_count; i++) {
        const CreatureId foe = survey->foes[i];
        damage += can_strike(survey, foe, hero) ? survey->threats[foe].total : 0;
    }
    return is_helpless ? damage > 0 : BAD_LUCK * damage >= (Worth)hero->hp * HUNDRED;
}

static bool is_imperilling(const Survey *survey, CreatureId foe)
{
    const Battle *battle = survey->mind->battle;
    for (int who = 0; who < battle->creature_count; who++) {
        if (creature_stands(&battle->creatures[who]) && is_in_peril(survey, (CreatureId)who) &&
            can_strike(survey, foe, &battle->creatures[who])) {
            return true;
        }
    }
    return false;
}

/* A greater strength or speed keeps nobody standing. */
static bool is_protective(const Battle *battle, const Spell *spell)
{
    const Effect *grant = effects_find(&spell->effects, EFFECT_GRANT);
    return grant == NULL || effects_find(&spell->effects, EFFECT_HEAL) != NULL ||
           (battle_affect(battle, grant->affect.index)->states &
            (STATE_MIRRORED | STATE_BLINKS | STATE_INVISIBLE)) != 0;
}

bool thrift_is_rescue(const Survey *survey, const Spell *spell, CreatureId who)
{
    const Battle *battle = survey->mind->battle;
    return battle->creatures[who].side == survey->mind->self->side
               ? is_protective(battle, spell) && is_in_peril(survey, who)
               : is_imperilling(survey, who);
}

bool thrift_allows_shot(const Survey *survey, int set, CreatureId foe)
{
    return !survey->is_thrifty || !is_precious(survey->mind->self, set) ||
           is_imperilling(survey, foe);
}
