#include "review/review.h"

#include "review/study.h"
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
    SKETCH_POINTS = 32,
    /* No decision takes more than this share of a stage, however few there are. */
    SHARES_MIN = 12,
};

/* What each stage spends, in the units of a Playout's effort. */
static const double EFFORTS[STAGE_COUNT] = {1e6, 9e6, 10e6, 10e6, 10e6};

/* Even a battle that looks settled gets playouts, as if its outcome had this variance. */
static const double OPENNESS_LEAST = 0.01;

/* The work on one swing. */
typedef struct {
    Decision decision;
    DecisionKind kind;
    double weight; /* its share of the stage's effort; 0 to be passed over */
    double slope;
    double suspicion;
    Course better;
} Task;

/* The findings, with the readings from which their chart is drawn. */
typedef struct {
    Findings findings;
    Reading *readings;
    int edition; /* goes up with each change */
} Ledger;

struct Review {
    Replay *replay;
    uint64_t seed;
    int thoroughness;
    int count; /* of swings */
    Task *tasks;
    Stage stage;
    double weights; /* of all the tasks, in this stage */
    Progress progress;
    atomic_bool is_stopped;
    Lock *lock; /* of `found`, while a stage runs */
    Ledger found;
    Ledger shown; /* the reader's copy */
    double *scratch;
};

static void set_out(Review *review, const Decision *decisions, int count)
{
    const Replay *replay = review->replay;
    Battle battle;
    replay_seek(replay, 0, &battle);
    int position = 0;
    for (int i = 0; i <= count; i++) {
        const int command = i < count ? decisions[i].first : replay->command_count;
        review->tasks[i].decision = i < count ? decisions[i] : (Decision){command, command - 1};
        while (position < replay_position_after(replay, command)) {
            battle_apply(&battle, &replay->events[position++]);
        }
        const CreatureId who = (CreatureId)(i < count ? battle.active : NONE);
        review->found.findings.swings[i] =
            (Swing){.command = command,
                    .position = position,
                    .round = battle.round,
                    .who = who,
                    .side = who == NONE ? SIDE_FIRST : battle.creatures[who].side};
    }
    const Battle *last = &replay->last;
    review->found.readings[count].is_certain = battle_is_over(last);
    review->found.readings[count].outlook.chance =
        last->winner == NONE ? 0.5 : last->winner == SIDE_FIRST;
    review->count = review->found.findings.swing_count = count + 1;
    review->found.edition = 1;
}

static bool ledger_open(Ledger *ledger, size_t most)
{
    ledger->findings.swings = calloc(most, sizeof *ledger->findings.swings);
    ledger->readings = calloc(most, sizeof *ledger->readings);
    return ledger->findings.swings != NULL && ledger->readings != NULL;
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
    review->tasks = calloc(most, sizeof *review->tasks);
    review->scratch = calloc(2 * most, sizeof *review->scratch);
    Decision *decisions = calloc(most, sizeof *decisions);
    if (review->lock != NULL && review->replay != NULL && review->tasks != NULL &&
        review->scratch != NULL && decisions != NULL && ledger_open(&review->found, most) &&
        ledger_open(&review->shown, most)) {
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
        free(review->tasks);
        free(review->scratch);
        free(review->found.findings.swings);
        free(review->found.readings);
        free(review->shown.findings.swings);
        free(review->shown.readings);
        free(review);
    }
}

void review_stop(Review *review)
{
    review->is_stopped = true;
}

const Findings *review_findings(Review *review)
{
    const Ledger *found = &review->found;
    Ledger *shown = &review->shown;
    Swing *swings = shown->findings.swings;
    const size_t count = (size_t)review->count;
    lock_take(review->lock);
    const bool is_new = shown->edition != found->edition;
    if (is_new) {
        shown->edition = found->edition;
        shown->findings = found->findings;
        shown->findings.swings = memcpy(swings, found->findings.swings, count * sizeof *swings);
        memcpy(shown->readings, found->readings, count * sizeof *shown->readings);
    }
    shown->findings.progress = found->findings.progress;
    lock_release(review->lock);
    if (is_new) {
        chart_smooth(shown->readings, review->count, swings, review->scratch);
        findings_add_up(&shown->findings);
    }
    return &shown->findings;
}

static bool is_going(void *context, int done, int total)
{
    (void)done;
    (void)total;
    const Review *review = context;
    return !review->is_stopped;
}

/* Locks the findings, unless the work was stopped and so is not to be trusted. */
static bool begin_report(Review *review)
{
    if (review->is_stopped) {
        return false;
    }
    lock_take(review->lock);
    review->found.edition++;
    return true;
}

/* Turns a change in the first side's chance into one in the chooser's, or back. */
static double for_chooser(const Swing *swing, double change)
{
    return swing->side == SIDE_FIRST ? change : -change;
}

static void read_chance(Review *review, int index, const Study *study)
{
    const Reading reading = study_reading(study);
    review->tasks[index].kind = decision_kind(review->replay, study->decision);
    if (begin_report(review)) {
        review->found.readings[index] = reading;
        lock_release(review->lock);
    }
}

static void judge_choice(Review *review, int index, const Study *study)
{
    const Comparison choice = study_choice(study);
    if (begin_report(review)) {
        Swing *swing = &review->found.findings.swings[index];
        swing->choice = for_chooser(swing, choice.gain);
        review->found.readings[index].choice_error = choice.error;
        lock_release(review->lock);
    }
}

static void seek_better(Review *review, int index, const Study *study)
{
    const Swing *swing = &review->found.findings.swings[index];
    Task *task = &review->tasks[index];
    task->suspicion = study_seek_better(study, for_chooser(swing, swing->choice), &task->better);
}

static void prove(Review *review, int index, const Study *study)
{
    Mistake mistake = {.swing = index};
    if (study_prove(study, &review->tasks[index].better, &mistake) && begin_report(review)) {
        findings_add_mistake(&review->found.findings, &mistake);
        lock_release(review->lock);
    }
}

static void work(void *context, int first, int end)
{
    static void (*const WORKS[STAGE_COUNT])(Review *, int, const Study *) = {
        read_chance, read_chance, judge_choice, seek_better, prove};
    Review *review = context;
    const Stage stage = review->stage;
    for (int i = first; i < end && !review->is_stopped; i++) {
        const Task *task = &review->tasks[i];
        if (task->weight > 0) {
            const double share = fmin(task->weight / review->weights,
                                      1.0 / (stage == STAGE_PROOF ? MISTAKES_A_SIDE : SHARES_MIN));
            const Study study = {review->replay,
                                 task->decision,
                                 hash_number(review->seed, stage),
                                 (int)(EFFORTS[stage] * review->thoroughness / 100 * share),
                                 task->slope,
                                 {is_going, review}};
            WORKS[stage](review, i, &study);
        }
    }
}

static bool is_prime_suspect(const Review *review, int index)
{
    const Task *tasks = review->tasks;
    const Swing *swings = review->found.findings.swings;
    int worse = 0;
    for (int i = 0; i < review->count; i++) {
        worse += swings[i].side == swings[index].side &&
                 (tasks[i].suspicion > tasks[index].suspicion ||
                  (tasks[i].suspicion >= tasks[index].suspicion && i < index));
    }
    return worse < MISTAKES_A_SIDE;
}

/* Playouts go where the battle is open. */
static double weight_of(const Review *review, int index, Outlook near)
{
    const Task *task = &review->tasks[index];
    const Swing *swing = &review->found.findings.swings[index];
    const double effort = (near.effort + 1) / int_max(near.playouts, 1);
    const double need = sqrt((near.chance * (1 - near.chance) + OPENNESS_LEAST) * effort);
    if (review->found.readings[index].is_certain) {
        return 0;
    }
    switch (review->stage) {
    case STAGE_SKETCH:
        return index % (1 + review->count / SKETCH_POINTS) == 0 || index >= review->count - 2
                   ? review->count - index
                   : 0;
    case STAGE_CHART:
        return need;
    case STAGE_CHOICES:
        return swing->who != NONE && task->kind == DECISION_OTHER ? need : 0;
    case STAGE_SUSPECTS:
        return swing->who != NONE && swing->round > 0 && task->kind != DECISION_REFUSED ? need : 0;
    default:
        return task->suspicion >= MISTAKE_LEAST && is_prime_suspect(review, index);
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
    review->found.findings.progress = share;
    lock_release(review->lock);
    if (!progress_tell(review->progress, (int)(share * CERTAINTY), CERTAINTY)) {
        review_stop(review);
    }
    return !review->is_stopped;
}

static void finish(Review *review)
{
    Findings *findings = &review->found.findings;
    double variances[SIDE_COUNT] = {0};
    for (int i = 0; i < review->count; i++) {
        variances[findings->swings[i].side] += pow(review->found.readings[i].choice_error, 2);
    }
    if (begin_report(review)) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            findings->margins[side] = 1.96 * sqrt(variances[side]);
        }
        findings->progress = 1;
        findings->is_whole = true;
        lock_release(review->lock);
    }
}

void review_run(Review *review, int threads, Progress progress)
{
    review->progress = progress;
    for (Stage stage = STAGE_SKETCH; stage < STAGE_COUNT && !review->is_stopped; stage++) {
        review->stage = stage;
        review->weights = 0;
        for (int i = 0; i < review->count; i++) {
            const Outlook near = stage == STAGE_SKETCH
                                     ? (Outlook){0}
                                     : chart_outlook(review->found.readings, review->count, i);
            Task *task = &review->tasks[i];
            task->slope = outlook_slope(near);
            task->weight = weight_of(review, i, near);
            review->weights += task->weight;
        }
        crew_run(&(Job){work, review, 0, review->count, 1, threads, {tell_of_stage, review}});
    }
    finish(review);
}
