/* The settings: their screen, their file, and the keys that they move. */
#include "base/file.h"
#include "game/stack.h"
#include "screens/replays/theatre.h"
#include "screens/settings/settings_screen.h"
#include "support/battle_driver.h"
#include "support/test.h"

#define HEAD "{\"format\": \"azurefire-settings\", \"version\": "

static const char FIXTURE[] = AZUREFIRE_CHECKOUT "/tests/store/fixtures/settings-1.json";

static char *contents(const char *path)
{
    char *text = file_read(path, MEBIBYTE, NULL, NULL);
    assert_non_null(text);
    return text;
}

TEST(the_version_1_file_is_read_and_written_back_the_same)
{
    char *published = contents(FIXTURE);
    const TestPath path = scratch_file("one/settings.json", published);
    Game *game = driver_start("one");
    assert_screen(game, "title");
    const Settings settings = *game_settings(game);
    assert_true(settings.is_full_screen && settings.reduces_motion);
    assert_int_equal(settings.scale, 80);
    assert_int_equal(settings.tempo, TEMPO_FAST);
    assert_int_equal(settings.volume, 35);
    assert_int_equal(bindings_translate(&settings, KEYS_BATTLE, '6'), 'q');
    assert_int_equal(bindings_translate(&settings, KEYS_BATTLE, KEY_SPACE), KEY_CTRL | 'e');
    assert_int_equal(bindings_translate(&settings, KEYS_THEATRE, KEY_SPACE), KEY_SPACE);

    assert_int_equal(remove(path.text), 0);
    preferences_change(game, &settings);
    char *written = contents(path.text);
    assert_string_equal(written, published);
    free(written);
    free(published);
    driver_stop(game);
}

TEST(every_choice_outlasts_a_restart)
{
    Game *game = driver_start("restart");
    const char *const presses[] = {"Settings",           "Full screen: On", "70%",  "Slow",
                                   "Reduced motion: On", "Master",          "Shoot"};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_click(game, presses[i]);
    }
    assert_screen_sound(game);
    driver_key(game, 'f');
    driver_focus(game, "Sounds");
    driver_key(game, KEY_LEFT);
    driver_focus(game, "Music");
    driver_key(game, KEY_RIGHT);
    driver_stop(game);

    game = driver_start("restart");
    const Settings *settings = game_settings(game);
    assert_true(settings->is_full_screen && settings->reduces_motion &&
                settings->master_auto_plays);
    assert_int_equal(settings->scale, 70);
    assert_int_equal(settings->tempo, TEMPO_SLOW);
    assert_int_equal(settings->volume, settings_default().volume - 5);
    assert_int_equal(settings->music_volume, settings_default().music_volume + 5);
    assert_int_equal(bindings_translate(settings, KEYS_BATTLE, '2'), 'f');
    driver_stop(game);
}

TEST(a_bad_file_is_explained_and_left_alone)
{
    static const char *const CASES[][2] = {
        {HEAD "2}", "newer"},
        {HEAD "1, \"volume\": 101}", "volume must be from 0 to 100"},
        {HEAD "1, \"music_volume\": -1}", "music_volume must be from 0 to 100"},
        {HEAD "1, \"window\": {\"x\": \"left\"}}", "window"},
        {HEAD "1, \"scale\": 0}", "scale must be from 60 to 100"},
        {HEAD "1, \"auto_play\": \"idle\"}", "auto_play must be tactical or master"},
        {HEAD "1, \"speed\": \"Warp\"}", "speed must be"},
        {HEAD "1, \"keys\": {\"fly\": \"F\"}}", "no action \"fly\""},
        {HEAD "1, \"keys\": {\"guard\": \"Enter\"}}", "Enter has a fixed use"},
        {HEAD "1, \"keys\": {\"guard\": \"1\"}}", "would both be on 1"},
        {HEAD, "settings.json"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const TestPath path = scratch_file("bad/settings.json", CASES[i][0]);
        Game *game = driver_start("bad");
        assert_screen(game, "dialog");
        assert_contains(preferences_trouble(game), CASES[i][1]);
        driver_key(game, KEY_F11);
        assert_true(game_settings(game)->is_full_screen);
        preferences_set_window(game, (WindowPlace){.width = 1280, .height = 720});
        char *kept = contents(path.text);
        assert_string_equal(kept, CASES[i][0]);
        free(kept);
        driver_stop(game);
    }
}

TEST(a_game_that_was_silenced_has_no_music)
{
    scratch_file("silent/settings.json", HEAD "1, \"volume\": 0}");
    Game *game = driver_start("silent");
    assert_int_equal(game_settings(game)->music_volume, 0);
    driver_stop(game);
}

TEST(moving_the_window_spares_a_file_that_was_edited_meanwhile)
{
    const WindowPlace place = {-1900, 40, 1400, 800, true};
    Game *game = driver_start("edited");
    const TestPath path = scratch_file("edited/settings.json", HEAD);
    preferences_set_window(game, place);
    char *kept = contents(path.text);
    assert_string_equal(kept, HEAD);
    free(kept);

    scratch_file("edited/settings.json", HEAD "1, \"scale\": 80}");
    preferences_set_window(game, place);
    driver_stop(game);
    game = driver_start("edited");
    const Settings *settings = game_settings(game);
    assert_int_equal(settings->scale, 80);
    assert_true(settings->window.x == place.x && settings->window.y == place.y &&
                settings->window.width == place.width && settings->window.height == place.height &&
                settings->window.is_maximised);
    driver_stop(game);
}

TEST(a_bad_file_can_be_set_aside)
{
    scratch_file("aside/settings.json", "nonsense");
    Game *game = driver_start("aside");
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Settings");
    assert_screen_sound(game);
    driver_click(game, "Set the old file aside");
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", game_host(game)->save_folder,
                strrchr(game->notice, ' ') + 1);
    driver_stop(game);
    char *kept = contents(path);
    assert_string_equal(kept, "nonsense");
    free(kept);
    game = driver_start("aside");
    assert_null(preferences_trouble(game));
    driver_stop(game);
}

static void rebind(Game *game, const char *action, Key key)
{
    settings_screen_open(game);
    driver_click(game, action);
    driver_key(game, key);
    screen_close(game);
}

TEST(a_moved_key_works_and_takes_the_place_of_another)
{
    Game *game = driver_battle("moved", "knight", "ogre");
    rebind(game, "Guard", '1');
    rebind(game, "Guard", KEY_F1);
    assert_true(driver_sees(game, "F1 has a fixed use"));
    assert_int_equal(driver_find(game, "Guard")->key, '1');
    assert_int_equal(driver_find(game, "Attack")->key, '6');
    const CreatureId who = battle_screen_battle(driver_battle_screen(game))->active;
    driver_key(game, '1');
    driver_await(game);
    assert_true(battle_screen_battle(driver_battle_screen(game))->creatures[who].is_guarding);
    driver_stop(game);
}

/* A key that Settings does not list could be given a second use. */
static void assert_keys_are_listed(Game *game)
{
    stack_settle(game);
    const Screen *screen = stack_top(game);
    for (const Widget *widget = screen->ui.widgets;
         widget < screen->ui.widgets + screen->ui.own_count; widget++) {
        bool is_listed = widget->key == KEY_NONE || binding_is_fixed(widget->key);
        for (int i = 0; i < binding_count(); i++) {
            const Binding *binding = binding_at(i);
            if (binding->usual == widget->key && (binding->scope & screen->type->keys) != 0) {
                is_listed = widget->kind != WIDGET_TILE || screen->type->keys != KEYS_BATTLE ||
                            strcmp(binding->name, widget->label) == 0;
            }
        }
        if (!is_listed) {
            fail_msg("Settings does not list \"%s\" on %s", widget_name(widget),
                     key_name(widget->key).text);
        }
    }
}

TEST(every_key_of_a_battle_and_the_theatre_can_be_moved)
{
    Game *game = driver_start("listed");
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_click(game, "Quick Battle");
    driver_await(game);
    assert_keys_are_listed(game);
    driver_click(game, "Fight");
    driver_await(game);
    assert_keys_are_listed(game);
    theatre_open(game, AZUREFIRE_CHECKOUT "/tests/store/fixtures/replay-1.azr");
    assert_screen(game, "theatre");
    assert_keys_are_listed(game);
    driver_stop(game);
}

TEST(a_newer_action_gives_way_to_a_key_that_was_moved_before)
{
    const Settings usual = {0};
    int tried = 0;
    for (int i = binding_count() - 1; strcmp(binding_at(i)->id, "take-over") != 0; i--, tried++) {
        const Key key = binding_key(&usual, i);
        char text[PATH_SIZE];
        int older = 0;
        while (binding_at(older)->scope != binding_at(i)->scope) {
            older++;
        }
        text_format(text, sizeof text, HEAD "1, \"keys\": {\"%s\": \"%s\"}}", binding_at(older)->id,
                    key_name(key).text);
        scratch_file("older/settings.json", text);
        Game *game = driver_start("older");
        assert_screen(game, "title");
        assert_int_equal(binding_key(game_settings(game), older), key);
        assert_int_not_equal(binding_key(game_settings(game), i), key);
        assert_true(bindings_check(game_settings(game), NULL));
        driver_stop(game);
    }
    assert_true(tried > 0);
}
