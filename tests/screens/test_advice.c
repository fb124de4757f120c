/* Advice, through the battle screen. */
#include "ai/master/search.h"
#include "support/ground_driver.h"
#include "support/heroes.h"
#include "support/recording.h"
#include "support/test.h"

static const char YARD[] = "first: 1, 2, east\nsecond: 9, 2, west\n%s\n"
                           "...........\n"
                           "...........\n"
                           "...........\n"
                           "...........\n"
                           "...........\n";

static const Map *yard(const char *traps)
{
    char text[sizeof YARD + NAME_SIZE];
    text_format(text, sizeof text, YARD, traps);
    return test_map_of(text);
}

static Game *open_duel(const char *traps)
{
    Matchup matchup = test_matchup("party", "2 bugbear", "open");
    matchup.map = yard(traps);
    matchup.armies[SIDE_FIRST].party.count = 1;
    matchup.armies[SIDE_FIRST].party.heroes[0] = test_hero("warrior", 3);
    return driver_open_battle("advice", matchup);
}

static const Advice *ask(Game *game)
{
    driver_key(game, 't');
    driver_await(game);
    assert_int_equal(driver_battle_screen(game)->advice_state, ADVICE_SHOWN);
    return &driver_battle_screen(game)->advice;
}

static int commands_given(const Game *game)
{
    return driver_battle_screen(game)->view.replay->command_count;
}

static void assert_dismissed(Game *game)
{
    assert_null(driver_find(game, "Advice card"));
    assert_false(driver_battle_screen(game)->view.sketches[SKETCH_ADVISED].is_drawn);
}

static void assert_card_is_clear_of_the_sketch(Game *game)
{
    const View *view = &driver_battle_screen(game)->view;
    const Sketch *sketch = &view->sketches[SKETCH_ADVISED];
    const Box card = driver_find(game, "Advice card")->box;
    assert_true(sketch->is_drawn);
    FOR_EACH_SQUARE (square, sketch->bounds) {
        assert_false(sketch_covers(sketch, &view->battle, square) &&
                     box_overlaps(card, camera_box_of(&view->camera, body_of_square(square))));
    }
}

static void assert_followed(Game *game, int from, const Course *course)
{
    const Replay *replay = driver_battle_screen(game)->view.replay;
    assert_true(replay->command_count >= from + course->count);
    for (int i = 0; i < course->count; i++) {
        assert_true(commands_match(&replay->commands[from + i].command, &course->commands[i]));
    }
}

TEST(the_mouse_alone_asks_for_the_masters_course_and_follows_it)
{
    Game *game = open_duel("");
    driver_pass_to(game, 0);
    const BattleScreen *screen = driver_battle_screen(game);
    const int before = commands_given(game);
    driver_click(game, "Advice");
    assert_true(driver_sees(game, "The master is thinking"));
    assert_screen_sound(game);
    driver_await(game);
    const Course course = master_choose(battle_screen_battle(screen), (Progress){0}).course;
    assert_true(courses_match(&screen->advice.course, &course, battle_screen_battle(screen)));
    assert_true(driver_sees(game, screen->advice.reason.text));
    assert_true(driver_sees(game, "% to win"));
    assert_card_is_clear_of_the_sketch(game);
    assert_screen_sound(game);
    assert_int_equal(commands_given(game), before);
    driver_click(game, "Do it");
    driver_await(game);
    assert_followed(game, before, &course);
    assert_dismissed(game);
    driver_stop(game);
}

TEST(neither_a_hidden_trap_nor_the_dice_to_come_change_it)
{
    static const char *const TRAPS[] = {"traps: 5, 0, pit\n", "traps: 3, 2, blades; 4, 2, pit\n"};
    Advice first = {0};
    for (int i = 0; i < COUNT_OF(TRAPS); i++) {
        Game *game = open_duel(TRAPS[i]);
        driver_pass_to(game, 0);
        const Replay *replay = driver_battle_screen(game)->view.replay;
        if (i > 0) {
            battle_screen_take_over(game, replay, replay->command_count, replay->facts);
            driver_await(game);
            assert_int_not_equal(recorder_referee(driver_battle_screen(game)->recorder)->seed,
                                 replay->seed);
        }
        const Advice *advice = ask(game);
        first = i == 0 ? *advice : first;
        assert_string_equal(advice->words.text, first.words.text);
        assert_string_equal(advice->reason.text, first.reason.text);
        assert_memory_equal(advice->course.commands, first.course.commands,
                            sizeof first.course.commands);
        assert_float_equal(advice->chance, first.chance, 0);
        assert_float_equal(advice->gain, first.gain, 0);
        driver_stop(game);
    }
}

TEST(a_click_or_escape_only_dismisses_it_and_an_order_is_obeyed)
{
    Game *game = open_duel("");
    driver_pass_to(game, 0);
    const int before = commands_given(game);
    ask(game);
    driver_hover_square(game, 0, 0);
    assert_non_null(driver_find(game, "Advice card"));
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "battle");
    assert_dismissed(game);
    driver_key(game, 't');
    driver_click_square(game, square_at(0, 4));
    assert_dismissed(game);
    assert_int_equal(commands_given(game), before);
    driver_key(game, 't');
    driver_key(game, '6');
    driver_await(game);
    assert_dismissed(game);
    assert_int_equal(driver_battle_screen(game)->view.replay->commands[before].command.kind,
                     COMMAND_GUARD);
    driver_stop(game);
}

TEST(it_is_of_the_position_as_it_is_after_a_step_and_an_undo)
{
    Game *game = open_duel("");
    driver_pass_to(game, 0);
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    const Square start = battle->creatures[0].body.at;
    driver_key(game, 't');
    driver_key(game, KEY_PAD_1 + 7);
    driver_await(game);
    assert_true(square_equal(ask(game)->course.from[0], square_step(start, NORTH)));
    driver_key(game, KEY_ESCAPE);
    driver_key(game, 't');
    driver_key(game, '9');
    driver_await(game);
    assert_dismissed(game);
    assert_true(square_equal(ask(game)->course.from[0], start));
    driver_stop(game);
}

TEST(a_slow_spell_is_begun_and_later_aimed_on_advice)
{
    Game *game = driver_caster_battle(
        "slow", rulebook_spell(&test_catalogue()->book, "fireball", NULL), "4 bugbear");
    driver_pass_to(game, 0);
    const BattleScreen *screen = driver_battle_screen(game);
    assert_int_equal(course_deed(&ask(game)->course)->kind, COMMAND_BEGIN_SPELL);
    assert_true(driver_sees(game, "If nobody moves, it catches 4 foes and no friend"));
    assert_card_is_clear_of_the_sketch(game);
    driver_key(game, KEY_ENTER);
    driver_await(game);
    driver_pass_to(game, 0);
    const Course course = ask(game)->course;
    assert_int_equal(course_deed(&course)->kind, COMMAND_CAST);
    assert_screen_sound(game);
    const int before = commands_given(game);
    const Replay *replay = screen->view.replay;
    driver_click(game, "Cast now");
    driver_await(game);
    assert_true(commands_match(&replay->commands[before].command, course_deed(&course)));
    driver_stop(game);
}

TEST(in_deployment_it_judges_the_places_and_can_begin_the_fight)
{
    Matchup matchup = test_matchup("party", "2 centaur", "open");
    matchup.terms.has_deployment = true;
    Game *game = driver_open_battle("places", matchup);
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    assert_true(battle_is_deploying(battle));
    assert_contains(ask(game)->reason.text, "The most exposed is");
    assert_card_is_clear_of_the_sketch(game);
    assert_screen_sound(game);
    driver_key(game, 't');
    driver_await(game);
    assert_int_equal(battle->round, 1);
    driver_stop(game);
}
