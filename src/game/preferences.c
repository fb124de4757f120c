#include "game/preferences.h"

#include "base/file.h"
#include "game/bindings.h"
#include "game/stack.h"

static bool settle_keys(Settings *settings, Error *error)
{
    bindings_make_way(settings);
    return bindings_check(settings, error);
}

void preferences_load(Game *game)
{
    Preferences *preferences = &game->preferences;
    const char *folder = game->host.save_folder;
    Error *trouble = &preferences->trouble;
    if (!settings_file_read(folder, &preferences->settings, trouble)) {
        preferences->is_unreadable = true;
    } else if (!settle_keys(&preferences->settings, trouble)) {
        error_prefix(trouble, "the keys in %s/settings.json", folder);
        preferences->settings.rebinding_count = 0;
        preferences->is_unreadable = true;
    }
}

const Settings *game_settings(const Game *game)
{
    return &game->preferences.settings;
}

static void save(Game *game)
{
    Error error;
    if (!game->preferences.is_unreadable &&
        !settings_file_write(game->host.save_folder, game_settings(game), &error)) {
        screen_notice(game, "The settings could not be saved: %s", error.message);
    }
}

void preferences_change(Game *game, const Settings *settings)
{
    game->preferences.settings = *settings;
    save(game);
}

void preferences_set_tempo(Game *game, Tempo tempo)
{
    game->preferences.settings.tempo = tempo;
    save(game);
}

void preferences_set_full_screen(Game *game, bool is_full_screen)
{
    game->preferences.settings.is_full_screen = is_full_screen;
    save(game);
}

void preferences_set_window(Game *game, WindowPlace place)
{
    game->preferences.settings.window = place;
    Settings saved;
    if (!game->preferences.is_unreadable &&
        settings_file_read(game->host.save_folder, &saved, NULL) && settle_keys(&saved, NULL)) {
        saved.window = place;
        settings_file_write(game->host.save_folder, &saved, NULL);
    }
}

const char *tempo_meaning(Tempo tempo)
{
    static const char *const MEANINGS[TEMPO_COUNT] = {
        [TEMPO_SLOW] = "Time to read every blow.",
        [TEMPO_USUAL] = "Each action is played out in turn.",
        [TEMPO_FAST] = "More than twice the normal speed.",
        [TEMPO_INSTANT] = "No animation: the field shows each outcome at once.",
    };
    return MEANINGS[tempo];
}

const char *preferences_trouble(const Game *game)
{
    return game->preferences.is_unreadable ? game->preferences.trouble.message : NULL;
}

void preferences_start_afresh(Game *game)
{
    char path[PATH_SIZE];
    Error error;
    if (!settings_file_set_aside(game->host.save_folder, path, sizeof path, &error)) {
        screen_notice(game, "%s", error.message);
        return;
    }
    game->preferences.is_unreadable = false;
    screen_notice(game, "The old file is now %s", file_name(path));
    save(game);
}

Viewport preferences_viewport(const Game *game, int width, int height)
{
    return viewport_scaled(width, height, (float)game_settings(game)->scale / SCALE_FULL);
}
