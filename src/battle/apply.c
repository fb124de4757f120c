/* The only code that writes to a Battle. */
#include "battle/event.h"

#include "battle/setback.h"
#include "battle/triggers.h"

#include <string.h>

static void mark_presence(Battle *battle, Body body, CreatureId occupant)
{
    FOR_EACH_SQUARE (square, body) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            presence_set(&battle->presence[square.y][side], (unsigned)square.x,
                         occupant != NONE && battle->creatures[occupant].side == side);
        }
    }
}

static void mark_squares(Battle *battle, Body body, CreatureId occupant)
{
    /* No body is over two squares a side, so its corners are all of it. */
    const Map *map = &battle->setup->map;
    uint8_t *top = &battle->occupants[map_index(map, body.at)];
    uint8_t *bottom = body.height > 1 ? top + map->width : top;
    top[0] = top[body.width - 1] = bottom[0] = bottom[body.width - 1] = (uint8_t)(occupant + 1);
    if (!battle_is_duel(battle)) {
        mark_presence(battle, body, occupant);
    }
}

/* Counts a standing creature into the battle's tallies (+1) or out of them (-1). */
static void tally(Battle *battle, const Creature *creature, int change)
{
    if (creature_stands(creature)) {
        battle->standing[creature->side] += change;
        battle->pacified[creature->side] += creature_is(creature, STATE_PACIFIED) ? change : 0;
        battle->aura_count += creature->mask & mask_of_kind(EFFECT_AURA) ? change : 0;
    }
}

static void sum_conditions(const Battle *battle, CreatureId who, Creature *creature)
{
    creature->states = 0;
    creature->mask = 0;
    for (int i = 0; i < creature->condition_count; i++) {
        const Affect *affect = battle_affect(battle, creature->conditions[i].affect);
        creature->states |= affect->states;
        creature->mask |= affect->effects.mask;
    }
    const Side home = battle_home_side(battle, who);
    creature->side = creature_is(creature, STATE_CHARMED) ? side_other(home) : home;
}

static Creature *make_fresh(Battle *battle, CreatureId who)
{
    const Entrant *entrant = &battle->setup->entrants[who];
    const Profile *profile = &battle->setup->profiles[entrant->profile];
    Creature *creature = memset(&battle->creatures[who], 0, sizeof *creature);
    creature->profile = profile;
    creature->body = profile_body(profile, entrant->at);
    creature->facing = entrant->facing;
    creature->hp = (int16_t)int_max(profile->max_hp - entrant->wounds, 1);
    creature->mana = (int16_t)(profile->max_mana - entrant->mana_spent);
    creature->grace = (int16_t)(profile->max_grace - entrant->grace_spent);
    creature->pace = USUAL_PACE;
    creature->casting = creature->lost_item = creature->lost_set = NONE;
    creature->last_shed = creature->hurt_by = creature->master = NONE;
    for (int i = 0; i < profile->set_count; i++) {
        creature->missiles[i] = profile->sets[i].missiles;
    }
    for (int i = 0; i < profile->ability_count; i++) {
        creature->uses[i] = profile->abilities[i].uses;
    }
    for (int i = 0; i < profile->affect_count; i++) {
        Condition *condition = &creature->conditions[creature->condition_count++];
        condition->affect = profile->affects[i].index;
        condition->source = who;
        condition->level = profile->level;
        condition->is_innate = true;
    }
    sum_conditions(battle, who, creature);
    return creature;
}

static void set_on_field(Battle *battle, CreatureId who)
{
    tally(battle, &battle->creatures[who], +1);
    mark_squares(battle, battle->creatures[who].body, who);
}

void battle_open(Battle *battle, const Setup *setup)
{
    memset(battle, 0, offsetof(Battle, clouds));
    memset(battle->occupants, 0, (size_t)setup->map.width * (size_t)setup->map.height);
    battle->setup = setup;
    battle->creature_count = setup->entrant_count;
    memset(battle->presence, 0, battle_presence_size(battle));
    battle->active = NONE;
    battle->winner = NONE;
    for (int who = 0; who < battle->creature_count; who++) {
        Creature *creature = make_fresh(battle, (CreatureId)who);
        if (setup->entrants[who].is_absent) {
            creature->status = STATUS_ABSENT;
        } else {
            set_on_field(battle, (CreatureId)who);
        }
    }
}

static Creature *subject(Battle *battle, const Event *event)
{
    return &battle->creatures[event->who];
}

static void begin_round(Battle *battle, const Event *event)
{
    battle->round = event->round_began.round;
    battle->health[SIDE_FIRST] = event->round_began.health[SIDE_FIRST];
    battle->health[SIDE_SECOND] = event->round_began.health[SIDE_SECOND];
}

static void note_setback(Battle *battle, const Event *event)
{
    const Setback setback = setback_of_event(battle, event);
    if (setback.kind != SETBACK_NONE) {
        subject(battle, event)->setback = setback;
    }
}

static void take_initiative(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    creature->last_occasion = OCCASION_TURN;
    creature->last_shed = NONE;
    creature->setback.kind = SETBACK_NONE;
    if (event->initiative.initiative == 0) {
        note_setback(battle, event);
    }
    creature->initiative = event->initiative.initiative;
    creature->order = event->initiative.order;
    creature->move_left = event->initiative.move;
    creature->pace = (int8_t)event->initiative.pace;
    creature->attacks_made[0] = creature->attacks_made[1] = 0;
    creature->turn_opened = creature->has_moved = creature->has_struck_free = false;
    creature->has_switched = creature->has_jumped = creature->was_hurt = false;
}

static void begin_turn(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    battle->active = event->who;
    creature->turn_opened = true;
    creature->is_guarding = creature->was_attacked = false;
}

static void wait_until(Battle *battle, CreatureId who, int16_t initiative)
{
    battle->creatures[who].initiative = initiative;
    if (battle->active == who) {
        battle->active = NONE;
    }
}

static void end_turn(Battle *battle, const Event *event)
{
    if (event->turn_ended.why >= TURN_LOST ||
        subject(battle, event)->last_occasion == OCCASION_CRUSH) {
        note_setback(battle, event);
    }
    subject(battle, event)->is_guarding = event->turn_ended.why == TURN_GUARDING;
    subject(battle, event)->turn_opened = true;
    wait_until(battle, event->who, 0);
}

static void delay(Battle *battle, const Event *event)
{
    subject(battle, event)->order = event->delayed.order;
    wait_until(battle, event->who, event->delayed.initiative);
}

static void shift(Battle *battle, CreatureId who, Square to)
{
    Creature *creature = &battle->creatures[who];
    mark_squares(battle, creature->body, NONE);
    creature->body.at = to;
    mark_squares(battle, creature->body, who);
}

static void move(Battle *battle, CreatureId who, Square to)
{
    shift(battle, who, to);
    battle->creatures[who].has_moved = true;
    battle->creatures[who].was_attacked = false;
}

/* It is no move of the creature's own, but it breaks its guard. */
static void push(Battle *battle, const Event *event)
{
    shift(battle, event->who, event->pushed.to);
    subject(battle, event)->is_guarding = false;
}

static void step(Battle *battle, const Event *event)
{
    move(battle, event->who, event->stepped.to);
    subject(battle, event)->facing = event->stepped.facing;
    subject(battle, event)->move_left = event->stepped.move_left;
}

static void teleport(Battle *battle, const Event *event)
{
    move(battle, event->who, event->teleported.to);
}

static void jump(Battle *battle, const Event *event)
{
    move(battle, event->who, event->jumped.to);
    subject(battle, event)->move_left = event->jumped.move_left;
    subject(battle, event)->has_jumped = true;
}

static void face(Battle *battle, const Event *event)
{
    subject(battle, event)->facing = event->faced.facing;
}

static void take_place(Battle *battle, CreatureId who, Square to)
{
    Creature *creature = &battle->creatures[who];
    const CreatureId other = battle_occupant(battle, to);
    mark_squares(battle, creature->body, NONE);
    if (other != NONE && other != who) {
        battle->creatures[other].body.at = creature->body.at;
        mark_squares(battle, creature->body, other);
    }
    creature->body.at = to;
    mark_squares(battle, creature->body, who);
}

static void set_down(Battle *battle, const Event *event)
{
    take_place(battle, event->who, event->placed.to);
}

static void swap(Battle *battle, const Event *event)
{
    take_place(battle, event->who, battle->creatures[event->swapped.target].body.at);
}

static void switch_weapons(Battle *battle, const Event *event)
{
    subject(battle, event)->set = (int8_t)event->switched.set;
    subject(battle, event)->has_switched |= !event->switched.is_forced && battle->round > 0;
}

static void engage(Battle *battle, const Event *event)
{
    subject(battle, event)->is_guarding &= event->engaged.occasion != OCCASION_GUARD;
    subject(battle, event)->has_struck_free |= event->engaged.occasion == OCCASION_FREE;
    subject(battle, event)->last_occasion = (int8_t)event->engaged.occasion;
    battle->creatures[event->engaged.target].was_attacked = true;
}

static void clash(Battle *battle)
{
    battle->clash_round = battle->stirred_round = battle->round;
    battle->least_gap = 0;
}

static void attack(Battle *battle, const Event *event)
{
    Creature *attacker = subject(battle, event);
    attacker->attacks_made[event->attacked.routine] = (int8_t)event->attacked.made;
    attacker->missiles[attacker->set] = (int8_t)event->attacked.missiles;
    if (event->attacked.can_hurt) {
        clash(battle);
    }
}

static void hurt(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    creature->hp = event->hurt.hp;
    if (event->hurt.amount > 0) {
        creature->was_hurt = true;
        creature->hurt_by = event->hurt.source;
        clash(battle);
    }
}

static void heal(Battle *battle, const Event *event)
{
    subject(battle, event)->hp = event->healed.hp;
}

static void change_status(Battle *battle, const Event *event)
{
    const CreatureId who = event->who;
    Creature *creature = &battle->creatures[who];
    if (creature_stands(creature)) {
        mark_squares(battle, creature->body, NONE);
    }
    tally(battle, creature, -1);
    creature->status = event->status.status;
    creature->hp = event->status.hp;
    tally(battle, creature, +1);
    if (creature_stands(creature)) {
        mark_squares(battle, creature->body, who);
        return;
    }
    /* The summoned can come and fall for ever, which brings the end no nearer. */
    if (!creature->has_fallen && !battle_is_summoned(battle, who)) {
        battle->fall_round = battle->round;
    }
    creature->has_fallen = true;
    creature->was_felled |= creature->status < STATUS_FLED;
    creature->is_guarding = creature->is_broken = false;
    creature->casting = NONE;
    wait_until(battle, who, 0);
}

/* Where the affect is among the creature's conditions, or the first free place. */
static int condition_place(const Creature *creature, int affect)
{
    const Condition *condition = creature_condition(creature, affect);
    return condition == NULL ? creature->condition_count : (int)(condition - creature->conditions);
}

static void conditions_changed(Battle *battle, CreatureId who)
{
    Creature *creature = &battle->creatures[who];
    const Side side = creature->side;
    tally(battle, creature, -1);
    sum_conditions(battle, who, creature);
    tally(battle, creature, +1);
    if (creature->side != side && creature_stands(creature)) {
        mark_squares(battle, creature->body, who);
    }
}

static void begin_condition(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    const int place = condition_place(creature, event->condition_began.affect);
    creature->condition_count = int_max(creature->condition_count, place + 1);
    creature->conditions[place] = (Condition){
        .affect = event->condition_began.affect,
        .source = event->condition_began.source,
        .began = (int16_t)battle->round,
        .ends = event->condition_began.ends,
        .level = (int8_t)event->condition_began.level,
        .charges = (int8_t)event->condition_began.charges,
        .is_magical = event->condition_began.is_magical,
    };
    conditions_changed(battle, event->who);
}

static void set_charges(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    creature->conditions[condition_place(creature, event->charges.affect)].charges =
        (int8_t)event->charges.charges;
}

static void end_condition(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    creature->last_shed = event->condition_ended.affect;
    creature->condition_count--;
    for (int i = condition_place(creature, event->condition_ended.affect);
         i < creature->condition_count; i++) {
        creature->conditions[i] = creature->conditions[i + 1];
    }
    creature->conditions[creature->condition_count] = (Condition){0};
    conditions_changed(battle, event->who);
}

static void spend(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    const Ability *ability = &creature->profile->abilities[event->spent.ability];
    creature->uses[ability->pool] = (int8_t)event->spent.uses;
    creature->mana = event->spent.mana;
    creature->grace = event->spent.grace;
    creature->has_prepared |= battle->round == 0;
}

static void begin_spell(Battle *battle, const Event *event)
{
    subject(battle, event)->casting = (int8_t)event->spell_began.ability;
    wait_until(battle, event->who, event->spell_began.initiative);
}

static void end_spell(Battle *battle, const Event *event)
{
    if (event->who != NONE) {
        subject(battle, event)->casting = NONE;
    }
}

static void lose_spell(Battle *battle, const Event *event)
{
    note_setback(battle, event);
    end_spell(battle, event);
}

static void begin_cloud(Battle *battle, const Event *event)
{
    battle->clouds[battle->cloud_count++] =
        (Cloud){event->cloud_began.spell, event->who,
                event->cloud_began.level, event->cloud_began.ends,
                event->cloud_began.at,    event->cloud_began.cover};
}

static void end_cloud(Battle *battle, const Event *event)
{
    battle->cloud_count--;
    for (int i = event->cloud_ended.cloud; i < battle->cloud_count; i++) {
        battle->clouds[i] = battle->clouds[i + 1];
    }
}

static void set_morale(Battle *battle, const Event *event)
{
    subject(battle, event)->is_broken = event->morale.is_broken;
}

static void end_round(Battle *battle, const Event *event)
{
    const int32_t gap = event->round_ended.gap;
    if (gap > 0 && gap < battle->least_gap) {
        battle->stirred_round = battle->round;
        battle->fall_round++;
    }
    if (gap > 0 && (gap < battle->least_gap || battle->least_gap == 0)) {
        battle->least_gap = gap;
    }
}

static void end_battle(Battle *battle, const Event *event)
{
    battle->ending = event->battle_ended.ending;
    battle->winner = event->battle_ended.winner;
    battle->active = NONE;
}

static void choose(Battle *battle, const Event *event)
{
    battle->active = event->who;
}

static void end_deployment(Battle *battle, const Event *event)
{
    (void)event;
    battle->active = NONE;
}

static void set_trap(Battle *battle, const Event *event)
{
    battle->traps[event->trap.trap] = (uint8_t)event->trap.state;
}

static void use_skill(Battle *battle, const Event *event)
{
    int8_t *used = &subject(battle, event)->talents_used[event->skill_used.talent];
    *used = (int8_t)int_min(*used + 1, INT8_MAX);
    subject(battle, event)->has_prepared |= battle->round == 0;
}

static void try_skill(Battle *battle, const Event *event)
{
    if (event->skill_rolled.target != NONE) {
        battle->creatures[event->skill_rolled.target].tried |=
            skill_bit(subject(battle, event)->profile->talents[event->skill_rolled.talent].skill);
    }
}

static void rob(Battle *battle, const Event *event)
{
    Creature *victim = subject(battle, event);
    victim->lost_coins = event->robbed.coins;
    victim->lost_item = (int8_t)event->robbed.ability;
    if (victim->lost_item != NONE) {
        int8_t *uses = &victim->uses[victim->profile->abilities[victim->lost_item].pool];
        victim->lost_charges = *uses;
        *uses = 0;
    }
}

static void disarm(Battle *battle, const Event *event)
{
    subject(battle, event)->lost_set = (int8_t)event->disarmed.set;
    subject(battle, event)->missiles[event->disarmed.set] = 0;
}

static void restore(Battle *battle, const Event *event)
{
    subject(battle, event)->mana = event->restored.mana;
    subject(battle, event)->grace = event->restored.grace;
}

static void arrive(Battle *battle, const Event *event)
{
    Creature *creature = make_fresh(battle, event->who);
    creature->body.at = event->arrived.at;
    creature->facing = event->arrived.facing;
    set_on_field(battle, event->who);
}

/* What a fallen creature leaves behind takes its place, and so its master if it had one. */
static void bind(Battle *battle, const Event *event)
{
    const CreatureId who = event->summoned.summoner;
    const Creature *summoner = &battle->creatures[who];
    subject(battle, event)->master =
        (CreatureId)(creature_stands(summoner) ? who : summoner->master);
    subject(battle, event)->generation = (int8_t)int_min(summoner->generation + 1, INT8_MAX);
}

static void depart(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    const Body body = creature->body;
    if (creature_stands(creature)) {
        mark_squares(battle, body, NONE);
    }
    tally(battle, creature, -1);
    make_fresh(battle, event->who);
    creature->status = STATUS_ABSENT;
    creature->body = body;
    wait_until(battle, event->who, 0);
}

static void change_ground(Battle *battle, const Event *event)
{
    const Map *map = &battle->setup->map;
    if (!battle->has_own_tiles) {
        memcpy(battle->tiles, map->tiles, (size_t)map->width * (size_t)map->height);
        battle->has_own_tiles = true;
    }
    battle->tiles[map_index(map, event->ground_changed.at)] =
        (uint8_t)event->ground_changed.terrain;
}

/* What changes the field gives the sides a fresh start under the draw rule. */
static void fire(Battle *battle, const Event *event)
{
    battle->fired |= trigger_bit(event->fired.trigger);
    if (trigger_acts(battle_trigger(battle, event->fired.trigger))) {
        battle->stirred_round = battle->fall_round = battle->round;
        battle->least_gap = 0;
    }
}

static void dislodge(Battle *battle, const Event *event)
{
    Creature *creature = subject(battle, event);
    if (creature_stands(creature)) {
        shift(battle, event->who, event->dislodged.to);
    } else {
        creature->body.at = event->dislodged.to;
    }
}

/* A struggle at a door puts off a draw, as a blow does. */
static void use(Battle *battle, const Event *event)
{
    subject(battle, event)->move_left = event->used.move_left;
    subject(battle, event)->has_moved = true;
    if (event->used.holder != NONE) {
        battle->stirred_round = battle->round;
    }
}

EventChange *const event_changes[EVENT_KIND_COUNT] = {
    [EVENT_ROUND_BEGAN] = begin_round,
    [EVENT_INITIATIVE] = take_initiative,
    [EVENT_TURN_BEGAN] = begin_turn,
    [EVENT_TURN_ENDED] = end_turn,
    [EVENT_DELAYED] = delay,
    [EVENT_STEPPED] = step,
    [EVENT_TELEPORTED] = teleport,
    [EVENT_FACED] = face,
    [EVENT_SWITCHED] = switch_weapons,
    [EVENT_ENGAGED] = engage,
    [EVENT_ATTACKED] = attack,
    [EVENT_HURT] = hurt,
    [EVENT_HEALED] = heal,
    [EVENT_STATUS] = change_status,
    [EVENT_CONDITION_BEGAN] = begin_condition,
    [EVENT_CHARGES] = set_charges,
    [EVENT_CONDITION_ENDED] = end_condition,
    [EVENT_SPENT] = spend,
    [EVENT_SPELL_BEGAN] = begin_spell,
    [EVENT_SPELL_LOST] = lose_spell,
    [EVENT_SPELL_CAST] = end_spell,
    [EVENT_CLOUD_BEGAN] = begin_cloud,
    [EVENT_CLOUD_ENDED] = end_cloud,
    [EVENT_MORALE] = set_morale,
    [EVENT_ROUND_ENDED] = end_round,
    [EVENT_BATTLE_ENDED] = end_battle,
    [EVENT_CHOSEN] = choose,
    [EVENT_PLACED] = set_down,
    [EVENT_READIED] = end_deployment,
    [EVENT_TRAP] = set_trap,
    [EVENT_SKILL_USED] = use_skill,
    [EVENT_SKILL_ROLLED] = try_skill,
    [EVENT_JUMPED] = jump,
    [EVENT_ROBBED] = rob,
    [EVENT_DISARMED] = disarm,
    [EVENT_RESTORED] = restore,
    [EVENT_PUSHED] = push,
    [EVENT_SWAPPED] = swap,
    [EVENT_ARRIVED] = arrive,
    [EVENT_FIRED] = fire,
    [EVENT_DISLODGED] = dislodge,
    [EVENT_SUMMONED] = bind,
    [EVENT_DEPARTED] = depart,
    [EVENT_GROUND_CHANGED] = change_ground,
    [EVENT_USED] = use,
};
