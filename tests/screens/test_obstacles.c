/* A button of the battle's bar is lit just when it leads to something that can be done. */
#include "support/battle_driver.h"
#include "support/test.h"

static const char *obstacle(Game *game, const char *button)
{
    const char *disabled = driver_find(game, button)->disabled;
    return disabled == NULL ? "" : disabled;
}

/* Alters what the previewer believes, and has the bar described again. */
static void suppose(Game *game, void (*change)(Creature *creature))
{
    Previewer *previewer = &driver_battle_screen(game)->previewer;
    change(&previewer->battle.creatures[previewer->who]);
    driver_hover_at(game, (Point){1, 1});
}

static void hurt(Creature *creature)
{
    creature->was_hurt = true;
    creature->states &= ~(States)STATE_STEADY;
}

static void spend_attacks(Creature *creature)
{
    creature->attacks_made[0] = 9;
}

TEST(the_buttons_go_dark_with_the_reason)
{
    static const char *const BUTTONS[] = {"Attack", "Cast", "Item", "Skill"};
    Game *game = driver_battle("obstacles", "party", "troll");
    if (driver_find(game, "Ready") != NULL) {
        driver_click(game, "Ready");
        driver_await(game);
    }
    CreatureId caster = 0;
    while (battle_screen_battle(driver_battle_screen(game))->creatures[caster].profile->max_mana ==
           0) {
        caster++;
    }
    driver_pass_to(game, caster);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        assert_string_equal(obstacle(game, BUTTONS[i]), "");
    }
    suppose(game, hurt);
    assert_string_equal(obstacle(game, "Cast"), refusal_text(REFUSED_HURT));
    assert_string_equal(obstacle(game, "Item"), "");
    driver_click(game, "Cast");
    assert_screen(game, "battle");
    assert_true(driver_sees(game, refusal_text(REFUSED_HURT)));

    suppose(game, spend_attacks);
    assert_string_equal(obstacle(game, "Attack"), refusal_text(REFUSED_NO_ATTACKS));
    for (int i = 1; i < COUNT_OF(BUTTONS); i++) {
        assert_contains(obstacle(game, BUTTONS[i]), refusal_text(REFUSED_ATTACKED));
    }
    driver_stop(game);
}
