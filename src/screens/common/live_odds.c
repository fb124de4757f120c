#include "screens/common/live_odds.h"

enum {
    LINE_HEIGHT = 26,
    BAR_HEIGHT = 12,
    NOTE_HEIGHT = 16,
    NOTE_GAP = 8,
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
    AiKind quick[SIDE_COUNT];
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        live->lacks_master |= players[side] == AI_MASTER;
        quick[side] = players[side] == AI_MASTER ? AI_TACTICAL : players[side];
    }
    if (setup != NULL) {
        live->odds = odds_start(setup, quick, game_fresh_seed(game), NULL);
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
    if (live->lacks_master) {
        static const char NOTE[] = "with Tactical for Master";
        const Box place = box_cut_right(&box, ui_text_width(ui, TYPE_TEXT_12, NOTE), NOTE_GAP);
        ui_label(ui, (Box){place.x, place.y - 2, place.w, NOTE_HEIGHT},
                 STYLE(TEXT_12, WARNING, RIGHT), NOTE)
            ->tooltip = "The master is too slow for live odds, so the tactical computer stands in. "
                        "Its side will do better than this.";
    }
    ui_bar(ui, box_cut_top(&box, BAR_HEIGHT, 0), TONE_PARTY,
           is_known ? result->wins[SIDE_FIRST] : 0, int_max(result->fights, 1));
}
