#include "rules/resolve/magic.h"

#include "rules/area.h"
#include "rules/fire.h"
#include "rules/impact.h"
#include "rules/manoeuvre.h"
#include "rules/movement.h"
#include "rules/quota.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/ground.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/melee.h"
#include "rules/resolve/pushes.h"
#include "rules/resolve/summoning.h"
#include "rules/resolve/walk.h"

/* The pushes that wait until all who are caught have been struck. */
typedef struct {
    int count;
    Push list[CREATURES_MAX];
} Crowd;

/* A spell on its way through its victims. Its damage is rolled once for them all. */
typedef struct {
    const Casting *casting;
    const Spell *spell;
    bool is_rider;
    int damage_rolls[EFFECTS_MAX]; /* and those of its pushes */
} Working;

static void roll_damage(Referee *referee, Working *working)
{
    const Effects *effects = &working->spell->effects;
    for (int i = 0; i < effects->count; i++) {
        if (effects->list[i].kind == EFFECT_DAMAGE || effects->list[i].kind == EFFECT_PUSH) {
            working->damage_rolls[i] =
                formula_roll(casting_amount(&referee->battle, working->casting, &effects->list[i]),
                             working->casting->potency, &referee->dice);
        }
    }
}

static bool roll_dispel(Referee *referee, const Working *working, const Effect *dispel, int level)
{
    return random_percent(&referee->dice, spell_dispel_percent(working->casting, dispel, level));
}

static void lift_conditions(Referee *referee, const Working *working, const Effect *effect,
                            CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    for (int i = creature->condition_count - 1; i >= 0;
         i = int_min(i, creature->condition_count) - 1) {
        const Condition *condition = &creature->conditions[i];
        if (spell_can_lift(&referee->battle, effect, condition) &&
            (effect->kind == EFFECT_CURE ||
             roll_dispel(referee, working, effect, condition->level))) {
            conditions_end(referee, who, condition->affect);
        }
    }
}

static void grant(Referee *referee, const Working *working, const Effect *effect, CreatureId victim)
{
    const Casting *casting = working->casting;
    const bool is_casters = effect->whom == WHOM_CASTER;
    /* Every condition has a source, so where nobody casts, the victim stands in. */
    const CreatureId caster = (CreatureId)(casting->caster == NONE ? victim : casting->caster);
    const CreatureId bearer = (CreatureId)(is_casters ? caster : victim);
    Grant grant = conditions_roll_grant(referee, effect, (CreatureId)(is_casters ? victim : caster),
                                        casting->potency);
    grant.is_magical = (spell_tags(working->spell) & TAG_MAGIC) != 0;
    grant.rounds =
        spell_rounds(working->spell, creature_at(referee, bearer)->profile, grant.rounds);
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

static Blame blame_for(const Casting *casting)
{
    if (casting->origin == ORIGIN_CASTER && casting->caster != NONE) {
        return (Blame){AGENCY_SPELL, casting->caster, (int16_t)casting->spell};
    }
    return (Blame){casting->origin == ORIGIN_TRAP ? AGENCY_TRAP : AGENCY_FIELD, NONE,
                   (int16_t)casting->spell};
}

static void apply_to_standing(Referee *referee, const Working *working, int index,
                              CreatureId victim, const Defences *defences, bool saved)
{
    const Effect *effect = &working->spell->effects.list[index];
    const Casting *casting = working->casting;
    const Tags tags = spell_tags(working->spell);
    if (effect->kind == EFFECT_DAMAGE) {
        const Dice dice =
            formula_dice(casting_amount(&referee->battle, casting, effect), casting->potency);
        const int rolled = int_max(working->damage_rolls[index], 0);
        harm_wound(referee, victim,
                   (Wound){casting->caster, dice, rolled, rolled,
                           spell_damage(working->spell, defences, dice, rolled, saved),
                           tags | (saved ? TAG_SAVED : 0U), false, blame_for(casting)});
    } else if (effect->kind == EFFECT_GRANT) {
        grant(referee, working, effect, victim);
    } else if (effect->kind == EFFECT_KILL) {
        harm_slay(referee, victim, effect->status, tags, blame_for(casting));
    } else if (effect->kind == EFFECT_CURE || effect->kind == EFFECT_DISPEL) {
        lift_conditions(referee, working, effect, victim);
    } else if (effect->kind == EFFECT_TELEPORT) {
        teleport(referee, victim, casting->aim.at);
    } else if (effect->kind == EFFECT_SWAP && casting->ability != NONE) {
        pushes_swap(referee, casting->caster, victim);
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
            const Formula amount = casting_amount(&referee->battle, casting, effect);
            harm_heal(referee, victim, casting->caster, formula_dice(amount, casting->potency),
                      formula_roll(amount, casting->potency, &referee->dice),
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

static void drive(Referee *referee, const Working *working, Push push)
{
    const Creature *victim = creature_at(referee, push.who);
    if (!pushes_drive(referee, push)) {
        return;
    }
    Defences defences;
    defences_of(&defences, &referee->battle, push.who);
    for (int i = 0; i < working->spell->effects.count && creature_stands(victim); i++) {
        if (spell_effect_follows_block(&working->spell->effects.list[i], victim->profile)) {
            apply_to_standing(referee, working, i, push.who, &defences, false);
        }
    }
}

/* At once, if there is no crowd to wait for. One whom a bolt strikes twice is pushed once. */
static void push_victim(Referee *referee, const Working *working, CreatureId victim, bool saved,
                        Crowd *crowd)
{
    const Effect *effect = spell_push(&referee->battle, working->casting, victim, saved);
    if (effect == NULL) {
        return;
    }
    const int rolled = working->damage_rolls[effect - working->spell->effects.list];
    const Push push =
        push_of_spell(&referee->battle, working->casting, victim, push_amount(effect, rolled));
    if (crowd == NULL) {
        drive(referee, working, push);
        return;
    }
    for (int i = 0; i < crowd->count; i++) {
        if (crowd->list[i].who == victim) {
            return;
        }
    }
    crowd->list[crowd->count++] = push;
}

static bool finds_victim(Referee *referee, const Working *working, CreatureId victim)
{
    if (working->spell->is_touch && working->casting->caster != NONE) {
        const Strike touch = spell_touch(&referee->battle, working->casting, victim);
        if (!melee_touch(referee, &touch)) {
            return false;
        }
    }
    return working->is_rider || !spell_seeks_image(working->spell) ||
           !harm_strikes_image(referee, victim);
}

/* A victim's guard against a spell, as it is when the spell goes off: an aura still shelters those
 * who are reached after its bearer has fallen. */
typedef struct {
    CreatureId who; /* the caster, if the victim turns a gaze back */
    SavingThrow shrug;
    SavingThrow save;
} Stance;

static Stance stance_of(const Battle *battle, const Working *working, CreatureId victim)
{
    const Casting *casting = working->casting;
    Stance stance = {
        spell_one_struck(battle, casting, victim), {SAVE_NONE, 0, 0}, {SAVE_NONE, 0, 0}};
    if (working->spell->save != SAVE_NONE) {
        Defences defences;
        defences_of(&defences, battle, stance.who);
        stance.shrug = spell_shrug_save(battle, casting, stance.who, &defences);
        stance.save = spell_save(battle, casting, stance.who);
    }
    return stance;
}

static void strike_in(Referee *referee, const Working *working, CreatureId caught, Stance stance,
                      Crowd *crowd)
{
    const Tags tags = spell_tags(working->spell);
    const CreatureId victim = stance.who;
    if (victim != caught) {
        say_warded(referee, caught, WARD_REFLECTED);
    }
    if (!spell_suits(working->spell, creature_at(referee, victim)->profile)) {
        say_warded(referee, victim, WARD_UNAFFECTED);
        return;
    }
    Defences defences;
    defences_of(&defences, &referee->battle, victim);
    if (!finds_victim(referee, working, victim) ||
        harm_is_stopped(referee, victim, &defences, tags) ||
        harm_is_turned_aside(referee, victim, &defences, tags, working->casting->potency.level) ||
        (stance.shrug.kind != SAVE_NONE && harm_roll_save(referee, victim, stance.shrug))) {
        return;
    }
    const bool saved =
        stance.save.kind != SAVE_NONE && harm_roll_save(referee, victim, stance.save);
    apply_effects(referee, working, victim, &defences, saved);
    push_victim(referee, working, victim, saved, crowd);
}

static void strike(Referee *referee, const Working *working, CreatureId caught, Stance stance)
{
    strike_in(referee, working, caught, stance, NULL);
}

static void drive_crowd(Referee *referee, const Working *working, Crowd *crowd)
{
    while (crowd->count > 0) {
        drive(referee, working, push_take_next(&referee->battle, crowd->list, &crowd->count));
    }
}

/* With the weapon in hand, which each victim meets as it stood before the first was struck. The
 * rest of the spell befalls those whom a blow reaches. */
static void strike_with_weapon(Referee *referee, Working *working, const Area *area)
{
    const Battle *battle = &referee->battle;
    const Casting *casting = working->casting;
    const Creature *user = creature_at(referee, casting->caster);
    Strike blows[CREATURES_MAX];
    const int count = manoeuvre_strikes(battle, casting, area, blows);
    Crowd crowd;
    crowd.count = 0;
    Square places[CREATURES_MAX];
    for (int i = 0; i < count; i++) {
        places[i] = creature_at(referee, blows[i].attack.target)->body.at;
    }
    roll_damage(referee, working);
    for (int i = 0; i < count; i++) {
        const CreatureId victim = blows[i].attack.target;
        const Creature *creature = creature_at(referee, victim);
        const Stance stance = stance_of(battle, working, victim);
        if (creature_stands(user) && user->set == casting->set && creature_stands(creature) &&
            square_equal(user->body.at, casting->from) &&
            square_equal(creature->body.at, places[i]) && melee_strike(referee, &blows[i]) &&
            creature_stands(creature) && manoeuvre_has_riders(working->spell)) {
            strike_in(referee, working, victim, stance, &crowd);
        }
    }
    drive_crowd(referee, working, &crowd);
}

/* Who is admitted, and how each stands, is settled before anybody is struck. */
static void strike_area(Referee *referee, Working *working, const Area *area)
{
    const Battle *battle = &referee->battle;
    Quota quota = quota_roll(battle, working->casting, &referee->dice);
    struct {
        bool is_admitted;
        Event passing;
        Stance stance;
    } fates[AREA_SQUARES_MAX];
    const int count = area->victim_count;
    for (int i = 0; i < count; i++) {
        fates[i].is_admitted =
            quota_admits(&quota, battle, working->casting, area, i, &fates[i].passing);
        fates[i].stance = stance_of(battle, working, area->victims[i]);
    }
    int admitted = 0;
    Crowd crowd;
    crowd.count = 0;
    for (int i = 0; i < count; i++) {
        admitted += fates[i].is_admitted;
        if (fates[i].is_admitted && admitted <= 1 + working->spell->rolls_twice) {
            roll_damage(referee, working);
        }
        /* A rebound goes by one whom the bolt has already felled. */
        if (spell_is_area(working->spell) &&
            !creature_stands(creature_at(referee, area->victims[i]))) {
            continue;
        }
        if (fates[i].is_admitted) {
            strike_in(referee, working, area->victims[i], fates[i].stance, &crowd);
        } else {
            emit(referee, &fates[i].passing);
        }
    }
    for (int i = 0; i < area->spared_count; i++) {
        say_warded(referee, area->spared[i], WARD_ENGAGED);
    }
    drive_crowd(referee, working, &crowd);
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
        } else if (effect->kind == EFFECT_LOSE && working->casting->caster != NONE) {
            conditions_end(referee, working->casting->caster, effect->affect.index);
        }
    }
}

void magic_announce(Referee *referee, const Casting *casting, bool is_rider)
{
    const Battle *battle = &referee->battle;
    const Shape shape = casting_shape(battle, casting);
    Square at = shape == SHAPE_SELF || shape == SHAPE_AROUND ? casting->from : casting->aim.at;
    if (casting_target_limit(battle, casting) > 0) {
        at = creature_at(referee, casting->aim.targets[0])->body.at;
    }
    if (!is_rider) {
        emit_facing(referee, casting->caster, at);
    }
    emit(referee, &(Event){EVENT_SPELL_CAST, casting->caster,
                           .spell_cast = {(int16_t)casting->spell, (int16_t)casting->ability, at,
                                          is_rider}});
    /* Blows from hiding are still from hiding. */
    if (is_rider || !spell_strikes(battle_spell(battle, casting->spell))) {
        conditions_end_with(referee, casting->caster, STATE_FRAGILE);
    }
}

/* Makes the run of a `rush`, and moves the casting to its end. False if it is cut short. */
static bool rush(Referee *referee, Casting *casting)
{
    const Battle *battle = &referee->battle;
    const CreatureId target = casting->aim.targets[0];
    Command run;
    if (casting_shape(battle, casting) != SHAPE_ONE ||
        !manoeuvre_run(battle, casting, target, &run)) {
        return true;
    }
    const Creature *runner = creature_at(referee, casting->caster);
    const Creature *victim = creature_at(referee, target);
    casting->from = casting_stand(battle, casting, target);
    walk_charge(referee, casting->caster, &run);
    return battle->active == casting->caster && square_equal(runner->body.at, casting->from) &&
           !creature_is(runner, STATE_HELPLESS | STATE_IDLE) && creature_stands(victim) &&
           battle_adjacent(battle, runner->body, victim->body);
}

/* What a move costs its user, or gains it. */
static void finish(Referee *referee, const Working *working)
{
    const CreatureId user = working->casting->caster;
    const Effects *effects = &working->spell->effects;
    for (int i = 0; i < effects->count && user != NONE; i++) {
        if (effects->list[i].moment == MOMENT_AFTER) {
            grant(referee, working, &effects->list[i], user);
        }
    }
}

void magic_take_effect(Referee *referee, const Casting *casting, bool is_rider)
{
    Working working = {casting, battle_spell(&referee->battle, casting->spell), is_rider, {0}};
    Area area;
    area_of(&referee->battle, casting, &area);
    work_on_field(referee, &working, &area);
    (spell_strikes(working.spell) ? strike_with_weapon : strike_area)(referee, &working, &area);
    if (effects_have(&working.spell->effects, EFFECT_SUMMON)) {
        summoning_by_spell(referee, casting);
    }
    finish(referee, &working);
    if (spell_kindles(&referee->battle, working.spell) && (!is_rider || area.square_count > 0)) {
        ground_kindle(referee, casting, &area);
    }
}

void magic_strike_one(Referee *referee, const Casting *casting, CreatureId who)
{
    /* As a rider, since the ground is not deceived by mirror images. */
    Working working = {casting, battle_spell(&referee->battle, casting->spell), true, {0}};
    roll_damage(referee, &working);
    strike(referee, &working, who, stance_of(&referee->battle, &working, who));
}

void magic_cast(Referee *referee, const Casting *casting, bool is_rider)
{
    magic_announce(referee, casting, is_rider);
    Casting arrived = *casting;
    if (rush(referee, &arrived)) {
        magic_take_effect(referee, &arrived, is_rider);
    }
}

/* A cloud that a trap left names the trap's victim as its source. */
static SpellOrigin origin_of(const Battle *battle, const Cloud *cloud)
{
    const Map *map = &battle->setup->map;
    for (int trap = 0; trap < map->traps.count; trap++) {
        const TrapKind *kind = map_trap_kind(map, trap);
        if (battle->traps[trap] == TRAP_SPRUNG && kind->spell.index == cloud->spell &&
            kind->level == cloud->level &&
            cloud_covers(cloud, body_of_square(map->traps.list[trap].at))) {
            return ORIGIN_TRAP;
        }
    }
    return ORIGIN_CASTER;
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
        const Casting casting = {
            .caster = cloud.source,
            .from = cloud.source == NONE ? cloud.at : creature_at(referee, cloud.source)->body.at,
            .spell = cloud.spell,
            .ability = NONE,
            .potency = {.level = cloud.level},
            .aim.at = square_at(NONE, NONE),
            .origin = origin_of(battle, &cloud)};
        Working working = {&casting, spell, false, {0}};
        roll_damage(referee, &working);
        strike(referee, &working, who, stance_of(battle, &working, who));
    }
}
