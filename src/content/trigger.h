/* A trigger is something that happens in a battle, once, when its moment comes.
 * docs/makers/triggers.md explains the table. A row's references are linked to the catalogue, and
 * those of a Setup's copy to the Setup. */
#ifndef CONTENT_TRIGGER_H
#define CONTENT_TRIGGER_H

#include "content/encounter.h"
#include "content/spell.h"

enum {
    TRIGGERS_MAX = 64, /* in one battle */
    TRIGGER_DEEDS_MAX = 24,
    TRIGGER_ROUND_MAX = 99,
};

typedef enum {
    WHEN_START, /* before deployment */
    WHEN_ROUND,
    WHEN_ENTER,
    WHEN_USE,
    WHEN_FALL,
    WHEN_BELOW,
} WhenKind;

typedef struct {
    WhenKind kind;
    int16_t number; /* the round, or the per cent */
    Zone zone;      /* to enter, or the one square to use */
    Reference monster;
} When;

typedef enum {
    DO_ARRIVE,
    DO_JOIN,
    DO_GROUND,
    DO_CAST,
    DO_SET,
    DO_WIN,
    DO_LOSE,
} DoKind;

/* Each squad that arrives or joins is a deed of its own. */
typedef struct {
    DoKind kind;
    Squad squad;
    int16_t first; /* in a Setup, the entrant that the squad begins with */
    Reference row; /* the terrain or the spell, or only the word of the fact */
    Zone zone;     /* of the ground, or the one square of the spell */
} TriggerDeed;

typedef struct {
    int count;
    TriggerDeed list[TRIGGER_DEEDS_MAX];
} TriggerDeeds;

typedef enum {
    SPEAKER_NOBODY, /* the story itself */
    SPEAKER_NAMED,  /* someone who is in no table; `id` may be that of a picture */
    SPEAKER_MONSTER,
    SPEAKER_HERO, /* of the class `id` if one stands, and otherwise any */
} SpeakerKind;

/* What the `speaker` cell turned out to mean, so that a replay needs no tables. */
typedef struct {
    SpeakerKind kind;
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char art[ID_SIZE]; /* a monster's */
} TriggerSpeaker;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE]; /* may be empty */
    Reference encounter;  /* empty in a row that is only there for others to be `like` */
    When when;
    FactList needs;
    TriggerDeeds deeds;
    int8_t level; /* of its spells; in a table, 0 leaves it to the encounter */
    char speaker_cell[NAME_SIZE];
    TriggerSpeaker speaker;
    const char *say;
    char warning[PROBLEM_SIZE];
} Trigger;

extern const Schema trigger_schema;
extern const Schema speaker_schema;

static inline bool deed_brings_squad(const TriggerDeed *deed)
{
    return deed->kind == DO_ARRIVE || deed->kind == DO_JOIN;
}

bool trigger_does(const Trigger *trigger, DoKind kind);
bool trigger_sets(const Trigger *trigger, const char *fact);

/* Fails as facts_add does. */
bool trigger_add_facts(const Trigger *trigger, Facts *facts);

/* Whether that row of the catalogue arrives or joins by it. */
bool trigger_brings(const Trigger *trigger, int monster);

/* Whether it does more than speak and set facts. */
bool trigger_acts(const Trigger *trigger);

/* The foes that it brings, in the numbers of a difficulty; and all its deeds with those. */
Squads trigger_foes(const Trigger *trigger, Difficulty difficulty);
TriggerDeeds trigger_deeds_at(const Trigger *trigger, Difficulty difficulty);

/* Whether a trigger can cast it: some spells mean nothing without a caster. */
bool trigger_can_cast(const Spell *spell, Error *error);

/* Whether the squares of its `when`, and of its deeds, are all on the map. */
bool when_fits_map(const When *when, const Map *map, Error *error);
bool deed_fits_map(const TriggerDeed *deed, const Map *map, Error *error);

#endif
