#include "campaign/balance.h"

#include "campaign/rehearsal.h"
#include "party/recruit.h"
#include "sim/series.h"

/* Every party that is compared meets the same seeds. */
bool balance_tour(const Sampling *sampling, Routes routes, const HeroClass *only, Tour *tour,
                  Error *error)
{
    const Catalogue *catalogue = sampling->catalogue;
    Party party;
    bool sound = party_ready(catalogue, &party, error);
    for (int i = 0; sound && only != NULL && i < party.count; i++) {
        sound = recruit_arrange(catalogue, party.rules, &party.heroes[i], only, error);
    }
    *tour = (Tour){0};
    for (int i = 0; sound && i < sampling->repeats; i++) {
        Campaign campaign;
        const Outset outset = {sampling->campaign, sampling->difficulty,
                               series_fight_seed(sampling->seed, i), false};
        const Itinerary itinerary = {.route = &routes.list[i % routes.count]};
        sound = campaign_begin(&campaign, catalogue, &party, outset, error) &&
                autoplay_campaign(&campaign, &itinerary, tour, error);
    }
    return sound;
}

/* Adds the first army's fights and wins to `count`. */
static bool count_wins(const Sampling *sampling, const Matchup *matchup, AiKind player, int number,
                       WinCount *count, Error *error)
{
    const Series series = {.matchup = matchup,
                           .players = {player, AI_TACTICAL},
                           .seed = series_fight_seed(sampling->seed, number),
                           .fights = sampling->repeats,
                           .threads = sampling->threads};
    SeriesResult result = {0};
    const bool sound = series_run(&series, sampling->catalogue, &result, error);
    count->fights += result.fights;
    count->wins += result.wins[SIDE_FIRST];
    count->bonuses += result.bonuses;
    return sound;
}

bool balance_encounter(const Sampling *sampling, int number, AiKind player, WinCount *result,
                       Error *error)
{
    const Catalogue *catalogue = sampling->catalogue;
    Matchup matchup = {.terms = USUAL_TERMS,
                       .encounter = &catalogue->encounters[number],
                       .difficulty = sampling->difficulty};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    *result = (WinCount){0};
    return party_ready(catalogue, party, error) &&
           rehearsal_outfit(catalogue, matchup.encounter, party, error) &&
           count_wins(sampling, &matchup, player, number, result, error);
}

bool balance_lineup(const Sampling *sampling, int number, WinCount *result, Error *error)
{
    const Catalogue *catalogue = sampling->catalogue;
    const Lineup *lineup = &catalogue->lineups[number];
    Matchup matchup = {.terms = USUAL_TERMS, .map = &catalogue->maps[lineup->map.index]};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    *result = (WinCount){0};
    return party_ready(catalogue, party, error) &&
           (party_level(party) == lineup->level ||
            party_set_level(catalogue, party, lineup->level, error)) &&
           army_add_stock(&matchup.armies[SIDE_SECOND], catalogue, &lineup->foes, error) &&
           count_wins(sampling, &matchup, AI_TACTICAL, number, result, error);
}

static bool change_last_place(const Catalogue *catalogue, Party *party, const HeroClass *last,
                              Error *error)
{
    if (party->count < 2) {
        return error_set(error, "the ready-made party is too small to spare a hero");
    }
    if (last == NULL) {
        party->count--;
        return true;
    }
    return recruit_arrange(catalogue, party->rules, &party->heroes[party->count - 1], last, error);
}

bool balance_last_place(const Sampling *sampling, const HeroClass *last, int level,
                        WinCount *result, Error *error)
{
    const Catalogue *catalogue = sampling->catalogue;
    Matchup matchup = {.terms = USUAL_TERMS, .difficulty = sampling->difficulty};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    bool sound = party_ready(catalogue, party, error) &&
                 change_last_place(catalogue, party, last, error) &&
                 party_set_level(catalogue, party, level, error);
    *result = (WinCount){0};
    for (int i = 0; sound && i < sampling->campaign->encounter_count; i++) {
        matchup.encounter = &sampling->campaign->encounters[i];
        if (!matchup.encounter->is_optional && abs(matchup.encounter->level - level) <= 1) {
            sound = count_wins(sampling, &matchup, AI_TACTICAL, i, result, error);
        }
    }
    return sound;
}
