/* A battle from the title to its results: saving, continuing, auto-play and time. */
#include "game/bindings.h"
#include "game/stack.h"
#include "screens/battle/quick_battle.h"
#include "screens/common/dossier.h"
#include "screens/common/inspector.h"
#include "support/battle_driver.h"
#include "support/content.h"
#include "support/recording.h"
#include "support/test.h"

static Game *quick_battle(const char *save_folder)
{
    Game *game = driver_start(save_folder);
    driver_click(game, "Quick Battle");
    driver_await(game);
    return game;
}

TEST(auto_play_reaches_the_results_and_the_replay)
{
    Game *game = quick_battle("whole");
    assert_screen_sound(game);
    BattleScreen *screen = driver_battle_screen(game);
    preferences_set_tempo(game, TEMPO_FAST);
    driver_click(game, "Auto");
    driver_ticks(game, 2);
    assert_screen_sound(game);
    driver_await(game);
    assert_screen(game, "results");
    assert_true(battle_equal(&screen->view.battle, battle_screen_battle(screen)));
    assert_screen_sound(game);
    driver_key(game, '2');
    assert_screen_sound(game);
    driver_click(game, "Watch the replay");
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);

    const uint64_t seed = screen->view.replay->seed;
    driver_click(game, "Fight again");
    driver_await(game);
    screen = driver_battle_screen(game);
    assert_false(screen->is_all_automatic);
    assert_true(battle_is_deploying(battle_screen_battle(screen)));
    assert_true(screen->view.replay->seed != seed);
    driver_stop(game);
}

TEST(any_key_stops_auto_play_and_does_nothing_else)
{
    Game *game = quick_battle("stop");
    const BattleScreen *screen = driver_battle_screen(game);
    driver_key(game, 'a');
    driver_ticks(game, 30);
    driver_key(game, 'l');
    assert_true(driver_sees(game, "Auto-play is off"));
    driver_await(game);
    assert_true(screen->is_waiting);

    const CreatureId hero = battle_screen_battle(screen)->active;
    driver_key(game, 'h');
    driver_await(game);
    assert_true(screen->is_automatic[hero]);
    assert_int_not_equal(battle_screen_battle(screen)->active, hero);
    assert_screen_sound(game);
    int binding = 0;
    while (!text_same(binding_at(binding)->id, "auto-all")) {
        binding++;
    }
    Settings settings = *game_settings(game);
    assert_true(binding_move(&settings, binding, KEY_CTRL | KEY_BACKSPACE, NULL));
    preferences_change(game, &settings);
    assert_screen_sound(game);
    assert_int_equal(driver_find(game, "Stop auto")->key, KEY_CTRL | KEY_BACKSPACE);
    driver_click(game, "Stop auto");
    assert_false(battle_screen_is_on_auto(screen));

    driver_key(game, KEY_ESCAPE);
    assert_int_equal(driver_find(game, "Auto-play everyone")->key, KEY_CTRL | KEY_BACKSPACE);
    assert_screen_sound(game);
    assert_true(binding_move(&settings, binding, 't', NULL));
    preferences_change(game, &settings);
    assert_screen_sound(game);
    assert_int_equal(driver_find(game, "Auto-play everyone")->key, KEY_NONE);
    assert_int_equal(driver_find(game, "Leave for the title")->key, 't');
    driver_stop(game);
}

/* Opens a duel in which the computer's ogre is about to act. */
static Game *watch_an_ogre(const char *save_folder)
{
    Game *game = driver_start(save_folder);
    Matchup matchup = test_matchup("troll", "ogre", "open");
    ReplayFacts facts = {0};
    facts.sides[SIDE_SECOND].player = PLAYER_TACTICAL;
    battle_screen_open(game, &matchup, 1, facts);
    const BattleScreen *screen = driver_battle_screen(game);
    while (screen->view.battle.round == 0 || screen->view.actor != 1) {
        if (screen->is_waiting) {
            driver_key(game, KEY_SPACE);
        }
        game_tick(game);
    }
    return game;
}

TEST(a_retreat_can_be_ordered_out_of_turn)
{
    Game *game = watch_an_ogre("retreat");
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    driver_click(game, "Menu");
    driver_click(game, "Retreat");
    driver_key(game, KEY_ENTER);
    driver_await(game);
    assert_int_equal(battle->ending, ENDING_RETREAT);
    assert_int_equal(battle->winner, SIDE_SECOND);
    driver_stop(game);
}

TEST(a_key_hurries_a_turn_and_changes_nothing_in_it)
{
    int64_t ticks[2];
    uint64_t hashes[2];
    for (int hurries = 0; hurries <= 1; hurries++) {
        Game *game = watch_an_ogre("hurry");
        const int64_t start = game_ticks(game);
        driver_send(game, (Input){.kind = hurries ? INPUT_KEY : INPUT_POINTER_MOVE, .key = 'j'});
        driver_await(game);
        ticks[hurries] = game_ticks(game) - start;
        hashes[hurries] = replay_hash(driver_battle_screen(game)->view.replay);
        driver_stop(game);
    }
    assert_true(2 * ticks[1] < ticks[0]);
    assert_true(hashes[0] == hashes[1]);
}

TEST(reduced_motion_leaves_no_lunge_lean_or_flash)
{
    for (int is_reduced = 0; is_reduced <= 1; is_reduced++) {
        Game *game = watch_an_ogre("calm");
        Settings settings = *game_settings(game);
        settings.reduces_motion = is_reduced;
        preferences_change(game, &settings);
        const View *view = &driver_battle_screen(game)->view;
        bool has_stirred = false;
        while (!driver_battle_screen(game)->is_waiting) {
            game_tick(game);
            const Posture ogre =
                animation_posture(&view->animation, &view->battle, 1, (float)view->clock);
            has_stirred |=
                ogre.lean != 0 || ogre.shift.x != 0 || ogre.shift.y != 0 || ogre.flash > 0;
        }
        assert_int_equal(has_stirred, !is_reduced);
        driver_stop(game);
    }
}

TEST(the_computer_gives_one_command_a_tick)
{
    Game *game = driver_battle("pace", "4 troll", "6 ogre");
    const Replay *replay = driver_battle_screen(game)->view.replay;
    driver_key(game, 'a');
    for (int i = 0; i < 20; i++) {
        const int before = replay->command_count;
        game_tick(game);
        assert_int_equal(replay->command_count, before + 1);
    }
    driver_stop(game);
}

TEST(a_battle_that_was_left_is_continued)
{
    Game *game = driver_start("continue");
    assert_null(driver_find(game, "Continue"));
    driver_click(game, "Quick Battle");
    for (int i = 0; i < 4; i++) {
        driver_await(game);
        driver_key(game, KEY_SPACE);
    }
    driver_await(game);
    const uint64_t hash = replay_hash(driver_battle_screen(game)->view.replay);
    const CreatureId active = battle_screen_battle(driver_battle_screen(game))->active;
    driver_click(game, "Menu");
    driver_click(game, "Leave for the title");
    assert_non_null(driver_find(game, "Continue"));
    driver_stop(game);

    game = driver_start("continue");
    driver_click(game, "Continue");
    driver_await(game);
    assert_true(replay_hash(driver_battle_screen(game)->view.replay) == hash);
    assert_int_equal(driver_battle_screen(game)->view.battle.active, active);
    driver_key(game, 'l');
    assert_screen_sound(game);
    assert_true(driver_sees(game, "Round 1") || driver_sees(game, "rolls"));
    driver_stop(game);
}

TEST(a_failed_save_is_told_once_and_play_goes_on)
{
    scratch_file("blocked/replays", "a file where the folder should be");
    Game *game = quick_battle("blocked");
    assert_true(driver_sees(game, "The battle is not being saved"));
    driver_key(game, KEY_ENTER);
    for (int i = 0; i < 3; i++) {
        driver_await(game);
        driver_key(game, KEY_SPACE);
    }
    driver_await(game);
    assert_true(driver_count(game, EVENT_TURN_ENDED) >= 2);
    driver_stop(game);
}

TEST(the_loop_may_sleep_while_a_person_thinks)
{
    Game *game = quick_battle("sleep");
    assert_true(game_is_moving(game));
    driver_ticks(game, 8 * TICKS_PER_SECOND);
    assert_false(game_is_moving(game));
    driver_stop(game);
}

/* A key goes in at the start of each sixth of a second, which is a whole number of frames. */
static uint64_t state_after_playing_at(int frames_a_second, const char *save_folder)
{
    static const Key KEYS[] = {KEY_TAB,   KEY_ENTER, KEY_RIGHT, '+',
                               KEY_SPACE, KEY_UP,    KEY_ENTER, '-'};
    const int64_t frames = INT64_C(40) * frames_a_second;
    Game *game = driver_start(save_folder);
    quick_battle_open(game, NULL);
    int presses = 0;
    for (int64_t frame = 0; frame < frames; frame++) {
        const bool is_over = strcmp(screen_top_type(game)->name, "results") == 0;
        if (frame % (frames_a_second / 6) == 0 && !is_over) {
            game_queue(game, &(Input){.kind = INPUT_KEY, .key = KEYS[presses++ % COUNT_OF(KEYS)]});
        }
        const int64_t second = MICROSECONDS_PER_SECOND;
        const int64_t round_up = frames_a_second - 1;
        game_advance(game, ((frame + 1) * second + round_up) / frames_a_second -
                               (frame * second + round_up) / frames_a_second);
    }
    if (strcmp(screen_top_type(game)->name, "results") == 0) {
        screen_close(game);
    }
    const View *view = &driver_battle_screen(game)->view;
    assert_true(view->replay->command_count > 20);
    const Point corner = camera_point_of(&view->camera, (Spot){0, 0});
    const int64_t facts[] = {game_ticks(game), view->shown, view->clock, corner.x, corner.y};
    uint64_t hash = replay_hash(view->replay);
    for (int i = 0; i < COUNT_OF(facts); i++) {
        hash = hash_number(hash, (uint64_t)facts[i]);
    }
    driver_stop(game);
    return hash;
}

TEST(the_frame_rate_changes_nothing)
{
    const uint64_t usual = state_after_playing_at(60, "sixty");
    assert_true(state_after_playing_at(30, "thirty") == usual);
    assert_true(state_after_playing_at(144, "gross") == usual);
}

TEST(every_monster_can_be_inspected)
{
    char everyone[CELL_TEXT_SIZE] = "";
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->monster_count; i++) {
        text_join(everyone, sizeof everyone, ",", catalogue->monsters[i].key);
    }
    Game *game = driver_battle("inspect", "party", everyone);
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    const Body troll = battle->creatures[driver_creature(game, "Troll")].body;
    driver_click_at(game, driver_reveal(game, spot_of_square(troll.at)), MOUSE_RIGHT);
    assert_true(driver_sees(game, "Regenerates"));
    for (int i = 0; i < battle->creature_count; i++) {
        assert_screen(game, "inspector");
        assert_screen_sound(game);
        assert_false(driver_sees(game, "{"));
        driver_key(game, KEY_RIGHT);
    }
    driver_stop(game);
}

TEST(every_lineup_mixes_the_four_footprints)
{
    const Catalogue *catalogue = test_catalogue();
    assert_true(catalogue->lineup_count > 0);
    for (int i = 0; i < catalogue->lineup_count; i++) {
        const Stock *foes = &catalogue->lineups[i].foes;
        unsigned footprints = 0;
        for (int j = 0; j < foes->count; j++) {
            footprints |= 1U << catalogue->monsters[foes->entries[j].row.index].footprint;
        }
        assert_int_equal(footprints, 0xf);
    }
}

TEST(a_small_party_is_filled_up_and_a_strong_one_meets_its_tier)
{
    Game *game = driver_start("tiers");
    const Catalogue *catalogue = game_catalogue(game);
    Party party;
    assert_true(party_ready(catalogue, &party, NULL));
    party.count = 2;
    for (int i = 0; i < catalogue->lineup_count; i++) {
        const int level = catalogue->lineups[i].level;
        assert_true(party_set_level(catalogue, &party, level, NULL));
        quick_battle_open(game, &party);
        const View *view = &driver_battle_screen(game)->view;
        assert_int_equal(view->battle.standing[SIDE_FIRST], PARTY_MAX);
        const int drawn = rows_find(&lineup_schema, catalogue->lineups, catalogue->lineup_count,
                                    view->replay->facts.title, NULL);
        assert_int_equal(catalogue->lineups[drawn].level, level);
        screen_close(game);
    }
    driver_stop(game);
}

/* Thousands of keys and clicks at random, through every list and menu. */
TEST(nothing_that_a_person_does_parts_the_screen_from_the_battle)
{
    static const Key KEYS[] = {
        KEY_TAB, KEY_ENTER, KEY_ENTER, KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_UP, KEY_SPACE, KEY_PAD_9,
        '1',     '2',       '3',       '3',      '4',      '5',      '6',    '7',       '8',
        '9',     'x',       'w',       'g',      'i',      '-',      '+'};
    Game *game =
        driver_battle("random", "party", "high-priest, dracandros, beholder, black-dragon, troll");
    const BattleScreen *screen = driver_battle_screen(game);
    Random random = random_stream(1, PURPOSE_COSMETIC, 0);
    for (int i = 0; i < 6000 && !battle_is_over(battle_screen_battle(screen)); i++) {
        const int x = random_below(&random, LAYOUT_WIDTH);
        const int y =
            screen->view.camera.clear.y + random_below(&random, screen->view.camera.clear.h);
        const bool can_back_out = strcmp(screen_top_type(game)->name, "battle") != 0 ||
                                  screen->previewer.intent.ability != NONE;
        /* The menu could leave the battle, and free its screen. */
        const bool is_in_menu = strcmp(screen_top_type(game)->name, "battle menu") == 0;
        if (is_in_menu || (can_back_out && random_percent(&random, 15))) {
            driver_key(game, KEY_ESCAPE);
        } else if (random_percent(&random, 20)) {
            driver_click_at(game, (Point){x, y}, MOUSE_LEFT);
        } else {
            driver_key(game, KEYS[random_below(&random, COUNT_OF(KEYS))]);
        }
        assert_true(!screen->is_waiting ||
                    battle_equal(&screen->view.battle, battle_screen_battle(screen)));
    }
    assert_true(screen->view.replay->command_count > 20);
    driver_stop(game);
}

/* It follows its list, and its `value` is the first line in view. */
static const Widget *dossier_text(const Ui *ui)
{
    int list = 0;
    while (ui->widgets[list].kind != WIDGET_LIST) {
        assert_true(++list < ui->own_count);
    }
    return &ui->widgets[list + 1];
}

TEST(icons_scroll_with_the_inspector_and_each_page_starts_at_its_top)
{
    Game *game = driver_battle("dossier", "party", "ogre");
    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    const CreatureId wizard = driver_creature(game, "Orsolo");
    static DossierPage page;
    dossier_write(game_catalogue(game), battle, wizard, &page);
    inspector_open(game, battle, wizard);
    driver_ticks(game, 1);
    const Ui *ui = &stack_top(game)->ui;
    const Widget *text = dossier_text(ui);
    driver_hover_at(game, box_centre(text->box));
    for (int first = -1; text->value > first; text = dossier_text(ui)) {
        first = text->value;
        const int line_height = type_line_height(text->style.type);
        const Widget *icon = text + 1;
        for (int i = 0; i < page.entry_count; i++) {
            char before[DOSSIER_SIZE];
            text_format(before, sizeof before, "%.*s", (int)page.entries[i].start - 1, page.text);
            const int drop =
                ui_text_height(ui, text->style.type, before, text->box.w) - first * line_height;
            if (drop >= 0 && drop + line_height <= text->box.h) {
                assert_true(icon < ui->widgets + ui->own_count);
                assert_string_equal(icon->icon, page.entries[i].icon);
                assert_between(icon->box.y - text->box.y, drop, drop + line_height - 1);
                icon++;
            }
        }
        assert_ptr_equal(icon, ui->widgets + ui->own_count);
        driver_send(game, (Input){.kind = INPUT_WHEEL, .notches = -1});
    }
    assert_true(text->value > 0);
    driver_key(game, KEY_LEFT);
    text = dossier_text(ui);
    assert_true(text->limit * type_line_height(text->style.type) > text->box.h);
    assert_int_equal(text->value, 0);
    driver_stop(game);
}
