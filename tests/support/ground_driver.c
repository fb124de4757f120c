#include "support/ground_driver.h"

#include "content/map_marks.h"
#include "support/heroes.h"
#include "support/recording.h"

enum {
    MAP_TEXT_SIZE = 2048,
    WIZARD_LEVEL = 5,
};

const Map *test_map_of(const char *text)
{
    static Map map;
    char copy[MAP_TEXT_SIZE];
    text_copy(copy, sizeof copy, text);
    const Catalogue *catalogue = test_catalogue();
    assert_true(map_parse(copy, "ground.txt", catalogue->terrains, catalogue->terrain_count, &map,
                          &(Faults){0}));
    assert_true(map_link_traps(&map, catalogue->trap_kinds, catalogue->trap_kind_count, NULL));
    return &map;
}

Game *driver_ground_battle(const char *map, const char *first, const char *spell,
                           const char *second)
{
    Matchup matchup = test_matchup(spell != NULL ? "party" : first, second, "open");
    matchup.map = test_map_of(map);
    if (spell != NULL) {
        Party *party = &matchup.armies[SIDE_FIRST].party;
        party->count = 1;
        party->heroes[0] = test_hero("wizard", WIZARD_LEVEL);
        party->heroes[0].spells =
            (Spellbook){.is_own = true,
                        .count = 1,
                        .spells = {rulebook_spell(&test_catalogue()->book, spell, NULL)}};
    }
    Game *game = driver_open_battle("ground", matchup);
    if (battle_is_deploying(&driver_battle_screen(game)->view.battle)) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    driver_pass_to(game, 0);
    return game;
}

const char *driver_terrain(const Game *game, int x, int y)
{
    return ground_terrain(battle_ground(&driver_battle_screen(game)->view.battle), square_at(x, y))
        ->id;
}

void driver_hover_square(Game *game, int x, int y)
{
    driver_hover_at(game, driver_reveal(game, spot_of_square(square_at(x, y))));
}
