#include "store/settings_file.h"

#include "base/platform.h"
#include "store/save_file.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define NOUN "settings"

enum {
    VOLUME_USUAL = 70,
    /* Far past any desktop, and small enough that no sum of two overflows. */
    WINDOW_FIGURE_MAX = 1000000,
};

static const char *const TEMPO_NAMES[TEMPO_COUNT] = {"Slow", "Normal", "Fast", "Instant"};

Settings settings_default(void)
{
    return (Settings){.scale = SCALE_FULL,
                      .tempo = TEMPO_USUAL,
                      .volume = VOLUME_USUAL,
                      .music_volume = VOLUME_USUAL};
}

const char *tempo_name(Tempo tempo)
{
    return TEMPO_NAMES[tempo];
}

static void path_in(const char *player_folder, char path[static PATH_SIZE])
{
    text_format(path, PATH_SIZE, "%s/" NOUN SAVE_SUFFIX, player_folder);
}

static bool read_percentage(const char *name, json_int_t found, int least, int most, int *value,
                            Error *error)
{
    if (found < least || found > most) {
        return error_set(error, "its %s must be from %d to %d", name, least, most);
    }
    *value = (int)found;
    return true;
}

static bool read_tempo(const char *word, Tempo *tempo, Error *error)
{
    for (Tempo known = TEMPO_SLOW; known < TEMPO_COUNT; known++) {
        if (text_same(word, TEMPO_NAMES[known])) {
            *tempo = known;
            return true;
        }
    }
    return error_set(error, "its speed must be Slow, Normal, Fast or Instant");
}

static bool read_rebindings(json_t *keys, Settings *settings, Error *error)
{
    if (!json_is_object(keys) || json_object_size(keys) > REBINDINGS_MAX) {
        return error_set(error, "its keys must be an object of at most %d entries", REBINDINGS_MAX);
    }
    for (void *at = json_object_iter(keys); at != NULL; at = json_object_iter_next(keys, at)) {
        Rebinding *rebinding = &settings->rebindings[settings->rebinding_count++];
        const char *key = json_string_value(json_object_iter_value(at));
        text_printable(rebinding->action, sizeof rebinding->action, json_object_iter_key(at));
        if (key == NULL) {
            return error_set(error, "its key for \"%s\" must be a string", rebinding->action);
        }
        text_printable(rebinding->key, sizeof rebinding->key, key);
    }
    return true;
}

static bool read_mods(json_t *mods, Settings *settings, Error *error)
{
    if (mods != NULL && (!json_is_array(mods) || json_array_size(mods) > MODS_MAX)) {
        return error_set(error, "its mods must be a list of at most %d", MODS_MAX);
    }
    for (size_t i = 0; i < json_array_size(mods); i++) {
        const char *name = json_string_value(json_array_get(mods, i));
        if (name == NULL || name[0] == '\0' || name[0] == '.' || strchr(name, '/') != NULL ||
            !text_copy(settings->mods[settings->mod_count++], NAME_SIZE, name)) {
            return error_set(error, "its mod %zu must be the name of a folder", i + 1);
        }
    }
    return true;
}

static int window_figure(double found)
{
    return (int)fmax(-WINDOW_FIGURE_MAX, fmin(WINDOW_FIGURE_MAX, found));
}

/* No figure is a fault, since only the displays of the day can say which are sensible. */
static bool read_window(json_t *json, WindowPlace *place, Error *error)
{
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    int is_maximised = false;
    if (json != NULL &&
        !save_unpack(json, "window", error, "{s?F, s?F, s?F, s?F, s?b}", "x", &x, "y", &y, "width",
                     &width, "height", &height, "maximised", &is_maximised)) {
        return false;
    }
    *place = (WindowPlace){window_figure(x), window_figure(y), window_figure(width),
                           window_figure(height), is_maximised};
    return true;
}

/* With no volume of its own the music has that of the sounds, so a silenced game stays silent. */
static bool read_music_volume(json_t *json, Settings *settings, Error *error)
{
    json_int_t volume = settings->volume;
    return save_unpack(json, "content", error, "{s?I}", "music_volume", &volume) &&
           read_percentage("music_volume", volume, 0, VOLUME_FULL, &settings->music_volume, error);
}

static bool from_json(json_t *json, Settings *settings, Error *error)
{
    int is_full_screen = settings->is_full_screen;
    int reduces_motion = settings->reduces_motion;
    json_int_t scale = settings->scale;
    json_int_t volume = settings->volume;
    const char *speed = tempo_name(settings->tempo);
    json_t *keys = NULL;
    if (!save_check_format(json, NOUN, SETTINGS_VERSION, error) ||
        !save_unpack(json, "content", error, "{s?b, s?I, s?s, s?I, s?b, s?o}", "full_screen",
                     &is_full_screen, "scale", &scale, "speed", &speed, "volume", &volume,
                     "reduced_motion", &reduces_motion, "keys", &keys)) {
        return false;
    }
    settings->is_full_screen = is_full_screen;
    settings->reduces_motion = reduces_motion;
    return read_percentage("scale", scale, SCALE_LEAST, SCALE_FULL, &settings->scale, error) &&
           read_percentage("volume", volume, 0, VOLUME_FULL, &settings->volume, error) &&
           read_music_volume(json, settings, error) &&
           save_read_is_master(json, "auto_play", &settings->master_auto_plays, error) &&
           read_window(json_object_get(json, "window"), &settings->window, error) &&
           read_tempo(speed, &settings->tempo, error) &&
           read_mods(json_object_get(json, "mods"), settings, error) &&
           (keys == NULL || read_rebindings(keys, settings, error));
}

static json_t *rebindings_to_json(const Settings *settings)
{
    json_t *keys = json_object();
    int failures = 0;
    for (int i = 0; i < settings->rebinding_count; i++) {
        const Rebinding *rebinding = &settings->rebindings[i];
        failures += json_object_set_new(keys, rebinding->action, json_string(rebinding->key));
    }
    return save_unless_failed(keys, failures);
}

static json_t *with_mods(json_t *json, const Settings *settings)
{
    json_t *mods = json_array();
    int failures = 0;
    for (int i = 0; i < settings->mod_count; i++) {
        failures += json_array_append_new(mods, json_string(settings->mods[i]));
    }
    return save_unless_failed(json, failures + json_object_set_new(json, "mods", mods));
}

static json_t *with_music_volume(json_t *json, const Settings *settings)
{
    if (settings->music_volume == settings->volume) {
        return json;
    }
    return save_unless_failed(
        json, json_object_set_new(json, "music_volume", json_integer(settings->music_volume)));
}

static json_t *with_window(json_t *json, WindowPlace place)
{
    if (place.width == 0 && !place.is_maximised) {
        return json;
    }
    json_t *window =
        json_pack("{s:i, s:i, s:i, s:i, s:b}", "x", place.x, "y", place.y, "width", place.width,
                  "height", place.height, "maximised", place.is_maximised);
    return save_unless_failed(json, json_object_set_new(json, "window", window));
}

static json_t *to_json(const Settings *settings)
{
    json_t *json =
        json_pack("{s:s, s:i, s:b, s:i, s:s, s:i, s:b, s:o}", "format", "azurefire-" NOUN,
                  "version", SETTINGS_VERSION, "full_screen", settings->is_full_screen, "scale",
                  settings->scale, "speed", tempo_name(settings->tempo), "volume", settings->volume,
                  "reduced_motion", settings->reduces_motion, "keys", rebindings_to_json(settings));
    json = save_with_master(with_music_volume(json, settings), "auto_play",
                            settings->master_auto_plays);
    return with_mods(with_window(json, settings->window), settings);
}

bool settings_file_read(const char *player_folder, Settings *settings, Error *error)
{
    char path[PATH_SIZE];
    path_in(player_folder, path);
    *settings = settings_default();
    if (!platform_exists(path)) {
        return true;
    }
    json_t *json = save_read(path, error);
    if (json == NULL) {
        return false;
    }
    const bool is_sound = from_json(json, settings, error);
    json_decref(json);
    if (!is_sound) {
        *settings = settings_default();
    }
    return is_sound || error_prefix(error, "%s", path);
}

bool settings_file_write(const char *player_folder, const Settings *settings, Error *error)
{
    char path[PATH_SIZE];
    path_in(player_folder, path);
    return platform_make_folder(player_folder, error) && save_write(path, to_json(settings), error);
}

bool settings_file_set_aside(const char *player_folder, char *path, size_t size, Error *error)
{
    char old[PATH_SIZE];
    path_in(player_folder, old);
    return save_new_path(player_folder, NOUN "-old", path, size, error) &&
           (rename(old, path) == 0 || errno == ENOENT ||
            error_set(error, "cannot rename %s: %s", old, strerror(errno)));
}
