#include "battle/setup_triggers.h"

#include "battle/triggers.h"

#include <string.h>

static Side side_of_squad(const TriggerDeed *deed)
{
    return deed->kind == DO_JOIN ? SIDE_FIRST : SIDE_SECOND;
}

static bool add_squad(Setup *setup, const Catalogue *catalogue, const TriggerDeed *deed,
                      Error *error)
{
    const Squad *squad = &deed->squad;
    const Side side = side_of_squad(deed);
    const Start start = setup->map.starts[side];
    const Square across = setup->map.starts[side_other(side)].at;
    const int first = setup->entrant_count;
    const bool sound = setup_add_monster(
        setup, catalogue, &catalogue->monsters[squad->monster.index], side, squad->count, error);
    for (int who = first; who < setup->entrant_count; who++) {
        Entrant *entrant = &setup->entrants[who];
        entrant->is_absent = true;
        entrant->is_guest = side == SIDE_FIRST;
        entrant->at = squad->is_posted ? squad->at : start.at;
        entrant->facing = squad->is_posted ? direction_between(squad->at, across) : start.facing;
    }
    return sound;
}

/* With all that it can turn into, and their spells. */
static bool add_terrain(Setup *setup, const Catalogue *catalogue, const Terrain *row, Error *error)
{
    Map *map = &setup->map;
    int next = map->terrain_count;
    bool sound = map_admit_terrain(map, row, error) != NONE &&
                 map_link_terrains(map, catalogue->terrains, catalogue->terrain_count, error);
    for (; sound && next < map->terrain_count; next++) {
        sound =
            rulebook_link_spell(&setup->book, &catalogue->book, &map->terrains[next].spell, error);
    }
    return sound;
}

static bool add_deed(Setup *setup, const Catalogue *catalogue, TriggerDeed *deed, Error *error)
{
    if (deed->kind == DO_GROUND) {
        return add_terrain(setup, catalogue, &catalogue->terrains[deed->row.index], error);
    }
    if (deed->kind == DO_CAST) {
        return rulebook_link_spell(&setup->book, &catalogue->book, &deed->row, error);
    }
    return !deed_brings_squad(deed) || add_squad(setup, catalogue, deed, error);
}

bool setup_add_trigger(Setup *setup, const Catalogue *catalogue, const Trigger *row,
                       Difficulty difficulty, int level, Error *error)
{
    if (setup->trigger_count == TRIGGERS_MAX) {
        return error_set(error, "the battle is past the limit of %d triggers", TRIGGERS_MAX);
    }
    Trigger *triggers =
        realloc(setup->triggers, ((size_t)setup->trigger_count + 1) * sizeof *triggers);
    if (triggers == NULL) {
        return error_set(error, "out of memory");
    }
    setup->triggers = triggers;
    Trigger *trigger = &triggers[setup->trigger_count++];
    *trigger = *row;
    trigger->deeds = trigger_deeds_at(row, difficulty);
    trigger->level = (int8_t)(row->level > 0 ? row->level : level);
    bool sound =
        story_texts_keep(&setup->texts, &trigger->say) || error_set(error, "out of memory");
    for (int i = 0; sound && i < trigger->deeds.count; i++) {
        sound = add_deed(setup, catalogue, &trigger->deeds.list[i], error);
    }
    return sound || error_prefix(error, "trigger %s", row->id);
}

void setup_take_facts(Setup *setup, const Facts *facts)
{
    for (int trigger = 0; trigger < setup->trigger_count; trigger++) {
        const FactList *needs = &setup->triggers[trigger].needs;
        for (int i = 0; i < needs->count; i++) {
            if (facts_have(facts, needs->list[i].word)) {
                facts_add(&setup->facts, needs->list[i].word);
            }
        }
    }
}

/* Squads take the absent entrants in order, from `*next` on. */
static bool link_squad(const Setup *setup, TriggerDeed *deed, int *next, Error *error)
{
    while (*next < setup->entrant_count &&
           (!setup->entrants[*next].is_absent || setup->entrants[*next].is_summoned)) {
        ++*next;
    }
    deed->first = (int16_t)*next;
    bool sound = deed->squad.count > 0 && deed->squad.count <= setup->entrant_count - *next;
    for (int i = 0; sound && i < deed->squad.count; i++) {
        const Entrant *entrant = &setup->entrants[(*next)++];
        sound = entrant->is_absent && !entrant->is_summoned && !entrant->is_leader &&
                entrant->side == side_of_squad(deed) &&
                entrant->is_guest == (deed->kind == DO_JOIN);
    }
    return sound ||
           error_set(error, "its squad of %s is not among the absent", deed->squad.monster.id);
}

static bool link_deed(Setup *setup, TriggerDeed *deed, int *next, Error *error)
{
    const Map *map = &setup->map;
    if (deed->kind == DO_GROUND) {
        deed->row.index = (int16_t)rows_find(&terrain_schema, map->terrains, map->terrain_count,
                                             deed->row.id, error);
        return deed->row.index != NONE;
    }
    if (deed->kind == DO_CAST) {
        return rulebook_link_spell(&setup->book, NULL, &deed->row, error) &&
               (deed->row.index != NONE || error_set(error, "its spell has no id")) &&
               trigger_can_cast(&setup->book.spells[deed->row.index], error);
    }
    return !deed_brings_squad(deed) || link_squad(setup, deed, next, error);
}

bool setup_link_triggers(Setup *setup, Error *error)
{
    int next = 0;
    setup->winning = setup->losing = 0;
    for (int index = 0; index < setup->trigger_count; index++) {
        Trigger *trigger = &setup->triggers[index];
        bool sound = when_fits_map(&trigger->when, &setup->map, error);
        for (int i = 0; sound && i < trigger->deeds.count; i++) {
            TriggerDeed *deed = &trigger->deeds.list[i];
            sound = deed_fits_map(deed, &setup->map, error) && link_deed(setup, deed, &next, error);
        }
        if (!sound) {
            return error_prefix(error, "trigger %s", trigger->id);
        }
        setup->winning |= trigger_does(trigger, DO_WIN) ? trigger_bit(index) : 0;
        setup->losing |= trigger_does(trigger, DO_LOSE) ? trigger_bit(index) : 0;
    }
    return true;
}
