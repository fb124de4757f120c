/* Summoning and declared flags on the command line, and in replays with their mod gone. */
#include "store/replay_file.h"
#include "store/replay_recorder.h"
#include "support/console.h"
#include "support/summoners.h"
#include "support/test.h"

static TestPath summoners(void)
{
    static const char *const files[] = {SUMMONER_FILES};
    for (int i = 0; i < COUNT_OF(files); i += 2) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "summoners/%s", files[i]);
        scratch_file(path, files[i + 1]);
    }
    return scratch_path("summoners");
}

static int count_events(const Replay *replay, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < replay->event_count; i++) {
        count += replay->events[i].kind == kind;
    }
    return count;
}

TEST(a_replay_verifies_and_is_taken_over_with_the_mod_gone)
{
    const TestPath path = scratch_path("crypt.azr");
    run_json("fight", "gravecaller, ooze", "gravecaller, crier", "--seed", "1", "--mod",
             summoners().text, "--record", path.text);
    assert_member(run_json("verify", path.text, "--mod", summoners().text), "resimulated", "true");
    run_json("verify", path.text);

    Replay *replay = replay_load(path.text, NULL, NULL);
    assert_true(count_events(replay, EVENT_DEPARTED) > 0);
    const Rulebook *book = &replay->setup->book;
    assert_true(flags_have_declared(&rulebook_spell(book, "banish", NULL)->only, "undead"));
    int undead = 0;
    for (int i = 0; i < replay->setup->profile_count; i++) {
        undead += flags_have_declared(&replay->setup->profiles[i].flags, "undead");
    }
    assert_int_equal(undead, SIDE_COUNT);
    for (int commands = 0; commands < replay->command_count; commands += 7) {
        Recorder *recorder = recorder_take_over(replay, commands, 2, &replay->facts, NULL);
        assert_true(recorder_play_out(recorder, (AiKind[]){AI_TACTICAL, AI_CLASSIC}));
        assert_true(count_events(recorder_replay(recorder), EVENT_SUMMONED) > 0);
        recorder_free(recorder);
    }
    replay_free(replay);
}

TEST(show_names_flags_summons_and_a_weapon_s_line)
{
    const TestPath mod = summoners();
    assert_contains(run_cli("show", "monsters", "bones", "--mod", mod.text)->out,
                    "It has been dead before.");
    assert_member(json_array_get(run_json("show", "monsters", "bones", "--mod", mod.text), 0),
                  "flags", "[\"monster\",\"undead\"]");
    assert_contains(run_cli("show", "spells", "raise-ooze", "--mod", mod.text)->out,
                    "Summons: Ooze.");
    assert_contains(run_cli("show", "weapons", "flask-of-oil")->out, "Trolls");
    assert_contains(run_cli("check", mod.text)->out, "Adds the flag undead");
}

TEST(check_finds_a_summoning_that_cannot_work_as_written)
{
    scratch_file("odd/spells.csv", "id,name,shape,effects\n"
                                   "horde,Horde,self,summon 5d6 monster=monkey\n");
    scratch_file("odd/traps.csv", "id,spell\npit,horde\n");
    const Printed *printed = run_cli("check", scratch_path("odd").text);
    char all[4 * CELL_TEXT_SIZE];
    text_format(all, sizeof all, "%s%s", printed->out, printed->err);
    assert_contains(all, "can call more than the limit of 20");
    assert_contains(all, "pit casts it, but has no side to summon for");
}
