/* What the foes could do in answer to the order at the cursor: to one who ends its turn on a
 * square, or who begins a slow spell. It is worked out again only when the order or the battle
 * changes. */
#ifndef VIEW_FOREBODING_H
#define VIEW_FOREBODING_H

#include "rules/exposure.h"

typedef enum {
    FOREBODING_NONE,
    FOREBODING_SQUARE,
    FOREBODING_SPELL,
} ForebodingKind;

typedef struct {
    ForebodingKind kind;
    int moment; /* the count of the battle's events */
    Stance stance;
    int ability;  /* of a spell */
    bool has_use; /* it will first have used what is on the square `used` */
    Square used;
} Venture;

typedef enum {
    ALARM_NONE,
    ALARM_HARMLESS, /* it acts in the meantime, and can do nothing */
    ALARM_POSSIBLE, /* it could do harm, if it won the initiative */
    ALARM_CERTAIN,  /* it could do harm, and acts in the meantime */
} Alarm;

/* Zeroed, it is none. */
typedef struct {
    Venture about;
    Alarm alarms[CREATURES_MAX];
    Exposure exposure;   /* of a square */
    Interlude interlude; /* of a spell */
} Foreboding;

void foreboding_update(Foreboding *foreboding, const Battle *battle, Venture about);

/* NULL for ALARM_NONE. */
const char *alarm_icon(Alarm alarm);

#endif
