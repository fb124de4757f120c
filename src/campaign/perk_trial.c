#include "campaign/perk_trial.h"

#include "campaign/close_fights.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A line-up is used from half the party's level to this many levels above it. */
    LEVELS_ABOVE = 4,
    /* The most times that the spread is fought again, for a perk near the upper bound. */
    ENCORES_MAX = 2,
    /* The most parts of a sequel. Each is as long as the spread, in half the battles of the last.
     */
    SEQUELS_MAX = 3,
};

/* The fights of one party without the perks on trial, which all those trials share. */
typedef struct {
    const Sampling *sampling;
    int count;
    const Lineup *lineups[TRIAL_BATTLES_MAX];
    CloseFights *fights[TRIAL_BATTLES_MAX];
} Bench;

/* More fights for one trial in some of its battles, which may each have a thread. */
typedef struct {
    const Bench *bench;
    const Party *party;
    PerkTrial *trial;
    bool is_sequel;
    int fights; /* in each */
    int count;
    int battles[TRIAL_BATTLES_MAX];
    bool has_failed[TRIAL_BATTLES_MAX];
    Error errors[TRIAL_BATTLES_MAX];
} Stage;

static PairedWins all_of(const TrialBattle *battle)
{
    return paired_sum(battle->wins, battle->sequel);
}

static void fight_battles(void *context, int first, int end)
{
    Stage *stage = context;
    for (int i = first; i < end; i++) {
        TrialBattle *battle = &stage->trial->battles[stage->battles[i]];
        const int fought = all_of(battle).fights;
        stage->has_failed[i] = !close_fights_compare(
            stage->bench->fights[stage->battles[i]], stage->party, fought, fought + stage->fights,
            stage->is_sequel ? &battle->sequel : &battle->wins, &stage->errors[i]);
    }
}

static bool fight_stage(Stage *stage, Error *error)
{
    crew_run(
        &(Job){fight_battles, stage, 0, stage->count, 1, stage->bench->sampling->threads, {0}});
    for (int i = 0; i < stage->count; i++) {
        if (stage->has_failed[i]) {
            return error_set(error, "%s", stage->errors[i].message);
        }
    }
    return true;
}

/* In standard errors. */
static double height(PairedWins wins)
{
    return paired_gain(wins) / paired_error(wins);
}

static void keep_better_half(Stage *stage)
{
    const TrialBattle *battles = stage->trial->battles;
    const int kept = (stage->count + 1) / 2;
    for (int place = 0; place < kept; place++) {
        for (int i = place + 1; i < stage->count; i++) {
            const int rival = stage->battles[i];
            if (height(all_of(&battles[rival])) > height(all_of(&battles[stage->battles[place]]))) {
                stage->battles[i] = stage->battles[place];
                stage->battles[place] = rival;
            }
        }
    }
    stage->count = kept;
}

static bool is_near_the_limit(PairedWins wins)
{
    return fabs(paired_gain(wins) - PERK_WORTH_MAX) < paired_margin(wins);
}

static bool run_trial(const Bench *bench, const Party *party, PerkTrial *trial, Error *error)
{
    const int repeats = bench->sampling->repeats;
    Stage stage = {bench, party, trial, .fights = repeats, .count = bench->count};
    trial->battle_count = bench->count;
    for (int i = 0; i < bench->count; i++) {
        trial->battles[i].lineup = bench->lineups[i];
        stage.battles[i] = i;
    }
    bool sound = fight_stage(&stage, error);
    for (int i = 0; sound && i < ENCORES_MAX && is_near_the_limit(perk_trial_total(trial)); i++) {
        sound = fight_stage(&stage, error);
    }
    stage.is_sequel = true;
    for (int i = 0; sound && i < SEQUELS_MAX && !perk_trial_tells(trial); i++) {
        keep_better_half(&stage);
        stage.fights = repeats * bench->count / stage.count;
        sound = fight_stage(&stage, error);
    }
    for (int i = 0; sound && i < bench->count; i++) {
        trial->battles[i].might =
            close_fights_might(bench->fights[i], trial->battles[i].wins.fights);
    }
    return sound;
}

/* A party that is above every line-up meets those that a party of the highest one's level would. */
static bool open_bench(Bench *bench, const Party *party, int level, Error *error)
{
    const Catalogue *catalogue = bench->sampling->catalogue;
    int highest = 0;
    for (int i = 0; i < catalogue->lineup_count; i++) {
        highest = int_max(highest, catalogue->lineups[i].level);
    }
    for (int i = 0; i < catalogue->lineup_count && bench->count < TRIAL_BATTLES_MAX; i++) {
        const Lineup *lineup = &catalogue->lineups[i];
        if (lineup->level < int_min(level, highest) / 2 || lineup->level > level + LEVELS_ABOVE) {
            continue;
        }
        bench->lineups[bench->count] = lineup;
        bench->fights[bench->count] =
            close_fights_new(catalogue, party, lineup, bench->sampling->seed, error);
        if (bench->fights[bench->count++] == NULL) {
            return false;
        }
    }
    return true;
}

/* The first of the trials, and each later one that has the same party. */
static bool run_alike(const Sampling *sampling, const Party *ready, PerkTrial *trials, int count,
                      Error *error)
{
    const PerkBearer first = trials[0].bearer;
    Bench bench = {.sampling = sampling};
    Party party;
    bool sound = perk_bearer_party(sampling->catalogue, ready, first, &party, error) != NONE &&
                 open_bench(&bench, &party, first.level, error);
    for (PerkTrial *trial = trials; sound && bench.count > 0 && trial < trials + count; trial++) {
        const PerkBearer bearer = trial->bearer;
        if (bearer.hero_class == NULL || !perk_bearers_share_a_party(ready, bearer, first)) {
            continue;
        }
        const int place = perk_bearer_party(sampling->catalogue, ready, bearer, &party, error);
        sound = place != NONE;
        if (sound) {
            Hero *hero = &party.heroes[place];
            hero->perks[hero->perk_count++] = bearer.perk;
            sound = run_trial(&bench, &party, trial, error);
        }
    }
    for (int i = 0; i < bench.count; i++) {
        close_fights_free(bench.fights[i]);
    }
    return sound;
}

bool perk_trials_run(const Sampling *sampling, const HeroClass *only, PerkTrial *trials, int count,
                     Error *error)
{
    Party ready;
    bool sound = party_ready(sampling->catalogue, &ready, error);
    for (PerkTrial *trial = trials; sound && trial < trials + count; trial++) {
        *trial = (PerkTrial){
            .bearer = perk_bearer_choose(sampling->catalogue, &ready, only, trial->bearer.perk)};
    }
    for (int i = 0; sound && i < count; i++) {
        if (trials[i].bearer.hero_class != NULL && trials[i].battle_count == 0) {
            sound = run_alike(sampling, &ready, trials + i, count - i, error);
        }
    }
    return sound;
}

PairedWins perk_trial_total(const PerkTrial *trial)
{
    PairedWins total = {0};
    for (int i = 0; i < trial->battle_count; i++) {
        total = paired_sum(total, trial->battles[i].wins);
    }
    return total;
}

PairedWins perk_trial_sequel(const PerkTrial *trial)
{
    PairedWins total = {0};
    for (int i = 0; i < trial->battle_count; i++) {
        total = paired_sum(total, trial->battles[i].sequel);
    }
    return total;
}

int perk_trial_best(const PerkTrial *trial)
{
    int best = 0;
    for (int i = 1; i < trial->battle_count; i++) {
        best =
            height(all_of(&trial->battles[i])) > height(all_of(&trial->battles[best])) ? i : best;
    }
    return best;
}

/* Chance passes this in one test of 80, and a trial makes at most 1 + SEQUELS_MAX. */
bool perk_trial_tells(const PerkTrial *trial)
{
    const double beyond_noise = 2.242;
    return height(perk_trial_total(trial)) > beyond_noise ||
           height(perk_trial_sequel(trial)) > beyond_noise;
}
