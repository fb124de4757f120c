#include "ai/tactical/doom.h"

#include "rules/flood.h"
#include "rules/foretelling.h"
#include "rules/impact.h"

#include <string.h>

static bool harms(const Mind *mind, int index)
{
    const Spell *spell = battle_spell(mind->battle, index);
    Defences defences;
    defences_of(&defences, mind->battle, mind->who);
    int affect = NONE;
    return spell->whom != WHOM_ALLIES && spell->shape != SHAPE_SELF &&
           spell_suits(spell, mind->self->profile) &&
           !defences_stop(&defences, spell_tags(spell), &affect);
}

static void mark(Doom *doom, const Map *map, Square square)
{
    if (!doom->looms) {
        memset(doom->strikes, 0, (size_t)map->width * (size_t)map->height);
        doom->looms = true;
    }
    doom->strikes[map_index(map, square)] = true;
}

static void mark_deed(Doom *doom, const Mind *mind, const Trigger *trigger, const TriggerDeed *deed)
{
    const Map *map = &mind->battle->setup->map;
    const bool is_spell = deed->kind == DO_CAST;
    const Terrain *terrain = deed->kind == DO_GROUND ? &map->terrains[deed->row.index] : NULL;
    if (is_spell ? !harms(mind, deed->row.index)
                 : terrain == NULL || !terrain_has_spell(terrain) ||
                       !harms(mind, terrain->spell.index)) {
        return;
    }
    const Body squares = {deed->zone.at, deed->zone.width, deed->zone.height};
    FOR_EACH_SQUARE (square, squares) {
        mark(doom, map, square);
    }
    if (is_spell) {
        const Casting casting = trigger_casting(mind->battle, trigger, deed);
        Area area;
        area_of(mind->battle, &casting, &area);
        for (int i = 0; i < area.square_count; i++) {
            mark(doom, map, area.squares[i]);
        }
    }
}

static bool strikes_at(const Doom *doom, const Mind *mind, Square at)
{
    const Map *map = &mind->battle->setup->map;
    const Body body = body_moved(mind->self->body, at);
    FOR_EACH_SQUARE (square, body) {
        if (map_contains(map, square) && doom->strikes[map_index(map, square)]) {
            return true;
        }
    }
    return false;
}

static void find_refuge(Doom *doom, const Mind *mind)
{
    Flood flood;
    flood_fill(&flood, mind->battle, mind->who, ROUTE_SAFE, creature_move_left(mind->self), NULL,
               NULL);
    for (int i = 1; i < flood.count && !doom->has_refuge; i++) {
        if (!strikes_at(doom, mind, flood.squares[i])) {
            doom->escape = flood_path(&flood, flood.squares[i]);
            doom->has_refuge = true;
        }
    }
}

void doom_read(Doom *doom, const Mind *mind)
{
    const Battle *battle = mind->battle;
    doom->looms = doom->has_refuge = false;
    if (battle->setup->trigger_count == 0) {
        return;
    }
    const TriggerSet next = triggers_of_round(battle, battle->round + 1);
    for (int index = 0; index < battle->setup->trigger_count; index++) {
        const Trigger *trigger = battle_trigger(battle, index);
        for (int i = 0; i < trigger->deeds.count && (next & trigger_bit(index)); i++) {
            mark_deed(doom, mind, trigger, &trigger->deeds.list[i]);
        }
    }
    if (doom->looms && mind->self->casting == NONE && strikes_at(doom, mind, mind->self->body.at)) {
        find_refuge(doom, mind);
    }
}

bool doom_bars(const Doom *doom, const Mind *mind, Square at)
{
    return doom->looms && strikes_at(doom, mind, at) &&
           (doom->has_refuge || !strikes_at(doom, mind, mind->self->body.at));
}

static void trim(const Doom *doom, const Mind *mind, Command *path)
{
    Square at = mind->self->body.at;
    int kept = 0;
    for (int step = 0; step < path->step_count; step++) {
        at = square_step(at, path->steps[step]);
        kept = strikes_at(doom, mind, at) ? kept : step + 1;
    }
    path->step_count = kept;
}

Command doom_heed(const Mind *mind, Command command)
{
    Doom doom;
    doom_read(&doom, mind);
    if (doom.looms && command.kind == COMMAND_MOVE) {
        Command clear = command;
        trim(&doom, mind, &clear);
        if (clear.step_count > 0) {
            return clear;
        }
        /* With no refuge, one such square is as good as another. */
        if (!strikes_at(&doom, mind, mind->self->body.at)) {
            return mind_stand_fast(mind);
        }
    }
    return doom.has_refuge ? doom.escape : command;
}
