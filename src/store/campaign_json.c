#include "store/campaign_json.h"

#include "campaign/aside.h"
#include "party/refit.h"
#include "store/belonging_json.h"
#include "store/facts_json.h"
#include "store/mod_list_json.h"
#include "store/party_json.h"
#include "store/progress_json.h"
#include "store/save_file.h"

#include <string.h>

#define FORMAT "azurefire-campaign"

enum {
    VERSION = 2,
    COUNT_MAX = 99999999,
    POINTS_MAX = INT16_MAX,
};

static const Column campaign_columns[] = {
    {COLUMN_WORD("difficulty", Campaign, difficulty, difficulty_words)},
    {COLUMN_INT("gold", Campaign, gold, -GOLD_MAX, GOLD_MAX)},
    {COLUMN_INT("rations", Campaign, rations, 0, RATIONS_MAX)},
    {COLUMN_INT("battles_fought", Campaign, battles_fought, 0, COUNT_MAX)},
    {COLUMN_INT("seed", Campaign, seed, 0, INT32_MAX)},
    {COLUMN_INT("rolls", Campaign, rolls, 0, COUNT_MAX)},
};
static const Schema campaign_schema = {SCHEMA("campaign", Campaign, campaign_columns)};

static const Column vigour_columns[] = {
    {COLUMN_WORD("status", Vigour, status, status_words)},
    {COLUMN_INT("wounds", Vigour, wounds, 0, POINTS_MAX)},
    {COLUMN_INT("mana_spent", Vigour, mana_spent, 0, POINTS_MAX)},
    {COLUMN_INT("grace_spent", Vigour, grace_spent, 0, POINTS_MAX)},
    {COLUMN_INT("food", Vigour, food, 0, POINTS_MAX)},
};
static const Schema vigour_schema = {SCHEMA("vigour", Vigour, vigour_columns)};

/* Adds a row's columns to an object, which it returns: words as strings, and numbers as numbers. */
static json_t *with_columns(json_t *json, const Schema *schema, const void *row)
{
    int failures = 0;
    for (int i = 0; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        const int32_t value = integer_load((const char *)row + column->offset, column->size);
        failures += json_object_set_new(json, column->name,
                                        column->vocabulary != NULL
                                            ? json_string(column->vocabulary->words[value])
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

static json_t *keepsake_to_json(const Keepsake *keepsake)
{
    if (keepsake->is_win) {
        return json_pack("{s:s, s:b}", "won", keepsake->thing.id, "bonus", keepsake->has_bonus);
    }
    if (keepsake->thing.is_spell) {
        return json_pack("{s:s}", "book", keepsake->thing.id);
    }
    return json_pack("{s:o, s:b, s:i}", "gear", piece_to_json(&keepsake->thing), "unidentified",
                     keepsake->is_unidentified, "used", keepsake->used);
}

static json_t *aside_to_json(const Campaign *campaign)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < campaign->aside_count; i++) {
        failures += json_array_append_new(list, keepsake_to_json(&campaign->aside[i]));
    }
    return save_unless_failed(list, failures);
}

static json_t *recruits_to_json(const Campaign *campaign)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < campaign->departed_count; i++) {
        const Departed *departed = &campaign->departed[i];
        failures += json_array_append_new(list, json_pack("{s:s, s:I}", "name", departed->name,
                                                          "seed", (json_int_t)departed->seed));
    }
    return json_pack("{s:i, s:o}", "victories", campaign->victories, "departed",
                     save_unless_failed(list, failures));
}

static const char *id_or_null(const Encounter *encounter)
{
    return encounter != NULL ? encounter->id : NULL;
}

/* The ids of the battles that are marked. */
static json_t *battles_to_json(const CampaignRow *row, const bool *is_marked)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < row->encounter_count; i++) {
        if (is_marked[i]) {
            failures += json_array_append_new(list, json_string(row->encounters[i].id));
        }
    }
    return save_unless_failed(list, failures);
}

json_t *campaign_to_json(const Campaign *campaign)
{
    json_t *vigours = json_array();
    json_t *stash = json_array();
    json_t *won = battles_to_json(campaign->row, campaign->is_won);
    int failures = 0;
    for (int i = 0; i < campaign->party.count; i++) {
        failures += json_array_append_new(
            vigours, with_columns(json_object(), &vigour_schema, &campaign->vigours[i]));
    }
    for (int i = 0; i < campaign->stash_count; i++) {
        failures += json_array_append_new(stash, find_to_json(campaign->stash[i]));
    }
    json_t *json =
        json_pack("{s:s, s:i, s:o, s:s?, s:s?, s:s, s:o, s:o, s:o}", "format", FORMAT, "version",
                  VERSION, "won", won, "road", id_or_null(campaign->road), "battle",
                  id_or_null(campaign->sortie.encounter), "replay", campaign->sortie.record,
                  "party", party_to_json(&campaign->party), "vigours", vigours, "stash", stash);
    failures +=
        json_object_set_new(json, "bonuses", battles_to_json(campaign->row, campaign->has_bonus));
    failures += json_object_set_new(json, "facts", facts_to_json(&campaign->facts));
    failures += json_object_set_new(json, "map", json_string(campaign->sortie.map));
    failures += json_object_set_new(json, "recruits", recruits_to_json(campaign));
    failures += json_object_set_new(json, "aside", aside_to_json(campaign));
    failures += progress_to_json(campaign, json);
    json = save_with_master(save_unless_failed(json, failures), "foes", campaign->has_master_foes);
    return with_columns(json, &campaign_schema, campaign);
}

static bool read_columns(json_t *json, const Schema *schema, void *row, Error *error)
{
    for (int i = 0; i < schema->column_count; i++) {
        const Column *column = &schema->columns[i];
        json_t *value = json_object_get(json, column->name);
        char number[ID_SIZE];
        text_format(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        const char *text = json_is_integer(value) ? number : json_string_value(value);
        if (text == NULL) {
            return error_set(error, "its \"%s\" is missing or damaged", column->name);
        }
        if (!column_parse(column, text, row, error)) {
            return error_prefix(error, "its \"%s\"", column->name);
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

/* Version 1 has none, and starts its count of victories afresh. */
static bool read_recruits(json_t *json, Campaign *campaign, Error *error)
{
    json_t *list = NULL;
    if (json != NULL && !save_unpack(json, "list of recruits", error, "{s:i, s:o}", "victories",
                                     &campaign->victories, "departed", &list)) {
        return false;
    }
    bool is_sound = campaign->victories >= 0 && campaign->victories <= COUNT_MAX &&
                    json_array_size(list) <= DEPARTED_MAX;
    for (size_t i = 0; is_sound && i < json_array_size(list); i++) {
        Departed *departed = &campaign->departed[campaign->departed_count++];
        const char *name = NULL;
        json_int_t seed = 0;
        is_sound = save_unpack(json_array_get(list, i), "recruit", NULL, "{s:s, s:I}", "name",
                               &name, "seed", &seed) &&
                   text_copy(departed->name, sizeof departed->name, name);
        departed->seed = (uint32_t)seed;
    }
    return is_sound || error_set(error, "its list of recruits is damaged");
}

static bool read_keepsake(json_t *json, Keepsake *keepsake, Error *error)
{
    json_t *won = json_object_get(json, "won");
    json_t *book = json_object_get(json, "book");
    *keepsake = (Keepsake){.is_win = won != NULL,
                           .has_bonus = json_is_true(json_object_get(json, "bonus")),
                           .is_unidentified = json_is_true(json_object_get(json, "unidentified"))};
    const json_int_t used = json_integer_value(json_object_get(json, "used"));
    keepsake->used = used >= 0 && used <= POINTS_MAX ? (int)used : 0;
    if (won != NULL) {
        return id_from_json(won, "battle", keepsake->thing.id, error);
    }
    return book != NULL ? spell_from_json(book, &keepsake->thing, error)
                        : piece_from_json(json_object_get(json, "gear"), &keepsake->thing, error);
}

static bool read_aside(json_t *json, Campaign *campaign, Error *error)
{
    bool is_sound =
        json == NULL || json_is_array(json) || error_set(error, "what it has set aside is damaged");
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Keepsake keepsake;
        is_sound = read_keepsake(json_array_get(json, i), &keepsake, error) &&
                   aside_keep(campaign, &keepsake, error);
    }
    return is_sound;
}

/* Puts it where it belongs, or else sets it aside if a change of the tables can be to blame. */
static bool take(Campaign *campaign, Leeway leeway, const Keepsake *keepsake, Error *error)
{
    if (aside_place(campaign, keepsake)) {
        return true;
    }
    const Belonging *thing = &keepsake->thing;
    const Spell *spell = thing->is_spell ? belonging_spell(campaign->catalogue, thing) : NULL;
    const char *noun = thing->is_spell ? "spell" : "item";
    if (spell != NULL) {
        refit_tell(&campaign->party, "The Book of %s is set aside: no hero can learn it.",
                   spell->name);
    } else if (!leeway.may_lack_rows) {
        return save_needs_mod(keepsake->is_win ? "battle" : noun, thing->id, error);
    } else {
        const char *holding = thing->is_spell ? "The Book of" : "The stash’s";
        refit_tell(&campaign->party, "%s %s is set aside: no mod in use has it.",
                   keepsake->is_win ? "The win at" : holding, thing->id);
    }
    return aside_keep(campaign, keepsake, error);
}

static bool read_stash(json_t *json, Campaign *campaign, Leeway leeway, Error *error)
{
    if (!json_is_array(json) || json_array_size(json) > STASH_MAX) {
        return error_set(error, "its stash is damaged, or holds more than %d things", STASH_MAX);
    }
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Keepsake find;
        is_sound =
            read_keepsake(json_array_get(json, i), &find, error) &&
            (find.thing.count <= 1 || error_set(error, "its stash holds things one at a time")) &&
            take(campaign, leeway, &find, error);
    }
    return is_sound;
}

static bool list_has(json_t *list, json_t *value)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), value)) {
            return true;
        }
    }
    return false;
}

/* Version 1 has no `bonuses`. */
static bool read_wins(json_t *json, json_t *bonuses, Campaign *campaign, Leeway leeway,
                      Error *error)
{
    bool is_sound = (json_is_array(json) && (bonuses == NULL || json_is_array(bonuses))) ||
                    error_set(error, "its list of wins is damaged");
    for (size_t i = 0; is_sound && i < json_array_size(json); i++) {
        Keepsake win = {.is_win = true, .has_bonus = list_has(bonuses, json_array_get(json, i))};
        is_sound = id_from_json(json_array_get(json, i), "battle", win.thing.id, error) &&
                   take(campaign, leeway, &win, error);
    }
    return is_sound;
}

/* `json` may be null, for no battle. `*encounter` is also NULL for one that `may_be_gone`. */
static bool read_place(const Campaign *campaign, json_t *json, bool may_be_gone,
                       const Encounter **encounter, Error *error)
{
    char id[ID_SIZE];
    if (json_is_null(json)) {
        return true;
    }
    if (!id_from_json(json, "battle", id, error)) {
        return false;
    }
    *encounter = campaign_encounter(campaign, id);
    return *encounter != NULL || may_be_gone || save_needs_mod("battle", id, error);
}

static bool read_road(json_t *json, Campaign *campaign, Leeway leeway, Error *error)
{
    if (!read_place(campaign, json, leeway.may_lack_rows, &campaign->road, error)) {
        return false;
    }
    const Encounter *road = campaign->road;
    const bool still_runs = road != NULL && road->bars_camp && !road->is_optional &&
                            (campaign_has_won(campaign, road) ||
                             road == campaign_frontier(campaign) || campaign->visit.scene != NULL);
    if (!still_runs && !json_is_null(json)) {
        campaign->road = NULL;
        refit_tell(&campaign->party, "The party is back in camp: the road to %s has changed.",
                   road != NULL ? road->name : json_string_value(json));
    }
    return true;
}

/* A battle whose mod is only turned off can still be won, so the campaign waits for the mod. */
static bool read_sortie(json_t *json, Campaign *campaign, Leeway leeway, Error *error)
{
    const char *record = NULL;
    const char *map = "";
    Sortie *sortie = &campaign->sortie;
    json_t *battle = json_object_get(json, "battle");
    const bool may_be_gone = leeway.may_lack_rows && campaign->party.absent_mods[0] == '\0';
    if (!save_unpack(json, "header", error, "{s:s, s?s}", "replay", &record, "map", &map) ||
        !read_place(campaign, battle, may_be_gone, &sortie->encounter, error)) {
        return false;
    }
    if (sortie->encounter == NULL && !json_is_null(battle)) {
        refit_tell(&campaign->party,
                   "The party is as it set out for %s: no mod in use has that battle.",
                   json_string_value(battle));
        return true;
    }
    text_printable(sortie->map, sizeof sortie->map, map);
    return (strchr(record, '/') == NULL &&
            text_copy(sortie->record, sizeof sortie->record, record)) ||
           error_set(error, "its replay is not the name of a file");
}

/* Version 1 knew only the first. NULL if the tables lack it. */
static const CampaignRow *read_row(const Catalogue *catalogue, json_t *json,
                                   char id[static ID_SIZE])
{
    if (json == NULL) {
        return catalogue->campaigns;
    }
    text_printable(id, ID_SIZE, json_is_string(json) ? json_string_value(json) : "");
    const int index =
        rows_index(&campaign_row_schema, catalogue->campaigns, catalogue->campaign_count, id);
    return index != NONE ? &catalogue->campaigns[index] : NULL;
}

bool campaign_from_json(const Catalogue *catalogue, json_t *json, Campaign *campaign, Error *error)
{
    char id[ID_SIZE] = "";
    const CampaignRow *row = read_row(catalogue, json_object_get(json, "campaign"), id);
    if (!save_check_format(json, "campaign", VERSION, error) ||
        !campaign_clear(campaign, catalogue, row, error)) {
        return false;
    }
    json_t *party = json_object_get(json, "party");
    if (!party_from_campaign_json(catalogue, party, &campaign->party, error)) {
        return error_prefix(error, "its party");
    }
    if (row == NULL) {
        save_needs_mod("campaign", id, error);
        return mod_list_blame(campaign->party.absent_mods, error);
    }
    const Leeway leeway = party_leeway(catalogue, party);
    bool is_sound = read_columns(json, &campaign_schema, campaign, error) &&
                    save_read_is_master(json, "foes", &campaign->has_master_foes, error) &&
                    read_vigours(json_object_get(json, "vigours"), campaign, error) &&
                    read_recruits(json_object_get(json, "recruits"), campaign, error) &&
                    facts_from_json(json_object_get(json, "facts"), &campaign->facts, error) &&
                    read_aside(json_object_get(json, "aside"), campaign, error) &&
                    read_stash(json_object_get(json, "stash"), campaign, leeway, error) &&
                    read_wins(json_object_get(json, "won"), json_object_get(json, "bonuses"),
                              campaign, leeway, error);
    if (is_sound) {
        aside_bring_back(campaign);
        is_sound = aside_gather_gear(campaign, error) &&
                   read_sortie(json, campaign, leeway, error) &&
                   progress_from_json(json, campaign, error) &&
                   read_road(json_object_get(json, "road"), campaign, leeway, error);
    }
    return is_sound || mod_list_blame(campaign->party.absent_mods, error);
}
