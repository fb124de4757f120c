#include "rules/menace.h"

#include "rules/attack.h"
#include "rules/feat.h"
#include "rules/flood.h"
#include "rules/impact.h"
#include "rules/manoeuvre.h"
#include "rules/movement.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/morale.h"
#include "rules/resolve/powers.h"
#include "rules/resolve/turns.h"

#include <string.h>

void foresight_open(Referee *foresight, const Battle *battle)
{
    referee_fork(foresight, battle, 0);
}

void foresight_next_round(Referee *foresight)
{
    turns_skip_round(foresight);
}

/* A runaway may rally. One who stands firm is not counted on to break. */
static void open_turn(Referee *foresight, CreatureId who)
{
    const Creature *creature = creature_at(foresight, who);
    if (creature->casting != NONE &&
        ability_check(&foresight->battle, who, creature->casting) != ALLOWED) {
        conditions_lose_spell(foresight, who, LOSS_PREVENTED);
    }
    if (!creature->turn_opened && creature->is_broken) {
        morale_test(foresight, who);
    }
}

static bool is_beset(const Creature *creature)
{
    return !creature->turn_opened && (creature->mask & mask_of_kind(EFFECT_FIGHT_OFF));
}

/* Adds the flood's anchors that are not among the stands already. */
static void add_stands(Menace *menace, const Flood *flood, bool is_stand[static MAP_SQUARES_MAX])
{
    for (int i = 0; i < flood->count; i++) {
        bool *is_known = &is_stand[map_index(flood->map, flood->squares[i])];
        if (!*is_known) {
            *is_known = true;
            menace->stands[menace->stand_count++] = flood->squares[i];
        }
    }
}

/* The least cost of coming down on that anchor, after a walk; NONE if there is no such leap. */
static int leap_cost(const Battle *battle, CreatureId who, const Flood *walk, Square to)
{
    const Talent *talent = profile_talent(battle->creatures[who].profile, SKILL_JUMPING);
    const Body round = body_grown(body_of_square(to), talent->range);
    int least = NONE;
    FOR_EACH_SQUARE (from, round) {
        const Feat leap = {who, SKILL_JUMPING, from, to};
        if (flood_cost(walk, from) != NONE && feat_check(battle, leap) == ALLOWED) {
            const int cost = flood_cost(walk, from) + feat_forecast(battle, leap).cost;
            least = least == NONE ? cost : int_min(least, cost);
        }
    }
    return least;
}

/* It walks on from each landing that is cheaper than the walk there. */
static void add_leaps(Menace *menace, const Battle *battle, const Flood *walk, int budget,
                      bool is_stand[static MAP_SQUARES_MAX])
{
    const Map *map = &battle->setup->map;
    const Body whole = {square_at(0, 0), map->width, map->height};
    Battle landed;
    battle_copy(&landed, battle);
    Flood onward;
    FOR_EACH_SQUARE (to, whole) {
        const int cost = leap_cost(battle, menace->who, walk, to);
        const int on_foot = flood_cost(walk, to);
        if (cost != NONE && cost <= budget && (on_foot == NONE || cost < on_foot)) {
            battle_apply(&landed, &(Event){EVENT_JUMPED, menace->who, .jumped.to = to});
            flood_fill(&onward, &landed, menace->who, ROUTE_SHORTEST, budget - cost, NULL, NULL);
            add_stands(menace, &onward, is_stand);
        }
    }
}

/* The least points that bring it to each anchor, opening doors as it goes. */
typedef struct {
    Battle battle; /* with those doors open */
    Flood flood;
    int walk;                       /* the points that it has for steps */
    int budget;                     /* and for steps and doors together */
    int16_t costs[MAP_SQUARES_MAX]; /* by map index; NONE if it is out of reach */
} Ingress;

static void note_costs(Ingress *ingress, const Flood *flood, int spent)
{
    for (int i = 0; i < flood->count; i++) {
        int16_t *known = &ingress->costs[map_index(flood->map, flood->squares[i])];
        const int cost = spent + flood_cost(flood, flood->squares[i]);
        *known = (int16_t)(*known == NONE ? cost : int_min(*known, cost));
    }
}

/* What it has spent once it has opened a door from that stand; NONE if it cannot afford to. */
static int cost_of_opening(const Ingress *ingress, Square stand)
{
    const int cost = ingress->costs[map_index(&ingress->battle.setup->map, stand)];
    return cost != NONE && cost + USE_COST <= ingress->budget ? cost + USE_COST : NONE;
}

static bool find_nearest_door(const Menace *menace, const Ingress *ingress, Use *use)
{
    const Battle *battle = &ingress->battle;
    int least = INT16_MAX;
    for (int i = 0; i < menace->stand_count; i++) {
        const int cost = cost_of_opening(ingress, menace->stands[i]);
        Square squares[NEIGHBOURS_MAX];
        const int count = cost != NONE && cost < least
                              ? use_squares_beside(battle, menace->who, menace->stands[i], squares)
                              : 0;
        for (int j = 0; j < count; j++) {
            if (square_is_shut_door(battle_ground(battle), squares[j])) {
                least = cost;
                *use = (Use){menace->who, menace->stands[i], squares[j]};
            }
        }
    }
    return least != INT16_MAX;
}

/* It walks on from every stand beside the gate. */
static void pass_gate(Menace *menace, Ingress *ingress, const UseForecast *gate,
                      bool is_stand[static MAP_SQUARES_MAX])
{
    Battle *battle = &ingress->battle;
    const Body body = battle->creatures[menace->who].body;
    for (int i = 0; i < gate->count; i++) {
        const Square at = gate->squares[i];
        menace->doors[menace->door_count++] =
            (MenacedDoor){at, (int16_t)ground_tile(battle_ground(battle), at)};
        battle_apply(battle, &(Event){EVENT_GROUND_CHANGED, NONE,
                                      .ground_changed = {at, gate->before->becomes.index}});
    }
    const int known = menace->stand_count;
    for (int i = 0; i < known; i++) {
        const Square stand = menace->stands[i];
        const int spent = cost_of_opening(ingress, stand);
        if (spent != NONE &&
            body_is_beside_gate(battle_ground(battle), body_moved(body, stand), gate)) {
            battle_apply(battle, &(Event){EVENT_TELEPORTED, menace->who, .teleported = {stand}});
            flood_fill(&ingress->flood, battle, menace->who, ROUTE_SHORTEST, ingress->walk - spent,
                       NULL, NULL);
            note_costs(ingress, &ingress->flood, spent);
            add_stands(menace, &ingress->flood, is_stand);
        }
    }
}

/* One who is held fast has no steps, but can still open a door at its side. */
static void add_doors(Menace *menace, const Battle *battle, const Flood *walk, int budget,
                      bool is_stand[static MAP_SQUARES_MAX])
{
    const Creature *creature = &battle->creatures[menace->who];
    Ingress ingress;
    battle_copy(&ingress.battle, battle);
    ingress.walk = budget;
    ingress.budget = int_max(budget, creature->move_left);
    memset(ingress.costs, 0xFF, sizeof ingress.costs);
    note_costs(&ingress, walk, 0);
    Use use;
    while (menace->door_count + GATE_SQUARES_MAX <= MENACE_DOORS_MAX &&
           find_nearest_door(menace, &ingress, &use)) {
        const UseForecast gate = use_forecast(&ingress.battle, use);
        pass_gate(menace, &ingress, &gate, is_stand);
    }
}

void menace_set_doors(const Menace *menace, Referee *foresight, bool are_open)
{
    const Terrain *terrains = foresight->battle.setup->map.terrains;
    for (const MenacedDoor *door = menace->doors; door < menace->doors + menace->door_count;
         door++) {
        const int16_t terrain =
            (int16_t)(are_open ? terrains[door->shut].becomes.index : door->shut);
        emit(foresight,
             &(Event){EVENT_GROUND_CHANGED, NONE, .ground_changed = {door->at, terrain}});
    }
}

/* Returns how many of them it could be on before its turn opens. */
static int find_stands(Menace *menace, const Battle *battle, int head_start)
{
    const Creature *creature = &battle->creatures[menace->who];
    const bool breaks_away = creature_is_fleeing(creature) && !creature_is(creature, STATE_ROOTED);
    const int budget =
        head_start + (breaks_away ? creature->move_left : creature_move_left(creature));
    bool is_stand[MAP_SQUARES_MAX] = {false};
    Flood walk;
    flood_fill(&walk, battle, menace->who, ROUTE_SHORTEST, budget, NULL, NULL);
    add_stands(menace, &walk, is_stand);
    if (budget > 0 && !creature_is_fleeing(creature) &&
        skill_check(battle, menace->who, SKILL_JUMPING) == ALLOWED) {
        add_leaps(menace, battle, &walk, budget, is_stand);
    }
    if (battle->setup->has_fixtures && creature->casting == NONE) {
        add_doors(menace, battle, &walk, budget, is_stand);
    }
    int early = 1;
    while (early < walk.count && flood_cost(&walk, walk.squares[early]) <= head_start) {
        early++;
    }
    return early;
}

static void add_weapon(Menace *menace, const Battle *battle, int set)
{
    const Creature *creature = &battle->creatures[menace->who];
    const WeaponSet *weapon = &creature->profile->sets[set];
    if (!weapon_set_is_at_hand(creature, set) || (set != creature->set && creature->has_switched)) {
        return;
    }
    const bool has_first = attacks_left(battle, menace->who, set, 0) > 0;
    if (weapon->is_melee && (has_first || attacks_left(battle, menace->who, set, 1) > 0)) {
        menace->means[menace->means_count++] =
            (Means){PERIL_STRIKE, 1, menace->stand_count, .set = set};
    }
    if (weapon->range > 1 && has_first) {
        menace->means[menace->means_count++] =
            (Means){PERIL_SHOT, weapon->range, menace->stand_count, .set = set};
    }
}

/* Whether any of its foes is of a kind that the spell works on. */
static bool has_prey(const Battle *battle, CreatureId who, const Spell *spell)
{
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (foe->side != battle->creatures[who].side && creature_stands(foe) &&
            spell_suits(spell, foe->profile)) {
            return true;
        }
    }
    return false;
}

static void add_magic(Menace *menace, const Battle *battle, Means means)
{
    const Shape shape = casting_shape(battle, &means.casting);
    const Spell *spell = battle_spell(battle, means.casting.spell);
    if (spell->whom == WHOM_ALLIES || shape == SHAPE_SELF || shape == SHAPE_FALLEN ||
        shape == SHAPE_POINT || !has_prey(battle, menace->who, spell)) {
        return;
    }
    means.peril = PERIL_MAGIC;
    means.range = casting_range(battle, &means.casting);
    if (means.trait != NULL && means.trait->range > 0) {
        means.range = int_min(means.range, means.trait->range);
    }
    menace->means[menace->means_count++] = means;
}

/* It may walk into a silence, or out of one. Returns the battle with it where it has a voice, if
 * there is such a stand; `moved` may be used for that. */
static const Battle *find_voice(Menace *menace, const Battle *battle, Battle *moved)
{
    memset(menace->is_hushed, false, (size_t)menace->stand_count);
    if (battle->aura_count == 0 || battle->creatures[menace->who].profile->ability_count == 0) {
        return battle;
    }
    battle_copy(moved, battle);
    Event arrival = {.kind = EVENT_TELEPORTED, .who = menace->who};
    Square voiced = menace->stands[0];
    for (int i = 0; i < menace->stand_count; i++) {
        arrival.teleported.to = menace->stands[i];
        battle_apply(moved, &arrival);
        menace->is_hushed[i] = (modifiers_states(moved, menace->who) & STATE_SILENCED) != 0;
        voiced = menace->is_hushed[i] ? voiced : menace->stands[i];
    }
    arrival.teleported.to = voiced;
    battle_apply(moved, &arrival);
    return moved;
}

/* A runaway has only its powers. */
static void add_abilities(Menace *menace, const Battle *battle, int early)
{
    const CreatureId who = menace->who;
    const Creature *creature = &battle->creatures[who];
    Battle moved;
    const Battle *voiced = find_voice(menace, battle, &moved);
    for (int ability = 0; ability < creature->profile->ability_count; ability++) {
        const Ability *row = &creature->profile->abilities[ability];
        const bool is_power = row->kind == ABILITY_POWER;
        if ((!is_power && creature_is_fleeing(creature)) ||
            ability_check(is_power ? battle : voiced, who, ability) != ALLOWED) {
            continue;
        }
        Means means = {.stand_count = is_power ? early : menace->stand_count,
                       .casting = casting_of(battle, who, ability),
                       .needs_voice = !is_power && !ability_is_move(row),
                       .is_early = is_power};
        const Spell *spell = battle_spell(battle, row->spell.index);
        int sets[WEAPON_SETS_MAX] = {creature->set};
        const int count = ability_is_move(row) || spell_strikes(spell)
                              ? manoeuvre_sets(creature, spell, sets)
                              : 1;
        for (int i = 0; i < count; i++) {
            means.casting.set = sets[i];
            add_magic(menace, battle, means);
        }
    }
}

static void add_traits(Menace *menace, const Battle *battle, int early)
{
    const Creature *creature = &battle->creatures[menace->who];
    for (int i = 0; i < creature->condition_count && !creature->turn_opened; i++) {
        const Effects *effects = &battle_affect(battle, creature->conditions[i].affect)->effects;
        for (const Effect *effect = effects->list; effect < effects->list + effects->count;
             effect++) {
            if (effect->moment != MOMENT_TURN) {
                continue;
            }
            if (effect->kind == EFFECT_CAST || effect->kind == EFFECT_RAY) {
                add_magic(menace, battle,
                          (Means){.stand_count = early,
                                  .casting = powers_casting(battle, menace->who, effect),
                                  .trait = effect,
                                  .is_early = true});
            } else if (effect->kind == EFFECT_CRUSH && !creature_is_fleeing(creature)) {
                menace->means[menace->means_count++] =
                    (Means){PERIL_STRIKE, 1, 1, creature->set, .trait = effect};
            }
        }
    }
}

Peril means_peril(const Battle *battle, const Means *means)
{
    if (means->peril != PERIL_MAGIC) {
        return means->peril;
    }
    const Spell *spell = battle_spell(battle, means->casting.spell);
    if (spell->grip == GRIP_MISSILE) {
        return PERIL_SHOT;
    }
    const bool is_by_hand = spell->grip > GRIP_ANY || spell_strikes(spell) ||
                            (spell->is_touch && casting_is_move(battle, &means->casting));
    return is_by_hand ? PERIL_STRIKE : PERIL_MAGIC;
}

void menace_of(Menace *menace, Referee *foresight, CreatureId who, int head_start)
{
    const Battle *battle = &foresight->battle;
    const Creature *creature = &battle->creatures[who];
    menace->who = who;
    menace->stand_count = menace->means_count = menace->door_count = 0;
    if (creature_will_act(creature)) {
        open_turn(foresight, who);
    }
    if (battle_is_over(battle) || !creature_will_act(creature) || is_beset(creature)) {
        return;
    }
    const int early = find_stands(menace, battle, head_start);
    for (int set = 0; set < creature->profile->set_count; set++) {
        if (!creature_is_fleeing(creature) && creature->casting == NONE) {
            add_weapon(menace, battle, set);
        }
    }
    add_abilities(menace, battle, early);
    add_traits(menace, battle, early);
}

void menace_of_next_turn(Menace *menace, Referee *foresight, const Battle *battle, CreatureId who)
{
    foresight_open(foresight, battle);
    if (!creature_will_act(&battle->creatures[who])) {
        foresight_next_round(foresight);
    }
    menace_of(menace, foresight, who, 0);
}
