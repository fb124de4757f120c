#include "sim/paired.h"

#include <math.h>

void paired_add(PairedWins *wins, bool is_won_without, bool is_won_with)
{
    wins->fights++;
    wins->wins += is_won_without;
    wins->gained += is_won_with && !is_won_without;
    wins->lost += is_won_without && !is_won_with;
}

PairedWins paired_sum(PairedWins a, PairedWins b)
{
    return (PairedWins){a.fights + b.fights, a.wins + b.wins, a.gained + b.gained, a.lost + b.lost};
}

double paired_gain(PairedWins wins)
{
    return wins.fights == 0 ? 0 : 100.0 * (wins.gained - wins.lost) / wins.fights;
}

/* After Agresti and Min, who add half a fight of each of the four outcomes. */
double paired_error(PairedWins wins)
{
    const double fights = wins.fights + 2;
    const double net = wins.gained - wins.lost;
    return 100 * sqrt(wins.gained + wins.lost + 1 - net * net / fights) / fights;
}

double paired_margin(PairedWins wins)
{
    const double z = 1.959964;
    return z * paired_error(wins);
}
