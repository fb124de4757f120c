#include "ai/tactical/weighing.h"

#include "ai/tactical/footing.h"
#include "ai/tactical/influence.h"
#include "ai/tactical/overlap.h"
#include "ai/tactical/thrift.h"
#include "rules/quota.h"

#include <string.h>

void weighing_start(Weighing *weighing, Planner *planner, const Casting *casting)
{
    const Mind *mind = planner->survey->mind;
    weighing->planner = planner;
    weighing->mind = mind;
    weighing->spell = battle_spell(mind->battle, casting->spell);
    weighing->casting = *casting;
    weighing->percent = HUNDRED;
    weighing->may_move = weighing->is_grudged = false;
    memset(weighing->is_known, false, (size_t)mind->battle->creature_count);
}

/* Harm to a friend always counts; any other worth, only where it is needed. */
static Worth needed_worth(const Weighing *weighing, const Casting *casting, CreatureId who)
{
    const Survey *survey = weighing->planner->survey;
    Worth worth = influence_of_spell(survey, casting, who);
    if (!spell_is_area(weighing->spell) && spell_kindles(weighing->mind->battle, weighing->spell)) {
        worth += footing_kindling(survey, casting, &(Area){.victim_count = 1, .victims = {who}});
    }
    const bool is_needless =
        worth > 0 && ((weighing->is_grudged && !thrift_is_rescue(survey, weighing->spell, who)) ||
                      overlap_is_under_way(survey, casting, who));
    return is_needless ? 0 : worth;
}

Worth weighing_worth_on(Weighing *weighing, CreatureId who)
{
    if (!weighing->is_known[who]) {
        weighing->is_known[who] = true;
        weighing->worths[who] = needed_worth(weighing, &weighing->casting, who);
    }
    return weighing->worths[who];
}

Worth weighing_worth_at(Weighing *weighing, const Casting *casting, CreatureId who)
{
    return effects_have(&weighing->spell->effects, EFFECT_PUSH)
               ? needed_worth(weighing, casting, who)
               : weighing_worth_on(weighing, who);
}

Worth weighing_targets(const Weighing *weighing, const Casting *casting)
{
    Worth total = 0;
    for (int i = 0; i < casting->aim.target_count; i++) {
        total += needed_worth(weighing, casting, casting->aim.targets[i]);
    }
    return total;
}

Worth weighing_area(Weighing *weighing, const Casting *casting, const Area *area)
{
    const Battle *battle = weighing->mind->battle;
    int reached[AREA_SQUARES_MAX];
    quota_percents(battle, casting, area, reached);
    Worth total = 0;
    int balance = 0;
    for (int i = 0; i < area->victim_count; i++) {
        const CreatureId who = area->victims[i];
        const Worth worth = reached[i] > 0 ? weighing_worth_at(weighing, casting, who) : 0;
        const bool is_friend = battle->creatures[who].side == weighing->mind->self->side;
        const bool is_hostile = weighing->spell->whom != WHOM_ALLIES;
        if (who == casting->caster && is_hostile && worth < 0) {
            return 0;
        }
        balance += reached[i] * (is_friend ? -(worth < 0) : worth > 0);
        total += percent_of(worth < 0 ? worth * FRIENDLY_FIRE_WEIGHT : worth, reached[i]);
    }
    if (spell_kindles(battle, weighing->spell)) {
        total += footing_kindling(weighing->planner->survey, casting, area);
    }
    return balance < 0 ? 0 : total;
}

bool weighing_add_target(Weighing *weighing, Casting *casting)
{
    const Survey *survey = weighing->planner->survey;
    const Battle *battle = weighing->mind->battle;
    Aim *aim = &casting->aim;
    if (aim->target_count == casting_target_limit(battle, casting)) {
        return false;
    }
    Worth highest = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const CreatureId foe = survey->foes[i];
        bool is_taken = false;
        for (int taken = 0; taken < aim->target_count; taken++) {
            is_taken |= aim->targets[taken] == foe;
        }
        if (!is_taken && weighing_worth_on(weighing, foe) > highest &&
            casting_check_target(battle, casting, foe) == ALLOWED) {
            aim->targets[aim->target_count] = foe;
            highest = weighing_worth_on(weighing, foe);
        }
    }
    aim->target_count += highest > 0;
    return highest > 0;
}
