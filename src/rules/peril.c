#include "rules/peril.h"

#include "rules/movement.h"

static const Spell *spell_of(const Battle *battle, int terrain)
{
    return battle_spell(battle, battle->setup->map.terrains[terrain].spell.index);
}

bool terrain_is_boon(const Battle *battle, int terrain)
{
    return spell_of(battle, terrain)->whom == WHOM_ALLIES;
}

bool terrain_threatens(const Battle *battle, int terrain, CreatureId who)
{
    return terrain_has_spell(&battle->setup->map.terrains[terrain]) &&
           !terrain_is_boon(battle, terrain) &&
           spell_can_touch(battle, spell_of(battle, terrain), who);
}

int ground_spell_under(const Battle *battle, CreatureId who, Square at)
{
    if (!battle_ground_is_live(battle)) {
        return NONE;
    }
    const Ground ground = battle_ground(battle);
    const Body body = body_moved(battle->creatures[who].body, at);
    int worst = NONE;
    int level = 0;
    FOR_EACH_SQUARE (square, body) {
        if (!ground_is_passable(ground, square)) {
            continue;
        }
        const Terrain *terrain = ground_terrain(ground, square);
        if (terrain_has_spell(terrain) && terrain_level(terrain) > level &&
            spell_can_touch(battle, battle_spell(battle, terrain->spell.index), who)) {
            worst = ground_tile(ground, square);
            level = terrain_level(terrain);
        }
    }
    return worst;
}

Casting terrain_casting(const Battle *battle, int terrain, CreatureId victim)
{
    const Terrain *row = &battle->setup->map.terrains[terrain];
    const Square at = battle->creatures[victim].body.at;
    return (Casting){
        .caster = victim,
        .from = at,
        .spell = row->spell.index,
        .ability = NONE,
        .potency = {.level = terrain_level(row)},
        .aim = {at, 1, {victim}},
        .origin = ORIGIN_FIELD,
    };
}

VictimForecast peril_forecast(const Battle *battle, int terrain, CreatureId victim)
{
    const Casting casting = terrain_casting(battle, terrain, victim);
    const Area area = {.victim_count = 1, .victims = {victim}};
    VictimForecast forecasts[CREATURES_MAX];
    forecast_spell(battle, &casting, &area, forecasts);
    return forecasts[0];
}
