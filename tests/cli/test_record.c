/* What `fight --record` writes, and what it leaves alone. */
#include "support/console.h"
#include "support/recording.h"
#include "support/test.h"

static void assert_holds(const char *path, const char *contents)
{
    char *text = test_read(path);
    assert_string_equal(text, contents);
    free(text);
}

TEST(only_a_replay_is_replaced)
{
    static const char *const files[][2] = {
        {"monsters.csv", "id,hp\ntroll,50\n"},
        {"campaign.json", "{\"format\": \"azurefire-campaign\", \"version\": 1}\n"},
        {"notes.azr", "Not a replay\n"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        const TestPath path = scratch_file(files[i][0], files[i][1]);
        assert_refused(run_cli("fight", "ogre", "troll", "--record", path.text), CLI_FAILED,
                       "is there already");
        assert_holds(path.text, files[i][1]);
    }
    const TestPath path = scratch_path("twice.azr");
    run_json("fight", "ogre", "troll", "--record", path.text);
    run_json("fight", "ogre", "wyvern", "--record", path.text);
    assert_contains(run_cli("verify", path.text)->out, "Ogre against Wyvern");
}

TEST(a_battle_that_is_being_fought_is_not_replaced)
{
    Recorder *recorder = test_recorder("ogre", "troll", 1);
    assert_true(recorder_keep_in(recorder, scratch_path("live").text, NULL));
    assert_refused(run_cli("fight", "ogre", "troll", "--record", recorder_path(recorder)),
                   CLI_FAILED, "in use");
    recorder_free(recorder);
}

/* Nobody can act, so a hundred rounds go by within the first command. */
TEST(a_fight_too_long_to_record_still_prints_its_result)
{
    scratch_file("long/monsters.csv", "id,like,affects\nidol,monkey,weathering\n");
    scratch_file("long/affects.csv", "id,name,states,effects\nweathering,Weathering,idle,"
                                     "round_end: damage 1; round_end: heal 1\n");
    const TestPath mod = scratch_path("long");
    const TestPath path = scratch_path("long.azr");
    const Printed *printed = run_cli("fight", "100 idol", "100 idol", "--mod", mod.text,
                                     "--no-morale", "--record", path.text, "--json");
    assert_int_equal(printed->result.status, CLI_FAILED);
    assert_contains(printed->err, "past the limit");
    assert_member(printed->json, "draws", "1");
    assert_false(platform_exists(path.text));
}
