#include "review/estimate.h"

#include <math.h>

enum {
    PLAYOUTS_MIN = 6,
    PLAYOUTS_MAX = 1000,
    /* With fewer, a regression adds more noise than it takes away. */
    REGRESSION_PLAYOUTS_MIN = 24,
};

/* How far a gain told from the lead may be off: this much, and this share of itself. */
static const double LEAD_ERROR = 0.01;
static const double LEAD_ERROR_SHARE = 0.5;

/* Sums for a straight line through pairs of numbers. */
typedef struct {
    int count;
    double x, y, xx, xy, yy;
} Fit;

static void fit_add(Fit *fit, double x, double y)
{
    *fit = (Fit){fit->count + 1,  fit->x + x,      fit->y + y,
                 fit->xx + x * x, fit->xy + x * y, fit->yy + y * y};
}

static double fit_variation(const Fit *fit)
{
    return fit->xx - fit->x * fit->x / fit->count;
}

static double fit_covariation(const Fit *fit)
{
    return fit->xy - fit->x * fit->y / fit->count;
}

static double trusted_slope(const Fit *fit)
{
    return fit->count < REGRESSION_PLAYOUTS_MIN || fit_variation(fit) <= 0
               ? 0
               : fit_covariation(fit) / fit_variation(fit);
}

/* The mean of y, given that x is known to average 0. */
static double fit_mean(const Fit *fit)
{
    return (fit->y - trusted_slope(fit) * fit->x) / fit->count;
}

static double fit_error(const Fit *fit)
{
    const double spread =
        fit->yy - fit->y * fit->y / fit->count - trusted_slope(fit) * fit_covariation(fit);
    return sqrt(fmax(spread, 0) / fit->count / int_max(fit->count - 1, 1));
}

static Playout try_line(const Playouts *playouts, Line line, int number)
{
    Playouts from_there = *playouts;
    from_there.battle = line.battle;
    return playout_run(&from_there, line.course, number, PLAYOUT_WHOLE);
}

static bool has_time(const Playouts *playouts, int count, int spent, int effort)
{
    return count == 0 || ((count < PLAYOUTS_MIN || (count < PLAYOUTS_MAX && spent < effort)) &&
                          playouts_may_go_on(playouts));
}

Outlook estimate_outlook(const Playouts *playouts, Line line, int effort)
{
    Fit by_luck = {0};
    Fit by_lead = {0};
    int spent = 0;
    while (has_time(playouts, by_luck.count, spent, effort)) {
        const Playout playout = try_line(playouts, line, by_luck.count);
        fit_add(&by_luck, playout.luck, (double)playout.win / CERTAINTY);
        fit_add(&by_lead, playout.lead, (double)playout.win / CERTAINTY);
        spent += playout.effort;
    }
    return (Outlook){by_luck.count, fmin(fmax(fit_mean(&by_luck), 0), 1), spent,
                     fit_variation(&by_lead), fit_covariation(&by_lead)};
}

Comparison estimate_gain(const Playouts *playouts, Line line, Line over, double slope, int effort)
{
    Fit wins = {0};
    Fit leads = {0};
    int spent = 0;
    while (has_time(playouts, wins.count, spent, effort)) {
        const Playout one = try_line(playouts, line, wins.count);
        const Playout other = try_line(playouts, over, wins.count);
        fit_add(&wins, one.luck - other.luck, (double)(one.win - other.win) / CERTAINTY);
        fit_add(&leads, 0, slope * (one.earned_lead - other.earned_lead));
        spent += one.effort + other.effort;
    }
    const double by_lead = fit_mean(&leads);
    const double by_wins = fit_mean(&wins);
    /* Playouts that happen all to agree prove less than their spread would say. */
    const double noise = fmax(fit_error(&wins), 1.0 / wins.count);
    const double size = fmax(fabs(by_lead), fabs(by_wins) - 2 * noise);
    const double doubt = pow(LEAD_ERROR, 2) + pow(LEAD_ERROR_SHARE * size, 2);
    const double trust = doubt / (doubt + noise * noise);
    return (Comparison){by_lead + trust * (by_wins - by_lead),
                        (1 - trust) * fit_error(&leads) + trust * noise, by_wins, noise};
}
