/* A spell's limits on its victims: the `most` that it takes, and the `points` that it spends on
 * them by their Hit Dice. The rules roll a Quota; the forecast and the computer go through every
 * one. */
#ifndef RULES_QUOTA_H
#define RULES_QUOTA_H

#include "battle/event.h"
#include "rules/area.h"

enum {
    /* Chances are whole numbers out of this, so that the computer decides alike on every machine.
     */
    QUOTA_CERTAIN = 1 << 30
};

typedef struct {
    int most;
    int points; /* still to spend */
} Quota;

static inline bool spell_has_quota(const Spell *spell)
{
    return formula_is_set(spell->most) || formula_is_set(spell->points);
}

Quota quota_roll(const Battle *battle, const Casting *casting, Random *dice);

/* Asked of each of the area's victims in turn: whether the spell goes on to number `index`, whose
 * points are then spent. If not, `*passing` is the event that says why. */
bool quota_admits(Quota *quota, const Battle *battle, const Casting *casting, const Area *area,
                  int index, Event *passing);

/* Told, for one fall of the dice, its chance and which of the area's victims are admitted. */
typedef void QuotaVisitor(void *context, const bool *is_admitted, int chance);

/* Visits every fall of the dice. Rounding may leave the chances a little short of QUOTA_CERTAIN. */
void quota_visit(const Battle *battle, const Casting *casting, const Area *area,
                 QuotaVisitor *visit, void *context);

/* For each of the area's victims, the chance in a hundred that it is admitted, rounded up. */
void quota_percents(const Battle *battle, const Casting *casting, const Area *area,
                    int percents[static AREA_SQUARES_MAX]);

#endif
