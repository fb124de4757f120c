#include "rules/resolve/feats.h"

#include "rules/resolve/conditions.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/traps.h"
#include "rules/resolve/walk.h"

enum {
    D100 = 100
};

/* A feat under way. */
typedef struct {
    Referee *referee;
    CreatureId who;
    const Talent *talent;
    int16_t index; /* of the talent */
    FeatForecast odds;
} Attempt;

/* Returns the roll. `target` may be NONE. */
static int roll_attempt(const Attempt *attempt, CreatureId target, int chance)
{
    const int roll = roll_die(attempt->referee, D100);
    emit(attempt->referee,
         &(Event){EVENT_SKILL_ROLLED, attempt->who,
                  .skill_rolled = {attempt->index, target, (int16_t)roll, (int16_t)chance}});
    return roll;
}

static void grant_affect(const Attempt *attempt, CreatureId bearer)
{
    const Grant grant = {.affect = attempt->talent->affect.index,
                         .source = attempt->who,
                         .level = creature_at(attempt->referee, attempt->who)->profile->level};
    if (grant.affect != NONE) {
        conditions_grant(attempt->referee, bearer, grant);
    }
}

static void leap(const Attempt *attempt, Square to)
{
    Referee *referee = attempt->referee;
    const int move_left = creature_at(referee, attempt->who)->move_left - attempt->odds.cost;
    emit_facing(referee, attempt->who, to);
    emit(referee, &(Event){EVENT_JUMPED, attempt->who, .jumped = {to, (int16_t)move_left}});
    walk_land(referee, attempt->who);
}

static void hide(const Attempt *attempt)
{
    if (roll_attempt(attempt, NONE, attempt->odds.chance) <= attempt->odds.chance) {
        grant_affect(attempt, attempt->who);
    }
}

static void steal(const Attempt *attempt)
{
    const FeatForecast *odds = &attempt->odds;
    const CreatureId victim = odds->foes[0].who;
    emit_facing(attempt->referee, attempt->who, creature_at(attempt->referee, victim)->body.at);
    if (roll_attempt(attempt, victim, odds->chance) > odds->chance) {
        return;
    }
    if (odds->set != NONE) {
        emit(attempt->referee, &(Event){EVENT_DISARMED, victim, .disarmed = {(int16_t)odds->set}});
    } else {
        emit(attempt->referee,
             &(Event){EVENT_ROBBED, victim, .robbed = {(int16_t)odds->item, (int16_t)odds->coins}});
    }
}

static void sway(const Attempt *attempt)
{
    conditions_end_with(attempt->referee, attempt->who, STATE_FRAGILE);
    for (int i = 0; i < attempt->odds.foe_count; i++) {
        const FeatFoe foe = attempt->odds.foes[i];
        if (roll_attempt(attempt, foe.who, foe.chance) <= foe.chance) {
            conditions_end_with(attempt->referee, foe.who, STATE_BOUND);
            grant_affect(attempt, foe.who);
        }
    }
}

static void remove_trap(const Attempt *attempt)
{
    const FeatForecast *odds = &attempt->odds;
    const int roll = roll_attempt(attempt, NONE, odds->chance);
    if (roll <= odds->chance) {
        emit(attempt->referee,
             &(Event){EVENT_TRAP, attempt->who, .trap = {(int16_t)odds->trap, TRAP_REMOVED, 0, 0}});
    } else if (roll > D100 - odds->mishap) {
        traps_spring(attempt->referee, attempt->who, odds->trap);
    }
}

static void rest(const Attempt *attempt)
{
    const Creature *self = creature_at(attempt->referee, attempt->who);
    const FeatForecast *gain = &attempt->odds;
    if (gain->mana + gain->grace > 0) {
        emit(attempt->referee, &(Event){EVENT_RESTORED, attempt->who,
                                        .restored = {(int16_t)(self->mana + gain->mana),
                                                     (int16_t)(self->grace + gain->grace)}});
    }
    harm_heal(attempt->referee, attempt->who, attempt->who, (Dice){0}, gain->hp,
              self->profile->max_hp);
}

void feats_perform(Referee *referee, Feat feat)
{
    const Profile *profile = creature_at(referee, feat.who)->profile;
    const Talent *talent = profile_talent(profile, feat.skill);
    const Attempt attempt = {referee, feat.who, talent, (int16_t)(talent - profile->talents),
                             feat_forecast(&referee->battle, feat)};
    emit(referee, &(Event){EVENT_SKILL_USED, feat.who, .skill_used = {attempt.index}});
    switch (feat.skill) {
    case SKILL_JUMPING:
        leap(&attempt, feat.at);
        break;
    case SKILL_HIDE:
        hide(&attempt);
        break;
    case SKILL_STEALING:
        steal(&attempt);
        break;
    case SKILL_SINGING:
    case SKILL_ORATORY:
        sway(&attempt);
        break;
    case SKILL_FIND_TRAPS:
        traps_search(referee, feat.who);
        break;
    case SKILL_REMOVE_TRAPS:
        remove_trap(&attempt);
        break;
    default:
        rest(&attempt);
    }
    if (skill_ends_turn(feat.skill)) {
        emit_deed_end(referee, feat.who);
    }
}
