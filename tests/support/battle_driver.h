/* Plays the battle screen through the driver. Every function fails the test if it cannot do what it
 * is asked. */
#ifndef SUPPORT_BATTLE_DRIVER_H
#define SUPPORT_BATTLE_DRIVER_H

#include "screens/battle/battle_state.h"
#include "support/driver.h"

/* A game with that battle open on the open field, waiting for its first order. A person plays both
 * sides, at the instant speed. A side is as for test_matchup. */
Game *driver_battle(const char *save_folder, const char *first, const char *second);

/* The same, with a lone wizard who knows only that spell as the first side. */
Game *driver_caster_battle(const char *save_folder, const Spell *spell, const char *second);

/* The same for any matchup, but without morale. */
Game *driver_open_battle(const char *save_folder, Matchup matchup);

/* The top screen must be the battle. */
BattleScreen *driver_battle_screen(const Game *game);

/* Ticks until the battle waits for a person with the camera at rest, or another screen opens. */
void driver_await(Game *game);

/* Lets the computer play both sides at the usual speed, until a missile, a blow, a bolt, a ray, a
 * gaze or a jet with that look appears. */
Flare driver_await_stream(Game *game, const char *look);

/* Ends turns until it is that creature's. */
void driver_pass_to(Game *game, CreatureId who);

/* The first creature of that name. */
CreatureId driver_creature(const Game *game, const char *name);

/* Pans the spot into the clear part of the screen if need be, and returns where it is. */
Point driver_reveal(Game *game, Spot spot);

/* Clicks on the middle of a square, and waits. */
void driver_click_square(Game *game, Square square);

/* How many events of that kind the battle has had. */
int driver_count(const Game *game, EventKind kind);

#endif
