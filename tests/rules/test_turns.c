/* Initiative, surprise, casting time, dying, morale and the end of a battle. */
#include "rules/ability.h"
#include "support/test.h"
#include "support/trial.h"

#include <string.h>

TEST(initiative_is_a_d6_with_dexterity_and_ties_are_random)
{
    Profile clumsy = scene_dummy();
    clumsy.initiative_bonus = -3;
    trial_stage(scene_monster("fire-knife"), clumsy, 5);
    Span spans[2] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        scene_open(seed);
        span_add(&spans[ACTOR], scene_creature(ACTOR)->initiative);
        span_add(&spans[VICTIM], scene_creature(VICTIM)->initiative);
        assert_int_equal(scene_battle()->active, ACTOR);
    }
    assert_span(spans[ACTOR], 4, 9);
    assert_span(spans[VICTIM], 1, 3);
    trial_stage(scene_dummy(), scene_dummy(), 5);
    int firsts = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        scene_open(seed);
        firsts += scene_battle()->active == ACTOR;
    }
    assert_rate(firsts, 4000, 50);
}

TEST(surprise_comes_on_two_in_six_or_one_with_a_ranger)
{
    Profile ranger = scene_dummy();
    ranger.flags.own |= FLAG_RANGER;
    trial_stage(ranger, scene_dummy(), 5);
    scene_setup()->terms.surprise = SURPRISE_ROLLED;
    int surprises[SIDE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        scene_open(seed);
        for (int i = 0; i < scene_count(EVENT_SURPRISED, ANYONE); i++) {
            surprises[scene_event(EVENT_SURPRISED, ANYONE, i)->surprised.side]++;
        }
    }
    assert_rate(surprises[SIDE_FIRST], 2000, 100.0 / 6);
    assert_rate(surprises[SIDE_SECOND], 2000, 100.0 / 3);
}

TEST(only_the_very_dexterous_act_when_surprised)
{
    trial_stage(scene_monster("fire-knife"), scene_dummy(), 5);
    const CreatureId slow = scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    scene_setup()->terms.surprise = SURPRISE_FIRST;
    Span quick = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        scene_open(seed);
        span_add(&quick, scene_creature(ACTOR)->initiative);
        scene_pass_rounds(1);
        assert_int_equal(scene_count(EVENT_TURN_ENDED, slow), 0);
        assert_true(scene_creature(slow)->initiative > 0);
    }
    assert_span(quick, 0, 3);
}

TEST(delay_goes_last_and_keeps_what_is_unspent)
{
    trial_stage(scene_dummy(), scene_dummy(), 9);
    scene_move(ACTOR, "66");
    for (int time = 0; time < 2; time++) {
        assert_int_equal(scene_do(ACTOR, COMMAND_DELAY, 0), ALLOWED);
        assert_int_equal(scene_battle()->active, VICTIM);
        scene_do(VICTIM, COMMAND_DELAY, 0);
        assert_int_equal(scene_battle()->active, ACTOR);
        assert_int_equal(scene_creature(ACTOR)->initiative, 1);
        assert_int_equal(scene_creature(ACTOR)->move_left, 20);
    }
}

TEST(a_third_of_casting_time_comes_off_initiative)
{
    const struct {
        const char *spell;
        int initiative;
    } rows[] = {{"fireball", 9}, {"prayer", 8}, {"curse", 7}, {"cause-disease", 1}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i].spell), scene_dummy(), 1);
        assert_int_equal(scene_do(ACTOR, COMMAND_CAST, 0), REFUSED_NEEDS_TIME);
        assert_int_equal(scene_do(ACTOR, COMMAND_BEGIN_SPELL, 0), ALLOWED);
        assert_int_equal(scene_creature(ACTOR)->initiative, rows[i].initiative);
        assert_int_equal(scene_move(ACTOR, "4"), REFUSED_CASTING);
        scene_do(ACTOR, COMMAND_END_TURN, 0);
        assert_int_equal(scene_count(EVENT_SPELL_LOST, ACTOR), 1);
        assert_int_equal(ability_uses(scene_creature(ACTOR), 0), 9);
    }
}

/* The actor begins a Curse, and the victim's turn comes before it is finished. */
static void begin_curse(void)
{
    scene_turn(ACTOR);
    scene_initiative(VICTIM, SCENE_INITIATIVE - 1);
    assert_int_equal(scene_do(ACTOR, COMMAND_BEGIN_SPELL, scene_ability(ACTOR, "curse")), ALLOWED);
    assert_int_equal(scene_battle()->active, VICTIM);
}

TEST(a_wound_loses_a_spell_and_a_miss_does_not)
{
    trial_stage(dummy_casting("curse"), scene_dummy(), 1);
    FOR_SEEDS (30) {
        begin_curse();
        scene_attack(VICTIM, ACTOR);
        assert_int_equal(scene_count(EVENT_SPELL_LOST, ACTOR), scene_lost(ACTOR) > 0);
        assert_int_equal(scene_creature(ACTOR)->casting == NONE, scene_lost(ACTOR) > 0);
    }
}

TEST(a_caster_who_is_felled_or_stopped_in_mid_spell_casts_nothing)
{
    const char *const spells[] = {"magic-missile", "sleep", "silence", "sticks-to-snakes"};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        trial_stage(dummy_casting("curse"), dummy_casting(spells[i]), 3);
        trial_add_witnesses();
        scene_set_hp(ACTOR, 1);
        begin_curse();
        assert_int_equal(scene_cast(VICTIM, spells[i], ACTOR), ALLOWED);
        assert_int_equal(scene_creature(ACTOR)->casting, NONE);
        /* Only the silenced one is fit to use the rest of its turn. */
        assert_int_equal(scene_creature(ACTOR)->initiative > 0, strcmp(spells[i], "silence") == 0);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, ACTOR), 0);
    }
}

TEST(a_target_who_falls_in_mid_spell_cannot_be_chosen)
{
    trial_stage(dummy_casting("flame-strike"), scene_dummy(), 3);
    trial_add_witnesses();
    scene_do(ACTOR, COMMAND_BEGIN_SPELL, 0);
    scene_apply((Event){EVENT_STATUS, VICTIM, .status = {STATUS_DEAD, 0}});
    assert_int_equal(scene_cast(ACTOR, "flame-strike", VICTIM), REFUSED_TARGET_DOWN);
    assert_int_equal(scene_do(ACTOR, COMMAND_END_TURN, 0), ALLOWED);
}

TEST(a_caster_felled_by_its_own_blast_still_finishes_it)
{
    trial_stage(dummy_casting("fireball"), scene_dummy(), 1);
    scene_set_hp(ACTOR, 1);
    scene_set_hp(VICTIM, 1);
    scene_cast(ACTOR, "fireball", ACTOR);
    assert_int_equal(scene_battle()->ending, ENDING_NOBODY_STANDS);
}

TEST(after_a_wound_only_items_can_be_used_that_round)
{
    Profile mage = dummy_casting("shield");
    give_item(&mage, "wand-of-fireballs");
    trial_stage(mage, dummy_casting("burning-hands"), 1);
    scene_cast(VICTIM, "burning-hands", ACTOR);
    assert_int_equal(ability_check(scene_battle(), ACTOR, 0), REFUSED_HURT);
    assert_int_equal(ability_check(scene_battle(), ACTOR, 1), ALLOWED);
    scene_pass_rounds(1);
    assert_int_equal(ability_check(scene_battle(), ACTOR, 0), ALLOWED);
}

TEST(a_save_needs_its_number_but_one_fails_and_twenty_succeeds)
{
    const int bonus_and_needed[][2] = {{0, 11}, {3, 8}, {-15, 20}, {15, 2}};
    for (int i = 0; i < COUNT_OF(bonus_and_needed); i++) {
        Profile victim = scene_dummy();
        victim.save_bonus = (int8_t)bonus_and_needed[i][0];
        trial_stage(dummy_casting("poison"), victim, 1);
        FOR_SEEDS (200) {
            scene_cast(ACTOR, "poison", VICTIM);
            const int roll = scene_event(EVENT_SAVE_ROLLED, VICTIM, 0)->save_rolled.roll;
            assert_int_equal(creature_stands(scene_creature(VICTIM)),
                             roll >= bonus_and_needed[i][1]);
        }
    }
}

/* Burning Hands leaves the victim with that many hit points. Returns its friend, a healer. */
static CreatureId burn_down_to(int hp, DeathRule rule)
{
    Profile mage = scene_dummy();
    Profile victim = scene_dummy();
    give_spell(&mage, "burning-hands", 20);
    victim.death_rule = rule;
    trial_stage(mage, victim, 1);
    const CreatureId friend =
        scene_put(dummy_casting("cure-light-wounds"), SIDE_SECOND, TRIAL_X + 2, TRIAL_Y);
    scene_start(0);
    scene_set_hp(VICTIM, hp + 20);
    scene_cast(ACTOR, "burning-hands", VICTIM);
    return friend;
}

TEST(the_fallen_are_unconscious_dying_or_dead)
{
    const struct {
        DeathRule rule;
        int hp;
        Status status;
    } rows[] = {{DEATH_BLEEDING, 1, STATUS_STANDING}, {DEATH_BLEEDING, 0, STATUS_UNCONSCIOUS},
                {DEATH_BLEEDING, -1, STATUS_DYING},   {DEATH_BLEEDING, -9, STATUS_DYING},
                {DEATH_BLEEDING, -10, STATUS_DEAD},   {DEATH_BELOW_ZERO, 0, STATUS_UNCONSCIOUS},
                {DEATH_BELOW_ZERO, -1, STATUS_DEAD},  {DEATH_AT_ZERO, 0, STATUS_DEAD}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        burn_down_to(rows[i].hp, rows[i].rule);
        assert_int_equal(scene_creature(VICTIM)->status, rows[i].status);
    }
}

TEST(the_dying_bleed_until_bandaged_healed_or_dead)
{
    burn_down_to(-8, DEATH_BLEEDING);
    scene_pass_rounds(1);
    assert_int_equal(scene_creature(VICTIM)->hp, -9);
    scene_pass_rounds(1);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_DEAD);

    CreatureId friend = burn_down_to(-8, DEATH_BLEEDING);
    assert_int_equal(scene_do(ACTOR, COMMAND_BANDAGE, 0), REFUSED_NOBODY_DYING);
    scene_move(friend, "666666");
    assert_int_equal(scene_do(friend, COMMAND_BANDAGE, 0), ALLOWED);
    scene_pass_rounds(3);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_UNCONSCIOUS);
    assert_int_equal(scene_creature(VICTIM)->hp, 0);

    friend = burn_down_to(-8, DEATH_BLEEDING);
    assert_int_equal(scene_cast(friend, "cure-light-wounds", VICTIM), ALLOWED);
    assert_int_equal(scene_creature(VICTIM)->status, STATUS_UNCONSCIOUS);
    assert_between(scene_creature(VICTIM)->hp, 1, 8);
}

TEST(the_winners_play_out_the_round_only_to_bandage)
{
    const CreatureId friend = burn_down_to(-3, DEATH_BLEEDING);
    scene_apply((Event){EVENT_STATUS, ACTOR, .status = {STATUS_DEAD, 0}});
    scene_do(friend, COMMAND_DELAY, 0);
    assert_int_equal(scene_battle()->active, friend);
    scene_do(friend, COMMAND_BANDAGE, 0);
    assert_int_equal(scene_battle()->winner, SIDE_SECOND);
}

TEST(morale_is_its_own_and_then_its_sides)
{
    const struct {
        int morale, hp, side_health, encounter, move, intelligence;
        const char *result;
    } rows[] = {
        {60, 400, 0, 75, 12, 10, "stands"}, {60, 390, 25, 75, 12, 10, "stands"},
        {60, 390, 20, 75, 12, 10, "flees"}, {0, 1000, 5, 100, 12, 10, "stands"},
        {0, 1000, 0, 100, 12, 10, "flees"}, {0, 1000, 20, 75, 11, 6, "surrenders"},
        {0, 1000, 20, 75, 11, 5, "stands"}, {100, 1, 0, 0, 12, 10, "stands"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Profile monster = scene_dummy();
        monster.morale = (int8_t)rows[i].morale;
        monster.move = (int8_t)rows[i].move;
        monster.intelligence = (int8_t)rows[i].intelligence;
        trial_stage(monster, scene_dummy(), 5);
        scene_setup()->terms = (Terms){.has_morale = true, .morale = (int8_t)rows[i].encounter};
        scene_set_hp(ACTOR, rows[i].hp);
        scene_apply((Event){EVENT_ROUND_BEGAN, NONE,
                            .round_began = {1, {(int16_t)rows[i].side_health, 100}}});
        trial_open_turn();
        const char *result = scene_creature(ACTOR)->is_broken ? "flees" : "stands";
        assert_string_equal(scene_creature(ACTOR)->status == STATUS_SURRENDERED ? "surrenders"
                                                                                : result,
                            rows[i].result);
    }
}

TEST(the_feebleminded_have_not_the_wit_to_surrender)
{
    Profile slow = dummy_with("feebleminded");
    slow.move = 6;
    trial_stage(slow, scene_dummy(), 5);
    scene_setup()->terms = (Terms){.has_morale = true, .morale = 75};
    scene_apply((Event){EVENT_ROUND_BEGAN, NONE, .round_began = {1, {0, 100}}});
    trial_open_turn();
    assert_int_equal(scene_creature(ACTOR)->status, STATUS_STANDING);
}

TEST(a_sides_health_is_rounded_down_and_a_blessing_rallies_it)
{
    trial_stage(scene_dummy(), scene_dummy(), 5);
    scene_setup()->terms = (Terms){.has_morale = true, .morale = 75};
    scene_set_hp(ACTOR, 249);
    scene_pass_rounds(2);
    assert_int_equal(scene_battle()->health[SIDE_FIRST], 20);
    assert_true(scene_creature(ACTOR)->is_broken);
    scene_afflict(ACTOR, "blessed");
    scene_pass_rounds(2);
    assert_false(scene_creature(ACTOR)->is_broken);
}

TEST(escape_goes_by_speed_or_being_out_of_sight)
{
    const struct {
        const char *rows;
        int move, percent;
    } rows[] = {{".....", 13, 100}, {".....", 12, 50}, {".....", 11, 0}, {"..#..", 3, 100}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Profile runner = scene_dummy();
        runner.move = (int8_t)rows[i].move;
        scene_rows(rows[i].rows);
        scene_put(runner, SIDE_FIRST, 0, 0);
        scene_put(scene_dummy(), SIDE_SECOND, 4, 0);
        int escapes = 0;
        FOR_SEEDS (TRIAL_SEEDS) {
            assert_int_equal(scene_do(ACTOR, COMMAND_ESCAPE, 0), ALLOWED);
            assert_int_equal(scene_creature(ACTOR)->initiative, 0);
            escapes += scene_creature(ACTOR)->status == STATUS_FLED;
        }
        assert_rate(escapes, TRIAL_SEEDS, rows[i].percent);
    }
    trial_stage(scene_dummy(), scene_dummy(), 5);
    assert_int_equal(scene_do(ACTOR, COMMAND_ESCAPE, 0), REFUSED_NOT_AT_EDGE);
}

static int rounds_until_drawn(Profile victim)
{
    trial_stage(scene_dummy(), victim, 1);
    while (!battle_is_over(scene_battle())) {
        const bool is_actor = scene_battle()->active != VICTIM;
        scene_do(is_actor ? ACTOR : VICTIM, is_actor ? COMMAND_ATTACK : COMMAND_END_TURN, VICTIM);
    }
    assert_int_equal(scene_battle()->ending, ENDING_STALEMATE);
    return scene_battle()->round;
}

TEST(a_draw_takes_fifteen_idle_rounds_or_a_hundred_without_a_fall)
{
    assert_int_equal(rounds_until_drawn(dummy_with("needs-magic-weapons")), 15);
    assert_int_equal(rounds_until_drawn(scene_dummy()), 100);
    trial_stage(scene_dummy(), scene_dummy(), 5);
    scene_pass_rounds(9);
    scene_move(ACTOR, "6");
    scene_pass_rounds(100);
    assert_int_equal(scene_battle()->round, 10 + 15);
}

TEST(each_foe_is_scored_once_and_retreat_gives_up_the_field)
{
    trial_stage(dummy_casting("magic-missile"), scene_monster("troll"), 3);
    trial_add_witnesses();
    for (int fall = 0; fall < 2; fall++) {
        scene_set_hp(VICTIM, 1);
        scene_turn(ACTOR);
        scene_cast(ACTOR, "magic-missile", VICTIM);
        assert_int_equal(battle_score(scene_battle(), SIDE_FIRST), 813);
        scene_apply((Event){EVENT_STATUS, VICTIM, .status = {STATUS_STANDING, 36}});
    }
    scene_do(ACTOR, COMMAND_RETREAT, 0);
    assert_int_equal(scene_battle()->ending, ENDING_RETREAT);
    assert_int_equal(scene_battle()->winner, SIDE_SECOND);
}

TEST(the_order_shown_is_the_order_played)
{
    trial_stage(scene_monster("thief"), scene_dummy(), 5);
    trial_add_witnesses();
    for (uint64_t seed = 0; seed < 50; seed++) {
        scene_open(seed);
        CreatureId order[CREATURES_MAX];
        assert_int_equal(battle_turn_order(scene_battle(), order), 4);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(scene_battle()->active, order[i]);
            scene_submit((Command){.kind = COMMAND_END_TURN});
        }
    }
}

TEST(every_refusal_has_a_sentence)
{
    for (Refusal refusal = ALLOWED + 1; refusal < REFUSAL_COUNT; refusal++) {
        assert_non_null(refusal_text(refusal));
        assert_contains(refusal_text(refusal), ".");
    }
}

/* They start a wall apart, at the two ends of a passage. Only the first walks, a step a round. */
TEST(a_march_along_the_way_round_is_an_approach_however_long)
{
    enum {
        LENGTH = 70
    };
    char rows[3 * (LENGTH + 1)];
    memset(rows, '.', sizeof rows);
    memset(rows + LENGTH + 1, '#', LENGTH - 1);
    rows[LENGTH] = rows[2 * LENGTH + 1] = ' ';
    rows[sizeof rows - 1] = '\0';
    scene_rows(rows);
    scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 0, 2);
    scene_start(0);
    for (int step = 0; step < 2 * LENGTH - 1; step++) {
        const char *way = step < LENGTH - 1 ? "6" : step <= LENGTH ? "2" : "4";
        assert_int_equal(scene_move(ACTOR, way), ALLOWED);
        scene_pass_rounds(1);
    }
    scene_pass_rounds(100);
    assert_int_equal(scene_battle()->ending, ENDING_STALEMATE);
    assert_int_equal(scene_battle()->round, 2 * LENGTH - 1 + 15);
}

TEST(an_approach_is_measured_afresh_after_each_clash)
{
    trial_stage(scene_dummy(), scene_dummy(), 1);
    scene_put(scene_dummy(), SIDE_SECOND, SCENE_WIDTH - 1, TRIAL_Y);
    scene_start(0);
    scene_pass_rounds(3);
    scene_afflict(VICTIM, "held");
    scene_attack(ACTOR, VICTIM);
    for (int step = 0; step < 25; step++) {
        scene_pass_rounds(1);
        assert_int_equal(scene_move(ACTOR, "6"), ALLOWED);
    }
}
