/* Which icon an item or a way of fighting is given. tests/render/test_art.c checks the pictures. */
#include "battle/outfit.h"
#include "screens/common/dossier.h"
#include "support/battle_driver.h"
#include "support/heroes.h"
#include "support/mods.h"
#include "support/test.h"
#include "view/animation.h"
#include "view/icons.h"

static const char *icon_in(const Catalogue *catalogue, const char *item)
{
    return icon_of_item(catalogue_item(catalogue, item, NULL));
}

TEST(a_mod_s_item_goes_by_its_type_unless_it_brings_an_icon)
{
    scratch_file("mod/weapons.csv", "id,like,name,cost,art\n"
                                    "skull,glaive,Skull Splitter,,\n"
                                    "reaper,glaive,Reaper,,\n"
                                    "voulge,,,99,\n"
                                    "bardiche,,,,axe\n");
    scratch_file("mod/armour.csv", "id,like,name\nbrigandine,scale-mail,Brigandine\n");
    scratch_file("mod/items.csv", "id,like,name\nrod,wand-of-fireballs,Rod\n");
    scratch_file("mod/art/icons/reaper.svg",
                 "<svg width=\"64\" height=\"64\"><path d=\"M0 0H64V64Z\"/></svg>");
    Faults faults = {0};
    Catalogue *catalogue = open_mod("mod", &faults);
    assert_non_null(catalogue);
    assert_string_equal(icon_in(catalogue, "skull"), "halberd");
    assert_string_equal(icon_in(catalogue, "brigandine"), "armour-mail");
    assert_string_equal(icon_in(catalogue, "rod"), "wand");
    assert_string_equal(icon_in(catalogue, "reaper"), "reaper");
    assert_string_equal(icon_in(catalogue, "voulge"), "voulge");
    assert_string_equal(icon_in(catalogue, "bardiche"), "axe");
    catalogue_free(catalogue);
    faults_free(&faults);
}

static const char *icon_in_hand(const Item *weapon)
{
    const WeaponSet set = outfit_weapon_set(&(Wielder){0}, weapon, NULL, 1);
    return icon_of_set(test_catalogue(), &(Profile){0}, &set);
}

TEST(a_weapon_keeps_its_icon_in_the_hand)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->item_count; i++) {
        if (item_is_weapon(&catalogue->items[i])) {
            assert_string_equal(icon_in_hand(&catalogue->items[i]), catalogue->items[i].id);
        }
    }
    Item weapon = *test_item("glaive");
    text_copy(weapon.name, sizeof weapon.name, "Glaive +2");
    assert_string_equal(icon_in_hand(&weapon), "glaive");
    text_copy(weapon.name, sizeof weapon.name, "Glaive from a lost mod");
    text_copy(weapon.id, sizeof weapon.id, "lost-glaive");
    assert_string_equal(icon_in_hand(&weapon), "halberd");
}

static const char *unarmed_icon(const Profile *profile)
{
    int set = 0;
    while (!profile->sets[set].is_natural) {
        assert_true(++set < profile->set_count);
    }
    return icon_of_set(test_catalogue(), profile, &profile->sets[set]);
}

TEST(natural_weapons_suit_the_creature)
{
    static const char *const MONSTERS[][2] = {
        {"crocodile", "fang"}, {"giant-spider", "fang"},     {"wyvern", "fang"},
        {"troll", "claw"},     {"black-dragon", "claw"},     {"manticore", "claw"},
        {"ogre", "fist"},      {"bugbear", "fist"},          {"thief", "club"},
        {"red-plume", "fist"}, {"shambling-mound", "bough"},
    };
    static const char *const HEROES[][2] = {
        {"warrior", "fist"}, {"quetzalcoatl", "claw"}, {"fireborn", "fire-hands"}};
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < COUNT_OF(MONSTERS); i++) {
        Profile profile;
        assert_true(outfit_monster(&profile, catalogue,
                                   catalogue_monster(catalogue, MONSTERS[i][0], NULL), NULL));
        assert_string_equal(unarmed_icon(&profile), MONSTERS[i][1]);
    }
    for (int i = 0; i < COUNT_OF(HEROES); i++) {
        const Profile profile = test_profile(HEROES[i][0], 1);
        assert_string_equal(unarmed_icon(&profile), HEROES[i][1]);
    }
    assert_int_equal(blow_style("fang"), BLOW_STYLE_BITE);
    assert_int_equal(blow_style("claw"), BLOW_STYLE_CLAW);
    assert_int_equal(blow_style("bough"), BLOW_STYLE_CRUSH);
}

TEST(the_battle_s_buttons_show_the_weapon_itself)
{
    Game *game = driver_battle("icons", "zhentrim-cleric", "ogre");
    driver_pass_to(game, driver_creature(game, "Zhentrim Cleric"));
    assert_string_equal(driver_find(game, "Mace +1")->icon, "mace-1");
    driver_stop(game);
}

TEST(an_item_s_power_shows_the_item_and_needs_no_catalogue)
{
    const Spell *cure = rulebook_spell(&test_catalogue()->book, "cure-light-wounds", NULL);
    const Ability potion = {.item = "Potion of Healing"};
    assert_string_equal(icon_of_ability(test_catalogue(), &potion, cure), "potion-of-healing");
    assert_string_equal(icon_of_ability(test_catalogue(), &(Ability){0}, cure), "heal");
    assert_string_equal(icon_of_ability(NULL, &potion, cure), "heal");
    const WeaponSet set = outfit_weapon_set(&(Wielder){0}, test_item("mace-1"), NULL, 1);
    assert_string_equal(icon_of_set(NULL, &(Profile){0}, &set), "mace");
    assert_string_equal(icon_of_set(NULL, &(Profile){0}, &(WeaponSet){.is_natural = true}), "fist");
}

TEST(the_inspector_puts_each_icon_beside_its_name)
{
    Game *game = driver_battle("dossier", "troll", "ogre");
    DossierPage page;
    dossier_write(test_catalogue(), battle_screen_battle(driver_battle_screen(game)), 0, &page);
    int found = 0;
    for (int i = 0; i < page.entry_count; i++) {
        static const char NAME[] = SPAN_BOLD "Regenerates";
        if (strncmp(page.text + page.entries[i].start, NAME, sizeof NAME - 1) == 0) {
            assert_string_equal(page.entries[i].icon, "regenerate");
            found++;
        }
    }
    assert_int_equal(found, 1);
    driver_stop(game);
}
