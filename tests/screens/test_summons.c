/* Aiming a summoning, and what the screen shows of it. */
#include "support/battle_driver.h"
#include "support/content.h"
#include "support/test.h"

static Game *conjurers_turn(const char *save_folder)
{
    const Spell *spell = rulebook_spell(&test_catalogue()->book, "conjure-beasts", NULL);
    Game *game = driver_caster_battle(save_folder, spell, "2 bar-patron");
    driver_pass_to(game, 0);
    driver_click(game, "Cast");
    driver_await(game);
    driver_key(game, KEY_ENTER);
    driver_await(game);
    return game;
}

TEST(the_aim_shows_who_will_come_and_where_and_it_comes_there)
{
    enum {
        BEAST = 3
    };
    Game *game = conjurers_turn("aim");
    const BattleScreen *screen = driver_battle_screen(game);
    assert_true(driver_sees(game, "Will come") && driver_sees(game, "Displacer Beast"));
    assert_false(driver_sees(game, "Nobody is caught"));
    assert_screen_sound(game);
    driver_key(game, KEY_ENTER);
    driver_await(game);
    driver_pass_to(game, 0);
    const CreatureMark mark = screen->view.overlay.creatures[BEAST];
    assert_true(mark.is_coming);
    driver_key(game, KEY_ENTER);
    driver_await(game);
    const Replay *replay = screen->view.replay;
    assert_int_equal(driver_count(game, EVENT_SUMMONED), 2);
    for (const Event *event = replay->events; event < replay->events + replay->event_count;
         event++) {
        assert_true(event->kind != EVENT_ARRIVED || event->who != BEAST ||
                    square_equal(event->arrived.at, mark.comes_to));
    }
    assert_screen_sound(game);
    driver_stop(game);
}
