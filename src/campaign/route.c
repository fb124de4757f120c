#include "campaign/route.h"

#include "campaign/road.h"
#include "campaign/road_search.h"
#include "campaign/story.h"

#include <stdlib.h>
#include <string.h>

bool route_to(const Catalogue *catalogue, const Encounter *encounter, Route *route, Error *error)
{
    const CampaignRow *row = catalogue_campaign_of(catalogue, encounter);
    const Stop *stop = &catalogue->stops[encounter->stop];
    Campaign campaign;
    *route = (Route){0};
    if (!campaign_clear(&campaign, catalogue, row, error)) {
        return false;
    }
    bool is_wanted[CAMPAIGN_STOPS_MAX] = {false};
    is_wanted[stop - row->stops] = true;
    if (!road_search(&(RoadSearch){catalogue, row, .route = route, .is_wanted = is_wanted},
                     error)) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < route->count; i++) {
        if (route->steps[i].stop != stop) {
            route->steps[kept++] = route->steps[i];
        }
    }
    route->count = kept;
    return true;
}

/* Strikes off the battles that the route takes in, and counts them. */
static bool strike_off(const Route *route, Campaign campaign, bool *is_wanted, int *count,
                       Error *error)
{
    const CampaignRow *row = campaign.row;
    for (int i = 0; i < route_steps_max(route, row) && route_next(route, &campaign) != NULL; i++) {
        if (!route_walk(route, &campaign, error)) {
            return false;
        }
    }
    for (int i = 0; i < row->stop_count; i++) {
        if (is_wanted[i] && road_is_done(&campaign, &row->stops[i])) {
            is_wanted[i] = false;
            ++*count;
        }
    }
    return true;
}

bool routes_of(const Catalogue *catalogue, const CampaignRow *row, Routes *routes, Error *error)
{
    *routes = (Routes){calloc((size_t)row->encounter_count + 1, sizeof *routes->list), 0};
    Party party;
    Campaign start;
    if (routes->list == NULL) {
        return error_set(error, "out of memory");
    }
    if (!party_ready(catalogue, &party, error) ||
        !campaign_begin(&start, catalogue, &party, (Outset){.row = row}, error)) {
        return false;
    }
    bool is_wanted[CAMPAIGN_STOPS_MAX] = {false};
    for (int i = 0; i < row->stop_count; i++) {
        is_wanted[i] = row->stops[i].battle != NULL && !row->stops[i].is_optional;
    }
    for (int found = 1; found > 0;) {
        Route route = {0};
        found = 0;
        const bool sound =
            road_search(&(RoadSearch){catalogue, row, .route = &route, .is_wanted = is_wanted},
                        error) &&
            strike_off(&route, start, is_wanted, &found, error);
        if (sound && (found > 0 || routes->count == 0)) {
            routes->list[routes->count++] = route;
        } else {
            route_free(&route);
        }
        if (!sound) {
            return false;
        }
    }
    return true;
}

void route_free(Route *route)
{
    free(route->steps);
    *route = (Route){0};
}

void routes_free(Routes *routes)
{
    for (int i = 0; i < routes->count; i++) {
        route_free(&routes->list[i]);
    }
    free(routes->list);
    *routes = (Routes){0};
}

const Stop *route_next(const Route *route, const Campaign *campaign)
{
    if (campaign->visit.stop != NULL) {
        return campaign->visit.stop;
    }
    for (int i = 0; i < route->count; i++) {
        const Stop *stop = route->steps[i].stop;
        if (stop->is_optional && !road_is_done(campaign, stop) &&
            road_can_visit(campaign, stop, NULL)) {
            return stop;
        }
    }
    return road_next(campaign);
}

void route_make_way(const Route *route, Campaign *campaign)
{
    for (int i = 0; i < route->count && campaign->road != NULL; i++) {
        const Stop *stop = route->steps[i].stop;
        if (stop->is_optional && road_state(campaign, stop) == STOP_OPEN) {
            campaign_fall_back(campaign, NULL);
        }
    }
}

const RouteStep *route_step(const Route *route, const Campaign *campaign, const SceneRow *scene)
{
    int played = 0;
    for (int i = 0; i < campaign->journal_count; i++) {
        played += strcmp(campaign->journal[i].scene, scene->id) == 0;
    }
    for (int i = 0; i < route->count; i++) {
        if (route->steps[i].scene == scene && played-- == 0) {
            return &route->steps[i];
        }
    }
    return NULL;
}

void route_add_facts(const Route *route, const Encounter *encounter, Facts *facts)
{
    for (int i = 0; i < route->count; i++) {
        if (route->steps[i].trigger != NULL && route->steps[i].stop->battle == encounter) {
            trigger_add_facts(route->steps[i].trigger, facts);
        }
    }
}

static bool take_step(const Route *route, Campaign *campaign, Error *error)
{
    const Stop *stop = route_next(route, campaign);
    if (stop->battle != NULL) {
        route_add_facts(route, stop->battle, &campaign->facts);
        return sortie_walk_over(campaign, stop->battle, error);
    }
    const SceneRow *scene = campaign->visit.scene != NULL ? campaign->visit.scene : stop->scene;
    const RouteStep *step = route_step(route, campaign, scene);
    SceneResult result;
    return story_impose(campaign, scene, step != NULL ? step->choice : NULL,
                        step != NULL && step->has_failed, &result, error);
}

bool route_walk(const Route *route, Campaign *campaign, Error *error)
{
    const bool is_taken = take_step(route, campaign, error);
    route_make_way(route, campaign);
    return is_taken;
}
