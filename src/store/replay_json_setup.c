/* The second line: the seed, the rules' version and the Setup. */
#include "content/map_marks.h"
#include "content/rows.h"
#include "content/table_text.h"
#include "store/facts_json.h"
#include "store/replay_json.h"

#include <string.h>

static const Column reference_columns[] = {{COLUMN("id", Reference, id, column_id)}};
static const Schema reference_schema = {SCHEMA("affect", Reference, reference_columns)};

static json_t *with_rows(json_t *object, const char *key, const Schema *schema, const void *rows,
                         int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const char *row = (const char *)rows + (size_t)i * schema->row_size;
        list = replay_json_add(list, replay_row_to_json(schema, row));
    }
    return replay_json_set(object, key, list);
}

static json_t *map_to_json(const Map *map)
{
    json_t *grid = json_array();
    for (int y = 0; y < map->height; y++) {
        char glyphs[MAP_SIDE_MAX + 1];
        map_row_text(map, y, glyphs);
        grid = replay_json_add(grid, json_string(glyphs));
    }
    json_t *object = replay_row_to_json(&map_schema, map);
    object = with_rows(object, "terrain", &terrain_schema, map->terrains, map->terrain_count);
    object =
        with_rows(object, "trap_kinds", &trap_kind_schema, map->trap_kinds, map->trap_kind_count);
    return replay_json_set(object, "grid", grid);
}

json_t *replay_profile_to_json(const Profile *profile)
{
    json_t *object = replay_row_to_json(&profile_schema, profile);
    object = with_rows(object, "sets", &weapon_set_schema, profile->sets, profile->set_count);
    object =
        with_rows(object, "abilities", &ability_schema, profile->abilities, profile->ability_count);
    object = with_rows(object, "talents", &talent_schema, profile->talents, profile->talent_count);
    return with_rows(object, "affects", &reference_schema, profile->affects, profile->affect_count);
}

static json_t *with_triggers(json_t *object, const Setup *setup)
{
    if (setup->trigger_count == 0) {
        return object;
    }
    json_t *list = json_array();
    for (int i = 0; i < setup->trigger_count; i++) {
        const Trigger *trigger = &setup->triggers[i];
        list = replay_json_add(
            list, replay_json_set(replay_row_to_json(&trigger_schema, trigger), "voice",
                                  replay_row_to_json(&speaker_schema, &trigger->speaker)));
    }
    object = replay_json_set(object, "triggers", list);
    return replay_json_set(object, "facts", facts_to_json(&setup->facts));
}

json_t *replay_opening_to_json(const Replay *replay)
{
    const Setup *setup = replay->setup;
    const Rulebook *book = &setup->book;
    const uint64_t seed = replay->command_count > 0 ? replay->commands[0].seed : replay->seed;
    json_t *profiles = json_array();
    for (int i = 0; i < setup->profile_count; i++) {
        profiles = replay_json_add(profiles, replay_profile_to_json(&setup->profiles[i]));
    }
    json_t *object = json_pack("{s:i}", "rules", replay->rules_version);
    object = replay_json_set(object, "seed", replay_seed_to_json(seed));
    object = replay_json_set(object, "terms", replay_row_to_json(&terms_schema, &setup->terms));
    object = replay_json_set(object, "map", map_to_json(&setup->map));
    object = with_rows(object, "spells", &spell_schema, book->spells, book->spell_count);
    object = with_rows(object, "affects", &affect_schema, book->affects, book->affect_count);
    object = replay_json_set(object, "profiles", profiles);
    object = with_triggers(object, setup);
    return with_rows(object, "entrants", &entrant_schema, setup->entrants, setup->entrant_count);
}

static bool count_list(const json_t *object, const char *key, int limit, int *count, Error *error)
{
    const json_t *list = json_object_get(object, key);
    if (!json_is_array(list)) {
        return error_set(error, "the list of %s is missing", key);
    }
    if (json_array_size(list) > (size_t)limit) {
        return error_set(error, "the list of %s is past the limit of %d", key, limit);
    }
    *count = (int)json_array_size(list);
    return true;
}

/* `rows` has room for `limit` zeroed rows. */
static bool read_rows(const json_t *object, const char *key, const Schema *schema, void *rows,
                      int limit, int *count, Error *error)
{
    bool sound = count_list(object, key, limit, count, error);
    for (size_t i = 0; sound && i < (size_t)*count; i++) {
        sound = replay_row_from_json(schema, json_array_get(json_object_get(object, key), i),
                                     (char *)rows + i * schema->row_size, error);
    }
    return sound;
}

/* The same for a list that may be left out when it is empty. */
static bool read_any_rows(const json_t *object, const char *key, const Schema *schema, void *rows,
                          int limit, int *count, Error *error)
{
    return json_object_get(object, key) == NULL ||
           read_rows(object, key, schema, rows, limit, count, error);
}

/* Zeroed room for the rows of a list, for the caller to free. */
static void *room_for_list(const json_t *object, const char *key, const Schema *schema, int limit,
                           Error *error)
{
    int count = 0;
    if (!count_list(object, key, limit, &count, error)) {
        return NULL;
    }
    void *rows = calloc((size_t)count + 1, schema->row_size);
    if (rows == NULL) {
        error_set(error, "out of memory");
    }
    return rows;
}

static bool read_map(const json_t *object, Map *map, Error *error)
{
    int height = 0;
    bool sound = replay_row_from_json(&map_schema, object, map, error) &&
                 read_rows(object, "terrain", &terrain_schema, map->terrains, MAP_TERRAINS_MAX,
                           &map->terrain_count, error) &&
                 read_any_rows(object, "trap_kinds", &trap_kind_schema, map->trap_kinds,
                               MAP_TRAPS_MAX, &map->trap_kind_count, error) &&
                 count_list(object, "grid", MAP_SIDE_MAX, &height, error);
    for (size_t y = 0; sound && y < (size_t)height; y++) {
        const char *glyphs = json_string_value(json_array_get(json_object_get(object, "grid"), y));
        sound = map_add_row(map, glyphs == NULL ? "" : glyphs, NULL, 0, error);
    }
    return sound && map_check(map, error) && map_link_traps(map, NULL, 0, error) &&
           map_link_terrains(map, NULL, 0, error);
}

/* Rows name one another by id, so each needs one of its own. */
static bool check_ids(const Schema *schema, const void *rows, int count, Error *error)
{
    for (int i = 0; i < count; i++) {
        const char *id = (const char *)rows + (size_t)i * schema->row_size;
        if (id[0] == '\0' || rows_index(schema, rows, i, id) != NONE) {
            return error_set(error, "%s %d has no id of its own", schema->noun, i);
        }
    }
    return true;
}

static bool read_book(const json_t *object, Rulebook *book, Error *error)
{
    book->spells = room_for_list(object, "spells", &spell_schema, TABLE_ROWS_MAX, error);
    book->affects = room_for_list(object, "affects", &affect_schema, TABLE_ROWS_MAX, error);
    return book->spells != NULL && book->affects != NULL &&
           read_rows(object, "spells", &spell_schema, book->spells, TABLE_ROWS_MAX,
                     &book->spell_count, error) &&
           read_rows(object, "affects", &affect_schema, book->affects, TABLE_ROWS_MAX,
                     &book->affect_count, error) &&
           check_ids(&spell_schema, book->spells, book->spell_count, error) &&
           check_ids(&affect_schema, book->affects, book->affect_count, error);
}

static bool read_profile(const json_t *object, Profile *profile, Error *error)
{
    return read_rows(object, "sets", &weapon_set_schema, profile->sets, WEAPON_SETS_MAX,
                     &profile->set_count, error) &&
           read_rows(object, "abilities", &ability_schema, profile->abilities, ABILITIES_MAX,
                     &profile->ability_count, error) &&
           read_any_rows(object, "talents", &talent_schema, profile->talents, TALENTS_MAX,
                         &profile->talent_count, error) &&
           read_rows(object, "affects", &reference_schema, profile->affects, PROFILE_AFFECTS_MAX,
                     &profile->affect_count, error);
}

static bool read_profiles(const json_t *object, Setup *setup, Error *error)
{
    setup->profiles = room_for_list(object, "profiles", &profile_schema, CREATURES_MAX, error);
    bool sound =
        setup->profiles != NULL && read_rows(object, "profiles", &profile_schema, setup->profiles,
                                             CREATURES_MAX, &setup->profile_count, error);
    for (size_t i = 0; sound && i < (size_t)setup->profile_count; i++) {
        sound = read_profile(json_array_get(json_object_get(object, "profiles"), i),
                             &setup->profiles[i], error);
    }
    return sound;
}

static bool read_triggers(const json_t *object, Setup *setup, Error *error)
{
    const json_t *list = json_object_get(object, "triggers");
    if (list == NULL) {
        return true;
    }
    setup->triggers = room_for_list(object, "triggers", &trigger_schema, TRIGGERS_MAX, error);
    bool sound =
        setup->triggers != NULL && read_rows(object, "triggers", &trigger_schema, setup->triggers,
                                             TRIGGERS_MAX, &setup->trigger_count, error);
    for (size_t i = 0; sound && i < (size_t)setup->trigger_count; i++) {
        sound =
            replay_row_from_json(&speaker_schema, json_object_get(json_array_get(list, i), "voice"),
                                 &setup->triggers[i].speaker, error) &&
            (story_texts_keep(&setup->texts, &setup->triggers[i].say) ||
             error_set(error, "out of memory"));
    }
    return sound && facts_from_json(json_object_get(object, "facts"), &setup->facts, error);
}

static bool read_setup(const json_t *object, Setup *setup, Error *error)
{
    return replay_row_from_json(&terms_schema, json_object_get(object, "terms"), &setup->terms,
                                error) &&
           read_map(json_object_get(object, "map"), &setup->map, error) &&
           read_book(object, &setup->book, error) && read_profiles(object, setup, error) &&
           read_rows(object, "entrants", &entrant_schema, setup->entrants, CREATURES_MAX,
                     &setup->entrant_count, error) &&
           read_triggers(object, setup, error) && setup_finish(setup, error);
}

/* Terrain had no column for light under version 1 of the rules, when one picture gave it. */
static void upgrade_light(Map *map)
{
    enum {
        FIRST_LIGHT = 3
    };
    for (int i = 0; i < map->terrain_count; i++) {
        if (strcmp(map->terrains[i].prop, "brazier") == 0) {
            map->terrains[i].light = FIRST_LIGHT;
        }
    }
}

Replay *replay_opening_from_json(const json_t *object, const ReplayFacts *facts, Error *error)
{
    int rules_version = 0;
    uint64_t seed = 0;
    Setup *setup = setup_new(&(Map){.width = 0}, (Terms){0});
    if (setup == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!replay_int_from_json(json_object_get(object, "rules"), "rules", 1, INT32_MAX,
                              &rules_version, error) ||
        !replay_seed_from_json(json_object_get(object, "seed"), &seed, error) ||
        !read_setup(object, setup, error)) {
        setup_free(setup);
        return NULL;
    }
    if (rules_version == 1) {
        upgrade_light(&setup->map);
    }
    Replay *replay = replay_new(setup, seed, facts);
    if (replay == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    replay->rules_version = rules_version;
    return replay;
}
