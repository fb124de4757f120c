#include "ai/tactical/precedents.h"

static bool are_alike(const Creature *a, const Creature *b)
{
    bool is_alike =
        a->profile == b->profile && a->set == b->set && a->condition_count == b->condition_count;
    for (int i = 0; is_alike && i < a->condition_count; i++) {
        const Condition *one = &a->conditions[i];
        const Condition *other = &b->conditions[i];
        is_alike = one->affect == other->affect && one->level == other->level &&
                   one->charges == other->charges;
    }
    return is_alike;
}

bool precedents_recall(const Precedents *precedents, const Survey *survey, const Attack *attack,
                       bool is_back, Worth *worth)
{
    const Creature *target = &survey->mind->battle->creatures[attack->target];
    for (int i = 0; i < precedents->count; i++) {
        if (precedents->list[i].set == attack->set && precedents->list[i].is_back == is_back &&
            are_alike(precedents->list[i].target, target)) {
            int leaves = 0;
            *worth = survey_prognosis(survey, &precedents->list[i].prognosis, attack, &leaves);
            return true;
        }
    }
    return false;
}

Worth precedents_weigh(Precedents *precedents, const Survey *survey, const Attack *attack)
{
    const Battle *battle = survey->mind->battle;
    const Strike strike = strike_plan(battle, *attack);
    const Prognosis prognosis = strike_prognosis(battle, &strike);
    if (survey->foe_count > 1 && !strike.is_ranged && precedents->count < PRECEDENTS_MAX &&
        !attack_is_circumstantial(battle, attack)) {
        const Creature *target = &battle->creatures[attack->target];
        const int place = precedents->count++;
        precedents->list[place].target = target;
        precedents->list[place].set = attack->set;
        precedents->list[place].is_back = creature_has_back_to(target, attack->from);
        precedents->list[place].prognosis = prognosis;
    }
    int leaves = 0;
    return survey_prognosis(survey, &prognosis, &strike.attack, &leaves);
}
