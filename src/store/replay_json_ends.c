/* The first and last lines, which are all that a list of replays reads. */
#include "store/replay_json.h"

#include "battle/event_form.h"

#include <string.h>

#define REPLAY_FORMAT "azurefire-replay"

static const Column facts_columns[] = {
    {COLUMN("date", ReplayFacts, date, column_text)},
    {COLUMN("title", ReplayFacts, title, column_text)},
    {COLUMN("favourite", ReplayFacts, is_favourite, column_bool)},
};

static const Column side_columns[] = {
    {COLUMN("name", ReplaySide, name, column_text)},
    {COLUMN_WORD("player", ReplaySide, player, player_words)},
};

static const Column leader_columns[] = {
    {COLUMN("art", Figure, art, column_id)},
    {COLUMN_WORD("footprint", Figure, footprint, footprint_words)},
    {COLUMN("doll", Figure, is_doll, column_bool)},
    {COLUMN_INT("head", Figure, look.head, 0, INT8_MAX)},
    {COLUMN_INT("hair", Figure, look.hair, 0, INT8_MAX)},
    {COLUMN_INT("skin", Figure, look.skin, 0, INT8_MAX)},
    {COLUMN_INT("cloth", Figure, look.cloth, 0, INT8_MAX)},
    {COLUMN_INT("accent", Figure, look.accent, 0, INT8_MAX)},
    {COLUMN("bareheaded", Figure, look.is_bareheaded, column_bool)},
    {COLUMN("armour", Figure, armour, column_id)},
    {COLUMN("weapon", Figure, weapon, column_id)},
    {COLUMN("shield", Figure, has_shield, column_bool)},
};

static const Schema facts_schema = {SCHEMA("header", ReplayFacts, facts_columns)};
static const Schema side_schema = {SCHEMA("side", ReplaySide, side_columns)};
static const Schema leader_schema = {SCHEMA("leader", Figure, leader_columns)};

json_t *replay_header_to_json(const ReplayEntry *entry)
{
    const ReplayFacts *facts = &entry->facts;
    json_t *sides = json_array();
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        json_t *row = replay_row_to_json(&side_schema, &facts->sides[side]);
        row = replay_json_set(row, "leader",
                              replay_row_to_json(&leader_schema, &entry->leaders[side]));
        sides = replay_json_add(sides, row);
    }
    json_t *header = json_pack("{s:s, s:i}", "format", REPLAY_FORMAT, "version", entry->version);
    if (json_object_update_new(header, replay_row_to_json(&facts_schema, facts)) != 0) {
        json_decref(header);
        header = NULL;
    }
    return replay_json_set(header, "sides", sides);
}

bool replay_header_check_format(const json_t *object, Error *error)
{
    const char *format = json_string_value(json_object_get(object, "format"));
    const json_int_t version = json_integer_value(json_object_get(object, "version"));
    if (format == NULL || strcmp(format, REPLAY_FORMAT) != 0 || version < 1) {
        return error_set(error, "it is not an Azurefire replay, or its header is broken");
    }
    return version <= REPLAY_VERSION ||
           error_set(error,
                     "it is from a newer version of Azurefire: its format is version "
                     "%" JSON_INTEGER_FORMAT ", and this one reads up to version %d",
                     version, REPLAY_VERSION);
}

bool replay_header_from_json(const json_t *object, ReplayEntry *entry, Error *error)
{
    entry->version = (int)json_integer_value(json_object_get(object, "version"));
    memset(&entry->facts, 0, sizeof entry->facts);
    memset(entry->leaders, 0, sizeof entry->leaders);
    bool sound = replay_row_from_json(&facts_schema, object, &entry->facts, error);
    for (Side side = SIDE_FIRST; sound && side < SIDE_COUNT; side++) {
        const json_t *row = json_array_get(json_object_get(object, "sides"), side);
        sound = replay_row_from_json(&side_schema, row, &entry->facts.sides[side], error) &&
                replay_row_from_json(&leader_schema, json_object_get(row, "leader"),
                                     &entry->leaders[side], error);
    }
    return sound;
}

json_t *replay_outcome_to_json(const Battle *battle)
{
    return json_pack("{s:s, s:o, s:i}", "ending", ending_words.words[battle->ending], "winner",
                     battle->winner == NONE ? json_null() : json_integer(battle->winner), "rounds",
                     battle->round);
}

bool replay_outcome_from_json(const json_t *object, ReplayOutcome *outcome, Error *error)
{
    const int ending = replay_word_from_json(json_object_get(object, "ending"), &ending_words);
    const json_t *winner = json_object_get(object, "winner");
    if (ending <= ENDING_NONE) {
        return error_set(error, "the ending is not one that a battle can have");
    }
    *outcome = (ReplayOutcome){.ending = (Ending)ending, .winner = NONE};
    return (json_is_null(winner) || replay_int_from_json(winner, "winner", SIDE_FIRST, SIDE_SECOND,
                                                         &outcome->winner, error)) &&
           replay_int_from_json(json_object_get(object, "rounds"), "rounds", 0, INT16_MAX,
                                &outcome->rounds, error);
}
