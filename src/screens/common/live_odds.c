#include "screens/common/live_odds.h"

enum {
    LINE_HEIGHT = 26,
    BAR_HEIGHT = 12,
    FIGHTS_TO_SHOW = 10
};

void live_odds_release(LiveOdds *live)
{
    odds_free(live->odds);
    *live = (LiveOdds){0};
}

void live_odds_start(LiveOdds *live, Game *game, Setup *setup,
                     const AiKind players[static SIDE_COUNT])
{
    live_odds_release(live);
    if (setup != NULL) {
        live->odds = odds_start(setup, players, game_fresh_seed(game), NULL);
    }
}

bool live_odds_tick(LiveOdds *live)
{
    const int shown = live->result.fights;
    if (live->odds != NULL) {
        live->result = odds_so_far(live->odds);
    }
    return live->odds != NULL && shown < ODDS_FIGHTS;
}

void live_odds_describe(const LiveOdds *live, Ui *ui, Box box, const char *who)
{
    const SeriesResult *result = &live->result;
    if (live->odds == NULL) {
        return;
    }
    const char *text = SPAN_MUTED "Working out the odds…" SPAN_END;
    const bool is_known = result->fights >= FIGHTS_TO_SHOW;
    if (is_known) {
        const Interval interval = series_interval(result->wins[SIDE_FIRST], result->fights);
        text = ui_format(
            ui, "%s wins " SPAN_PARTY "%.0f%%" SPAN_END SPAN_MUTED " (%.0f to %.0f%%)" SPAN_END,
            who, 100.0 * result->wins[SIDE_FIRST] / result->fights, 100 * interval.low,
            100 * interval.high);
    }
    Widget *label =
        ui_label(ui, box_cut_top(&box, LINE_HEIGHT, 2), STYLE(TEXT_16, PLAIN, LEFT), "%s", text);
    label->name = "Odds";
    label->tooltip = ui_format(ui,
                               "With the computer playing both sides: %d won, %d lost and %d drawn "
                               "of %d fights. The range is the 95%% interval.",
                               result->wins[SIDE_FIRST], result->wins[SIDE_SECOND], result->draws,
                               result->fights);
    ui_bar(ui, box_cut_top(&box, BAR_HEIGHT, 0), TONE_PARTY,
           is_known ? result->wins[SIDE_FIRST] : 0, int_max(result->fights, 1));
}
