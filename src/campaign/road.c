#include "campaign/road.h"

#include <string.h>

static const Stop *road_end(const Campaign *campaign)
{
    return campaign->row->stops + campaign->row->stop_count;
}

StopMark road_mark(const Campaign *campaign, const Stop *stop)
{
    return (StopMark)campaign->marks[stop - campaign->row->stops];
}

void road_set_mark(Campaign *campaign, const Stop *stop, StopMark mark)
{
    campaign->marks[stop - campaign->row->stops] = (uint8_t)mark;
}

bool road_is_done(const Campaign *campaign, const Stop *stop)
{
    return stop->battle != NULL ? campaign_has_won(campaign, stop->battle)
                                : road_mark(campaign, stop) == MARK_PLAYED;
}

static bool is_unsettled(const Campaign *campaign, const Stop *stop)
{
    return road_mark(campaign, stop) == MARK_NONE && !road_is_done(campaign, stop);
}

static bool is_due(const Campaign *campaign, const Stop *stop)
{
    return !stop->is_optional && is_unsettled(campaign, stop) &&
           (stop == campaign->visit.stop || facts_meet(&campaign->facts, stop->needs));
}

const Stop *road_frontier(const Campaign *campaign)
{
    for (const Stop *stop = campaign->row->stops; stop < road_end(campaign); stop++) {
        if (is_due(campaign, stop)) {
            return stop;
        }
    }
    return NULL;
}

StopState road_state(const Campaign *campaign, const Stop *stop)
{
    if (road_is_done(campaign, stop)) {
        return STOP_DONE;
    }
    if (road_mark(campaign, stop) == MARK_PASSED_OVER) {
        return STOP_PASSED_OVER;
    }
    const Stop *frontier = road_frontier(campaign);
    if (frontier != NULL && stop > frontier) {
        return STOP_AHEAD;
    }
    return stop == campaign->visit.stop || facts_meet(&campaign->facts, stop->needs)
               ? STOP_OPEN
               : STOP_PASSED_OVER;
}

const Stop *road_find(const Campaign *campaign, bool is_battle, const char *id)
{
    for (const Stop *stop = campaign->row->stops; stop < road_end(campaign); stop++) {
        if ((stop->battle != NULL) == is_battle && strcmp(stop->id, id) == 0) {
            return stop;
        }
    }
    return NULL;
}

const Encounter *campaign_frontier(const Campaign *campaign)
{
    for (const Stop *stop = campaign->row->stops; stop < road_end(campaign); stop++) {
        if (stop->battle != NULL && is_due(campaign, stop)) {
            return stop->battle;
        }
    }
    return NULL;
}

bool campaign_is_finished(const Campaign *campaign)
{
    return road_frontier(campaign) == NULL;
}

/* The nearest required battle of the party's road after this one, or before it when `step` is -1;
 * NULL if none. */
static const Encounter *required_beside(const Campaign *campaign, const Encounter *encounter,
                                        int step)
{
    const CampaignRow *row = campaign->row;
    for (int i = (int)(encounter - row->encounters) + step; i >= 0 && i < row->encounter_count;
         i += step) {
        const Stop *stop = road_stop_of(campaign, &row->encounters[i]);
        if (!stop->is_optional && (road_is_done(campaign, stop) || is_due(campaign, stop))) {
            return stop->battle;
        }
    }
    return NULL;
}

/* With one life nothing is fought twice, so a run is never begun again. */
static const Encounter *run_start(const Campaign *campaign, const Encounter *encounter)
{
    while (encounter->bars_camp && !encounter->is_optional && !campaign->is_one_life &&
           road_mark(campaign, road_stop_of(campaign, encounter)) == MARK_NONE) {
        const Encounter *before = required_beside(campaign, encounter, -1);
        if (before == NULL) {
            break;
        }
        encounter = before;
    }
    return encounter;
}

const Encounter *campaign_next_required(const Campaign *campaign)
{
    const Encounter *frontier = campaign_frontier(campaign);
    if (campaign->road != NULL || frontier == NULL) {
        return campaign->road;
    }
    return run_start(campaign, frontier);
}

const Stop *road_next(const Campaign *campaign)
{
    const Stop *frontier = road_frontier(campaign);
    const Encounter *battle = campaign_next_required(campaign);
    if (battle == NULL || (frontier != NULL && frontier < road_stop_of(campaign, battle))) {
        return frontier;
    }
    return road_stop_of(campaign, battle);
}

const Chapter *campaign_chapter(const Campaign *campaign)
{
    const Stop *stop = road_frontier(campaign);
    if (stop == NULL) {
        stop = road_end(campaign) - 1;
        while (stop > campaign->row->stops &&
               (stop->is_optional || !road_is_done(campaign, stop))) {
            stop--;
        }
    }
    return stop->chapter;
}

const Encounter *campaign_sequel(const Campaign *campaign, const Encounter *encounter)
{
    const Encounter *next = required_beside(campaign, encounter, 1);
    return !encounter->is_optional && next != NULL && next->bars_camp ? next : NULL;
}

bool campaign_has_reached(const Campaign *campaign, const Encounter *encounter)
{
    const StopState state = road_state(campaign, road_stop_of(campaign, encounter));
    return state == STOP_OPEN || state == STOP_DONE;
}

static bool is_on_offer(const Campaign *campaign, const Stop *stop, Error *error)
{
    switch (road_state(campaign, stop)) {
    case STOP_AHEAD:
        return error_set(error, "%s %s first", road_frontier(campaign)->name,
                         road_frontier(campaign)->battle != NULL ? "must be won" : "comes");
    case STOP_PASSED_OVER:
        return error_set(error, "the party’s road does not lead there");
    case STOP_DONE:
        if (stop->scene != NULL) {
            return error_set(error, "that is over and done");
        }
        return !campaign->is_one_life ||
               error_set(error, "with One Life no battle is fought twice");
    case STOP_OPEN:
        break;
    }
    return true;
}

static bool has_anyone_standing(const Campaign *campaign)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero)) {
            return true;
        }
    }
    return false;
}

/* Once a run has been won to its end, each of its battles can be fought again alone. */
static bool is_within_open_run(const Campaign *campaign, const Stop *stop)
{
    if (stop->scene != NULL) {
        return stop == road_frontier(campaign) && stop != road_next(campaign);
    }
    const Encounter *start = run_start(campaign, stop->battle);
    return start != stop->battle && start == campaign_next_required(campaign);
}

bool road_can_visit(const Campaign *campaign, const Stop *stop, Error *error)
{
    if (stop == campaign->visit.stop) {
        return true;
    }
    if (!campaign_is_at_liberty(campaign, error) || !is_on_offer(campaign, stop, error)) {
        return false;
    }
    if (campaign->road != NULL && stop != road_next(campaign)) {
        return campaign_is_in_camp(campaign, error);
    }
    if (campaign->road == NULL && is_within_open_run(campaign, stop)) {
        return error_set(error, "the way to it is through %s",
                         campaign_next_required(campaign)->name);
    }
    return stop->scene != NULL || has_anyone_standing(campaign) ||
           error_set(error, "nobody is fit to fight: go to the temple in camp");
}

bool campaign_can_fight(const Campaign *campaign, const Encounter *encounter, Error *error)
{
    if (catalogue_campaign_of(campaign->catalogue, encounter) != campaign->row) {
        return error_set(error, "%s is a battle of another campaign", encounter->name);
    }
    return road_can_visit(campaign, road_stop_of(campaign, encounter), error);
}

void road_arrive(Campaign *campaign, const Stop *stop)
{
    for (const Stop *before = campaign->row->stops; before < stop; before++) {
        if (is_unsettled(campaign, before) && !facts_meet(&campaign->facts, before->needs)) {
            road_set_mark(campaign, before, MARK_PASSED_OVER);
        }
    }
}

/* Nothing that is done afterwards takes up a finished story again. */
void road_leave(Campaign *campaign)
{
    if (!campaign_is_finished(campaign)) {
        return;
    }
    for (const Stop *stop = campaign->row->stops; stop < road_end(campaign); stop++) {
        if (!stop->is_optional && is_unsettled(campaign, stop)) {
            road_set_mark(campaign, stop, MARK_PASSED_OVER);
        }
    }
}

void road_end_at(Campaign *campaign, const Stop *stop)
{
    for (const Stop *later = stop + 1; later < road_end(campaign); later++) {
        if (is_unsettled(campaign, later)) {
            road_set_mark(campaign, later, MARK_PASSED_OVER);
        }
    }
}

bool road_has_left_chapter(const Campaign *campaign, const Stop *stop)
{
    const Stop *frontier = road_frontier(campaign);
    return !stop->is_optional && (frontier == NULL || frontier->chapter > stop->chapter);
}
