#include "review/advice.h"

#include "ai/master/search.h"
#include "review/estimate.h"

#include <math.h>

enum {
    /* The master's own playouts have the salt 0, and flatter the course that they chose. */
    FRESH_SALT = 1,
    EFFORT_LEAST = 300000,
    /* A greater battle has longer playouts, and would get too few of them. */
    EFFORT_A_CREATURE = 25000,
    EFFORT_MOST = 800000,
};

/* A gain is told only if it is so many standard errors, and worth a point. */
static const double GAIN_ERRORS = 2.5;
static const double GAIN_LEAST = 0.01;

static Outlook estimate_chance(Advice *advice, const Playouts *playouts)
{
    const Battle *battle = playouts->battle;
    const int standing = battle->standing[SIDE_FIRST] + battle->standing[SIDE_SECOND];
    const Outlook outlook =
        estimate_outlook(playouts, (Line){battle, &advice->course},
                         int_clamp(standing * EFFORT_A_CREATURE, EFFORT_LEAST, EFFORT_MOST));
    advice->chance = outlook.chance;
    advice->playouts = outlook.playouts;
    return outlook;
}

static void compare_with_usual(Advice *advice, const Playouts *playouts, double slope)
{
    const Battle *battle = playouts->battle;
    Shortlist shortlist;
    shortlist_draw_up(&shortlist, battle);
    const Course *usual = &shortlist.list[0].course;
    const Comparison comparison = estimate_gain(playouts, (Line){battle, &advice->course},
                                                (Line){battle, usual}, slope, EFFORT_LEAST);
    /* Neither line can have a chance beyond 0 or 1. */
    const double gain = fmin(fmax(comparison.gain, advice->chance - 1), advice->chance);
    advice->is_unusual = true;
    advice->gain = fabs(gain) >= fmax(GAIN_LEAST, GAIN_ERRORS * comparison.error) ? gain : 0;
    advice->usual_words = course_words(battle, usual, &advice->course);
    if (usual->commands[0].kind != COMMAND_MOVE &&
        advice->course.commands[0].kind == COMMAND_MOVE) {
        text_append(advice->usual_words.text, sizeof advice->usual_words.text, " from here");
    }
}

void advice_work_out(Advice *advice, const Battle *battle, Progress leave)
{
    Playouts playouts;
    playouts_begin(&playouts, battle, battle->creatures[battle->active].side, FRESH_SALT, leave);
    if (battle_is_deploying(battle)) {
        *advice = (Advice){.course = course_new(battle),
                           .words = {"begin the fight from these places"},
                           .reason = reason_for_places(battle)};
        course_add(&advice->course, battle, &(Command){.kind = COMMAND_READY});
        estimate_chance(advice, &playouts);
        return;
    }
    const Candidate choice = master_choose(battle, leave);
    *advice = (Advice){.course = choice.course};
    if (!progress_tell(leave, 0, 1)) {
        return;
    }
    const Outlook outlook = estimate_chance(advice, &playouts);
    advice->words = course_words(battle, &advice->course, NULL);
    advice->reason = reason_for_course(battle, &advice->course);
    if (choice.kind != CANDIDATE_USUAL && progress_tell(leave, 0, 1)) {
        compare_with_usual(advice, &playouts, outlook_slope(outlook));
    }
}
