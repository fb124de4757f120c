/* A battle of the campaign goes on and counts, whatever becomes of its file. */
#include "support/campaign_driver.h"
#include "support/recording.h"
#include "support/test.h"

#include <sys/resource.h>

enum {
    SURE_SCORE = 4000000, /* with it the first battle is in no doubt */
};

/* `path` receives that of the battle's file. */
static Game *in_first_battle(const char *save_folder, TestPath *path)
{
    Campaign campaign = test_ready_campaign();
    for (int hero = 0; hero < campaign.party.count; hero++) {
        campaign.party.heroes[hero].score = SURE_SCORE;
    }
    Game *game = driver_campaign(save_folder, &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    text_copy(path->text, sizeof path->text, recorder_path(driver_battle_screen(game)->recorder));
    return game;
}

static void assert_won(Game *game, const char *save_folder)
{
    assert_screen(game, "spoils");
    const Campaign saved = driver_saved_campaign(save_folder);
    assert_int_equal(campaign_wins(&saved), 1);
    driver_stop(game);
}

TEST(a_battle_whose_file_was_deleted_can_be_left_and_continued)
{
    TestPath path;
    Game *game = in_first_battle("deleted", &path);
    const int events = driver_battle_screen(game)->view.replay->event_count;
    assert_int_equal(remove(path.text), 0);
    driver_stop(game);

    game = driver_start("deleted");
    driver_click(game, "Continue");
    driver_await(game);
    assert_int_equal(driver_battle_screen(game)->view.replay->event_count, events);
    driver_key(game, 'a');
    driver_await(game);
    assert_won(game, "deleted");
}

/* The system's limit on a file stands in for the format's, which takes far longer to reach. */
TEST(a_battle_that_outgrows_its_file_says_so_once_and_counts)
{
    TestPath path;
    Game *game = in_first_battle("outgrown", &path);
    char *so_far = test_read(path.text);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    platform_survive_file_limit();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(so_far), usual.rlim_max});
    free(so_far);
    driver_key(game, 'a');
    driver_await(game);
    const bool is_told = driver_sees(game, "The battle is not being saved");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(is_told);
    assert_won(game, "outgrown");
}
