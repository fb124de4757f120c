/* Lists on screen hold every row that a mod adds. */
#include "support/campaign_driver.h"
#include "support/test.h"

#include "campaign/shop.h"
#include "game/stack.h"
#include "party/spellbook.h"

#include <stdio.h>

enum {
    MANY = 600
};

/* A table of `count` rows, with the ids x1, x2 and so on, and the same cells after each. */
static void write_rows(const char *path, const char *header, const char *cells, int count)
{
    FILE *file = fopen(scratch_file(path, "").text, "w");
    assert_non_null(file);
    fprintf(file, "%s\n", header);
    for (int i = 1; i <= count; i++) {
        fprintf(file, "x%d,X%d,%s", i, i, cells);
        /* Places far apart make the longest road. */
        if (strstr(header, "place") != NULL) {
            fprintf(file, ",%d,%d %d", 100 + i, i % 2 * REALM_SIZE, i);
        }
        fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
}

static Game *start_with_mod(const char *save_folder)
{
    Game *game = driver_start(save_folder);
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    driver_click(game, "big");
    driver_click(game, "Turn on");
    driver_stop(game);
    return driver_start(save_folder);
}

static Campaign begin(const Game *game)
{
    Party party;
    Campaign campaign;
    assert_true(party_ready(game_catalogue(game), &party, NULL));
    assert_true(campaign_begin(&campaign, game_catalogue(game), &party, (Outset){.seed = 1}, NULL));
    return campaign;
}

/* Stops the game, and starts another on the map of that campaign. */
static Game *carry_on(Game *game, const char *save_folder, const Campaign *campaign)
{
    Game *next = driver_campaign(save_folder, campaign);
    driver_stop(game);
    return next;
}

TEST(the_shop_sells_every_ware)
{
    write_rows("shop/mods/big/weapons.csv", "id,name,like,common", "club,yes", MANY);
    Game *game = start_with_mod("shop");
    const Campaign campaign = begin(game);
    Wares wares;
    shop_list(&campaign, SHELF_WEAPONS, &wares);
    assert_string_equal(wares.list[wares.count - 1].gear.item->id, "x600");
    wares_free(&wares);

    game = carry_on(game, "shop", &campaign);
    driver_key(game, 'c');
    driver_click(game, "Shop");
    driver_key(game, KEY_END);
    assert_true(driver_sees(game, "X600"));
    driver_stop(game);
}

TEST(camp_offers_every_spell_that_may_be_chosen)
{
    write_rows("study/mods/big/spells.csv", "id,name,like", "magic-missile", 2 * SPELLBOOK_MAX);
    Game *game = start_with_mod("study");
    Campaign campaign = begin(game);
    const Spell *last = rulebook_spell(&campaign.catalogue->book, "x112", NULL);
    for (int i = campaign.party.count - 1; i >= 0; i--) {
        if (spellbook_can_learn(campaign_reckoning(&campaign, i), last, NULL)) {
            campaign.party.heroes[0] = campaign.party.heroes[i];
        }
    }
    campaign.party.count = 1;
    campaign.party.heroes[0].spells = (Spellbook){.is_own = true};
    game = carry_on(game, "study", &campaign);
    driver_key(game, 'c');
    driver_click(game, "Spells");
    for (int row = 0; row < MANY && !driver_sees(game, "X112"); row++) {
        driver_key(game, KEY_DOWN);
    }
    assert_true(driver_sees(game, "X112"));
    driver_stop(game);
}

static void assert_map_holds(const char *save_folder, const char *cells)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/mods/big/encounters.csv", save_folder);
    const int added = CAMPAIGN_ENCOUNTERS_MAX - test_catalogue()->campaigns[0].encounter_count;
    write_rows(path, "id,name,like,foes,optional,order,place", cells, added);
    Game *game = start_with_mod(save_folder);
    Campaign campaign = begin(game);
    const Catalogue *catalogue = campaign.catalogue;
    assert_int_equal(campaign.row->encounter_count, CAMPAIGN_ENCOUNTERS_MAX);
    for (int i = 0; catalogue->encounters[i].chapter.index == 0; i++) {
        campaign.is_won[i] = !catalogue->encounters[i].is_optional;
    }
    game = carry_on(game, save_folder, &campaign);
    assert_false(stack_top(game)->ui.has_overflowed);
    char last[ID_SIZE];
    text_format(last, sizeof last, "X%d", added);
    assert_non_null(driver_find(game, last));
    driver_stop(game);
}

TEST(the_map_has_room_for_the_longest_campaign)
{
    assert_map_holds("required", "ropewalk,thief,no");
    assert_map_holds("optional", "ropewalk,thief,yes");
}

TEST(only_the_faulty_among_many_mods_are_left_out)
{
    static const char *const mods[] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    Game *game = driver_start("many");
    for (int i = 0; i < COUNT_OF(mods); i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "many/mods/%s/monsters.csv", mods[i]);
        scratch_file(path, "id,hp\ntroll,50\n");
    }
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    for (int i = 0; i < COUNT_OF(mods); i++) {
        driver_click(game, mods[i]);
        driver_click(game, "Turn on");
    }
    driver_stop(game);
    scratch_file("many/mods/e/monsters.csv", "id,hp\ntroll,lots\n");
    scratch_file("many/mods/h/monsters.csv", "id,hp\ntroll,more\n");
    game = driver_start("many");
    assert_true(driver_sees(game, "e/monsters.csv"));
    assert_true(driver_sees(game, "h/monsters.csv"));
    for (int i = 0; i < COUNT_OF(mods); i++) {
        assert_int_equal(mods_have(&game_catalogue(game)->mods, mods[i]),
                         strpbrk(mods[i], "eh") == NULL);
    }
    driver_stop(game);
}

TEST(the_folder_that_a_mac_adds_is_no_mod)
{
    scratch_file("mac/mods/__MACOSX/big/._monsters.csv", "");
    scratch_file("mac/mods/big/monsters.csv", "id,art\ntroll,trol\n");
    Game *game = driver_start("mac");
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    assert_null(driver_find(game, "__MACOSX"));
    assert_true(driver_sees(game, "no picture called"));
    driver_stop(game);
}
