#include "ai/master/search.h"

enum {
    /* Past this many more of each candidate, luck is no longer what parts them. */
    STAGE_PLAYOUTS_MAX = 128,
    /* In each playout. A plan that is no better should not oust the usual one, and a delay that
     * only puts off the same deed wastes everyone's time. */
    BIAS = 3,
    /* Once, for what is known before any playout: the usual plan is often the best, and one that
     * strikes no blow seldom is. It tells only in a great battle, which gets few playouts. */
    HEAD_START = 150,
};

typedef struct {
    int candidate;
    int64_t score; /* of all its playouts */
} Runner;

/* The candidates still in the running, the best first. The usual one is never dropped. */
typedef struct {
    const Playouts *playouts;
    const Shortlist *shortlist;
    int count;
    Runner runners[CANDIDATES_MAX];
    int tried; /* the playouts that each has had */
    int spent;
} Race;

static void try_each(Race *race)
{
    for (Runner *runner = race->runners; runner < race->runners + race->count; runner++) {
        const Candidate *candidate = &race->shortlist->list[runner->candidate];
        const Playout playout =
            playout_run(race->playouts, &candidate->course, race->tried, PLAYOUT_SHORT);
        runner->score += playout.score + (candidate->kind == CANDIDATE_USUAL ? BIAS : 0) -
                         (candidate->kind == CANDIDATE_WAIT ? BIAS : 0);
        race->spent += playout.effort;
    }
    race->tried++;
}

static void rank(Race *race)
{
    for (int i = 1; i < race->count; i++) {
        const Runner runner = race->runners[i];
        int place = i;
        for (; place > 0 && runner.score > race->runners[place - 1].score; place--) {
            race->runners[place] = race->runners[place - 1];
        }
        race->runners[place] = runner;
    }
}

static void halve(Race *race)
{
    const int kept = int_max((race->count + 1) / 2, 2);
    for (int i = kept; i < race->count; i++) {
        if (race->runners[i].candidate == 0) {
            race->runners[kept - 1] = race->runners[i];
        }
    }
    race->count = kept;
}

static int head_start_of(CandidateKind kind)
{
    const bool is_idle =
        kind == CANDIDATE_STAND || kind == CANDIDATE_GROUND || kind == CANDIDATE_RETIRE;
    return kind == CANDIDATE_USUAL ? HEAD_START : is_idle ? -HEAD_START : 0;
}

int search_shortlist(const Playouts *playouts, const Shortlist *shortlist, int effort)
{
    Race race = {.playouts = playouts, .shortlist = shortlist, .count = shortlist->count};
    int stages = 0;
    for (int count = shortlist->count; count > 1; count = (count + 1) / 2) {
        stages++;
    }
    for (int i = 0; i < shortlist->count; i++) {
        race.runners[i] = (Runner){i, head_start_of(shortlist->list[i].kind)};
    }
    for (; stages > 0; stages--) {
        const int limit = race.spent + (effort - race.spent) / stages;
        const int last = race.tried + STAGE_PLAYOUTS_MAX;
        while (race.spent < limit && race.tried < last && playouts_may_go_on(playouts)) {
            try_each(&race);
        }
        rank(&race);
        halve(&race);
    }
    return race.runners[0].candidate;
}

Candidate master_choose(const Battle *battle, Progress progress)
{
    Shortlist shortlist;
    shortlist_draw_up(&shortlist, battle);
    Playouts playouts;
    playouts_begin(&playouts, battle, battle->creatures[battle->active].side, 0, progress);
    return shortlist.list[search_shortlist(&playouts, &shortlist, MASTER_EFFORT)];
}
