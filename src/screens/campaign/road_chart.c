#include "screens/campaign/road_chart.h"

#include "campaign/road.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORK_REACH = 32,  /* stops, from a fork to the last of its roads */
    FORK_SCENES = 32, /* that one stop can lead to */
    CLEARANCE_X = 56, /* between two marks, in the realm's units */
    CLEARANCE_Y = 80,
    SAME_PLACE_DIVISOR = 2,
    NUDGES_MAX = 3,
};

static bool list_has(const FactList *facts, const FactClause *clause, bool minds_denial)
{
    for (const FactClause *own = facts->list; own < facts->list + facts->count; own++) {
        if (strcmp(own->word, clause->word) == 0 &&
            (!minds_denial || own->is_denied == clause->is_denied)) {
            return true;
        }
    }
    return false;
}

static bool list_covers(const FactList *whole, const FactList *part)
{
    int found = 0;
    while (found < part->count && list_has(whole, &part->list[found], true)) {
        found++;
    }
    return found == part->count;
}

/* Whether the party can choose to set it there. What only a failure sets is no road to choose. */
static bool decides(const Catalogue *catalogue, const SceneRow *first, const FactClause *clause)
{
    const SceneRow *scenes[FORK_SCENES] = {first};
    for (int i = 0, count = 1; i < count; i++) {
        if (i > 0 && list_has(&scenes[i]->sets, clause, false)) {
            return true;
        }
        for (int k = 0; k < scenes[i]->choice_count; k++) {
            const SceneOutcome *outcome = &scenes[i]->choices[k].success;
            if (list_has(&outcome->sets, clause, false)) {
                return true;
            }
            if (outcome->next.index != NONE && count < FORK_SCENES) {
                scenes[count++] = &catalogue->scenes[outcome->next.index];
            }
        }
    }
    return false;
}

/* Whether it hangs on what is chosen there, and on nothing else that is amiss. */
static bool hangs_on(const Campaign *campaign, const Stop *stop, const SceneRow *scene)
{
    bool is_decided = false;
    for (int i = 0; i < stop->needs->count; i++) {
        const FactClause *clause = &stop->needs->list[i];
        if (decides(campaign->catalogue, scene, clause)) {
            is_decided = true;
        } else if (facts_have(&campaign->facts, clause->word) == clause->is_denied) {
            return false;
        }
    }
    return is_decided;
}

static bool are_near(RealmPoint a, RealmPoint b, int divisor)
{
    return abs(a.x - b.x) < CLEARANCE_X / divisor && abs(a.y - b.y) < CLEARANCE_Y / divisor;
}

/* The roads from a scene are among the stops that follow it, up to the first that all must pass.
 * Gives the first stop of each. */
static int find_roads(const Campaign *campaign, int fork, int heads[static FORK_REACH])
{
    const Stop *stops = campaign->row->stops;
    const int end = int_min(campaign->row->stop_count, fork + 1 + FORK_REACH);
    int count = 0;
    for (int i = fork + 1; i < end && (stops[i].is_optional || stops[i].needs->count > 0); i++) {
        bool is_head = !stops[i].is_optional && hangs_on(campaign, &stops[i], stops[fork].scene);
        for (int k = 0; is_head && k < count; k++) {
            const Stop *head = &stops[heads[k]];
            is_head = !list_covers(stops[i].needs, head->needs) &&
                      !are_near(stops[i].place, head->place, SAME_PLACE_DIVISOR);
        }
        if (is_head) {
            heads[count++] = i;
        }
    }
    return count;
}

static void chart_fork(RoadChart *chart, const Campaign *campaign, int fork)
{
    int heads[FORK_REACH];
    const int count = find_roads(campaign, fork, heads);
    const Stop *stops = campaign->row->stops;
    const bool is_settled =
        chart->marks[fork].kind == WAYMARK_DONE && campaign->visit.stop != &stops[fork];
    chart->marks[fork].is_fork = count > 1;
    for (int i = 0; count > 1 && i < count; i++) {
        Waymark *mark = &chart->marks[heads[i]];
        const Stop *head = &stops[heads[i]];
        if (mark->kind != WAYMARK_NONE) {
            continue;
        }
        const bool is_taken =
            road_state(campaign, head) == STOP_AHEAD && facts_meet(&campaign->facts, head->needs);
        mark->kind = !is_settled ? WAYMARK_UNCHOSEN : is_taken ? WAYMARK_AHEAD : WAYMARK_CLOSED;
        mark->from = mark->kind == WAYMARK_AHEAD ? NONE : fork;
    }
}

static bool is_clear(const RoadChart *chart, const CampaignRow *row, int stop, RealmPoint place)
{
    for (int i = 0; i < row->stop_count; i++) {
        const bool is_placed = i < stop || row->stops[i].battle != NULL;
        if (is_placed && chart->marks[i].kind > WAYMARK_AHEAD &&
            are_near(chart->marks[i].place, place, 1)) {
            return false;
        }
    }
    return place.x >= 0 && place.x <= REALM_SIZE && place.y >= 0 && place.y <= REALM_SIZE;
}

/* A scene often has the place of a battle, and is then moved aside so that both can be chosen. */
static void make_room(RoadChart *chart, const CampaignRow *row, int stop)
{
    static const int WAYS[][2] = {{-1, 0}, {1, 0}, {0, 1},  {0, -1},
                                  {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    const RealmPoint own = chart->marks[stop].place;
    for (int halves = 0; halves <= 2 * NUDGES_MAX; halves++) {
        for (int i = 0; i < (halves > 0 ? COUNT_OF(WAYS) : 1); i++) {
            const RealmPoint place = {(int16_t)(own.x + WAYS[i][0] * halves * CLEARANCE_X / 2),
                                      (int16_t)(own.y + WAYS[i][1] * halves * CLEARANCE_Y / 2)};
            if (is_clear(chart, row, stop, place)) {
                chart->marks[stop].place = place;
                return;
            }
        }
    }
}

static WaymarkKind kind_of(const Campaign *campaign, const Stop *stop)
{
    switch (road_state(campaign, stop)) {
    case STOP_OPEN:
        return WAYMARK_OPEN;
    case STOP_DONE:
        return WAYMARK_DONE;
    case STOP_AHEAD:
        return stop->needs->count == 0 ? WAYMARK_AHEAD : WAYMARK_NONE;
    default:
        return WAYMARK_NONE;
    }
}

void road_chart_draw(RoadChart *chart, const Campaign *campaign)
{
    const CampaignRow *row = campaign->row;
    for (int i = 0, last = NONE; i < row->stop_count; i++) {
        const Stop *stop = &row->stops[i];
        const WaymarkKind kind = kind_of(campaign, stop);
        const bool is_reached = kind >= WAYMARK_OPEN;
        chart->marks[i] = (Waymark){kind, is_reached ? last : NONE, stop->place, false};
        last = is_reached && !stop->is_optional ? i : last;
    }
    for (int i = 0; i < row->stop_count; i++) {
        if (row->stops[i].scene != NULL && chart->marks[i].kind >= WAYMARK_OPEN) {
            chart_fork(chart, campaign, i);
        }
    }
    for (int i = 0; i < row->stop_count; i++) {
        if (row->stops[i].scene != NULL && chart->marks[i].kind > WAYMARK_AHEAD) {
            make_room(chart, row, i);
        }
    }
}
