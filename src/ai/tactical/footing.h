/* What harmful ground and fire are worth to the tactical player: under itself, and under others. */
#ifndef AI_TACTICAL_FOOTING_H
#define AI_TACTICAL_FOOTING_H

#include "ai/tactical/survey.h"

/* Completes a survey with what each ground would cost the deciding creature. */
void footing_weigh(Survey *survey);

/* What the round's end would cost it with its anchor there: the ground's strike, any burst, and
 * having to leave what is about to catch fire. */
Worth footing_cost(const Survey *survey, Square at);

/* What the harmful ground along a path would cost it. */
Worth footing_path_cost(const Survey *survey, const Command *path);

/* Whether it would wade through all the harmful ground on a path. It waits for what will fade. */
bool footing_dares(const Survey *survey, const Command *path);

/* Cuts a path short of its first hazard. Unless it `is_wary`, only harmful ground counts; and that
 * does not if it `wades`, or is on some already. */
void footing_stop_short(const Survey *survey, Command *path, bool is_wary, bool wades);

/* Cuts a path short of where fire is about to spread, if it starts clear of that. */
void footing_halt_safely(const Survey *survey, Command *path);

/* A move to better footing, if that gains more than `forgone`. */
bool footing_pick_escape(const Survey *survey, Worth forgone, Command *move);

/* What the fires and bursts that a casting would start are worth. `area` is area_of's. */
Worth footing_kindling(const Survey *survey, const Casting *casting, const Area *area);

/* The nearest square within `radius` of the body that bursts or flares as it is lit. */
bool footing_find_oil(const Battle *battle, Body body, int radius, Square *oil);

#endif
