/* What a player, human or computer, can tell the active creature to do, and why it may be refused.
 * Checking a command changes nothing. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

#include "battle/battle.h"

enum {
    STEPS_MAX = 96,
    AIM_TARGETS_MAX = 4
};

typedef enum {
    COMMAND_OPEN, /* the first command of every battle, and only that */
    COMMAND_MOVE,
    COMMAND_ATTACK, /* every attack left, until the target falls */
    COMMAND_SWITCH,
    COMMAND_GUARD,
    COMMAND_DELAY,
    COMMAND_BANDAGE,
    COMMAND_BEGIN_SPELL, /* one with a delay; its caster is later made active again to cast it */
    COMMAND_CAST,        /* any ability: a spell, an item or a power */
    COMMAND_END_TURN,    /* also gives up a spell that was begun */
    COMMAND_ESCAPE,      /* off the edge of the field */
    COMMAND_RETREAT,     /* the active creature's whole side gives up the battle */
    COMMAND_CHOOSE,      /* in deployment: makes another of the side's heroes active */
    COMMAND_PLACE,       /* in deployment: puts the active hero on `aim.at` */
    COMMAND_READY,       /* ends the side's deployment */
    COMMAND_SKILL,       /* `index` is the Skill, and `aim.at` the square of what it is used on */
    COMMAND_USE,         /* the door, lever or chest on `aim.at` */
    COMMAND_KIND_COUNT,
} CommandKind;

/* `at` for a spell that takes a square, `targets` for one that takes creatures. */
typedef struct {
    Square at;
    int target_count;
    CreatureId targets[AIM_TARGETS_MAX];
} Aim;

typedef struct {
    CommandKind kind;
    int index; /* the target of an attack, the hero to choose, the set or the ability */
    Aim aim;
    int step_count;
    uint8_t steps[STEPS_MAX]; /* each a Direction */
} Command;

typedef enum {
    ALLOWED,
    REFUSED_NOT_NOW,
    REFUSED_MALFORMED,
    REFUSED_CASTING,
    REFUSED_FLEEING,
    REFUSED_ROOTED,
    REFUSED_BLOCKED,
    REFUSED_TOO_FAR,
    REFUSED_TARGET_DOWN,
    REFUSED_TARGET_STANDS,
    REFUSED_FRIEND,
    REFUSED_UNSEEN,
    REFUSED_PHASED,
    REFUSED_NO_LINE,
    REFUSED_OUT_OF_RANGE,
    REFUSED_ENGAGED,
    REFUSED_NO_MISSILES,
    REFUSED_NO_ATTACKS,
    REFUSED_ATTACKED,
    REFUSED_SWITCHED,
    REFUSED_NO_WEAPON,
    REFUSED_NOT_MELEE,
    REFUSED_NOBODY_DYING,
    REFUSED_NO_USES,
    REFUSED_NO_MANA,
    REFUSED_NO_GRACE,
    REFUSED_IN_DEBT,
    REFUSED_SILENCED,
    REFUSED_WITLESS,
    REFUSED_HURT,
    REFUSED_MOVED,
    REFUSED_NEEDS_TIME,
    REFUSED_OWN_SQUARE,
    REFUSED_NOT_AT_EDGE,
    REFUSED_NOT_AN_EXIT,
    REFUSED_NOT_A_HERO,
    REFUSED_OUTSIDE_ZONE,
    REFUSED_NOT_A_PREPARATION,
    REFUSED_PREPARED,
    REFUSED_NO_SKILL,
    REFUSED_WATCHED,
    REFUSED_HIDDEN,
    REFUSED_JUMPED,
    REFUSED_NO_FOE,
    REFUSED_NO_TRAP,
    REFUSED_TRIED,
    REFUSED_NOTHING_TO_STEAL,
    REFUSED_DEAF,
    REFUSED_NO_LISTENER,
    REFUSED_TOO_BIG,
    REFUSED_RESOLUTE,
    REFUSED_NOTHING_TO_REGAIN,
    REFUSED_MUTE,
    REFUSED_TAUNTED,
    REFUSED_NEEDS_MELEE,
    REFUSED_NEEDS_MISSILE,
    REFUSED_NEEDS_SHIELD,
    REFUSED_NO_RUN,
    REFUSED_NO_SWAP,
    REFUSED_NOT_A_FRIEND,
    REFUSED_NOTHING_TO_USE,
    REFUSED_NOT_BESIDE,
    REFUSED_BODY_IN_THE_WAY,
    REFUSED_STUCK,
    REFUSED_NO_MOVEMENT,
    REFUSAL_COUNT,
} Refusal;

/* The words for the kinds of command, as a replay has them. */
extern const Vocabulary command_words;

static inline bool command_has_aim(CommandKind kind)
{
    return kind == COMMAND_CAST || kind == COMMAND_PLACE || kind == COMMAND_SKILL ||
           kind == COMMAND_USE;
}

/* Any values at all may be checked, such as those from a file. */
Refusal command_check(const Battle *battle, const Command *command);

/* A sentence for the player; empty for ALLOWED. */
const char *refusal_text(Refusal refusal);

/* Whom a bandage would go to, or NONE. */
CreatureId battle_first_dying(const Battle *battle, Side side);

/* Its morale has failed, or a spell has frightened it. */
static inline bool creature_is_fleeing(const Creature *creature)
{
    return creature->is_broken || creature_is(creature, STATE_AFRAID);
}

#endif
