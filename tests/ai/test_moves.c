/* The computer makes each move where it pays, and a plain attack where it does not. */
#include "support/autoplay.h"
#include "support/moves.h"
#include "support/test.h"

enum {
    X = TRIAL_X,
    Y = TRIAL_Y,
    THIRD = 2,
};

static Profile sized(Profile profile, int hp, int ac)
{
    profile.max_hp = (int16_t)hp;
    for (int i = 0; i < profile.set_count; i++) {
        profile.sets[i].ac = (int8_t)ac;
    }
    profile.rear_ac = (int8_t)(ac + 2);
    return profile;
}

static Profile brute(int hp)
{
    Profile profile = sized(scene_armed("two-handed-sword", NULL), hp, 5);
    profile.sets[0].thac0 = 14;
    profile.sets[0].rate = 6;
    return profile;
}

static Profile frail_friend(void)
{
    Profile profile = sized(scene_dummy(), 20, 10);
    give_spell(&profile, "fireball", TRIAL_LEVEL);
    return profile;
}

static void stage(const char *move, const char *weapon, Side side)
{
    Profile fighter = sized(dummy_with_move(move, weapon), 90, -2);
    fighter.sets[0].thac0 = 12;
    fighter.sets[0].has_shield = true;
    scene_field();
    scene_put(fighter, side, X, Y);
}

static void put(Profile profile, Side side, int across, int down)
{
    scene_put(profile, side, X + across, Y + down);
    scene_start(0);
}

static bool makes_its_move(void)
{
    autoplay_turn(AI_TACTICAL, ACTOR);
    return scene_count(EVENT_SPELL_CAST, ACTOR) > 0;
}

TEST(on_either_side_it_makes_a_move_on_one_tough_foe_but_not_on_one_who_is_nearly_down)
{
    static const struct {
        const char *move, *weapon;
        int gap;
    } rows[] = {
        {"trip", "mace", 3},        {"all-out-blow", "mace", 3}, {"aimed-shot", "long-bow", 7},
        {"charge", "mace", 5},      {"feint", "mace", 3},        {"pin-down", "long-bow", 7},
        {"shield-bash", "mace", 3}, {"low-blow", "mace", 3},     {"stunning-blow", "mace", 3},
        {"flurry", "mace", 3},      {"deathblow", "mace", 3},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            stage(rows[i].move, rows[i].weapon, side);
            put(brute(80), side_other(side), rows[i].gap, 0);
            assert_figure(rows[i].move, makes_its_move(), true);

            stage(rows[i].move, rows[i].weapon, side);
            put(sized(brute(1), 1, 10), side_other(side), rows[i].gap, 0);
            assert_figure(rows[i].move, makes_its_move(), false);
            assert_int_equal(autoplay_target(ACTOR), VICTIM);
        }
    }
}

TEST(it_keeps_a_sweep_or_a_volley_for_a_crowd)
{
    static const char *const rows[][2] = {
        {"sweep", "mace"}, {"great-sweep", "mace"}, {"volley", "long-bow"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        stage(rows[i][0], rows[i][1], SIDE_FIRST);
        put(sized(scene_dummy(), 20, 5), SIDE_SECOND, 6, 0);
        assert_figure(rows[i][0], makes_its_move(), false);
        put(sized(scene_dummy(), 20, 5), SIDE_SECOND, 6, 1);
        put(sized(scene_dummy(), 20, 5), SIDE_SECOND, 6, -1);
        assert_figure(rows[i][0], makes_its_move(), true);
        assert_figure(rows[i][0], scene_count(EVENT_ENGAGED, ACTOR), 3);
    }
}

TEST(it_shoves_nobody_across_bare_ground)
{
    stage("shove", "mace", SIDE_FIRST);
    put(brute(30), SIDE_SECOND, 2, 0);
    assert_false(makes_its_move());
}

TEST(it_goes_round_a_foe_to_shove_it_on_to_a_trap_that_it_knows_of)
{
    scene_field();
    scene_trap("blades", X + 3, Y + 2);
    scene_put(dummy_with_move("shove", NULL), SIDE_FIRST, X, Y);
    put(brute(30), SIDE_SECOND, 3, 0);
    assert_false(makes_its_move());
    scene_start(0);
    scene_apply((Event){EVENT_TRAP, ACTOR, .trap = {0, TRAP_FOUND, 1, 1}});
    assert_true(makes_its_move());
    assert_at(ACTOR, X + 3, Y - 1);
}

TEST(on_either_side_it_shoves_a_foe_into_fire_and_harmful_ground_that_can_hurt_it)
{
    for (const char *glyph = "fLav"; *glyph != '\0'; glyph++) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            char rows[CELL_TEXT_SIZE];
            text_format(rows, sizeof rows,
                        "......... ......... ......... ......... ....%c.... ....%c.... .........",
                        *glyph, *glyph);
            scene_rows(rows);
            scene_put(dummy_with_move("shove", NULL), side, 0, 3);
            Profile foe = brute(30);
            foe.immunities = side == SIDE_SECOND ? TAG_FIRE : 0;
            scene_put(foe, side_other(side), 4, 3);
            scene_start(0);
            const bool can_hurt = side == SIDE_FIRST || strchr("fL", *glyph) == NULL;
            assert_figure(glyph, makes_its_move(), can_hurt);
            assert_figure(glyph, scene_count(EVENT_GROUND_STRUCK, VICTIM), can_hurt ? 2 : 0);
        }
    }
}

TEST(it_shoves_a_captor_off_its_friend)
{
    stage("shove", "mace", SIDE_FIRST);
    put(brute(80), SIDE_SECOND, 2, 0);
    put(frail_friend(), SIDE_FIRST, 2, 1);
    scene_apply((Event){EVENT_CONDITION_BEGAN, VICTIM,
                        .condition_began = {(int16_t)scene_affect("hugging"), THIRD, 1, 0, 0, 0}});
    scene_apply((Event){EVENT_CONDITION_BEGAN, THIRD,
                        .condition_began = {(int16_t)scene_affect("hugged"), VICTIM, 1, 0, 0, 0}});
    scene_initiative(THIRD, 2);
    assert_true(makes_its_move());
    assert_false(scene_has(THIRD, "hugged"));
}

TEST(it_shields_a_frail_friend_and_not_a_sturdy_one)
{
    static const char *const moves[] = {"taunt", "step-in", "trade-places"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        for (int is_frail = false; is_frail <= true; is_frail++) {
            stage(moves[i], "mace", SIDE_FIRST);
            put(brute(80), SIDE_SECOND, 2, 0);
            put(is_frail ? frail_friend() : sized(scene_dummy(), 200, -4), SIDE_FIRST, 1, 0);
            /* Trading places hastes both, which pays whoever the friend is. */
            assert_figure(moves[i], makes_its_move(), is_frail || i == 2);
        }
    }
}

TEST(it_catches_its_breath_only_when_it_is_badly_hurt)
{
    stage("grit", "mace", SIDE_FIRST);
    put(sized(scene_dummy(), 80, 5), SIDE_SECOND, 1, 0);
    assert_false(makes_its_move());
    scene_set_hp(ACTOR, 8);
    assert_true(makes_its_move());
}

TEST(it_rallies_a_company_once_the_foe_is_near)
{
    for (int gap = 8; gap <= 28; gap += 20) {
        stage("rallying-cry", "mace", SIDE_FIRST);
        put(brute(80), SIDE_SECOND, gap, 0);
        for (int i = 1; i <= 3; i++) {
            put(brute(40), SIDE_FIRST, 0, i);
        }
        assert_int_equal(makes_its_move(), gap == 8);
    }
}

TEST(it_aims_a_spell_that_only_pushes_where_the_push_does_harm)
{
    static const char *const spells[] = {"magic-missile", "fireball", "cone-of-cold"};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        scene_field();
        scene_trap("blades", X + 6, Y);
        scene_put(dummy_casting(spells[i]), SIDE_FIRST, X + 2, Y);
        scene_rewrite_spell(spells[i], "effects", "push 2");
        scene_rewrite_spell(spells[i], "save", "none");
        put(brute(30), SIDE_SECOND, 4, 0);
        assert_figure(spells[i], makes_its_move(), false);
        scene_start(0);
        scene_apply((Event){EVENT_TRAP, ACTOR, .trap = {0, TRAP_FOUND, 1, 1}});
        assert_figure(spells[i], makes_its_move(), true);
        assert_figure(spells[i], scene_count(EVENT_TRAP, VICTIM), 1);
    }
}

static void stage_choice(const char *affect, CreatureId bearer)
{
    scene_field();
    scene_put(sized(scene_dummy(), 90, -2), SIDE_FIRST, X, Y);
    scene_put(brute(80), SIDE_SECOND, X + 3, Y);
    scene_put(frail_friend(), SIDE_FIRST, X + 1, Y);
    put(sized(scene_dummy(), 30, 8), SIDE_FIRST, 3, 3);
    if (affect != NULL) {
        scene_apply((Event){EVENT_CONDITION_BEGAN, bearer,
                            .condition_began = {(int16_t)scene_affect(affect), ACTOR, 1, 0, 0, 0}});
    }
}

TEST(both_players_go_for_the_one_who_taunts_them)
{
    for (AiKind kind = 0; kind < AI_FIGHTER_COUNT; kind++) {
        stage_choice("taunted", VICTIM);
        scene_apply((Event){EVENT_TELEPORTED, THIRD, .teleported = {square_at(X + 5, Y)}});
        autoplay_turn(kind, VICTIM);
        assert_int_equal(autoplay_target(VICTIM), ACTOR);
    }
}

TEST(it_turns_from_a_mark_who_is_covered)
{
    stage_choice(NULL, NONE);
    autoplay_turn(AI_TACTICAL, VICTIM);
    assert_int_equal(autoplay_target(VICTIM), THIRD);
    stage_choice("covered", THIRD);
    autoplay_turn(AI_TACTICAL, VICTIM);
    assert_int_equal(autoplay_target(VICTIM), THIRD + 1);
}
