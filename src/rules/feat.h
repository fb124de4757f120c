/* A skill used as an action: whether it can be, and its odds. This is the one answer for the rules,
 * the screen and the computer. Nothing here changes a battle, or knows of unfound traps. */
#ifndef RULES_FEAT_H
#define RULES_FEAT_H

#include "rules/command.h"

enum {
    FEAT_FOES_MAX = 24
};

/* A use that might be made: the hero need not be at `from` yet. */
typedef struct {
    CreatureId who;
    Skill skill;
    Square from;
    Square at; /* the foe's, the trap's or the landing, for a skill that is aimed */
} Feat;

typedef struct {
    CreatureId who;
    int chance;
} FeatFoe;

/* Chances are per cent. */
typedef struct {
    int chance; /* at the first foe, if it has any; for a search, at a trap of the hero's level */
    int foe_count;
    FeatFoe foes[FEAT_FOES_MAX];
    int trap;            /* the one to be removed */
    int mishap;          /* the chance of setting it off */
    int cost;            /* a leap's, in points of movement */
    int item;            /* the foe's ability that would be stolen, or NONE */
    int set;             /* failing that its missile weapon, or NONE */
    int coins;           /* failing both */
    int hp, mana, grace; /* regained */
} FeatForecast;

static inline Feat feat_of(const Battle *battle, CreatureId who, Skill skill, Square at)
{
    return (Feat){who, skill, battle->creatures[who].body.at, at};
}

static inline Command feat_command(Feat feat)
{
    return (Command){.kind = COMMAND_SKILL, .index = (int)feat.skill, .aim.at = feat.at};
}

static inline bool skill_is_aimed(Skill skill)
{
    return skill == SKILL_JUMPING || skill == SKILL_STEALING || skill == SKILL_ORATORY ||
           skill == SKILL_REMOVE_TRAPS;
}

static inline bool skill_ends_turn(Skill skill)
{
    return skill != SKILL_JUMPING && skill != SKILL_STEALING;
}

/* Against a foe or a trap of that level, with `penalty` taken off. Nothing is sure or hopeless. */
int talent_chance(const Talent *talent, int level, int penalty);

/* The uses that it has left in this battle, or UNLIMITED. `talent` is of its own Profile. */
int talent_uses_left(const Creature *creature, const Talent *talent);

/* Whether the creature could use the skill now, wherever it stood and aimed. */
Refusal skill_check(const Battle *battle, CreatureId who, Skill skill);

/* Any square may be asked about. */
Refusal feat_check(const Battle *battle, Feat feat);

/* The feat must have passed feat_check. */
FeatForecast feat_forecast(const Battle *battle, Feat feat);

#endif
