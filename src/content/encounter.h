/* A campaign's chapters, and the designed battles in them. docs/makers/encounters.md
 * explains the tables. References are linked to the catalogue that holds the rows. */
#ifndef CONTENT_ENCOUNTER_H
#define CONTENT_ENCOUNTER_H

#include "content/bonus.h"
#include "content/facts.h"
#include "content/map.h"
#include "content/reference.h"
#include "content/story_text.h"
#include "content/terms.h"

enum {
    PROBLEM_SIZE = 256,
    HINT_SIZE = 192,
    HINTS_MAX = 8,
    SQUADS_MAX = 24,
    ORDER_MAX = 9999,
    REWARD_MAX = 10000000,
    /* The campaign map runs from 0 to this each way; y grows southwards. */
    REALM_SIZE = 1000,
};

typedef enum {
    DIFFICULTY_NORMAL,
    DIFFICULTY_EASY,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

typedef struct {
    int16_t x;
    int16_t y;
} RealmPoint;

/* Monsters of one kind that stand together: "3 thief at 12 5". */
typedef struct {
    Reference monster;
    int16_t count;  /* at normal difficulty */
    CountForm form; /* of the count, until it is settled */
    bool is_posted; /* round `at`, rather than at their side's start */
    Square at;
} Squad;

enum {
    SQUAD_SIZE_MAX = 99
};

typedef struct {
    int count;
    Squad list[SQUADS_MAX];
} Squads;

typedef struct {
    int count;
    char lines[HINTS_MAX][HINT_SIZE];
} Hints;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Reference campaign;
    int16_t number; /* its campaign's chapters follow one another in this order */
    int8_t area;    /* of the monster table */
    char region[NAME_SIZE];
    RealmPoint place; /* of the region's name */
    char backdrop[ID_SIZE];
    const char *opening;
    const char *closing; /* the last chapter's is the ending, unless a scene is */
    Stock shop;          /* items sold from this chapter on, besides plain arms and armour */
    Stock books;         /* spells whose books are sold from this chapter on */
} Chapter;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Reference chapter;
    int16_t order; /* within its chapter */
    int8_t level;  /* that a party has by then */
    bool is_optional;
    bool bars_camp; /* it follows the required battle before it with no camp between */
    RealmPoint place;
    FactList needs;
    int stop; /* among the catalogue's */

    Reference map;
    Squads leaders; /* as many at every difficulty */
    Squads foes;
    Squads guests; /* fight beside the party, for this battle only */
    GoalKind goal;
    int8_t rounds; /* to survive, or to escape in */
    Surprise surprise;
    int8_t morale;

    /* For the first win. */
    int32_t award; /* score for each hero */
    int32_t gold;  /* for the party */
    Stock loot;
    Stock unidentified; /* more loot */
    Stock books;        /* spells */

    /* For the first win that also meets the bonus goal. */
    Bonus bonus;
    char bonus_text[BONUS_TEXT_SIZE]; /* the goal in the story's words; may be empty */
    int32_t bonus_gold;
    Stock bonus_loot;

    FactList sets;     /* on any win */
    int first_trigger; /* its rows are together among the catalogue's */
    int trigger_count;

    char problem[PROBLEM_SIZE]; /* what makes it hard, for the player to plan by */
    const char *before;
    const char *after;
    Hints hints; /* teach the controls: one for each of the player's first turns */
} Encounter;

extern const ColumnType column_point; /* RealmPoint */
extern const Schema chapter_schema;
extern const Schema encounter_schema;
extern const Vocabulary difficulty_words;

/* A cell such as "3 thief at 12 5, ogre", and one squad of it as text again. */
bool squads_read(const char *text, Squads *squads, Error *error);
void squad_append(const Squad *squad, char *buffer, size_t size);

/* Cuts an entry at its last " at " before a number, so that a Man at Arms keeps his name. Returns
 * what follows, or NULL if there is none. */
char *entry_cut_square(char *entry);

/* Foes in the numbers of a difficulty. No squad is ever left empty. */
Squads squads_at(const Squads *normal, Difficulty difficulty);
Squads encounter_foes(const Encounter *encounter, Difficulty difficulty);

bool squads_have(const Squads *squads, int monster);

/* Whether that row of the catalogue is a leader, a foe or a guest as it begins. */
bool encounter_has_monster(const Encounter *encounter, int monster);

/* How many monsters there are in all. */
int squads_size(const Squads *squads);

#endif
