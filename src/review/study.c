#include "review/study.h"

#include "ai/master/search.h"

#include <math.h>

/* A mistake loses so many standard errors, and so many in wins alone. */
static const double PROOF_ERRORS = 3;
static const double PROOF_ERRORS_IN_WINS = 1.5;

/* A decision set out for playouts, which are judged for the side that made it. */
typedef struct {
    const Study *study;
    Playouts playouts;
    Battle before;
    Battle at_the_roll; /* before its last command */
    Course last;
} Board;

static void set_out(Board *board, const Study *study)
{
    const Battle *before = &board->before;
    board->study = study;
    replay_seek_command(study->replay, study->decision.first, &board->before);
    playouts_begin(&board->playouts, before,
                   before->active == NONE ? SIDE_FIRST : before->creatures[before->active].side,
                   hash_number(study->salt, (uint64_t)study->decision.first), study->leave);
}

static Line usual_line(const Board *board)
{
    return (Line){&board->before, NULL};
}

/* What was played, up to the moment before its dice were rolled. */
static Line played_line(Board *board)
{
    const Replay *replay = board->study->replay;
    const int last = board->study->decision.last;
    replay_seek_command(replay, last, &board->at_the_roll);
    board->last = course_new(&board->at_the_roll);
    course_add(&board->last, &board->at_the_roll, &replay->commands[last].command);
    return (Line){&board->at_the_roll, &board->last};
}

static Comparison compare(const Board *board, Line line, Line over, int effort)
{
    return estimate_gain(&board->playouts, line, over, board->study->slope, effort);
}

/* Plays the decision's events on the board. */
static void read_sequel(Board *board, Reading *reading)
{
    const Replay *replay = board->study->replay;
    const Decision decision = board->study->decision;
    const Scales *scales = &board->playouts.scales;
    Battle *battle = &board->before;
    const int lead = scales_lead(scales, battle);
    Luck luck = luck_new(scales);
    reading->is_uneventful = true;
    for (int at = replay_position_after(replay, decision.first);
         at < replay_position_after(replay, decision.last + 1); at++) {
        const Event *event = &replay->events[at];
        reading->ends_round |= event->kind == EVENT_ROUND_BEGAN;
        reading->is_uneventful &= event_is_foregone(event->kind) || event->kind == EVENT_DELAYED ||
                                  event->kind == EVENT_TURN_ENDED ||
                                  event->kind == EVENT_TURN_BEGAN;
        luck_hear(&luck, battle, event);
        battle_apply(battle, event);
    }
    reading->luck = luck_total(&luck);
    reading->shift = scales_lead(scales, battle) - lead;
}

Reading study_reading(const Study *study)
{
    Board board;
    set_out(&board, study);
    scales_set(&board.playouts.scales, &board.before, SIDE_FIRST);
    Reading reading = {.outlook =
                           estimate_outlook(&board.playouts, usual_line(&board), study->effort)};
    read_sequel(&board, &reading);
    return reading;
}

Comparison study_choice(const Study *study)
{
    Board board;
    set_out(&board, study);
    return compare(&board, played_line(&board), usual_line(&board), study->effort);
}

double study_seek_better(const Study *study, double gain, Course *better)
{
    Board board;
    set_out(&board, study);
    const Battle *before = &board.before;
    if (creature_is_compelled(&before->creatures[before->active])) {
        return 0;
    }
    Shortlist shortlist;
    shortlist_draw_up(&shortlist, before);
    int best = search_shortlist(&board.playouts, &shortlist, study->effort / 3 * 2);
    double edge = 0;
    if (best > 0) {
        board.playouts.seed++;
        edge = compare(&board, (Line){before, &shortlist.list[best].course}, usual_line(&board),
                       study->effort / 3)
                   .gain;
        best = edge > 0 ? best : 0;
    }
    *better = shortlist.list[best].course;
    const Course played = decision_course(study->replay, study->decision, before);
    return courses_match(better, &played, before) ? 0 : fmax(edge, 0) - gain;
}

bool study_prove(const Study *study, const Course *better, Mistake *mistake)
{
    Board board;
    set_out(&board, study);
    const Battle *before = &board.before;
    const Comparison loss =
        compare(&board, (Line){before, better}, played_line(&board), study->effort);
    if (loss.gain < fmax(MISTAKE_LEAST, PROOF_ERRORS * loss.error) ||
        loss.gain_in_wins < PROOF_ERRORS_IN_WINS * loss.error_in_wins) {
        return false;
    }
    mistake->loss = fmin(loss.gain, 1);
    mistake->played = decision_course(study->replay, study->decision, before);
    mistake->better = *better;
    mistake->played_words = course_words(before, &mistake->played, NULL);
    mistake->better_words = course_words(before, better, &mistake->played);
    return true;
}
