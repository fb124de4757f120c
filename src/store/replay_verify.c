#include "store/replay_verify.h"

#include "battle/event_form.h"
#include "battle/outfit.h"
#include "content/map_marks.h"
#include "rules/defence.h"
#include "store/replay_lines.h"

#include <string.h>

static bool has_changed(const char *noun, const char *id, Error *difference)
{
    return error_set(difference, "the %s \"%s\" has changed or is gone", noun, id);
}

/* Rows are compared as a file would hold them, since it holds only what is printable of a text.
 * This takes both. */
static bool are_alike(json_t *recorded, json_t *today)
{
    const bool is_equal = json_equal(recorded, today);
    json_decref(recorded);
    json_decref(today);
    return is_equal;
}

/* A row's description has no part in the rules. */
static json_t *without_words(const Schema *schema, const void *row)
{
    json_t *json = replay_row_to_json(schema, row);
    json_object_del(json, "text");
    return json;
}

static bool rows_are_alike(const Schema *schema, const void *recorded, const void *today)
{
    return are_alike(without_words(schema, recorded), without_words(schema, today));
}

/* Whether each of the rows is also among today's. Every row begins with its id. */
static bool rows_are_current(const Schema *schema, const void *rows, int count, const void *today,
                             int today_count, Error *difference)
{
    for (int i = 0; i < count; i++) {
        const char *row = (const char *)rows + (size_t)i * schema->row_size;
        const int index = rows_index(schema, today, today_count, row);
        if (index == NONE ||
            !rows_are_alike(schema, row, (const char *)today + (size_t)index * schema->row_size)) {
            return has_changed(schema->noun, row, difference);
        }
    }
    return true;
}

/* One that a trigger lays is in no map, and may have been given a spare glyph. */
static bool terrains_are_current(const Map *map, const Catalogue *catalogue, Error *difference)
{
    for (const Terrain *row = map->terrains; row < map->terrains + map->terrain_count; row++) {
        const int index =
            rows_index(&terrain_schema, catalogue->terrains, catalogue->terrain_count, row->id);
        Terrain today = index != NONE ? catalogue->terrains[index] : *row;
        today.glyph[0] = row->glyph[0];
        if (index == NONE || !rows_are_alike(&terrain_schema, row, &today)) {
            return has_changed(terrain_schema.noun, row->id, difference);
        }
    }
    return true;
}

static bool map_is_current(const Map *map, const Catalogue *catalogue, Error *difference)
{
    const Map *today = catalogue_map(catalogue, map->id, NULL);
    bool is_same =
        today != NULL && today->height == map->height && rows_are_alike(&map_schema, map, today);
    for (int y = 0; is_same && y < map->height; y++) {
        char row[MAP_SIDE_MAX + 1];
        char today_row[MAP_SIDE_MAX + 1];
        map_row_text(map, y, row);
        map_row_text(today, y, today_row);
        is_same = strcmp(row, today_row) == 0;
    }
    for (int i = 0; is_same && i < map->width * map->height; i++) {
        is_same = strcmp(map->terrains[map->tiles[i]].id, today->terrains[today->tiles[i]].id) == 0;
    }
    if (!is_same) {
        return has_changed("map", map->id, difference);
    }
    return terrains_are_current(map, catalogue, difference) &&
           rows_are_current(&trap_kind_schema, map->trap_kinds, map->trap_kind_count,
                            today->trap_kinds, today->trap_kind_count, difference);
}

/* A hero has no row in any table: the replay's is the only one. */
static bool profile_is_current(const Profile *profile, const Catalogue *catalogue,
                               Error *difference)
{
    if (profile->is_hero) {
        return true;
    }
    const Monster *monster = catalogue_monster(catalogue, profile->id, NULL);
    Profile today;
    return (monster != NULL && outfit_monster(&today, catalogue, monster, NULL) &&
            are_alike(replay_profile_to_json(profile), replay_profile_to_json(&today))) ||
           has_changed("monster", profile->id, difference);
}

bool replay_is_current(const Replay *replay, const Catalogue *catalogue, Error *difference)
{
    const Setup *setup = replay->setup;
    const Rulebook *today = &catalogue->book;
    if (replay->rules_version != RULES_VERSION) {
        return error_set(difference, "it was begun under version %d of the rules, not version %d",
                         replay->rules_version, RULES_VERSION);
    }
    for (int i = 0; i < setup->profile_count; i++) {
        if (!profile_is_current(&setup->profiles[i], catalogue, difference)) {
            return false;
        }
    }
    return map_is_current(&setup->map, catalogue, difference) &&
           rows_are_current(&spell_schema, setup->book.spells, setup->book.spell_count,
                            today->spells, today->spell_count, difference) &&
           rows_are_current(&affect_schema, setup->book.affects, setup->book.affect_count,
                            today->affects, today->affect_count, difference);
}

/* A natural 1 or 20 is left for the rules to judge. */
static bool roll_bears_out(int roll, int margin, bool succeeded)
{
    return roll == 1 || roll == D20 || (margin >= 0) == succeeded;
}

static bool event_adds_up(const Event *event)
{
    if (event->kind == EVENT_SAVE_ROLLED) {
        const int total = event->save_rolled.roll + event->save_rolled.bonus;
        return roll_bears_out(event->save_rolled.roll, total - event->save_rolled.needed,
                              event->save_rolled.saved);
    }
    if (event->kind == EVENT_ATTACKED &&
        (event->attacked.result == BLOW_HIT || event->attacked.result == BLOW_MISSED)) {
        const int total =
            event->attacked.roll + event->attacked.range_bonus + event->attacked.bonus;
        return roll_bears_out(event->attacked.roll,
                              total - (event->attacked.thac0 - event->attacked.ac),
                              event->attacked.result == BLOW_HIT);
    }
    return true;
}

/* What can be checked of the rolls with no rules or tables: each result follows from its figures.
 */
static bool check_rolls(const Replay *replay, const char *path, Error *error)
{
    for (int at = 0; at < replay->event_count; at++) {
        if (!event_adds_up(&replay->events[at])) {
            return error_set(
                error, "%s, line %d: impossible %s event: the roll does not give that result", path,
                REPLAY_FIRST_COMMAND_LINE + replay_commands_before(replay, at) + 1,
                event_form(replay->events[at].kind)->name);
        }
    }
    return true;
}

static void hash_event(void *hash, const Battle *before, const Event *event)
{
    (void)before;
    *(uint64_t *)hash = event_hash(*(uint64_t *)hash, event);
}

static bool resimulate(const Replay *replay, const char *path, Error *error)
{
    uint64_t simulated = HASH_START;
    uint64_t recorded = HASH_START;
    Referee referee;
    referee_start(&referee, replay->setup, replay->seed, (Listener){hash_event, &simulated});
    for (int i = 0; i < replay->command_count; i++) {
        const ReplayCommand *entry = &replay->commands[i];
        const int line = REPLAY_FIRST_COMMAND_LINE + i + 1;
        referee.seed = entry->seed;
        const Refusal refusal = referee_submit(&referee, &entry->command);
        if (refusal != ALLOWED) {
            return error_set(error, "%s, line %d: the rules refuse the command: %s", path, line,
                             refusal_text(refusal));
        }
        for (int at = replay_position_after(replay, i); at < entry->end; at++) {
            recorded = event_hash(recorded, &replay->events[at]);
        }
        if (simulated != recorded) {
            return error_set(error, "%s, line %d: the events are not what the command leads to",
                             path, line);
        }
    }
    return true;
}

bool replay_verify(const char *path, const Catalogue *catalogue, Verdict *verdict, Error *error)
{
    ReplayReading reading;
    if (!replay_lines_read(path, &reading, error)) {
        return false;
    }
    free(reading.ends);
    *verdict = (Verdict){.outcome.winner = NONE, .hash = HASH_START};
    Replay *replay = reading.replay;
    if (replay == NULL) {
        error_set(&verdict->difference, "the file ends before the battle begins");
        return true;
    }
    if (reading.is_complete) {
        verdict->outcome.ending = replay->last.ending;
        verdict->outcome.winner = replay->last.winner;
    }
    verdict->is_complete = reading.is_complete;
    verdict->facts = replay->facts;
    verdict->outcome.rounds = replay->last.round;
    verdict->command_count = replay->command_count;
    verdict->event_count = replay->event_count;
    verdict->hash = replay_hash(replay);
    verdict->is_resimulated = replay_is_current(replay, catalogue, &verdict->difference);
    const bool sound = check_rolls(replay, path, error) &&
                       (!verdict->is_resimulated || resimulate(replay, path, error));
    replay_free(replay);
    return sound;
}
