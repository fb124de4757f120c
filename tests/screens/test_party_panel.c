/* The heroes' cards and the leaders' bars. */
#include "screens/battle/encounter_battle.h"
#include "support/battle_driver.h"
#include "support/content.h"
#include "support/recording.h"
#include "support/test.h"

static const char *card_name(const Game *game, CreatureId who)
{
    static char name[2 * NAME_SIZE];
    text_format(name, sizeof name, "%s’s card",
                setup_name(driver_battle_screen(game)->view.battle.setup, who).text);
    return name;
}

static const Widget *card_of(Game *game, CreatureId who)
{
    return driver_find(game, card_name(game, who));
}

static Game *open_encounter(const char *id)
{
    Game *game = driver_start(id);
    assert_true(encounter_battle_open(game, id, DIFFICULTY_NORMAL, NULL));
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    return game;
}

/* Changes only the battle that is on show. */
static void show(Game *game, Event event)
{
    battle_apply(&driver_battle_screen(game)->view.battle, &event);
    driver_ticks(game, 1);
}

static int16_t affect_index(const Game *game, const char *id)
{
    const Rulebook *book = &driver_battle_screen(game)->view.battle.setup->book;
    return (int16_t)(rulebook_affect(book, id, NULL) - book->affects);
}

TEST(every_hero_has_a_card_beside_the_clear_part_of_the_field)
{
    Game *game = driver_battle("cards", "party", "2 troll");
    const View *view = &driver_battle_screen(game)->view;
    for (int i = 0; i < view->battle.creature_count; i++) {
        const Creature *creature = &view->battle.creatures[i];
        const Widget *card = card_of(game, (CreatureId)i);
        assert_int_equal(card != NULL, creature->profile->is_hero);
        if (card != NULL) {
            assert_false(box_overlaps(card->box, view->camera.clear));
            assert_int_equal(card->is_selected, i == view->battle.active);
            char figure[NAME_SIZE];
            text_format(figure, sizeof figure, "%d/%d", creature->hp, creature->profile->max_hp);
            assert_true(driver_sees(game, figure));
        }
    }
    assert_true(driver_sees(game, "Mana") && driver_sees(game, "Grace"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(with_no_heroes_there_is_no_column)
{
    Game *game = driver_battle("none", "ogre", "troll");
    assert_null(card_of(game, 0));
    assert_int_equal(driver_battle_screen(game)->view.camera.clear.x, 0);
    driver_stop(game);
}

TEST(with_two_parties_it_shows_the_side_to_play)
{
    Game *game = driver_battle("both", "party", "party");
    const Battle *battle = &driver_battle_screen(game)->view.battle;
    const CreatureId ends[] = {0, (CreatureId)(battle->creature_count - 1)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        driver_pass_to(game, ends[i]);
        assert_int_equal(card_of(game, ends[i])->argument, ends[i]);
        const Widget *other = card_of(game, ends[1 - i]);
        assert_true(other == NULL || other->argument != ends[1 - i]);
    }
    driver_stop(game);
}

TEST(a_card_tells_conditions_and_fates)
{
    Game *game = driver_battle("fates", "party", "high-priest");
    const int round = driver_battle_screen(game)->view.battle.round;
    show(game, (Event){EVENT_CONDITION_BEGAN, 1,
                       .condition_began = {affect_index(game, "held"), 0, 1,
                                           .ends = (int16_t)(round + 2)}});
    assert_true(driver_sees(game, "Held 3"));
    assert_contains(card_of(game, 1)->tooltip, "(3 rounds left): Helpless");
    assert_contains(card_of(game, 1)->tooltip, "Will lose its next turn");

    show(game, (Event){EVENT_STATUS, 2, .status = {STATUS_DYING, -4}});
    assert_true(driver_sees(game, "Dying") && driver_sees(game, "-4/"));
    show(game, (Event){EVENT_STATUS, 2, .status = {STATUS_DEAD, -10}});
    assert_true(driver_sees(game, "Dead"));

    const Rulebook *book = &driver_battle_screen(game)->view.battle.setup->book;
    for (int i = 0; i < int_min(book->affect_count, CONDITIONS_MAX / 2); i++) {
        show(game,
             (Event){EVENT_CONDITION_BEGAN, 3, .condition_began = {(int16_t)i, 0, 1, .ends = 99}});
    }
    assert_contains(card_of(game, 3)->tooltip, "Inspect it for");
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(pointing_or_focusing_marks_the_hero_and_inspecting_opens_it)
{
    Game *game = driver_battle("marks", "party", "troll");
    const View *view = &driver_battle_screen(game)->view;
    driver_hover_at(game, box_centre(card_of(game, 4)->box));
    assert_int_equal(view_pointed_creature(view), 4);
    driver_hover_at(game, (Point){1, 1});
    assert_int_equal(view_pointed_creature(view), NONE);
    driver_focus(game, card_name(game, 2));
    assert_int_equal(view_pointed_creature(view), 2);

    const int events = view->replay->event_count;
    driver_key(game, KEY_ENTER);
    driver_click(game, card_name(game, 3));
    assert_int_equal(view_pointed_creature(view), 3);
    assert_int_equal(view->replay->event_count, events);
    driver_click_at(game, box_centre(card_of(game, 3)->box), MOUSE_RIGHT);
    assert_screen(game, "inspector");
    driver_stop(game);
}

TEST(a_click_takes_a_hero_in_hand)
{
    Game *game = open_encounter("cold-hearth");
    driver_click(game, card_name(game, 3));
    driver_await(game);
    assert_int_equal(driver_battle_screen(game)->view.battle.active, 3);
    driver_focus(game, card_name(game, 1));
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_int_equal(driver_battle_screen(game)->view.battle.active, 1);
    driver_stop(game);
}

TEST(a_click_picks_the_target_of_a_spell)
{
    const Spell *spell = rulebook_spell(&test_catalogue()->book, "invisibility", NULL);
    Game *game = driver_caster_battle("target", spell, "troll");
    driver_pass_to(game, 0);
    BattleScreen *screen = driver_battle_screen(game);
    screen->previewer.intent.ability = 0;
    for (int i = 0; i < 2 && driver_count(game, EVENT_SPELL_CAST) == 0; i++) {
        driver_pass_to(game, 0);
        driver_click(game, card_name(game, 0));
        driver_await(game);
    }
    assert_true(creature_is(&screen->view.battle.creatures[0], STATE_INVISIBLE));
    driver_stop(game);
}

/* The party against trolls, of whom so many are leaders, and so many count as heroes. */
static Game *open_crowd(int leaders, bool are_heroes)
{
    const Matchup matchup = test_matchup(are_heroes ? "12 ogre" : "party", "30 troll", "open");
    Setup *setup = matchup_setup(&matchup, test_catalogue(), false, NULL);
    for (int i = 1; i <= leaders; i++) {
        setup->entrants[setup->entrant_count - i].is_leader = true;
    }
    setup->profiles[0].is_hero |= are_heroes;
    Game *game = driver_start("crowd");
    battle_screen_open_for(game, recorder_start(setup, 1, &(ReplayFacts){0}, NULL), (Patron){0});
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    return game;
}

TEST(any_number_of_leaders_stay_out_of_the_field)
{
    const int counts[] = {1, 2, 3, 5, 30};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        Game *game = open_crowd(counts[i], false);
        const View *view = &driver_battle_screen(game)->view;
        int bars = 0;
        for (int who = 0; who < view->battle.creature_count; who++) {
            const Widget *bar = card_of(game, (CreatureId)who);
            if (bar != NULL && view->battle.setup->entrants[who].is_leader) {
                assert_false(box_overlaps(bar->box, view->camera.clear));
                bars++;
            }
        }
        assert_int_equal(bars, counts[i] == 30 ? 4 : counts[i]);
        assert_int_equal(driver_sees(game, "26 more leaders"), counts[i] == 30);
        assert_screen_sound(game);
        driver_stop(game);
    }
}

TEST(more_heroes_than_fit_scroll)
{
    Game *game = open_crowd(0, true);
    driver_pass_to(game, 11);
    assert_non_null(card_of(game, 11));
    assert_null(card_of(game, 0));
    assert_screen_sound(game);
    driver_stop(game);
}
