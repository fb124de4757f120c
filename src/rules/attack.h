/* What an attack needs to hit and what it does: the one answer for the rules, the forecasts, both
 * computer players and the damage command. Nothing here changes a battle. */
#ifndef RULES_ATTACK_H
#define RULES_ATTACK_H

#include "battle/event.h"
#include "rules/command.h"
#include "rules/defence.h"

/* An attack that might be made: the attacker need not be at `from` yet, nor hold that set. */
typedef struct {
    CreatureId attacker;
    CreatureId target;
    Square from;
    int set;
    Occasion occasion;
} Attack;

/* The blows of one routine. */
typedef struct {
    int count;
    Dice dice;           /* with the weapon's, Strength's and the wielder's bonuses */
    int dice_multiplier; /* a dragon slayer's; it leaves the bonus alone */
    Tags tags;
} Blows;

/* Damage that joins each blow before the target's defences meet it, as a salamander's heat does. */
typedef struct {
    int spell; /* NONE, with no dice, where there is none or the target is immune to it */
    Dice dice;
    int percent; /* that the target's class leaves of it */
    int scale;   /* of the dice, as in 1d6x10 */
} Imbuement;

/* An attack worked out. */
typedef struct {
    Attack attack;
    bool is_ranged;
    bool is_helpless;  /* the target is: one blow fells it with no roll */
    bool is_displaced; /* the first blow misses */
    bool is_slaying;   /* any hit destroys the target */
    bool is_weakened;  /* the attacker is: its damage drops by a quarter */
    bool is_large_set; /* a weapon's large dice are in use */
    Angle angle;
    int thac0;
    int ac;
    int range_bonus;
    int bonus;                     /* from spells, traits, a sword's magic and a backstab */
    int multiplier;                /* a backstab's */
    Blows routines[ROUTINE_COUNT]; /* the second is struck first */
    Imbuement imbuement;
} Strike;

/* The attack that a creature would make on its turn from where it stands, with what it holds. */
Attack attack_now(const Battle *battle, CreatureId attacker, CreatureId target);

/* Whether one creature can see another, so far as invisibility goes. */
static inline bool creature_sees(const Creature *looker, const Creature *other)
{
    return !creature_is(other, STATE_INVISIBLE) || creature_is(looker, STATE_SEES_INVISIBLE);
}

/* Whether it has blinked out for the rest of the round. */
static inline bool creature_is_phased(const Creature *creature)
{
    return creature_is(creature, STATE_BLINKS) && creature->initiative == 0;
}

/* The first attacker since a creature's last turn or step finds it facing him. Only later ones can
 * come at it from directly behind. */
static inline bool creature_has_back(const Creature *creature)
{
    return creature->was_attacked;
}

static inline bool creature_has_back_to(const Creature *creature, Square from)
{
    return creature_is(creature, STATE_UNWARY) ||
           (creature_has_back(creature) &&
            direction_between(from, creature->body.at) == creature->facing);
}

/* The only foe that it may pick, or NONE if it has a free choice. */
CreatureId creature_taunter(const Battle *battle, CreatureId who);

/* Who would step in to take an attack on it, or NONE. */
CreatureId creature_protector(const Battle *battle, CreatureId who);

/* Whether the attacker could pick that target at all, from anywhere. */
Refusal attack_check_target(const Battle *battle, CreatureId attacker, CreatureId target);

/* The foes that it could pick, in sight and within `range`. Returns how many. */
int foes_in_sight(const Battle *battle, CreatureId who, int range,
                  CreatureId foes[static CREATURES_MAX]);

/* The target, sight, range, missiles and attacks left; not whether the attacker may switch sets. */
Refusal attack_check(const Battle *battle, Attack attack);

/* Who takes the blows: the target, or a protector to whom the attacker has a line. */
CreatureId attack_taker(const Battle *battle, Attack attack);

/* If a protector steps in, that is the target of the Strike's attack. Nobody steps in for the
 * direct one, which is a move's. */
Strike strike_plan(const Battle *battle, Attack attack);
Strike strike_plan_direct(const Battle *battle, Attack attack);

/* False if a blow hangs on nothing but its angle, and the two creatures' profiles, weapons and
 * conditions: not on where they stand, who is near them or how hurt they are. */
bool attack_is_circumstantial(const Battle *battle, const Attack *attack);

/* Counts in one `to_hit`, `damage_bonus` or the like. */
void strike_modify(Strike *strike, const Profile *attacker, Modifier modifier);

/* A creature may have only its second routine. */
static inline int strike_main_routine(const Strike *strike)
{
    return strike->routines[0].count > 0 ? 0 : 1;
}

/* How defences see a blow from a weapon with those tags and that plus. */
Tags blow_tags(const Profile *attacker, Tags own, int plus);

static inline bool strike_hits(const Strike *strike, int roll)
{
    return roll == D20 ||
           (roll > 1 && roll + strike->range_bonus + strike->bonus >= strike->thac0 - strike->ac);
}

/* How many of the d20's faces hit that AC. A 1 never does, and a 20 always. */
static inline int hitting_faces(int thac0, int ac)
{
    return D20 + 1 - int_clamp(thac0 - ac, 2, D20);
}

static inline int strike_faces(const Strike *strike)
{
    const int thac0 = strike->thac0 - strike->range_bonus - strike->bonus;
    return strike->is_helpless ? D20 : hitting_faces(thac0, strike->ac);
}

/* What a roll of the routine's dice deals, with a roll of the imbuement's. */
int strike_dealt(const Strike *strike, int routine, int rolled, int imbued);

/* What the target's defences leave of that. */
int strike_damage(const Defences *target, const Strike *strike, int routine, int dealt);

/* The same, with every die at its lowest and at its highest. */
int strike_least(const Defences *target, const Strike *strike, int routine);
int strike_most(const Defences *target, const Strike *strike, int routine);

/* A round's attacks with that set, and those of them not yet made. */
int attacks_allowed(const Battle *battle, CreatureId who, int set, int routine);
int attacks_left(const Battle *battle, CreatureId who, int set, int routine);

/* Whether the creature still has that set: not thrown away, and not a spell that has run out. */
bool weapon_set_is_at_hand(const Creature *creature, int set);

/* Whether a foe would be next to the creature with its anchor at `at`. */
bool creature_is_engaged(const Battle *battle, CreatureId who, Square at);

/* AC with spells and conditions counted, from the front or from behind. */
int creature_ac(const Battle *battle, CreatureId who, bool from_behind);

/* Whether its free attacks and guard's blows leave its own turn and attacks whole. In return it has
 * one free attack a round, of one blow. */
static inline bool creature_reacts_freely(const Creature *creature)
{
    return creature->profile->is_hero;
}

#endif
