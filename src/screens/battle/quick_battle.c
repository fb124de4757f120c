#include "screens/battle/quick_battle.h"

#include "game/dialog.h"

/* The highest tier that the party has reached, or else the lowest. */
static int tier_for(const Catalogue *catalogue, int level)
{
    int lowest = INT8_MAX;
    int reached = 0;
    for (int i = 0; i < catalogue->lineup_count; i++) {
        const int tier = catalogue->lineups[i].level;
        lowest = int_min(lowest, tier);
        reached = tier <= level ? int_max(reached, tier) : reached;
    }
    return int_max(lowest, reached);
}

static const Lineup *draw_lineup(const Catalogue *catalogue, int level, uint64_t seed)
{
    const int tier = tier_for(catalogue, level);
    Random random = random_stream(seed, PURPOSE_CREATION, 0);
    const Lineup *drawn = NULL;
    int seen = 0;
    for (int i = 0; i < catalogue->lineup_count; i++) {
        if (catalogue->lineups[i].level == tier && random_below(&random, ++seen) == 0) {
            drawn = &catalogue->lineups[i];
        }
    }
    return drawn;
}

static bool start(Game *game, const Party *party, Patron patron, Error *error)
{
    const Catalogue *catalogue = game_catalogue(game);
    Matchup matchup = {.terms = USUAL_TERMS};
    matchup.terms.has_deployment = true;
    Party *own = &matchup.armies[SIDE_FIRST].party;
    if (party != NULL) {
        *own = *party;
    } else if (!party_ready(catalogue, own, error)) {
        return false;
    }
    const uint64_t seed = game_fresh_seed(game);
    const Lineup *lineup = draw_lineup(catalogue, party_level(own), seed);
    if (lineup == NULL) {
        return error_set(error, "the table of line-ups has no rows");
    }
    if (!matchup_take_lineup(&matchup, catalogue, lineup, error)) {
        return false;
    }
    ReplayFacts facts = {.sides = {{.player = PLAYER_PERSON}, {.player = PLAYER_TACTICAL}}};
    text_copy(facts.title, sizeof facts.title, lineup->name);
    battle_screen_open_with(game, &matchup, seed, facts, patron);
    return true;
}

void quick_battle_open_with(Game *game, const Party *party, Patron patron)
{
    Error error;
    if (!start(game, party, patron, &error)) {
        dialog_failure(game, "The battle cannot be fought", error.message, NULL);
    }
}

void quick_battle_open(Game *game, const Party *party)
{
    quick_battle_open_with(game, party, (Patron){0});
}

void quick_battle_open_ready(Game *game)
{
    quick_battle_open(game, NULL);
}
