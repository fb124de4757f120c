#include "store/favourites_file.h"

#include "store/save_file.h"

#define NOUN "favourites"

typedef struct {
    char text[ID_SIZE + NAME_SIZE];
} CasterKey;

static CasterKey key_of(const Profile *caster)
{
    CasterKey key;
    text_format(key.text, sizeof key.text, "%s/%s", caster->id, caster->name);
    return key;
}

/* A new reference, with an object under "casters"; or NULL. */
static json_t *open_file(const char *player_folder, char path[static PATH_SIZE], Error *error)
{
    text_format(path, PATH_SIZE, "%s/" NOUN SAVE_SUFFIX, player_folder);
    json_t *json = platform_exists(path)
                       ? save_read(path, error)
                       : json_pack("{s:s, s:i, s:{}}", "format", "azurefire-" NOUN, "version",
                                   FAVOURITES_VERSION, "casters");
    if (json != NULL && !(save_check_format(json, NOUN, FAVOURITES_VERSION, error) &&
                          save_unpack(json, "content", error, "{s:{}}", "casters"))) {
        error_prefix(error, "%s", path);
        json_decref(json);
        return NULL;
    }
    return json;
}

static void read_id(const json_t *json, char id[static ID_SIZE])
{
    text_copy(id, ID_SIZE, json_is_string(json) ? json_string_value(json) : "");
}

bool favourites_read(const char *player_folder, const Profile *caster, Favourites *favourites,
                     Error *error)
{
    char path[PATH_SIZE];
    json_t *json = open_file(player_folder, path, error);
    const bool is_read = json != NULL;
    const json_t *entry = json_object_get(json_object_get(json, "casters"), key_of(caster).text);
    for (size_t i = 0; i < QUICK_SLOTS; i++) {
        read_id(json_array_get(json_object_get(entry, "slots"), i), favourites->slots[i]);
    }
    read_id(json_object_get(entry, "last"), favourites->last);
    json_decref(json);
    return is_read;
}

bool favourites_write(const char *player_folder, const Profile *caster,
                      const Favourites *favourites, Error *error)
{
    char path[PATH_SIZE];
    json_t *json =
        platform_make_folder(player_folder, error) ? open_file(player_folder, path, error) : NULL;
    if (json == NULL) {
        return false;
    }
    json_t *slots = json_array();
    int failures = 0;
    for (int i = 0; i < QUICK_SLOTS; i++) {
        failures += json_array_append_new(slots, json_string(favourites->slots[i]));
    }
    failures +=
        json_object_set_new(json_object_get(json, "casters"), key_of(caster).text,
                            json_pack("{s:o, s:s}", "slots", slots, "last", favourites->last));
    return save_write(path, save_unless_failed(json, failures), error);
}
