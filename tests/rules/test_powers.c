/* When the monsters' powers come into play, and what follows from them. */
#include "support/test.h"
#include "support/trial.h"

/* Whether each of the actor's hits of that routine, and no other blow, brings the spell. */
static void assert_rides_on(const char *monster, const char *spell, int routine, int least_roll)
{
    trial_stage(scene_monster(monster), dummy_with("undead-immunities"), 1);
    int riders = 0;
    FOR_SEEDS (200) {
        scene_attack(ACTOR, VICTIM);
        int due = 0;
        for (int i = 0; i < scene_count(EVENT_ATTACKED, ACTOR); i++) {
            const Event *blow = scene_event(EVENT_ATTACKED, ACTOR, i);
            due += blow->attacked.result == BLOW_HIT && blow->attacked.roll >= least_roll &&
                   (routine == 0 || blow->attacked.routine == routine - 1);
        }
        int seen = 0;
        for (int i = 0; i < scene_count(EVENT_SPELL_CAST, ACTOR); i++) {
            const int index = scene_event(EVENT_SPELL_CAST, ACTOR, i)->spell_cast.spell;
            seen += strcmp(battle_spell(scene_battle(), index)->id, spell) == 0;
        }
        assert_figure(spell, seen, least_roll > 0 ? int_min(due, 1) : due);
        riders += seen;
    }
    assert_true(riders > 0);
}

TEST(riders_come_with_the_right_blows)
{
    assert_rides_on("wyvern", "deadly-poison", 2, 0);
    assert_rides_on("hooded-medusa", "deadly-poison", 2, 0);
    assert_rides_on("thri-kreen", "paralysing-bite", 2, 0);
    assert_rides_on("dracolich", "paralysing-touch", 1, 0);
    assert_rides_on("dracolich", "chilling-touch", 1, 0);
    assert_rides_on("salamander", "searing-heat", 0, 0);
    assert_rides_on("owl-bear", "hug", 1, 18);
}

TEST(engulfing_needs_both_blows)
{
    trial_stage(scene_monster("shambling-mound"), scene_dummy(), 1);
    FOR_SEEDS (200) {
        scene_attack(ACTOR, VICTIM);
        assert_int_equal(scene_has(VICTIM, "engulfed"), scene_count(EVENT_HURT, VICTIM) == 2);
    }
}

/* Leaves the victim in the monster's hold, on the first seed from that one that does it. */
static void seize(const char *monster, Profile victim, uint64_t seed)
{
    trial_stage(scene_monster(monster), victim, 1);
    trial_add_witnesses();
    while (!creature_is(scene_creature(VICTIM), STATE_BOUND)) {
        assert_true(seed < 1000);
        scene_start(seed++);
        scene_attack(ACTOR, VICTIM);
    }
}

TEST(a_captor_spends_its_turns_crushing)
{
    const char *const captors[] = {"owl-bear", "shambling-mound"};
    for (int i = 0; i < COUNT_OF(captors); i++) {
        seize(captors[i], scene_dummy(), 0);
        assert_int_equal(scene_move(VICTIM, "6"), REFUSED_ROOTED);
        assert_int_equal(attack_check(scene_battle(), attack_now(scene_battle(), VICTIM, ACTOR)),
                         ALLOWED);
        scene_forget();
        trial_open_turn();
        assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), i + 1);
        assert_int_equal(scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.ac, 12);
        assert_string_equal(dice_text(scene_event(EVENT_HURT, VICTIM, 0)->hurt.dice).text, "2d8");
        assert_int_equal(scene_creature(ACTOR)->initiative, 0);
    }
}

TEST(a_victim_who_has_blinked_out_is_not_crushed)
{
    seize("owl-bear", dummy_with("phases-out"), 0);
    scene_forget();
    scene_initiative(ACTOR, SCENE_INITIATIVE - 1);
    scene_do(VICTIM, COMMAND_END_TURN, 0);
    assert_int_equal(scene_count(EVENT_TURN_ENDED, ACTOR), 1);
    assert_int_equal(scene_count(EVENT_ATTACKED, ACTOR), 0);
}

TEST(the_engulfed_have_their_turns_and_then_suffocate)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        seize("shambling-mound", scene_dummy(), seed);
        const int turns = scene_event(EVENT_CONDITION_BEGAN, VICTIM, 0)->condition_began.charges;
        scene_pass_rounds(1);
        scene_forget();
        scene_pass_rounds(10);
        assert_int_equal(scene_creature(VICTIM)->status, STATUS_DEAD);
        assert_int_equal(scene_count(EVENT_TURN_ENDED, VICTIM), turns);
        assert_false(scene_has(ACTOR, "engulfing"));
    }
}

TEST(a_hold_ends_by_a_fall_a_door_or_flight)
{
    seize("owl-bear", dummy_casting("magic-missile"), 0);
    scene_set_hp(ACTOR, 1);
    scene_turn(VICTIM);
    scene_cast(VICTIM, "magic-missile", ACTOR);
    assert_false(scene_has(VICTIM, "hugged"));

    seize("owl-bear", dummy_casting("dimension-door"), 0);
    scene_turn(VICTIM);
    assert_int_equal(scene_cast_aimed(VICTIM, "dimension-door", (Aim){.at = {20, 10}}), ALLOWED);
    assert_false(scene_has(VICTIM, "hugged") || scene_has(ACTOR, "hugging"));

    seize("owl-bear", scene_dummy(), 0);
    scene_afflict(ACTOR, "frightened");
    trial_open_turn();
    assert_false(scene_has(VICTIM, "hugged"));
}

TEST(spit_and_breath_come_as_often_as_published)
{
    const struct {
        const char *monster;
        int percent;
        bool takes_turn;
    } rows[] = {{"giant-slug", 30, false}, {"anhkheg", 25, true}, {"hell-hound", 50, true}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(scene_monster(rows[i].monster), scene_dummy(), 1);
        int count = 0;
        FOR_SEEDS (2000) {
            trial_open_turn();
            const bool is_hit = scene_lost(VICTIM) > 0;
            assert_int_equal(scene_battle()->active == ACTOR, !(is_hit && rows[i].takes_turn));
            count += is_hit;
        }
        assert_rate(count, 2000, rows[i].percent);
    }
}

TEST(an_anhkheg_that_squirts_has_no_acid_left)
{
    trial_stage(scene_monster("anhkheg"), scene_dummy(), 1);
    FOR_SEEDS (40) {
        trial_open_turn();
        assert_int_equal(scene_has(ACTOR, "acid-bite"), scene_lost(VICTIM) == 0);
        assert_int_equal(scene_has(ACTOR, "acid-squirt"), scene_lost(VICTIM) == 0);
    }
}

TEST(a_dragon_breathes_three_times_however_wounded)
{
    const char *const dragons[][2] = {{"black-dragon", "acid-breath"},
                                      {"dracolich", "fire-breath"}};
    for (int i = 0; i < COUNT_OF(dragons); i++) {
        trial_stage(scene_monster(dragons[i][0]), scene_dummy(), 5);
        scene_set_hp(ACTOR, 1);
        scene_move(ACTOR, "64");
        assert_int_equal(scene_cast(ACTOR, dragons[i][1], VICTIM), REFUSED_MOVED);
        scene_turn(ACTOR);
        for (int breath = 0; breath < 3; breath++) {
            assert_int_equal(scene_cast(ACTOR, dragons[i][1], VICTIM), ALLOWED);
            assert_int_equal(scene_event(EVENT_HURT, VICTIM, breath)->hurt.rolled, i ? 66 : 48);
        }
        assert_int_equal(scene_cast(ACTOR, dragons[i][1], VICTIM), REFUSED_NO_USES);
    }
}

TEST(lightning_is_hurled_for_four_rounds_and_rolled_twice)
{
    trial_stage(scene_monster("tyranthraxus"), scene_dummy(), 2);
    const CreatureId second = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 3, TRIAL_Y);
    const CreatureId last = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 12, TRIAL_Y);
    const CreatureId beyond = scene_put(scene_dummy(), SIDE_SECOND, TRIAL_X + 13, TRIAL_Y);
    int differing = 0;
    FOR_SEEDS (20) {
        scene_cast(ACTOR, "hurled-lightning", VICTIM);
        const int behind = scene_event(EVENT_HURT, second, 0)->hurt.rolled;
        assert_int_equal(scene_event(EVENT_HURT, last, 0)->hurt.rolled, behind);
        assert_int_equal(scene_lost(beyond), 0);
        differing += scene_event(EVENT_HURT, VICTIM, 0)->hurt.rolled != behind;
    }
    assert_true(differing > 10);
    scene_pass_rounds(3);
    assert_int_equal(scene_cast(ACTOR, "hurled-lightning", VICTIM), ALLOWED);
    scene_pass_rounds(5 - scene_battle()->round);
    assert_int_equal(scene_cast(ACTOR, "hurled-lightning", VICTIM), REFUSED_NO_USES);
}

TEST(a_beholder_fires_four_rays_and_keeps_its_turn)
{
    Profile victim = dummy_with("immune-to-magic");
    victim.save_bonus = 20;
    const char *const fired[] = {"disintegrating-ray petrifying-ray death-ray wounding-ray",
                                 "petrifying-ray death-ray wounding-ray fear",
                                 "death-ray wounding-ray fear slow",
                                 "wounding-ray fear slow sleep"};
    for (int i = 0; i < COUNT_OF(fired); i++) {
        trial_stage(scene_monster("beholder"), victim, 2 + i);
        FOR_SEEDS (5) {
            trial_open_turn();
            char rays[ERROR_SIZE] = "";
            for (int ray = 0; ray < scene_count(EVENT_SPELL_CAST, ACTOR); ray++) {
                const int spell = scene_event(EVENT_SPELL_CAST, ACTOR, ray)->spell_cast.spell;
                text_join(rays, sizeof rays, " ", battle_spell(scene_battle(), spell)->id);
            }
            if (creature_stands(scene_creature(VICTIM))) {
                assert_string_equal(rays, fired[i]);
                assert_int_equal(scene_battle()->active, ACTOR);
            }
        }
    }
}

TEST(one_who_loses_its_turn_does_not_gaze)
{
    trial_stage(scene_monster("hooded-medusa"), dummy_with("immune-to-magic"), 3);
    int dazed = 0;
    FOR_SEEDS (100) {
        scene_afflict(ACTOR, "confused");
        trial_open_turn();
        if (scene_has(ACTOR, "dazed")) {
            assert_int_equal(scene_count(EVENT_SPELL_CAST, ACTOR), 0);
            dazed++;
        }
    }
    assert_true(dazed > 0);
}

TEST(a_lone_troll_never_rises)
{
    trial_stage(dummy_casting("magic-missile"), scene_monster("troll"), 1);
    scene_set_hp(VICTIM, 1);
    scene_cast(ACTOR, "magic-missile", VICTIM);
    assert_int_equal(scene_battle()->winner, SIDE_FIRST);
}

TEST(a_victim_cannot_run_from_a_hold)
{
    const char *const holds[] = {"hugged", "engulfed"};
    for (int i = 0; i < COUNT_OF(holds); i++) {
        trial_stage(scene_dummy(), scene_dummy(), 1);
        scene_apply(
            (Event){EVENT_CONDITION_BEGAN, ACTOR,
                    .condition_began = {(int16_t)scene_affect(holds[i]), VICTIM, .charges = 5}});
        scene_afflict(ACTOR, "frightened");
        trial_open_turn();
        assert_true(scene_has(ACTOR, holds[i]));
        assert_int_equal(scene_move(ACTOR, "4"), REFUSED_ROOTED);
    }
}

TEST(a_change_of_sides_ends_a_hold_between_new_friends)
{
    for (int i = ACTOR; i <= VICTIM; i++) {
        const CreatureId turned = (CreatureId)i;
        Profile captor = scene_monster("owl-bear");
        captor.flags.own |= FLAG_PERSON;
        Profile charmer = dummy_casting("charm-person");
        captor.saves[SAVE_SPELL] = D20 + 1;
        trial_stage(captor, scene_dummy(), 1);
        trial_add_witnesses();
        const CreatureId caster =
            scene_put(charmer, turned == ACTOR ? SIDE_SECOND : SIDE_FIRST, TRIAL_X, TRIAL_Y - 3);
        int charms = 0;
        FOR_SEEDS (200) {
            scene_attack(ACTOR, VICTIM);
            if (scene_has(VICTIM, "hugged")) {
                scene_cast(caster, "charm-person", turned);
                charms += scene_has(turned, "charmed");
                assert_int_equal(scene_has(VICTIM, "hugged"), !scene_has(turned, "charmed"));
                assert_int_equal(scene_has(ACTOR, "hugging"), !scene_has(turned, "charmed"));
            }
        }
        assert_true(charms > 0);
    }
}

TEST(so_does_the_end_of_a_charm)
{
    trial_stage(scene_monster("owl-bear"), scene_dummy(), 9);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, TRIAL_X - 1, TRIAL_Y);
    const CreatureId caster = scene_put(dummy_casting("dispel-magic"), SIDE_FIRST, 5, TRIAL_Y);
    int dispels = 0;
    FOR_SEEDS (200) {
        scene_afflict(friend, "charmed");
        scene_attack(ACTOR, friend);
        if (scene_has(friend, "hugged")) {
            scene_cast(caster, "dispel-magic", friend);
            dispels += !scene_has(friend, "charmed");
            assert_int_equal(scene_has(ACTOR, "hugging"), scene_has(friend, "charmed"));
        }
    }
    assert_true(dispels > 0);
}
