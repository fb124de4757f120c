/* The short cuts that are taken on open ground give what the long ways give. */
#include "ai/ai.h"
#include "ai/tactical/precedents.h"
#include "rules/flood.h"
#include "rules/march.h"
#include "rules/movement.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    FIGHTS = 4,
    BUDGET = 30
};

/* Every footprint, and a caster of clouds, in the corner of the field. */
static void stage_brawl(void)
{
    scene_field();
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
            Profile dummy = scene_dummy();
            dummy.max_hp = 6;
            dummy.move = 3;
            dummy.figure.footprint = footprint;
            if (footprint == FOOTPRINT_1X1) {
                give_spell(&dummy, "stinking-cloud", 3);
            }
            scene_put(dummy, side, SCENE_WIDTH - 2 - 9 * (int)side,
                      SCENE_HEIGHT - 2 - 2 * (int)footprint);
        }
    }
}

/* Returns at how many moments there were both a cloud and a guard. */
static int check_every_moment(void (*check)(const Battle *))
{
    stage_brawl();
    int rich_moments = 0;
    for (uint64_t seed = 0; seed < FIGHTS; seed++) {
        scene_open(seed);
        const Battle *battle = scene_battle();
        while (!battle_is_over(battle)) {
            check(battle);
            bool has_guard = false;
            for (int who = 0; who < battle->creature_count; who++) {
                has_guard |= battle->creatures[who].is_guarding;
            }
            rich_moments += has_guard && battle->cloud_count > 0;
            assert_int_equal(scene_submit(ai_decide(AI_CLASSIC, scene_referee())), ALLOWED);
        }
    }
    return rich_moments;
}

static void check_floods(const Battle *battle)
{
    static Setup surveyed_setup;
    static Battle surveyed;
    static Flood quick;
    static Flood slow;
    assert_true(setup_is_bare(battle->setup));
    surveyed_setup = *battle->setup;
    surveyed_setup.has_obstacles = surveyed_setup.has_rough_ground = true;
    battle_copy(&surveyed, battle);
    surveyed.setup = &surveyed_setup;
    for (Route route = ROUTE_SHORTEST; route <= ROUTE_THROUGH; route++) {
        flood_fill(&quick, battle, battle->active, route, BUDGET, NULL, NULL);
        flood_fill(&slow, &surveyed, battle->active, route, BUDGET, NULL, NULL);
        assert_int_equal(quick.count, slow.count);
        for (int i = 0; i < slow.count; i++) {
            assert_true(square_equal(quick.squares[i], slow.squares[i]));
            assert_int_equal(flood_cost(&quick, slow.squares[i]),
                             flood_cost(&slow, slow.squares[i]));
        }
    }
}

TEST(bare_ground_floods_as_if_every_square_were_surveyed)
{
    assert_true(check_every_moment(check_floods) > 0);
}

static void check_neighbours(const Battle *battle)
{
    const Creature *self = &battle->creatures[battle->active];
    const Body round_about = body_grown(self->body, 2);
    FOR_EACH_SQUARE (at, round_about) {
        if (!battle_has_room(battle, battle->active, at)) {
            continue;
        }
        CreatureId foes[NEIGHBOURS_MAX];
        const int count = battle_adjacent_foes(battle, battle->active, at, foes);
        for (int who = 0; who < battle->creature_count; who++) {
            const Creature *other = &battle->creatures[who];
            int mentions = 0;
            for (int i = 0; i < count; i++) {
                mentions += foes[i] == who;
            }
            assert_int_equal(mentions, other->side != self->side && creature_stands(other) &&
                                           body_gap(body_moved(self->body, at), other->body) == 1);
        }
    }
}

TEST(each_adjacent_foe_is_listed_once)
{
    assert_true(check_every_moment(check_neighbours) > 0);
}

static void check_seeking(const Battle *battle)
{
    static Flood whole;
    static Flood sought;
    static FloodSearch search;
    const Creature *self = &battle->creatures[battle->active];
    const Body round_about = body_grown(self->body, 4);
    for (Route route = ROUTE_SHORTEST; route <= ROUTE_THROUGH; route++) {
        flood_fill(&whole, battle, battle->active, route, BUDGET / 3, NULL, NULL);
        flood_prepare(&search, &sought, battle, battle->active, route, BUDGET / 3);
        FOR_EACH_SQUARE (to, round_about) {
            const int cost = flood_seek(&search, to);
            assert_int_equal(cost, flood_cost(&whole, to));
            if (cost != NONE) {
                const Command path = flood_path(&sought, to);
                Square at = self->body.at;
                for (int i = 0; i < path.step_count; i++) {
                    at = square_step(at, path.steps[i]);
                }
                assert_true(square_equal(at, to));
            }
        }
    }
}

TEST(one_anchor_is_sought_at_the_cost_that_a_flood_gives)
{
    assert_true(check_every_moment(check_seeking) > 0);
}

static void check_march(const Battle *battle)
{
    static Flood flood;
    int points = 0;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        if (!creature_stands(&battle->creatures[who])) {
            continue;
        }
        flood_fill(&flood, battle, who, ROUTE_THROUGH, INT32_MAX, NULL, NULL);
        int i = 0;
        while (i < flood.count && !creature_is_engaged(battle, who, flood.squares[i])) {
            i++;
        }
        points += i < flood.count ? flood_cost(&flood, flood.squares[i]) : 0;
    }
    assert_int_equal(march_left(battle), points);
}

TEST(the_march_is_as_long_as_floods_would_find_it)
{
    assert_true(check_every_moment(check_march) > 0);
}

TEST(a_precedent_is_worth_what_the_blow_itself_would_be)
{
    static Survey survey;
    scene_field();
    static Profile dummy;
    dummy = scene_dummy();
    const CreatureId self = scene_put(dummy, SIDE_FIRST, 5, 5);
    const CreatureId first = scene_put(dummy, SIDE_SECOND, 6, 5);
    const CreatureId second = scene_put(dummy, SIDE_SECOND, 4, 5);
    scene_open(1);
    static Battle battle;
    battle_copy(&battle, scene_battle());
    battle.active = self;
    battle.creatures[second].profile = battle.creatures[first].profile;
    battle.creatures[second].hp = 1;
    Mind mind = mind_of(&battle, 0, 0);
    survey_take(&survey, &mind);
    Precedents precedents = {0};
    const Attack on_first = attack_now(&battle, self, first);
    const Attack on_second = attack_now(&battle, self, second);
    const Worth weighed = precedents_weigh(&precedents, &survey, &on_first);
    assert_int_equal(weighed, survey_attack(&survey, on_first));
    Worth recalled = 0;
    assert_true(precedents_recall(&precedents, &survey, &on_second, false, &recalled));
    assert_int_equal(recalled, survey_attack(&survey, on_second));
    assert_true(recalled > weighed);
    assert_false(precedents_recall(&precedents, &survey, &on_second, true, &recalled));
    battle.creatures[second].profile = &dummy;
    assert_false(precedents_recall(&precedents, &survey, &on_second, false, &recalled));
}
