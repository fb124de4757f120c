#include "view/omens.h"

#include "battle/bonus_goal.h"
#include "view/camera.h"

#include <string.h>

static Body body_of_zone(Zone zone)
{
    return (Body){zone.at, zone.width, zone.height};
}

static void mark(Omens *omens, const Map *map, int trigger, Body body, unsigned bit)
{
    FOR_EACH_SQUARE (square, body) {
        omens->squares[map_index(map, square)] |= (uint8_t)bit;
        omens->touching[map_index(map, square)] |= trigger_bit(trigger);
    }
    Body *site = &omens->sites[trigger];
    *site = site->width > 0 ? body_union(*site, body) : body;
}

static void read_trigger(Omens *omens, const Battle *battle, int trigger, bool is_under_way)
{
    const Map *map = &battle->setup->map;
    const Trigger *row = battle_trigger(battle, trigger);
    const bool is_due = row->when.kind == WHEN_ROUND || is_under_way;
    Foretelling foretelling;
    foretell(battle, trigger, &foretelling);
    omens->due |= is_due ? trigger_bit(trigger) : 0;
    omens->sites[trigger] = (Body){0};
    for (int i = 0; i < foretelling.arrival_count; i++) {
        const ForetoldArrival *arrival = &foretelling.arrivals[i];
        omens->arrivals[omens->arrival_count++] =
            (OmenArrival){arrival->who, arrival->body, trigger};
        mark(omens, map, trigger, arrival->body, OMEN_ARRIVAL);
    }
    for (int i = 0; i < foretelling.struck_count; i++) {
        mark(omens, map, trigger, body_of_square(foretelling.struck[i]),
             is_due ? OMEN_STRUCK : OMEN_MAYBE_STRUCK);
    }
    for (int i = 0; i < row->deeds.count; i++) {
        if (row->deeds.list[i].kind == DO_GROUND) {
            mark(omens, map, trigger, body_of_zone(row->deeds.list[i].zone),
                 is_due ? OMEN_GROUND : OMEN_MAYBE_GROUND);
        }
    }
    if (!is_due && (row->when.kind == WHEN_ENTER || row->when.kind == WHEN_USE)) {
        omens->sites[trigger] = (Body){0};
        mark(omens, map, trigger, body_of_zone(row->when.zone),
             row->when.kind == WHEN_ENTER ? OMEN_ZONE : OMEN_LEVER);
    }
}

void omens_read(Omens *omens, const Battle *battle, TriggerSet under_way)
{
    const Setup *setup = battle->setup;
    if (setup->trigger_count == 0) {
        return;
    }
    const size_t squares = (size_t)setup->map.width * (size_t)setup->map.height;
    memset(omens->squares, 0, squares * sizeof *omens->squares);
    memset(omens->touching, 0, squares * sizeof *omens->touching);
    omens->shown = triggers_foretold(battle) | under_way;
    omens->due = 0;
    omens->arrival_count = 0;
    for (int trigger = 0; trigger < setup->trigger_count; trigger++) {
        if (omens->shown & trigger_bit(trigger)) {
            read_trigger(omens, battle, trigger, (under_way & trigger_bit(trigger)) != 0);
        }
    }
}

TriggerSet omens_at(const Omens *omens, const Map *map, Square square)
{
    return map_contains(map, square) ? omens->touching[map_index(map, square)] : 0;
}

Square omen_square(const Omens *omens, const Map *map, int trigger)
{
    const Body site = omens->sites[trigger];
    FOR_EACH_SQUARE (square, site) {
        if (omens_at(omens, map, square) & trigger_bit(trigger)) {
            return square;
        }
    }
    return site.at;
}

const char *omen_icon(const Setup *setup, int trigger)
{
    const Trigger *row = &setup->triggers[trigger];
    if (row->when.kind == WHEN_USE) {
        return "lever";
    }
    if (bonus_is_set_by(setup, trigger)) {
        return "laurel";
    }
    if (trigger_does(row, DO_ARRIVE) || trigger_does(row, DO_JOIN)) {
        return "horn";
    }
    for (int i = 0; i < row->deeds.count; i++) {
        if (row->deeds.list[i].kind == DO_CAST) {
            return setup->book.spells[row->deeds.list[i].row.index].icon;
        }
    }
    return trigger_does(row, DO_WIN)      ? "star"
           : trigger_does(row, DO_LOSE)   ? "skull"
           : trigger_does(row, DO_GROUND) ? "tremor"
                                          : "warning";
}
