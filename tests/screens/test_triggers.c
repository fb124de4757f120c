/* All that a player sees of triggers: speech, what is coming, arrivals and endings. */
#include "screens/replays/theatre.h"
#include "support/siege.h"
#include "support/test.h"
#include "view/framing.h"

#define WITH_BELL SIEGE_TRIGGER_HEADS "bell,siege,enter 1 1 1 1,set bell,,,\n"
#define TEN(text) text text text text text text text text text text

enum {
    TROLLS = 1, /* a trigger */
};

static Game *open_siege(const char *folder, const char *triggers)
{
    Game *game = driver_start_siege(folder, triggers);
    driver_open_encounter(game, "siege");
    return game;
}

static const View *view_of(const Game *game)
{
    return &driver_battle_screen(game)->view;
}

static bool is_logged(const View *view, const char *words)
{
    for (int i = 0; i < view->chronicle.count; i++) {
        if (strstr(view->chronicle.lines[i].text, words) != NULL) {
            return true;
        }
    }
    return false;
}

TEST(a_speech_holds_the_battle_until_a_key_a_click_or_its_time)
{
    for (int way = 0; way < 3; way++) {
        Game *game = open_siege((const char *[]){"key", "click", "time"}[way], NULL);
        preferences_set_tempo(game, way == 1 ? TEMPO_USUAL : TEMPO_INSTANT);
        driver_pass_to_speech(game);
        assert_true(driver_sees(game, "Mind the floor."));
        assert_true(driver_find(game, "Face of Maud")->figure->is_face);
        assert_string_equal(driver_find(game, "Face of Maud")->figure->art, "maud");
        driver_ticks(game, 2 * TICKS_PER_SECOND);
        assert_false(driver_battle_screen(game)->is_waiting);
        if (way == 0) {
            driver_key(game, 'x');
        } else if (way == 1) {
            driver_click_at(game, (Point){640, 300}, MOUSE_LEFT);
        } else {
            driver_ticks(game, 2 * TICKS_PER_SECOND);
        }
        assert_null(driver_find(game, "Go on"));
        driver_await(game);
        assert_int_equal(view_of(game)->replay->command_count, 1);
        assert_true(is_logged(view_of(game), "Mind the floor."));
        driver_stop(game);
    }
}

TEST(one_who_comes_with_a_trigger_speaks_once_it_is_there_and_is_not_covered)
{
    Game *game = open_siege("arrival", NULL);
    driver_pass_to_round(game, 1);
    preferences_set_tempo(game, TEMPO_USUAL);
    driver_pass_to_speech(game);
    const View *view = view_of(game);
    const Creature *troll = &view->battle.creatures[view->speech.who];
    assert_true(creature_stands(troll));
    assert_int_equal(view->animation.actors[view->speech.who].motion.kind, MOTION_ENTER);
    assert_true(camera_sees(&view->camera, troll->body));
    assert_true(driver_find(game, "Face of Troll 1")->is_foe);
    assert_false(
        box_overlaps(driver_find(game, "Go on")->box, camera_box_of(&view->camera, troll->body)));
    driver_stop(game);
}

TEST(any_words_fit_and_stay_words)
{
    static const char *const TABLES[] = {
        WITH_BELL "a,siege,start,,Nobody Known,100%s %n {end-turn} " TEN(TEN("WWWWWWW")) ",\n",
        WITH_BELL "a,siege,start,,灯台守,100%s %n {end-turn} " TEN(TEN("灯火")) ",\n",
        WITH_BELL "a,siege,start,,,100%s %n {end-turn},\n",
    };
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Game *game = open_siege((const char *[]){"wide", "script", "story"}[i], TABLES[i]);
        driver_pass_to_speech(game);
        assert_true(driver_sees(game, "100%s %n {end-turn}"));
        assert_true(box_encloses(view_of(game)->camera.clear, driver_find(game, "Go on")->box));
        driver_stop(game);
    }
}

TEST(a_speech_cannot_forge_a_colour)
{
    Game *game = open_siege("forged", WITH_BELL "a,siege,start,,Maud,plain " SPAN_BAD "red,\n");
    driver_pass_to_speech(game);
    assert_true(driver_sees(game, "plain \uFFFD7red"));
    driver_stop(game);
}

TEST(what_is_coming_is_marked_a_round_ahead_and_comes_there)
{
    Game *game = open_siege("omens", NULL);
    driver_await(game);
    assert_false(driver_sees(game, "Drums in the deep"));
    driver_pass_to_round(game, 1);
    assert_true(driver_sees(game, "Round 2: Drums in the deep"));
    assert_true(driver_sees(game, "Round 2: Fireball strikes."));
    assert_false(driver_sees(game, "The roof groans"));
    assert_screen_sound(game);

    const View *view = view_of(game);
    const Map *map = &view->battle.setup->map;
    assert_true(view->omens.squares[map_index(map, square_at(12, 8))] & OMEN_STRUCK);
    assert_true(view->omens.squares[map_index(map, square_at(9, 5))] & OMEN_ZONE);
    const OmenArrival due = view->omens.arrivals[0];
    assert_int_equal(due.trigger, TROLLS);
    driver_hover_at(game, driver_reveal(game, spot_of_square(due.body.at)));
    assert_true(driver_sees(game, "2 × Troll arrive. 2 × Thief arrive."));

    driver_hover_at(game, (Point){0, 0});
    driver_pass_to_speech(game);
    assert_true(square_equal(view->battle.creatures[due.who].body.at, due.body.at));
    driver_pass_to_round(game, 2);
    assert_false(driver_sees(game, "Drums in the deep"));
    assert_true(driver_sees(game, "Round 3: The roof groans"));
    assert_true(view->omens.squares[map_index(map, square_at(10, 2))] & OMEN_GROUND);
    driver_stop(game);
}

TEST(the_keyboard_finds_an_omen_and_one_out_of_view_has_a_marker)
{
    Game *game = open_siege("unseen", NULL);
    driver_pass_to_round(game, 1);
    for (int i = 0; i < ZOOM_COUNT; i++) {
        driver_key(game, '+');
    }
    assert_non_null(driver_find(game, "Out of view: what is coming"));
    driver_focus(game, "Warning");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_true(view_pointed_omens(view_of(game)) & trigger_bit(TROLLS));
    assert_true(camera_sees(&view_of(game)->camera, view_of(game)->omens.arrivals[0].body));
    assert_true(driver_sees(game, "2 × Troll arrive."));
    driver_stop(game);
}

TEST(a_zone_brings_its_guests_and_another_meets_the_bonus_goal)
{
    Game *game = open_siege("zones", SIEGE_TRIGGER_HEADS
                            "help,siege,enter 5 4 5 6,join 2 centaur at 3 9,,,\n"
                            "bell,siege,enter 6 4 6 6,set bell,,,\n");
    driver_pass_to_round(game, 1);
    assert_true(driver_sees(game, "On entering: The bonus goal is met."));
    assert_true(driver_sees(game, "Bonus open: Ring the bell, for 250 gold."));
    for (int i = 0; i < 2 && !driver_sees(game, "Bonus met, if you win"); i++) {
        driver_click_square(game, square_at(6, 5));
    }
    assert_true(driver_sees(game, "Bonus met, if you win"));
    assert_int_equal(view_of(game)->battle.standing[SIDE_FIRST], PARTY_MAX + 2);
    assert_null(driver_find(game, "Warning"));
    driver_stop(game);
}

TEST(those_who_never_came_are_nowhere_and_an_ending_has_its_words)
{
    Game *game = open_siege("absent", WITH_BELL
                            "never,siege,enter 18 1 18 1,join centaur at 3 9,,,Hoofbeats\n"
                            "end,siege,round 2,win,,,\n");
    driver_pass_to_round(game, 1);
    const View *view = view_of(game);
    assert_false(framing_includes(&view->battle.creatures[driver_creature(game, "Centaur")]));
    driver_key(game, 'i');
    for (int i = 0; i < view->battle.creature_count; i++) {
        assert_false(driver_sees(game, "Centaur"));
        driver_key(game, KEY_RIGHT);
    }
    driver_key(game, KEY_ESCAPE);
    driver_key(game, 'a');
    driver_await(game);
    assert_screen(game, "results");
    assert_true(driver_sees(game, "did what it came to do"));
    assert_true(driver_sees(game, "Bonus lost"));
    assert_false(driver_sees(game, "Centaur"));
    driver_stop(game);
}

TEST(the_theatre_shows_speech_and_omens_wherever_it_is_sought_to)
{
    Game *game = open_siege("theatre", NULL);
    driver_pass_to_round(game, 2);
    char path[PATH_SIZE];
    text_copy(path, sizeof path, recorder_path(driver_battle_screen(game)->recorder));
    theatre_open(game, path);
    driver_key(game, '6');
    assert_true(driver_sees(game, "Round 2: Drums in the deep"));
    driver_key(game, '6');
    driver_key(game, '4');
    driver_ticks(game, TICKS_PER_SECOND);
    assert_true(driver_sees(game, "We smell you."));
    assert_non_null(driver_find(game, "Face of Troll 1"));

    driver_key(game, KEY_HOME);
    assert_null(driver_find(game, "Go on"));
    driver_key(game, '6');
    driver_key(game, '3');
    driver_ticks(game, 10 * TICKS_PER_SECOND);
    assert_non_null(driver_find(game, "Face of Maud"));
    assert_screen_sound(game);
    driver_click(game, "Go on");
    assert_null(driver_find(game, "Face of Maud"));
    driver_stop(game);
}

TEST(the_briefing_says_that_more_may_come_and_scouting_shows_the_start)
{
    Game *game = driver_start_siege("briefing",
                                    WITH_BELL "first,siege,start,arrive ogre at 15 5,ogre,Boo.,\n"
                                              "later,siege,round 1,arrive troll at 18 2,,,Drums\n");
    driver_open_briefing(game);
    assert_true(driver_sees(game, "More foes may come. Watch for the marks."));
    assert_non_null(driver_find(game, "Ogre"));
    assert_null(driver_find(game, "Troll"));
    assert_screen_sound(game);
    driver_click(game, "Scout");
    assert_true(driver_sees(game, "Standing: 6 against 2"));
    assert_true(driver_sees(game, "Round 1: Drums"));
    assert_null(driver_find(game, "Go on"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_spell_of_the_field_drops_on_its_square)
{
    Game *game = open_siege("spell", WITH_BELL "fire,siege,round 1,cast fireball at 11 5,,,\n");
    driver_await(game);
    const Flare bolt = driver_await_stream(game, "fire-ball");
    assert_true(square_equal(spot_square(bolt.to), square_at(11, 5)));
    assert_true(bolt.from.y < bolt.to.y);
    assert_int_equal(view_of(game)->replay->events[view_of(game)->shown - 1].who, NONE);
    driver_stop(game);
}

TEST(a_fact_that_can_no_longer_be_set_loses_the_bonus_at_once)
{
    Game *game = open_siege("undone", "id,encounter,when,needs,do\n"
                                      "bell,siege,enter 1 1 1 1,not cut,set bell\n"
                                      "cut,siege,round 2,,set cut\n");
    driver_pass_to_round(game, 1);
    assert_true(driver_sees(game, "Bonus open"));
    driver_pass_to_round(game, 2);
    assert_true(driver_sees(game, "Bonus lost, as the chance went by"));
    driver_stop(game);
}
