/* Each move does what its row says, and what its forecast shows. */
#include "rules/danger.h"
#include "rules/exposure.h"
#include "rules/manoeuvre.h"
#include "rules/spell_forecast.h"
#include "support/moves.h"
#include "support/test.h"

#include <math.h>

enum {
    THIRD = 2,
    HALF_LEVEL = (TRIAL_LEVEL + 1) / 2,
};

static const char *const SWORD = "long-sword";
static const char *const BOW = "long-bow";

static void stage(const char *move, const char *weapon, Footprint footprint, int gap)
{
    trial_stage(dummy_with_move(move, weapon), dummy_of_shape(footprint), gap);
}

static void add(Profile profile, Side side, int across, int down)
{
    scene_put(profile, side, TRIAL_X + across, TRIAL_Y + down);
    scene_start(0);
}

static const Event *first_blow(void)
{
    return scene_event(EVENT_ATTACKED, ACTOR, 0);
}

/* Makes the move at the victim, with dice that let its first blow hit. */
static void land(const char *move)
{
    FOR_SEEDS (10) {
        assert_figure(move, scene_cast(ACTOR, move, VICTIM), ALLOWED);
        if (first_blow()->attacked.result == BLOW_HIT) {
            return;
        }
    }
    fail_msg("%s never hits", move);
}

static Span damage_of(const char *move)
{
    Span span = {0};
    FOR_SEEDS (TRIAL_SEEDS) {
        assert_figure(move, scene_cast(ACTOR, move, VICTIM), ALLOWED);
        for (int i = 0; i < scene_count(EVENT_HURT, VICTIM); i++) {
            span_add(&span, scene_event(EVENT_HURT, VICTIM, i)->hurt.amount);
        }
    }
    return span;
}

TEST(a_shove_drives_back_all_but_a_2x2)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage("shove", NULL, footprint, 1);
        land("shove");
        assert_at(VICTIM, TRIAL_X + (footprint == FOOTPRINT_2X2 ? 1 : 3), TRIAL_Y);
        assert_int_equal(scene_lost(VICTIM), 0);
        assert_int_equal(first_blow()->attacked.bonus, 4);
    }
}

TEST(a_shove_that_is_stopped_short_hurts)
{
    stage("shove", NULL, FOOTPRINT_1X1, 1);
    add(scene_dummy(), SIDE_SECOND, 3, 0);
    assert_span(damage_of("shove"), 3 + HALF_LEVEL, 18 + HALF_LEVEL);
}

TEST(a_trip_fells_all_but_a_2x2)
{
    for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
        stage("trip", NULL, footprint, 1);
        land("trip");
        const bool is_down = footprint != FOOTPRINT_2X2;
        assert_int_equal(scene_move(VICTIM, "8"), is_down ? REFUSED_ROOTED : ALLOWED);
        assert_int_equal(
            strike_plan(scene_battle(), attack_now(scene_battle(), VICTIM, ACTOR)).bonus,
            is_down ? -4 : 0);
    }
}

TEST(an_all_out_blow_counts_its_dice_twice_and_drops_the_guard_for_a_turn)
{
    stage("all-out-blow", SWORD, FOOTPRINT_1X1, 1);
    assert_span(damage_of("all-out-blow"), 2, 16);
    assert_int_equal(first_blow()->attacked.bonus, -2);
    assert_int_equal(creature_ac(scene_battle(), ACTOR, false), 12);
    scene_pass_rounds(2);
    assert_int_equal(creature_ac(scene_battle(), ACTOR, false), 10);
}

TEST(an_aimed_shot_is_one_arrow_and_needs_a_bow_and_room)
{
    stage("aimed-shot", BOW, FOOTPRINT_1X1, 5);
    assert_span(damage_of("aimed-shot"), 2 + TRIAL_LEVEL, 12 + TRIAL_LEVEL);
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 1);
    assert_int_equal(scene_creature(ACTOR)->missiles[0], 9);
    add(scene_dummy(), SIDE_SECOND, -1, 0);
    assert_int_equal(scene_cast(ACTOR, "aimed-shot", VICTIM), REFUSED_ENGAGED);
    stage("aimed-shot", BOW, FOOTPRINT_1X1, 22);
    assert_int_equal(scene_cast(ACTOR, "aimed-shot", VICTIM), REFUSED_OUT_OF_RANGE);
    stage("aimed-shot", SWORD, FOOTPRINT_1X1, 1);
    assert_int_equal(scene_cast(ACTOR, "aimed-shot", VICTIM), REFUSED_NEEDS_MISSILE);
}

TEST(two_friends_of_one_shape_trade_places_unpunished)
{
    stage("trade-places", NULL, FOOTPRINT_1X1, 1);
    add(scene_dummy(), SIDE_FIRST, -1, 0);
    add(dummy_of_shape(FOOTPRINT_2X1), SIDE_FIRST, -1, 1);
    assert_int_equal(scene_cast(ACTOR, "trade-places", VICTIM), REFUSED_NOT_A_FRIEND);
    assert_int_equal(scene_cast(ACTOR, "trade-places", ACTOR), REFUSED_NOT_A_FRIEND);
    assert_int_equal(scene_cast(ACTOR, "trade-places", THIRD + 1), REFUSED_NO_SWAP);
    assert_int_equal(scene_cast(ACTOR, "trade-places", THIRD), ALLOWED);
    assert_at(ACTOR, TRIAL_X - 1, TRIAL_Y);
    assert_at(THIRD, TRIAL_X, TRIAL_Y);
    assert_int_equal(scene_count(EVENT_ATTACKED, ANYONE), 0);
    assert_true(scene_has(ACTOR, "braced") && scene_has(ACTOR, "hasted"));
    assert_true(scene_has(THIRD, "hasted"));
}

TEST(a_charge_runs_on_past_the_walk_and_strikes)
{
    stage("charge", SWORD, FOOTPRINT_1X1, 18);
    assert_int_equal(scene_move(ACTOR, "666666666666"), ALLOWED);
    assert_int_equal(scene_cast(ACTOR, "charge", VICTIM), ALLOWED);
    assert_at(ACTOR, TRIAL_X + 17, TRIAL_Y);
    stage("charge", SWORD, FOOTPRINT_1X1, 3);
    assert_span(damage_of("charge"), 3 + TRIAL_LEVEL, 10 + TRIAL_LEVEL);
    land("charge");
    assert_at(VICTIM, TRIAL_X + 4, TRIAL_Y);
    assert_true(scene_has(VICTIM, "prone"));
}

TEST(a_charge_needs_a_clear_run_and_meets_a_guard)
{
    stage("charge", SWORD, FOOTPRINT_1X1, 2);
    assert_int_equal(scene_cast(ACTOR, "charge", VICTIM), REFUSED_NO_RUN);
    stage("charge", SWORD, FOOTPRINT_1X1, 4);
    scene_apply((Event){EVENT_TURN_ENDED, VICTIM, .turn_ended = {TURN_GUARDING}});
    assert_int_equal(scene_cast(ACTOR, "charge", VICTIM), ALLOWED);
    assert_int_equal(scene_event(EVENT_ENGAGED, ANYONE, 0)->engaged.occasion, OCCASION_GUARD);
    add(scene_dummy(), SIDE_FIRST, 2, 0);
    assert_int_equal(scene_cast(ACTOR, "charge", VICTIM), REFUSED_NO_RUN);
    scene_afflict(ACTOR, "snared");
    assert_int_equal(scene_cast(ACTOR, "charge", VICTIM), REFUSED_ROOTED);
}

TEST(the_taunted_can_pick_nobody_else_while_the_taunter_is_there)
{
    stage("taunt", NULL, FOOTPRINT_1X1, 3);
    add(scene_dummy(), SIDE_FIRST, 4, 0);
    int taunted = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        assert_int_equal(scene_cast(ACTOR, "taunt", VICTIM), ALLOWED);
        taunted += attack_check_target(scene_battle(), VICTIM, THIRD) == REFUSED_TAUNTED;
        assert_int_equal(attack_check_target(scene_battle(), VICTIM, ACTOR), ALLOWED);
        scene_afflict(ACTOR, "invisible");
        assert_int_equal(attack_check_target(scene_battle(), VICTIM, THIRD), ALLOWED);
    }
    assert_rate(taunted, TRIAL_SEEDS, 70);
}

static void stage_cover(void)
{
    stage("step-in", NULL, FOOTPRINT_1X1, 2);
    add(scene_dummy(), SIDE_FIRST, 1, 0);
    assert_int_equal(scene_cast(ACTOR, "step-in", THIRD), ALLOWED);
    scene_forget();
}

TEST(a_protector_takes_the_blows_while_it_is_there_and_able)
{
    stage_cover();
    const Attack attack = attack_now(scene_battle(), VICTIM, THIRD);
    assert_int_equal(forecast_attack(scene_battle(), attack).strike.ac, 8);
    assert_int_equal(scene_attack(VICTIM, THIRD), ALLOWED);
    assert_int_equal(scene_count(EVENT_INTERCEPTED, ACTOR), 1);
    assert_int_equal(scene_event(EVENT_ATTACKED, VICTIM, 0)->attacked.target, ACTOR);

    stage_cover();
    scene_afflict(ACTOR, "held");
    assert_int_equal(attack_taker(scene_battle(), attack), THIRD);
    stage_cover();
    scene_move(ACTOR, "4");
    assert_int_equal(attack_taker(scene_battle(), attack), THIRD);
}

TEST(a_feint_opens_a_foe_to_a_backstab_from_the_front)
{
    Profile thief = dummy_with_move("feint", "short-sword");
    thief.backstab = 3;
    trial_stage(thief, scene_dummy(), 1);
    assert_int_equal(trial_strike().angle, ANGLE_FRONT);
    land("feint");
    assert_int_equal(trial_strike().angle, ANGLE_BACKSTAB);
}

static void stage_press(const char *move)
{
    stage(move, SWORD, FOOTPRINT_2X2, 1);
    add(dummy_of_shape(FOOTPRINT_1X2), SIDE_SECOND, -1, 0);
    add(scene_dummy(), SIDE_FIRST, 0, 1);
    add(scene_dummy(), SIDE_SECOND, 0, -2);
}

TEST(a_sweep_meets_each_adjacent_foe_once_however_wide)
{
    stage_press("sweep");
    assert_int_equal(scene_cast(ACTOR, "sweep", VICTIM), ALLOWED);
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 2);
    assert_int_equal(first_blow()->attacked.target +
                         scene_event(EVENT_ATTACKED, ACTOR, 1)->attacked.target,
                     VICTIM + THIRD);
}

TEST(a_great_sweep_scatters_what_it_can)
{
    stage_press("great-sweep");
    land("great-sweep");
    assert_at(VICTIM, TRIAL_X + 1, TRIAL_Y);
    assert_at(THIRD, TRIAL_X - 3, TRIAL_Y);
}

TEST(a_hit_leaves_its_condition_on_those_whom_it_can)
{
    static const struct {
        const char *move, *weapon, *affect;
        bool spares_2x2;
    } rows[] = {{"pin-down", "long-bow", "pinned", true},
                {"low-blow", "dagger", "hobbled", false},
                {"stunning-blow", "mace", "stunned", true}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (Footprint footprint = FOOTPRINT_1X1; footprint <= FOOTPRINT_2X2; footprint++) {
            stage(rows[i].move, rows[i].weapon, footprint, i == 0 ? 4 : 1);
            int count = 0;
            FOR_SEEDS (60) {
                scene_cast(ACTOR, rows[i].move, VICTIM);
                assert_true(scene_lost(VICTIM) > 0 || !scene_has(VICTIM, rows[i].affect));
                count += scene_has(VICTIM, rows[i].affect);
            }
            const bool is_spared = rows[i].spares_2x2 && footprint == FOOTPRINT_2X2;
            assert_rate(count, 60, is_spared ? 0 : (i == 2 ? 66.5 : 95));
        }
    }
}

TEST(a_shield_bash_needs_a_shield)
{
    stage("shield-bash", SWORD, FOOTPRINT_1X1, 1);
    assert_int_equal(scene_cast(ACTOR, "shield-bash", VICTIM), REFUSED_NEEDS_SHIELD);
    Profile basher = dummy_with_move("shield-bash", SWORD);
    basher.sets[0].has_shield = true;
    trial_stage(basher, scene_dummy(), 1);
    land("shield-bash");
    assert_at(VICTIM, TRIAL_X + 2, TRIAL_Y);
    assert_true(scene_has(VICTIM, "reeling"));
}

TEST(grit_heals_its_user)
{
    stage("grit", NULL, FOOTPRINT_1X1, 1);
    scene_set_hp(ACTOR, 1);
    assert_int_equal(scene_cast(ACTOR, "grit", ACTOR), ALLOWED);
    assert_between(scene_creature(ACTOR)->hp - 1, 3 + TRIAL_LEVEL, 18 + TRIAL_LEVEL);
    assert_true(scene_has(ACTOR, "hasted"));
}

TEST(a_rallying_cry_heartens_friends_and_ends_their_fear)
{
    stage("rallying-cry", NULL, FOOTPRINT_1X1, 1);
    add(scene_dummy(), SIDE_FIRST, -5, 0);
    add(scene_dummy(), SIDE_FIRST, -6, 0);
    scene_afflict(THIRD, "frightened");
    assert_int_equal(scene_cast(ACTOR, "rallying-cry", ACTOR), ALLOWED);
    assert_true(scene_has(ACTOR, "roused") && scene_has(THIRD, "roused"));
    assert_false(scene_has(THIRD, "frightened") || scene_has(THIRD + 1, "roused") ||
                 scene_has(VICTIM, "roused"));
}

TEST(a_volley_gives_each_foe_two_shots_while_the_arrows_last)
{
    for (int arrows = 2; arrows <= 12; arrows += 10) {
        Profile archer = dummy_with_move("volley", BOW);
        archer.sets[0].missiles = (int8_t)arrows;
        trial_stage(archer, dummy_of_shape(FOOTPRINT_2X2), 6);
        add(scene_dummy(), SIDE_FIRST, 5, 0);
        for (int i = 0; i < 6; i++) {
            add(scene_dummy(), SIDE_SECOND, 5 + i % 3, -1 - i / 3);
        }
        assert_int_equal(scene_cast(ACTOR, "volley", VICTIM), ALLOWED);
        assert_int_equal(scene_count(EVENT_ENGAGED, ACTOR), int_min(arrows / 2, 5));
        assert_int_equal(scene_creature(ACTOR)->missiles[0], arrows - int_min(arrows, 10));
        assert_int_equal(scene_lost(THIRD), 0);
    }
}

TEST(a_flurry_is_four_blows_and_a_deathblow_one)
{
    stage("flurry", NULL, FOOTPRINT_1X1, 1);
    land("flurry");
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 4);
    stage("deathblow", SWORD, FOOTPRINT_1X1, 1);
    assert_span(damage_of("deathblow"), 20 + TRIAL_LEVEL, 55 + TRIAL_LEVEL);
}

TEST(a_move_is_no_magic)
{
    Profile fighter = dummy_with_move("trip", NULL);
    fighter.spell_failure = fighter.prayer_failure = 100;
    trial_stage(fighter, dummy_with("immune-to-magic"), 2);
    scene_afflict(ACTOR, "silenced");
    scene_afflict(ACTOR, "feebleminded");
    assert_int_equal(scene_move(ACTOR, "6"), ALLOWED);
    scene_apply((Event){EVENT_HURT, ACTOR, .hurt = {VICTIM, .amount = 1, .hp = DUMMY_HP - 1}});
    assert_int_equal(scene_cast(ACTOR, "trip", VICTIM), ALLOWED);
    assert_false(creature_condition(scene_creature(VICTIM), scene_affect("prone"))->is_magical);
}

TEST(a_move_takes_the_turn_and_one_of_its_uses)
{
    stage("trip", NULL, FOOTPRINT_1X1, 1);
    for (int use = 0; use < 2; use++) {
        assert_int_equal(scene_cast(ACTOR, "trip", VICTIM), ALLOWED);
        assert_int_equal(scene_count(EVENT_TURN_ENDED, ACTOR), use + 1);
    }
    assert_int_equal(scene_cast(ACTOR, "trip", VICTIM), REFUSED_NO_USES);
}

TEST(a_move_from_hiding_is_a_backstab_and_ends_the_hiding)
{
    stage("all-out-blow", SWORD, FOOTPRINT_1X1, 1);
    scene_afflict(ACTOR, "hidden");
    scene_cast(ACTOR, "all-out-blow", VICTIM);
    assert_int_equal(first_blow()->attacked.angle, ANGLE_BACKSTAB);
    assert_false(scene_has(ACTOR, "hidden"));
}

static void assert_forecast_comes_true(const char *move, void (*prepare)(void))
{
    enum {
        ROLLS = 1500
    };
    VictimForecast victims[CREATURES_MAX];
    int felled = 0;
    int pushed = 0;
    double sum = 0;
    double squares = 0;
    FOR_SEEDS (ROLLS) {
        prepare();
        if (seed == 0) {
            Casting casting = casting_of(scene_battle(), ACTOR, scene_ability(ACTOR, move));
            casting_aim_at(scene_battle(), &casting, VICTIM);
            Area area;
            area_of(scene_battle(), &casting, &area);
            assert_figure(move, forecast_spell(scene_battle(), &casting, &area, victims), 1);
        }
        assert_figure(move, scene_cast(ACTOR, move, VICTIM), ALLOWED);
        int damage = 0;
        for (int i = 0; i < scene_count(EVENT_HURT, VICTIM); i++) {
            damage += scene_event(EVENT_HURT, VICTIM, i)->hurt.amount;
        }
        assert_true(damage == 0 ||
                    (damage >= victims->damage.min && damage <= victims->damage.max));
        sum += damage;
        squares += damage * damage;
        felled += !creature_stands(scene_creature(VICTIM));
        if (scene_count(EVENT_PUSHED, VICTIM) > 0) {
            assert_at(VICTIM, victims->course.end.x, victims->course.end.y);
            pushed++;
        }
    }
    const double error = 4 * sqrt((squares - sum * sum / ROLLS)) / ROLLS + 1e-9;
    assert_between(sum / ROLLS, victims->damage.mean - error, victims->damage.mean + error);
    assert_rate(felled, ROLLS, 100 * victims->fell_chance);
    if (victims->is_pushed && !victims->course.is_blocked) {
        assert_rate(pushed, ROLLS, 100 * victims->full_chance);
    }
}

static void wound_victim(void)
{
    scene_set_hp(VICTIM, 14);
}

static void shelter_victim(void)
{
    wound_victim();
    scene_afflict(VICTIM, "displaced");
    scene_afflict(VICTIM, "dodges-missiles");
    scene_apply((Event){
        EVENT_CONDITION_BEGAN, VICTIM,
        .condition_began = {(int16_t)scene_affect("mirror-images"), VICTIM, 1, 0, 2, true}});
}

TEST(every_move_on_a_foe_does_what_its_forecast_shows)
{
    const Rulebook *book = &test_catalogue()->book;
    int count = 0;
    for (const Spell *move = book->spells; move < book->spells + book->spell_count; move++) {
        if (move->grip != GRIP_NONE && move->whom == WHOM_ENEMIES) {
            trial_stage_move(move, scene_dummy());
            assert_forecast_comes_true(move->id, wound_victim);
            assert_forecast_comes_true(move->id, shelter_victim);
            count++;
        }
    }
    assert_true(count >= 12);
}

TEST(so_does_a_blow_with_damage_a_save_and_a_blocked_push_behind_it)
{
    trial_stage_move(rulebook_spell(&test_catalogue()->book, "flurry", NULL), scene_dummy());
    add(scene_dummy(), SIDE_SECOND, 2, 0);
    scene_rewrite_spell("flurry", "effects", "strike; damage 1d6; push; blocked: damage 1d4");
    scene_rewrite_spell("flurry", "save", "spell");
    scene_rewrite_spell("flurry", "save_halves", "yes");
    assert_forecast_comes_true("flurry", wound_victim);
    assert_forecast_comes_true("flurry", shelter_victim);
}

TEST(a_monster_has_the_move_that_its_affect_offers)
{
    Affect offer = {.id = "charger"};
    assert_true(column_parse(schema_column(&affect_schema, "effects"), "offer spell=charge count=3",
                             &offer, NULL));
    const Rulebook *book = &test_catalogue()->book;
    offer.effects.list[0].spell.index =
        (int16_t)(rulebook_spell(book, "charge", NULL) - book->spells);
    Profile ogre = scene_monster("ogre");
    assert_true(outfit_add_affect(&ogre, test_catalogue(), &offer, NULL));
    assert_int_equal(ogre.abilities[0].kind, ABILITY_MOVE);
    assert_int_equal(ogre.abilities[0].level, ogre.level);
    assert_int_equal(ogre.abilities[0].uses, 3);
}

static Threats threats_to(CreatureId who)
{
    static Exposure exposure;
    exposure_of(&exposure, scene_battle(), (Stance){who, scene_creature(who)->body.at, 0, false});
    return exposure.this_round;
}

TEST(danger_and_exposure_count_the_reach_of_a_charge)
{
    static Danger danger;
    for (int gap = 18; gap <= 19; gap++) {
        stage("charge", SWORD, FOOTPRINT_1X1, gap);
        scene_initiative(ACTOR, SCENE_INITIATIVE);
        assert_int_equal(threats_to(VICTIM).count, gap == 18);
        danger_clear(&danger);
        danger_add(&danger, scene_battle(), ACTOR);
        assert_true(danger_chart(&danger, &(int){INT32_MAX}));
        assert_int_equal(
            danger.squares[map_index(&scene_setup()->map, scene_creature(VICTIM)->body.at)],
            gap == 18 ? DANGER_STRIKE : 0);
    }
}

TEST(exposure_falls_on_the_protector)
{
    stage_cover();
    assert_int_equal(threats_to(THIRD).count, 0);
    scene_afflict(VICTIM, "snared");
    assert_int_equal(threats_to(ACTOR).count, 1);
}

TEST(exposure_counts_the_worst_that_a_shove_could_lead_into)
{
    scene_rows("....... ....... ....... ....... ....... ...L... .......");
    scene_put(dummy_with_move("shove", NULL), SIDE_FIRST, 0, 3);
    scene_put(scene_dummy(), SIDE_SECOND, 3, 3);
    scene_start(0);
    scene_initiative(ACTOR, SCENE_INITIATIVE);
    assert_between(threats_to(VICTIM).mean, 0.95 * 21 - 0.01, 0.95 * 21 + 0.01);
}
