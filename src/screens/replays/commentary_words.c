#include "screens/replays/commentary_words.h"

#include "screens/common/own_side.h"
#include "screens/common/phrases.h"
#include "screens/common/words.h"

#include <math.h>

const char *commentary_whose_chance(const Commentary *commentary, Ui *ui)
{
    const ReplayFacts *facts = &commentary->replay->facts;
    return is_personal(facts) ? "Your chance"
                              : ui_format(ui, "%s’s chance", side_title(commentary->side));
}

const char *commentary_meaning(const Commentary *commentary, Ui *ui)
{
    const ReplayFacts *facts = &commentary->replay->facts;
    return ui_format(ui,
                     "The chart shows how often %s would win from each moment, if the tactical "
                     "computer played on for both sides. A point is one chance in a hundred.",
                     is_personal(facts) ? "you" : "the first side");
}

const char *commentary_heading(const Commentary *commentary, Ui *ui, int swing)
{
    const Swing *it = &commentary->findings->swings[swing];
    if (swing == commentary->findings->swing_count - 1) {
        return battle_is_over(&commentary->replay->last) ? "The end" : "The replay stops here";
    }
    const CreatureName name = swing_name(commentary->replay->setup, it);
    if (it->who == NONE || it->round == 0) {
        return words_capitalised(ui, name.text);
    }
    return ui_format(ui, "Round %d: %s%s" SPAN_END, it->round,
                     it->side == SIDE_FIRST ? SPAN_PARTY : SPAN_FOE, name.text);
}

int points_of(double chance)
{
    return (int)lround(100 * chance);
}

const char *commentary_change(const Commentary *commentary, Ui *ui, int swing)
{
    const int before = points_of(commentary_chance(commentary, swing));
    const int after = swing + 1 < commentary->findings->swing_count
                          ? points_of(commentary_chance(commentary, swing + 1))
                          : before;
    return before == after ? ui_format(ui, "%d%%", before)
                           : ui_format(ui, "%d%% to %d%%", before, after);
}

static const char *signed_points(Ui *ui, int points)
{
    return points == 0 ? "0"
                       : ui_format(ui, "%s%s" SPAN_END, points > 0 ? SPAN_GOOD : SPAN_BAD,
                                   words_signed(ui, points));
}

const char *commentary_account(const Commentary *commentary, Ui *ui, int swing,
                               const char *separator)
{
    const Findings *findings = commentary->findings;
    const char *change =
        ui_format(ui, "%s: " SPAN_BOLD "%s" SPAN_END, commentary_whose_chance(commentary, ui),
                  commentary_change(commentary, ui, swing));
    if (!findings->is_whole || swing == findings->swing_count - 1) {
        return change;
    }
    /* The dice take up the rounding, so that the two add up to the change that is shown. */
    const double gain = findings->swings[swing].choice;
    const int choice = points_of(commentary->side == SIDE_FIRST ? gain : -gain);
    const int dice = points_of(commentary_chance(commentary, swing + 1)) -
                     points_of(commentary_chance(commentary, swing)) - choice;
    return ui_format(ui, "%s%sThe choice %s, the dice %s", change, separator,
                     signed_points(ui, choice), signed_points(ui, dice));
}

const char *commentary_comparison(const Commentary *commentary, Ui *ui, const Mistake *mistake)
{
    const Swing *swing = &commentary->findings->swings[mistake->swing];
    const double first = swing->chance + swing->choice;
    const int loss = points_of(mistake->loss);

    /* For the side that chose. They are separate estimates, which together may pass the ends. */
    const int played =
        int_clamp(points_of(swing->side == SIDE_FIRST ? first : 1 - first), 0, 100 - loss);
    const bool is_readers =
        is_personal(&commentary->replay->facts) && swing->side == commentary->side;
    return ui_format(ui,
                     "%s chance: " SPAN_BOLD "%d%%" SPAN_END ", but could have been " SPAN_GOOD
                     "%d%%" SPAN_END,
                     is_readers ? "Your" : "Its", played, played + loss);
}

const char *commentary_tip(const Commentary *commentary, Ui *ui, const Remark *remark)
{
    const bool has_words = remark->course.count > 0;
    return ui_format(ui, "%s%s%s\n%s", commentary_heading(commentary, ui, remark->swing),
                     has_words ? " chose to " : "", remark->words.text,
                     commentary_account(commentary, ui, remark->swing, ". "));
}
