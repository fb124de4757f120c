#include "rules/summons.h"

#include "battle/arrival.h"
#include "battle/reserve.h"

#include <string.h>

static const States UNBINDING = STATE_CHARMED | STATE_PACIFIED;

bool spell_only_summons(const Spell *spell)
{
    bool only = effects_have(&spell->effects, EFFECT_SUMMON);
    for (int i = 0; only && i < spell->effects.count; i++) {
        only = spell->effects.list[i].kind == EFFECT_SUMMON;
    }
    return only;
}

Square summons_site(const Battle *battle, const Casting *casting)
{
    const Shape shape = casting_shape(battle, casting);
    if (casting_target_limit(battle, casting) > 0) {
        return battle->creatures[casting->aim.targets[0]].body.at;
    }
    return shape == SHAPE_SELF || shape == SHAPE_AROUND ? casting->from : casting->aim.at;
}

static bool is_named_by(const Battle *battle, int who, const Effect *summon)
{
    return battle_is_summoned(battle, (CreatureId)who) &&
           strcmp(battle->creatures[who].profile->id, summon->monster) == 0;
}

static CreatureId next_in_reserve(const Battle *battle, Side side, const Effect *summon)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_is_absent(creature) && creature->side == side &&
            is_named_by(battle, who, summon)) {
            return (CreatureId)who;
        }
    }
    return NONE;
}

static Direction facing_nearest_foe(const Battle *battle, const Creature *comer, Square at)
{
    const Body body = body_moved(comer->body, at);
    Direction facing = comer->facing;
    int least = INT16_MAX;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (creature_stands(foe) && foe->side != comer->side && body_gap(body, foe->body) < least) {
            least = body_gap(body, foe->body);
            facing = direction_between(at, foe->body.at);
        }
    }
    return facing;
}

Answer summons_next(const Battle *battle, CreatureId summoner, const Effect *summon, Square at,
                    Event *arrival)
{
    const Creature *caller = &battle->creatures[summoner];
    if (creature_is(caller, UNBINDING)) {
        return ANSWER_NO_HOLD;
    }
    if (caller->generation >= GENERATIONS_MAX) {
        return ANSWER_TOO_DEEP;
    }
    const CreatureId who = next_in_reserve(battle, caller->side, summon);
    if (who == NONE) {
        return ANSWER_TOO_MANY;
    }
    Square anchor;
    if (!battle_nearest_room(battle, who, at, &anchor)) {
        return ANSWER_NO_ROOM;
    }
    const Direction facing = facing_nearest_foe(battle, &battle->creatures[who], anchor);
    *arrival = (Event){EVENT_ARRIVED, who, .arrived = {anchor, facing}};
    return ANSWER_COMES;
}

bool summons_serves(const Battle *battle, CreatureId who, CreatureId summoner, const Effect *summon)
{
    const Creature *creature = &battle->creatures[who];
    return creature->master == summoner && creature_stands(creature) &&
           is_named_by(battle, who, summon);
}

bool summons_replaces(const Battle *battle, const Casting *casting, CreatureId who)
{
    const Effects *effects = &battle_spell(battle, casting->spell)->effects;
    bool replaces = false;
    for (int i = 0; i < effects->count; i++) {
        replaces |= effects->list[i].kind == EFFECT_SUMMON &&
                    summons_serves(battle, who, casting->caster, &effects->list[i]);
    }
    return replaces;
}

static bool must_depart(const Battle *battle, const Creature *creature, Departure *why)
{
    const Creature *master = creature->master == NONE ? NULL : &battle->creatures[creature->master];
    if (!creature_stands(creature)) {
        *why = DEPARTURE_FELL;
    } else if (master != NULL && (!creature_stands(master) || creature_is(master, UNBINDING))) {
        *why = DEPARTURE_MASTERLESS;
    } else if (creature_is(creature, UNBINDING)) {
        *why = DEPARTURE_TURNED;
    } else {
        *why = DEPARTURE_ENDED;
        return !creature_is(creature, STATE_SUMMONED);
    }
    return true;
}

bool summons_next_departure(const Battle *battle, Event *departure)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        Departure why;
        if (battle_is_summoned(battle, (CreatureId)who) && !creature_is_absent(creature) &&
            must_depart(battle, creature, &why)) {
            *departure = (Event){EVENT_DEPARTED, (CreatureId)who, .departed = {why}};
            return true;
        }
    }
    return false;
}

/* The field as it would be when the new ones are called. Returns how many have made way. */
static int make_way(Battle *trial, const Casting *casting)
{
    if (battle_has_room(trial, casting->caster, casting->from)) {
        battle_apply(trial,
                     &(Event){EVENT_TELEPORTED, casting->caster, .teleported = {casting->from}});
    }
    int replaced = 0;
    for (int who = 0; who < trial->creature_count; who++) {
        if (summons_replaces(trial, casting, (CreatureId)who)) {
            battle_apply(trial, &(Event){.kind = EVENT_DEPARTED, .who = (CreatureId)who});
            replaced++;
        }
    }
    for (Event departure; summons_next_departure(trial, &departure);) {
        battle_apply(trial, &departure);
    }
    return replaced;
}

void forecast_summons(const Battle *battle, const Casting *casting, SummonsForecast *forecast)
{
    const Effects *effects = &battle_spell(battle, casting->spell)->effects;
    forecast->count = forecast->replaced = 0;
    forecast->shortfall = ANSWER_COMES;
    if (!effects_have(effects, EFFECT_SUMMON)) {
        return;
    }
    Battle trial;
    battle_copy(&trial, battle);
    forecast->replaced = make_way(&trial, casting);
    const Square at = summons_site(&trial, casting);
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        const int most =
            effect->kind == EFFECT_SUMMON ? effect_most_summoned(effect, casting->potency) : 0;
        for (int i = 0; i < most; i++) {
            Event arrival;
            const Answer answer = summons_next(&trial, casting->caster, effect, at, &arrival);
            if (answer != ANSWER_COMES) {
                forecast->shortfall = answer;
                break;
            }
            battle_apply(&trial, &arrival);
            forecast->comers[forecast->count++] =
                (Comer){arrival.who, trial.creatures[arrival.who].body, effect->rounds,
                        effect->chance == 0 && i < effect_least_summoned(effect, casting->potency)};
        }
    }
}
