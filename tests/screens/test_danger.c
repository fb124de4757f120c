/* The danger as the player sees it: on the field, in the legend, and on the cards. */
#include "game/stack.h"
#include "support/battle_driver.h"
#include "support/content.h"
#include "support/test.h"

static const View *view_of(const Game *game)
{
    return &driver_battle_screen(game)->view;
}

static const DangerChart *settled_chart(Game *game)
{
    driver_ticks(game, TICKS_PER_SECOND);
    const DangerChart *chart = warnings_chart(&view_of(game)->warnings);
    assert_true(chart == NULL || (chart->is_whole && !chart->is_stale));
    return chart;
}

static void hover_over(Game *game, Square square)
{
    driver_hover_at(game, driver_reveal(game, spot_of_square(square)));
    driver_ticks(game, 1);
}

static Square place_of(const Game *game, CreatureId who)
{
    return view_of(game)->battle.creatures[who].body.at;
}

TEST(pointing_at_a_foe_shows_its_danger_alone)
{
    Game *game = driver_battle("pointing", "troll", "centaur, ogre");
    driver_pass_to(game, 0);
    assert_null(settled_chart(game));
    hover_over(game, place_of(game, driver_creature(game, "Centaur")));
    assert_int_equal(settled_chart(game)->bits, DANGER_MOVE | DANGER_STRIKE | DANGER_SHOT);
    assert_true(driver_sees(game, "Shoots"));
    assert_screen_sound(game);
    hover_over(game, place_of(game, 0));
    assert_null(settled_chart(game));
    driver_key(game, KEY_TAB);
    assert_non_null(settled_chart(game));
    assert_int_equal(view_of(game)->warnings.subject, view_pointed_creature(view_of(game)));
    driver_stop(game);
}

TEST(so_does_pointing_at_its_face)
{
    Game *game = driver_battle("face", "troll", "ogre");
    driver_pass_to(game, 0);
    const Ui *ui = &stack_top(game)->ui;
    const Widget *face = ui->widgets;
    while (face->kind != WIDGET_PORTRAIT || face->action != SPECTATOR_FIND || face->argument != 1) {
        assert_true(++face < ui->widgets + ui->count);
    }
    driver_hover_at(game, box_centre(face->box));
    assert_non_null(settled_chart(game));
    assert_int_equal(view_of(game)->warnings.subject, 1);
    driver_stop(game);
}

TEST(the_danger_of_all_stays_on_and_is_that_of_the_other_side)
{
    Game *game = driver_battle("all", "troll", "centaur");
    driver_pass_to(game, 0);
    driver_key(game, 'd');
    assert_true(settled_chart(game)->bits & DANGER_SHOT);
    assert_screen_sound(game);
    driver_pass_to(game, 1);
    assert_int_equal(settled_chart(game)->bits, DANGER_MOVE | DANGER_STRIKE);
    driver_ticks(game, 10 * TICKS_PER_SECOND);
    assert_false(game_is_moving(game));
    driver_click(game, "Danger");
    assert_null(settled_chart(game));
    driver_stop(game);
}

TEST(a_tip_names_and_marks_who_could_reach_the_square)
{
    Game *game = driver_battle("tip", "troll", "ogre");
    driver_pass_to(game, 0);
    const Square start = place_of(game, 0);
    hover_over(game, square_at(start.x + 1, start.y));
    assert_true(driver_sees(game, "Next round"));
    assert_true(driver_sees(game, "Ogre"));
    assert_int_not_equal(view_of(game)->foreboding.alarms[1], ALARM_NONE);
    driver_stop(game);

    game = driver_battle("safe", "troll", "ogre");
    driver_pass_to(game, 1);
    driver_pass_to(game, 0);
    hover_over(game, square_at(start.x - 11, start.y));
    assert_false(driver_sees(game, "This round"));
    assert_int_not_equal(view_of(game)->foreboding.alarms[1], ALARM_CERTAIN);
    driver_stop(game);
}

TEST(a_slow_spell_tells_who_acts_before_it_lands)
{
    Error error;
    const Spell *spell = rulebook_spell(&test_catalogue()->book, "fireball", &error);
    Game *game = driver_caster_battle("slow", spell, "12 ogre");
    driver_pass_to(game, 0);
    driver_click(game, "Cast");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    const Foreboding *foreboding = &view_of(game)->foreboding;
    assert_int_equal(foreboding->about.kind, FOREBODING_SPELL);
    assert_true(driver_sees(game, "it lands"));
    for (int i = 0; i < foreboding->interlude.count; i++) {
        assert_int_not_equal(foreboding->alarms[foreboding->interlude.order[i]], ALARM_NONE);
    }
    assert_null(settled_chart(game));
    driver_stop(game);
}
