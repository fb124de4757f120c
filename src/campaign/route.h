/* One way along a campaign's road, to be followed whatever the dice and the party. It is for
 * measuring, and no player is offered it. */
#ifndef CAMPAIGN_ROUTE_H
#define CAMPAIGN_ROUTE_H

#include "campaign/campaign.h"

/* A choice and how it goes, a trigger that fires, or with neither a visit to an optional stop. */
typedef struct {
    const Stop *stop;
    const SceneRow *scene;
    const ChoiceRow *choice;
    bool has_failed;
    const Trigger *trigger;
} RouteStep;

/* Owns its steps. */
typedef struct {
    RouteStep *steps;
    int count;
} Route;

/* Between them they take in every required battle that can be reached. Owns its list. */
typedef struct {
    Route *list;
    int count;
} Routes;

/* The plainest that leads to that battle, or if none does the plainest of all. It does not go to
 * the battle itself if that is optional. These fail as road_search does; free them either way. */
bool route_to(const Catalogue *catalogue, const Encounter *encounter, Route *route, Error *error);
bool routes_of(const Catalogue *catalogue, const CampaignRow *row, Routes *routes, Error *error);

void route_free(Route *route);
void routes_free(Routes *routes);

/* An optional stop of the route that is open, or else road_next. */
const Stop *route_next(const Route *route, const Campaign *campaign);

/* Leaves a run for camp, if the route has an optional stop open that could not be gone to from it.
 */
void route_make_way(const Route *route, Campaign *campaign);

/* More steps than it could take to walk, with every run begun again. */
static inline int route_steps_max(const Route *route, const CampaignRow *row)
{
    return 2 * row->stop_count + route->count;
}

/* The step for the next playing of that scene, or NULL if the party has left the route. */
const RouteStep *route_step(const Route *route, const Campaign *campaign, const SceneRow *scene);

/* Adds those of the triggers that it has fire in that battle. */
void route_add_facts(const Route *route, const Encounter *encounter, Facts *facts);

/* Walks over the next battle, or plays the next scene, of a campaign that is not finished. */
bool route_walk(const Route *route, Campaign *campaign, Error *error);

#endif
