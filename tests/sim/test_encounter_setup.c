#include "rules/reach.h"
#include "rules/referee.h"
#include "sim/encounter_setup.h"
#include "support/heroes.h"
#include "support/test.h"

enum {
    ANY_DISTANCE = 10000
};

static Setup *set_up(const Encounter *encounter, Difficulty difficulty)
{
    const Party party = test_ready_party();
    Error error;
    Setup *setup = encounter_setup(encounter, test_catalogue(), &party, difficulty, &error);
    if (setup == NULL) {
        fail_msg("%s: %s", encounter->id, error.message);
    }
    return setup;
}

static Setup *set_up_named(const char *id)
{
    return set_up(catalogue_encounter(test_catalogue(), id, NULL), DIFFICULTY_NORMAL);
}

/* Whether it could walk, in any number of turns, to within `gap` of those squares. */
static bool can_come_near(const Setup *setup, int who, Body target, int gap)
{
    static Referee referee;
    static Flood flood;
    referee_start(&referee, setup, 0, (Listener){0});
    flood_fill(&flood, &referee.battle, (CreatureId)who, ROUTE_THROUGH, ANY_DISTANCE, NULL, NULL);
    for (int i = 0; i < flood.count; i++) {
        if (body_gap(body_moved(referee.battle.creatures[who].body, flood.squares[i]), target) <=
            gap) {
            return true;
        }
    }
    return false;
}

static Body body_of(const Setup *setup, int who)
{
    const Entrant *entrant = &setup->entrants[who];
    return profile_body(&setup->profiles[entrant->profile], entrant->at);
}

static int first_named(const Setup *setup, const char *name)
{
    int who = 0;
    while (strcmp(setup->profiles[setup->entrants[who].profile].name, name) != 0) {
        assert_true(++who < setup->entrant_count);
    }
    return who;
}

/* The toll house is made to keep its dragon out. */
static void assert_sides_can_meet(const Encounter *encounter, const Setup *setup)
{
    for (int who = PARTY_MAX; who < setup->entrant_count; who++) {
        const bool is_shut_out =
            strcmp(encounter->id, "toll-house") == 0 && setup->entrants[who].is_leader;
        if (!can_come_near(setup, 0, body_of(setup, who), 1) ||
            !(is_shut_out || can_come_near(setup, who, body_of(setup, 0), 2))) {
            fail_msg("%s: %s is cut off", encounter->id, setup_name(setup, (CreatureId)who).text);
        }
    }
}

static int count_present(const Setup *setup)
{
    int count = 0;
    for (int who = 0; who < setup->entrant_count; who++) {
        count += !setup->entrants[who].is_absent;
    }
    return count;
}

TEST(every_foe_can_reach_and_be_reached_at_every_difficulty)
{
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            Setup *setup = set_up(encounter, difficulty);
            const Squads foes = encounter_foes(encounter, difficulty);
            assert_int_equal(count_present(setup), PARTY_MAX + squads_size(&encounter->guests) +
                                                       squads_size(&encounter->leaders) +
                                                       squads_size(&foes));
            if (encounter->trigger_count == 0) { /* check follows the ways that triggers open */
                assert_sides_can_meet(encounter, setup);
            }
            setup_free(setup);
        }
    }
}

TEST(the_ogres_fit_the_toll_house_door_and_the_dragon_does_not)
{
    Setup *setup = set_up_named("toll-house");
    const Body inside = body_of_square(setup->map.starts[SIDE_FIRST].at);
    assert_true(can_come_near(setup, first_named(setup, "Ogre"), inside, 0));
    assert_false(can_come_near(setup, first_named(setup, "Black Dragon"), inside, 2));
    setup_free(setup);
}

TEST(the_terms_leaders_and_guests_come_from_the_row)
{
    Setup *setup = set_up_named("counting-house");
    const Entrant *alias = &setup->entrants[first_named(setup, "Alias")];
    const Entrant *guard = &setup->entrants[first_named(setup, "Zhentrim Fighter")];
    assert_int_equal(setup->terms.goal, GOAL_LEADER);
    assert_true(alias->is_guest && alias->side == SIDE_FIRST);
    assert_true(setup->entrants[first_named(setup, "Zhentrim Mage")].is_leader);
    assert_true(!guard->is_leader && guard->side == SIDE_SECOND);
    setup_free(setup);

    setup = set_up_named("watchfire");
    assert_int_equal(setup->terms.goal, GOAL_SURVIVE);
    assert_int_equal(setup->terms.surprise, SURPRISE_FIRST);
    setup_free(setup);
}

TEST(a_squad_gathers_round_its_post)
{
    Encounter encounter = *catalogue_encounter(test_catalogue(), "fallen-market", NULL);
    const Square post = square_at(20, 11);
    encounter.foes.count = 1;
    encounter.foes.list[0] = (Squad){
        .monster = encounter.foes.list[0].monster, .count = 4, .is_posted = true, .at = post};
    Setup *setup = set_up(&encounter, DIFFICULTY_NORMAL);
    assert_true(square_equal(setup->entrants[PARTY_MAX].at, post));
    for (int who = PARTY_MAX + 1; who < setup->entrant_count; who++) {
        assert_int_equal(square_distance(setup->entrants[who].at, post), 1);
    }
    setup_free(setup);
}
