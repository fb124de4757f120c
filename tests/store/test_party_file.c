#include "support/test.h"

#include "base/file.h"
#include "store/party_file.h"
#include "support/heroes.h"

static TestPath save(const char *folder, const Party *party)
{
    TestPath path;
    assert_true(
        party_file_create(scratch_path(folder).text, party, path.text, sizeof path.text, NULL));
    return path;
}

static char *ready_party_text(void)
{
    const Party party = test_ready_party();
    return file_read(save("source", &party).text, MEBIBYTE, NULL, NULL);
}

TEST(a_party_comes_back_as_it_was_whatever_its_names)
{
    static const char *const names[] = {"Éowyn", "a/b", "../x", "%s%n", "=1+1", "竜 \"🐉\""};
    Party party = test_ready_party();
    Random random = random_stream(1, PURPOSE_STATS, 0);
    party.heroes[0].roll = roll_new(&random);
    party.rules.death_rule = DEATH_BELOW_ZERO;
    assert_true(party_set_level(test_catalogue(), &party, 14, NULL));
    for (int i = 0; i < COUNT_OF(names); i++) {
        text_copy(party.name, sizeof party.name, names[i]);
        text_copy(party.heroes[i].name, sizeof party.heroes[i].name, names[i]);
        assert_contains(save("Štěpán x", &party).text, "Štěpán x/parties/party-");
        Party loaded;
        assert_true(party_file_find(test_catalogue(), scratch_path("Štěpán x").text, names[i],
                                    &loaded, NULL));
        assert_int_equal(loaded.rules.death_rule, DEATH_BELOW_ZERO);
        assert_memory_equal(&loaded.heroes[i].roll, &party.heroes[i].roll, sizeof(Roll));
        const Sheet before = test_sheet(&party.heroes[i]);
        const Sheet after = test_sheet(&loaded.heroes[i]);
        assert_string_equal(after.profile.name, names[i]);
        assert_true(profile_equal(&before.profile, &after.profile));
    }
}

static void assert_refused(const char *text, const char *from, const char *to, const char *reason)
{
    const char *at = strstr(text, from);
    assert_non_null(at);
    static char changed[MEBIBYTE];
    text_format(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    const TestPath path = scratch_file("changed.json", changed);
    Party party;
    Error error;
    assert_false(party_file_read(test_catalogue(), path.text, &party, &error));
    assert_contains(error.message, "changed.json");
    assert_contains(error.message, reason);
    char *after = file_read(path.text, MEBIBYTE, NULL, NULL);
    assert_string_equal(after, changed);
    free(after);
}

TEST(an_impossible_party_is_refused_by_name_and_left_alone)
{
    char *text = ready_party_text();
    assert_refused(text, "\"version\": 2", "\"version\": 3", "newer Azurefire");
    assert_refused(text, "azurefire-party", "shopping-list", "not an Azurefire party");
    assert_refused(text, "\"dwarf\"", "\"giant\"", "hero 2: it needs the class \"giant\"");
    assert_refused(text, "long-sword", "vorpal-sword", "a mod that is not loaded");
    assert_refused(text, "icewind-dale", "mod-fast", "experience table \"mod-fast\"");
    assert_refused(text, "\"value\": 17", "\"value\": 273", "Str is 273");
    assert_refused(text, "\"warrior\"", "\"monk\"", "cannot use hand weapons");
    assert_refused(text, "\"warrior\"", "\"quetzalcoatl\"", "needs Int 11");
    assert_refused(text, "\"count\": 1", "\"count\": 2", "only one Long Sword");
    assert_refused(text, "25000", "-1", "out of range");
    assert_refused(text, "\"look\"", "\"lock\"", "look is damaged");
    assert_refused(text, "Brannoc", "\\u001b[2J", "control characters");
    assert_refused(text, "Brannoc", "Brannoc the Exceedingly Long-Named", "at most 32");
    free(text);
}

TEST(one_bad_file_does_not_block_the_list)
{
    const Party party = test_ready_party();
    scratch_file("mixed/parties/aaa.json", "{");
    const TestPath good = save("mixed", &party);
    PartyList list;
    assert_true(party_list_read(test_catalogue(), scratch_path("mixed").text, &list, NULL));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.entries[0].path, good.text);
    assert_true(list.entries[0].is_sound);
    assert_contains(list.entries[1].error.message, "aaa.json");
    party_list_free(&list);

    Party found;
    Error error;
    assert_false(
        party_file_find(test_catalogue(), scratch_path("mixed").text, "Nobody", &found, &error));
    assert_contains(error.message, "ready, The Azure Company, aaa.json (unreadable)");
}

TEST(a_party_of_format_version_1_opens)
{
    Party party;
    assert_true(party_file_read(
        test_catalogue(), AZUREFIRE_CHECKOUT "/tests/store/fixtures/party-1.json", &party, NULL));
    assert_string_equal(party.name, "First Edition");
    assert_int_equal(party.count, 2);
    assert_string_equal(test_sheet(&party.heroes[1]).profile.title, "Thief 6");
    assert_int_equal(party.heroes[1].roll.stats[STAT_STR].dice[3], 2);
}

TEST(a_party_is_found_in_any_case_and_its_own_spelling_comes_first)
{
    static const char *const names[] = {"Ärger", "ärger", "Öl"};
    Party party = test_ready_party();
    for (int i = 0; i < COUNT_OF(names); i++) {
        text_copy(party.name, sizeof party.name, names[i]);
        save("cases", &party);
    }
    static const char *const typed[] = {"ÄRGER", "äRGER", "o\u0308l"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        assert_true(
            party_file_find(test_catalogue(), scratch_path("cases").text, typed[i], &party, NULL));
        assert_string_equal(party.name, names[i]);
    }
}
