#include "store/campaign_json.h"

#include "store/mod_list_json.h"
#include "store/party_json.h"
#include "store/save_file.h"

#include <string.h>

#define FORMAT "azurefire-campaign"

enum {
    VERSION = 1,
    COUNT_MAX = 99999999,
    POINTS_MAX = INT16_MAX,
};

static const Field campaign_fields[] = {
    {FIELD_WORD("difficulty", Campaign, difficulty, difficulty_words)},
    {FIELD_INT("gold", Campaign, gold, -GOLD_MAX, GOLD_MAX)},
    {FIELD_INT("rations", Campaign, rations, 0, RATIONS_MAX)},
    {FIELD_INT("battles_fought", Campaign, battles_fought, 0, COUNT_MAX)},
    {FIELD_INT("seed", Campaign, seed, 0, INT32_MAX)},
    {FIELD_INT("rolls", Campaign, rolls, 0, COUNT_MAX)},
};
static const Schema campaign_schema = {SCHEMA("campaign", Campaign, campaign_fields)};

static const Field vigour_fields[] = {
    {FIELD_WORD("status", Vigour, status, status_words)},
    {FIELD_INT("wounds", Vigour, wounds, 0, POINTS_MAX)},
    {FIELD_INT("mana_spent", Vigour, mana_spent, 0, POINTS_MAX)},
    {FIELD_INT("grace_spent", Vigour, grace_spent, 0, POINTS_MAX)},
    {FIELD_INT("food", Vigour, food, 0, POINTS_MAX)},
};
static const Schema vigour_schema = {SCHEMA("vigour", Vigour, vigour_fields)};

/* Adds a row's columns to an object, which it returns: words as strings, and numbers as numbers. */
static json_t *with_columns(json_t *json, const Schema *schema, const void *row)
{
    int failures = 0;
    for (int i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        const int32_t value = integer_load((const char *)row + field->offset, field->size);
        failures += json_object_set_new(json, field->name,
                                        field->vocabulary != NULL
                                            ? json_string(field->vocabulary->words[value])
                                            : json_integer(value));
    }
    return save_unless_failed(json, failures);
}

static json_t *find_to_json(Find find)
{
    if (find.book != NULL) {
        return json_pack("{s:s}", "book", find.book->id);
    }
    return json_pack("{s:o, s:b}", "gear", gear_to_json(find.gear), "unidentified",
                     find.is_unidentified);
}

static const char *id_or_null(const Encounter *encounter)
{
    return encounter != NULL ? encounter->id : NULL;
}

json_t *campaign_to_json(const Campaign *campaign)
{
    json_t *vigours = json_array();
    json_t *stash = json_array();
    json_t *won = json_array();
    int failures = 0;
    for (int i = 0; i < campaign->party.count; i++) {
        failures += json_array_append_new(
            vigours, with_columns(json_object(), &vigour_schema, &campaign->vigours[i]));
    }
    for (int i = 0; i < campaign->stash_count; i++) {
        failures += json_array_append_new(stash, find_to_json(campaign->stash[i]));
    }
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        if (campaign->is_won[i]) {
            failures +=
                json_array_append_new(won, json_string(campaign->catalogue->encounters[i].id));
        }
    }
    json_t *json =
        json_pack("{s:s, s:i, s:o, s:s?, s:s?, s:s, s:o, s:o, s:o}", "format", FORMAT, "version",
                  VERSION, "won", won, "road", id_or_null(campaign->road), "battle",
                  id_or_null(campaign->sortie.encounter), "replay", campaign->sortie.record,
                  "party", party_to_json(&campaign->party), "vigours", vigours, "stash", stash);
    return with_columns(save_unless_failed(json, failures), &campaign_schema, campaign);
}

static bool read_columns(json_t *json, const Schema *schema, void *row, Error *error)
{
    for (int i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        json_t *value = json_object_get(json, field->name);
        char number[ID_SIZE];
        text_format(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        const char *text = json_is_integer(value) ? number : json_string_value(value);
        if (text == NULL) {
            return error_set(error, "its \"%s\" is missing or damaged", field->name);
        }
        if (!field_parse(field, text, row, error)) {
            return error_prefix(error, "its \"%s\"", field->name);
        }
    }
    return true;
}

/* Every hero of a campaign has a book of its own, and is standing or else in need of the temple. */
static bool read_vigours(json_t *json, Campaign *campaign, Error *error)
{
    if (json_array_size(json) != (size_t)campaign->party.count) {
        return error_set(error, "it does not have the state of each hero");
    }
    for (int hero = 0; hero < campaign->party.count; hero++) {
        Vigour *vigour = &campaign->vigours[hero];
        if (!read_columns(json_array_get(json, (size_t)hero), &vigour_schema, vigour, error)) {
            return error_prefix(error, "hero %d", hero + 1);
        }
        if (!campaign->party.heroes[hero].spells.is_own ||
            (vigour->status != STATUS_STANDING && !status_needs_temple(vigour->status))) {
            return error_set(error, "hero %d is in a state that no camp has", hero + 1);
        }
    }
    return true;
}

static bool read_find(const Catalogue *catalogue, json_t *json, Find *find, Error *error)
{
    json_t *book = json_object_get(json, "book");
    if (book != NULL) {
        return spell_from_json(catalogue, book, &find->book, error);
    }
    find->is_unidentified = json_is_true(json_object_get(json, "unidentified"));
    return gear_from_json(catalogue, json_object_get(json, "gear"), &find->gear, error) &&
           (find->gear.count == 1 || error_set(error, "its stash holds things one at a time"));
}

static bool read_stash(json_t *json, Campaign *campaign, Error *error)
{
    if (!json_is_array(json) || json_array_size(json) > STASH_MAX) {
        return error_set(error, "its stash is damaged, or holds more than %d things", STASH_MAX);
    }
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        is_sound = read_find(campaign->catalogue, json_array_get(json, i),
                             &campaign->stash[campaign->stash_count++], error);
    }
    return is_sound;
}

static const Encounter *read_encounter(const Catalogue *catalogue, json_t *json, Error *error)
{
    const char *id = NULL;
    if (!save_unpack(json, "battle", error, "s", &id)) {
        return NULL;
    }
    const Encounter *encounter = catalogue_encounter(catalogue, id, NULL);
    if (encounter == NULL) {
        save_needs_mod("battle", id, error);
    }
    return encounter;
}

static bool read_wins(json_t *json, Campaign *campaign, Error *error)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const Encounter *won = read_encounter(campaign->catalogue, json_array_get(json, i), error);
        if (won == NULL) {
            return false;
        }
        campaign->is_won[won - campaign->catalogue->encounters] = true;
    }
    return json_is_array(json) || error_set(error, "its list of wins is damaged");
}

/* `json` may be null, for no battle. */
static bool read_place(const Campaign *campaign, json_t *json, const Encounter **encounter,
                       Error *error)
{
    *encounter = json_is_null(json) ? NULL : read_encounter(campaign->catalogue, json, error);
    return *encounter != NULL || json_is_null(json);
}

static bool read_whereabouts(json_t *json, Campaign *campaign, Error *error)
{
    const char *record = NULL;
    Sortie *sortie = &campaign->sortie;
    if (!save_unpack(json, "header", error, "{s:s}", "replay", &record) ||
        !read_place(campaign, json_object_get(json, "road"), &campaign->road, error) ||
        !read_place(campaign, json_object_get(json, "battle"), &sortie->encounter, error)) {
        return false;
    }
    /* A mod may since have put a new battle before it, and the party then goes back for that. */
    if (campaign->road != NULL && !campaign_has_reached(campaign, campaign->road)) {
        campaign->road = NULL;
    }
    return (strchr(record, '/') == NULL &&
            text_copy(sortie->record, sizeof sortie->record, record)) ||
           error_set(error, "its replay is not the name of a file");
}

bool campaign_from_json(const Catalogue *catalogue, json_t *json, Campaign *campaign, Error *error)
{
    if (!save_check_format(json, "campaign", VERSION, error) ||
        !campaign_clear(campaign, catalogue, error)) {
        return false;
    }
    if (!party_from_json(catalogue, json_object_get(json, "party"), &campaign->party, error)) {
        return error_prefix(error, "its party");
    }
    const bool is_sound = read_columns(json, &campaign_schema, campaign, error) &&
                          read_vigours(json_object_get(json, "vigours"), campaign, error) &&
                          read_stash(json_object_get(json, "stash"), campaign, error) &&
                          read_wins(json_object_get(json, "won"), campaign, error) &&
                          read_whereabouts(json, campaign, error);
    return is_sound || mod_list_blame(campaign->party.absent_mods, error);
}
