#include "campaign/autoplay.h"

#include "ai/ai.h"
#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/steward.h"
#include "campaign/story.h"
#include "sim/series.h"

enum {
    /* A party that is too worn to end a run goes back to camp after this many losses. */
    TRIES_ON_THE_ROAD = 4,
    /* More scenes than this are a loop with no way out. */
    SCENES_MAX = 2 * CAMPAIGN_STOPS_MAX,
};

typedef struct {
    Campaign *campaign;
    const Itinerary *itinerary;
    const Route *route; /* empty if it has none */
    Tour *tour;
    int scenes;
    bool is_stuck;
    bool is_tended; /* the steward has seen to all that has happened */
} Trip;

static void tell(Trip *trip, Milestone milestone)
{
    const Itinerary *itinerary = trip->itinerary;
    trip->is_stuck |= itinerary->tell != NULL && !itinerary->tell(itinerary->context, &milestone);
}

/* It waits until a battle is next, and is kept from the price of the named choices to come, so that
 * the purse is not empty at a scene. */
static void tend(Trip *trip)
{
    Campaign *campaign = trip->campaign;
    int64_t prices = 0;
    for (int i = 0; i < trip->itinerary->choice_count; i++) {
        const ChoiceRow *choice = trip->itinerary->choices[i];
        prices += journal_count_choice(campaign, choice) == 0 ? choice_price(choice) : 0;
    }
    const int64_t kept = prices < campaign->gold ? prices : int_max(campaign->gold, 0);
    campaign_add_gold(campaign, -kept);
    steward_run(campaign, &(Ledger){0});
    campaign_add_gold(campaign, kept);
    trip->is_tended = true;
}

/* Fights one battle and settles it. Fails as sortie_begin does. */
static bool fight(Trip *trip, const Encounter *encounter, Reward *reward, Error *error)
{
    static const AiKind players[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};
    Campaign *campaign = trip->campaign;
    const uint64_t seed = series_fight_seed((uint64_t)campaign->seed, campaign->battles_fought);
    Setup *setup = sortie_begin(campaign, encounter, error);
    if (setup == NULL) {
        return false;
    }
    Referee referee;
    referee_start(&referee, setup, seed, (Listener){0});
    ai_play_out(&referee, players);
    if (referee.battle.winner == SIDE_FIRST) {
        route_add_facts(trip->route, encounter, &campaign->facts);
    }
    const bool is_settled = sortie_settle(campaign, &referee.battle, reward, error);
    setup_free(setup);
    trip->is_tended = is_settled && !reward->is_won;
    trip->tour->fights++;
    return is_settled;
}

/* Tries until it is won or the tries run out. After falling back, the way to a required battle is
 * through the earlier ones of its run. */
static bool pass_battle(Trip *trip, const Encounter *goal, Error *error)
{
    Campaign *campaign = trip->campaign;
    Passage *passage = &trip->tour->passages[goal - campaign->row->encounters];
    const bool is_rematch = campaign_has_won(campaign, goal);
    Reward reward = {0};
    int tries = 0;
    passage->arrivals += !is_rematch;
    passage->levels += is_rematch ? 0 : party_level(&campaign->party);
    while (tries < AUTOPLAY_TRIES_MAX && !(reward.is_won && reward.encounter == goal) &&
           !campaign_is_lost(campaign)) {
        if (!trip->is_tended) {
            tend(trip);
        }
        const Encounter *next =
            campaign_can_fight(campaign, goal, NULL) ? goal : campaign_next_required(campaign);
        if (!fight(trip, next != NULL ? next : goal, &reward, error)) {
            return false;
        }
        if (++tries % TRIES_ON_THE_ROAD == 0 && !reward.is_won &&
            campaign_fall_back(campaign, NULL)) {
            trip->is_tended = false;
        }
    }
    trip->is_stuck = !campaign_has_won(campaign, goal);
    if (!is_rematch) {
        passage->wins += !trip->is_stuck;
        passage->first_try_wins += !trip->is_stuck && tries == 1;
        passage->scores += trip->is_stuck ? 0 : campaign->party.heroes[0].score;
        tell(trip, (Milestone){.battle = goal, .tries = tries, .is_won = !trip->is_stuck});
    }
    return true;
}

/* Each is taken only once, lest it lead round in a loop. */
static const ChoiceRow *named_choice(const Trip *trip, const Offers *offers)
{
    for (int named = 0; named < trip->itinerary->choice_count; named++) {
        const ChoiceRow *choice = trip->itinerary->choices[named];
        for (int i = 0; i < offers->count; i++) {
            if (offers->list[i].choice == choice && offers->list[i].is_open &&
                journal_count_choice(trip->campaign, choice) == 0) {
                return choice;
            }
        }
    }
    return NULL;
}

static const ChoiceRow *pick_choice(const Trip *trip, const SceneRow *scene)
{
    Offers offers;
    story_offers(trip->campaign, scene, &offers);
    const ChoiceRow *choice = named_choice(trip, &offers);
    Random random =
        random_stream((uint64_t)trip->campaign->seed, PURPOSE_SCENE, (uint64_t)trip->scenes);
    int drawn = random_below(&random, offers.open_count);
    for (int i = 0; choice == NULL && i < offers.count; i++) {
        choice = offers.list[i].is_open && drawn-- == 0 ? offers.list[i].choice : NULL;
    }
    return choice;
}

static bool play_scene(Trip *trip, const SceneRow *scene, Error *error)
{
    Campaign *campaign = trip->campaign;
    const RouteStep *step = route_step(trip->route, campaign, scene);
    SceneResult result;
    if (!(step != NULL
              ? story_impose(campaign, scene, step->choice, step->has_failed, &result, error)
              : story_choose(campaign, scene, pick_choice(trip, scene), &result, error))) {
        return false;
    }
    trip->is_stuck = ++trip->scenes == SCENES_MAX;
    tell(trip, (Milestone){.scene = scene, .entry = &result.entry});
    trip->is_tended = false;
    return true;
}

/* Whether that scene has a named choice, or leads to one that has. */
static bool leads_to_named(const Trip *trip, const SceneRow *scene, int *looks)
{
    const SceneRow *scenes = trip->campaign->catalogue->scenes;
    for (int i = 0; i < trip->itinerary->choice_count; i++) {
        if (trip->itinerary->choices[i]->scene.index == scene - scenes) {
            return true;
        }
    }
    for (int way = 0; way < 2 * scene->choice_count; way++) {
        const ChoiceRow *choice = &scene->choices[way / 2];
        const int next = (way % 2 == 0 ? &choice->success : &choice->failure)->next.index;
        if (next != NONE && next != scene - scenes && (*looks)-- > 0 &&
            leads_to_named(trip, &scenes[next], looks)) {
            return true;
        }
    }
    return false;
}

static const Stop *next_stop(const Trip *trip)
{
    const Campaign *campaign = trip->campaign;
    for (int i = 0; trip->itinerary->choice_count > 0 && i < campaign->row->stop_count; i++) {
        const Stop *stop = &campaign->row->stops[i];
        if (stop->is_optional && stop->scene != NULL && road_can_visit(campaign, stop, NULL) &&
            leads_to_named(trip, stop->scene, &(int){JOURNAL_MAX})) {
            return stop;
        }
    }
    return route_next(trip->route, campaign);
}

/* The battle that a run leads to counts as the one that is being tried. */
static const Encounter *goal_of(const Campaign *campaign, const Stop *stop)
{
    const Stop *frontier = road_frontier(campaign);
    return !stop->is_optional && frontier != NULL && frontier->battle != NULL ? frontier->battle
                                                                              : stop->battle;
}

bool autoplay_campaign(Campaign *campaign, const Itinerary *itinerary, Tour *tour, Error *error)
{
    const Route none = {0};
    Trip trip = {campaign, itinerary, itinerary->route != NULL ? itinerary->route : &none, tour,
                 .is_stuck = campaign_is_lost(campaign)};
    const Encounter *begun = campaign->sortie.encounter;
    sortie_call_off(campaign);
    bool sound = begun == NULL || !campaign_can_fight(campaign, begun, NULL) ||
                 pass_battle(&trip, begun, error);
    for (const Stop *stop; sound && !trip.is_stuck && (stop = next_stop(&trip)) != NULL;) {
        if (stop->scene != NULL) {
            sound = play_scene(
                &trip, campaign->visit.scene != NULL ? campaign->visit.scene : stop->scene, error);
        } else {
            sound = pass_battle(&trip, goal_of(campaign, stop), error);
        }
        route_make_way(trip.route, campaign);
    }
    const bool is_finished = campaign_is_finished(campaign) && !campaign_is_lost(campaign);
    tour->campaigns++;
    tour->finished += is_finished;
    tour->final_levels += is_finished ? party_level(&campaign->party) : 0;
    return sound;
}

static void add_passage(Passage *sum, const Passage *passage)
{
    sum->arrivals += passage->arrivals;
    sum->first_try_wins += passage->first_try_wins;
    sum->wins += passage->wins;
    sum->levels += passage->levels;
    sum->scores += passage->scores;
}

void tour_add(Tour *sum, const Tour *tour)
{
    sum->campaigns += tour->campaigns;
    sum->finished += tour->finished;
    sum->fights += tour->fights;
    sum->final_levels += tour->final_levels;
    for (int i = 0; i < COUNT_OF(tour->passages); i++) {
        add_passage(&sum->passages[i], &tour->passages[i]);
    }
}

Passage tour_total(const Tour *tour)
{
    Passage total = {0};
    for (int i = 0; i < COUNT_OF(tour->passages); i++) {
        add_passage(&total, &tour->passages[i]);
    }
    return total;
}
