#include "rules/resolve/magic.h"

#include "rules/area.h"
#include "rules/impact.h"
#include "rules/movement.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/melee.h"
#include "rules/resolve/walk.h"

enum {
    DISPEL_STEP_ABOVE = 5,
    DISPEL_STEP_BELOW = 2
};

/* A spell on its way through its victims. Its damage is rolled once for them all. */
typedef struct {
    const Casting *casting;
    const Spell *spell;
    bool is_rider;
    int damage_rolls[EFFECTS_MAX];
} Working;

static void roll_damage(Referee *referee, Working *working)
{
    const Effects *effects = &working->spell->effects;
    for (int i = 0; i < effects->count; i++) {
        if (effects->list[i].kind == EFFECT_DAMAGE) {
            working->damage_rolls[i] =
                formula_roll(effects->list[i].amount, working->casting->potency, &referee->dice);
        }
    }
}

static bool roll_dispel(Referee *referee, const Working *working, const Effect *dispel, int level)
{
    const int own_level = working->casting->potency.level;
    const int step = own_level > level ? DISPEL_STEP_ABOVE : DISPEL_STEP_BELOW;
    return random_percent(&referee->dice,
                          formula_value(dispel->amount, own_level) + step * (own_level - level));
}

/* A cure ends the conditions with its tags; a dispel, those that a spell left. */
static void lift_conditions(Referee *referee, const Working *working, const Effect *effect,
                            CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    for (int i = creature->condition_count - 1; i >= 0;
         i = int_min(i, creature->condition_count) - 1) {
        const Condition *condition = &creature->conditions[i];
        const Tags tags = battle_affect(&referee->battle, condition->affect)->tags;
        if (effect->kind == EFFECT_CURE
                ? !condition->is_innate && (tags & effect->to) != 0
                : condition->is_magical &&
                      roll_dispel(referee, working, effect, condition->level)) {
            conditions_end(referee, who, condition->affect);
        }
    }
}

static void grant(Referee *referee, const Working *working, const Effect *effect, CreatureId victim)
{
    const Casting *casting = working->casting;
    const bool is_casters = effect->whom == WHOM_CASTER;
    const CreatureId bearer = (CreatureId)(is_casters ? casting->caster : victim);
    Grant grant = conditions_roll_grant(
        referee, effect, (CreatureId)(is_casters ? victim : casting->caster), casting->potency);
    grant.is_magical = (spell_tags(working->spell) & TAG_MAGIC) != 0;
    /* To be vulnerable to paralysis or poison is to suffer it twice as long. */
    if (creature_at(referee, bearer)->profile->vulnerabilities & working->spell->tags) {
        grant.rounds *= 2;
    }
    if (creature_stands(creature_at(referee, bearer))) {
        conditions_grant(referee, bearer, grant);
    }
}

static void teleport(Referee *referee, CreatureId who, Square to)
{
    if (battle_has_room(&referee->battle, who, to)) {
        conditions_end_with(referee, who, STATE_BOUND);
        emit(referee, &(Event){EVENT_TELEPORTED, who, .teleported = {to}});
        walk_arrive(referee, who);
    }
}

static void apply_to_standing(Referee *referee, const Working *working, int index,
                              CreatureId victim, const Defences *defences, bool saved)
{
    const Effect *effect = &working->spell->effects.list[index];
    const Casting *casting = working->casting;
    const Tags tags = spell_tags(working->spell);
    if (effect->kind == EFFECT_DAMAGE) {
        const Dice dice = formula_dice(effect->amount, casting->potency);
        const int rolled = int_max(working->damage_rolls[index], 0);
        harm_wound(referee, victim,
                   (Wound){casting->caster, dice, rolled, rolled,
                           spell_damage(working->spell, defences, dice, rolled, saved),
                           tags | (saved ? TAG_SAVED : 0U), false});
    } else if (effect->kind == EFFECT_GRANT) {
        grant(referee, working, effect, victim);
    } else if (effect->kind == EFFECT_KILL) {
        harm_fell(referee, victim, effect->status, tags);
    } else if (effect->kind == EFFECT_CURE || effect->kind == EFFECT_DISPEL) {
        lift_conditions(referee, working, effect, victim);
    } else if (effect->kind == EFFECT_TELEPORT) {
        teleport(referee, victim, casting->aim.at);
    }
}

static void apply_effects(Referee *referee, const Working *working, CreatureId victim,
                          const Defences *defences, bool saved)
{
    const Creature *creature = creature_at(referee, victim);
    const Casting *casting = working->casting;
    for (int i = 0; i < working->spell->effects.count; i++) {
        const Effect *effect = &working->spell->effects.list[i];
        if (!spell_effect_lands(working->spell, effect, creature->profile, saved)) {
            continue;
        }
        if (effect->kind == EFFECT_HEAL) {
            harm_heal(referee, victim, casting->caster,
                      formula_dice(effect->amount, casting->potency),
                      formula_roll(effect->amount, casting->potency, &referee->dice),
                      creature->profile->max_hp);
        } else if (creature_stands(creature)) {
            apply_to_standing(referee, working, i, victim, defences, saved);
        } else if (effect->kind == EFFECT_REVIVE && effect->status == creature->status) {
            emit(referee, &(Event){EVENT_STATUS, victim, .status = {STATUS_UNCONSCIOUS, 1}});
        }
    }
}

static void say_warded(Referee *referee, CreatureId who, Ward why)
{
    emit(referee, &(Event){EVENT_WARDED, who, .warded = {why, NONE, 0, 0}});
}

static bool finds_victim(Referee *referee, const Working *working, CreatureId victim)
{
    if (working->spell->is_touch) {
        const Strike touch = spell_touch(&referee->battle, working->casting, victim);
        if (!melee_touch(referee, &touch)) {
            return false;
        }
    }
    return working->is_rider || !spell_seeks_image(working->spell) ||
           !harm_strikes_image(referee, victim);
}

static void strike(Referee *referee, const Working *working, CreatureId victim)
{
    const Battle *battle = &referee->battle;
    const Casting *casting = working->casting;
    const Tags tags = spell_tags(working->spell);
    if (spell_is_reflected(battle, casting, victim)) {
        say_warded(referee, victim, WARD_REFLECTED);
        victim = casting->caster;
    }
    if (!spell_suits(working->spell, creature_at(referee, victim)->profile)) {
        say_warded(referee, victim, WARD_UNAFFECTED);
        return;
    }
    Defences defences;
    defences_of(&defences, battle, victim);
    if (!finds_victim(referee, working, victim) ||
        harm_is_stopped(referee, victim, &defences, tags) ||
        harm_is_turned_aside(referee, victim, &defences, tags, casting->potency.level)) {
        return;
    }
    const Save shrug = spell_shrug_save(battle, casting, victim, &defences);
    if (shrug.kind != SAVE_NONE && harm_roll_save(referee, victim, shrug)) {
        return;
    }
    const bool saved = working->spell->save != SAVE_NONE &&
                       harm_roll_save(referee, victim, spell_save(battle, casting, victim));
    apply_effects(referee, working, victim, &defences, saved);
}

/* Keeps those whom the spell's dice reach, from the centre outwards. */
static void limit_victims(Referee *referee, const Working *working, Area *area)
{
    const Spell *spell = working->spell;
    const Potency potency = working->casting->potency;
    if (formula_is_set(spell->most)) {
        area->victim_count =
            int_clamp(formula_roll(spell->most, potency, &referee->dice), 0, area->victim_count);
    }
    if (!formula_is_set(spell->points)) {
        return;
    }
    int points = formula_roll(spell->points, potency, &referee->dice);
    int kept = 0;
    for (int i = 0; i < area->victim_count; i++) {
        const int cost = spell_point_cost(creature_at(referee, area->victims[i])->profile);
        if (cost <= points) {
            points -= int_max(cost, 0);
            area->victims[kept++] = area->victims[i];
        }
    }
    area->victim_count = kept;
}

static void leave_cloud(Referee *referee, const Working *working, const Area *area)
{
    const Battle *battle = &referee->battle;
    const Casting *casting = working->casting;
    const Body block = area_block(casting->aim.at, area_size(battle, casting));
    const Square corner = square_at(int_max(block.at.x, 0), int_max(block.at.y, 0));
    uint32_t cover = 0;
    for (int i = 0; i < area->square_count; i++) {
        cover |= 1U << (unsigned)((area->squares[i].y - corner.y) * CLOUD_SIDE_MAX +
                                  area->squares[i].x - corner.x);
    }
    if (battle->cloud_count == CLOUDS_MAX) {
        emit(referee, &(Event){EVENT_CLOUD_ENDED, NONE, .cloud_ended = {0}});
    }
    const int rounds = formula_roll(working->spell->lingers, casting->potency, &referee->dice);
    emit(referee,
         &(Event){EVENT_CLOUD_BEGAN, casting->caster,
                  .cloud_began = {(int16_t)casting->spell, (int16_t)casting->potency.level,
                                  (int16_t)int_clamp(battle->round + rounds - 1, 0, INT16_MAX),
                                  corner, cover}});
}

static void dispel_clouds(Referee *referee, const Working *working, const Effect *dispel,
                          const Area *area)
{
    for (int i = referee->battle.cloud_count - 1; i >= 0; i--) {
        const Cloud *cloud = &referee->battle.clouds[i];
        bool is_touched = false;
        for (int j = 0; j < area->square_count; j++) {
            is_touched |= cloud_covers(cloud, body_of_square(area->squares[j]));
        }
        if (is_touched && roll_dispel(referee, working, dispel, cloud->level)) {
            emit(referee, &(Event){EVENT_CLOUD_ENDED, NONE, .cloud_ended = {(int16_t)i}});
        }
    }
}

/* What a spell does whoever it catches: to the field, and to its caster. */
static void work_on_field(Referee *referee, const Working *working, const Area *area)
{
    for (int i = 0; i < area->square_count && referee->listener.hear != NULL; i++) {
        emit(referee, &(Event){EVENT_COVERED, NONE, .covered = {area->squares[i]}});
    }
    if (formula_is_set(working->spell->lingers)) {
        leave_cloud(referee, working, area);
    }
    for (int i = 0; i < working->spell->effects.count; i++) {
        const Effect *effect = &working->spell->effects.list[i];
        if (effect->kind == EFFECT_DISPEL) {
            dispel_clouds(referee, working, effect, area);
        } else if (effect->kind == EFFECT_LOSE) {
            conditions_end(referee, working->casting->caster, effect->affect.index);
        }
    }
}

void magic_announce(Referee *referee, const Casting *casting, bool is_rider)
{
    const Battle *battle = &referee->battle;
    const Shape shape = casting_shape(battle, casting);
    Square at = shape == SHAPE_SELF ? casting->from : casting->aim.at;
    if (casting_target_limit(battle, casting) > 0) {
        at = creature_at(referee, casting->aim.targets[0])->body.at;
    }
    if (!is_rider) {
        emit_facing(referee, casting->caster, at);
    }
    emit(referee, &(Event){EVENT_SPELL_CAST, casting->caster,
                           .spell_cast = {(int16_t)casting->spell, (int16_t)casting->ability, at,
                                          is_rider}});
    conditions_end_with(referee, casting->caster, STATE_FRAGILE);
}

void magic_take_effect(Referee *referee, const Casting *casting, bool is_rider)
{
    Working working = {casting, battle_spell(&referee->battle, casting->spell), is_rider, {0}};
    Area area;
    area_of(&referee->battle, casting, &area);
    work_on_field(referee, &working, &area);
    limit_victims(referee, &working, &area);
    for (int i = 0; i < area.victim_count; i++) {
        if (i == 0 || (i == 1 && working.spell->rolls_twice)) {
            roll_damage(referee, &working);
        }
        /* A rebound passes over one whom the bolt has already felled. */
        if (!spell_is_area(working.spell) ||
            creature_stands(creature_at(referee, area.victims[i]))) {
            strike(referee, &working, area.victims[i]);
        }
    }
}

void magic_cast(Referee *referee, const Casting *casting, bool is_rider)
{
    magic_announce(referee, casting, is_rider);
    magic_take_effect(referee, casting, is_rider);
}

void magic_clouds_strike(Referee *referee, CreatureId who, bool is_round_end)
{
    const Battle *battle = &referee->battle;
    const Creature *creature = creature_at(referee, who);
    int last_spell = NONE;
    for (int i = 0; i < battle->cloud_count && creature_stands(creature); i++) {
        const Cloud cloud = battle->clouds[i];
        const Spell *spell = battle_spell(battle, cloud.spell);
        /* Where clouds of one kind overlap, they are one cloud. */
        if (cloud.spell == last_spell || (is_round_end && !spell->each_round) ||
            !cloud_covers(&cloud, creature->body) || !cloud_threatens(battle, &cloud, who)) {
            continue;
        }
        last_spell = cloud.spell;
        const Casting casting = {.caster = cloud.source,
                                 .from = creature_at(referee, cloud.source)->body.at,
                                 .spell = cloud.spell,
                                 .ability = NONE,
                                 .potency = {.level = cloud.level},
                                 .aim.at = square_at(NONE, NONE)};
        Working working = {&casting, spell, false, {0}};
        roll_damage(referee, &working);
        strike(referee, &working, who);
    }
}
