/* Blows that the tactical player has worked out in one decision. An army is mostly of a few kinds,
 * and a blow goes the same way against any two of a kind. */
#ifndef AI_TACTICAL_PRECEDENTS_H
#define AI_TACTICAL_PRECEDENTS_H

#include "ai/tactical/survey.h"

enum {
    PRECEDENTS_MAX = 12
};

/* Empty when `count` is 0. */
typedef struct {
    int count;
    struct {
        const Creature *target;
        int set;
        bool is_back;
        Prognosis prognosis;
    } list[PRECEDENTS_MAX];
} Precedents;

/* What the attack would be worth from beside its target, at its back or not, wherever `from` is.
 * False if its like is not known. */
bool precedents_recall(const Precedents *precedents, const Survey *survey, const Attack *attack,
                       bool is_back, Worth *worth);

/* As survey_attack, for one that is allowed. It is kept, if it can stand for others. */
Worth precedents_weigh(Precedents *precedents, const Survey *survey, const Attack *attack);

#endif
