/* Seeded battles with random triggers stay sound and end, and their replays stand alone. */
#include "ai/ai.h"
#include "battle/narration.h"
#include "battle/setup_triggers.h"
#include "sim/encounter_setup.h"
#include "store/replay_verify.h"
#include "support/mods.h"
#include "support/recording.h"
#include "support/test.h"
#include "support/wild_triggers.h"

enum {
    BATTLES = 40,
    COMMANDS_MAX = 20000,
};

static const char YARD[] =
    "first: 3, 5, east\nsecond: 12, 5, west\nexit: 15, 0, 15, 3\n\n"
    ".......#........\n.......+........\n.......#..**....\n..I....#..**....\n"
    "................\n................\n................\n"
    ".....::...&.....\n.....::.........\n...........###..\n...........#....\n";

static Catalogue *wild_mod(void)
{
    static const char *const goals[] = {"defeat,", "leader,", "survive,6", "escape,6"};
    scratch_file("wild/maps/yard.txt", YARD);
    FILE *encounters = fopen(scratch_file("wild/encounters.csv", "").text, "w");
    FILE *triggers = fopen(scratch_file("wild/triggers.csv", "").text, "w");
    fputs("id,like,map,leaders,foes,goal,rounds\n", encounters);
    wild_triggers_begin(triggers);
    for (int i = 0; i < BATTLES; i++) {
        char id[ID_SIZE];
        text_format(id, sizeof id, "yard%d", i);
        Random random = random_stream((uint64_t)i, PURPOSE_CREATION, 0);
        fprintf(encounters, "%s,the-wet-dog,yard,ogre,2 thief,%s\n", id,
                goals[i % COUNT_OF(goals)]);
        wild_triggers_write(triggers, &random, id);
    }
    fclose(encounters);
    fclose(triggers);
    return open_sound_mod("wild");
}

static Recorder *begin(const Catalogue *catalogue, int number)
{
    char id[ID_SIZE];
    text_format(id, sizeof id, "yard%d", number);
    Party party;
    assert_true(party_ready(catalogue, &party, NULL));
    party.count = 3;
    Setup *setup = encounter_setup(catalogue_encounter(catalogue, id, NULL), catalogue, &party,
                                   (Difficulty)(number % DIFFICULTY_COUNT), NULL);
    assert_non_null(setup);
    Facts facts = {0};
    facts_add(&facts, "wild-1");
    setup_take_facts(setup, &facts);
    return recorder_start(setup, (uint64_t)number, &(ReplayFacts){0}, NULL);
}

static void play_out(Recorder *recorder, AiKind kind)
{
    const Referee *referee = recorder_referee(recorder);
    while (!battle_is_over(&referee->battle)) {
        const Command command = ai_decide(kind, referee);
        assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
        assert_true(referee->command_count < COMMANDS_MAX);
    }
}

static void assert_bodies_are_sound(const Battle *battle)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        FOR_EACH_SQUARE (square, creature->body) {
            assert_true(!creature_stands(creature) ||
                        (ground_is_passable(battle_ground(battle), square) &&
                         battle_occupant(battle, square) == who));
        }
    }
}

/* The log alone, from its first event, gives what seeking gives. */
static void walk_through(const Replay *replay, int *counts)
{
    static Battle battle;
    static Battle sought;
    battle_open(&battle, replay->setup);
    for (int i = 0; i < replay->event_count; i++) {
        const Event *event = &replay->events[i];
        counts[event->kind]++;
        narrate_event(&battle, event, NARRATE_FULL, &(Narration){0});
        battle_apply(&battle, event);
        assert_bodies_are_sound(&battle);
        if (event->kind == EVENT_FIRED || event->kind == EVENT_DISLODGED) {
            replay_seek(replay, replay->event_count, &sought);
            replay_seek(replay, i + 1, &sought);
            assert_true(battle_equal(&battle, &sought));
        }
    }
}

static void assert_verifies(const Replay *replay, const Catalogue *catalogue, const char *path)
{
    Error error;
    Verdict verdict = {0};
    if (!replay_save(replay, path, &error) || !replay_verify(path, catalogue, &verdict, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(verdict.is_complete);
    assert_int_equal(verdict.is_resimulated, catalogue != test_catalogue());
    assert_int_equal(verdict.hash, replay_hash(replay));
}

TEST(they_play_with_the_mod_gone_and_can_be_taken_over)
{
    Catalogue *catalogue = wild_mod();
    const TestPath path = scratch_file("yard.azr", "");
    int counts[EVENT_KIND_COUNT] = {0};
    for (int number = 0; number < BATTLES; number++) {
        Recorder *recorder = begin(catalogue, number);
        play_out(recorder, number % 3 == 0 ? AI_CLASSIC : AI_TACTICAL);
        assert_verifies(recorder_replay(recorder), catalogue, path.text);
        assert_verifies(recorder_replay(recorder), test_catalogue(), path.text);
        Replay *replay = replay_load(path.text, NULL, NULL);
        assert_int_equal(replay->last.fired, recorder_referee(recorder)->battle.fired);
        recorder_free(recorder);
        walk_through(replay, counts);
        recorder = recorder_take_over(replay, replay->command_count / 2, 1, &replay->facts, NULL);
        replay_free(replay);
        play_out(recorder, AI_TACTICAL);
        assert_verifies(recorder_replay(recorder), catalogue, path.text);
        recorder_free(recorder);
    }
    assert_true(counts[EVENT_FIRED] > 3 * BATTLES && counts[EVENT_ARRIVED] > BATTLES);
    assert_true(counts[EVENT_DISLODGED] > 0);
    catalogue_free(catalogue);
}

TEST(one_in_progress_goes_on_as_it_would_have_and_a_spoilt_one_is_refused)
{
    Catalogue *catalogue = wild_mod();
    Recorder *whole = begin(catalogue, 0);
    catalogue_free(catalogue);
    play_out(whole, AI_CLASSIC);
    const TestPath path = scratch_file("half.azr", "");
    Replay *half = replay_copy(recorder_replay(whole), recorder_replay(whole)->command_count / 2);
    assert_true(replay_save(half, path.text, NULL));
    replay_free(half);
    Recorder *resumed = recorder_resume(path.text, NULL);
    play_out(resumed, AI_CLASSIC);
    assert_int_equal(replay_hash(recorder_replay(resumed)), replay_hash(recorder_replay(whole)));
    recorder_free(resumed);
    recorder_free(whole);

    static const char *const spoilings[][3] = {
        {"; arrive 1 ", "; arrive 99 ", "is not among the absent"},
        {"; arrive 1 ", "; join 1 ", "is not among the absent"},
        {"ground lever at ", "ground lever at 9", "off the map"},
        {"ground lever", "ground level", "level"},
        {"ground lever", "cast nothing", "nothing"},
        {"\"facts\":[", "\"facts\":[1,1],\"x\":[", "list of facts"},
    };
    for (int i = 0; i < COUNT_OF(spoilings); i++) {
        Error error;
        const TestPath spoilt = test_tamper(path.text, 2, spoilings[i][0], spoilings[i][1], true);
        assert_null(replay_load(spoilt.text, NULL, &error));
        assert_contains(error.message, spoilings[i][2]);
    }
}
