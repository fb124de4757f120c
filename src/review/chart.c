#include "review/chart.h"

#include <math.h>

enum {
    POOL_PLAYOUTS = 200,
    POOL_REACH = 12,
};

/* How far the chance may move, as a standard deviation, beyond what is accounted for. */
static const double DRIFT_UNEVENTFUL = 0.003;
static const double DRIFT_EVENTFUL = 0.01;
static const double DRIFT_OF_INITIATIVE = 0.2; /* of the deviation of one playout's win */
static const double DRIFT_OF_SHIFT = 0.0006;   /* for each thousandth of a lead */

/* Two readings that differ by more than this many variances show a leap that nothing foretold. */
static const double LEAP_VARIANCES = 6;

Outlook chart_outlook(const Reading *readings, int count, int index)
{
    Outlook pool = {0};
    double wins = 0;
    for (int reach = 0; reach <= POOL_REACH && pool.playouts < POOL_PLAYOUTS; reach++) {
        for (int i = index - reach; i <= index + reach; i += int_max(2 * reach, 1)) {
            if (i >= 0 && i < count) {
                const Outlook *outlook = &readings[i].outlook;
                pool.playouts += outlook->playouts;
                pool.effort += outlook->effort;
                pool.covariation += outlook->covariation;
                pool.variation += outlook->variation;
                wins += outlook->chance * outlook->playouts;
            }
        }
    }
    /* Never quite 0 or 1, which so few playouts cannot prove. */
    pool.chance = (wins + 0.5) / (pool.playouts + 1);
    return pool;
}

static bool is_read(const Reading *reading)
{
    return reading->is_certain || reading->outlook.playouts > 0;
}

static double noise_of(const Reading *reading, Outlook pool)
{
    return reading->is_certain ? 0 : pool.chance * (1 - pool.chance) / reading->outlook.playouts;
}

/* From one swing to the next. */
typedef struct {
    double mean;
    double variance;
} Step;

static Step step_from(const Reading *readings, int count, const Swing *swings, int index)
{
    const Reading *from = &readings[index];
    const Reading *to = from + 1;
    const Outlook pool = chart_outlook(readings, count, index);
    const double deviation = sqrt(pool.chance * (1 - pool.chance));
    Step step = {swings[index].choice + outlook_slope(pool) * from->luck,
                 pow(from->is_uneventful ? DRIFT_UNEVENTFUL : DRIFT_EVENTFUL, 2) +
                     pow(from->ends_round ? DRIFT_OF_INITIATIVE * deviation : 0, 2) +
                     pow(DRIFT_OF_SHIFT * from->shift * 2 * deviation, 2) +
                     pow(from->choice_error, 2)};
    if (is_read(from) && is_read(to)) {
        const double surprise = to->outlook.chance - from->outlook.chance - step.mean;
        const double noise =
            noise_of(from, pool) + noise_of(to, chart_outlook(readings, count, index + 1));
        step.variance += fmax(surprise * surprise - LEAP_VARIANCES * noise, 0);
    }
    return step;
}

void chart_smooth(const Reading *readings, int count, Swing *swings, double *scratch)
{
    double *foreseen = scratch;      /* each chance, going by those before it alone */
    double *pulls = scratch + count; /* how far the one before follows a correction to it */
    double chance = 0.5;
    double variance = 1;
    int last_read = NONE;
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            const Step step = step_from(readings, count, swings, i - 1);
            pulls[i] = variance / (variance + step.variance);
            chance += step.mean;
            variance += step.variance;
        }
        foreseen[i] = chance;
        if (is_read(&readings[i])) {
            const double noise = noise_of(&readings[i], chart_outlook(readings, count, i));
            const double trust = variance / (variance + noise);
            chance += trust * (readings[i].outlook.chance - chance);
            variance *= 1 - trust;
            last_read = readings[i].is_certain ? last_read : i;
        }
        swings[i].chance = chance;
    }
    for (int i = count - 1; i > 0; i--) {
        swings[i - 1].chance += pulls[i] * (swings[i].chance - foreseen[i]);
    }
    for (int i = 0; i < count; i++) {
        swings[i].chance = readings[i].is_certain ? readings[i].outlook.chance
                                                  : fmin(fmax(swings[i].chance, 0), 1);
        swings[i].is_known = i <= last_read || readings[i].is_certain;
    }
}
