#include "screens/replays/commentary.h"

#include "review/decisions.h"
#include "screens/common/own_side.h"
#include "screens/common/phrases.h"
#include "store/replay_verify.h"

#include <string.h>

enum {
    /* A chart that has changed is rasterised afresh, so it does not change at every frame. */
    TICKS_BETWEEN_LOOKS = 12,
    /* Any closer, and the lines of the rounds would be a wash. */
    RULE_SPACING_LEAST = 4,
};

static const float SKETCH_MARGIN = 1.5F;

void commentary_release(Commentary *commentary)
{
    reviewer_free(commentary->reviewer);
    memset(commentary, 0, sizeof *commentary);
}

static void rule_rounds(ChanceChart *chart, const Replay *replay)
{
    const ReplayMarks *rounds = &replay->marks[MARK_ROUND];
    const int stride = 1 + rounds->count * RULE_SPACING_LEAST / CHANCE_POINTS;
    for (int i = 0; i < rounds->count; i += stride) {
        chart->is_ruled[(int64_t)rounds->at[i] * (CHANCE_POINTS - 1) / replay->event_count] = true;
    }
}

void commentary_begin(Commentary *commentary, const Replay *replay, const Game *game)
{
    commentary_release(commentary);
    commentary->replay = replay;
    commentary->side = own_side(&replay->facts);
    commentary->is_current =
        game_catalogue(game) != NULL &&
        replay_is_current(replay, game_catalogue(game), &commentary->difference);
    if (game_catalogue(game) == NULL) {
        error_set(&commentary->difference, "the tables could not be loaded");
    }
    commentary->here.swing = commentary->pointed.swing = NONE;
    commentary->picked = commentary->sketched = NONE;
    commentary->chart.above = side_tone(commentary->side);
    commentary->chart.below = side_tone(side_other(commentary->side));
    rule_rounds(&commentary->chart, replay);

    const Host *host = game_host(game);
    commentary->reviewer =
        reviewer_start(replay, host->thoroughness > 0 ? host->thoroughness : REVIEW_THOROUGHNESS,
                       host->thread_count, &commentary->trouble);
    commentary->state = commentary->reviewer != NULL ? COMMENTARY_WORKING : COMMENTARY_FAILED;
}

int commentary_swing_at(const Commentary *commentary, int position)
{
    int low = 0;
    int high = commentary->findings->swing_count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (commentary->findings->swings[middle].position <= position) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

double commentary_chance(const Commentary *commentary, int swing)
{
    const double chance = commentary->findings->swings[swing].chance;
    return commentary->side == SIDE_FIRST ? chance : 1 - chance;
}

int commentary_highlight_of(const Commentary *commentary, int swing)
{
    for (int i = 0; i < commentary->highlight_count; i++) {
        if (commentary->highlights[i].swing == swing) {
            return i;
        }
    }
    return NONE;
}

Side commentary_side_to_lead(const Commentary *commentary, int swing)
{
    const bool is_mistake = commentary_highlight_of(commentary, swing) < commentary->mistake_count;
    return is_mistake || !is_personal(&commentary->replay->facts)
               ? commentary->findings->swings[swing].side
               : commentary->side;
}

int commentary_step(const Commentary *commentary, int step)
{
    const int count = commentary->highlight_count;
    const int seen = commentary_highlight_of(commentary, commentary->picked);
    return commentary->highlights[((step < 0 ? int_max(seen, 0) : seen) + step + count) % count]
        .swing;
}

/* The line goes as far as the work has. The battle's end is known from the first. */
static void plot(Commentary *commentary)
{
    const Swing *swings = commentary->findings->swings;
    const int count = commentary->findings->swing_count;
    const double stride = (double)commentary->replay->event_count / (CHANCE_POINTS - 1);
    ChanceChart *chart = &commentary->chart;
    chart->known = 0;
    for (int to = 1; to < count && swings[to].is_known; to++) {
        const int from = swings[to - 1].position;
        const int span = int_max(swings[to].position - from, 1);
        const double start = commentary_chance(commentary, to - 1);
        const double rise = commentary_chance(commentary, to) - start;
        while (chart->known < CHANCE_POINTS &&
               (to == count - 1 || chart->known * stride <= swings[to].position)) {
            const double share = (chart->known * stride - from) / span;
            chart->chances[chart->known++] = (float)(start + rise * share);
        }
    }
}

static void list_highlights(Commentary *commentary)
{
    const Findings *findings = commentary->findings;
    const ReplaySide *sides = commentary->replay->facts.sides;
    commentary->highlight_count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < findings->mistake_count; i++) {
            const Mistake *mistake = &findings->mistakes[i];
            const Player player = sides[findings->swings[mistake->swing].side].player;
            if ((player == PLAYER_PERSON) == (pass == 0)) {
                commentary->highlights[commentary->highlight_count++] =
                    (Highlight){mistake->swing, mistake};
            }
        }
    }
    commentary->mistake_count = commentary->highlight_count;
    /* Until the chart has settled they would come and go, and some would be its noise. */
    for (int i = 0; findings->is_whole && i < findings->turning_point_count; i++) {
        if (commentary_highlight_of(commentary, findings->turning_points[i]) == NONE) {
            commentary->highlights[commentary->highlight_count++] =
                (Highlight){findings->turning_points[i], NULL};
        }
    }
}

static void take_findings(Commentary *commentary)
{
    const bool is_working = reviewer_is_working(commentary->reviewer);
    const Findings *findings = reviewer_findings(commentary->reviewer);
    if (findings != NULL && findings->swings[0].is_known) {
        commentary->findings = findings;
        plot(commentary);
        list_highlights(commentary);
    }
    if (findings != NULL && findings->is_whole) {
        commentary->state = COMMENTARY_WHOLE;
    } else if (!is_working) {
        commentary->state = COMMENTARY_FAILED;
        error_set(&commentary->trouble, "out of memory");
    }
}

void commentary_stop(Commentary *commentary)
{
    if (commentary->state == COMMENTARY_WORKING) {
        take_findings(commentary);
    }
    if (commentary->state == COMMENTARY_WORKING) {
        reviewer_stop(commentary->reviewer);
        commentary->state = COMMENTARY_STOPPED;
    }
}

static bool is_allowed(const Replay *replay, Decision decision, const Battle *before)
{
    Battle battle;
    battle_copy(&battle, before);
    for (int i = decision.first; i <= decision.last; i++) {
        if (command_check(&battle, &replay->commands[i].command) != ALLOWED) {
            return false;
        }
        for (int at = replay_position_after(replay, i); at < replay->commands[i].end; at++) {
            battle_apply(&battle, &replay->events[at]);
        }
    }
    return true;
}

static void remark_on(const Commentary *commentary, Remark *remark, int index)
{
    if (remark->swing == index) {
        return;
    }
    *remark = (Remark){.swing = index};
    const Swing *swing = index != NONE ? &commentary->findings->swings[index] : NULL;
    if (swing == NULL || swing->who == NONE || swing->round == 0) {
        return;
    }
    const Decision decision = {swing->command, swing[1].command - 1};
    Battle before;
    replay_seek(commentary->replay, swing->position, &before);
    if (is_allowed(commentary->replay, decision, &before)) {
        remark->course = decision_course(commentary->replay, decision, &before);
        remark->words = course_words(&before, &remark->course, NULL);
    }
}

void commentary_point_at(Commentary *commentary, int swing)
{
    remark_on(commentary, &commentary->pointed, swing);
}

void commentary_leave_field(Commentary *commentary, View *view)
{
    commentary->sketched = NONE;
    for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
        view->sketches[kind].is_drawn = false;
    }
}

/* The size of a square changes only if the sketches would not fit. */
static void bring_into_view(View *view, Body subject)
{
    Camera *camera = &view->camera;
    const int tile = camera_fitting_tile(camera, subject);
    if (tile < camera_tile(camera)) {
        camera_frame(camera, subject, tile);
    } else {
        camera_reveal(camera, subject, SKETCH_MARGIN);
    }
    /* Or the camera would soon close in on the creatures, and might leave out a path. */
    view->framing.round = view->battle.round;
}

static void draw_highlight(Commentary *commentary, View *view, const Highlight *highlight)
{
    Sketch *played = &view->sketches[SKETCH_PLAYED];
    Sketch *better = &view->sketches[SKETCH_ADVISED];
    commentary->sketched = highlight->swing;
    sketch_course(played, &view->battle, &commentary->here.course);
    if (highlight->mistake != NULL) {
        sketch_course(better, &view->battle, &highlight->mistake->better);
    }
    if (played->is_drawn) {
        bring_into_view(view, better->is_drawn ? body_union(played->bounds, better->bounds)
                                               : played->bounds);
    }
}

/* A round or a turn opens within the last command of the one before, but belongs to what comes. */
static int swing_on_show(const Commentary *commentary, int position)
{
    const int swing = commentary_swing_at(commentary, position);
    const int opening = int_max(replay_previous(commentary->replay, MARK_ROUND, position + 1),
                                replay_previous(commentary->replay, MARK_TURN, position + 1));
    return int_min(swing + (opening > commentary->findings->swings[swing].position),
                   commentary->findings->swing_count - 1);
}

static void follow_playhead(Commentary *commentary, View *view, bool is_paused)
{
    const int swing = swing_on_show(commentary, view->shown);
    remark_on(commentary, &commentary->here, swing);
    const int index = commentary_highlight_of(commentary, swing);
    const bool is_at_highlight =
        is_paused && index != NONE && view->shown == commentary->findings->swings[swing].position;
    if (!is_at_highlight) {
        commentary_leave_field(commentary, view);
    } else if (commentary->sketched != swing) {
        commentary_leave_field(commentary, view);
        commentary->picked = swing;
        draw_highlight(commentary, view, &commentary->highlights[index]);
    }
}

bool commentary_tick(Commentary *commentary, View *view, bool is_paused)
{
    if (commentary->state == COMMENTARY_WORKING && ++commentary->ticks % TICKS_BETWEEN_LOOKS == 0) {
        take_findings(commentary);
    }
    if (commentary->findings != NULL) {
        follow_playhead(commentary, view, is_paused);
    } else {
        commentary_leave_field(commentary, view);
    }
    return commentary->state == COMMENTARY_WORKING;
}
