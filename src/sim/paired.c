#include "sim/paired.h"

#include <math.h>

PairedWins paired_sum(PairedWins a, PairedWins b)
{
    return (PairedWins){a.fights + b.fights, a.wins + b.wins, a.gained + b.gained, a.lost + b.lost};
}

double paired_gain(PairedWins wins)
{
    return wins.fights == 0 ? 0 : 100.0 * (wins.gained - wins.lost) / wins.fights;
}

/* Agresti and Min's interval, which adds half a fight of each of the four outcomes. */
double paired_margin(PairedWins wins)
{
    const double z = 1.959964;
    const double fights = wins.fights + 2;
    const double net = wins.gained - wins.lost;
    return 100 * z * sqrt(wins.gained + wins.lost + 1 - net * net / fights) / fights;
}

double paired_luck(PairedWins wins)
{
    const int changed = wins.gained + wins.lost;
    return changed == 0 ? 1 : erfc((wins.gained - wins.lost - 1) / sqrt(2.0 * changed)) / 2;
}
