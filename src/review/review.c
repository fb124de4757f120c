#include "review/review.h"

#include "ai/master/search.h"
#include "review/decisions.h"
#include "review/estimate.h"
#include "sim/crew.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

typedef enum {
    STAGE_SKETCH,
    STAGE_CHART,
    STAGE_CHOICES,
    STAGE_SUSPECTS,
    STAGE_PROOF,
    STAGE_COUNT,
} Stage;

enum {
    /* The first chart has at most this many points, however long the battle. */
    SKETCH_POINTS = 64,
    /* No decision takes more than this share of a stage, however few there are. */
    SHARES_MIN = 12,
};

/* What each stage spends, in the units of a Playout's effort. */
static const double EFFORTS[STAGE_COUNT] = {1e6, 9e6, 10e6, 10e6, 10e6};

/* A mistake loses at least this, by so many standard errors, and by so many in wins alone. */
static const double MISTAKE_LEAST = 0.02;
static const double PROOF_ERRORS = 3;
static const double PROOF_ERRORS_IN_WINS = 1.5;

/* The work on one swing. */
typedef struct {
    Decision decision;
    DecisionKind kind;
    double weight; /* its share of the stage's effort; 0 to be passed over */
    Outlook outlook;
    double error; /* of its choice */
    double suspicion;
    Course better;
} Study;

struct Review {
    Replay *replay;
    uint64_t seed;
    int thoroughness;
    Study *studies;
    Stage stage;
    double weights; /* of all the studies, in this stage */
    Progress progress;
    atomic_bool is_stopped;
    Lock *lock; /* of `found` */
    Findings found;
    Findings shown;
};

static void set_out(Review *review, const Decision *decisions, int count)
{
    const Replay *replay = review->replay;
    Battle battle;
    for (int i = 0; i <= count; i++) {
        const int command = i < count ? decisions[i].first : replay->command_count;
        review->studies[i].decision = i < count ? decisions[i] : (Decision){command, NONE};
        replay_seek_command(replay, command, &battle);
        const CreatureId who = (CreatureId)(i < count ? battle.active : NONE);
        Swing *swing = &review->found.swings[i];
        *swing = (Swing){.command = command,
                         .position = replay_position_after(replay, command),
                         .round = battle.round,
                         .who = who,
                         .side = who == NONE ? SIDE_FIRST : battle.creatures[who].side,
                         .is_known = battle_is_over(&battle),
                         .chance = battle.winner == NONE ? 0.5 : battle.winner == SIDE_FIRST};
    }
    review->found.swing_count = count + 1;
}

Review *review_new(const Replay *replay, int thoroughness, uint64_t seed)
{
    const size_t most = (size_t)replay->command_count + 1;
    Review *review = calloc(1, sizeof *review);
    if (review == NULL) {
        return NULL;
    }
    review->lock = lock_new();
    review->seed = seed;
    review->thoroughness = thoroughness;
    review->replay = replay_copy(replay, replay->command_count);
    review->studies = calloc(most, sizeof *review->studies);
    review->found.swings = calloc(most, sizeof(Swing));
    review->shown.swings = calloc(most, sizeof(Swing));
    Decision *decisions = calloc(most, sizeof *decisions);
    if (review->lock != NULL && review->replay != NULL && review->studies != NULL &&
        review->found.swings != NULL && review->shown.swings != NULL && decisions != NULL) {
        set_out(review, decisions, decisions_list(review->replay, decisions));
    } else {
        review_free(review);
        review = NULL;
    }
    free(decisions);
    return review;
}

void review_free(Review *review)
{
    if (review != NULL) {
        lock_free(review->lock);
        replay_free(review->replay);
        free(review->studies);
        free(review->found.swings);
        free(review->shown.swings);
        free(review);
    }
}

void review_stop(Review *review)
{
    review->is_stopped = true;
}

const Findings *review_findings(Review *review)
{
    Swing *swings = review->shown.swings;
    lock_take(review->lock);
    review->shown = review->found;
    review->shown.swings =
        memcpy(swings, review->found.swings, (size_t)review->found.swing_count * sizeof *swings);
    lock_release(review->lock);
    findings_add_up(&review->shown);
    return &review->shown;
}

static bool is_going(void *context, int done, int total)
{
    (void)done;
    (void)total;
    const Review *review = context;
    return !review->is_stopped;
}

/* One study in hand, on one thread. */
typedef struct {
    Review *review;
    Study *study;
    Swing *swing;
    int effort;
    Progress leave;
    Playouts playouts;
    Battle before;
    Battle at_the_roll; /* before its last command */
    Course last;
} Bench;

/* What was played, up to the moment before its dice were rolled. */
static Line played_line(Bench *bench)
{
    const Replay *replay = bench->review->replay;
    const int last = bench->study->decision.last;
    replay_seek_command(replay, last, &bench->at_the_roll);
    if (bench->at_the_roll.active == NONE) {
        return (Line){&bench->at_the_roll, NULL};
    }
    bench->last = course_new(&bench->at_the_roll);
    course_add(&bench->last, &bench->at_the_roll, &replay->commands[last].command);
    return (Line){&bench->at_the_roll, &bench->last};
}

/* Locks the findings, unless the work was stopped and so is not to be trusted. */
static bool begin_report(Review *review)
{
    if (review->is_stopped) {
        return false;
    }
    lock_take(review->lock);
    return true;
}

static void chart(Bench *bench)
{
    /* With the same dice to come at every point, the chart moves only when the battle does. */
    bench->playouts.seed = hash_number(bench->review->seed, bench->review->stage);
    const Outlook outlook = estimate_outlook(&bench->playouts, (Line){&bench->before, NULL},
                                             bench->effort, bench->leave);
    bench->study->outlook = outlook;
    bench->study->kind = decision_kind(bench->review->replay, bench->study->decision);
    if (begin_report(bench->review)) {
        bench->swing->chance =
            bench->swing->side == SIDE_FIRST ? outlook.chance : 1 - outlook.chance;
        bench->swing->is_known = true;
        lock_release(bench->review->lock);
    }
}

static Comparison compare(Bench *bench, Line line, Line over, int effort)
{
    return estimate_gain(&bench->playouts, line, over, bench->study->outlook.slope, effort,
                         bench->leave);
}

static void judge_choice(Bench *bench)
{
    const Comparison choice =
        compare(bench, played_line(bench), (Line){&bench->before, NULL}, bench->effort);
    const double chance = bench->study->outlook.chance;
    const double gain = fmin(fmax(choice.gain, -chance), 1 - chance);
    bench->study->error = choice.error;
    if (begin_report(bench->review)) {
        bench->swing->choice = bench->swing->side == SIDE_FIRST ? gain : -gain;
        lock_release(bench->review->lock);
    }
}

static void seek_better(Bench *bench)
{
    Study *study = bench->study;
    Shortlist shortlist;
    shortlist_draw_up(&shortlist, &bench->before);
    const int best =
        search_shortlist(&bench->playouts, &shortlist, bench->effort * 2 / 3, bench->leave);
    study->better = shortlist.list[best].course;
    const Course played = decision_course(bench->review->replay, study->decision, &bench->before);
    if (creature_is_compelled(&bench->before.creatures[bench->swing->who]) ||
        courses_match(&study->better, &played, &bench->before)) {
        return;
    }
    study->suspicion =
        bench->swing->side == SIDE_FIRST ? -bench->swing->choice : bench->swing->choice;
    if (best > 0) {
        bench->playouts.seed++;
        study->suspicion += compare(bench, (Line){&bench->before, &study->better},
                                    (Line){&bench->before, NULL}, bench->effort / 3)
                                .gain;
    }
}

static void prove(Bench *bench)
{
    Review *review = bench->review;
    const Battle *before = &bench->before;
    const Course *better = &bench->study->better;
    const Comparison loss =
        compare(bench, (Line){before, better}, played_line(bench), bench->effort);
    if (loss.gain < fmax(MISTAKE_LEAST, PROOF_ERRORS * loss.error) ||
        loss.gain_in_wins < PROOF_ERRORS_IN_WINS * loss.error_in_wins) {
        return;
    }
    const Course played = decision_course(review->replay, bench->study->decision, before);
    const Mistake mistake = {(int)(bench->swing - review->found.swings),
                             fmin(loss.gain, 1),
                             played,
                             *better,
                             course_words(before, &played, NULL),
                             course_words(before, better, &played)};
    if (begin_report(review)) {
        findings_add_mistake(&review->found, &mistake);
        lock_release(review->lock);
    }
}

static void work(void *context, int first, int end)
{
    static void (*const WORKS[STAGE_COUNT])(Bench *) = {chart, chart, judge_choice, seek_better,
                                                        prove};
    Review *review = context;
    Bench bench;
    bench.review = review;
    bench.leave = (Progress){is_going, review};
    for (int i = first; i < end && !review->is_stopped; i++) {
        bench.study = &review->studies[i];
        bench.swing = &review->found.swings[i];
        if (bench.study->weight > 0) {
            const double share = fmin(bench.study->weight / review->weights,
                                      review->stage == STAGE_PROOF ? 0.25 : 1.0 / SHARES_MIN);
            bench.effort = (int)(EFFORTS[review->stage] * review->thoroughness / 100 * share);
            replay_seek(review->replay, bench.swing->position, &bench.before);
            playouts_begin(&bench.playouts, &bench.before, bench.swing->side,
                           hash_number(review->seed, review->stage));
            WORKS[review->stage](&bench);
        }
    }
}

static bool is_prime_suspect(const Review *review, int index)
{
    const Study *studies = review->studies;
    int worse = 0;
    for (int i = 0; i < review->found.swing_count; i++) {
        worse += review->found.swings[i].side == review->found.swings[index].side &&
                 (studies[i].suspicion > studies[index].suspicion ||
                  (studies[i].suspicion >= studies[index].suspicion && i < index));
    }
    return worse < MISTAKES_A_SIDE;
}

/* Playouts go where the battle is open. `near` is the latest outlook at or before the swing. */
static double weight_of(const Review *review, int index, const Outlook *near)
{
    const Study *study = &review->studies[index];
    const Swing *swing = &review->found.swings[index];
    const int count = review->found.swing_count;
    const double need = sqrt((near->chance * (1 - near->chance) + 0.01) * near->effort);
    const bool is_over = index == count - 1 && battle_is_over(&review->replay->last);
    switch (review->stage) {
    case STAGE_SKETCH:
        return !is_over && index % (1 + count / SKETCH_POINTS) == 0 ? count - index : 0;
    case STAGE_CHART:
        return is_over ? 0 : need;
    case STAGE_CHOICES:
        return swing->who != NONE && study->kind == DECISION_OTHER ? need : 0;
    case STAGE_SUSPECTS:
        return swing->who != NONE && swing->round > 0 && study->kind != DECISION_REFUSED ? need : 0;
    default:
        return study->suspicion >= MISTAKE_LEAST && is_prime_suspect(review, index);
    }
}

static bool tell_of_stage(void *context, int done, int total)
{
    Review *review = context;
    double effort = 0;
    double spent = 0;
    for (Stage stage = STAGE_SKETCH; stage < STAGE_COUNT; stage++) {
        effort += EFFORTS[stage];
        spent += stage < review->stage ? EFFORTS[stage] : 0;
    }
    const double share = (spent + EFFORTS[review->stage] * done / total) / effort;
    lock_take(review->lock);
    review->found.progress = share;
    lock_release(review->lock);
    if (!progress_tell(review->progress, (int)(share * CERTAINTY), CERTAINTY)) {
        review_stop(review);
    }
    return !review->is_stopped;
}

static void finish(Review *review)
{
    double variances[SIDE_COUNT] = {0};
    for (int i = 0; i < review->found.swing_count; i++) {
        variances[review->found.swings[i].side] += pow(review->studies[i].error, 2);
    }
    if (begin_report(review)) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            review->found.margins[side] = 1.96 * sqrt(variances[side]);
        }
        review->found.progress = 1;
        review->found.is_whole = true;
        lock_release(review->lock);
    }
}

void review_run(Review *review, int threads, Progress progress)
{
    const int count = review->found.swing_count;
    review->progress = progress;
    for (review->stage = STAGE_SKETCH; review->stage < STAGE_COUNT && !review->is_stopped;
         review->stage++) {
        review->weights = 0;
        const Outlook *near = &review->studies[0].outlook;
        for (int i = 0; i < count && !review->is_stopped; i++) {
            Study *study = &review->studies[i];
            near = study->outlook.playouts > 0 ? &study->outlook : near;
            study->weight = weight_of(review, i, near);
            review->weights += study->weight;
        }
        crew_run(&(Job){work, review, 0, count, 1, threads, {tell_of_stage, review}});
    }
    finish(review);
}
