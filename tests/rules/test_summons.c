/* Who comes at a summoning, where, and when they go. */
#include "ai/ai.h"
#include "battle/goal.h"
#include "battle/reserve.h"
#include "rules/summons.h"
#include "sim/army.h"
#include "support/mods.h"
#include "support/scene.h"
#include "support/summoners.h"
#include "support/test.h"

enum {
    CALLER,
    FOE,
    FRIEND,
};

static Catalogue *catalogue;

static void free_catalogue(void)
{
    catalogue_free(catalogue);
}

static const Catalogue *mod(void)
{
    if (catalogue == NULL) {
        catalogue = test_mod("summoners", SUMMONER_FILES, NULL);
        scene_use(catalogue);
        atexit(free_catalogue);
    }
    return catalogue;
}

static Profile knowing(const char *spell)
{
    mod();
    Profile caster = scene_dummy();
    caster.max_hp = 100;
    give_spell(&caster, spell, 6);
    return caster;
}

static Profile adversary(void)
{
    Profile foe = knowing("smite");
    give_spell(&foe, "prick", 6);
    give_spell(&foe, "unmake", 6);
    give_spell(&foe, "beguile", 6);
    return foe;
}

static void stage(Profile caller, bool has_friend)
{
    scene_field();
    scene_put(caller, SIDE_FIRST, 5, 5);
    scene_put(adversary(), SIDE_SECOND, 15, 5);
    if (has_friend) {
        scene_put(scene_dummy(), SIDE_FIRST, 2, 2);
    }
    scene_start(0);
    scene_narrate();
}

static Profile monster(const char *id)
{
    mod();
    return scene_monster(id);
}

static void call(const char *spell)
{
    assert_int_equal(scene_cast_aimed(CALLER, spell, (Aim){.at = {9, 5}}), ALLOWED);
}

static CreatureId comer(int nth)
{
    return scene_event(EVENT_SUMMONED, ANYONE, nth)->who;
}

static int summoned_standing(void)
{
    int count = 0;
    for (int who = 0; who < scene_battle()->creature_count; who++) {
        count += battle_is_summoned(scene_battle(), (CreatureId)who) &&
                 creature_stands(scene_creature((CreatureId)who));
    }
    return count;
}

static void assert_departed(int count, Departure why)
{
    assert_int_equal(scene_count(EVENT_DEPARTED, ANYONE), count);
    for (int i = 0; i < count; i++) {
        const Event *event = scene_event(EVENT_DEPARTED, ANYONE, i);
        assert_int_equal(event->departed.why, why);
    }
}

TEST(they_come_to_the_aim_and_the_computer_plays_them_for_the_caster)
{
    stage(knowing("raise-bones"), false);
    assert_int_equal(scene_battle()->creature_count, 4);
    assert_int_equal(summoned_standing(), 0);
    call("raise-bones");
    assert_int_equal(summoned_standing(), 2);
    assert_true(square_equal(scene_creature(comer(0))->body.at, square_at(9, 5)));
    assert_int_equal(body_gap(scene_creature(comer(0))->body, scene_creature(comer(1))->body), 1);
    assert_int_equal(scene_creature(comer(1))->side, SIDE_FIRST);
    assert_int_equal(scene_creature(comer(0))->facing, EAST);
    assert_contains(scene_story(), "Bones 1 answers the call of Dummy 1");
    scene_turn(comer(0));
    assert_true(battle_needs_computer(scene_battle()));
}

TEST(they_have_as_many_turns_as_the_effect_has_rounds)
{
    stage(knowing("raise-bones"), false);
    call("raise-bones");
    const CreatureId first = comer(0);
    scene_pass_rounds(6);
    assert_int_equal(scene_count(EVENT_TURN_BEGAN, first), 3);
    assert_departed(2, DEPARTURE_ENDED);
    assert_true(creature_is_absent(scene_creature(first)));
    assert_int_equal(battle_occupant(scene_battle(), square_at(9, 5)), NONE);
}

TEST(the_forecast_is_what_happens_with_every_footprint_in_a_tight_place)
{
    const Profile caller = knowing("menagerie");
    for (int x = 2; x < 8; x++) {
        scene_rows("########### #......#..# #..#...#..# #.........# ###########");
        scene_put(caller, SIDE_FIRST, 1, 1);
        scene_put(scene_dummy(), SIDE_SECOND, 9, 3);
        scene_start(0);
        Casting casting = casting_of(scene_battle(), CALLER, 0);
        casting.aim.at = square_at(int_min(x, 6), 1);
        SummonsForecast forecast;
        forecast_summons(scene_battle(), &casting, &forecast);
        assert_int_equal(scene_cast_aimed(CALLER, "menagerie", casting.aim), ALLOWED);
        assert_int_equal(forecast.count, 4);
        unsigned footprints = 0;
        for (int i = 0; i < forecast.count; i++) {
            const Creature *come = scene_creature(comer(i));
            assert_int_equal(forecast.comers[i].who, comer(i));
            assert_memory_equal(&forecast.comers[i].body, &come->body, sizeof(Body));
            footprints |= 1U << come->profile->figure.footprint;
        }
        assert_int_equal(footprints, 15);
    }
}

TEST(what_has_no_room_says_so_and_the_rest_still_come)
{
    const Profile caller = knowing("menagerie");
    scene_rows("###### #....# ######");
    scene_put(caller, SIDE_FIRST, 1, 1);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 1);
    scene_start(0);
    scene_narrate();
    Casting casting = casting_of(scene_battle(), CALLER, 0);
    casting.aim.at = square_at(2, 1);
    SummonsForecast forecast;
    forecast_summons(scene_battle(), &casting, &forecast);
    assert_int_equal(forecast.shortfall, ANSWER_NO_ROOM);
    assert_int_equal(scene_cast_aimed(CALLER, "menagerie", casting.aim), ALLOWED);
    assert_int_equal(summoned_standing(), forecast.count);
    assert_string_equal(scene_creature(comer(0))->profile->id, "worg");
    assert_contains(scene_story(), "calls in vain: there is no room");
}

TEST(dice_for_their_number_are_rolled_and_forecast_as_doubtful)
{
    Profile caller = knowing("prick");
    give_item(&caller, "horn");
    stage(caller, false);
    const Casting casting = casting_of(scene_battle(), CALLER, scene_ability(CALLER, "some-bones"));
    SummonsForecast forecast;
    forecast_summons(scene_battle(), &casting, &forecast);
    assert_int_equal(forecast.count, 4);
    assert_true(forecast.comers[1].is_certain && !forecast.comers[2].is_certain);
    unsigned numbers = 0;
    FOR_SEEDS (30) {
        assert_int_equal(scene_cast(CALLER, "some-bones", CALLER), ALLOWED);
        numbers |= 1U << (unsigned)summoned_standing();
    }
    assert_int_equal(numbers, 1U << 2U | 1U << 3U | 1U << 4U);
}

TEST(casting_again_replaces_them_with_fresh_ones)
{
    stage(knowing("raise-bones"), false);
    call("raise-bones");
    assert_int_equal(scene_cast(FOE, "prick", comer(0)), ALLOWED);
    scene_forget();
    assert_int_equal(scene_cast_aimed(CALLER, "raise-bones", (Aim){.at = {7, 7}}), ALLOWED);
    assert_departed(2, DEPARTURE_REPLACED);
    assert_int_equal(summoned_standing(), 2);
    assert_int_equal(scene_lost(comer(0)) + scene_lost(comer(1)), 0);
}

TEST(one_summoner_does_not_replace_another_s)
{
    const Profile caller = knowing("raise-bones");
    scene_field();
    scene_put(caller, SIDE_FIRST, 5, 5);
    scene_put(adversary(), SIDE_SECOND, 15, 5);
    scene_put(caller, SIDE_FIRST, 5, 7);
    scene_start(0);
    call("raise-bones");
    assert_int_equal(scene_cast_aimed(FRIEND, "raise-bones", (Aim){.at = {8, 8}}), ALLOWED);
    assert_int_equal(summoned_standing(), 4);
    assert_int_equal(scene_cast(FOE, "smite", FRIEND), ALLOWED);
    assert_departed(2, DEPARTURE_MASTERLESS);
    assert_true(creature_stands(scene_creature(comer(0))));
}

TEST(they_do_not_keep_a_beaten_side_in_the_battle)
{
    static const char *const blows[] = {"smite", "beguile"};
    for (int i = 0; i < COUNT_OF(blows); i++) {
        stage(knowing("raise-bones"), false);
        call("raise-bones");
        assert_int_equal(scene_cast(FOE, blows[i], CALLER), ALLOWED);
        assert_departed(2, DEPARTURE_MASTERLESS);
        assert_int_equal(scene_battle()->winner, SIDE_SECOND);
    }
}

TEST(one_goes_when_it_is_dispelled_charmed_or_felled_and_gives_no_score)
{
    static const struct {
        const char *spell;
        Departure why;
    } fates[] = {
        {"unmake", DEPARTURE_ENDED}, {"beguile", DEPARTURE_TURNED}, {"smite", DEPARTURE_FELL}};
    for (int i = 0; i < COUNT_OF(fates); i++) {
        stage(knowing("raise-bones"), false);
        call("raise-bones");
        assert_int_equal(scene_cast(FOE, fates[i].spell, comer(0)), ALLOWED);
        assert_departed(1, fates[i].why);
        assert_int_equal(summoned_standing(), 1);
        assert_int_equal(battle_score(scene_battle(), SIDE_SECOND), 0);
    }
}

TEST(they_count_neither_for_a_goal_nor_for_morale)
{
    stage(knowing("raise-bones"), false);
    scene_setup()->terms.goal = GOAL_SURVIVE;
    scene_setup()->terms.rounds = 9;
    scene_set_hp(CALLER, 50);
    call("raise-bones");
    assert_string_equal(goal_text(scene_battle()).text, "Hold 9 rounds: 1 in sight, 1 needed");
    scene_pass_rounds(1);
    assert_int_equal(scene_battle()->health[SIDE_FIRST], 50);
}

TEST(a_trait_only_makes_up_their_number)
{
    stage(monster("crier"), false);
    assert_int_equal(scene_cast(FOE, "prick", CALLER), ALLOWED);
    assert_int_equal(scene_cast(FOE, "prick", CALLER), ALLOWED);
    assert_int_equal(scene_count(EVENT_SUMMONED, ANYONE), 2);
    assert_int_equal(scene_cast(FOE, "unmake", comer(0)), ALLOWED);
    assert_int_equal(summoned_standing(), 2);
    assert_int_equal(scene_cast(FOE, "smite", comer(0)), ALLOWED);
    assert_int_equal(scene_cast(FOE, "prick", CALLER), ALLOWED);
    assert_int_equal(scene_count(EVENT_SUMMONED, ANYONE), 3);
}

TEST(an_affect_laid_on_a_foe_summons_for_that_foe)
{
    Profile caller = knowing("hex");
    give_spell(&caller, "prick", 1);
    stage(caller, false);
    assert_int_equal(scene_cast(CALLER, "hex", FOE), ALLOWED);
    assert_int_equal(scene_cast(CALLER, "prick", FOE), ALLOWED);
    assert_int_equal(summoned_standing(), 2);
    assert_int_equal(scene_creature(comer(0))->side, SIDE_SECOND);
}

TEST(nobody_answers_the_charmed)
{
    stage(monster("crier"), true);
    assert_int_equal(scene_cast(FOE, "beguile", CALLER), ALLOWED);
    assert_int_equal(scene_cast(FOE, "prick", CALLER), ALLOWED);
    assert_int_equal(scene_event(EVENT_UNANSWERED, CALLER, 0)->unanswered.why, ANSWER_NO_HOLD);
    assert_int_equal(summoned_standing(), 0);
}

static void smite_all(void)
{
    for (int who = 0; !battle_is_over(scene_battle()) && scene_battle()->standing[SIDE_FIRST] > 0;
         who = (who + 1) % scene_battle()->creature_count) {
        if (who != FOE && creature_stands(scene_creature((CreatureId)who))) {
            scene_apply((Event){EVENT_SPENT, FOE, .spent = {.ability = 0, .uses = 1}});
            assert_int_equal(scene_cast(FOE, "smite", (CreatureId)who), ALLOWED);
        }
    }
}

TEST(what_splits_when_felled_fights_on_for_three_generations)
{
    stage(monster("ooze"), false);
    assert_int_equal(scene_cast(FOE, "smite", CALLER), ALLOWED);
    assert_false(battle_is_over(scene_battle()));
    assert_int_equal(summoned_standing(), 2);
    assert_contains(scene_story(), "takes the place of Ooze 1");
    smite_all();
    assert_int_equal(scene_count(EVENT_SUMMONED, ANYONE), 2 + 4 + 8);
    assert_int_equal(scene_event(EVENT_UNANSWERED, ANYONE, 7)->unanswered.why, ANSWER_TOO_DEEP);
    assert_int_equal(scene_battle()->winner, SIDE_SECOND);
    assert_int_equal(battle_score(scene_battle(), SIDE_SECOND),
                     scene_creature(CALLER)->profile->score);
}

TEST(the_halves_of_a_summoned_creature_go_with_its_summoner)
{
    stage(knowing("raise-ooze"), true);
    call("raise-ooze");
    assert_int_equal(scene_cast(FOE, "smite", comer(0)), ALLOWED);
    assert_int_equal(summoned_standing(), 2);
    assert_int_equal(scene_cast(FOE, "smite", CALLER), ALLOWED);
    assert_int_equal(summoned_standing(), 0);
}

TEST(a_summoner_of_summoners_is_bounded)
{
    stage(monster("herald"), false);
    scene_open(1);
    assert_int_equal(scene_battle()->creature_count, 2 + 3 + 9 + 27);
    assert_int_equal(summoned_standing(), 3 + 9 + 27);
    assert_int_equal(scene_cast(FOE, "smite", CALLER), ALLOWED);
    assert_departed(3 + 9 + 27, DEPARTURE_MASTERLESS);
}

static Setup *set_up(const char *first, const char *second)
{
    Matchup matchup = {.map = catalogue_map(mod(), "open", NULL), .terms = USUAL_TERMS};
    assert_true(army_parse(&matchup.armies[SIDE_FIRST], mod(), first, NULL, NULL));
    assert_true(army_parse(&matchup.armies[SIDE_SECOND], mod(), second, NULL, NULL));
    Setup *setup = matchup_setup(&matchup, mod(), false, NULL);
    assert_non_null(setup);
    return setup;
}

TEST(a_full_battle_still_opens_and_its_last_places_are_shared)
{
    Setup *setup = set_up("100 crier", "100 crier");
    assert_false(setup->has_summoned);
    setup_free(setup);
    setup = set_up("190 crier", "4 crier");
    int reserves[SIDE_COUNT] = {0};
    for (int who = 194; who < setup->entrant_count; who++) {
        reserves[setup->entrants[who].side] += setup->entrants[who].is_summoned;
    }
    assert_true(reserves[SIDE_FIRST] == 3 && reserves[SIDE_SECOND] == 3);
    setup_free(setup);
}

TEST(a_call_in_a_full_battle_says_why_it_fails)
{
    const Profile crier = monster("crier");
    scene_field();
    scene_put(crier, SIDE_FIRST, 5, 5);
    scene_put(adversary(), SIDE_SECOND, 15, 5);
    for (int i = 2; i < CREATURES_MAX - 1; i++) {
        scene_put(scene_dummy(), SIDE_SECOND, i % SCENE_WIDTH, 12 + i / SCENE_WIDTH);
    }
    scene_start(0);
    assert_int_equal(scene_cast(FOE, "prick", CALLER), ALLOWED);
    assert_int_equal(summoned_standing(), 1);
    assert_int_equal(scene_event(EVENT_UNANSWERED, CALLER, 0)->unanswered.why, ANSWER_TOO_MANY);
}

TEST(both_computer_players_summon_beside_a_foe_and_not_again_while_they_last)
{
    for (AiKind kind = 0; kind < AI_FIGHTER_COUNT; kind++) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            Profile caller = knowing("raise-bones");
            caller.move = 0;
            Profile foe = scene_dummy();
            foe.move = 0;
            scene_field();
            scene_put(caller, side, 5, 5);
            scene_put(foe, side_other(side), 10, 5);
            scene_open(kind);
            while (scene_battle()->round < 4) {
                assert_int_equal(scene_submit(ai_decide(kind, scene_referee())), ALLOWED);
            }
            assert_int_equal(scene_count(EVENT_SPELL_CAST, CALLER), 1);
            assert_int_equal(scene_event(EVENT_SPELL_CAST, CALLER, 0)->spell_cast.at.x, 9);
            assert_true(scene_count(EVENT_ATTACKED, comer(0)) > 0);
        }
    }
}

TEST(the_tactical_player_calls_nobody_who_would_come_too_late)
{
    Profile foe = scene_dummy();
    foe.max_hp = 1;
    const Profile caller = knowing("raise-bones");
    scene_field();
    scene_put(caller, SIDE_FIRST, 5, 5);
    scene_put(foe, SIDE_SECOND, 8, 5);
    scene_start(0);
    scene_turn(CALLER);
    assert_int_not_equal(ai_decide(AI_TACTICAL, scene_referee()).kind, COMMAND_CAST);
}

TEST(the_tactical_player_dispels_a_foe_s_creature)
{
    Profile foe = knowing("unmake");
    foe.move = 0;
    const Profile caller = knowing("menagerie");
    scene_field();
    scene_put(caller, SIDE_FIRST, 5, 5);
    scene_put(foe, SIDE_SECOND, 19, 5);
    scene_start(0);
    call("menagerie");
    scene_turn(FOE);
    const Command command = ai_decide(AI_TACTICAL, scene_referee());
    assert_int_equal(command.kind, COMMAND_CAST);
    assert_true(battle_is_summoned(scene_battle(), command.aim.targets[0]));
}
