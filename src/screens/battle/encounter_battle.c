#include "screens/battle/encounter_battle.h"

#include "campaign/rehearsal.h"
#include "screens/battle/battle_screen.h"

bool encounter_battle_open(Game *game, const char *name, Difficulty difficulty, Error *error)
{
    const Catalogue *catalogue = game_catalogue(game);
    if (catalogue == NULL) {
        return error_set(error, "the game's data has errors; \"azurefire check\" lists them");
    }
    Matchup matchup = {.terms = USUAL_TERMS,
                       .encounter = catalogue_encounter(catalogue, name, error),
                       .difficulty = difficulty};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    if (matchup.encounter == NULL || !party_ready(catalogue, party, error) ||
        !rehearsal_outfit(catalogue, matchup.encounter, party, error)) {
        return false;
    }
    ReplayFacts facts = {.sides = {{.player = PLAYER_PERSON}, {"The Enemy", PLAYER_TACTICAL}}};
    text_copy(facts.title, sizeof facts.title, matchup.encounter->name);
    battle_screen_open(game, &matchup, game_fresh_seed(game), facts);
    return true;
}
