/* A replay holds all that its ground can do, and needs no tables. */
#include "store/replay_verify.h"
#include "support/grounds.h"
#include "support/mods.h"
#include "support/recording.h"
#include "support/test.h"

/* Its own door, which shares a glyph with what it opens into, and its own fire. */
static const char terrain[] = "id,like,name,glyph,becomes,verb,spell\n"
                              "ajar,open-door,Hatchway,+,hatch,,\n"
                              "hatch,door,Hatch,+,ajar,pry open,\n"
                              "wildfire,,,,,,witchfire\n";
static const char spells[] = "id,like,name\nwitchfire,ground-flames,Witchfire\n";

TEST(it_plays_and_resimulates_and_still_plays_with_the_mod_gone)
{
    Catalogue *mod =
        test_mod("hatches", GROUNDS_KEEP_FILE, "terrain.csv", terrain, "spells.csv", spells, NULL);
    const TestPath path = scratch_path("keep.azr");
    int uses = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Matchup matchup = test_matchup("party", "3 ogre, 2 hell-hound", "open-field");
        matchup.map = catalogue_map(mod, "keep", NULL);
        Setup *setup = matchup_setup(&matchup, mod, false, NULL);
        assert_non_null(setup);
        Recorder *recorder =
            recorder_start(setup, seed, &(ReplayFacts){.date = "2026-01-31 18:05:09"}, NULL);
        test_play(recorder, TO_THE_END);
        const Replay *fought = recorder_replay(recorder);
        assert_true(replay_save(fought, path.text, NULL));
        Error error = {""};
        Replay *loaded = replay_load(path.text, NULL, &error);
        assert_string_equal(error.message, "");
        assert_true(loaded->last.has_own_tiles);
        assert_memory_equal(loaded->last.tiles, fought->last.tiles,
                            (size_t)(matchup.map->width * matchup.map->height));
        for (int i = 0; i < loaded->command_count; i++) {
            uses += loaded->commands[i].command.kind == COMMAND_USE;
        }
        Verdict verdict;
        assert_true(replay_verify(path.text, mod, &verdict, NULL));
        assert_string_equal(verdict.difference.message, "");
        assert_true(replay_verify(path.text, test_catalogue(), &verdict, NULL));
        assert_true(verdict.is_complete && !verdict.is_resimulated);
        replay_free(loaded);
        recorder_free(recorder);
    }
    assert_true(uses > 0);
    const TestPath broken =
        test_tamper(path.text, 2, "\"becomes\":\"ajar\"", "\"becomes\":\"gone\"", true);
    Error error;
    assert_null(replay_load(broken.text, NULL, &error));
    assert_contains(error.message, "gone");
    catalogue_free(mod);
}
