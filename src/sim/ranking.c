#include "sim/ranking.h"

#include "base/csv.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    ITERATIONS_MAX = 500,
    MEAN_RATING = 1500,
    POINTS_FOR_TENFOLD = 400
};

static const double SETTLED = 1e-9;
static const double Z_95 = 1.959964;

/* One monster's part in the fit. */
typedef struct {
    double strength;
    double gained; /* these three are sums over its meetings */
    double lost;
    double information;
} Contender;

static void add_meeting(Contender *fit, double opponent, double won, double lost)
{
    const double both = fit->strength + opponent;
    fit->gained += won * opponent / both;
    fit->lost += lost / both;
    fit->information += (won + lost) * fit->strength * opponent / (both * both);
}

/* Each also gets one drawn fight with an average opponent, so that a monster which never loses
 * still has a rating. */
static void sum_meetings(const RoundRobin *robin, Contender *fits)
{
    for (int i = 0; i < robin->catalogue->listed_monster_count; i++) {
        fits[i] = (Contender){.strength = fits[i].strength};
        add_meeting(&fits[i], 1, 0.5, 0.5);
    }
    for (int index = 0; index < robin->pairs_done; index++) {
        const Pair pair = round_robin_pair(robin, index);
        const SeriesResult *result = &robin->results[index];
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            const Side other = side_other(side);
            add_meeting(&fits[pair.monsters[side]], fits[pair.monsters[other]].strength,
                        result->wins[side] + result->draws / 2.0,
                        result->wins[other] + result->draws / 2.0);
        }
    }
}

/* Newman's iteration for the most likely strengths, half a step at a time so that it cannot swing.
 * Their geometric mean is kept at 1. */
static void fit_strengths(const RoundRobin *robin, Contender *fits)
{
    const int count = robin->catalogue->listed_monster_count;
    for (int i = 0; i < count; i++) {
        fits[i].strength = 1;
    }
    double change = 1;
    for (int pass = 0; pass < ITERATIONS_MAX && change > SETTLED; pass++) {
        sum_meetings(robin, fits);
        double log_mean = 0;
        for (int i = 0; i < count; i++) {
            log_mean += log(fits[i].strength * fits[i].gained / fits[i].lost) / 2 / count;
        }
        change = 0;
        for (int i = 0; i < count; i++) {
            const double next =
                sqrt(fits[i].strength * fits[i].gained / fits[i].lost) / exp(log_mean);
            change = fmax(change, fabs(log(next / fits[i].strength)));
            fits[i].strength = next;
        }
    }
}

static int compare_standings(const void *first, const void *second)
{
    const Standing *a = first;
    const Standing *b = second;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return strcmp(a->monster->id, b->monster->id);
}

static void count_records(const RoundRobin *robin, Standing *standings)
{
    for (int index = 0; index < robin->pairs_done; index++) {
        const Pair pair = round_robin_pair(robin, index);
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            Standing *standing = &standings[pair.monsters[side]];
            standing->wins += robin->results[index].wins[side];
            standing->losses += robin->results[index].wins[side_other(side)];
            standing->draws += robin->results[index].draws;
        }
    }
}

double ranking_score(const Standing *standing)
{
    const double fights = (double)(standing->wins + standing->losses + standing->draws);
    return ((double)standing->wins + (double)standing->draws / 2) / fmax(fights, 1);
}

Standing *ranking_make(const RoundRobin *robin)
{
    const size_t count = (size_t)robin->catalogue->listed_monster_count;
    Standing *standings = calloc(count + 1, sizeof *standings);
    Contender *fits = calloc(count + 1, sizeof *fits);
    if (standings == NULL || fits == NULL) {
        free(standings);
        free(fits);
        return NULL;
    }
    count_records(robin, standings);
    fit_strengths(robin, fits);
    for (size_t i = 0; i < count; i++) {
        Standing *standing = &standings[i];
        standing->monster = &robin->catalogue->monsters[i];
        standing->score = ranking_score(standing);
        standing->rating = MEAN_RATING + POINTS_FOR_TENFOLD * log10(fits[i].strength);
        standing->margin = Z_95 * POINTS_FOR_TENFOLD / log(10) / sqrt(fits[i].information);
    }
    free(fits);
    qsort(standings, count, sizeof *standings, compare_standings);
    return standings;
}

char *ranking_csv(const Standing *standings, int count)
{
    enum {
        LINE_SIZE = 4 * NAME_SIZE
    };
    char *csv = malloc(((size_t)count + 1) * LINE_SIZE);
    if (csv == NULL) {
        return NULL;
    }
    text_copy(csv, LINE_SIZE,
              CSV_UTF8_MARK "rank,id,name,score,rating,rating_low,rating_high,wins,losses,draws\n");
    char *line = csv;
    for (int i = 0; i < count; i++) {
        const Standing *standing = &standings[i];
        line += strlen(line);
        char name[NAME_SIZE];
        text_printable(name, sizeof name, standing->monster->id);
        text_format(line, LINE_SIZE, "%d,%s,", i + 1, name);
        text_printable(name, sizeof name, standing->monster->name);
        csv_append_text(line, LINE_SIZE, name);
        text_append(line, LINE_SIZE, ",%.4f,%.1f,%.1f,%.1f,%" PRId64 ",%" PRId64 ",%" PRId64 "\n",
                    standing->score, standing->rating, standing->rating - standing->margin,
                    standing->rating + standing->margin, standing->wins, standing->losses,
                    standing->draws);
    }
    return csv;
}
