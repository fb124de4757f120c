/* Whether to spend what can be used up: potions, wands, scrolls and magical missiles. Heroes have
 * another battle to come, so they spend only in a hard one, or to save one of their number. */
#ifndef AI_TACTICAL_THRIFT_H
#define AI_TACTICAL_THRIFT_H

#include "ai/tactical/survey.h"

/* Sets the survey's `is_thrifty`. */
void thrift_weigh(Survey *survey);

/* Whether using the ability would spend what the creature would rather keep. */
bool thrift_grudges(const Survey *survey, int ability);

/* Whether the spell, on that creature, might keep a hero from falling. */
bool thrift_is_rescue(const Survey *survey, const Spell *spell, CreatureId who);

bool thrift_allows_shot(const Survey *survey, int set, CreatureId foe);

#endif
