#include "rules/resolve/ground.h"

#include "rules/fire.h"
#include "rules/peril.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/triggers.h"
#include "rules/use.h"

enum {
    /* Ground may push or send its victim on to more of itself. */
    GROUND_DEPTH_MAX = 3
};

bool ground_change(Referee *referee, Square at, int terrain)
{
    const Battle *battle = &referee->battle;
    if (battle->setup->map.terrains[terrain].cost == 0 &&
        battle_body_on(battle, at, NONE) != NONE) {
        return false;
    }
    emit(referee, &(Event){EVENT_GROUND_CHANGED, NONE, .ground_changed = {at, (int16_t)terrain}});
    return true;
}

bool ground_use(Referee *referee, CreatureId who, Square at)
{
    const UseForecast forecast = use_forecast(&referee->battle, use_now(&referee->battle, who, at));
    const int roll = forecast.holder == NONE ? 0 : roll_die(referee, 100);
    emit_facing(referee, who, at);
    emit(referee, &(Event){EVENT_USED, who,
                           .used = {at, forecast.holder, (int16_t)roll, (int16_t)forecast.chance,
                                    (int16_t)(creature_at(referee, who)->move_left - USE_COST)}});
    if (roll > forecast.chance) {
        emit_turn_end(referee, who, TURN_DONE);
        return false;
    }
    for (int i = 0; i < forecast.count; i++) {
        ground_change(referee, forecast.squares[i], forecast.before->becomes.index);
        triggers_note_use(referee, who, forecast.squares[i]);
    }
    return true;
}

static void strike(Referee *referee, int terrain, CreatureId who)
{
    if (referee->depth >= GROUND_DEPTH_MAX) {
        return;
    }
    const Casting casting = terrain_casting(&referee->battle, terrain, who);
    emit(referee, &(Event){EVENT_GROUND_STRUCK, who, .ground_struck = {(int16_t)terrain}});
    referee->depth++;
    magic_strike_one(referee, &casting, who);
    referee->depth--;
}

void ground_strike(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    if (battle_ground_is_live(&referee->battle) && creature_stands(creature)) {
        const int terrain = ground_spell_under(&referee->battle, who, creature->body.at);
        if (terrain != NONE) {
            strike(referee, terrain, who);
        }
    }
}

static void burst(Referee *referee, Square at)
{
    const Battle *battle = &referee->battle;
    emit(referee, &(Event){EVENT_BURST, NONE, .burst = {at}});
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature) && burst_reaches(battle_ground(battle), at, creature->body)) {
            strike(referee, ground_tile(battle_ground(battle), at), (CreatureId)who);
        }
    }
}

/* Every burst goes off before any square changes, so each reaches whom it was forecast to. */
static void burn(Referee *referee, const Blaze *blaze)
{
    const Battle *battle = &referee->battle;
    if (blaze->count == 0) {
        return;
    }
    emit(referee,
         &(Event){EVENT_KINDLED, NONE, .kindled = {blaze->squares[0], (int16_t)blaze->count}});
    for (int i = 0; i < blaze->count; i++) {
        if (square_bursts(battle_ground(battle), blaze->squares[i])) {
            burst(referee, blaze->squares[i]);
        }
    }
    for (int i = 0; i < blaze->count; i++) {
        const Terrain *terrain = ground_terrain(battle_ground(battle), blaze->squares[i]);
        if (terrain_burns(terrain)) {
            ground_change(referee, blaze->squares[i], terrain->burns_to.index);
        }
    }
}

void ground_kindle(Referee *referee, const Casting *casting, const Area *area)
{
    Blaze blaze;
    blaze_of_spell(&referee->battle, casting, area, &blaze);
    burn(referee, &blaze);
}

void ground_end_round(Referee *referee)
{
    const Battle *battle = &referee->battle;
    if (!battle_ground_is_live(battle)) {
        return;
    }
    Blaze blaze;
    blaze_of_round_end(battle, &blaze);
    burn(referee, &blaze);
    const Body field = {square_at(0, 0), battle->setup->map.width, battle->setup->map.height};
    FOR_EACH_SQUARE (square, field) {
        const Terrain *terrain = ground_terrain(battle_ground(battle), square);
        if (terrain_fades(terrain) && !blaze_has(battle, &blaze, square)) {
            ground_change(referee, square, terrain->fades_to.index);
        }
    }
}
