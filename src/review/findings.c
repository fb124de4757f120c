#include "review/findings.h"

#include <math.h>

static const double TURNING_POINT_LEAST = 0.1;

static double size_of(const Swing *swing)
{
    return fabs(swing->choice + swing->luck);
}

static void find_turning_points(Findings *findings)
{
    findings->turning_point_count = 0;
    int *points = findings->turning_points;
    for (int i = 0; i + 1 < findings->swing_count; i++) {
        if (size_of(&findings->swings[i]) < TURNING_POINT_LEAST || !findings->swings[i].is_known) {
            continue;
        }
        if (findings->turning_point_count < TURNING_POINTS_MAX) {
            points[findings->turning_point_count++] = i;
            continue;
        }
        int least = 0;
        for (int j = 1; j < TURNING_POINTS_MAX; j++) {
            least =
                size_of(&findings->swings[points[j]]) < size_of(&findings->swings[points[least]])
                    ? j
                    : least;
        }
        if (size_of(&findings->swings[i]) > size_of(&findings->swings[points[least]])) {
            for (; least + 1 < TURNING_POINTS_MAX; least++) {
                points[least] = points[least + 1];
            }
            points[least] = i;
        }
    }
}

void findings_add_up(Findings *findings)
{
    findings->luck = findings->play[SIDE_FIRST] = findings->play[SIDE_SECOND] = 0;
    for (Swing *swing = findings->swings; swing + 1 < findings->swings + findings->swing_count;
         swing++) {
        const Swing *next = swing + 1;
        swing->luck = next->chance - swing->chance - swing->choice;
        findings->luck += swing->luck;
        findings->play[swing->side] += swing->side == SIDE_FIRST ? swing->choice : -swing->choice;
    }
    find_turning_points(findings);
}

/* Ties go by the order of play, so that the list is the same in whatever order it is found. */
static bool is_worse(const Mistake *a, const Mistake *b)
{
    return a->loss > b->loss || (a->loss >= b->loss && a->swing < b->swing);
}

void findings_add_mistake(Findings *findings, const Mistake *mistake)
{
    int place = findings->mistake_count++;
    for (; place > 0 && is_worse(mistake, &findings->mistakes[place - 1]); place--) {
        findings->mistakes[place] = findings->mistakes[place - 1];
    }
    findings->mistakes[place] = *mistake;
}

CreatureName swing_name(const Setup *setup, const Swing *swing)
{
    return swing->who == NONE  ? (CreatureName){"the opening"}
           : swing->round == 0 ? (CreatureName){"the deployment"}
                               : setup_name(setup, swing->who);
}

VerdictWords findings_verdict(const Findings *findings, Side side, bool is_readers)
{
    const long play = lround(100 * findings->play[side]);
    const long luck = lround(100 * (side == SIDE_FIRST ? findings->luck : -findings->luck));
    const char *whom = is_readers ? "you" : "it";
    VerdictWords words;
    text_format(words.text, sizeof words.text, "%s choices ", is_readers ? "Your" : "Its");
    if (play == 0) {
        text_append(words.text, sizeof words.text, "broke even");
    } else {
        text_append(words.text, sizeof words.text, "%s %ld point%s", play < 0 ? "cost" : "gained",
                    labs(play), labs(play) == 1 ? "" : "s");
    }
    if (luck == 0) {
        text_append(words.text, sizeof words.text, "; the dice were even.");
    } else {
        text_append(words.text, sizeof words.text, "; the dice %s %s %ld.",
                    luck < 0 ? "cost" : "gave", whom, labs(luck));
    }
    return words;
}
