/* Everything about a battle that never changes: the map, who is in it, and the rows of data that it
 * can reach. A Setup needs no catalogue, so a replay that holds one stands alone.
 *
 * Make one with setup_new, add creatures, and end with setup_deploy. A reader of replays fills the
 * members itself and ends with setup_finish. */
#ifndef BATTLE_SETUP_H
#define BATTLE_SETUP_H

#include "battle/geometry.h"
#include "battle/profile.h"
#include "content/terms.h"
#include "content/trigger.h"

enum {
    CREATURES_MAX = 200,
    GOAL_ROUNDS_MAX = 999
};

/* An index into a Setup's entrants and a Battle's creatures, or NONE. */
typedef int16_t CreatureId;

typedef enum {
    SIDE_FIRST,
    SIDE_SECOND,
    SIDE_COUNT,
} Side;

static inline Side side_other(Side side)
{
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

typedef struct {
    bool has_morale;
    int8_t morale; /* the encounter's; FULL_MORALE outside one */
    Surprise surprise;
    GoalKind goal;
    int16_t rounds;      /* the goal's limit; 0 for none, which only defeat and leader allow */
    bool has_deployment; /* heroes who are not ambushed may be placed and prepared first */
    Bonus bonus;
    char bonus_text[BONUS_TEXT_SIZE];  /* may be empty */
    char bonus_prize[BONUS_TEXT_SIZE]; /* in words; empty if there is none to be had */
} Terms;

#define USUAL_TERMS ((Terms){.has_morale = true, .morale = FULL_MORALE})

typedef struct {
    int16_t profile;
    int16_t number; /* tells apart those with one name; 0 for the only one */
    Side side;
    Square at;
    Direction facing;
    bool is_fixed;  /* setup_deploy puts it at `at`, or as near as there is room */
    bool is_leader; /* never loses heart, and is deaf to song and oratory */
    bool is_guest;  /* an ally whom the computer plays; it never loses heart, and need not escape */
    bool is_absent; /* it comes on later, if at all; `at` is then where it is due */
    bool is_summoned; /* an absent guest who comes whenever one of its side summons its like */
    bool has_station;
    Station station; /* where its player likes it to start */

    /* What it brings from earlier battles. It starts with at least 1 hit point. */
    int16_t wounds;
    int16_t mana_spent;
    int16_t grace_spent;
    int16_t hunger; /* hit points lost at the end of each round */
} Entrant;

/* A bit for each of a Setup's triggers. */
typedef uint64_t TriggerSet;

/* Owns `book`, `profiles`, `triggers` and `texts`. */
typedef struct {
    Map map;
    Terms terms;
    Rulebook book;
    Profile *profiles;
    int profile_count;
    int entrant_count;
    Entrant entrants[CREATURES_MAX];
    Trigger *triggers; /* see battle/setup_triggers.h */
    int trigger_count;
    StoryTexts texts; /* what they say */
    Facts facts;      /* of those that its triggers need, the ones that held as it began */

    /* Worked out by setup_finish. */
    bool has_obstacles;
    bool has_rough_ground;
    bool has_fixtures;     /* ground that can be used */
    bool has_fuel;         /* ground that burns */
    bool has_spell_ground; /* ground with a spell, now or to come */
    bool starts_live;      /* see battle_ground_is_live */
    bool has_summoned;
    TriggerSet winning; /* those that `win`, and those that `lose` */
    TriggerSet losing;
    EffectMask lent_kinds; /* all that its auras can lend */
} Setup;

/* Whether the map is all open ground, with no traps. */
static inline bool setup_is_bare(const Setup *setup)
{
    return !setup->has_obstacles && !setup->has_rough_ground && !setup->has_spell_ground &&
           setup->map.traps.count == 0;
}

extern const Schema terms_schema;
extern const Schema entrant_schema;

/* NULL when out of memory. */
Setup *setup_new(const Map *map, Terms terms);
void setup_free(Setup *setup);

/* Copies the profile, and from `source` every spell and affect that it or a trap can reach. Among
 * their like, those added first stand foremost and nearest the middle. */
bool setup_add(Setup *setup, const Rulebook *source, const Profile *profile, Side side, int copies,
               Error *error);
bool setup_add_monster(Setup *setup, const Catalogue *catalogue, const Monster *monster, Side side,
                       int copies, Error *error);

/* Forms each side up at its start (battle/formation.h), and finishes. Fails if there is no room. */
bool setup_deploy(Setup *setup, Error *error);

/* Whether the square is in the side's start zone. A map that names none has one behind the start,
 * as far as can be seen from there. */
bool deployment_zone_has(const Map *map, Side side, Square square);

/* Where the side's heroes would start if none had a station, with everyone else where it is. Fills
 * their places in `squares`, which has one for each entrant. False if there is no room. */
bool setup_usual_squares(const Setup *setup, Side side, Square *squares);

/* Links every reference, and checks that both sides are there and that everyone has room. */
bool setup_finish(Setup *setup, Error *error);

/* Returned by value, so that `setup_name(setup, who).text` can be an argument. */
typedef struct {
    char text[NAME_SIZE + 8];
} CreatureName;

/* "Troll 2", "Brannoc". */
CreatureName setup_name(const Setup *setup, CreatureId who);

#endif
