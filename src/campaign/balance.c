#include "campaign/balance.h"

#include "party/recruit.h"

/* Every party that is compared meets the same seeds. */
static uint64_t sample_seed(const Sampling *sampling, int number)
{
    Random random = random_stream(sampling->seed, PURPOSE_FIGHT_SEED, (uint64_t)number);
    return random_bits(&random);
}

bool balance_tour(const Sampling *sampling, const HeroClass *only, Tour *tour, Error *error)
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
        sound = campaign_begin(&campaign, catalogue, &party, sampling->difficulty,
                               sample_seed(sampling, i), error) &&
                autoplay_campaign(&campaign, tour, error);
    }
    return sound;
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
    for (int i = 0; sound && i < catalogue->encounter_count; i++) {
        matchup.encounter = &catalogue->encounters[i];
        if (matchup.encounter->is_optional || abs(matchup.encounter->level - level) > 1) {
            continue;
        }
        const Series series = {.matchup = &matchup,
                               .players = {AI_TACTICAL, AI_TACTICAL},
                               .seed = sample_seed(sampling, i),
                               .fights = sampling->repeats,
                               .threads = 1};
        SeriesResult part = {0};
        sound = series_run(&series, catalogue, &part, error);
        result->fights += part.fights;
        result->wins += part.wins[SIDE_FIRST];
    }
    return sound;
}
