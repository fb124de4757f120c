/* The perk chooser, as a step of making a party. */
#include "support/driver.h"
#include "support/test.h"

#include "party/perks.h"
#include "screens/common/perk_board.h"
#include "screens/parties/draft.h"
#include "store/party_file.h"
#include "support/heroes.h"

#include <stdio.h>

enum {
    MANY = 500
};

static Game *edit_untrained(const char *folder)
{
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, "Untrained");
    for (int i = 0; i < party.count; i++) {
        party.heroes[i].perk_count = 0;
    }
    char path[PATH_SIZE];
    assert_true(party_file_create(scratch_path(folder).text, &party, path, sizeof path, NULL));
    Game *game = driver_start(folder);
    driver_click(game, "Parties");
    driver_click(game, "Untrained");
    driver_click(game, "Choose perks");
    return game;
}

static const Hero *edited(const Game *game)
{
    assert_screen(game, "creation");
    return draft_hero(screen_top_state(game));
}

static void find(Game *game, const char *name)
{
    driver_click(game, "Find a perk");
    driver_type(game, name);
    driver_type(game, " "); /* or the box would answer to the name too */
    driver_click(game, name);
}

TEST(the_board_has_each_perk_of_a_hero_once_and_in_its_group)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        Hero hero = test_hero(catalogue->heroes.classes[i].id, 9);
        perks_suggest(catalogue, &hero, 6);
        const Reckoning reckoning = reckoning_of(catalogue, &hero, 9);
        PerkBoard board = perk_board_make(reckoning, "", 4);
        for (int row = 0; row < catalogue->heroes.perk_count; row++) {
            const Perk *perk = &catalogue->heroes.perks[row];
            const PerkPlace *place = perk_board_find(&board, perk);
            assert_int_equal(place != NULL, perks_open_to(catalogue, &hero, perk));
            if (place != NULL) {
                assert_int_equal(place->group == GROUP_TAKEN, perks_has(&hero, perk));
                assert_int_equal(place->group == GROUP_OPEN_MOVES,
                                 perks_can_take(reckoning, perk, NULL) && perk_is_move(perk));
                assert_int_equal(place->group == GROUP_OPEN_LASTING,
                                 perks_can_take(reckoning, perk, NULL) && !perk_is_move(perk));
            }
        }
        perk_board_free(&board);
    }
}

TEST(a_saved_party_makes_its_waiting_choices_by_mouse)
{
    Game *game = edit_untrained("mouse");
    assert_true(driver_sees(game, "2 to choose"));
    assert_screen_sound(game);
    Hero tough = *edited(game);
    const int hp = test_sheet(&tough).hp;
    tough.perks[tough.perk_count++] = test_perk("tough");
    char figure[ID_SIZE];
    text_format(figure, sizeof figure, "%d  ▲", test_sheet(&tough).hp);
    assert_true(test_sheet(&tough).hp > hp);

    find(game, "Tough");
    assert_true(driver_sees(game, figure));
    assert_int_equal(edited(game)->perk_count, 0);
    driver_click(game, "Take it");
    assert_string_equal(edited(game)->perks[0]->id, "tough");
    driver_click(game, "Suggest for all");
    driver_click(game, "Done");
    assert_null(driver_find(game, "Choose perks"));
    driver_stop(game);

    Party party;
    assert_true(
        party_file_find(test_catalogue(), scratch_path("mouse").text, "Untrained", &party, NULL));
    assert_true(perks_has(&party.heroes[0], test_perk("tough")));
    assert_int_equal(party_perk_choices(test_catalogue(), &party), 0);
}

TEST(the_keyboard_takes_swaps_and_gives_up)
{
    Game *game = edit_untrained("keys");
    driver_key(game, 's');
    const Hero suggested = *edited(game);
    assert_int_equal(suggested.perk_count, 2);
    assert_non_null(driver_find(game, "Suggest")->disabled);

    driver_key(game, KEY_DOWN);
    assert_true(driver_sees(game, "Would be given up"));
    assert_screen_sound(game);
    driver_key(game, 'x');
    driver_key(game, KEY_ENTER);
    assert_int_equal(edited(game)->perk_count, 2);
    assert_false(perks_has(edited(game), suggested.perks[0]));
    assert_true(perks_has(edited(game), suggested.perks[1]));
    driver_key(game, 't');
    assert_int_equal(edited(game)->perk_count, 1);
    driver_key(game, 'z');
    assert_int_equal(edited(game)->perk_count, 2);
    driver_stop(game);
}

TEST(a_perk_with_conditions_is_shown_as_when_it_applies)
{
    Game *game = edit_untrained("best");
    find(game, "Flanker");
    assert_true(driver_sees(game, "When it applies") && driver_sees(game, "Blows hit"));
    assert_false(driver_sees(game, "Shots hit"));
    driver_stop(game);
}

TEST(a_refused_perk_says_why)
{
    Game *game = edit_untrained("refused");
    find(game, "Unkillable");
    assert_true(driver_sees(game, "Unkillable needs level"));
    assert_non_null(driver_find(game, "Take it")->disabled);
    driver_key(game, 't');
    assert_int_equal(edited(game)->perk_count, 0);
    driver_key(game, 'i');
    assert_screen(game, "codex");
    assert_non_null(driver_find(game, "Tough"));
    driver_stop(game);
}

TEST(every_perk_is_shown_without_fault)
{
    const Catalogue *catalogue = test_catalogue();
    Game *game = edit_untrained("every");
    driver_key(game, 's');
    Draft *draft = screen_top_state(game);
    for (int row = 0; row < catalogue->heroes.perk_count; row++) {
        const Perk *perk = &game_catalogue(game)->heroes.perks[row];
        draft->hero = 0;
        while (draft->hero < PARTY_MAX - 1 &&
               !perks_open_to(draft->catalogue, edited(game), perk)) {
            draft->hero++;
        }
        draft->perks = (PerkChooser){.chosen = perk};
        text_format(draft->perks.search, sizeof draft->perks.search, "%s ", perk->name);
        driver_ticks(game, 1);
        assert_true(driver_find(game, perk->name)->is_selected);
        char report[ERROR_SIZE];
        if (walk_faults(game, report, sizeof report) > 0) {
            fail_msg("%s: %s", perk->name, report);
        }
    }
    driver_stop(game);
}

TEST(the_last_of_a_mods_many_perks_can_be_reached_and_taken)
{
    FILE *file = fopen(scratch_file("many/mods/big/perks.csv", "").text, "w");
    assert_non_null(file);
    fputs("id,name,like,level\n", file);
    for (int i = 1; i <= MANY; i++) {
        fprintf(file, "x%d,Knack %d,tough,%d\n", i, i, i < MANY ? 2 + i % 20 : 2);
    }
    assert_int_equal(fclose(file), 0);
    Game *game = driver_start("many");
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    driver_click(game, "big");
    driver_click(game, "Turn on");
    driver_stop(game);

    game = edit_untrained("many");
    driver_key(game, KEY_END);
    assert_true(driver_sees(game, "To come"));
    assert_screen_sound(game);
    find(game, "Knack 500");
    driver_click(game, "Take it");
    assert_string_equal(edited(game)->perks[0]->id, "x500");
    driver_stop(game);
}
