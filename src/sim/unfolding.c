#include "sim/unfolding.h"

#include "battle/event.h"
#include "rules/foretelling.h"
#include "rules/way_in.h"

#include <string.h>

static bool is_within_reach(const Battle *battle, int trigger)
{
    /* No way leads into a zone that loses the battle, and none need. */
    if (battle_trigger(battle, trigger)->when.zone.width == 0 ||
        (battle->setup->losing & trigger_bit(trigger))) {
        return true;
    }
    WayIn way;
    way_in_to_trigger(&way, battle, trigger);
    for (int who = 0; who < battle->creature_count; who++) {
        if (entrant_is_of_party(&battle->setup->entrants[who]) &&
            way_in_steps(&way, battle->creatures[who].body.at) != NONE) {
            return true;
        }
    }
    return false;
}

static void lay_open_ground(Battle *battle, const TriggerDeeds *deeds)
{
    for (const TriggerDeed *deed = deeds->list; deed < deeds->list + deeds->count; deed++) {
        const Terrain *terrain =
            deed->kind == DO_GROUND ? &battle->setup->map.terrains[deed->row.index] : NULL;
        if (terrain == NULL || (terrain->cost == 0 && !terrain_is_usable(terrain))) {
            continue;
        }
        const Body squares = {deed->zone.at, deed->zone.width, deed->zone.height};
        FOR_EACH_SQUARE (square, squares) {
            if (!ground_is_passable(battle_ground(battle), square)) {
                battle_apply(battle, &(Event){EVENT_GROUND_CHANGED, NONE,
                                              .ground_changed = {square, deed->row.index}});
            }
        }
    }
}

/* Puts each entrant where it would really arrive. Returns how many find no room. */
static int place_arrivals(Setup *setup, const Battle *battle, int trigger)
{
    const TriggerDeeds *deeds = &battle_trigger(battle, trigger)->deeds;
    Foretelling foretelling;
    foretell(battle, trigger, &foretelling);
    for (int i = 0; i < foretelling.arrival_count; i++) {
        setup->entrants[foretelling.arrivals[i].who].at = foretelling.arrivals[i].body.at;
    }
    int due = 0;
    for (int i = 0; i < deeds->count; i++) {
        due += deeds->list[i].squad.count;
    }
    return due - foretelling.arrival_count;
}

bool unfold_triggers(Setup *setup, const Catalogue *catalogue, Faults *faults)
{
    Battle battle;
    battle_open(&battle, setup);
    TriggerSet reached = 0;
    for (int i = 0; i < setup->trigger_count; i++) {
        if (!(reached & trigger_bit(i)) && is_within_reach(&battle, i)) {
            reached |= trigger_bit(i);
            lay_open_ground(&battle, &setup->triggers[i].deeds);
            i = NONE; /* it may have opened the way to an earlier one */
        }
    }
    bool is_won_without_blows = false;
    for (int i = 0; i < setup->trigger_count; i++) {
        is_won_without_blows |= (reached & setup->winning & trigger_bit(i)) != 0 &&
                                setup->triggers[i].when.kind < WHEN_FALL;
        const char *id = setup->triggers[i].id;
        const int missing = place_arrivals(setup, &battle, i);
        if (!(reached & trigger_bit(i))) {
            faults_warn(faults, catalogue_place(catalogue, &trigger_schema, id, "when"),
                        "the party has no way to walk there in the map %s", setup->map.id);
        } else if (missing > 0) {
            faults_warn(faults, catalogue_place(catalogue, &trigger_schema, id, "do"),
                        "at hard difficulty the map %s has no room for %d of those who are due, so "
                        "they stay away",
                        setup->map.id, missing);
        }
    }
    memmove(setup->map.tiles, battle_ground(&battle).tiles,
            (size_t)setup->map.width * (size_t)setup->map.height);
    return is_won_without_blows;
}
