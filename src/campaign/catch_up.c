#include "campaign/catch_up.h"

#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/walk_over.h"

#include <limits.h>
#include <string.h>

enum {
    /* How much a fact counts when it is needed by a battle that the party has won or is at, by one
     * that lay before it, or on the way to either. */
    WEIGHT_TRODDEN = 10000,
    WEIGHT_EXPECTED = 300,
    WEIGHT_ON_THE_WAY = 10,
    /* Scenes that are looked into through `next` for one choice, and that are passed in a row. */
    LOOKS_MAX = 200,
    CHAIN_MAX = 16,
};

/* How much it would help the party for each fact to hold; negative if it would hinder. */
typedef struct {
    Facts facts;
    int weights[FACTS_MAX];
} Leaning;

typedef struct {
    const ChoiceRow *choice; /* NULL if there is none to take */
    bool has_failed;
    int worth;
} Pick;

static bool is_on_old_road(const Campaign *campaign, const Stop *stop)
{
    const char *road = campaign->row->old_road;
    const size_t length = strlen(stop->id);
    for (const char *at = road; stop->battle != NULL && (at = strstr(at, stop->id)) != NULL; at++) {
        if ((at == road || strchr(" ,", at[-1]) != NULL) && strchr(" ,", at[length]) != NULL) {
            return true;
        }
    }
    return false;
}

static int leaning_index(const Leaning *leaning, const char *word)
{
    for (int i = 0; i < leaning->facts.count; i++) {
        if (strcmp(leaning->facts.words[i], word) == 0) {
            return i;
        }
    }
    return NONE;
}

static void lean_towards(Leaning *leaning, const FactList *needs, int weight)
{
    for (const FactClause *need = needs->list; need < needs->list + needs->count; need++) {
        if (facts_add(&leaning->facts, need->word)) {
            leaning->weights[leaning_index(leaning, need->word)] +=
                need->is_denied ? -weight : weight;
        }
    }
}

/* A fact that nothing on the party's road needs counts a little against, as it may bring an ambush
 * or an ally that the party never earned. */
static int worth_of(const Leaning *leaning, const FactList *sets)
{
    int worth = 0;
    for (int i = 0; i < sets->count; i++) {
        const int index = leaning_index(leaning, sets->list[i].word);
        worth += index != NONE ? leaning->weights[index] : -1;
    }
    return worth;
}

static void lean_by_scene(Leaning *leaning, const SceneRow *scene)
{
    bool helps = worth_of(leaning, &scene->sets) > 0;
    for (int i = 0; i < scene->choice_count; i++) {
        if (worth_of(leaning, &scene->choices[i].success.sets) > 0) {
            lean_towards(leaning, &scene->choices[i].needs, WEIGHT_ON_THE_WAY);
            helps = true;
        }
    }
    if (helps) {
        lean_towards(leaning, &scene->needs, WEIGHT_ON_THE_WAY);
    }
}

static void find_leaning(const Campaign *campaign, const Stop *place, Leaning *leaning)
{
    for (int i = campaign->row->stop_count - 1; i >= 0; i--) {
        const Stop *stop = &campaign->row->stops[i];
        if (stop == place || road_is_done(campaign, stop)) {
            lean_towards(leaning, stop->needs, WEIGHT_TRODDEN);
        } else if (is_on_old_road(campaign, stop)) {
            lean_towards(leaning, stop->needs, WEIGHT_EXPECTED);
        } else if (stop->scene != NULL && stop < place) {
            lean_by_scene(leaning, stop->scene);
        }
    }
}

static const SceneOutcome *outcome_of(Pick pick)
{
    return pick.has_failed ? &pick.choice->failure : &pick.choice->success;
}

/* Other things being equal it is the first that any party could simply take. */
static Pick best_pick(const Campaign *campaign, const Leaning *leaning, const SceneRow *scene,
                      int *looks)
{
    Pick best = {.worth = INT_MIN};
    for (int way = 0; way < 2 * scene->choice_count; way++) {
        Pick pick = {&scene->choices[way / 2], way % 2 == 1, 0};
        const bool has_check = pick.choice->check.kind != CHECK_NONE;
        if ((pick.has_failed && !has_check) || !facts_meet(&campaign->facts, &pick.choice->needs)) {
            continue;
        }
        const SceneOutcome *outcome = outcome_of(pick);
        pick.worth = worth_of(leaning, &outcome->sets) - has_check - pick.has_failed -
                     (pick.choice->requisites.count > 0) - (choice_price(pick.choice) > 0);
        if (outcome->next.index != NONE && (*looks)-- > 0) {
            const SceneRow *next = &campaign->catalogue->scenes[outcome->next.index];
            pick.worth += next == scene     ? -1
                          : next->is_ending ? -WEIGHT_TRODDEN
                                            : worth_of(leaning, &next->sets) +
                                                  best_pick(campaign, leaning, next, looks).worth;
        }
        best = pick.worth > best.worth ? pick : best;
    }
    return best.choice != NULL ? best : (Pick){0};
}

/* Returns whether it came to an ending. */
static bool assume_scene(Campaign *campaign, const Leaning *leaning, const SceneRow *scene,
                         int wins)
{
    bool has_ended = false;
    for (int i = 0; i < CHAIN_MAX && scene != NULL && facts_meet(&campaign->facts, &scene->needs);
         i++) {
        const Pick pick = best_pick(campaign, leaning, scene, &(int){LOOKS_MAX});
        JournalEntry entry = {
            .wins = (int16_t)wins, .has_failed = pick.has_failed, .is_assumed = true};
        text_copy(entry.scene, sizeof entry.scene, scene->id);
        facts_add_list(&campaign->facts, &scene->sets);
        has_ended = has_ended || scene->is_ending;
        scene = NULL;
        if (pick.choice != NULL) {
            const int next = outcome_of(pick)->next.index;
            text_copy(entry.choice, sizeof entry.choice, pick.choice->id);
            facts_add_list(&campaign->facts, &outcome_of(pick)->sets);
            scene = next != NONE ? &campaign->catalogue->scenes[next] : NULL;
        }
        journal_add(campaign, &entry);
    }
    return has_ended;
}

static void grant_needs(Campaign *campaign, const Stop *stop)
{
    for (int i = 0; i < stop->needs->count; i++) {
        if (!stop->needs->list[i].is_denied) {
            facts_add(&campaign->facts, stop->needs->list[i].word);
        }
    }
}

/* `place` may be just past the last stop. */
static void pass_all_before(Campaign *campaign, const Stop *place, bool knows_facts)
{
    const bool is_finished = place == campaign->row->stops + campaign->row->stop_count;
    Leaning leaning = {0};
    find_leaning(campaign, place, &leaning);
    int wins = 0;
    for (const Stop *stop = campaign->row->stops; stop < place; stop++) {
        if (stop->battle != NULL && road_is_done(campaign, stop)) {
            wins++;
            if (!knows_facts) {
                walk_over_facts(campaign->catalogue, stop->battle, &campaign->facts);
                facts_add_list(&campaign->facts, stop->sets);
            }
        } else if (stop->is_optional || road_mark(campaign, stop) != MARK_NONE) {
            continue;
        } else if (!facts_meet(&campaign->facts, stop->needs) ||
                   (stop->scene != NULL && stop->scene->is_ending && !is_finished)) {
            road_set_mark(campaign, stop, MARK_PASSED_OVER);
        } else if (stop->battle != NULL) {
            road_set_mark(campaign, stop, MARK_LEFT_BEHIND);
            facts_add_list(&campaign->facts, stop->sets);
        } else {
            road_set_mark(campaign, stop, MARK_PLAYED);
            if (assume_scene(campaign, &leaning, stop->scene, wins) && is_finished) {
                road_end_at(campaign, stop);
            }
        }
    }
}

/* Just past the last required stop that is done, before `limit` unless that is NULL. */
static const Stop *furthest_done(const Campaign *campaign, const Stop *limit)
{
    const Stop *stop = limit != NULL ? limit : campaign->row->stops + campaign->row->stop_count;
    while (stop > campaign->row->stops &&
           (stop[-1].is_optional || !road_is_done(campaign, stop - 1))) {
        stop--;
    }
    return stop;
}

/* A party in a battle, or on its way to one, has left all that is before it. */
static const Stop *no_earlier_than_battle(const Campaign *campaign, const Stop *place)
{
    const Encounter *battle = campaign->sortie.encounter;
    return battle != NULL && road_stop_of(campaign, battle) > place && !battle->is_optional
               ? road_stop_of(campaign, battle)
               : place;
}

void catch_up(Campaign *campaign, const Stop *frontier)
{
    const CampaignRow *row = campaign->row;
    for (int i = 0; i < row->encounter_count; i++) {
        if (campaign->is_won[i]) {
            facts_add_list(&campaign->facts, &row->encounters[i].sets);
        }
    }
    const Stop *place = no_earlier_than_battle(campaign, furthest_done(campaign, frontier));
    const Stop *due = road_frontier(campaign);
    if (due != NULL && due < place) {
        pass_all_before(campaign, place, true);
    }
}

/* A battle that a mod puts on every road was on the old one too, if it lies ahead. */
static bool was_required(const Campaign *campaign, const Stop *stop, const Stop *furthest)
{
    const Catalogue *catalogue = campaign->catalogue;
    return is_on_old_road(campaign, stop) ||
           (stop >= furthest && stop->battle != NULL && !stop->is_optional &&
            stop->needs->count == 0 &&
            !catalogue_is_own(catalogue,
                              catalogue_place(catalogue, &encounter_schema, stop->id, NULL)));
}

void catch_up_from_wins(Campaign *campaign)
{
    const Stop *end = campaign->row->stops + campaign->row->stop_count;
    const Stop *furthest = furthest_done(campaign, NULL);
    const Stop *place = campaign->row->stops;
    while (place < end &&
           (road_is_done(campaign, place) || !was_required(campaign, place, furthest))) {
        place++;
    }
    place = no_earlier_than_battle(campaign, place);
    pass_all_before(campaign, place, false);
    if (place < end) {
        grant_needs(campaign, place);
    }
}
