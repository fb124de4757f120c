/* The `push` effect: in spells, areas and affects, on every footprint and into everything. */
#include "rules/spell_forecast.h"
#include "support/moves.h"
#include "support/test.h"

static const char *const GUST = "magic-missile";
static const char *const BLAST = "fireball";

static void stage_gust(const char *effects, Footprint footprint, int gap)
{
    trial_stage(dummy_casting(GUST), dummy_of_shape(footprint), gap);
    scene_rewrite_spell(GUST, "effects", effects);
}

/* Casts it, and checks that all end up where the forecast had them. */
static void cast_as_forecast(const char *spell, Aim aim)
{
    Casting casting = casting_of(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
    casting.aim = aim;
    Area area;
    area_of(scene_battle(), &casting, &area);
    VictimForecast victims[CREATURES_MAX];
    const int count = forecast_spell(scene_battle(), &casting, &area, victims);
    assert_int_equal(scene_cast_aimed(ACTOR, spell, aim), ALLOWED);
    for (int i = 0; i < count; i++) {
        if (victims[i].is_pushed) {
            assert_at(victims[i].who, victims[i].course.end.x, victims[i].course.end.y);
        } else {
            assert_true(scene_count(EVENT_PUSHED, victims[i].who) == 0 ||
                        scene_event(EVENT_PUSHED, victims[i].who, 0)->pushed.is_blocked);
        }
    }
}

static void gust_at(CreatureId who)
{
    cast_as_forecast(GUST, (Aim){scene_creature(who)->body.at, 1, {who}});
}

static void stage_room(const char *rows, const char *effects, Profile victim, Square at)
{
    scene_rows(rows);
    scene_put(dummy_casting(GUST), SIDE_FIRST, 0, at.y);
    scene_put(victim, SIDE_SECOND, at.x, at.y);
    scene_rewrite_spell(GUST, "effects", effects);
}

TEST(a_spell_pushes_every_footprint_square_by_square)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_gust("push 3", footprint, 2);
        gust_at(VICTIM);
        assert_at(VICTIM, TRIAL_X + 5, TRIAL_Y);
        assert_int_equal(scene_count(EVENT_PUSHED, VICTIM), 3);
        assert_int_equal(scene_lost(VICTIM), 0);
    }
}

TEST(it_goes_straight_away_from_its_source_on_every_side)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        const Profile victim = dummy_of_shape(footprint);
        const Body body = profile_body(&victim, square_at(TRIAL_X, TRIAL_Y));
        const Body ring = body_grown(body, 1);
        FOR_EACH_SQUARE (from, ring) {
            if (body_contains(body, from)) {
                continue;
            }
            scene_field();
            scene_put(dummy_casting(GUST), SIDE_FIRST, from.x, from.y);
            scene_put(victim, SIDE_SECOND, TRIAL_X, TRIAL_Y);
            scene_rewrite_spell(GUST, "effects", "push 2");
            scene_start(0);
            gust_at(VICTIM);
            const Square near = body_nearest(body, from);
            assert_at(VICTIM, TRIAL_X + 2 * (near.x - from.x), TRIAL_Y + 2 * (near.y - from.y));
        }
    }
}

TEST(it_goes_only_where_all_of_the_body_fits)
{
    static const int ends[] = {
        [FOOTPRINT_1X1] = 6, [FOOTPRINT_2X1] = 5, [FOOTPRINT_1X2] = 4, [FOOTPRINT_2X2] = 3};
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_room(".......#. .....#...", "push 9; blocked: damage 5", dummy_of_shape(footprint),
                   square_at(1, 0));
        scene_start(0);
        gust_at(VICTIM);
        assert_at(VICTIM, ends[footprint], 0);
        assert_int_equal(scene_lost(VICTIM), 5);
    }
}

TEST(a_body_or_the_edge_stops_it_and_nobody_else_is_moved)
{
    stage_room("..... .....", "push 9", scene_dummy(), square_at(1, 0));
    scene_start(0);
    gust_at(VICTIM);
    assert_at(VICTIM, 4, 0);
    assert_true(creature_stands(scene_creature(VICTIM)));

    const CreatureId post = scene_put(scene_dummy(), SIDE_SECOND, 3, 0);
    scene_narrate();
    scene_start(0);
    gust_at(VICTIM);
    assert_at(VICTIM, 2, 0);
    assert_at(post, 3, 0);
    assert_contains(scene_story(), "is pushed back");
    assert_contains(scene_story(), "crashes into");
}

TEST(one_that_runs_its_course_is_not_blocked)
{
    stage_room("...# ....", "push; blocked: damage 5", scene_dummy(), square_at(1, 0));
    scene_start(0);
    gust_at(VICTIM);
    assert_at(VICTIM, 2, 0);
    assert_int_equal(scene_lost(VICTIM), 0);
}

TEST(less_than_nothing_pulls_as_far_as_the_source)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_gust("push -9; blocked: damage 5", footprint, 5);
        gust_at(VICTIM);
        assert_at(VICTIM, TRIAL_X + 1, TRIAL_Y);
        assert_int_equal(scene_lost(VICTIM), 0);
    }
}

TEST(a_save_stops_it_or_leaves_the_saved_push)
{
    stage_gust("push 3; saved: push 1", FOOTPRINT_1X1, 1);
    scene_rewrite_spell(GUST, "save", "spell");
    int saves = 0;
    FOR_SEEDS (40) {
        scene_cast(ACTOR, GUST, VICTIM);
        const bool saved = scene_event(EVENT_SAVE_ROLLED, VICTIM, 0)->save_rolled.saved;
        assert_at(VICTIM, TRIAL_X + (saved ? 2 : 4), TRIAL_Y);
        saves += saved;
    }
    assert_between(saves, 1, 39);
}

static void stage_crowd(const char *effects, int first_x)
{
    scene_field();
    scene_put(dummy_casting(BLAST), SIDE_FIRST, 2, TRIAL_Y);
    for (int i = 0; i < 3; i++) {
        scene_put(scene_dummy(), SIDE_SECOND, first_x + i, TRIAL_Y);
    }
    scene_rewrite_spell(BLAST, "effects", effects);
    scene_rewrite_spell(BLAST, "save", "none");
    scene_rewrite_spell(BLAST, "size_outdoors", "5");
    scene_start(0);
    cast_as_forecast(BLAST, (Aim){.at = square_at(TRIAL_X, TRIAL_Y)});
}

TEST(a_crowd_is_pushed_from_the_back_and_pulled_from_the_front)
{
    stage_crowd("push 2", TRIAL_X);
    for (int i = 0; i < 3; i++) {
        assert_at(VICTIM + i, TRIAL_X + i + 2, TRIAL_Y);
    }
    stage_crowd("push -2", TRIAL_X + 2);
    for (int i = 0; i < 3; i++) {
        assert_at(VICTIM + i, TRIAL_X + i, TRIAL_Y);
    }
}

TEST(a_random_crowd_lands_where_the_forecast_has_it)
{
    for (int seed = 0; seed < 150; seed++) {
        Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
        scene_field();
        scene_put(dummy_casting(BLAST), SIDE_FIRST, 3, TRIAL_Y);
        for (int place = 0; place < 16; place++) {
            scene_put(dummy_of_shape((Footprint)random_below(&random, 4)), SIDE_SECOND,
                      TRIAL_X - 4 + 2 * (place % 4), TRIAL_Y - 4 + 2 * (place / 4));
        }
        scene_rewrite_spell(BLAST, "effects", seed % 2 == 0 ? "push 3" : "push -3");
        scene_rewrite_spell(BLAST, "save", "none");
        scene_start((uint64_t)seed);
        const int x = TRIAL_X - random_below(&random, 4);
        cast_as_forecast(BLAST, (Aim){.at = square_at(x, TRIAL_Y - random_below(&random, 4))});
    }
}

TEST(it_draws_no_free_attack_and_no_guard_and_breaks_a_guard)
{
    stage_gust("push 4", FOOTPRINT_1X1, 1);
    const CreatureId guard = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 4, TRIAL_Y + 1);
    scene_start(0);
    scene_apply((Event){EVENT_TURN_ENDED, guard, .turn_ended = {TURN_GUARDING}});
    scene_apply((Event){EVENT_TURN_ENDED, VICTIM, .turn_ended = {TURN_GUARDING}});
    scene_initiative(guard, 1);
    gust_at(VICTIM);
    assert_at(VICTIM, TRIAL_X + 5, TRIAL_Y);
    assert_int_equal(scene_count(EVENT_ATTACKED, ANYONE), 0);
    assert_false(scene_creature(VICTIM)->is_guarding || scene_creature(VICTIM)->has_moved);
}

static void bind(CreatureId who, const char *affect, CreatureId to)
{
    scene_apply((Event){EVENT_CONDITION_BEGAN, who,
                        .condition_began = {(int16_t)scene_affect(affect), to, 1, 0, 0, false}});
}

TEST(it_ends_a_hold_that_it_parts_and_no_other)
{
    for (int squares = 1; squares <= 2; squares++) {
        stage_gust(squares == 1 ? "push 1" : "push 2", FOOTPRINT_1X1, 1);
        const CreatureId captive = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y + 1);
        scene_start(0);
        scene_initiative(captive, 2);
        bind(VICTIM, "hugging", captive);
        bind(captive, "hugged", VICTIM);
        gust_at(VICTIM);
        assert_int_equal(scene_has(captive, "hugged"), squares == 1);
        assert_int_equal(scene_has(VICTIM, "hugging"), squares == 1);
    }
}

TEST(even_a_monster_springs_a_trap_that_it_is_pushed_on_to)
{
    scene_field();
    scene_trap("darts", TRIAL_X + 3, TRIAL_Y);
    scene_put(dummy_casting(GUST), SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 1, TRIAL_Y);
    scene_rewrite_spell(GUST, "effects", "push 5");
    scene_start(0);
    const Push push = push_by(scene_battle(), ACTOR, VICTIM, 5);
    assert_int_equal(push_course(scene_battle(), &push).count, 5); /* the trap is a secret */
    scene_apply((Event){EVENT_TRAP, ACTOR, .trap = {0, TRAP_FOUND, 1, 1}});
    gust_at(VICTIM);
    assert_at(VICTIM, TRIAL_X + 3, TRIAL_Y);
    assert_true(scene_lost(VICTIM) > 0);
}

TEST(it_meets_a_cloud_on_each_square_of_it)
{
    Profile caster = dummy_casting(GUST);
    give_spell(&caster, "stinking-cloud", TRIAL_LEVEL);
    trial_stage(caster, scene_dummy(), 1);
    scene_rewrite_spell(GUST, "effects", "push 5");
    assert_int_equal(
        scene_cast_aimed(ACTOR, "stinking-cloud", (Aim){.at = square_at(TRIAL_X + 3, TRIAL_Y)}),
        ALLOWED);
    const Push push = push_by(scene_battle(), ACTOR, VICTIM, 5);
    const PushCourse course = push_course(scene_battle(), &push);
    Pitfall pitfalls[PITFALLS_MAX];
    assert_int_equal(push_pitfalls(scene_battle(), VICTIM, &course, pitfalls), 2);
    gust_at(VICTIM);
    assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), 2);
}

TEST(every_footprint_meets_the_harmful_ground_that_the_forecast_names)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_room("....L.... .........", "push 5", dummy_of_shape(footprint), square_at(1, 0));
        scene_start(0);
        const Push push = push_by(scene_battle(), ACTOR, VICTIM, 5);
        const PushCourse course = push_course(scene_battle(), &push);
        Pitfall pitfalls[PITFALLS_MAX];
        const int count = push_pitfalls(scene_battle(), VICTIM, &course, pitfalls);
        gust_at(VICTIM);
        assert_int_equal(count, footprint_width(footprint));
        assert_int_equal(scene_count(EVENT_GROUND_STRUCK, VICTIM), count);
        assert_true(scene_lost(VICTIM) > 0);
    }
}

TEST(a_chasm_or_a_shut_door_stops_it)
{
    static const char *const rooms[] = {"...:.. ......", "...+.. ......"};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        stage_room(rooms[i], "push 4; blocked: damage 5", scene_dummy(), square_at(1, 0));
        scene_start(0);
        gust_at(VICTIM);
        assert_at(VICTIM, 2, 0);
        assert_int_equal(scene_lost(VICTIM), 5);
    }
}

TEST(one_who_is_pushed_on_to_the_exit_has_escaped)
{
    scene_field();
    scene_put(dummy_casting(GUST), SIDE_SECOND, TRIAL_X, TRIAL_Y);
    scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X + 1, TRIAL_Y);
    scene_setup()->map.exit = (Zone){{TRIAL_X + 3, TRIAL_Y}, 1, 1};
    scene_setup()->terms.goal = GOAL_ESCAPE;
    scene_setup()->terms.rounds = 5;
    scene_rewrite_spell(GUST, "effects", "push 5");
    scene_start(0);
    gust_at(VICTIM);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_FLED);
}

static void stage_batterer(const char *effects, Footprint footprint)
{
    Profile batterer = dummy_with("bloodlust");
    batterer.sets[0].rate = 6;
    trial_stage(batterer, dummy_of_shape(footprint), 1);
    scene_rewrite_affect("bloodlust", "effects", effects);
}

TEST(a_hit_pushes_once_when_the_flurry_is_over_and_never_a_2x2)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage_batterer("hit: push 2", footprint);
        FOR_SEEDS (30) {
            scene_attack(ACTOR, VICTIM);
            const bool is_moved = scene_lost(VICTIM) > 0 && footprint != FOOTPRINT_2X2;
            assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 3);
            assert_at(VICTIM, TRIAL_X + (is_moved ? 3 : 1), TRIAL_Y);
        }
    }
}

TEST(one_who_is_struck_can_throw_its_attacker_back)
{
    stage_batterer("struck: push 1", FOOTPRINT_1X1);
    FOR_SEEDS (20) {
        scene_attack(VICTIM, ACTOR);
        assert_at(VICTIM, TRIAL_X + 1 + (scene_lost(ACTOR) > 0), TRIAL_Y);
    }
}

TEST(with_nobody_else_concerned_it_pushes_every_adjacent_foe)
{
    stage_batterer("turn: push 1", FOOTPRINT_1X1);
    const CreatureId behind = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X - 1, TRIAL_Y);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X, TRIAL_Y + 1);
    scene_start(0);
    trial_open_turn();
    assert_at(VICTIM, TRIAL_X + 2, TRIAL_Y);
    assert_at(behind, TRIAL_X - 2, TRIAL_Y);
    assert_at(friend, TRIAL_X, TRIAL_Y + 1);
}

TEST(a_walk_ends_where_a_guard_knocks_the_walker_back)
{
    stage_batterer("hit: push 2", FOOTPRINT_1X1);
    scene_setup()->entrants[VICTIM].at = square_at(TRIAL_X + 2, TRIAL_Y);
    FOR_SEEDS (20) {
        scene_apply((Event){EVENT_TURN_ENDED, ACTOR, .turn_ended = {TURN_GUARDING}});
        scene_move(VICTIM, "48");
        const bool is_hit = scene_lost(VICTIM) > 0;
        assert_at(VICTIM, TRIAL_X + (is_hit ? 3 : 1), TRIAL_Y - !is_hit);
    }
}

static const char *fault_in(const Schema *schema, const char *shape, const char *effects)
{
    static Error error;
    union {
        Spell spell;
        Affect affect;
    } row = {0};
    assert_true(shape == NULL || column_parse(schema_column(schema, "shape"), shape, &row, NULL));
    assert_true(column_parse(schema_column(schema, "effects"), effects, &row, NULL));
    return schema->settle(&row, &row, &error) ? "" : error.message;
}

TEST(a_row_that_could_not_work_is_refused_with_the_reason)
{
    assert_contains(fault_in(&spell_schema, "one", "blocked: damage 1"), "the spell has none");
    assert_contains(fault_in(&spell_schema, "one", "push; blocked: push"), "a grant or damage");
    assert_contains(fault_in(&spell_schema, "one", "after: heal 1"), "only be a grant");
    assert_contains(fault_in(&spell_schema, "one", "damage_bonus 1"), "belongs in an affect");
    assert_contains(fault_in(&spell_schema, "self", "strike"), "cannot strike oneself");
    assert_contains(fault_in(&spell_schema, "one", "saved: strike"), "takes no moment");
    assert_contains(fault_in(&spell_schema, "burst", "rush 2"), "needs the shape");
    assert_contains(fault_in(&affect_schema, NULL, "hit: strike"), "belongs in a spell");
    assert_contains(fault_in(&affect_schema, NULL, "push 1"), "needs a moment");
    assert_string_equal(fault_in(&spell_schema, "around", "strike; damage 1d6; push -1"), "");
}
