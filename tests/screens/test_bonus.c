/* A bonus goal in the briefing, the battle, the results and the spoils. */
#include "support/mod_driver.h"
#include "support/test.h"

#define TABLE "id,like,order,place,foes,bonus,bonus_text,bonus_gold,bonus_loot\n"
#define TRIAL "trial,the-wet-dog,1,\"5, 5\",2 bar-patron,"
#define PRIZE ",250,potion-of-speed (2)\n"
#define PRIZE_WORDS "250 gold and Potion of Speed × 2"
#define WIDE "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"

static Game *start(const char *folder, const char *table)
{
    return driver_start_modded(folder, (const char *[]){"encounters.csv", table, NULL});
}

static void finish_on_auto(Game *game)
{
    driver_key(game, 'a');
    driver_await(game);
}

TEST(it_is_offered_followed_and_paid)
{
    Game *game = start("paid", TABLE TRIAL "rounds 30,Be quick: 100%s." PRIZE);
    driver_open_briefing(game);
    assert_true(driver_sees(game, "Bonus: Be quick: 100%s (win by round 30), for " PRIZE_WORDS));
    assert_screen_sound(game);
    driver_click(game, "Fight");
    driver_await(game);
    driver_key(game, KEY_SPACE);
    driver_await(game);
    assert_true(driver_sees(game, "Bonus open, 29 more rounds: Be quick"));
    assert_true(driver_sees(game, PRIZE_WORDS));
    const Box note = driver_find(game, "Bonus goal")->box;
    assert_false(box_overlaps(note, driver_battle_screen(game)->view.camera.clear));
    assert_screen_sound(game);

    finish_on_auto(game);
    assert_screen(game, "spoils");
    assert_true(driver_sees(game, "Bonus met: Be quick"));
    assert_true(driver_sees(game, "250 of it the bonus"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_results_say_why_it_was_lost)
{
    Game *game = start("lost", TABLE TRIAL "protect bar-patron," PRIZE);
    driver_open_encounter(game, "trial");
    driver_await(game);
    assert_true(driver_sees(game, "Bonus open: Let no Bar Patron fall"));
    finish_on_auto(game);
    assert_screen(game, "results");
    assert_true(driver_sees(game, "Bonus lost, as Bar Patron 1 fell") ||
                driver_sees(game, "Bonus lost, as Bar Patron 2 fell"));
    assert_false(driver_sees(game, PRIZE_WORDS));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_longest_text_fits_everywhere)
{
    Game *game = start("long", TABLE TRIAL "protect bar-patron," WIDE WIDE WIDE WIDE WIDE PRIZE);
    driver_open_briefing(game);
    assert_screen_sound(game);
    driver_click(game, "Fight");
    driver_await(game);
    assert_screen_sound(game);
    finish_on_auto(game);
    assert_true(driver_sees(game, "A rematch can still earn it."));
    assert_screen_sound(game);
    driver_stop(game);
}
