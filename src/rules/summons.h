/* Who answers a summoning, where they stand, and when they go: the one answer for the rules, the
 * screen and the computer. */
#ifndef RULES_SUMMONS_H
#define RULES_SUMMONS_H

#include "battle/event.h"
#include "rules/ability.h"

enum {
    COMERS_MAX = EFFECTS_MAX * SUMMONED_MAX
};

/* Whether the spell does nothing else, and so catches nobody. */
bool spell_only_summons(const Spell *spell);

/* The square round which a casting's creatures appear. */
Square summons_site(const Battle *battle, const Casting *casting);

/* The next to answer that effect, as its EVENT_ARRIVED, or why none does. */
Answer summons_next(const Battle *battle, CreatureId summoner, const Effect *summon, Square at,
                    Event *arrival);

/* Whether `who` stands at the summoner's call, and is of the kind that the effect names. */
bool summons_serves(const Battle *battle, CreatureId who, CreatureId summoner,
                    const Effect *summon);

/* Whether casting the spell sends `who` away, to make way for new ones. */
bool summons_replaces(const Battle *battle, const Casting *casting, CreatureId who);

/* The first summoned creature that must now go, as its EVENT_DEPARTED. False if there is none. */
bool summons_next_departure(const Battle *battle, Event *departure);

typedef struct {
    CreatureId who;
    Body body;
    int rounds;      /* 0 for the rest of the battle */
    bool is_certain; /* whatever the dice for their number */
} Comer;

/* What a casting would bring to the field as it stands. */
typedef struct {
    int count;
    int replaced;
    Answer shortfall; /* why any more that it calls would not come */
    Comer comers[COMERS_MAX];
} SummonsForecast;

/* The aim must have passed casting_check_aim. */
void forecast_summons(const Battle *battle, const Casting *casting, SummonsForecast *forecast);

#endif
