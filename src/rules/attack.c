#include "rules/attack.h"

#include "rules/circumstances.h"

enum {
    LEAST_BACKSTAB = 2, /* from hiding, for one who is no thief */
    BACKSTAB_BONUS = 4,
    UNSEEN_PENALTY = -4,
    MIDDLE_RANGE_PENALTY = -2,
    LONG_RANGE_PENALTY = -5,
    EXPOSED_PENALTY = 2,
    WORST_EXPOSED_AC = 10,
    MIGHTY_HIT_DICE = 4,
    WEAK_PLUS_MAX = 2,
    MULTIPLIER_MAX = 10,
};

#define ATTACKER_KINDS                                                                             \
    (mask_of_kind(EFFECT_TO_HIT) | mask_of_kind(EFFECT_DAMAGE_BONUS) |                             \
     mask_of_kind(EFFECT_MULTIPLY_DICE) | mask_of_kind(EFFECT_STRENGTH_HIT) |                      \
     mask_of_kind(EFFECT_STRENGTH_DAMAGE) | mask_of_kind(EFFECT_ADDS) |                            \
     mask_of_kind(EFFECT_IMBUE))

Attack attack_now(const Battle *battle, CreatureId attacker, CreatureId target)
{
    const Creature *creature = &battle->creatures[attacker];
    return (Attack){attacker, target, creature->body.at, creature->set, OCCASION_TURN};
}

int attacks_allowed(const Battle *battle, CreatureId who, int set, int routine)
{
    const Creature *creature = &battle->creatures[who];
    const Profile *profile = creature->profile;
    const int rate = routine == 0 ? profile->sets[set].rate : 2 * profile->second_attacks;
    /* An odd half is struck in the even rounds. */
    return (rate * creature->pace / USUAL_PACE + (battle->round % 2 == 0)) / 2;
}

int attacks_left(const Battle *battle, CreatureId who, int set, int routine)
{
    return int_max(0, attacks_allowed(battle, who, set, routine) -
                          battle->creatures[who].attacks_made[routine]);
}

bool weapon_set_is_at_hand(const Creature *creature, int set)
{
    const WeaponSet *weapon = &creature->profile->sets[set];
    if (weapon->is_conjured) {
        return creature_condition(creature, weapon->affect.index) != NULL;
    }
    return weapon->range <= 1 || creature->missiles[set] != 0;
}

bool creature_is_engaged(const Battle *battle, CreatureId who, Square at)
{
    CreatureId foes[NEIGHBOURS_MAX];
    return battle_adjacent_foes(battle, who, at, foes) > 0;
}

int creature_ac(const Battle *battle, CreatureId who, bool from_behind)
{
    const Creature *creature = &battle->creatures[who];
    const int rear_ac = (int)creature->profile->rear_ac;
    int ac = from_behind ? rear_ac : creature_weapon(creature)->ac;
    if (creature_is(creature, STATE_EXPOSED)) {
        ac = int_max(ac, int_min(rear_ac + EXPOSED_PENALTY, WORST_EXPOSED_AC));
    } else if (!from_behind && (creature->mask & mask_of_kind(EFFECT_AC_AT_WORST))) {
        Modifiers floors;
        modifiers_gather(&floors, battle, who, mask_of_kind(EFFECT_AC_AT_WORST));
        for (int i = 0; i < floors.count; i++) {
            ac = int_min(ac, floors.list[i].amount);
        }
    }
    return ac + modifiers_sum(battle, who, EFFECT_AC, 0, NULL);
}

static inline Refusal check_in_view(const Battle *battle, CreatureId attacker, CreatureId target)
{
    const Creature *creature = &battle->creatures[attacker];
    const Creature *victim = &battle->creatures[target];
    if (!creature_stands(victim)) {
        return REFUSED_TARGET_DOWN;
    }
    if (attacker == target ||
        (victim->side == creature->side && !creature_is(creature, STATE_BERSERK))) {
        return REFUSED_FRIEND;
    }
    if (!creature_sees(creature, victim)) {
        return REFUSED_UNSEEN;
    }
    return creature_is_phased(victim) ? REFUSED_PHASED : ALLOWED;
}

CreatureId creature_taunter(const Battle *battle, CreatureId who)
{
    const Condition *taunt = battle_condition_with(battle, who, STATE_TAUNTED);
    const bool is_heeded = taunt != NULL && taunt->source != NONE &&
                           !creature_is(&battle->creatures[who], STATE_BERSERK) &&
                           check_in_view(battle, who, taunt->source) == ALLOWED;
    return (CreatureId)(is_heeded ? taunt->source : NONE);
}

CreatureId creature_protector(const Battle *battle, CreatureId who)
{
    const Condition *cover = battle_condition_with(battle, who, STATE_COVERED);
    if (cover == NULL || cover->source == NONE || cover->source == who) {
        return NONE;
    }
    const Creature *friend = &battle->creatures[who];
    const Creature *protector = &battle->creatures[cover->source];
    const bool is_able = creature_stands(protector) && !creature_is_fleeing(protector) &&
                         !creature_is(protector, STATE_HELPLESS | STATE_IDLE | STATE_BERSERK) &&
                         !creature_is_phased(protector);
    return (CreatureId)(is_able && protector->side == friend->side &&
                                battle_adjacent(battle, protector->body, friend->body)
                            ? cover->source
                            : NONE);
}

Refusal attack_check_target(const Battle *battle, CreatureId attacker, CreatureId target)
{
    const Refusal refusal = check_in_view(battle, attacker, target);
    if (refusal != ALLOWED || !creature_is(&battle->creatures[attacker], STATE_TAUNTED)) {
        return refusal;
    }
    const CreatureId taunter = creature_taunter(battle, attacker);
    return taunter == NONE || taunter == target ? ALLOWED : REFUSED_TAUNTED;
}

int foes_in_sight(const Battle *battle, CreatureId who, int range,
                  CreatureId foes[static CREATURES_MAX])
{
    const Creature *looker = &battle->creatures[who];
    int count = 0;
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (foe->side == looker->side || body_gap(looker->body, foe->body) > range ||
            attack_check_target(battle, who, (CreatureId)other) != ALLOWED) {
            continue;
        }
        const int distance = battle_range(battle, looker->body, foe->body);
        if (distance != NONE && distance <= range) {
            foes[count++] = (CreatureId)other;
        }
    }
    return count;
}

static int attack_range(const Battle *battle, Attack attack)
{
    return battle_range(battle, body_moved(battle->creatures[attack.attacker].body, attack.from),
                        battle->creatures[attack.target].body);
}

Refusal attack_check(const Battle *battle, Attack attack)
{
    const Refusal refusal = attack_check_target(battle, attack.attacker, attack.target);
    if (refusal != ALLOWED) {
        return refusal;
    }
    const Creature *attacker = &battle->creatures[attack.attacker];
    const WeaponSet *set = &attacker->profile->sets[attack.set];
    if (!weapon_set_is_at_hand(attacker, attack.set)) {
        return set->is_melee ? REFUSED_NO_WEAPON : REFUSED_NO_MISSILES;
    }
    const int range = attack_range(battle, attack);
    if (range == NONE) {
        return REFUSED_NO_LINE;
    }
    if (range > set->range) {
        return REFUSED_OUT_OF_RANGE;
    }
    if (!set->is_melee &&
        (range <= 1 || creature_is_engaged(battle, attack.attacker, attack.from))) {
        return REFUSED_ENGAGED;
    }
    const bool has_attacks =
        attacks_left(battle, attack.attacker, attack.set, 0) > 0 ||
        (range <= 1 && attacks_left(battle, attack.attacker, attack.set, 1) > 0);
    return has_attacks ? ALLOWED : REFUSED_NO_ATTACKS;
}

/* One who is hidden comes at its target from behind, wherever it stands. */
static Angle angle_of(const Battle *battle, const Strike *strike)
{
    const Attack attack = strike->attack;
    if (attack.occasion == OCCASION_FREE || attack.occasion == OCCASION_CRUSH) {
        return ANGLE_REAR;
    }
    const Creature *target = &battle->creatures[attack.target];
    const Creature *attacker = &battle->creatures[attack.attacker];
    if (creature_is(attacker, STATE_HIDDEN) && !creature_sees(target, attacker)) {
        return strike->is_ranged || attack.occasion == OCCASION_TOUCH ? ANGLE_REAR : ANGLE_BACKSTAB;
    }
    if (attack.occasion == OCCASION_GUARD || !creature_has_back_to(target, attack.from)) {
        return ANGLE_FRONT;
    }
    const Profile *thief = battle->creatures[attack.attacker].profile;
    const bool backstabs = thief->backstab > 0 && thief->sets[attack.set].can_backstab &&
                           attack.occasion == OCCASION_TURN && !strike->is_ranged &&
                           target->profile->figure.footprint == FOOTPRINT_1X1;
    return backstabs ? ANGLE_BACKSTAB : ANGLE_REAR;
}

static int range_bonus(const WeaponSet *set, int range)
{
    const int band = int_max(set->range / 3, 1);
    if (range <= band) {
        return 0;
    }
    return range <= 2 * band ? MIDDLE_RANGE_PENALTY : LONG_RANGE_PENALTY;
}

Tags blow_tags(const Profile *attacker, Tags own, int plus)
{
    const bool is_mighty =
        (attacker->flags.own & FLAG_MONSTER) && attacker->level >= MIGHTY_HIT_DICE;
    own |= TAG_WEAPON | (is_mighty ? TAG_MIGHTY : 0U);
    if (plus <= WEAK_PLUS_MAX) {
        own |= plus <= 0 ? TAG_PLAIN : TAG_WEAK;
    }
    return own;
}

static void count_blows(const Battle *battle, Strike *strike)
{
    const Attack attack = strike->attack;
    Blows *blows = strike->routines;
    const Creature *attacker = &battle->creatures[attack.attacker];
    const bool is_one_blow = attack.occasion == OCCASION_FREE && creature_reacts_freely(attacker);
    for (int routine = 0; routine < ROUTINE_COUNT && !is_one_blow; routine++) {
        blows[routine].count = attack.occasion == OCCASION_GUARD
                                   ? attacks_allowed(battle, attack.attacker, attack.set, routine)
                                   : attacks_left(battle, attack.attacker, attack.set, routine);
    }
    if (strike->is_ranged) {
        const int missiles = (int)attacker->missiles[attack.set];
        blows[0].count = missiles == UNLIMITED ? blows[0].count : int_min(blows[0].count, missiles);
        blows[1].count = 0;
    } else if (attack.occasion != OCCASION_TURN && blows[0].count + blows[1].count == 0) {
        blows[attacker->profile->sets[attack.set].rate > 0 ? 0 : 1].count = 1;
    }
}

static void plan_weapon_blows(const Battle *battle, Strike *strike)
{
    const Profile *attacker = battle->creatures[strike->attack.attacker].profile;
    const Profile *target = battle->creatures[strike->attack.target].profile;
    const WeaponSet *set = &attacker->sets[strike->attack.set];
    const Tags tags = set->tags | (strike->is_ranged ? TAG_MISSILE : 0U);
    strike->is_large_set = target->is_large && !set->is_natural;
    strike->routines[0] =
        (Blows){0, weapon_dice_against(set, target), 1, blow_tags(attacker, tags, set->plus)};
    strike->routines[1] =
        (Blows){0, attacker->second_damage, 1, blow_tags(attacker, TAG_PHYSICAL, 0)};
    count_blows(battle, strike);
}

static void plan_crush(const Battle *battle, Strike *strike)
{
    const Profile *attacker = battle->creatures[strike->attack.attacker].profile;
    Modifiers crushes;
    modifiers_gather(&crushes, battle, strike->attack.attacker, mask_of_kind(EFFECT_CRUSH));
    if (crushes.count > 0) {
        const Effect *crush = crushes.list[0].effect;
        const Dice dice = formula_dice(crush->amount, (Potency){.level = attacker->level});
        strike->routines[0] =
            (Blows){int_max(crush->count, 1), dice, 1, blow_tags(attacker, TAG_PHYSICAL, 0)};
    }
}

void strike_modify(Strike *strike, const Profile *attacker, Modifier modifier)
{
    const bool uses_strength = attacker->sets[strike->attack.set].uses_strength;
    Blows *blows = &strike->routines[0];
    int damage = 0;
    switch (modifier.effect->kind) {
    case EFFECT_TO_HIT:
        strike->bonus += modifier.amount;
        break;
    case EFFECT_STRENGTH_HIT:
        strike->bonus += uses_strength ? int_max(0, modifier.amount - attacker->strength_hit) : 0;
        break;
    case EFFECT_DAMAGE_BONUS:
        damage = modifier.amount;
        break;
    case EFFECT_STRENGTH_DAMAGE:
        damage = uses_strength ? int_max(0, modifier.amount - attacker->strength_damage) : 0;
        break;
    case EFFECT_MULTIPLY_DICE:
        blows->dice_multiplier = int_clamp(modifier.amount, 1, MULTIPLIER_MAX);
        break;
    default:
        blows->tags |= modifier.effect->with;
    }
    blows->dice.bonus = (int16_t)int_clamp(blows->dice.bonus + damage, -DAMAGE_MAX, DAMAGE_MAX);
}

/* Two sources of a giant's strength do not add up: only the greatest counts. */
static bool is_outdone(const Modifiers *modifiers, int index)
{
    const Modifier *own = &modifiers->list[index];
    const EffectKind kind = own->effect->kind;
    for (int i = 0; i < modifiers->count; i++) {
        const Modifier *other = &modifiers->list[i];
        if ((kind == EFFECT_STRENGTH_HIT || kind == EFFECT_STRENGTH_DAMAGE) &&
            other->effect->kind == kind && other->amount + (i < index) > own->amount) {
            return true;
        }
    }
    return false;
}

/* A blow carries one imbuement: the first to which its target is not immune. */
static void imbue(const Battle *battle, Strike *strike, const Effect *effect)
{
    const Spell *spell = battle_spell(battle, effect->spell.index);
    const Effect *damage = effects_find(&spell->effects, EFFECT_DAMAGE);
    const Tags tags = spell_tags(spell);
    Defences defences;
    defences_of(&defences, battle, strike->attack.target);
    int ward = NONE;
    if (damage == NULL || strike->imbuement.spell != NONE ||
        defences_stop(&defences, tags, &ward)) {
        return;
    }
    const Potency potency = {ITEM_CASTER_LEVEL,
                             battle->creatures[strike->attack.attacker].profile->max_hp, 0};
    /* Only its class counts here: the rest meets the blow as a whole. */
    defences.arm = defences.modifiers.count = 0;
    strike->imbuement =
        (Imbuement){effect->spell.index, formula_dice(damage->amount, potency),
                    defences_reduce(&defences, tags, 100, 0), int_max(damage->amount.scale, 1)};
}

static bool is_holy(const Battle *battle, Reference affect)
{
    return affect.index != NONE && (battle_affect(battle, affect.index)->states & STATE_HOLY);
}

static void keep_those_of_blow(Modifiers *modifiers, const Battle *battle, const Strike *strike,
                               CreatureId who)
{
    int kept = 0;
    for (int i = 0; i < modifiers->count; i++) {
        if (effect_suits_blow(modifiers->list[i].effect, battle, strike, who)) {
            modifiers->list[kept++] = modifiers->list[i];
        }
    }
    modifiers->count = kept;
}

static int targets_bonus(const Battle *battle, const Strike *strike)
{
    const Attack attack = strike->attack;
    if (!modifiers_possible(battle, attack.target, mask_of_kind(EFFECT_TO_BE_HIT))) {
        return 0;
    }
    Modifiers modifiers;
    modifiers_gather(&modifiers, battle, attack.target, mask_of_kind(EFFECT_TO_BE_HIT));
    keep_those_of_blow(&modifiers, battle, strike, attack.target);
    return modifiers_total(&modifiers, strike->routines[0].tags,
                           &battle->creatures[attack.attacker].profile->flags);
}

static void add_attackers_magic(const Battle *battle, Strike *strike)
{
    const CreatureId who = strike->attack.attacker;
    const Profile *attacker = battle->creatures[who].profile;
    const Creature *target = &battle->creatures[strike->attack.target];
    const WeaponSet *set = &attacker->sets[strike->attack.set];
    if (!modifiers_possible(battle, who, ATTACKER_KINDS) && set->affect.index == NONE &&
        set->ammunition_affect.index == NONE) {
        return;
    }
    Modifiers modifiers;
    modifiers_gather(&modifiers, battle, who, ATTACKER_KINDS);
    modifiers_add(&modifiers, battle, who, set->affect.index, attacker->level, ATTACKER_KINDS);
    modifiers_add(&modifiers, battle, who, set->ammunition_affect.index, attacker->level,
                  ATTACKER_KINDS);
    keep_those_of_blow(&modifiers, battle, strike, who);
    for (int i = 0; i < modifiers.count; i++) {
        const Effect *effect = modifiers.list[i].effect;
        if (!effect_applies_to(effect, &target->profile->flags)) {
            continue;
        }
        if (effect->kind == EFFECT_IMBUE) {
            imbue(battle, strike, effect);
        } else if (!is_outdone(&modifiers, i)) {
            strike_modify(strike, attacker, modifiers.list[i]);
        }
    }
    strike->is_slaying = creature_is(target, STATE_UNHOLY) &&
                         (is_holy(battle, set->affect) || is_holy(battle, set->ammunition_affect));
}

/* The range is to the one aimed at, whoever then takes the blows. */
static Strike plan_against(const Battle *battle, Attack attack, CreatureId taker)
{
    const Creature *attacker = &battle->creatures[attack.attacker];
    const Creature *target = &battle->creatures[taker];
    const WeaponSet *set = &attacker->profile->sets[attack.set];
    const bool may_shoot = attack.occasion == OCCASION_TURN && set->range > 1;
    const int range = may_shoot ? attack_range(battle, attack) : 1;
    attack.target = taker;
    Strike strike = {
        .attack = attack,
        .is_ranged = may_shoot && (range > 1 || !set->is_melee),
        .is_helpless = creature_is(target, STATE_HELPLESS),
        .is_weakened = creature_is(attacker, STATE_WEAKENED),
        .thac0 = set->thac0,
        .range_bonus = range_bonus(set, range),
        .multiplier = 1,
        .imbuement.spell = NONE,
    };
    strike.is_displaced = creature_is(target, STATE_DISPLACED) && !strike.is_helpless;
    strike.angle = angle_of(battle, &strike);
    strike.ac = creature_ac(battle, attack.target, strike.angle != ANGLE_FRONT);
    if (attack.occasion == OCCASION_CRUSH) {
        plan_crush(battle, &strike);
    } else if (attack.occasion != OCCASION_TOUCH) {
        plan_weapon_blows(battle, &strike);
    }
    if (strike.angle == ANGLE_BACKSTAB) {
        strike.bonus += BACKSTAB_BONUS;
        strike.multiplier = int_max(attacker->profile->backstab, LEAST_BACKSTAB);
    }
    strike.bonus += creature_sees(attacker, target) ? 0 : UNSEEN_PENALTY;
    strike.bonus += targets_bonus(battle, &strike);
    add_attackers_magic(battle, &strike);
    strike.bonus = int_clamp(strike.bonus, -DAMAGE_MAX, DAMAGE_MAX);
    return strike;
}

Strike strike_plan_direct(const Battle *battle, Attack attack)
{
    return plan_against(battle, attack, attack.target);
}

CreatureId attack_taker(const Battle *battle, Attack attack)
{
    if (!creature_is(&battle->creatures[attack.target], STATE_COVERED) ||
        attack.occasion != OCCASION_TURN) {
        return attack.target;
    }
    Attack turned = attack;
    turned.target = creature_protector(battle, attack.target);
    const bool steps_in = turned.target != NONE && turned.target != attack.attacker &&
                          attack_range(battle, turned) != NONE;
    return (CreatureId)(steps_in ? turned.target : attack.target);
}

Strike strike_plan(const Battle *battle, Attack attack)
{
    return plan_against(battle, attack, attack_taker(battle, attack));
}

static bool has_circumstances(const Battle *battle, int affect)
{
    const Effects *effects = affect == NONE ? NULL : &battle_affect(battle, affect)->effects;
    Circumstances when = 0;
    for (int i = 0; effects != NULL && i < effects->count; i++) {
        when |= effects->list[i].when;
    }
    return when != 0;
}

static bool bears_circumstances(const Battle *battle, const Creature *creature)
{
    bool bears = false;
    for (int i = 0; i < creature->condition_count && !bears; i++) {
        bears = has_circumstances(battle, creature->conditions[i].affect);
    }
    return bears;
}

bool attack_is_circumstantial(const Battle *battle, const Attack *attack)
{
    const Creature *attacker = &battle->creatures[attack->attacker];
    const Creature *target = &battle->creatures[attack->target];
    const WeaponSet *set = &attacker->profile->sets[attack->set];
    return battle->aura_count > 0 || creature_is(target, STATE_COVERED) ||
           bears_circumstances(battle, attacker) || bears_circumstances(battle, target) ||
           has_circumstances(battle, set->affect.index) ||
           has_circumstances(battle, set->ammunition_affect.index);
}

int strike_dealt(const Strike *strike, int routine, int rolled, int imbued)
{
    const Blows *blows = &strike->routines[routine];
    const int plain = (rolled - blows->dice.bonus) * blows->dice_multiplier + blows->dice.bonus;
    const int dealt = int_clamp(plain * strike->multiplier, 0, DAMAGE_MAX);
    const Imbuement *imbuement = &strike->imbuement;
    const int added =
        int_clamp(imbued * imbuement->scale, 0, DAMAGE_MAX) * imbuement->percent / 100;
    return int_min((strike->is_weakened ? dealt - dealt / 4 : dealt) + added, DAMAGE_MAX);
}

int strike_damage(const Defences *target, const Strike *strike, int routine, int dealt)
{
    const Blows *blows = &strike->routines[routine];
    return defences_reduce(target, blows->tags, dealt, blows->dice.count);
}

int strike_least(const Defences *target, const Strike *strike, int routine)
{
    return strike_damage(target, strike, routine,
                         strike_dealt(strike, routine, dice_min(strike->routines[routine].dice),
                                      dice_min(strike->imbuement.dice)));
}

int strike_most(const Defences *target, const Strike *strike, int routine)
{
    return strike_damage(target, strike, routine,
                         strike_dealt(strike, routine, dice_max(strike->routines[routine].dice),
                                      dice_max(strike->imbuement.dice)));
}
