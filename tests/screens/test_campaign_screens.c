/* The campaign from the title to its ending: the map, the story, battles, spoils and Continue. */
#include "support/campaign_driver.h"

#include "campaign/steward.h"
#include "game/bindings.h"
#include "game/stack.h"
#include "screens/campaign/briefing.h"
#include "screens/campaign/realm_screen.h"
#include "screens/campaign/tale.h"
#include "sim/tally.h"
#include "store/replay_file.h"
#include "support/process.h"
#include "support/test.h"

#include <stdio.h>

enum {
    /* With it no battle is in doubt. */
    GREAT_SCORE = 4000000
};

static const Encounter *first_battle(void)
{
    return &test_catalogue()->encounters[0];
}

static Campaign mighty(void)
{
    Party party = test_ready_party();
    for (int hero = 0; hero < party.count; hero++) {
        party.heroes[hero].score = GREAT_SCORE;
    }
    return test_campaign(&party);
}

/* From the map to the first order of the selected battle. */
static void set_out(Game *game)
{
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    assert_screen(game, "battle");
}

static void auto_play(Game *game)
{
    driver_key(game, 'a');
    driver_await(game);
    assert_screen(game, "spoils");
}

static void retreat(Game *game)
{
    if (battle_is_deploying(battle_screen_battle(driver_battle_screen(game)))) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Retreat");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_screen(game, "spoils");
}

TEST(enter_alone_leads_from_a_new_campaign_to_its_first_battle)
{
    static const char *const WAY[] = {"new campaign", "tale", "campaign map", "briefing"};
    Game *game = driver_start("new");
    driver_choose_campaign(game, game_catalogue(game)->campaigns);
    for (int i = 0; i < COUNT_OF(WAY); i++) {
        assert_screen(game, WAY[i]);
        assert_screen_sound(game);
        driver_key(game, KEY_ENTER);
    }
    assert_true(battle_is_deploying(battle_screen_battle(driver_battle_screen(game))));
    assert_int_equal(driver_battle_screen(game)->view.camera.lead, LEAD_FIGHT);
    assert_ptr_equal(driver_saved_campaign("new").sortie.encounter, first_battle());
    driver_stop(game);
}

TEST(the_first_battle_gives_a_hint_on_each_turn_clear_of_the_cursor)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("hints", &campaign);
    set_out(game);
    const Hints *hints = &first_battle()->hints;
    assert_true(hints->count > 1);
    for (int i = 0; i < hints->count; i++) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
        char hint[2 * HINT_SIZE];
        bindings_name_keys(game_settings(game), hints->lines[i], hint, sizeof hint);
        assert_true(driver_sees(game, hint));
    }
    assert_screen_sound(game);

    const Box covered = driver_find(game, hints->lines[hints->count - 1])->box;
    driver_hover_at(game, box_centre(covered));
    assert_false(box_overlaps(driver_find(game, hints->lines[hints->count - 1])->box, covered));
    driver_stop(game);
}

static void move_key(Game *game, const char *action, Key key)
{
    int binding = 0;
    while (!text_same(binding_at(binding)->id, action)) {
        binding++;
    }
    Settings settings = *game_settings(game);
    assert_true(binding_move(&settings, binding, key, NULL));
    preferences_change(game, &settings);
}

TEST(hints_and_scouting_follow_keys_that_were_moved)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("moved", &campaign);
    move_key(game, "end-turn", 'e');
    move_key(game, "next-target", KEY_CTRL | 'n');
    move_key(game, "speed", 'v');
    driver_click(game, "To battle");
    driver_click(game, "Scout");
    assert_int_equal(driver_find(game, "Next speed")->key, 'v');
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Fight");
    driver_await(game);
    driver_key(game, 'e');
    driver_await(game);
    assert_true(driver_sees(game, "press Enter. E ends the turn."));
    driver_key(game, 'e');
    driver_await(game);
    assert_true(driver_sees(game, "or press Ctrl+N, to see"));

    char text[HINT_SIZE];
    bindings_name_keys(game_settings(game), "{{speed}} {end} {} {log}{speed", text, sizeof text);
    assert_string_equal(text, "{V} {end} {} L{speed");
    driver_stop(game);
}

static Game *quit_and_continue(Game *game, const char *save_folder)
{
    driver_stop(game);
    game = driver_start(save_folder);
    driver_click(game, "Continue");
    driver_await(game);
    return game;
}

TEST(hints_go_on_from_where_the_battle_was_quit)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("hinted", &campaign);
    set_out(game);
    for (int turn = 0; turn < 3; turn++) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    assert_true(driver_sees(game, "Hint 3 of"));
    game = quit_and_continue(game, "hinted");
    assert_true(driver_sees(game, "Hint 3 of"));

    const int steps = driver_count(game, EVENT_STEPPED);
    const Flood *reach = &driver_battle_screen(game)->previewer.reach.shortest;
    assert_true(reach->count > 1);
    driver_click_square(game, reach->squares[1]);
    assert_true(driver_count(game, EVENT_STEPPED) > steps);
    assert_true(driver_sees(game, "Hint 3 of"));
    game = quit_and_continue(game, "hinted");
    assert_true(driver_sees(game, "Hint 3 of"));
    driver_key(game, KEY_SPACE);
    driver_await(game);
    assert_true(driver_sees(game, "Hint 4 of"));
    driver_stop(game);
}

TEST(a_win_is_paid_saved_and_leads_to_camp_and_the_next_battle)
{
    Campaign campaign = mighty();
    const int gold = campaign.gold;
    Game *game = driver_campaign("win", &campaign);
    set_out(game);
    auto_play(game);
    assert_true(driver_sees(game, first_battle()->after));
    assert_screen_sound(game);
    campaign = driver_saved_campaign("win");
    assert_true(campaign_has_won(&campaign, first_battle()));
    assert_true(campaign.gold >= gold + first_battle()->gold);

    driver_click(game, "Watch the replay");
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Make camp");
    driver_click(game, "Done");
    driver_click(game, "To battle");
    assert_true(driver_sees(game, campaign_frontier(&campaign)->before));
    driver_stop(game);
}

TEST(a_retreat_costs_nothing_and_the_retry_has_new_dice)
{
    Campaign campaign = test_ready_campaign();
    Game *game = driver_campaign("retry", &campaign);
    set_out(game);
    const uint64_t seed = driver_battle_screen(game)->view.replay->seed;
    retreat(game);
    assert_true(driver_sees(game, "Nothing is lost"));
    assert_screen_sound(game);
    const Campaign saved = driver_saved_campaign("retry");
    campaign.battles_fought++;
    assert_campaigns_equal(&saved, &campaign);

    driver_click(game, "Try again");
    driver_await(game);
    assert_true(battle_is_deploying(battle_screen_battle(driver_battle_screen(game))));
    assert_true(driver_battle_screen(game)->view.replay->seed != seed);
    driver_stop(game);
}

TEST(a_battle_that_was_quit_goes_on_from_the_same_turn_and_counts_once)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("quit", &campaign);
    set_out(game);
    for (int turn = 0; turn < 3; turn++) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    const int events = driver_battle_screen(game)->view.replay->event_count;
    const CreatureId active = battle_screen_battle(driver_battle_screen(game))->active;
    driver_stop(game);

    game = driver_start("quit");
    driver_click(game, "Continue");
    driver_await(game);
    assert_int_equal(driver_battle_screen(game)->view.replay->event_count, events);
    assert_int_equal(battle_screen_battle(driver_battle_screen(game))->active, active);
    auto_play(game);
    const Campaign won = driver_saved_campaign("quit");
    assert_int_equal(won.battles_fought, 1);
    assert_true(campaign_has_won(&won, first_battle()));
    driver_stop(game);

    game = driver_start("quit");
    driver_click(game, "Continue");
    assert_screen(game, "campaign map");
    const Campaign later = driver_saved_campaign("quit");
    assert_campaigns_equal(&later, &won);
    driver_stop(game);
}

TEST(a_battle_whose_replay_is_gone_is_given_up)
{
    const Campaign campaign = test_ready_campaign();
    Game *game = driver_campaign("gone", &campaign);
    set_out(game);
    char path[PATH_SIZE];
    text_copy(path, sizeof path, recorder_path(driver_battle_screen(game)->recorder));
    driver_stop(game);
    assert_int_equal(remove(path), 0);

    game = driver_start("gone");
    driver_click(game, "Continue");
    assert_true(driver_sees(game, "Its replay is no longer there"));
    driver_key(game, KEY_ENTER);
    set_out(game);
    driver_stop(game);
}

TEST(every_briefing_is_sound_and_tells_its_story)
{
    Game *game = driver_start("briefings");
    const Catalogue *catalogue = game_catalogue(game);
    Journey journey = {0};
    Party party;
    assert_true(party_ready(catalogue, &party, NULL));
    Campaign *campaign = &journey.file.campaign;
    assert_true(campaign_begin(campaign, catalogue, &party,
                               (Outset){.difficulty = DIFFICULTY_HARD, .seed = 1}, NULL));
    campaign->vigours[0].wounds = 1;
    /* In mid-battle no odds are worked out, which keeps this quick. */
    campaign->sortie.encounter = &catalogue->encounters[0];
    for (int i = 0; i < catalogue->encounter_count; i++) {
        briefing_open(game, &journey, &catalogue->encounters[i]);
        assert_true(driver_sees(game, catalogue->encounters[i].before));
        char limit[ID_SIZE];
        text_format(limit, sizeof limit, " %d rounds", catalogue->encounters[i].rounds);
        assert_true(catalogue->encounters[i].rounds == 0 || driver_sees(game, limit));
        assert_screen_sound(game);
        driver_key(game, KEY_ESCAPE);
        campaign->is_won[i] = true;
    }
    driver_stop(game);
}

static int figures_shown(const Game *game)
{
    const Ui *ui = &stack_top(game)->ui;
    int count = 0;
    for (int i = 0; i < ui->own_count; i++) {
        count += ui->widgets[i].figure != NULL;
    }
    return count;
}

TEST(the_dead_are_all_warned_of_and_stand_in_no_picture)
{
    Journey journey = {.file.campaign = test_ready_campaign()};
    Campaign *campaign = &journey.file.campaign;
    const Catalogue *catalogue = campaign->catalogue;
    const Hero *heroes = campaign->party.heroes;
    campaign->vigours[1].status = campaign->vigours[3].status = STATUS_DEAD;
    campaign->vigours[0].food = campaign->vigours[4].food = campaign->vigours[5].food = 0;
    Game *game = driver_campaign("mourning", campaign);
    driver_click(game, "Leave");
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "Needs the temple"));
    assert_screen_sound(game);

    tale_open(game, campaign, &catalogue->chapters[catalogue->chapter_count - 1], TALE_CLOSING);
    assert_true(driver_sees(game, "The end"));
    assert_int_equal(figures_shown(game), PARTY_MAX - 2);

    briefing_open(game, &journey, catalogue->encounters);
    char text[DESCRIPTION_SIZE];
    text_format(text, sizeof text, "%s and %s need the temple", heroes[1].name, heroes[3].name);
    assert_true(driver_sees(game, text));
    text_format(text, sizeof text, "%s, %s and %s are starving", heroes[0].name, heroes[4].name,
                heroes[5].name);
    assert_true(driver_sees(game, text));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_briefing_works_out_the_odds_and_changes_the_difficulty)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("odds", &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Difficulty");
    assert_int_equal(driver_saved_campaign("odds").difficulty, DIFFICULTY_EASY);
    for (int polls = 0; driver_sees(game, "Working out the odds");) {
        poll_rest(&polls);
        game_tick(game);
    }
    assert_true(driver_sees(game, "wins 100% ("));
    driver_click(game, "Fight");
    const Squads foes = encounter_foes(first_battle(), DIFFICULTY_EASY);
    assert_int_equal(battle_screen_battle(driver_battle_screen(game))->standing[SIDE_SECOND],
                     squads_size(&foes) + squads_size(&first_battle()->leaders));
    driver_stop(game);
}

TEST(falling_back_from_a_run_asks_first)
{
    Campaign campaign = test_ready_campaign();
    test_march_to(&campaign, test_run_start());
    test_win(&campaign, test_run_start());
    Game *game = driver_campaign("run", &campaign);
    assert_true(driver_sees(game, "There is no camp before this battle"));
    assert_screen_sound(game);
    driver_click(game, "Fall back");
    assert_non_null(driver_saved_campaign("run").road);
    driver_click(game, "Fall back");
    assert_null(driver_saved_campaign("run").road);
    driver_click(game, "To battle");
    assert_true(driver_sees(game, test_run_start()->before));
    driver_stop(game);
}

TEST(the_last_win_tells_the_ending_and_the_story_can_be_read_back)
{
    Campaign campaign = mighty();
    const CampaignRow *row = campaign.row;
    test_march_to(&campaign, &row->encounters[row->encounter_count - 1]);
    campaign.difficulty = DIFFICULTY_EASY;
    steward_run(&campaign, &(Ledger){0});
    Game *game = driver_campaign("end", &campaign);
    assert_screen_sound(game);
    set_out(game);
    auto_play(game);
    driver_click(game, "Go on");
    assert_true(driver_sees(game, "The end"));
    for (int i = row->chapter_count - 1; i >= 0; i--) {
        assert_true(driver_sees(game, row->chapters[i].closing));
        assert_screen_sound(game);
        driver_key(game, 'b');
        assert_true(driver_sees(game, row->chapters[i].opening));
        driver_key(game, 'b');
    }
    for (int page = 0; page < 2 * row->chapter_count; page++) {
        assert_screen(game, "tale");
        driver_key(game, KEY_ENTER);
    }
    driver_click(game, "Leave");
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "The tale is told"));
    driver_stop(game);
}

TEST(a_chapters_last_win_turns_the_page_and_makes_camp)
{
    Campaign campaign = mighty();
    const Chapter *chapters = campaign.catalogue->chapters;
    for (Campaign next = campaign; campaign_chapter(&next) == chapters;) {
        campaign = next;
        test_win(&next, campaign_next_required(&next));
    }
    Game *game = driver_campaign("story", &campaign);
    set_out(game);
    auto_play(game);
    driver_click(game, "Go on");
    assert_true(driver_sees(game, chapters[0].closing));
    driver_click(game, "Go on");
    assert_true(driver_sees(game, chapters[1].opening));
    driver_click(game, "Go on");
    assert_screen(game, "camp");
    driver_stop(game);
}

TEST(the_spoils_say_what_a_new_level_brought)
{
    Campaign campaign = mighty();
    Hero *hero = &campaign.party.heroes[0];
    const Sheet before = test_sheet(hero);
    hero->score = before.next_score - 1;
    Game *game = driver_campaign("level", &campaign);
    set_out(game);
    auto_play(game);
    hero->score = before.next_score;
    char text[ID_SIZE];
    text_format(text, sizeof text, "+%d hp", test_sheet(hero).hp - before.hp);
    assert_true(driver_sees(game, text));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_damaged_campaign_is_named_kept_and_deleted_only_when_asked)
{
    const TestPath path = scratch_file("damaged/campaigns/broken.json", "{\"format\": ");
    Game *game = driver_start("damaged");
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "broken.json"));
    assert_non_null(driver_find(game, "Carry on")->disabled);
    assert_screen_sound(game);
    driver_click(game, "Delete");
    assert_true(platform_is_file(path.text));
    driver_click(game, "Delete");
    assert_false(platform_is_file(path.text));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_campaign_that_cannot_be_saved_says_so_and_is_saved_as_soon_as_it_can_be)
{
    const TestPath obstacle = scratch_file("blocked/campaigns", "a file, where the folder belongs");
    Game *game = driver_start("blocked");
    realm_screen_open(game, &(CampaignFile){.campaign = test_ready_campaign()});
    driver_ticks(game, 1);
    assert_true(driver_sees(game, "The campaign is not being saved"));
    driver_key(game, KEY_ENTER);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Leave");
    assert_true(driver_sees(game, "Leave without saving?"));
    driver_click(game, "Cancel");
    assert_screen(game, "campaign map");

    assert_int_equal(remove(obstacle.text), 0);
    driver_stop(game);
    assert_int_equal(driver_saved_campaign("blocked").party.count, PARTY_MAX);
}

TEST(a_party_made_for_the_campaign_is_chosen_for_it)
{
    Game *game = driver_start("made");
    driver_choose_campaign(game, game_catalogue(game)->campaigns);
    driver_click(game, "New party");
    driver_key(game, '7');
    driver_click(game, "Ready");
    driver_click(game, "Set out");
    assert_int_equal(driver_saved_campaign("made").party.count, 1);
    driver_stop(game);
}

TEST(the_field_is_scouted_and_a_foe_looked_up_without_beginning_the_battle)
{
    const Campaign campaign = test_ready_campaign();
    const Monster *foe = &campaign.catalogue->monsters[first_battle()->foes.list[0].monster.index];
    Game *game = driver_campaign("scout", &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Scout");
    assert_true(driver_sees(game, first_battle()->problem));
    assert_screen_sound(game);
    driver_key(game, KEY_RIGHT);
    driver_key(game, KEY_LEFT);
    driver_key(game, 'i');
    assert_screen(game, "inspector");
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, foe->name);
    assert_screen(game, "codex");
    assert_true(driver_find(game, foe->name)->is_selected);
    const Campaign saved = driver_saved_campaign("scout");
    assert_campaigns_equal(&saved, &campaign);
    driver_stop(game);
}

TEST(camp_after_a_defeat_leads_back_to_the_briefing)
{
    const Campaign campaign = test_ready_campaign();
    Game *game = driver_campaign("regroup", &campaign);
    set_out(game);
    retreat(game);
    driver_click(game, "Make camp");
    driver_click(game, "Done");
    assert_screen(game, "briefing");
    assert_true(driver_sees(game, first_battle()->before));
    driver_stop(game);
}

/* The note behind the first hint, whose caption follows it. */
static Box hint_note(Game *game)
{
    char caption[NAME_SIZE];
    text_format(caption, sizeof caption, "Hint 1 of %d", first_battle()->hints.count);
    const Widget *label = driver_find(game, caption);
    assert_non_null(label);
    assert_int_equal(label[-1].kind, WIDGET_NOTE);
    return label[-1].box;
}

TEST(a_hint_keeps_off_the_heroes_wherever_they_are_dragged)
{
    const Campaign campaign = mighty();
    Game *game = driver_campaign("unhidden", &campaign);
    set_out(game);
    driver_key(game, KEY_SPACE);
    driver_await(game);
    View *view = &driver_battle_screen(game)->view;
    const Box first = hint_note(game);
    int passed_under = 0;
    for (int x = -view->battle.setup->map.width; x < view->battle.setup->map.width; x++) {
        for (int y = 0; y < view->battle.setup->map.height; y++) {
            view->camera.goal = spot_of_square(square_at(x, y));
            camera_cut(&view->camera);
            driver_ticks(game, 1);
            const Box note = hint_note(game);
            for (int hero = 0; hero < campaign.party.count; hero++) {
                const Box box = camera_box_of(&view->camera, view->battle.creatures[hero].body);
                assert_false(box_overlaps(note, box));
                passed_under += box_overlaps(first, box);
            }
        }
    }
    assert_true(passed_under > 0);
    driver_stop(game);
}

TEST(the_spoils_show_who_did_most_for_the_winners)
{
    for (Side winner = SIDE_FIRST; winner < SIDE_COUNT; winner++) {
        const char *folder = winner == SIDE_FIRST ? "best" : "deadliest";
        Party lone = test_ready_party();
        lone.count = 1;
        const Campaign campaign = winner == SIDE_FIRST ? mighty() : test_campaign(&lone);
        Game *game = driver_campaign(folder, &campaign);
        set_out(game);
        char path[PATH_SIZE];
        text_copy(path, sizeof path, recorder_path(driver_battle_screen(game)->recorder));
        auto_play(game);
        assert_screen_sound(game);

        Replay *replay = replay_load(path, NULL, NULL);
        assert_int_equal(replay->last.winner, winner);
        Tally tallies[CREATURES_MAX];
        tally_events(replay->setup, replay->events, replay->event_count, tallies);
        int best = NONE;
        for (int who = 0, most = 0; who < replay->last.creature_count; who++) {
            const int merit = tallies[who].dealt + tallies[who].healed;
            if ((who < campaign.party.count) == (winner == SIDE_FIRST) && merit > most) {
                best = who;
                most = merit;
            }
        }
        const Widget *caption =
            driver_find(game, winner == SIDE_FIRST ? "Best of the day" : "Deadliest foe");
        assert_non_null(caption);
        assert_string_equal(caption[1].label, setup_name(replay->setup, (CreatureId)best).text);
        replay_free(replay);
        driver_stop(game);
    }
}
