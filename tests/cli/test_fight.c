#include "store/party_file.h"
#include "support/console.h"
#include "support/heroes.h"
#include "support/recording.h"
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(a_recorded_fight_verifies_with_the_same_hash_and_winner)
{
    const TestPath path = scratch_path("fight.azr");
    json_t *fight =
        json_incref(run_json("fight", "party:ready", "2 troll, 5:50", "--level", "7", "--map",
                             "deep-cavern", "--seed", "3", "--record", path.text));
    const json_t *verdict = run_json("verify", path.text);
    assert_member(verdict, "complete", "true");
    assert_member(verdict, "resimulated", "true");
    assert_int_equal(json_string_length(json_object_get(fight, "hash")), 16);
    assert_true(json_equal(json_object_get(fight, "hash"), json_object_get(verdict, "hash")));
    assert_true(json_equal(json_object_get(fight, "winner"), json_object_get(verdict, "winner")));
    json_decref(fight);
}

TEST(one_fight_prints_its_log_and_its_seed)
{
    const char *log = run_cli("fight", "monkey", "dracolich", "--seed", "12")->out;
    assert_contains(log, "Seed: 12.");
    assert_contains(log, "\nRound 1\n");
    assert_contains(log, "Winner: Dracolich.");
}

TEST(many_fights_print_the_same_at_any_thread_count)
{
    char *alone = strdup(
        run_cli("fight", "troll", "2 ogre", "--fights", "50", "--seed", "1", "--threads", "1")
            ->out);
    const Printed *shared =
        run_cli("fight", "troll", "2 ogre", "--fights", "50", "--seed", "1", "--threads", "3");
    assert_contains(alone, "50 fights");
    assert_string_equal(shared->out, alone);
    assert_string_equal(shared->err, "");
    free(alone);

    const json_t *odds = run_json("fight", "monkey", "dracolich", "--fights", "9", "--seed", "1",
                                  "--ai", "classic,tactical", "--no-morale");
    assert_member(odds, "wins", "[0,9]");
    assert_member(odds, "ai", "[\"classic\",\"tactical\"]");
    assert_member(odds, "morale", "false");
    assert_null(json_object_get(odds, "hash"));
}

TEST(a_saved_party_fights_by_name_or_by_file)
{
    setenv("XDG_DATA_HOME", scratch_path("home").text, 1);
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, "Éowyn, Ltd");
    char side[PATH_SIZE] = "party:";
    const size_t used = strlen(side);
    assert_true(party_file_create(scratch_path("home/azurefire").text, &party, side + used,
                                  sizeof side - used, NULL));
    assert_member(run_json("fight", "party:Éowyn, Ltd", side, "--seed", "1"), "sides",
                  "[\"Éowyn, Ltd\",\"Éowyn, Ltd\"]");
    assert_refused(run_cli("fight", "party:nobody", "ogre"), CLI_FAILED, "nobody");
}

TEST(what_cannot_be_fought_or_saved_is_status_1)
{
    assert_refused(run_cli("fight", "150 monkey", "51 monkey"), CLI_FAILED, "limit of 200");
    assert_refused(run_cli("fight", "ogre", "ogre", "--map", "opne"), CLI_FAILED,
                   "did you mean open");
    assert_refused(
        run_cli("fight", "150 black-dragon", "ogre", "--map", "deep-cavern", "--fights", "2"),
        CLI_FAILED, "no room");
    const TestPath nowhere = scratch_path("no/such.azr");
    assert_refused(run_cli("fight", "ogre", "ogre", "--record", nowhere.text), CLI_FAILED,
                   "cannot write");
    const TestPath pipe_path = scratch_path("pipe");
    assert_int_equal(mkfifo(pipe_path.text, 0600), 0);
    assert_refused(run_cli("fight", "ogre", "ogre", "--record", pipe_path.text), CLI_FAILED,
                   "not an ordinary file");
}

TEST(a_replay_plays_after_its_tables_change_or_its_mod_is_gone)
{
    scratch_file("new/monsters.csv", "id,like,hp\ncave-troll,troll,50\n");
    const TestPath path = scratch_path("modded.azr");
    const TestPath mod = scratch_path("new");
    json_t *fight = json_incref(run_json("fight", "cave-troll", "3:21", "--mod", mod.text,
                                         "--record", path.text, "--seed", "2"));
    assert_member(run_json("verify", path.text, "--mod", mod.text), "resimulated", "true");
    assert_contains(run_cli("verify", path.text)->out,
                    "monster \"cave-troll\" has changed or is gone");

    static const char *const edits[][3] = {
        {"a", "a/monsters.csv", "id,hp\ncave-troll,51\n"},
        {"b", "b/spells.csv", "id,range\nmagic-missile,1\n"},
        {"c", "c/affects.csv", "id,effects\nrising,none\n"},
        {"d", "d/terrain.csv", "id,cost\ngrass,2\n"},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        scratch_file(edits[i][1], edits[i][2]);
        const TestPath edit = scratch_path(edits[i][0]);
        const json_t *verdict =
            run_json("verify", path.text, "--mod", mod.text, "--mod", edit.text);
        assert_member(verdict, "complete", "true");
        assert_member(verdict, "resimulated", "false");
        assert_true(json_equal(json_object_get(fight, "hash"), json_object_get(verdict, "hash")));
    }
    json_decref(fight);
}

TEST(verify_passes_a_short_file_and_fails_a_changed_one)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    const TestPath tampered = test_tamper(path.text, 4, "[", "[ ", false);
    assert_refused(run_cli("verify", tampered.text), CLI_FAILED, "line 4");
    char *text = test_read(path.text);
    assert_int_equal(truncate(path.text, (off_t)strlen(text) - 5), 0);
    free(text);
    const json_t *verdict = run_json("verify", path.text);
    assert_member(verdict, "complete", "false");
    assert_member(verdict, "winner", "null");
    assert_refused(run_cli("verify", "/no/such.azr"), CLI_FAILED, "cannot read /no/such.azr");
}

TEST(odd_names_are_saved_recorded_and_printed_as_text)
{
    static const char *const names[] = {"Éowyn", "a/b", "../x", "%s%n", "=1+1"};
    setenv("XDG_DATA_HOME", scratch_path("Štěpán x").text, 1);
    Party party = test_ready_party();
    text_copy(party.name, sizeof party.name, "%s%n");
    for (int i = 0; i < COUNT_OF(names); i++) {
        text_copy(party.heroes[i].name, sizeof party.heroes[i].name, names[i]);
    }
    TestPath path;
    assert_true(party_file_create(scratch_path("Štěpán x/azurefire").text, &party, path.text,
                                  sizeof path.text, NULL));
    path = scratch_path("Štěpán x/%s%n.azr");
    const Printed *fight =
        run_cli("fight", "party:%s%n", "3 ogre", "--seed", "1", "--record", path.text);
    Replay *replay = replay_load(path.text, NULL, NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_contains(fight->out, names[i]);
        assert_string_equal(replay->last.creatures[i].profile->name, names[i]);
    }
    replay_free(replay);
    assert_contains(run_cli("verify", path.text)->out, "%s%n");
}

static double total(const json_t *rows, const char *key)
{
    double sum = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        sum += json_number_value(json_object_get(json_array_get(rows, i), key));
    }
    return sum;
}

/* NULL if none has that value. */
static const json_t *row_with(const json_t *rows, const char *key, const char *value)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *text = json_string_value(json_object_get(json_array_get(rows, i), key));
        if (text != NULL && strcmp(text, value) == 0) {
            return json_array_get(rows, i);
        }
    }
    return NULL;
}

TEST(one_fight_and_many_say_who_did_what)
{
    for (const char *const *fights = (const char *[]){"1", "5", NULL}; *fights != NULL; fights++) {
        const json_t *result = run_json("fight", "dracolich", "2 monkey", "--fights", *fights,
                                        "--seed", "2", "--no-morale");
        const json_t *creatures = json_object_get(result, "creatures");
        assert_int_equal(json_array_size(creatures), 3);
        assert_member(row_with(creatures, "name", "Monkey 2"), "side", "1");
        assert_member(row_with(creatures, "name", "Monkey 2"), "fell", "1.0");
        assert_member(row_with(creatures, "name", "Dracolich"), "felled", "2.0");
        assert_float_equal(total(creatures, "dealt"), total(creatures, "taken"), 1e-3);
        assert_float_equal(total(json_object_get(result, "damage"), "dealt"),
                           total(creatures, "taken"), 1e-3);
    }
    assert_contains(run_cli("fight", "troll", "ogre")->out, "Who did what");
}

TEST(the_field_and_those_who_come_late_are_scored)
{
    scratch_file("late/encounters.csv",
                 "id,like,order,place,foes\ntrial,the-wet-dog,5,\"5, 5\",2 bar-patron\n");
    scratch_file("late/triggers.csv", "id,encounter,when,do\n"
                                      "late,trial,round 2,arrive ogre\n"
                                      "blast,trial,round 1,cast fireball at 8 6\n");
    const json_t *result = run_json("fight", "party:ready", "--encounter", "trial", "--mod",
                                    scratch_path("late").text, "--fights", "4", "--seed", "1");
    const json_t *creatures = json_object_get(result, "creatures");
    const json_t *damage = json_object_get(result, "damage");
    assert_true(json_number_value(json_object_get(row_with(creatures, "name", "Ogre"), "taken")) >
                0);
    const json_t *blast = row_with(damage, "kind", "field");
    assert_member(blast, "name", "\"Fireball\"");
    assert_member(blast, "side", "null");
    assert_float_equal(total(damage, "dealt") + total(damage, "friendly"),
                       total(creatures, "taken"), 1e-2);
}
