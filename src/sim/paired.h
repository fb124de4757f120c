/* What a change does to a win rate, from fights that were each fought twice on one seed: without
 * the change and with it. */
#ifndef SIM_PAIRED_H
#define SIM_PAIRED_H

typedef struct {
    int fights;
    int wins;   /* without the change */
    int gained; /* lost without it, and won with it */
    int lost;
} PairedWins;

PairedWins paired_sum(PairedWins a, PairedWins b);

/* In points of win rate: what the change adds, and half the width of the 95% interval round that.
 */
double paired_gain(PairedWins wins);
double paired_margin(PairedWins wins);

/* The chance that a change which is worth nothing would gain as much, by McNemar's test. */
double paired_luck(PairedWins wins);

#endif
