/* Each kind of event as a name and a list of named parts: the one description from which
 * events are written, read, range-checked and hashed. The names, the parts and their words are
 * part of the replay format, and an enum's numbers are not: see docs/makers/formats.md. */
#ifndef BATTLE_EVENT_FORM_H
#define BATTLE_EVENT_FORM_H

#include "battle/event.h"

/* What a number stands for, which may make its upper limit depend on the battle. */
typedef enum {
    DOMAIN_NUMBER,
    DOMAIN_WORD,  /* an enum */
    DOMAIN_WORDS, /* a set of bits */
    DOMAIN_CREATURE,
    DOMAIN_COLUMN,
    DOMAIN_ROW,
    DOMAIN_SPELL,
    DOMAIN_AFFECT,
    DOMAIN_CLOUD,
    DOMAIN_TRAP,
    DOMAIN_TERRAIN,
    DOMAIN_TRIGGER,
    DOMAIN_SET,     /* of `who` */
    DOMAIN_ABILITY, /* of `who` */
    DOMAIN_TALENT,  /* of `who` */
} Domain;

typedef struct {
    const char *name;
    size_t offset;
    size_t size;
    Domain domain;
    int32_t min;
    int32_t max;
    const Vocabulary *words; /* what is written and hashed in the number's place, or NULL */
} EventPart;

enum {
    EVENT_PARTS_MAX = 14
};

typedef struct {
    const char *name;
    EventPart parts[EVENT_PARTS_MAX + 1]; /* `who` among them; ends with a NULL name */
} EventForm;

extern const Vocabulary ending_words;

const EventForm *event_form(EventKind kind);

/* An event of that kind, about nobody, with every part zero. False for an unknown name. */
bool event_named(const char *name, Event *event);

int32_t event_get(const Event *event, const EventPart *part);

/* False if the value is outside the part's limits. */
bool event_set(Event *event, const EventPart *part, int64_t value);

/* The first half of event_check: every number is in range, and every index leads somewhere. */
bool event_check_parts(const Battle *battle, const Event *event, Error *error);

/* A part that has words, as a column for column_parse and column_format. */
Column event_word_column(const EventPart *part);

/* Folds the event's name and parts into a running hash. */
uint64_t event_hash(uint64_t hash, const Event *event);

#endif
