/* A scene is a few lines of the story, and the choices that the party has there.
 * docs/makers/campaigns.md explains the tables. References are linked to the catalogue. */
#ifndef CONTENT_SCENE_H
#define CONTENT_SCENE_H

#include "base/dice.h"
#include "content/hero_tables.h"
#include "content/trigger.h"

enum {
    SCENE_CHOICES_MAX = 24,
    REQUISITES_MAX = 8,
};

typedef struct {
    FactList sets;
    int32_t gold;  /* for the party; negative if it pays */
    int32_t score; /* for each hero */
    Stock items;
    Dice wound;
    Reference next; /* a scene */
} SceneOutcome;

typedef enum {
    REQUISITE_SKILL,
    REQUISITE_CLASS,
    REQUISITE_ITEM,
} RequisiteKind;

/* The party must have any one of them. A skill's index is the Skill. */
typedef struct {
    int count;
    struct {
        RequisiteKind kind;
        Reference row;
    } list[REQUISITES_MAX];
} Requisites;

typedef enum {
    CHECK_NONE,
    CHECK_SKILL,
    CHECK_STAT,
} CheckKind;

typedef struct {
    CheckKind kind;
    Skill skill;
    Stat stat;
} SceneCheck;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE]; /* may be empty */
    Reference scene;      /* empty in a row that is only there for others to be `like` */
    const char *text;
    FactList needs;
    Requisites requisites;
    SceneCheck check;
    int16_t difficulty; /* per cent off the chance */
    SceneOutcome success;
    SceneOutcome failure;
    const char *success_text;
    const char *failure_text;
} ChoiceRow;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Reference chapter; /* empty if it is reached only by `next` */
    int16_t order;
    RealmPoint place;
    bool is_optional;
    bool is_ending; /* the road goes no further */
    FactList needs;
    FactList sets; /* once its choice has been made */
    char speaker_cell[NAME_SIZE];
    TriggerSpeaker speaker;
    char backdrop[ID_SIZE]; /* empty for its chapter's */
    const char *text;

    const ChoiceRow *choices; /* in the order of the table */
    int choice_count;
    int campaign; /* its chapter's, or that of a scene that leads to it; else NONE */
    int stop;     /* among the catalogue's; NONE if it has no chapter */
} SceneRow;

extern const Schema scene_row_schema;
extern const Schema choice_row_schema;

/* What the party must be able to pay to take it. */
static inline int choice_price(const ChoiceRow *choice)
{
    return int_max(0, -choice->success.gold);
}

/* "oratory" or "cha"; empty if there is no check. */
const char *scene_check_word(SceneCheck check);

#endif
