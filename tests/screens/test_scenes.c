/* A mod's campaign from the title to its endings: scenes, forks, the journal and One Life. */
#include "support/campaign_driver.h"

#include "base/random.h"
#include "campaign/road.h"
#include "campaign/story.h"
#include "game/stack.h"
#include "screens/campaign/road_chart.h"
#include "store/campaign_file.h"
#include "support/mod_driver.h"
#include "support/test.h"

enum {
    MANY_CHOICES = 14,
    MONKEYS = 4,
    MONKEY_KEYS = 120,
    TABLE_SIZE = 4 * CELL_TEXT_SIZE,
    LONG_TEXT_SIZE = CELL_TEXT_SIZE - 2 * ID_SIZE,
};

static const char CAMPAIGNS[] = "id\tname\torder\tscore\tgold\tblurb\n"
                                "ferry\tThe Ferry\t1\t0\t50\tA river, and no boat.\n";
static const char CHAPTERS[] =
    "id\tname\tcampaign\tnumber\tregion\tplace\tbackdrop\topening\tclosing\n"
    "bank\tThe Bank\tferry\t1\tWet End\t500 100\tfen\tIt is raining.\tIt has stopped.\n";
static const char ENCOUNTERS[] =
    "id\tname\tchapter\torder\tlevel\tplace\tmap\tfoes\tneeds\tbefore\n"
    "upstream\tThe Weir\tbank\t30\t1\t500 300\tthe-wet-dog\tbar-patron\twent-up\tA weir.\n"
    "downstream\tThe Ford\tbank\t31\t2\t500 700\tthe-wet-dog\tbar-patron\twent-down\tA ford.\n"
    "grudge\tThe Ambush\tbank\t50\t2\t800 300\tthe-wet-dog\tbar-patron\trobbed\tHe is back.\n"
    "landing\tThe Landing\tbank\t40\t3\t700 500\tthe-wet-dog\tbar-patron\t\tA jetty.\n";
static const char SCENES[] = "id\tname\tchapter\torder\tplace\tending\tspeaker\ttext\n"
                             "hut\tThe Hut\tbank\t10\t100 500\t\tMaud\tThe ferryman is out.\n"
                             "cellar\tThe Cellar\t\t\t\t\tthief\tIt is dark down here.\n"
                             "post\tThe Post\tbank\t20\t135 500\t\t\tTwo ways.\n"
                             "across\tAcross\tbank\t60\t900 500\tyes\t\tDry at last.\n";
static const char CHOICES[] =
    "id\tscene\ttext\tneeds\trequires\tcheck\tsuccess\tfailure\tsuccess_text\tfailure_text\n"
    "pay\thut\tLeave a fare.\t\t\t\tgold -20; score 2500; item dagger-1\t\tA note says thanks.\n"
    "buy\thut\tBuy the hut.\t\t\t\tgold -900\n"
    "pry\thut\tLift the hatch.\t\t\tcha\tnext cellar\twound 1; next cellar\tIt gives.\tYou fall "
    "in.\n"
    "sing\thut\tCall him.\t\tfrost-brand\n"
    "secret\tpost\tA secret way.\trobbed\t\t\tset went-up\n"
    "rob\tcellar\tTake the jam.\t\t\t\tset robbed\n"
    "leave\tcellar\tClimb out.\n"
    "up\tpost\tGo upstream.\t\t\t\tset went-up\n"
    "down\tpost\tGo downstream.\t\t\t\tset went-down\n";

static Game *start_with(const char *folder, const char *scenes, const char *choices)
{
    const char *const files[] = {"campaigns.tsv",
                                 CAMPAIGNS,
                                 "chapters.tsv",
                                 CHAPTERS,
                                 "encounters.tsv",
                                 ENCOUNTERS,
                                 "scenes.tsv",
                                 scenes,
                                 "choices.tsv",
                                 choices,
                                 NULL};
    return driver_start_modded(folder, files);
}

static void set_out(Game *game)
{
    driver_click(game, "Set out");
    assert_true(driver_sees(game, "It is raining."));
    driver_key(game, KEY_ENTER);
    assert_screen(game, "campaign map");
}

static Game *begin(const char *folder)
{
    Game *game = start_with(folder, SCENES, CHOICES);
    driver_click(game, "The Ferry");
    set_out(game);
    return game;
}

/* The one last played, as it now is on disk. */
static Campaign saved(const Game *game)
{
    CampaignList list;
    assert_true(
        campaign_list_read(game_catalogue(game), game_host(game)->save_folder, &list, NULL));
    assert_true(list.count > 0 && list.entries[0].is_sound);
    const Campaign campaign = list.entries[0].file.campaign;
    campaign_list_free(&list);
    return campaign;
}

static void choose(Game *game, const char *text)
{
    assert_screen(game, "scene");
    driver_click(game, text);
    assert_screen_sound(game);
    driver_click(game, "Choose");
}

static void pay_and_go_upstream(Game *game)
{
    driver_click(game, "Go there");
    choose(game, "Leave a fare.");
    driver_click(game, "Go on");
    driver_click(game, "Go there");
    assert_false(driver_sees(game, "A secret way."));
    choose(game, "Go upstream.");
    assert_screen(game, "campaign map");
}

static void open_battle(Game *game)
{
    driver_click(game, "To battle");
    assert_screen_sound(game);
    driver_click(game, "Fight");
    driver_await(game);
}

static void win(Game *game)
{
    open_battle(game);
    driver_key(game, 'a');
    driver_await(game);
    assert_screen(game, "spoils");
    driver_key(game, KEY_ESCAPE);
}

static bool shows_picture(const Game *game, const char *picture)
{
    const Ui *ui = &stack_top(game)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->picture != NULL && strcmp(widget->picture, picture) == 0) {
            return true;
        }
    }
    return false;
}

TEST(the_title_offers_the_first_campaign_until_one_has_been_begun)
{
    Game *game = start_with("first", SCENES, CHOICES);
    assert_int_equal(driver_find(game, "The Ferry")->kind, WIDGET_GOLD_BUTTON);
    assert_screen_sound(game);
    driver_key(game, 'n');
    assert_true(driver_sees(game, "starting score of 0: level 1 in place of 5, with 50 gold"));
    assert_screen_sound(game);
    driver_click(game, "Another campaign");
    assert_true(driver_sees(game, "A river, and no boat."));
    assert_true(driver_sees(game, "1 to 3"));
    assert_true(shows_picture(game, "plain-map"));
    assert_screen_sound(game);
    driver_key(game, KEY_ENTER);
    set_out(game);
    const Campaign campaign = saved(game);
    assert_int_equal(party_level(&campaign.party), 1);
    driver_click(game, "Leave");
    assert_null(driver_find(game, "The Ferry"));
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "The Ferry  ·  chapter 1"));
    driver_stop(game);
}

TEST(each_choice_shows_its_terms_and_a_closed_one_is_refused)
{
    Game *game = begin("terms");
    driver_key(game, KEY_ENTER);
    const Campaign campaign = saved(game);
    Offers offers;
    story_offers(&campaign, campaign.row->stops[0].scene, &offers);
    char text[NAME_SIZE];
    text_format(text, sizeof text, "%s tries Cha", campaign.party.heroes[offers.list[2].hero].name);
    assert_true(driver_sees(game, text));
    text_format(text, sizeof text, "%d%%", offers.list[2].chance);
    assert_non_null(driver_find(game, text));
    assert_true(driver_sees(game, "20 gold") && driver_sees(game, "Failing costs 1 hp"));
    assert_true(driver_sees(game, "Frost Brand"));
    assert_non_null(driver_find(game, "Face of Maud"));
    assert_true(shows_picture(game, "backdrops/fen"));

    static const Key IDLE[] = {KEY_ENTER, KEY_ENTER, '2', KEY_ENTER, '4', KEY_ENTER};
    for (int i = 0; i < COUNT_OF(IDLE); i++) {
        driver_key(game, IDLE[i]);
        assert_int_equal(saved(game).journal_count, 0);
    }
    driver_key(game, KEY_DOWN);
    driver_key(game, KEY_ENTER);
    assert_true(driver_sees(game, "A note says thanks.") && driver_sees(game, "Paid 20 gold"));
    assert_true(driver_sees(game, "2,500 score for each hero") && driver_sees(game, "Dagger +1"));
    assert_true(driver_sees(game, "is level 2"));
    assert_int_equal(saved(game).gold, 30);
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_roll_is_saved_before_it_is_shown_and_the_next_scene_waits)
{
    Game *game = begin("roll");
    driver_click(game, "Go there");
    choose(game, "Lift the hatch.");
    assert_false(driver_sees(game, "It gives.") || driver_sees(game, "You fall in."));
    const JournalEntry entry = saved(game).journal[0];
    assert_in_range(entry.roll, 1, 100);
    driver_key(game, KEY_ENTER);
    assert_true(driver_sees(game, entry.has_failed ? "You fall in." : "It gives."));
    char text[NAME_SIZE];
    text_format(text, sizeof text, "%d", entry.roll);
    assert_non_null(driver_find(game, text));
    assert_screen_sound(game);
    driver_stop(game);

    game = driver_start("roll");
    driver_click(game, "Continue");
    assert_true(driver_sees(game, "It is dark down here."));
    driver_key(game, 'j');
    text_format(text, sizeof text, "needed %d or less, and rolled %d", entry.chance, entry.roll);
    assert_true(driver_sees(game, text) && driver_sees(game, "You chose: Lift the hatch."));
    assert_screen_sound(game);
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    assert_null(driver_find(game, "Camp"));
    driver_click(game, "Back to the scene");
    choose(game, "Climb out.");
    assert_screen(game, "campaign map");
    driver_stop(game);
}

static WaymarkKind kind_on_chart(const Game *game, const char *battle)
{
    static RoadChart chart;
    const Campaign campaign = saved(game);
    road_chart_draw(&chart, &campaign);
    return chart.marks[road_find(&campaign, true, battle) - campaign.row->stops].kind;
}

TEST(a_fork_shows_its_roads_and_nothing_that_lies_along_them)
{
    Game *game = begin("fork");
    assert_int_equal(kind_on_chart(game, "upstream"), WAYMARK_NONE);
    assert_int_equal(kind_on_chart(game, "landing"), WAYMARK_AHEAD);
    driver_click(game, "Go there");
    choose(game, "Lift the hatch.");
    driver_key(game, KEY_ENTER);
    driver_key(game, KEY_ENTER);
    choose(game, "Take the jam.");
    assert_true(driver_sees(game, "The road forks here."));
    assert_int_equal(kind_on_chart(game, "upstream"), WAYMARK_UNCHOSEN);
    assert_int_equal(kind_on_chart(game, "downstream"), WAYMARK_UNCHOSEN);
    assert_int_equal(kind_on_chart(game, "grudge"), WAYMARK_NONE);
    assert_true(driver_find(game, "The Weir") == NULL && driver_find(game, "The Ford") == NULL);
    assert_screen_sound(game);

    driver_click(game, "Go there");
    assert_true(driver_sees(game, "A secret way."));
    choose(game, "Go downstream.");
    assert_int_equal(kind_on_chart(game, "upstream"), WAYMARK_CLOSED);
    assert_non_null(driver_find(game, "The Ford"));
    win(game);
    assert_non_null(driver_find(game, "The road not taken"));
    assert_null(driver_find(game, "The Weir"));
    driver_click(game, "The Post");
    assert_true(driver_sees(game, "You chose: Go downstream."));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_ending_is_told_and_the_party_goes_on_with_its_stash)
{
    Game *game = begin("ending");
    pay_and_go_upstream(game);
    win(game);
    win(game);
    driver_click(game, "Go there");
    assert_screen(game, "tale");
    assert_true(driver_sees(game, "The end") && driver_sees(game, "Dry at last."));
    assert_screen_sound(game);
    driver_click(game, "Journal");
    static const char *const BACKWARDS[] = {"Dry at last.", "A jetty.", "A weir.", "Two ways.",
                                            "Paid 20 gold  ·  2,500 score each  ·  Dagger +1"};
    for (int i = 0; i < COUNT_OF(BACKWARDS); i++) {
        assert_true(driver_sees(game, BACKWARDS[i]));
        driver_key(game, KEY_UP);
    }
    driver_key(game, KEY_ESCAPE);
    const Campaign finished = saved(game);
    driver_click(game, "Next campaign");
    assert_screen_sound(game);
    driver_click(game, "Set out");

    CampaignList list;
    assert_true(
        campaign_list_read(game_catalogue(game), game_host(game)->save_folder, &list, NULL));
    assert_int_equal(list.count, 2);
    const Campaign *next =
        &list.entries[list.entries[0].file.campaign.row == finished.row].file.campaign;
    assert_ptr_equal(next->row, catalogue_offered_campaign(game_catalogue(game), finished.row));
    assert_true(finished.stash_count > 0 && next->stash_count == finished.stash_count);
    campaign_list_free(&list);
    driver_stop(game);
}

TEST(perks_that_the_starting_score_brings_are_offered_at_once)
{
    Game *game = start_with("perks", SCENES, CHOICES);
    driver_stop(game);
    scratch_file("perks/mods/trial/campaigns.tsv",
                 "id\tname\torder\tscore\nferry\tThe Ferry\t1\t400000\n");
    game = driver_start("perks");
    driver_click(game, "The Ferry");
    assert_true(driver_sees(game, "You will be offered"));
    driver_click(game, "Set out");
    driver_key(game, KEY_ENTER);
    assert_screen(game, "camp");
    assert_true(driver_find(game, "Perks")->is_selected);
    driver_stop(game);
}

TEST(one_life_warns_before_a_retreat_and_its_story_is_kept)
{
    Game *game = start_with("life", SCENES, CHOICES);
    driver_click(game, "The Ferry");
    driver_click(game, "One Life");
    set_out(game);
    assert_true(driver_sees(game, "One Life"));
    pay_and_go_upstream(game);
    win(game);
    open_battle(game);
    driver_key(game, KEY_SPACE);
    driver_await(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Retreat");
    assert_true(driver_sees(game, "ends the whole campaign"));
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_screen(game, "epitaph");
    driver_stop(game);

    game = driver_start("life");
    assert_null(driver_find(game, "Continue"));
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "It ended at The Landing."));
    assert_screen_sound(game);
    driver_click(game, "Read its story");
    assert_true(driver_sees(game, "won 1 battle, made 2 choices") &&
                driver_sees(game, "Go upstream."));
    const Exploit felled = saved(game).exploits[EXPLOIT_FELLED];
    assert_int_equal(felled.amount, 1);
    char text[3 * NAME_SIZE];
    text_format(text, sizeof text, "%s, at The Weir", felled.hero);
    assert_true(driver_sees(game, text));
    assert_screen_sound(game);
    driver_click(game, "Watch the last battle");
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    assert_true(driver_find(game, "To battle") == NULL && driver_find(game, "Camp") == NULL);
    assert_screen_sound(game);
    driver_click(game, "Read its story");
    driver_click(game, "Close the book");
    assert_screen(game, "campaigns");
    driver_stop(game);
}

TEST(a_mod_brings_its_own_map_and_backdrop)
{
    static const char PICTURE[] = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"16\" "
                                  "height=\"9\"><path d=\"M0 0H16V9H0Z\"/></svg>";
    driver_stop(start_with("art", SCENES, CHOICES));
    scratch_file("art/mods/trial/campaigns.tsv",
                 "id\tname\torder\tscore\tpicture\nferry\tThe Ferry\t1\t0\triver\n");
    scratch_file("art/mods/trial/art/backdrops/River.svg", PICTURE);
    scratch_file("art/mods/trial/art/backdrops/fen.svg", PICTURE);
    Game *game = driver_start("art");
    assert_non_null(mods_picture(&game_catalogue(game)->mods, "backdrops/fen"));
    driver_click(game, "The Ferry");
    driver_click(game, "Set out");
    const Widget *camp = stack_top(game)->ui.widgets;
    assert_string_equal(camp->picture, "backdrops/fen-camp");
    assert_string_equal(camp->stand_in, "backdrops/fen");
    driver_key(game, KEY_ENTER);
    assert_true(shows_picture(game, "backdrops/river"));
    driver_stop(game);
}

TEST(keys_at_random_play_no_scene_twice_and_leave_every_screen_sound)
{
    static const Key KEYS[] = {KEY_ENTER, KEY_ENTER, KEY_ENTER, KEY_ESCAPE, KEY_UP,
                               KEY_DOWN,  KEY_TAB,   KEY_SPACE, KEY_END,    KEY_F1,
                               '1',       '2',       '3',       '4',        'j'};
    int played = 0;
    for (int seed = 0; seed < MONKEYS; seed++) {
        char folder[ID_SIZE];
        text_format(folder, sizeof folder, "monkey-%d", seed);
        Game *game = begin(folder);
        Random random = random_stream((uint64_t)seed, PURPOSE_COSMETIC, 0);
        for (int i = 0; i < MONKEY_KEYS && driver_find(game, "To battle") == NULL; i++) {
            if (driver_find(game, "Go there") != NULL) {
                driver_click(game, "Go there");
            } else if (driver_find(game, "Back to the scene") != NULL) {
                driver_click(game, "Back to the scene");
            }
            driver_key(game, KEYS[random_below(&random, COUNT_OF(KEYS))]);
            char report[TABLE_SIZE];
            if (walk_faults(game, report, sizeof report) > 0) {
                fail_msg("%s", report);
            }
        }
        const Campaign campaign = saved(game);
        for (int i = 1; i < campaign.journal_count; i++) {
            assert_string_not_equal(campaign.journal[i].scene, campaign.journal[i - 1].scene);
        }
        played += campaign.journal_count;
        driver_stop(game);
    }
    assert_true(played >= MONKEYS);
}

static const Widget *scrolled_text(const Game *game)
{
    const Ui *ui = &stack_top(game)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->kind == WIDGET_LABEL && widget->limit > 0) {
            return widget;
        }
    }
    fail_msg("no text is scrolled");
    return NULL;
}

TEST(a_whole_cell_of_any_script_and_many_choices_can_be_read_and_chosen)
{
    static const char *const WORDS[] = {"Wide words. ", "Жар-птица ", "龍の川"};
    for (int script = 0; script < COUNT_OF(WORDS); script++) {
        char words[LONG_TEXT_SIZE] = "";
        while (strlen(words) + strlen(WORDS[script]) < sizeof words) {
            text_append(words, sizeof words, "%s", WORDS[script]);
        }
        char scenes[TABLE_SIZE];
        text_format(scenes, sizeof scenes, "%slong\tLong\tbank\t1\t300 300\t\tMaud\t%s\n", SCENES,
                    words);
        char choices[TABLE_SIZE];
        text_copy(choices, sizeof choices, CHOICES);
        for (int i = 1; i < MANY_CHOICES; i++) {
            text_append(choices, sizeof choices, "way-%d\tlong\tWay %d\n", i, i);
        }
        text_append(choices, sizeof choices, "last\tlong\t%s\t\t\t\tgold 1\t\t%s\n", words, words);
        char folder[ID_SIZE];
        text_format(folder, sizeof folder, "long-%d", script);
        Game *game = start_with(folder, scenes, choices);
        driver_click(game, "The Ferry");
        set_out(game);
        driver_key(game, KEY_ENTER);
        assert_screen_sound(game);
        driver_key(game, KEY_PAGE_DOWN);
        assert_true(scrolled_text(game)->value > 0);
        driver_key(game, KEY_UP);
        assert_screen_sound(game);
        driver_key(game, KEY_ENTER);
        assert_string_equal(saved(game).journal[0].choice, "last");
        assert_screen_sound(game);
        driver_key(game, 'j');
        driver_key(game, KEY_PAGE_DOWN);
        assert_true(scrolled_text(game)->value > 0);
        assert_screen_sound(game);
        driver_stop(game);
    }
}
