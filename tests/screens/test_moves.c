/* Choosing, aiming and making a move, by the keyboard alone and by the mouse alone. */
#include "support/battle_driver.h"

#include "party/gear.h"
#include "support/heroes.h"
#include "support/recording.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    SEED = 7,
    HERO = 0,
};

static void press(Game *game, Key key)
{
    driver_key(game, key);
    driver_await(game);
}

static const Preview *preview_of(const Game *game)
{
    return &driver_battle_screen(game)->previewer.preview;
}

static const Creature *creature_of(const Game *game, CreatureId who)
{
    return &battle_screen_battle(driver_battle_screen(game))->creatures[who];
}

/* A warrior with that one move and a friend, on its turn, with the foes within a walk. */
static Game *warriors_turn(const char *move, const char *foes)
{
    Game *game = driver_start(move);
    Matchup matchup = test_matchup("party", foes, "open");
    Party *party = &matchup.armies[SIDE_FIRST].party;
    party->count = 2;
    party->heroes[0] = test_hero("warrior", 20);
    party->heroes[1] = test_hero("viking", 20);
    gear_suggest(test_catalogue(), &party->heroes[0]);
    party->heroes[0].perks[0] = hero_tables_perk(&test_catalogue()->heroes, move, NULL);
    party->heroes[0].perk_count = 1;
    matchup.terms.has_morale = false;
    battle_screen_open(game, &matchup, SEED, (ReplayFacts){0});
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    driver_pass_to(game, HERO);
    return game;
}

TEST(every_move_is_two_keys_away_and_does_what_the_field_showed)
{
    static const char *const moves[] = {
        "shove",   "trip",  "all-out-blow", "aimed-shot",  "trade-places", "charge", "taunt",
        "step-in", "sweep", "pin-down",     "shield-bash", "rallying-cry", "volley", "deathblow"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Game *game = warriors_turn(moves[i], "3 bugbear");
        press(game, 'z');
        assert_figure(moves[i], preview_of(game)->kind, PREVIEW_CAST);
        assert_int_equal(preview_of(game)->refusal, ALLOWED);
        assert_screen_sound(game);
        const Previewer *previewer = &driver_battle_screen(game)->previewer;
        const Square end = preview_swaps(previewer)
                               ? creature_of(game, preview_of(game)->target)->body.at
                               : preview_of(game)->destination;
        press(game, KEY_ENTER);
        assert_int_equal(driver_count(game, EVENT_SPELL_CAST), 1);
        assert_true(square_equal(creature_of(game, HERO)->body.at, end));
        driver_stop(game);
    }
}

TEST(the_side_that_is_pointed_at_turns_a_shove)
{
    Game *game = warriors_turn("shove", "bugbear");
    const CreatureId foe = driver_creature(game, "Bugbear");
    const Square at = creature_of(game, foe)->body.at;
    driver_click(game, "Moves");
    driver_click(game, "Shove");
    driver_await(game);
    Spot spot = spot_of_square(at);
    spot.y -= 0.4F;
    const Point point = driver_reveal(game, spot);
    driver_hover_at(game, point);
    assert_true(driver_sees(game, "2 squares"));
    const CreatureMark *mark = &driver_battle_screen(game)->view.overlay.creatures[foe];
    assert_true(mark->is_shifted && square_equal(mark->lands, square_at(at.x, at.y + 2)));
    driver_click_at(game, point, MOUSE_LEFT);
    driver_await(game);
    assert_true(square_equal(creature_of(game, foe)->body.at, square_at(at.x, at.y + 2)));
    driver_stop(game);
}

TEST(so_does_the_key_for_the_next_side)
{
    Game *game = warriors_turn("shove", "bugbear");
    press(game, 'z');
    const Square first = preview_of(game)->victims[0].course.end;
    press(game, 'r');
    assert_false(square_equal(preview_of(game)->victims[0].course.end, first));
    press(game, KEY_ESCAPE);
    assert_int_equal(driver_count(game, EVENT_STEPPED), 0);
    assert_non_null(driver_find(game, "End turn"));
    driver_stop(game);
}

TEST(it_asks_before_a_move_on_one_who_is_too_big_for_it)
{
    Game *game = warriors_turn("shove", "black-dragon");
    press(game, 'z');
    assert_true(driver_sees(game, "Too big"));
    press(game, KEY_ENTER);
    assert_true(driver_sees(game, "This would do nothing"));
    assert_int_equal(driver_count(game, EVENT_STEPPED), 0);
    driver_stop(game);
}
