/* Events are the only thing that changes a Battle. Each states an outcome, so applying one needs no
 * rules and no dice. Some change nothing, and are there to be told or shown. */
#ifndef BATTLE_EVENT_H
#define BATTLE_EVENT_H

#include "battle/battle.h"

typedef enum {
    EVENT_ROUND_BEGAN,
    EVENT_SURPRISED,
    EVENT_INITIATIVE,
    EVENT_TURN_BEGAN, /* again after a delay, and to aim a slow spell */
    EVENT_TURN_ENDED,
    EVENT_DELAYED,
    EVENT_STEPPED,
    EVENT_TELEPORTED,
    EVENT_FACED,
    EVENT_SWITCHED,
    EVENT_ENGAGED, /* opens a flurry of attacks */
    EVENT_ATTACKED,
    EVENT_HURT,
    EVENT_HEALED,
    EVENT_STATUS,
    EVENT_BANDAGED,
    EVENT_SAVE_ROLLED,
    EVENT_WARDED,
    EVENT_CONDITION_BEGAN,
    EVENT_CHARGES,
    EVENT_CONDITION_ENDED,
    EVENT_SPENT,
    EVENT_SPELL_BEGAN,
    EVENT_SPELL_LOST,
    EVENT_SPELL_CAST, /* by nobody, if it is a trigger's */
    EVENT_COVERED,    /* one square of the area of the spell just cast, in the order reached */
    EVENT_CLOUD_BEGAN,
    EVENT_CLOUD_ENDED,
    EVENT_MORALE,
    EVENT_ROUND_ENDED,
    EVENT_BATTLE_ENDED,
    EVENT_CHOSEN,  /* in deployment, it is now the hero in hand */
    EVENT_PLACED,  /* whoever was on the square takes its old one */
    EVENT_READIED, /* its side's deployment is over */
    EVENT_STARVED, /* the wound follows */
    EVENT_TRAP,
    EVENT_SKILL_USED, /* its rolls and what comes of them follow */
    EVENT_SKILL_ROLLED,
    EVENT_JUMPED,
    EVENT_ROBBED,
    EVENT_DISARMED, /* a missile weapon is stolen from it */
    EVENT_RESTORED,
    EVENT_ARRIVED, /* whole and fresh, even if it has been on the field before */
    EVENT_GROUND_CHANGED,
    EVENT_PUSHED,      /* one square, or none if it is blocked */
    EVENT_SWAPPED,     /* it trades places */
    EVENT_INTERCEPTED, /* it steps in for a friend; the attack on it follows */
    EVENT_SUMMONED,    /* it has just arrived, at another's call */
    EVENT_UNANSWERED,  /* some that it summons do not come */
    EVENT_DEPARTED,    /* a summoned creature is absent again */
    EVENT_FIRED,     /* a trigger: its words are said, its facts hold, and its other deeds follow */
    EVENT_DISLODGED, /* standing or fallen, it is moved off ground that is about to change */
    EVENT_USED,      /* a door, a lever or a chest; the change of ground follows, if it works */
    EVENT_KINDLED,   /* squares catch fire; their bursts follow, and then their changes */
    EVENT_BURST,
    EVENT_GROUND_STRUCK, /* what comes of the terrain's spell follows */
    EVENT_KIND_COUNT,
} EventKind;

typedef enum {
    TURN_DONE,
    TURN_GUARDING,
    TURN_LOST,    /* helpless, fumbling or dazed */
    TURN_REACTED, /* spent on a guard's or a free attack */
    TURN_CUT_OFF, /* it tried to leave the field, and could not */
} TurnEnd;

typedef enum {
    OCCASION_TURN,
    OCCASION_GUARD,
    OCCASION_FREE,  /* on a foe who leaves its reach */
    OCCASION_CRUSH, /* on the victim that it holds */
    OCCASION_TOUCH, /* to deliver a spell */
} Occasion;

typedef enum {
    ANGLE_FRONT,
    ANGLE_REAR,
    ANGLE_BACKSTAB,
} Angle;

typedef enum {
    BLOW_MISSED,
    BLOW_HIT,
    BLOW_HELPLESS,  /* no roll; it fells one who was helpless before the flurry */
    BLOW_DISPLACED, /* no roll: it was not where it seemed */
} BlowResult;

typedef enum {
    WARD_IMMUNE,     /* by `affect`, or by its class if that is NONE */
    WARD_CHANCE,     /* dodged or resisted by `affect`: `roll` was at most `chance` */
    WARD_UNAFFECTED, /* not the kind of creature that the spell works on */
    WARD_IMAGE,      /* a mirror image took it */
    WARD_REFLECTED,  /* a mirror turned the gaze back */
    WARD_MISSED,     /* a spit that went wide: `roll` was above `chance` */
    /* An area passed it over. */
    WARD_TOO_MANY,   /* the spell takes only `roll` creatures */
    WARD_TOO_COSTLY, /* it would take `chance` of the spell's points, and `roll` are left */
    WARD_ALREADY,    /* it has `affect`, so no points are spent on it */
    WARD_ENGAGED,    /* it is next to a foe */
    /* It has CONDITIONS_MAX conditions, so `affect` does not take hold. */
    WARD_FULL,
} Ward;

typedef enum {
    LOSS_HURT,
    LOSS_PREVENTED, /* silenced, helpless or witless */
    LOSS_CANCELLED,
    LOSS_FAILED, /* `roll` was at most `chance` */
} SpellLoss;

typedef enum {
    ANSWER_COMES,
    ANSWER_NO_ROOM,
    ANSWER_TOO_MANY, /* the battle can hold no more of them */
    ANSWER_TOO_DEEP, /* the summoner is of the last generation */
    ANSWER_NO_HOLD,  /* the summoner is charmed or pacified */
} Answer;

typedef enum {
    DEPARTURE_ENDED, /* its time ran out, or it was dispelled */
    DEPARTURE_FELL,
    DEPARTURE_MASTERLESS,
    DEPARTURE_TURNED, /* it was charmed or pacified */
    DEPARTURE_REPLACED,
} Departure;

/* `who` did it or suffered it, and is NONE for events about no creature. The member of the union
 * is named after the kind. A `spell` or `affect` indexes the Setup's book. */
typedef struct {
    EventKind kind;
    CreatureId who;
    union {
        struct {
            int16_t round;
            int16_t health[SIDE_COUNT];
        } round_began;
        struct {
            Side side;
        } surprised;
        struct {
            int16_t roll, bonus, initiative, move, pace;
            int32_t order;
        } initiative;
        struct {
            TurnEnd why;
        } turn_ended;
        struct {
            int16_t initiative;
            int32_t order;
        } delayed;
        struct {
            Square to;
            Direction facing;
            int16_t move_left;
        } stepped;
        struct {
            Square to;
        } teleported;
        struct {
            Direction facing;
        } faced;
        struct {
            int16_t set;
            bool is_forced; /* its weapon came or went; this is not its one switch of the turn */
        } switched;
        struct {
            CreatureId target;
            Occasion occasion;
        } engaged;
        /* It hits if roll + range_bonus + bonus >= thac0 - ac, or on a 20, and never on a 1. */
        struct {
            CreatureId target;
            int16_t routine; /* 0 or 1 */
            int16_t roll, range_bonus, bonus, thac0, ac;
            int16_t made;     /* attacks of that routine so far this round */
            int16_t missiles; /* left in the set in hand */
            Angle angle;
            BlowResult result;
            bool is_ranged;
            bool can_hurt;
        } attacked;
        /* `dice` gave `rolled`; multipliers and bonuses made it `dealt`; defences and saves left
         * `amount`, which may be 0. Bleeding has no source and no dice. */
        struct {
            CreatureId source;
            Dice dice;
            int16_t rolled, dealt, amount, hp;
            Tags tags;
            bool is_large_set;
        } hurt;
        struct {
            CreatureId source;
            Dice dice;
            int16_t amount, hp;
        } healed;
        struct {
            Status status;
            int16_t hp;
        } status;
        struct {
            CreatureId target;
        } bandaged;
        struct {
            SaveKind kind;
            int16_t roll, bonus, needed;
            bool saved;
        } save_rolled;
        struct {
            Ward why;
            int16_t affect, roll, chance;
        } warded;
        struct {
            int16_t affect;
            CreatureId source;
            int16_t level, ends, charges;
            bool is_magical;
        } condition_began;
        struct {
            int16_t affect, charges;
        } charges;
        struct {
            int16_t affect;
        } condition_ended;
        struct {
            int16_t ability, uses, mana, grace;
        } spent;
        struct {
            int16_t ability, initiative;
        } spell_began;
        struct {
            int16_t spell;
            SpellLoss why;
            int16_t roll, chance;
        } spell_lost;
        struct {
            int16_t spell;
            int16_t ability; /* NONE for what comes of an affect: venom, a gaze, a ray */
            Square at;
            bool is_rider; /* it came with the blow just struck */
        } spell_cast;
        struct {
            Square at;
        } covered;
        struct {
            int16_t spell, level, ends;
            Square at;
            uint32_t cover;
        } cloud_began;
        struct {
            int16_t cloud;
        } cloud_ended;
        struct {
            bool is_broken;
        } morale;
        struct {
            int32_t gap; /* 1 more than march_left; 0 if it was not measured */
        } round_ended;
        struct {
            Ending ending;
            int16_t winner;
        } battle_ended;
        struct {
            Square to;
        } placed;
        /* `roll` and `chance` are 0 unless it was found. */
        struct {
            int16_t trap; /* of the map's */
            TrapState state;
            int16_t roll, chance;
        } trap;
        struct {
            int16_t talent;
        } skill_used;
        /* It works if `roll` is at most `chance`. */
        struct {
            int16_t talent;
            CreatureId target; /* or NONE */
            int16_t roll, chance;
        } skill_rolled;
        struct {
            Square to;
            int16_t move_left;
        } jumped;
        struct {
            int16_t ability; /* the item that it loses; NONE for coins */
            int16_t coins;
        } robbed;
        struct {
            int16_t set;
        } disarmed;
        struct {
            int16_t mana, grace;
        } restored;
        struct {
            CreatureId source; /* NONE for a trap or a cloud */
            Square to;         /* where it is already, if it is blocked */
            Direction way;
            int16_t step; /* from 1 */
            bool is_pull;
            bool is_blocked;
        } pushed;
        struct {
            CreatureId target;
        } swapped;
        struct {
            CreatureId target; /* the friend */
        } intercepted;
        struct {
            Square at;
            Direction facing;
        } arrived;
        struct {
            CreatureId summoner;
        } summoned;
        struct {
            Answer why;
        } unanswered;
        struct {
            Departure why;
        } departed;
        struct {
            Square at;
            int16_t terrain; /* of the map's */
        } ground_changed;
        /* It works if `roll` is at most `chance`. There is no roll unless a foe holds the door. */
        struct {
            Square at;
            CreatureId holder; /* or NONE */
            int16_t roll, chance, move_left;
        } used;
        struct {
            Square at; /* the first of them */
            int16_t count;
        } kindled;
        struct {
            Square at;
        } burst;
        struct {
            int16_t terrain; /* of the map's */
        } ground_struck;
        struct {
            int16_t trigger; /* of the Setup's */
        } fired;
        struct {
            Square to;
        } dislodged;
    };
} Event;

/* What each kind does to a battle; NULL for those that only tell of something. As a table, it lets
 * the compiler go straight to the change wherever the kind is known. */
typedef void EventChange(Battle *battle, const Event *event);
extern EventChange *const event_changes[EVENT_KIND_COUNT];

/* The event must be possible: straight from the rules, or passed by event_check. */
static ALWAYS_INLINE void battle_apply(Battle *battle, const Event *event)
{
    if (event_changes[event->kind] != NULL) {
        event_changes[event->kind](battle, event);
    }
}

/* Whether an event from a file could happen next: every number is in range, every index leads
 * somewhere, and it does not contradict the battle. */
bool event_check(const Battle *battle, const Event *event, Error *error);

#endif
