#include "support/recording.h"
#include "support/test.h"

static Battle played;
static Battle sought;

/* Long enough for several snapshots. */
static Recorder *long_battle(void)
{
    Recorder *recorder = test_recorder("80 troll, 6 3:21, 6 3:19", "90 troll, 4 5:50", 5);
    test_play(recorder, TO_THE_END);
    assert_true(recorder_replay(recorder)->event_count > 2 * 8192);
    return recorder;
}

TEST(seeking_to_n_equals_playing_n_steps)
{
    Recorder *recorder = long_battle();
    const Replay *replay = recorder_replay(recorder);
    battle_open(&played, replay->setup);
    for (int n = 0; n < replay->event_count; n++) {
        if (n < 300 || n % 97 == 0 || (n + 2) % 4096 < 5) {
            replay_seek(replay, n, &sought);
            assert_true(battle_equal(&sought, &played));
        }
        battle_apply(&played, &replay->events[n]);
    }
    replay_seek(replay, replay->event_count + 9, &sought);
    assert_true(battle_equal(&sought, &played));
    assert_true(battle_equal(&recorder_referee(recorder)->battle, &played));
    recorder_free(recorder);
}

TEST(undoing_past_a_snapshot_and_playing_on_gives_the_same_battle)
{
    Recorder *recorder = long_battle();
    const Replay *replay = recorder_replay(recorder);
    const uint64_t hash = replay_hash(replay);
    const int commands = replay->command_count;
    const int falls = replay->marks[MARK_FALL].count;
    const int kept = replay_commands_before(replay, 2 * 8192 - 20);
    while (replay->command_count > kept) {
        recorder_undo(recorder);
    }
    test_play(recorder, commands - kept);
    assert_int_equal(replay_hash(replay), hash);
    assert_int_equal(replay->marks[MARK_FALL].count, falls);
    recorder_free(recorder);
}

TEST(marks_are_where_rounds_turns_falls_and_actions_are)
{
    Recorder *recorder = test_recorder("3 ogre", "6 monkey", 2);
    test_play(recorder, TO_THE_END);
    const Replay *replay = recorder_replay(recorder);
    int position = 0;
    for (int round = 1; round <= replay->last.round; round++) {
        const int before = position;
        position = replay_next(replay, MARK_ROUND, position);
        replay_seek(replay, position, &sought);
        assert_int_equal(sought.round, round);
        assert_int_equal(replay_previous(replay, MARK_ROUND, position), before);
    }
    assert_int_equal(replay_next(replay, MARK_ROUND, position), replay->event_count);

    const int *standing = replay->last.standing;
    assert_int_equal(replay->marks[MARK_FALL].count, 9 - standing[0] - standing[1]);
    assert_int_equal(replay->events[replay_next(replay, MARK_TURN, 0) - 1].kind, EVENT_TURN_BEGAN);
    for (int count = 1; count <= replay->command_count; count++) {
        const int end = replay_position_after(replay, count);
        assert_int_equal(replay_commands_before(replay, end), count);
        assert_int_equal(replay_commands_before(replay, end - 1), count - 1);
    }
    recorder_free(recorder);
}
