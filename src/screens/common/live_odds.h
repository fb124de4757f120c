/* The odds of the battle about to be fought, shown as they firm up. */
#ifndef SCREENS_COMMON_LIVE_ODDS_H
#define SCREENS_COMMON_LIVE_ODDS_H

#include "game/screen.h"
#include "sim/odds.h"

enum {
    LIVE_ODDS_HEIGHT = 44
};

/* Starts zeroed, and shows nothing until it is started. */
typedef struct {
    Odds *odds;
    SeriesResult result;
    bool lacks_master;
} LiveOdds;

/* Drops any earlier odds, and takes the Setup. With NULL it only drops them. A person's side is
 * played by the tactical player, and for speed so is the master's. */
void live_odds_start(LiveOdds *live, Game *game, Setup *setup,
                     const AiKind players[static SIDE_COUNT]);
void live_odds_release(LiveOdds *live);

/* For the screen's tick. Returns whether they are still changing. */
bool live_odds_tick(LiveOdds *live);

/* The first side's chance, with its margin, over a bar. `who` names that side: "Your party". */
void live_odds_describe(const LiveOdds *live, Ui *ui, Box box, const char *who);

#endif
