#include "rules/resolve/melee.h"

#include "rules/resolve/conditions.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/moments.h"
#include "rules/resolve/pushes.h"

enum {
    HELPLESS_HP = -5
};

/* The attacker turns to its target, and so does a target that nobody has attacked yet. */
static void engage(Referee *referee, Attack attack)
{
    const Creature *target = creature_at(referee, attack.target);
    emit_facing(referee, attack.attacker, target->body.at);
    if (!target->was_attacked && attack.occasion != OCCASION_FREE &&
        !creature_is(target, STATE_HELPLESS)) {
        emit_facing(referee, attack.target, attack.from);
    }
    emit(referee,
         &(Event){EVENT_ENGAGED, attack.attacker, .engaged = {attack.target, attack.occasion}});
    conditions_end_with(referee, attack.attacker, STATE_FRAGILE);
}

/* Returns the d20 if the blow hit, and 0 if not. */
static int roll_blow(Referee *referee, const Strike *strike, int routine, bool can_hurt)
{
    const Attack attack = strike->attack;
    const Creature *attacker = creature_at(referee, attack.attacker);
    const Creature *target = creature_at(referee, attack.target);
    int roll = 0;
    BlowResult result = BLOW_HELPLESS;
    if (!creature_is(target, STATE_HELPLESS)) {
        roll = creature_is(target, STATE_DISPLACED) ? 0 : roll_die(referee, D20);
        result = strike_hits(strike, roll) ? BLOW_HIT : BLOW_MISSED;
        result = roll == 0 ? BLOW_DISPLACED : result;
    }
    const int missiles = (int)attacker->missiles[attack.set];
    const bool is_spare = creature_reacts_freely(attacker) &&
                          (attack.occasion == OCCASION_FREE || attack.occasion == OCCASION_GUARD);
    emit(referee,
         &(Event){
             EVENT_ATTACKED, attack.attacker,
             .attacked = {
                 .target = attack.target,
                 .routine = (int16_t)routine,
                 .roll = (int16_t)roll,
                 .range_bonus = (int16_t)strike->range_bonus,
                 .bonus = (int16_t)strike->bonus,
                 .thac0 = (int16_t)strike->thac0,
                 .ac = (int16_t)strike->ac,
                 .made = (int16_t)int_min(attacker->attacks_made[routine] + !is_spare, INT8_MAX),
                 .missiles = (int16_t)(missiles - (strike->is_ranged && missiles > 0)),
                 .angle = strike->angle,
                 .result = result,
                 .is_ranged = strike->is_ranged,
                 .can_hurt = can_hurt,
             }});
    if (result == BLOW_DISPLACED) {
        conditions_end_with(referee, attack.target, STATE_DISPLACED);
    }
    return result == BLOW_HELPLESS ? D20 : roll * (result == BLOW_HIT);
}

static void run_weapon_affect(Referee *referee, CreatureId who, Reference affect, Cause cause)
{
    const Creature *wielder = creature_at(referee, who);
    if (affect.index != NONE && creature_condition(wielder, affect.index) == NULL) {
        const Condition magic = {
            .affect = affect.index, .source = who, .level = wielder->profile->level};
        moment_run_condition(referee, who, magic, MOMENT_HIT, cause);
    }
}

/* What a hit brings with it: venom and the like one way, a fire shield's flames the other. `borne`
 * is what would answer the blow as it landed, and does so even if it fells the target. */
static void follow_through(Referee *referee, const Strike *strike, const Borne *borne, Cause cause)
{
    const Attack attack = strike->attack;
    if (creature_stands(creature_at(referee, attack.target)) && attack.occasion != OCCASION_CRUSH) {
        moment_run(referee, attack.attacker, MOMENT_HIT, cause);
        const WeaponSet *set = &creature_at(referee, attack.attacker)->profile->sets[attack.set];
        if (cause.routine == 1) {
            run_weapon_affect(referee, attack.attacker, set->affect, cause);
            run_weapon_affect(referee, attack.attacker, set->ammunition_affect, cause);
        }
    }
    if (!strike->is_ranged) {
        cause.other = attack.attacker;
        cause.shove++;
        moment_run_borne(referee, borne, cause);
    }
}

/* Rolls the imbuement, and names it so that the log accounts for the blow's weight. */
static int roll_imbuement(Referee *referee, const Strike *strike)
{
    if (strike->imbuement.spell == NONE) {
        return 0;
    }
    Casting casting = {.caster = strike->attack.attacker,
                       .from = strike->attack.from,
                       .spell = strike->imbuement.spell,
                       .ability = NONE};
    casting_aim_at(&referee->battle, &casting, strike->attack.target);
    magic_announce(referee, &casting, true);
    return dice_roll(strike->imbuement.dice, &referee->dice);
}

/* Returns whether it reached the target, and was not dodged or taken by an image. */
static bool land_blow(Referee *referee, const Strike *strike, const Defences *defences, Cause cause)
{
    const CreatureId target = strike->attack.target;
    const int routine = cause.routine - 1;
    const Blows *blows = &strike->routines[routine];
    const Blame blame = {routine == 0 ? AGENCY_WEAPON : AGENCY_SECOND_ATTACK,
                         strike->attack.attacker, (int16_t)strike->attack.set};
    Wound wound = {.source = strike->attack.attacker, .tags = blows->tags, .blame = blame};
    /* One whom this very flurry has made helpless is hit with no roll, but for the usual damage. */
    if (strike->is_helpless) {
        wound.dealt = wound.amount = creature_at(referee, target)->hp - HELPLESS_HP;
        harm_wound(referee, target, wound);
        return true;
    }
    if (harm_strikes_image(referee, target) ||
        harm_is_turned_aside(referee, target, defences, blows->tags, ITEM_CASTER_LEVEL)) {
        return false;
    }
    Borne borne;
    moment_gather(&borne, referee, target, MOMENT_STRUCK);
    if (strike->is_slaying) {
        harm_slay(referee, target, STATUS_DESTROYED, blows->tags, blame);
        return true;
    }
    if (!harm_is_stopped(referee, target, defences, blows->tags)) {
        wound.dice = blows->dice;
        wound.rolled = dice_roll(blows->dice, &referee->dice);
        wound.dealt = strike_dealt(strike, routine, wound.rolled, roll_imbuement(referee, strike));
        wound.amount = cause.damage = strike_damage(defences, strike, routine, wound.dealt);
        wound.is_large_set = routine == 0 && strike->is_large_set;
        harm_wound(referee, target, wound);
    }
    follow_through(referee, strike, &borne, cause);
    return true;
}

static void answer_miss(Referee *referee, Cause cause)
{
    const Attack attack = cause.strike->attack;
    if (!creature_is(creature_at(referee, attack.target), STATE_HELPLESS | STATE_IDLE)) {
        cause.other = attack.attacker;
        cause.shove++;
        moment_run(referee, attack.target, MOMENT_MISSED, cause);
    }
}

static bool is_still_at(const Creature *creature, Square at)
{
    return creature_stands(creature) && square_equal(creature->body.at, at);
}

bool melee_strike(Referee *referee, const Strike *strike)
{
    const Attack attack = strike->attack;
    const Creature *attacker = creature_at(referee, attack.attacker);
    const Creature *target = creature_at(referee, attack.target);
    const Square places[] = {attacker->body.at, target->body.at};
    int shoves[2] = {0}; /* of the target by the attacker, and the other way */
    bool has_landed = false;
    Defences defences;
    defences_of(&defences, &referee->battle, attack.target);
    engage(referee, attack);
    for (int routine = ROUTINE_COUNT - 1; routine >= 0; routine--) {
        const Blows *blows = &strike->routines[routine];
        const bool can_hurt = blows->count > 0 && (strike->is_helpless || strike->is_slaying ||
                                                   strike_most(&defences, strike, routine) > 0);
        Cause cause = {.other = attack.target,
                       .tags = blows->tags,
                       .strike = strike,
                       .routine = routine + 1,
                       .shove = shoves};
        for (int i = 0;
             i < blows->count && is_still_at(attacker, places[0]) && is_still_at(target, places[1]);
             i++) {
            cause.roll = roll_blow(referee, strike, routine, can_hurt);
            if (cause.roll > 0) {
                cause.hits++;
                has_landed |= land_blow(referee, strike, &defences, cause);
            } else if (!strike->is_ranged) {
                answer_miss(referee, cause);
            }
        }
    }
    if (shoves[0] != 0 || shoves[1] != 0) {
        pushes_shove(referee, attack.attacker, attack.target, shoves[0]);
        pushes_shove(referee, attack.target, attack.attacker, shoves[1]);
    }
    conditions_rearm(referee, attack.attacker);
    return has_landed;
}

void melee_flurry(Referee *referee, Attack attack)
{
    const Strike strike = strike_plan(&referee->battle, attack);
    if (strike.attack.target != attack.target) {
        emit(referee,
             &(Event){EVENT_INTERCEPTED, strike.attack.target, .intercepted = {attack.target}});
    }
    melee_strike(referee, &strike);
}

bool melee_touch(Referee *referee, const Strike *touch)
{
    /* A burst, a cloud or a dying curse can outlast the hand that was to deliver it. */
    if (!creature_stands(creature_at(referee, touch->attack.attacker))) {
        return false;
    }
    engage(referee, touch->attack);
    return roll_blow(referee, touch, 0, false) > 0;
}
