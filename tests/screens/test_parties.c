#include "support/driver.h"

#include "base/file.h"
#include "screens/parties/draft.h"
#include "store/party_file.h"
#include "support/heroes.h"
#include "support/test.h"

static Game *start_new_party(const char *folder)
{
    Game *game = driver_start(folder);
    driver_click(game, "Parties");
    driver_click(game, "New party");
    assert_screen(game, "creation");
    return game;
}

static const Draft *draft_of(const Game *game)
{
    assert_screen(game, "creation");
    return screen_top_state(game);
}

static const Hero *hero_of(const Game *game)
{
    return draft_hero(draft_of(game));
}

static int saved_count(const char *folder)
{
    PartyList list;
    assert_true(party_list_read(test_catalogue(), scratch_path(folder).text, &list, NULL));
    const int count = list.count;
    party_list_free(&list);
    return count;
}

static Party saved_party(const char *folder, const char *name)
{
    Party party;
    Error error;
    if (!party_file_find(test_catalogue(), scratch_path(folder).text, name, &party, &error)) {
        fail_msg("%s", error.message);
    }
    return party;
}

static void save_party(const char *folder, const Party *party)
{
    char path[PATH_SIZE];
    assert_true(party_file_create(scratch_path(folder).text, party, path, sizeof path, NULL));
}

static void set_by_hand(Game *game, Stat stat, int value)
{
    char button[ID_SIZE];
    for (int gap = value - hero_of(game)->roll.stats[stat].value; gap != 0; gap -= int_sign(gap)) {
        text_format(button, sizeof button, "%s %s", gap > 0 ? "Raise" : "Lower", stat_name(stat));
        driver_click(game, button);
    }
    assert_int_equal(hero_of(game)->roll.stats[stat].value, value);
}

TEST(six_heroes_take_under_thirty_clicks)
{
    static const char *const classes[] = {"Viking", "Wraith", "Priest",
                                          "Ninja",  "Wizard", "Quetzalcoatl"};
    Game *game = start_new_party("clicks");
    int clicks = 2;
    for (int i = 0; i < PARTY_MAX; i++, clicks += 3) {
        driver_click(game, classes[i]);
        driver_click(game, "Arrange for this class");
        driver_click(game, i < PARTY_MAX - 1 ? "Add a hero" : "Back");
    }
    assert_between(clicks, 1, 30);
    assert_screen(game, "parties");
    assert_true(driver_sees(game, "Quetzalcoatl 6"));
    const Party party = saved_party("clicks", "Party 1");
    assert_int_equal(party.count, PARTY_MAX);
    for (int i = 0; i < PARTY_MAX; i++) {
        assert_string_equal(party.heroes[i].hero_class->name, classes[i]);
    }
    driver_stop(game);
}

static void press(Game *game, const char *name)
{
    driver_focus(game, name);
    driver_key(game, KEY_ENTER);
}

TEST(the_keyboard_alone_makes_a_hero)
{
    Game *game = driver_start("keys");
    driver_key(game, 'p');
    driver_key(game, 'n');
    const Roll before = hero_of(game)->roll;
    press(game, "Str roll");
    press(game, "Pow roll");
    press(game, "Warrior");
    driver_key(game, KEY_ENTER);
    driver_key(game, 'e');
    driver_type(game, "Éowyn");
    press(game, "Cloth: Teal");
    driver_key(game, 'n');
    press(game, "Choose second weapon");
    press(game, "Flail");
    driver_key(game, '7');
    press(game, "Crossfire");
    press(game, "Death below 0");
    driver_key(game, KEY_ESCAPE);

    const Party party = saved_party("keys", "Party 1");
    const Hero *hero = &party.heroes[0];
    assert_string_equal(hero->name, "Éowyn");
    assert_string_equal(hero->hero_class->id, "warrior");
    assert_int_equal(hero->roll.stats[STAT_POW].value, before.stats[STAT_STR].value);
    assert_int_equal(hero->look.cloth, 6);
    assert_string_equal(hero->gear[SLOT_SECOND_WEAPON].item->id, "flail");
    assert_string_equal(party.rules.levels->id, "crossfire");
    assert_int_equal(party.rules.death_rule, DEATH_BELOW_ZERO);
    driver_stop(game);
}

TEST(a_new_party_is_saved_and_goes_straight_to_battle)
{
    Game *game = start_new_party("battle");
    driver_click(game, "Party");
    driver_click(game, "Random");
    driver_click(game, "To battle");
    assert_screen(game, "battle");
    assert_int_equal(saved_party("battle", "Party 1").count, PARTY_MAX);
    driver_stop(game);

    game = driver_start("battle");
    driver_key(game, 'p');
    driver_key(game, KEY_DOWN);
    driver_key(game, KEY_ENTER);
    assert_screen(game, "battle");
    driver_stop(game);
}

TEST(refusals_are_explained)
{
    Game *game = start_new_party("refusals");
    driver_click(game, "By hand");
    for (Stat stat = STAT_STR; stat < STAT_CHA; stat++) {
        set_by_hand(game, stat, int_max(15, hero_of(game)->roll.stats[stat].value));
    }
    set_by_hand(game, STAT_CHA, 9);
    assert_true(driver_sees(game, "the party is Custom"));
    assert_screen_sound(game);
    driver_click(game, "Wraith");
    assert_string_equal(hero_of(game)->hero_class->id, "human");
    assert_true(driver_sees(game, "Wraith needs Cha 11"));
    assert_screen_sound(game);

    driver_click(game, "Fireborn");
    driver_click(game, "Gear");
    driver_click(game, "Dagger");
    assert_true(driver_sees(game, "The Fireborn cannot use hand weapons"));
    assert_null(hero_of(game)->gear[SLOT_WEAPON].item);
    driver_stop(game);
}

TEST(the_class_table_sorts_both_ways)
{
    Game *game = start_new_party("sort");
    const int top = driver_find(game, "Barbarian")->box.y;
    driver_click(game, "Sort by Net");
    assert_int_equal(driver_find(game, "Elf")->box.y, top);
    driver_click(game, "Sort by Net");
    assert_int_equal(driver_find(game, "Wraith")->box.y, top);
    driver_click(game, "Ninja");
    assert_string_equal(hero_of(game)->hero_class->id, "ninja");
    driver_stop(game);
}

TEST(nothing_is_lost_by_going_back_or_closing_the_window)
{
    Game *game = start_new_party("loss");
    driver_key(game, KEY_ESCAPE);
    assert_int_equal(saved_count("loss"), 0);

    driver_click(game, "New party");
    const Roll first = hero_of(game)->roll;
    driver_click(game, "Reroll");
    assert_memory_not_equal(&hero_of(game)->roll, &first, sizeof first);
    driver_click(game, "Undo");
    driver_click(game, "Next: Look");
    driver_click(game, "Hero's name");
    driver_type(game, "%s%n ../x");
    driver_click(game, "Next: Gear");
    driver_click(game, "Back");
    driver_click(game, "Back");
    driver_stop(game);

    const Party party = saved_party("loss", "Party 1");
    assert_string_equal(party.heroes[0].name, "%s%n ../x");
    assert_memory_equal(&party.heroes[0].roll, &first, sizeof first);
}

TEST(a_failed_save_is_told_and_keeps_the_screen_open)
{
    scratch_file("blocked/parties", "a file where the folder should be");
    Game *game = start_new_party("blocked");
    driver_click(game, "Reroll");
    driver_ticks(game, TICKS_PER_SECOND);
    assert_true(driver_sees(game, "The party is not saved"));
    driver_click(game, "Back");
    assert_true(driver_sees(game, "could not be saved"));
    driver_click(game, "Cancel");
    assert_screen(game, "creation");
    driver_stop(game);
}

TEST(a_saved_party_is_reordered_trimmed_and_deleted)
{
    Game *game = driver_start("edit");
    driver_click(game, "Parties");
    driver_click(game, "Edit a copy");
    driver_click(game, "Down 1");
    driver_click(game, "Done");
    driver_click(game, "Edit");
    driver_click(game, "Remove 6");
    driver_click(game, "Remove");
    driver_click(game, "Done");
    const Party party = saved_party("edit", "Party 1");
    assert_int_equal(party.count, PARTY_MAX - 1);
    assert_string_equal(party.heroes[1].name, test_ready_party().heroes[0].name);

    driver_click(game, "Delete");
    driver_click(game, "Cancel");
    assert_int_equal(saved_count("edit"), 1);
    driver_click(game, "Delete");
    driver_key(game, KEY_ENTER);
    assert_int_equal(saved_count("edit"), 0);
    assert_null(driver_find(game, "Party 1"));
    driver_stop(game);
}

TEST(an_unreadable_party_says_why)
{
    scratch_file("bad/parties/next.json", "{\"format\": \"azurefire-party\", \"version\": 9}");
    Game *game = driver_start("bad");
    driver_click(game, "Parties");
    driver_click(game, "next.json");
    assert_true(driver_sees(game, "newer Azurefire"));
    assert_non_null(driver_find(game, "To battle")->disabled);
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_sheet_explains_a_figure_on_focus)
{
    Game *game = driver_start("sheet");
    driver_click(game, "Parties");
    driver_key(game, '1');
    assert_screen(game, "hero sheet");
    driver_focus(game, "Wc");
    driver_ticks(game, TICKS_PER_SECOND);
    assert_true(driver_sees(game, "16 (Paladin, level 5) - 3 (Str 20) = 13"));
    driver_stop(game);
}

TEST(every_step_is_sound_for_every_class)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Game *game = start_new_party("walk");
    for (int i = 0; i < tables->class_count; i++) {
        driver_key(game, '1');
        const char *name = tables->classes[i].name;
        for (int row = 0; row < tables->class_count && driver_find(game, name) == NULL; row++) {
            driver_key(game, row == 0 ? KEY_HOME : KEY_PAGE_DOWN);
        }
        driver_click(game, name);
        driver_key(game, 'a');
        driver_key(game, 't');
        for (Key step = '1'; step < '1' + STEP_COUNT; step++) {
            driver_key(game, step);
            assert_screen_sound(game);
        }
        driver_key(game, '3');
        driver_click(game, i % 2 == 0 ? "Choose armour" : "Choose missile weapon");
    }
    driver_stop(game);
}

TEST(the_screens_hold_the_longest_names_and_the_highest_level)
{
    Party party = test_ready_party();
    memset(party.name, 0, sizeof party.name);
    memset(party.name, 'W', NAME_CHARACTERS_MAX);
    for (int i = 0; i < party.count; i++) {
        text_copy(party.heroes[i].name, NAME_SIZE, party.name);
    }
    assert_true(party_set_level(test_catalogue(), &party, PARTY_LEVEL_MAX, NULL));
    save_party("long", &party);
    Game *game = driver_start("long");
    driver_click(game, "Parties");
    driver_key(game, KEY_DOWN);
    assert_true(driver_sees(game, "Wizard 30"));
    assert_screen_sound(game);
    driver_key(game, '1');
    for (int i = 0; i < party.count; i++) {
        assert_screen_sound(game);
        driver_key(game, ']');
    }
    driver_key(game, KEY_ESCAPE);
    driver_key(game, 'e');
    for (Key step = '1'; step < '1' + STEP_COUNT; step++) {
        driver_key(game, step);
        assert_screen_sound(game);
    }
    driver_stop(game);
}
