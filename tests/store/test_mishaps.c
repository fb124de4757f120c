/* Each call that a save is made of goes wrong in turn: it fails, or the game is killed in it. The
 * linker sends those calls through here (see tests/CMakeLists.txt). */
#include "store/campaign_file.h"
#include "store/party_file.h"
#include "store/replay_verify.h"
#include "store/settings_file.h"
#include "support/heroes.h"
#include "support/process.h"
#include "support/recording.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum {
    CALLS_IN_A_SAVE = 6, /* open, write, flush, sync, close, rename */
    COMMANDS = 8,
};

static struct {
    int calls_left; /* until the mishap; none is due at 0 or below */
    bool kills;
} mishap;

static bool is_due(void)
{
    return mishap.calls_left > 0 && --mishap.calls_left == 0;
}

static int go_wrong(void)
{
    if (mishap.kills) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}

#define WRAP(Result, name, parameters)                                                             \
    Result real_##name parameters __asm__("__real_" #name);                                        \
    Result frail_##name parameters __asm__("__wrap_" #name);                                       \
    Result frail_##name parameters

WRAP(FILE *, fopen, (const char *path, const char *mode))
{
    if (mode[0] == 'w' && is_due()) {
        go_wrong();
        return NULL;
    }
    return real_fopen(path, mode);
}

WRAP(int, fflush, (FILE * stream))
{
    return fileno(stream) >= 0 && is_due() ? go_wrong() : real_fflush(stream);
}

WRAP(size_t, fwrite, (const void *bytes, size_t size, size_t count, FILE *stream))
{
    if (fileno(stream) < 0 || !is_due()) {
        return real_fwrite(bytes, size, count, stream);
    }
    const size_t half = real_fwrite(bytes, size, count / 2, stream);
    real_fflush(stream);
    go_wrong();
    return half;
}

WRAP(int, fclose, (FILE * stream))
{
    const bool was_written =
        fileno(stream) >= 0 && (fcntl(fileno(stream), F_GETFL) & O_ACCMODE) != O_RDONLY;
    const int status = real_fclose(stream);
    return was_written && is_due() ? go_wrong() : status;
}

/* Nothing is really synced, for speed. A folder's turn comes after the save is done, and is spared.
 */
WRAP(int, fsync, (int descriptor))
{
    return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY && is_due() ? go_wrong() : 0;
}

WRAP(int, rename, (const char *from, const char *to))
{
    return is_due() ? go_wrong() : real_rename(from, to);
}

WRAP(int, ftruncate, (int descriptor, off_t size))
{
    return is_due() ? go_wrong() : real_ftruncate(descriptor, size);
}

WRAP(ssize_t, pwrite, (int descriptor, const void *bytes, size_t size, off_t offset))
{
    if (!is_due()) {
        return real_pwrite(descriptor, bytes, size, offset);
    }
    real_pwrite(descriptor, bytes, size / 2, offset);
    return go_wrong();
}

/* Writes one of two different contents to the file, which is alone in its folder. */
typedef bool Save(const char *folder, const char *path, bool is_new, Error *error);

static bool save_party(const char *folder, const char *path, bool is_new, Error *error)
{
    Party party = test_ready_party();
    SaveStamp stamp = party_file_take(test_catalogue(), path, &party);
    text_copy(party.name, sizeof party.name, is_new ? "New" : "Old");
    TestPath kept;
    text_copy(kept.text, sizeof kept.text, path);
    return party_file_keep(folder, &party, kept.text, &stamp, error);
}

static bool save_campaign(const char *folder, const char *path, bool is_new, Error *error)
{
    const Party party = test_ready_party();
    CampaignFile file = {0};
    campaign_file_read(test_catalogue(), path, &file, NULL);
    return campaign_begin(&file.campaign, test_catalogue(), &party, (Outset){.seed = is_new},
                          error) &&
           campaign_file_write(&file, folder, error);
}

static bool save_settings(const char *folder, const char *path, bool is_new, Error *error)
{
    (void)path;
    Settings settings = settings_default();
    settings.is_full_screen = is_new;
    return settings_file_write(folder, &settings, error);
}

static bool save_replay(const char *folder, const char *path, bool is_new, Error *error)
{
    (void)folder;
    Recorder *recorder = test_recorder("ogre", "troll", is_new);
    test_play(recorder, COMMANDS);
    const bool is_saved = replay_save(recorder_replay(recorder), path, error);
    recorder_free(recorder);
    return is_saved;
}

static bool rename_replay(const char *folder, const char *path, bool is_new, Error *error)
{
    return is_new ? replay_relabel(path, "New", true, error)
                  : save_replay(folder, path, false, error);
}

static const struct {
    const char *folder;
    const char *file;
    Save *save;
} SAVES[] = {
    {"party", "party/a.json", save_party},
    {"campaign", "campaign/a.json", save_campaign},
    {"settings", "settings/settings.json", save_settings},
    {"replay", "replay/a.azr", save_replay},
    {"renamed", "renamed/a.azr", rename_replay},
};

static int count_files(const char *folder, const char *suffix)
{
    NameList files;
    assert_true(platform_list(folder, suffix, &files, NULL));
    const int count = files.count;
    name_list_free(&files);
    return count;
}

static bool holds(const char *path, const char *text)
{
    char *found = test_read(path);
    const bool is_same = strcmp(found, text) == 0;
    free(found);
    return is_same;
}

/* True in a child process, which is killed at that call. */
static bool fork_doomed(int call, pid_t *child)
{
    *child = fork();
    assert_true(*child >= 0);
    mishap.calls_left = *child == 0 ? call : 0;
    mishap.kills = *child == 0;
    return *child == 0;
}

TEST(a_save_that_fails_or_is_killed_leaves_the_old_file_whole)
{
    for (int i = 0; i < COUNT_OF(SAVES); i++) {
        const TestPath folder = scratch_path(SAVES[i].folder);
        const TestPath path = scratch_path(SAVES[i].file);
        Error error;
        assert_true(platform_make_folder(folder.text, NULL) &&
                    SAVES[i].save(folder.text, path.text, false, &error));
        char *old = test_read(path.text);
        for (int call = 1; call <= CALLS_IN_A_SAVE; call++) {
            mishap.calls_left = call;
            assert_false(SAVES[i].save(folder.text, path.text, true, &error));
            assert_contains(error.message, path.text);
            assert_contains(error.message, strerror(ENOSPC));
            assert_true(holds(path.text, old));
            assert_int_equal(count_files(folder.text, ""), 1);
        }
        for (int call = 1; call <= CALLS_IN_A_SAVE; call++) {
            pid_t child = 0;
            if (fork_doomed(call, &child)) {
                _exit(SAVES[i].save(folder.text, path.text, true, NULL));
            }
            assert_int_equal(process_wait(child), -1);
            assert_true(holds(path.text, old));
            assert_int_equal(count_files(folder.text, strrchr(path.text, '.')), 1);
        }
        /* There is no further call to go wrong. */
        mishap.calls_left = CALLS_IN_A_SAVE + 1;
        assert_true(SAVES[i].save(folder.text, path.text, true, &error));
        mishap.calls_left = 0;
        assert_false(holds(path.text, old));
        free(old);
    }
}

static Recorder *short_battle(void)
{
    return test_recorder("monkey", "ogre", 1);
}

static uint64_t hash_at_end(Recorder *recorder)
{
    test_play(recorder, TO_THE_END);
    const uint64_t hash = replay_hash(recorder_replay(recorder));
    recorder_free(recorder);
    return hash;
}

/* The file is made, and has its header and Setup, in four calls. Each further line takes two. */
enum {
    CALLS_TO_BEGIN = 4,
    CALLS_A_LINE = 2,
};

static int commands_in_short_battle(void)
{
    Recorder *recorder = short_battle();
    test_play(recorder, TO_THE_END);
    const int count = recorder_replay(recorder)->command_count;
    recorder_free(recorder);
    return count;
}

TEST(a_battle_killed_in_any_call_resumes_at_its_last_whole_command)
{
    const uint64_t hash = hash_at_end(short_battle());
    const int lines = commands_in_short_battle() + 1;
    for (int call = 1; call <= CALLS_TO_BEGIN + lines * CALLS_A_LINE; call++) {
        TestPath folder = scratch_path("killed");
        text_append(folder.text, sizeof folder.text, "-%d", call);
        pid_t child = 0;
        if (fork_doomed(call, &child)) {
            Recorder *doomed = short_battle();
            recorder_keep_in(doomed, folder.text, NULL);
            _exit(hash_at_end(doomed) == hash);
        }
        assert_int_equal(process_wait(child), -1);
        char path[PATH_SIZE];
        assert_int_equal(replay_find_unfinished(folder.text, path), call > CALLS_TO_BEGIN);
        if (call > CALLS_TO_BEGIN) {
            Recorder *recorder = recorder_resume(path, NULL);
            assert_non_null(recorder);
            assert_int_equal(recorder_replay(recorder)->command_count,
                             (call - CALLS_TO_BEGIN - 1) / CALLS_A_LINE);
            assert_true(hash_at_end(recorder) == hash);
            Verdict verdict;
            assert_true(replay_verify(path, test_catalogue(), &verdict, NULL));
            assert_true(verdict.is_complete && verdict.is_resimulated);
        }
    }
}

TEST(a_battle_tells_of_any_failed_call_and_its_file_catches_up)
{
    const TestPath folder = scratch_path("failing");
    const int lines = commands_in_short_battle() + 1;
    const int syncs = 1;
    for (int call = 1; call <= CALLS_TO_BEGIN + lines * CALLS_A_LINE + syncs; call++) {
        Recorder *recorder = short_battle();
        mishap.calls_left = call;
        assert_int_equal(recorder_keep_in(recorder, folder.text, NULL), call > CALLS_TO_BEGIN);
        while (recorder_trouble(recorder) == NULL) {
            assert_false(battle_is_over(&recorder_referee(recorder)->battle));
            test_play(recorder, 1);
        }
        assert_contains(recorder_trouble(recorder), strerror(ENOSPC));
        TestPath path;
        text_copy(path.text, sizeof path.text, recorder_path(recorder));
        Verdict verdict;
        if (call > CALLS_TO_BEGIN) {
            assert_true(replay_verify(path.text, test_catalogue(), &verdict, NULL));
            assert_true(verdict.command_count >= recorder_replay(recorder)->command_count - 1);
        }
        const uint64_t hash = hash_at_end(recorder);
        assert_true(replay_verify(path.text, test_catalogue(), &verdict, NULL));
        assert_true(verdict.is_complete && verdict.hash == hash);
    }
}
