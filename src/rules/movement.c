#include "rules/movement.h"

#include "rules/impact.h"
#include "rules/peril.h"

int ground_factor_on(Ground ground, const Creature *creature, Square at)
{
    const Body body = body_moved(creature->body, at);
    int worst = 1;
    FOR_EACH_SQUARE (square, body) {
        if (!ground_is_passable(ground, square)) {
            return NONE;
        }
        const Terrain *terrain = ground_terrain(ground, square);
        if (flags_are_empty(&terrain->eased_by) ||
            !flags_admit(&terrain->eased_by, &creature->profile->flags)) {
            worst = int_max(worst, terrain->cost);
        }
    }
    return worst;
}

int ground_factor(const Battle *battle, CreatureId who, Square at)
{
    const Creature *creature = &battle->creatures[who];
    if (!battle->setup->has_obstacles && !battle->setup->has_rough_ground) {
        return body_is_on_map(&battle->setup->map, body_moved(creature->body, at)) ? 1 : NONE;
    }
    return ground_factor_on(battle_ground(battle), creature, at);
}

int step_cost(const Battle *battle, CreatureId who, Square from, Direction direction)
{
    const int factor = ground_factor(battle, who, square_step(from, direction));
    if (factor == NONE || !direction_is_diagonal(direction)) {
        return factor == NONE ? NONE : STRAIGHT_COST * factor;
    }
    const Body body = body_moved(battle->creatures[who].body, from);
    const bool squeezes =
        battle->setup->has_obstacles && !body_can_step(battle_ground(battle), body, direction);
    return squeezes ? NONE : DIAGONAL_COST * factor;
}

Refusal move_check(const Battle *battle, CreatureId who, const Command *move)
{
    const Creature *mover = &battle->creatures[who];
    if (move->step_count < 1 || move->step_count > STEPS_MAX) {
        return REFUSED_MALFORMED;
    }
    if (creature_is(mover, STATE_ROOTED | STATE_BOUND)) {
        return REFUSED_ROOTED;
    }
    Square at = mover->body.at;
    int total = 0;
    for (int i = 0; i < move->step_count; i++) {
        if (move->steps[i] >= DIRECTION_COUNT) {
            return REFUSED_MALFORMED;
        }
        const int cost = step_cost(battle, who, at, move->steps[i]);
        at = square_step(at, move->steps[i]);
        if (cost == NONE || !battle_has_room(battle, who, at)) {
            return REFUSED_BLOCKED;
        }
        total += cost;
    }
    return total <= mover->move_left ? ALLOWED : REFUSED_TOO_FAR;
}

/* One in the middle of a spell has no hand free. */
static bool can_react(const Battle *battle, CreatureId foe, CreatureId mover)
{
    const Creature *creature = &battle->creatures[foe];
    const WeaponSet *weapon = creature_weapon(creature);
    return creature_stands(creature) && !creature_is(creature, STATE_HELPLESS | STATE_PACIFIED) &&
           creature->casting == NONE && weapon->is_melee &&
           (weapon->rate > 0 || creature->profile->second_attacks > 0) &&
           creature_sees(creature, &battle->creatures[mover]);
}

bool foe_punishes_leaving(const Battle *battle, CreatureId foe, CreatureId mover, Square from)
{
    enum {
        SIDE_ANGLE = 2
    };
    const Creature *creature = &battle->creatures[foe];
    return can_react(battle, foe, mover) && !creature_is(&battle->creatures[mover], STATE_NIMBLE) &&
           !(creature->has_struck_free && creature_reacts_freely(creature)) &&
           (!creature_is_distracted(creature) ||
            direction_angle(direction_between(creature->body.at, from), creature->facing) <=
                SIDE_ANGLE);
}

bool foe_guards_against(const Battle *battle, CreatureId foe, CreatureId mover)
{
    return battle->creatures[foe].is_guarding && can_react(battle, foe, mover);
}

int square_watchers(const Battle *battle, CreatureId who, Square at,
                    CreatureId foes[static NEIGHBOURS_MAX])
{
    const int adjacent = battle_adjacent_foes(battle, who, at, foes);
    int count = 0;
    for (int i = 0; i < adjacent; i++) {
        if (foe_punishes_leaving(battle, foes[i], who, at)) {
            foes[count++] = foes[i];
        }
    }
    return count;
}

int step_punishers(const Battle *battle, CreatureId who, Square from, Square to,
                   CreatureId foes[static NEIGHBOURS_MAX])
{
    const Body after = body_moved(battle->creatures[who].body, to);
    const int watchers = square_watchers(battle, who, from, foes);
    int count = 0;
    for (int i = 0; i < watchers; i++) {
        if (!battle_adjacent(battle, after, battle->creatures[foes[i]].body)) {
            foes[count++] = foes[i];
        }
    }
    return count;
}

int step_guards(const Battle *battle, CreatureId who, Square to,
                CreatureId foes[static NEIGHBOURS_MAX])
{
    const int adjacent = battle_adjacent_foes(battle, who, to, foes);
    int count = 0;
    for (int i = 0; i < adjacent; i++) {
        if (foe_guards_against(battle, foes[i], who)) {
            foes[count++] = foes[i];
        }
    }
    return count;
}

bool spell_can_touch(const Battle *battle, const Spell *spell, CreatureId who)
{
    Defences defences;
    defences_of(&defences, battle, who);
    int affect = NONE;
    return spell_suits(spell, battle->creatures[who].profile) &&
           !defences_stop(&defences, spell_tags(spell), &affect);
}

bool cloud_threatens(const Battle *battle, const Cloud *cloud, CreatureId who)
{
    return spell_can_touch(battle, battle_spell(battle, cloud->spell), who);
}

int found_trap_under(const Battle *battle, Body body)
{
    const Traps *traps = &battle->setup->map.traps;
    for (int trap = 0; trap < traps->count; trap++) {
        if (battle->traps[trap] == TRAP_FOUND && body_contains(body, traps->list[trap].at)) {
            return trap;
        }
    }
    return NONE;
}

typedef struct {
    Hazard *list;
    int count;
    int capacity;
} Hazards;

static void add_hazard(Hazards *hazards, Hazard hazard, bool comes_once)
{
    for (int i = 0; i < hazards->count && comes_once; i++) {
        if (hazards->list[i].attacker == hazard.attacker &&
            hazards->list[i].occasion == hazard.occasion) {
            return;
        }
    }
    if (hazards->count < hazards->capacity) {
        hazards->list[hazards->count++] = hazard;
    }
}

static void add_arrival_hazards(Hazards *found, const Battle *battle, CreatureId who, Body body,
                                int step)
{
    for (int i = 0; i < battle->cloud_count; i++) {
        const Cloud *cloud = &battle->clouds[i];
        if (cloud_covers(cloud, body) && cloud_threatens(battle, cloud, who)) {
            add_hazard(found, (Hazard){step, NONE, OCCASION_TURN, i, NONE, NONE}, false);
        }
    }
    const int terrain = peril_under(battle, who, body.at);
    if (terrain != NONE) {
        add_hazard(found, (Hazard){step, NONE, OCCASION_TURN, NONE, NONE, terrain}, false);
    }
    const int trap = trap_in_the_way(battle, who, body.at);
    if (trap != NONE) {
        add_hazard(found, (Hazard){step, NONE, OCCASION_TURN, NONE, trap, NONE}, false);
    }
    CreatureId foes[NEIGHBOURS_MAX];
    const int guards = step_guards(battle, who, body.at, foes);
    for (int i = 0; i < guards; i++) {
        add_hazard(found, (Hazard){step, foes[i], OCCASION_GUARD, NONE, NONE, NONE}, true);
    }
}

int landing_hazards(const Battle *battle, CreatureId who, Square at, Hazard *hazards, int capacity)
{
    Hazards found = {hazards, 0, capacity};
    add_arrival_hazards(&found, battle, who, body_moved(battle->creatures[who].body, at), 0);
    return found.count;
}

int move_hazards(const Battle *battle, CreatureId who, const Command *move, Hazard *hazards,
                 int capacity)
{
    Hazards found = {hazards, 0, capacity};
    Body body = battle->creatures[who].body;
    for (int step = 0; step < move->step_count; step++) {
        const Square from = body.at;
        body.at = square_step(from, move->steps[step]);
        CreatureId foes[NEIGHBOURS_MAX];
        const int punishers = step_punishers(battle, who, from, body.at, foes);
        for (int i = 0; i < punishers; i++) {
            add_hazard(&found, (Hazard){step, foes[i], OCCASION_FREE, NONE, NONE, NONE},
                       creature_reacts_freely(&battle->creatures[foes[i]]));
        }
        add_arrival_hazards(&found, battle, who, body, step);
    }
    return found.count;
}
