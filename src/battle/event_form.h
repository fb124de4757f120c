/* Each kind of event as a name and a list of named whole numbers: the one description from which
 * events are written, read, range-checked and hashed. The kinds' names and the fields' order are
 * part of the replay format: add fields only at the end. */
#ifndef BATTLE_EVENT_FORM_H
#define BATTLE_EVENT_FORM_H

#include "battle/event.h"

/* What a number stands for, where its upper limit depends on the battle. */
typedef enum {
    DOMAIN_NUMBER,
    DOMAIN_CREATURE,
    DOMAIN_COLUMN,
    DOMAIN_ROW,
    DOMAIN_SPELL,
    DOMAIN_AFFECT,
    DOMAIN_CLOUD,
    DOMAIN_TRAP,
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
} EventField;

enum {
    EVENT_FIELDS_MAX = 14
};

typedef struct {
    const char *name;
    EventField fields[EVENT_FIELDS_MAX + 1]; /* `who` among them; ends with a NULL name */
} EventForm;

const EventForm *event_form(EventKind kind);

/* An event of that kind, about nobody, with every field zero. False for an unknown name. */
bool event_named(const char *name, Event *event);

int32_t event_get(const Event *event, const EventField *field);

/* False if the value is outside the field's limits. */
bool event_set(Event *event, const EventField *field, int64_t value);

/* Folds the event's name and fields into a running hash. */
uint64_t event_hash(uint64_t hash, const Event *event);

#endif
