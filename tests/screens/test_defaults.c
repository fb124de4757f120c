/* The choices that are made for the player: formations, sides to strike from, and lists in camp. */
#include "campaign/stacks.h"
#include "screens/parties/party_list.h"
#include "sim/encounter_setup.h"
#include "store/party_file.h"
#include "support/campaign_driver.h"
#include "support/heroes.h"
#include "support/scene.h"
#include "support/test.h"

static Station station_now(const Game *game, int who)
{
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    return station_of(battle->setup->map.starts[SIDE_FIRST], battle->creatures[who].body.at);
}

static Game *fight_with_saved_party(void)
{
    Game *game = driver_start("formed");
    party_list_open(game);
    driver_click(game, "Formed");
    driver_click(game, "To battle");
    driver_await(game);
    return game;
}

TEST(a_saved_party_keeps_its_formation_until_it_takes_the_usual_one)
{
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, "Formed");
    char path[PATH_SIZE];
    Game *game = driver_start("formed");
    assert_true(party_file_create(game_host(game)->save_folder, &party, path, sizeof path, NULL));
    driver_stop(game);

    game = fight_with_saved_party();
    const int usual = station_now(game, 0).back;
    assert_int_not_equal(usual, 1);
    const Map *map = &battle_screen_battle(driver_battle_screen(game))->setup->map;
    driver_click_square(game, station_square(map->starts[SIDE_FIRST], station_at(1, 0)));
    driver_key(game, KEY_SPACE);
    driver_ticks(game, 5);
    driver_stop(game);

    game = fight_with_saved_party();
    assert_int_equal(station_now(game, 0).back, 1);
    driver_click(game, "Reset");
    driver_await(game);
    assert_int_equal(station_now(game, 0).back, usual);
    driver_key(game, KEY_SPACE);
    driver_ticks(game, 5);
    driver_stop(game);
    assert_true(party_file_read(test_catalogue(), path, &party, NULL));
    for (int hero = 0; hero < party.count; hero++) {
        assert_false(party.heroes[hero].has_station);
    }
}

TEST(stations_come_back_in_every_encounter_and_within_its_zone)
{
    static const Station STATIONS[] = {{40, 40}, {0, 0}, {0, 0}, {3, -2}, {1, 1}};
    const Catalogue *catalogue = test_catalogue();
    Party party = test_ready_party();
    for (int hero = 0; hero < COUNT_OF(STATIONS); hero++) {
        party.heroes[hero].has_station = true;
        party.heroes[hero].station = STATIONS[hero];
    }
    for (int i = 0; i < catalogue->encounter_count; i++) {
        Setup *setup =
            encounter_setup(&catalogue->encounters[i], catalogue, &party, DIFFICULTY_NORMAL, NULL);
        assert_non_null(setup);
        Square usual[CREATURES_MAX];
        assert_true(setup_usual_squares(setup, SIDE_FIRST, usual));
        for (int hero = 0; hero < party.count; hero++) {
            assert_true(deployment_zone_has(&setup->map, SIDE_FIRST, setup->entrants[hero].at));
            assert_true(deployment_zone_has(&setup->map, SIDE_FIRST, usual[hero]));
        }
        assert_true(square_equal(setup->entrants[1].at, setup->map.starts[SIDE_FIRST].at));
        setup_free(setup);
    }
}

static Square chosen_side(CreatureId who, CreatureId target)
{
    static Previewer previewer;
    previewer = (Previewer){.catalogue = test_catalogue()};
    scene_turn(who);
    previewer_begin(&previewer, scene_battle());
    preview_attack(&previewer, target, &(Cursor){0});
    assert_int_equal(previewer.preview.refusal, ALLOWED);
    return previewer.preview.destination;
}

TEST(a_foe_is_struck_from_behind_if_it_can_be)
{
    scene_field();
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, 9, 10);
    const CreatureId striker = scene_put(scene_dummy(), SIDE_FIRST, 10, 7);
    const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 10, 10);
    scene_start(1);
    assert_int_equal(scene_attack(friend, foe), ALLOWED);
    assert_true(creature_has_back_to(scene_creature(foe), chosen_side(striker, foe)));
}

TEST(of_equal_attacks_the_least_exposed_is_taken)
{
    scene_field();
    Profile slow = scene_monster("ettin");
    slow.move = 0;
    const CreatureId striker = scene_put(scene_dummy(), SIDE_FIRST, 7, 7);
    const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 10, 10);
    const CreatureId giant = scene_put(slow, SIDE_SECOND, 8, 9);
    scene_start(1);
    assert_false(
        body_is_near(scene_creature(giant)->body, body_of_square(chosen_side(striker, foe))));
}

TEST(like_things_stack_and_unknown_ones_stack_by_their_look)
{
    static Campaign campaign;
    campaign = (Campaign){.catalogue = test_catalogue()};
    const Find sword = find_of_item(test_item("long-sword"));
    Find better = sword;
    better.gear.plus = 1;
    Find finds[] = {sword, better, sword, sword, better};
    finds[3].is_unidentified = finds[4].is_unidentified = true;
    for (int i = 0; i < COUNT_OF(finds); i++) {
        assert_true(stash_add(&campaign, finds[i], NULL));
    }
    Stacks stacks;
    stacks_of(&campaign, &stacks);
    assert_int_equal(stacks.count, 3);
    assert_int_equal(stacks.copies[0], 2);
    assert_int_equal(stacks.tops[0], 2);
    assert_int_equal(stacks.copies[2], 2);
    assert_int_equal(stack_holding(&campaign, 3), 2);
}

TEST(a_campaign_saves_the_formation_as_the_fighting_begins)
{
    Campaign campaign = test_ready_campaign();
    Game *game = driver_campaign("marching", &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    const Map *map = &battle_screen_battle(driver_battle_screen(game))->setup->map;
    driver_click_square(game, station_square(map->starts[SIDE_FIRST], station_at(1, 0)));
    driver_key(game, KEY_SPACE);
    driver_ticks(game, 5);
    driver_stop(game);
    campaign = driver_saved_campaign("marching");
    assert_true(campaign.party.heroes[0].has_station);
    assert_int_equal(campaign.party.heroes[0].station.back, 1);
}
