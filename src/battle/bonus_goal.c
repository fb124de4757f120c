#include "battle/bonus_goal.h"

#include "battle/triggers.h"

#include <string.h>

static const Profile *profile_of(const Setup *setup, CreatureId who)
{
    return &setup->profiles[setup->entrants[who].profile];
}

static bool is_named(const Setup *setup, CreatureId who)
{
    const Profile *profile = profile_of(setup, who);
    return !profile->is_hero && !setup->entrants[who].is_summoned &&
           strcmp(profile->id, setup->terms.bonus.subject.id) == 0;
}

/* The first of the monsters to protect: the party's, if it has any of that kind. Or NONE. */
static CreatureId first_ward(const Setup *setup)
{
    CreatureId foe = NONE;
    for (CreatureId who = 0; who < setup->entrant_count; who++) {
        if (is_named(setup, who) && setup->entrants[who].side == SIDE_FIRST) {
            return who;
        }
        if (foe == NONE && is_named(setup, who)) {
            foe = who;
        }
    }
    return foe;
}

/* Whether the goal is lost if that creature falls. */
static bool bonus_guards(const Setup *setup, CreatureId who)
{
    const Side side = setup->entrants[who].side;
    switch (setup->terms.bonus.kind) {
    case BONUS_UNBLOODIED:
        return side == SIDE_FIRST && profile_of(setup, who)->is_hero;
    case BONUS_PROTECT:
        return is_named(setup, who) && side == setup->entrants[first_ward(setup)].side;
    default:
        return false;
    }
}

static BonusStanding lost(BonusLoss loss, CreatureId who)
{
    return (BonusStanding){BONUS_LOST, loss, who};
}

static const BonusStanding OPEN = {BONUS_OPEN, BONUS_LOSS_NONE, NONE};
static const BonusStanding MET = {BONUS_MET, BONUS_LOSS_NONE, NONE};

static BonusStanding judge_guarded(const Battle *battle)
{
    bool has_any_come = false;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        if (bonus_guards(battle->setup, who)) {
            if (battle->creatures[who].was_felled) {
                return lost(BONUS_LOSS_FELLED, who);
            }
            has_any_come = has_any_come || !creature_is_absent(&battle->creatures[who]);
        }
    }
    const bool is_missed =
        battle->setup->terms.bonus.kind == BONUS_PROTECT && !has_any_come && battle_is_over(battle);
    return is_missed ? lost(BONUS_LOSS_NEVER_CAME, first_ward(battle->setup)) : OPEN;
}

bool bonus_is_set_by(const Setup *setup, int trigger)
{
    const Bonus *bonus = &setup->terms.bonus;
    return bonus->kind == BONUS_FACT && trigger_sets(&setup->triggers[trigger], bonus->subject.id);
}

/* A fact that it needs may yet be set, but none is ever unset. */
static bool may_yet_fire(const Battle *battle, const Trigger *trigger)
{
    for (int i = 0; i < trigger->needs.count; i++) {
        const FactClause *need = &trigger->needs.list[i];
        if (need->is_denied && battle_fact_holds(battle, need->word)) {
            return false;
        }
    }
    const When *when = &trigger->when;
    return when->kind == WHEN_START ? battle->round == 0
                                    : when->kind != WHEN_ROUND || when->number >= battle->round;
}

static BonusStanding judge_fact(const Battle *battle)
{
    if (battle_has_set_fact(battle, battle->setup->terms.bonus.subject.id)) {
        return MET;
    }
    for (int i = 0; i < battle->setup->trigger_count && !battle_is_over(battle); i++) {
        if (bonus_is_set_by(battle->setup, i) && may_yet_fire(battle, battle_trigger(battle, i))) {
            return OPEN;
        }
    }
    return lost(BONUS_LOSS_UNDONE, NONE);
}

/* Whoever wins. What is still open when the battle ends has been kept to. */
static BonusStanding judge_deeds(const Battle *battle)
{
    const Bonus *bonus = &battle->setup->terms.bonus;
    switch (bonus->kind) {
    case BONUS_ROUNDS:
        return battle->round > bonus->number ? lost(BONUS_LOSS_TOO_LATE, NONE) : OPEN;
    case BONUS_FACT:
        return judge_fact(battle);
    default:
        return judge_guarded(battle);
    }
}

BonusStanding bonus_judge(const Battle *battle)
{
    const BonusStanding standing = judge_deeds(battle);
    if (!battle_is_over(battle)) {
        return standing;
    }
    if (battle->winner != SIDE_FIRST) {
        return lost(BONUS_LOSS_NOT_WON, NONE);
    }
    return standing.state == BONUS_LOST ? standing : MET;
}

bool bonus_is_earned(const Battle *battle)
{
    return setup_has_bonus(battle->setup) && battle_is_over(battle) &&
           bonus_judge(battle).state == BONUS_MET;
}

BonusText bonus_rule(const Bonus *bonus, const char *monster)
{
    BonusText rule = {""};
    switch (bonus->kind) {
    case BONUS_UNBLOODIED:
        text_copy(rule.text, sizeof rule.text, "Let no hero fall");
        break;
    case BONUS_ROUNDS:
        text_format(rule.text, sizeof rule.text, "Win by round %d", bonus->number);
        break;
    case BONUS_PROTECT:
        text_format(rule.text, sizeof rule.text, "Let no %s fall", monster);
        break;
    case BONUS_FACT:
        text_format(rule.text, sizeof rule.text, "Bring about “%s”", bonus->subject.id);
        break;
    case BONUS_NONE:
        break;
    }
    return rule;
}

static const char *ward_name(const Setup *setup)
{
    const CreatureId ward = first_ward(setup);
    return ward != NONE ? profile_of(setup, ward)->name : setup->terms.bonus.subject.id;
}

BonusText bonus_rule_of(const Setup *setup)
{
    return bonus_rule(&setup->terms.bonus, ward_name(setup));
}

static BonusText time_left(const Battle *battle)
{
    const Bonus *bonus = &battle->setup->terms.bonus;
    const int left = bonus->number - battle->round;
    BonusText reason = {""};
    if (bonus->kind != BONUS_ROUNDS || battle->round == 0 || battle_is_over(battle)) {
        return reason;
    }
    if (left == 0) {
        text_copy(reason.text, sizeof reason.text, "this is the last round");
    } else {
        text_format(reason.text, sizeof reason.text, "%d more round%s", left, left == 1 ? "" : "s");
    }
    return reason;
}

BonusText bonus_reason(const Battle *battle)
{
    const Setup *setup = battle->setup;
    const BonusStanding standing = bonus_judge(battle);
    BonusText reason = {""};
    switch (standing.loss) {
    case BONUS_LOSS_NONE:
        return time_left(battle);
    case BONUS_LOSS_FELLED:
        text_format(reason.text, sizeof reason.text, "%s fell",
                    setup_name(setup, standing.who).text);
        break;
    case BONUS_LOSS_NEVER_CAME:
        text_format(reason.text, sizeof reason.text, "no %s came", ward_name(setup));
        break;
    case BONUS_LOSS_TOO_LATE:
        text_format(reason.text, sizeof reason.text, "round %d went by", setup->terms.bonus.number);
        break;
    case BONUS_LOSS_UNDONE:
        text_copy(reason.text, sizeof reason.text, "the chance went by");
        break;
    case BONUS_LOSS_NOT_WON:
        text_copy(reason.text, sizeof reason.text, "the battle was not won");
        break;
    }
    return reason;
}
