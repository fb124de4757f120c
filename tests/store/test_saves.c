/* What parties, campaigns and settings must all survive. */
#include "store/campaign_file.h"
#include "store/party_file.h"
#include "store/settings_file.h"
#include "support/campaigns.h"
#include "support/process.h"
#include "support/recording.h"
#include "support/test.h"

#include <jansson.h>
#include <unistd.h>

#define FIXTURES AZUREFIRE_CHECKOUT "/tests/store/fixtures/"

enum {
    GAMES = 2,
    SAVES_EACH = 8,
};

/* Reads the file, and then writes it back. */
typedef bool Resave(const char *folder, const char *path, Error *error);

static bool resave_party(const char *folder, const char *path, Error *error)
{
    (void)folder;
    Party party;
    return party_file_read(test_catalogue(), path, &party, error) &&
           party_file_write(path, &party, error);
}

static bool resave_campaign(const char *folder, const char *path, Error *error)
{
    CampaignFile file;
    return campaign_file_read(test_catalogue(), path, &file, error) &&
           campaign_file_write(&file, folder, error);
}

static bool resave_settings(const char *folder, const char *path, Error *error)
{
    (void)path;
    Settings settings;
    return settings_file_read(folder, &settings, error) &&
           settings_file_write(folder, &settings, error);
}

static const struct {
    const char *fixture;
    const char *name;
    Resave *resave;
} KINDS[] = {
    {FIXTURES "party-1.json", "party.json", resave_party},
    {FIXTURES "campaign-1.json", "campaign.json", resave_campaign},
    {FIXTURES "party-2.json", "party.json", resave_party},
    {FIXTURES "campaign-2.json", "campaign.json", resave_campaign},
    {FIXTURES "settings-1.json", "settings.json", resave_settings},
};

/* A later version may add members, but may not lose or change any other than `version`. */
static bool keeps(json_t *new, json_t *old)
{
    bool is_kept =
        json_typeof(new) == json_typeof(old) && json_array_size(new) == json_array_size(old);
    for (size_t i = 0; i < json_array_size(old); i++) {
        is_kept = is_kept && keeps(json_array_get(new, i), json_array_get(old, i));
    }
    for (void *at = json_object_iter(old); at != NULL; at = json_object_iter_next(old, at)) {
        json_t *member = json_object_get(new, json_object_iter_key(at));
        is_kept = is_kept && member != NULL &&
                  (strcmp(json_object_iter_key(at), "version") == 0 ||
                   keeps(member, json_object_iter_value(at)));
    }
    return is_kept && (json_is_object(old) || json_is_array(old) || json_equal(new, old));
}

static TestPath copy_fixture(int kind)
{
    char *text = test_read(KINDS[kind].fixture);
    const TestPath path = scratch_file(KINDS[kind].name, text);
    free(text);
    return path;
}

TEST(a_file_of_each_format_version_opens_whole)
{
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const TestPath path = copy_fixture(kind);
        Error error = {""};
        KINDS[kind].resave(scratch_path("").text, path.text, &error);
        assert_string_equal(error.message, "");
        json_t *old = json_load_file(KINDS[kind].fixture, 0, NULL);
        json_t *new = json_load_file(path.text, 0, NULL);
        assert_true(keeps(new, old));
        json_decref(old);
        json_decref(new);
    }
}

TEST(a_file_cut_at_any_byte_is_refused_by_name)
{
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const TestPath path = copy_fixture(kind);
        char *text = test_read(path.text);
        for (off_t size = strrchr(text, '}') - text; size >= 0; size--) {
            assert_int_equal(truncate(path.text, size), 0);
            Error error;
            assert_false(KINDS[kind].resave(scratch_path("").text, path.text, &error));
            assert_contains(error.message, KINDS[kind].name);
            assert_contains(error.message, "it is damaged");
        }
        free(text);
    }
}

TEST(a_newer_file_is_not_written_over)
{
    const char *newer = "{\"format\": \"azurefire-settings\", \"version\": 2}";
    const TestPath path = scratch_file("newer/settings.json", newer);
    const Settings settings = settings_default();
    Error error;
    assert_false(settings_file_write(scratch_path("newer").text, &settings, &error));
    assert_contains(error.message, "newer Azurefire");
    char *text = test_read(path.text);
    assert_string_equal(text, newer);
    free(text);
}

TEST(a_party_changed_by_another_game_is_saved_as_a_copy)
{
    const TestPath folder = scratch_path("shared");
    Party party = test_ready_party();
    TestPath first = {""};
    SaveStamp first_stamp = {0};
    assert_true(party_file_keep(folder.text, &party, first.text, &first_stamp, NULL));
    TestPath second = first;
    SaveStamp second_stamp = party_file_take(test_catalogue(), second.text, &party);

    party.count = 1;
    assert_true(party_file_keep(folder.text, &party, first.text, &first_stamp, NULL));
    party.count = 2;
    assert_true(party_file_keep(folder.text, &party, second.text, &second_stamp, NULL));
    assert_true(second_stamp.is_copy && !first_stamp.is_copy);
    assert_true(party_file_read(test_catalogue(), first.text, &party, NULL));
    assert_int_equal(party.count, 1);
    assert_true(party_file_read(test_catalogue(), second.text, &party, NULL));
    assert_int_equal(party.count, 2);
}

static bool save_again_and_again(CampaignFile *file, const char *folder, int rations)
{
    bool is_saved = true;
    file->campaign.rations = rations;
    for (int gold = 1; is_saved && gold <= SAVES_EACH; gold++) {
        file->campaign.gold = gold;
        is_saved = campaign_file_write(file, folder, NULL);
    }
    return is_saved;
}

TEST(two_games_saving_one_campaign_at_once_each_keep_their_own)
{
    const TestPath folder = scratch_path("Štěpán x");
    CampaignFile file = {.campaign = test_ready_campaign()};
    assert_true(campaign_file_write(&file, folder.text, NULL));
    pid_t games[GAMES];
    for (int game = 0; game < GAMES; game++) {
        games[game] = fork();
        if (games[game] == 0) {
            _exit(!save_again_and_again(&file, folder.text, game));
        }
    }
    for (int game = 0; game < GAMES; game++) {
        assert_int_equal(process_wait(games[game]), 0);
    }
    CampaignList list;
    assert_true(campaign_list_read(test_catalogue(), folder.text, &list, NULL));
    int latest[GAMES] = {0};
    for (int i = 0; i < list.count; i++) {
        const Campaign *saved = &list.entries[i].file.campaign;
        assert_true(list.entries[i].is_sound && saved->rations < GAMES);
        latest[saved->rations] = int_max(latest[saved->rations], saved->gold);
    }
    for (int game = 0; game < GAMES; game++) {
        assert_int_equal(latest[game], SAVES_EACH);
    }
    campaign_list_free(&list);
}
