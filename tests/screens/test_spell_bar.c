/* Choosing and aiming a spell: the bar, the quick slots, the ranked aim and the question. */
#include "support/battle_driver.h"

#include "base/file.h"
#include "game/stack.h"
#include "support/heroes.h"
#include "support/recording.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    SEED = 7,
    TOP_LEVEL = 30,
    MOD_SIZE = 8192,
};

static void press(Game *game, Key key)
{
    driver_key(game, key);
    driver_await(game);
}

static const Previewer *previewer_of(const Game *game)
{
    return &driver_battle_screen(game)->previewer;
}

static const char *spell_name(const Game *game, int ability)
{
    const Previewer *previewer = previewer_of(game);
    assert_int_not_equal(ability, NONE);
    return battle_spell(&previewer->battle,
                        casting_of(&previewer->battle, previewer->who, ability).spell)
        ->name;
}

static const char *lit(const Game *game)
{
    const SpellBar *bar = &driver_battle_screen(game)->spell_bar;
    assert_true(bar->is_open);
    return bar->focus != NONE ? bar->choices[bar->focus].name : "";
}

static const char *in_slot(const Game *game, int slot)
{
    return spell_name(game, driver_battle_screen(game)->quick.slots[slot]);
}

static Game *wizards_turn(const char *save_folder, const char *foes)
{
    Game *game = driver_battle(save_folder, "party", foes);
    driver_pass_to(game, driver_creature(game, "Orsolo"));
    return game;
}

/* A lone wizard who knows the last spells of the game's book that a hero can learn. */
static Game *archmage(const char *save_folder, const char *foes)
{
    Game *game = driver_start(save_folder);
    const Rulebook *book = &game_catalogue(game)->book;
    Matchup matchup = test_matchup("party", foes, "open");
    Party *party = &matchup.armies[SIDE_FIRST].party;
    party->count = 1;
    party->heroes[0] = test_hero("wizard", TOP_LEVEL);
    Spellbook *known = &party->heroes[0].spells;
    known->is_own = true;
    for (int i = book->spell_count - 1; i >= 0 && known->count < SPELLBOOK_MAX; i--) {
        if (book->spells[i].school != SCHOOL_NONE) {
            known->spells[known->count++] = &book->spells[i];
        }
    }
    matchup.terms.has_morale = false;
    battle_screen_open(game, &matchup, SEED, (ReplayFacts){0});
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    driver_pass_to(game, 0);
    return game;
}

static void find(Game *game, const char *text)
{
    press(game, '3');
    driver_type(game, text);
}

static const Command *last_command(const Game *game)
{
    const Replay *replay = driver_battle_screen(game)->view.replay;
    return &replay->commands[replay->command_count - 1].command;
}

static int caught(const Game *game, bool are_allies)
{
    const Preview *preview = &previewer_of(game)->preview;
    int count = 0;
    for (int i = 0; i < preview->victim_count; i++) {
        count += preview->victims[i].is_ally == are_allies;
    }
    return count;
}

TEST(a_favourite_fireball_is_aimed_well_and_cast_in_three_keys)
{
    Game *game = wizards_turn("three", "4 ettin");
    const CreatureId wizard = previewer_of(game)->who;
    press(game, 'z');
    assert_string_equal(spell_name(game, previewer_of(game)->intent.ability), "Fireball");
    press(game, KEY_ENTER);
    assert_int_equal(last_command(game)->kind, COMMAND_BEGIN_SPELL);

    driver_pass_to(game, wizard);
    assert_true(caught(game, false) >= 3);
    assert_int_equal(caught(game, true), 0);
    const Square shown = previewer_of(game)->preview.casting.aim.at;
    driver_key(game, KEY_ENTER);
    driver_ticks(game, 1);
    assert_int_equal(last_command(game)->kind, COMMAND_CAST);
    assert_true(square_equal(last_command(game)->aim.at, shown));
    driver_stop(game);
}

TEST(the_best_aim_holds_until_the_mouse_moves_and_returns_when_it_leaves)
{
    Game *game = wizards_turn("mouse", "4 ettin");
    const Previewer *previewer = previewer_of(game);
    const CreatureId wizard = previewer->who;
    const Point far = driver_reveal(game, spot_of_body(previewer_creature(previewer)->body));
    driver_click(game, "Quick slot 1");
    const Square best = previewer->aims.list[0].at;
    assert_true(square_equal(previewer->preview.casting.aim.at, best));
    assert_screen_sound(game);
    driver_click(game, "Next aim");
    assert_true(square_equal(previewer->preview.casting.aim.at, previewer->aims.list[1].at));
    driver_key(game, KEY_SHIFT | KEY_TAB);
    driver_hover_at(game, far);
    assert_false(square_equal(previewer->preview.casting.aim.at, best));
    driver_hover_at(game, box_centre(driver_find(game, "Begin")->box));
    assert_true(square_equal(previewer->preview.casting.aim.at, best));

    driver_hover_at(game, far);
    press(game, KEY_SPACE);
    driver_pass_to(game, wizard);
    const Square again = previewer->aims.list[0].at;
    driver_send(game, (Input){.kind = INPUT_POINTER_DOWN, .point = far});
    driver_send(game, (Input){.kind = INPUT_POINTER_UP, .point = far});
    driver_ticks(game, 1);
    assert_int_equal(last_command(game)->kind, COMMAND_CAST);
    assert_true(square_equal(last_command(game)->aim.at, again));
    driver_stop(game);
}

/* Every choice has its page and its preview, is reached by one arrow, and leaves the field clear.
 */
static void assert_bar_copes(Game *game, int count)
{
    press(game, '3');
    const SpellBar *bar = &driver_battle_screen(game)->spell_bar;
    assert_in_range(bar->count, count, ABILITIES_MAX);
    assert_screen_sound(game);
    const Box clear = driver_battle_screen(game)->view.camera.clear;
    assert_true(clear.h > LAYOUT_HEIGHT / 2);
    const int start = bar->focus;
    for (int i = 0; i < bar->count; i++) {
        const Choice *choice = &bar->choices[bar->focus];
        char report[MOD_SIZE];
        assert_int_equal(bar->focus, (start + i) % bar->count);
        assert_int_equal(previewer_of(game)->intent.ability, choice->index);
        assert_false(box_overlaps(driver_find(game, choice->name)->box, clear));
        if (walk_faults(game, report, sizeof report) > 0) {
            fail_msg("%s", report);
        }
        driver_key(game, KEY_DOWN);
    }
}

TEST(the_bar_holds_every_spell_of_both_schools)
{
    Game *game = archmage("archmage", "4 bugbear");
    assert_bar_copes(game, 54);
    assert_true(driver_sees(game, "Mage 5") && driver_sees(game, "Cleric 1"));
    driver_type(game, "bless");
    assert_true(driver_sees(game, "Blessed: +1 to hit, and +5 morale."));
    driver_stop(game);
}

TEST(the_bar_holds_a_mods_spells_and_finds_them_in_any_case)
{
    char table[MOD_SIZE] = "id,like,name,school,level\n";
    for (int i = 0; i < SPELLBOOK_MAX; i++) {
        text_append(table, sizeof table, "x%d,magic-missile,Éclair of the Long Name %d,%s,%d\n", i,
                    i, i % 2 == 0 ? "mage" : "cleric", i < 18 ? 1 + i / 2 : 1);
    }
    scratch_file("modded/mods/big/spells.csv", table);
    scratch_file("modded/settings.json",
                 "{\"format\": \"azurefire-settings\", \"version\": 1, \"mods\": [\"big\"]}");
    Game *game = archmage("modded", "ogre");
    assert_bar_copes(game, SPELLBOOK_MAX);
    driver_type(game, "e\u0301CLAIR 55");
    assert_string_equal(lit(game), "Éclair of the Long Name 55");
    driver_stop(game);
}

TEST(typing_finds_the_best_match)
{
    static const char *const SEARCHES[][2] = {
        {"fireb", "Fireball"},
        {"MISS", "Magic Missile"},
        {"cure cr", "Cure Critical Wounds"},
        {"shield", "Shield"},
        {"ball", "Fireball"},
        {"cleric 2 res", "Resist Fire"},
        {"invis", "Invisibility"},
        {"zzz", ""},
    };
    Game *game = archmage("typing", "ogre");
    const int commands = driver_battle_screen(game)->view.replay->command_count;
    for (int i = 0; i < COUNT_OF(SEARCHES); i++) {
        find(game, SEARCHES[i][0]);
        assert_string_equal(lit(game), SEARCHES[i][1]);
        assert_screen_sound(game);
        press(game, KEY_ESCAPE);
        assert_int_equal(previewer_of(game)->intent.ability, NONE);
        assert_int_equal(driver_battle_screen(game)->view.camera.raised, 0);
    }
    assert_int_equal(driver_battle_screen(game)->view.replay->command_count, commands);
    driver_stop(game);
}

TEST(the_pointer_moves_the_focus_and_the_preview)
{
    Game *game = wizards_turn("pointer", "4 bugbear");
    driver_click(game, "Cast");
    driver_hover_at(game, box_centre(driver_find(game, "Fireball")->box));
    assert_string_equal(lit(game), "Fireball");
    assert_true(previewer_of(game)->preview.area.square_count > 0);
    assert_true(driver_sees(game, "Best aim: "));
    driver_click_at(game, box_centre(driver_battle_screen(game)->view.camera.clear), MOUSE_LEFT);
    assert_false(driver_battle_screen(game)->spell_bar.is_open);
    assert_true(driver_battle_screen(game)->is_waiting);
    driver_stop(game);
}

TEST(slots_and_the_last_spell_outlast_a_restart)
{
    Game *game = archmage("kept", "ogre");
    assert_string_equal(in_slot(game, 0), "Fireball");
    assert_string_equal(in_slot(game, 1), "Magic Missile");
    assert_string_equal(in_slot(game, 3), "Cure Critical Wounds");
    press(game, KEY_F2);
    press(game, KEY_F2);
    driver_type(game, "haste");
    press(game, KEY_ENTER);
    press(game, KEY_ESCAPE);
    driver_click_at(game, box_centre(driver_find(game, "Quick slot 4")->box), MOUSE_RIGHT);
    driver_click(game, "Fireball");
    driver_type(game, "mirror");
    press(game, KEY_ENTER);
    assert_int_equal(driver_count(game, EVENT_SPENT), 1);
    driver_stop(game);

    game = archmage("kept", "troll");
    assert_string_equal(in_slot(game, 0), "Cure Critical Wounds");
    assert_string_equal(in_slot(game, 1), "Haste");
    assert_string_equal(in_slot(game, 3), "Fireball");
    press(game, '3');
    assert_string_equal(lit(game), "Mirror Image");
    driver_stop(game);
}

TEST(a_file_that_cannot_be_read_is_named_and_left_alone)
{
    static const char *const SPOILT[] = {
        "{\"format\": \"azurefire-favourites\", \"version\": 1, \"cast",
        "{\"format\": \"azurefire-favourites\", \"version\": 1, \"casters\": []}",
        "{\"format\": \"azurefire-favourites\", \"version\": 2, \"casters\": {}}",
    };
    for (int i = 0; i < COUNT_OF(SPOILT); i++) {
        const TestPath path = scratch_file("spoilt/favourites.json", SPOILT[i]);
        Game *game = archmage("spoilt", "ogre");
        press(game, KEY_F2);
        driver_click(game, "Haste");
        assert_string_equal(in_slot(game, 0), "Haste");
        assert_true(driver_sees(game, "favourites.json"));
        driver_stop(game);
        char *kept = file_read(path.text, MEBIBYTE, NULL, NULL);
        assert_string_equal(kept, SPOILT[i]);
        free(kept);
    }
}

TEST(only_a_spell_that_would_do_nothing_is_asked_about)
{
    static const struct {
        const char *spell;
        const char *foes;
        const char *doubt;
    } CASES[] = {
        {"cure light", "ogre", "no wound to heal"},
        {"remove curse", "ogre", "nothing to lift"},
        {"charm", "troll", "works on nobody"},
        {"sleep", "troll", "works on nobody"},
        {"magic missile", "rakshasa", "works on nobody"},
        {"stinking", "ogre", NULL},
        {"dimension", "ogre", NULL},
        {"magic missile", "2 ogre", NULL},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = archmage("doubts", CASES[i].foes);
        find(game, CASES[i].spell);
        press(game, KEY_ENTER);
        const int commands = driver_battle_screen(game)->view.replay->command_count;
        if (previewer_of(game)->aims.count == 0) {
            press(game, KEY_RIGHT);
        }
        press(game, KEY_ENTER);
        if (CASES[i].doubt != NULL) {
            assert_true(driver_sees(game, CASES[i].doubt));
            assert_screen_sound(game);
            press(game, KEY_ESCAPE);
            assert_int_equal(driver_battle_screen(game)->view.replay->command_count, commands);
            press(game, KEY_ENTER);
            assert_true(driver_sees(game, "This would do nothing"));
            press(game, KEY_ENTER);
        }
        assert_true(driver_battle_screen(game)->view.replay->command_count > commands);
        driver_stop(game);
    }
}

TEST(an_empty_area_and_a_second_helping_are_asked_about)
{
    Game *game = archmage("again", "ogre");
    find(game, "invis");
    press(game, KEY_ENTER);
    press(game, KEY_ENTER);
    driver_pass_to(game, 0);
    press(game, '3');
    press(game, KEY_ENTER);
    press(game, KEY_ENTER);
    assert_true(driver_sees(game, "has it already"));
    press(game, KEY_ESCAPE);

    press(game, 'z');
    press(game, KEY_ENTER);
    driver_pass_to(game, 0);
    const Square home = previewer_creature(previewer_of(game))->body.at;
    driver_click_square(game, square_at(home.x - 6, home.y));
    assert_true(driver_sees(game, "Nobody is caught"));
    press(game, KEY_ENTER);
    assert_true(driver_count(game, EVENT_COVERED) > 0);
    driver_stop(game);
}
