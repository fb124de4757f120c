/* What a course would come to, by the rules' own forecasts: where it goes, and whom it touches. */
#ifndef REVIEW_UPSHOT_H
#define REVIEW_UPSHOT_H

#include "ai/course.h"
#include "rules/spell_forecast.h"

enum {
    TRAIL_MAX = STEPS_MAX + 1
};

/* A creature's anchors, starting with its own. */
typedef struct {
    int length;
    Square anchors[TRAIL_MAX];
    bool is_hazard[TRAIL_MAX];
} Trail;

typedef struct {
    CreatureId who;
    Trail trail; /* with a charge's run, and a leap as one step */
    Square end;
    Command deed;
    Battle then; /* as the deed is done, if nothing came of the way there */

    bool has_attack;
    AttackForecast attack;

    /* A slow spell that is only begun has the aim that would be best now, if any is good. */
    bool has_casting;
    Casting casting;
    Area area;
    int victim_count;
    VictimForecast victims[CREATURES_MAX];
} Upshot;

/* The course is of the battle's active creature, and not empty. What the rules would refuse, as
 * they may in an old replay, has no forecast. */
void upshot_of(Upshot *upshot, const Battle *battle, const Course *course);

#endif
