/* The exact odds of a spell on each creature that it catches, to be shown before it is cast. They
 * come from the same functions that the rules then use, and count every way in which it can come to
 * nothing: its failing, its limits on victims, a miss, resistance and a save. */
#ifndef RULES_SPELL_FORECAST_H
#define RULES_SPELL_FORECAST_H

#include "rules/area.h"
#include "rules/forecast.h"
#include "rules/push.h"

typedef enum {
    PROSPECT_OPEN,       /* the spell may do something to it */
    PROSPECT_UNAFFECTED, /* immune, not a kind that it works on, or with nothing for it to mend */
    PROSPECT_ALREADY,    /* it has `ward`, which is all that the spell would give */
    PROSPECT_ENGAGED,    /* spared, as it is next to a foe */
    PROSPECT_BEYOND,     /* the spell is sure to run out before it */
} Prospect;

typedef struct {
    CreatureId who;
    bool is_ally;
    bool is_pushed; /* see `course` */
    Prospect prospect;
    int ward;           /* the affect that makes it immune or resistant, or NONE */
    int strikes;        /* the most times that it can be struck */
    int touch_percent;  /* 100 when no attack roll is needed */
    int resist_percent; /* magic resistance, mirror images and the like */
    int save_percent;   /* 0 when there is no save, or none that helps */
    double full_chance; /* that the spell takes its whole effect, at the first strike */
    DamageRange damage; /* of all its strikes, if any lands; the mean counts every chance */
    double fell_chance;
    int blows; /* of a `strike`, each at `touch_percent`; the rest of the spell follows a hit */
    /* Where a push takes it, if all who are caught are pushed. The damage counts what comes of its
     * being blocked, and not what awaits on the way. */
    PushCourse course;
} VictimForecast;

/* One forecast for each creature, in the order reached. Returns how many. `area` is area_of's. */
int forecast_spell(const Battle *battle, const Casting *casting, const Area *area,
                   VictimForecast victims[static CREATURES_MAX]);

/* The same for one creature, with the chance of each amount of damage. False if it is not caught.
 */
bool forecast_spell_on(const Battle *battle, const Casting *casting, const Area *area,
                       CreatureId who, VictimForecast *forecast, Histogram *histogram);

#endif
