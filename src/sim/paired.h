/* What a change does to a win rate, from fights that were each fought twice on one seed: without
 * the change and with it. */
#ifndef SIM_PAIRED_H
#define SIM_PAIRED_H

#include <stdbool.h>

typedef struct {
    int fights;
    int wins;   /* without the change */
    int gained; /* lost without it, and won with it */
    int lost;
} PairedWins;

void paired_add(PairedWins *wins, bool is_won_without, bool is_won_with);
PairedWins paired_sum(PairedWins a, PairedWins b);

/* In points of win rate: what the change adds, the standard error of that, and half the width of
 * its 95% interval. */
double paired_gain(PairedWins wins);
double paired_error(PairedWins wins);
double paired_margin(PairedWins wins);

#endif
