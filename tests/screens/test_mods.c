#include "support/driver.h"
#include "support/test.h"

#include "render/mod_art.h"
#include "render/raster.h"
#include "screens/settings/settings_screen.h"
#include "store/campaign_file.h"
#include "store/party_file.h"

#include <SDL_image.h>

static int troll_hp(const Game *game)
{
    return catalogue_monster(game_catalogue(game), "troll", NULL)->hp;
}

static Game *start_on_mods_page(const char *save_folder)
{
    Game *game = driver_start(save_folder);
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    assert_screen(game, "mods");
    return game;
}

static void turn_on(Game *game, const char *mod)
{
    driver_click(game, mod);
    driver_click(game, "Turn on");
}

TEST(mods_are_chosen_ordered_reloaded_and_remembered)
{
    scratch_file("chosen/mods/a/monsters.csv", "id,hp\ntroll,50\n");
    scratch_file("chosen/mods/b/monsters.csv", "id,hp\ntroll,60\n");
    Game *game = start_on_mods_page("chosen");
    assert_true(driver_sees(game, "hp 36 to 50"));
    assert_int_equal(troll_hp(game), 36);
    turn_on(game, "a");
    turn_on(game, "b");
    assert_int_equal(troll_hp(game), 60);
    driver_click(game, "Earlier");
    assert_int_equal(troll_hp(game), 50);
    assert_screen_sound(game);
    driver_stop(game);

    game = driver_start("chosen");
    assert_int_equal(troll_hp(game), 50);
    scratch_file("chosen/mods/a/monsters.csv", "id,hp\ntroll,70\n");
    driver_key(game, KEY_F5);
    assert_int_equal(troll_hp(game), 70);

    scratch_file("chosen/mods/a/monsters.csv", "id,hp\ntroll,lots\n");
    driver_key(game, KEY_F5);
    assert_true(driver_sees(game, "A mod was left out"));
    assert_true(driver_sees(game, "a/monsters.csv, line 2, column hp"));
    assert_int_equal(troll_hp(game), 60);
    assert_int_equal(game_settings(game)->mod_count, 2);
    driver_stop(game);
}

TEST(a_faulty_mod_shows_its_errors_and_stays_off)
{
    scratch_file("faulty/mods/a/monsters.csv", "id,damage\ntroll,1d8x\n");
    Game *game = start_on_mods_page("faulty");
    assert_true(driver_sees(game, "1d8x"));
    assert_non_null(driver_find(game, "Turn on")->disabled);
    assert_screen_sound(game);

    driver_click(game, "New mod");
    driver_type(game, "../My Mod");
    driver_key(game, KEY_ENTER);
    assert_true(platform_is_file(scratch_path("faulty/mods/my-mod/monsters.csv").text));
    assert_true(mods_have(&game_catalogue(game)->mods, "my-mod"));

    scratch_file("faulty/mods/my-mod/armor.csv", "id\n");
    driver_key(game, KEY_F5);
    assert_true(driver_sees(game, "armor.csv"));
    driver_click(game, "a");
    assert_false(driver_sees(game, "armor.csv"));
    driver_stop(game);
}

TEST(a_party_says_which_mod_is_off)
{
    Game *game = start_on_mods_page("party");
    turn_on(game, "fenland");
    Party party;
    TestPath path;
    assert_true(party_ready(game_catalogue(game), &party, NULL));
    text_copy(party.name, sizeof party.name, "Waders");
    assert_true(
        party_file_create(scratch_path("party").text, &party, path.text, sizeof path.text, NULL));
    driver_click(game, "Turn off");
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Parties");
    driver_click(game, "Waders");
    assert_true(driver_sees(game, "Saved with the mod \"fenland\""));

    /* This screen holds rows of the catalogue, which therefore must not be replaced. */
    settings_screen_open(game);
    driver_ticks(game, 1);
    assert_non_null(driver_find(game, "Choose mods")->disabled);
    driver_stop(game);
}

TEST(a_picture_keeps_its_shape_and_stands_on_the_ground)
{
    static const uint32_t red = 0xFFFF0000;
    TestPath png = scratch_path("wide.png");
    SDL_Surface *source = raster_create(40, 20);
    SDL_FillRect(source, NULL, red);
    assert_int_equal(IMG_SavePNG(source, png.text), 0);
    SDL_FreeSurface(source);
    TestPath svg = scratch_file("wide.svg", "<svg width='400' height='200'>"
                                            "<rect width='400' height='200' fill='#f00'/></svg>");
    const ModPicture pictures[] = {{.path = png.text, .is_png = true}, {.path = svg.text}};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        SDL_Surface *drawn = mod_art_draw(&pictures[i], 16, 16, FIT_STANDING);
        assert_non_null(drawn);
        assert_int_equal(raster_row(drawn, 6)[8] >> 24U, 0);
        assert_int_equal(raster_row(drawn, 14)[8], red);
        SDL_FreeSurface(drawn);
    }
}

TEST(saves_that_need_a_mod_keep_their_name_and_come_back_with_it)
{
    scratch_file("needy/mods/bog/classes.csv", "id,like,name\nwader,warrior,Wader\n");
    Game *game = start_on_mods_page("needy");
    turn_on(game, "bog");
    const Catalogue *catalogue = game_catalogue(game);
    const TestPath folder = scratch_path("needy");
    static CampaignFile file;
    Party party;
    TestPath path;
    assert_true(party_ready(catalogue, &party, NULL));
    text_copy(party.name, sizeof party.name, "Waders");
    party.heroes[0].hero_class = hero_tables_class(&catalogue->heroes, "wader", NULL);
    assert_true(party_file_create(folder.text, &party, path.text, sizeof path.text, NULL));
    assert_true(campaign_begin(&file.campaign, catalogue, &party, (Outset){.seed = 1}, NULL));
    assert_true(campaign_file_write(&file, folder.text, NULL));

    static const char *const LISTS[] = {"Parties", "Campaign"};
    for (int is_on = 0; is_on <= 1; is_on++) {
        driver_click(game, is_on ? "Turn on" : "Turn off");
        screen_close_all(game);
        driver_ticks(game, 1);
        for (int i = 0; i < COUNT_OF(LISTS); i++) {
            driver_click(game, LISTS[i]);
            driver_click(game, "Waders");
            assert_int_equal(driver_sees(game, "Needs a mod"), !is_on);
            assert_int_equal(driver_sees(game, "It needs the mod \"bog\""), !is_on);
            assert_screen_sound(game);
            driver_key(game, KEY_ESCAPE);
        }
        driver_click(game, "Settings");
        driver_click(game, "Choose mods");
        driver_click(game, "bog");
    }
    driver_stop(game);
}
