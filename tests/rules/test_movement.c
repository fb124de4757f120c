/* Steps, footprints, guards and free attacks. */
#include "ai/ai.h"
#include "rules/movement.h"
#include "rules/reach.h"
#include "support/test.h"
#include "support/trial.h"

static Profile dummy_of(Footprint footprint)
{
    Profile dummy = scene_dummy();
    dummy.figure.footprint = footprint;
    return dummy;
}

static void stage_rows(const char *rows, Profile mover, int foe_x, int foe_y)
{
    scene_rows(rows);
    scene_put(mover, SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, foe_x, foe_y);
    scene_start(0);
}

TEST(a_step_costs_two_or_three_times_the_ground)
{
    const struct {
        const char *steps;
        int cost;
    } rows[] = {{"2", 2}, {"3", 3}, {"6", 4}, {"29", 8}, {"66", 12}, {"39", 15}, {"236", 7}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        stage_rows(".^~... ...... ......", scene_dummy(), 5, 2);
        assert_int_equal(scene_move(ACTOR, rows[i].steps), ALLOWED);
        assert_figure(rows[i].steps, 24 - scene_creature(ACTOR)->move_left, rows[i].cost);
    }
    stage_rows("...... .~....", dummy_of(FOOTPRINT_1X2), 5, 0);
    scene_move(ACTOR, "6");
    assert_int_equal(scene_creature(ACTOR)->move_left, 24 - 8);
}

TEST(a_step_must_be_paid_in_full)
{
    trial_stage(scene_dummy(), scene_dummy(), 25);
    assert_int_equal(scene_move(ACTOR, "66666666666"), ALLOWED);
    assert_int_equal(scene_move(ACTOR, "3"), REFUSED_TOO_FAR);
    assert_int_equal(scene_move(ACTOR, "2"), ALLOWED);
    assert_int_equal(scene_creature(ACTOR)->facing, SOUTH);
}

TEST(a_diagonal_cuts_one_corner_but_not_two)
{
    stage_rows(".#.. ....", scene_dummy(), 3, 0);
    assert_int_equal(scene_move(ACTOR, "3"), ALLOWED);
    stage_rows(".#.. #...", scene_dummy(), 3, 0);
    assert_int_equal(scene_move(ACTOR, "3"), REFUSED_BLOCKED);
    stage_rows(".#.. #...", scene_dummy(), 1, 1);
    assert_int_equal(scene_attack(ACTOR, VICTIM), REFUSED_NO_LINE);
}

TEST(the_standing_block_the_way_and_the_fallen_do_not)
{
    trial_stage(scene_dummy(), scene_dummy(), 9);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y);
    scene_start(0);
    assert_int_equal(scene_move(ACTOR, "66"), REFUSED_BLOCKED);
    scene_apply((Event){EVENT_STATUS, friend, .status = {STATUS_DEAD, 0}});
    assert_int_equal(scene_move(ACTOR, "66"), ALLOWED);
}

TEST(no_footprint_leaves_the_map)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_rows(".... .... .... ....", dummy_of(footprint), 3, 3);
        assert_int_equal(scene_move(ACTOR, "8"), REFUSED_BLOCKED);
        assert_int_equal(scene_move(ACTOR, "4"), REFUSED_BLOCKED);
        assert_int_equal(scene_move(ACTOR, "666") == ALLOWED, footprint_width(footprint) == 1);
        scene_start(0);
        assert_int_equal(scene_move(ACTOR, "222") == ALLOWED, footprint_height(footprint) == 1);
    }
}

/* The mover starts at the top left, and its foe at the bottom right. */
static const struct {
    const char *rows;
    bool fits[4]; /* 1x1, 2x1, 1x2, 2x2 */
} WAYS[] = {
    {"...##... ........ ...##... ...##...", {true, true, false, false}},
    {"...##... ........ ........ ...##...", {true, true, true, true}},
    {".... .... .... #.## #.## .... .... ....", {true, false, true, false}},
    {".... .... .... #..# #..# .... .... ....", {true, true, true, true}},
    {"...... ...... ####.. ####.. ####.. ####..", {true, true, true, true}},
    {"...... ..###. #####. #####. #####. #####.", {true, false, false, false}},
    {"...### ...### ...### ###... ###... ###...", {false, false, false, false}},
};

static void stage_way(int way, Footprint footprint)
{
    scene_rows(WAYS[way].rows);
    const Map *map = &scene_setup()->map;
    stage_rows(WAYS[way].rows, dummy_of(footprint), map->width - 1, map->height - 1);
}

TEST(each_footprint_passes_only_where_it_fits)
{
    static Flood flood;
    for (int i = 0; i < 4 * COUNT_OF(WAYS); i++) {
        stage_way(i / 4, (Footprint)(i % 4));
        flood_fill(&flood, scene_battle(), ACTOR, ROUTE_SHORTEST, 100, NULL, NULL);
        bool arrives = false;
        for (int j = 0; j < flood.count; j++) {
            arrives |= battle_adjacent(scene_battle(), scene_creature(VICTIM)->body,
                                       body_moved(scene_creature(ACTOR)->body, flood.squares[j]));
        }
        assert_figure(WAYS[i / 4].rows, arrives, WAYS[i / 4].fits[i % 4]);
    }
}

TEST(under_either_player_each_footprint_advances_or_ends_its_turn)
{
    enum {
        ROUNDS = 6,
        COMMANDS_A_ROUND_MAX = 40
    };
    for (int i = 0; i < 4 * COUNT_OF(WAYS) * AI_FIGHTER_COUNT; i++) {
        const AiKind kind = (AiKind)(i % AI_FIGHTER_COUNT);
        const int way = i / AI_FIGHTER_COUNT / 4;
        const Footprint footprint = (Footprint)(i / AI_FIGHTER_COUNT % 4);
        stage_way(way, footprint);
        scene_open((uint64_t)i);
        while (scene_battle()->round <= ROUNDS && !battle_is_over(scene_battle())) {
            const Command command = scene_battle()->active == ACTOR
                                        ? ai_decide(kind, scene_referee())
                                        : (Command){.kind = COMMAND_END_TURN};
            assert_int_equal(scene_submit(command), ALLOWED);
            assert_true(scene_referee()->command_count < ROUNDS * COMMANDS_A_ROUND_MAX);
        }
        const bool arrived = scene_count(EVENT_ATTACKED, ACTOR) > 0;
        if (kind == AI_TACTICAL || arrived) {
            assert_figure(WAYS[way].rows, arrived, WAYS[way].fits[footprint]);
        }
    }
}

TEST(every_path_shown_is_allowed_at_the_cost_shown)
{
    static Reach reach;
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_rows("....#.... ..^.#.~~. ......... .I..^.... ....##... .........",
                   dummy_of(footprint), 6, 2);
        reach_compute(&reach, scene_battle(), ACTOR);
        assert_true(reach.shortest.count > 4);
        for (int i = 1; i < reach.shortest.count; i++) {
            const Square to = reach.shortest.squares[i];
            const Command path = reach_path(&reach, to);
            scene_start(0);
            scene_turn(ACTOR);
            Hazard hazards[STEPS_MAX];
            const int warnings = move_hazards(scene_battle(), ACTOR, &path, hazards, STEPS_MAX);
            assert_int_equal(scene_submit(path), ALLOWED);
            assert_true(square_equal(scene_creature(ACTOR)->body.at, to));
            assert_int_equal(24 - scene_creature(ACTOR)->move_left, reach_cost(&reach, to));
            assert_int_equal(scene_count(EVENT_ENGAGED, VICTIM), warnings);
            assert_true(flood_cost(&reach.safe, to) == NONE || warnings == 0);
        }
    }
}

TEST(a_big_body_reaches_and_is_reached_from_every_square)
{
    trial_stage(dummy_of(FOOTPRINT_2X2), scene_dummy(), 9);
    const Body around = body_grown(scene_creature(ACTOR)->body, 2);
    int adjacent = 0;
    FOR_EACH_SQUARE (square, around) {
        if (battle_occupant(scene_battle(), square) != ACTOR) {
            scene_apply((Event){EVENT_TELEPORTED, VICTIM, .teleported = {square}});
            const Refusal out =
                attack_check(scene_battle(), attack_now(scene_battle(), ACTOR, VICTIM));
            assert_int_equal(
                attack_check(scene_battle(), attack_now(scene_battle(), VICTIM, ACTOR)), out);
            adjacent += out == ALLOWED;
        }
    }
    assert_int_equal(adjacent, 12);
}

TEST(a_guard_strikes_the_first_foe_to_step_beside_it_with_everything)
{
    trial_stage(scene_dummy(), scene_monster("troll"), 1);
    scene_do(VICTIM, COMMAND_GUARD, 0);
    scene_move(ACTOR, "2");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 3);
    scene_move(ACTOR, "8");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 3);

    scene_do(VICTIM, COMMAND_GUARD, 0);
    scene_turn(VICTIM);
    assert_false(scene_creature(VICTIM)->is_guarding);
    trial_stage(scene_armed("sling", NULL), scene_dummy(), 5);
    assert_int_equal(scene_do(ACTOR, COMMAND_GUARD, 0), REFUSED_NOT_MELEE);
}

TEST(leaving_reach_draws_all_unspent_attacks_and_then_one_each_time)
{
    trial_stage(scene_dummy(), scene_monster("troll"), 1);
    scene_move(ACTOR, "2");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
    scene_move(ACTOR, "7");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 3);
    assert_int_equal(scene_event(EVENT_ATTACKED, VICTIM, 0)->attacked.ac, 12);
    assert_int_equal(scene_creature(VICTIM)->initiative, 0);
    scene_move(ACTOR, "6464");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 5);
}

TEST(the_helpless_and_those_in_mid_spell_let_a_foe_go)
{
    trial_stage(scene_dummy(), dummy_with("held"), 1);
    scene_move(ACTOR, "4");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
    trial_stage(scene_dummy(), dummy_casting("fireball"), 1);
    scene_apply((Event){EVENT_SPELL_BEGAN, VICTIM, .spell_began = {0, 1}});
    scene_move(ACTOR, "4");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 0);
}

TEST(one_who_has_acted_and_been_attacked_covers_only_five_squares)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    const Square at = scene_creature(VICTIM)->body.at;
    const int covered_by_stage[] = {8, 8, 5};
    for (int stage = 0; stage < COUNT_OF(covered_by_stage); stage++) {
        int covered = 0;
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            covered +=
                foe_punishes_leaving(scene_battle(), VICTIM, ACTOR, square_step(at, direction));
        }
        assert_int_equal(covered, covered_by_stage[stage]);
        scene_initiative(VICTIM, 0);
        if (stage == 1) {
            scene_apply((Event){EVENT_ENGAGED, ACTOR, .engaged = {VICTIM, OCCASION_TURN}});
        }
    }
}

static Profile hero_with_three_blows(void)
{
    Profile hero = scene_dummy();
    hero.is_hero = true;
    hero.sets[0].rate = 6;
    return hero;
}

static void assert_has_whole_turn(CreatureId hero)
{
    assert_true(scene_creature(hero)->initiative > 0);
    assert_int_equal(attacks_left(scene_battle(), hero, 0, 0), 3);
}

TEST(a_heros_free_attack_is_one_blow_a_round_and_leaves_its_turn_whole)
{
    trial_stage(scene_dummy(), hero_with_three_blows(), 1);
    scene_turn(ACTOR);
    const Command twice = {.kind = COMMAND_MOVE, .step_count = 3, .steps = {WEST, EAST, WEST}};
    Hazard hazards[2];
    assert_int_equal(move_hazards(scene_battle(), ACTOR, &twice, hazards, 2), 1);
    assert_int_equal(scene_submit(twice), ALLOWED);
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 1);
    assert_has_whole_turn(VICTIM);
    scene_pass_rounds(1);
    scene_move(ACTOR, "64");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 2);
}

TEST(a_hero_on_guard_strikes_with_everything_and_keeps_its_turn)
{
    trial_stage(scene_dummy(), hero_with_three_blows(), 2);
    scene_do(VICTIM, COMMAND_GUARD, 0);
    scene_initiative(VICTIM, 1);
    scene_move(ACTOR, "6");
    assert_int_equal(scene_count(EVENT_ATTACKED, VICTIM), 3);
    assert_has_whole_turn(VICTIM);
}
