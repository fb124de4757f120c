/* A map, and a battle on it between heroes, who spring traps, and monsters large and small. */
#include "fuzz/harness.h"

#include "content/map_marks.h"
#include "content/table_text.h"

static void use(const Catalogue *catalogue, const Map *map)
{
    Matchup matchup = {.map = map, .terms = USUAL_TERMS};
    matchup.terms.has_deployment = true;
    if (map->exit.width > 0) {
        matchup.terms.goal = GOAL_ESCAPE;
        matchup.terms.rounds = GOAL_ROUNDS_MAX;
    }
    Party *party = &matchup.armies[SIDE_FIRST].party;
    fuzz_require(
        party_ready(catalogue, party, NULL) &&
            army_parse(&matchup.armies[SIDE_SECOND], catalogue, "black-dragon, thief", NULL, NULL),
        "the armies are sound", NULL);
    party->count = 2;
    fuzz_fight(matchup_setup(&matchup, catalogue, false, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Catalogue *catalogue = fuzz_catalogue();
    const TestPath path = fuzz_file("map.txt", data, size);
    Faults faults = {0};
    Map map;
    char *text = table_text_read(path.text, &faults);
    if (text != NULL &&
        map_parse(text, path.text, catalogue->terrains, catalogue->terrain_count, &map, &faults) &&
        map_link_traps(&map, catalogue->trap_kinds, catalogue->trap_kind_count, NULL)) {
        use(catalogue, &map);
    }
    free(text);
    faults_free(&faults);
    return 0;
}
