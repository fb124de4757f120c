#include "rules/exposure.h"

#include "rules/fire.h"
#include "rules/movement.h"
#include "rules/peril.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/turns.h"
#include "rules/spell_forecast.h"

#include <math.h>

/* The nearest stand is the best, since range only makes a shot harder. */
static bool find_attack(const Battle *battle, const Menace *menace, const Means *means,
                        Attack *attack)
{
    const Body body = battle->creatures[menace->who].body;
    int least = means->range + 1;
    Attack tried = *attack;
    for (int i = 0; i < means->stand_count; i++) {
        tried.from = menace->stands[i];
        const int gap =
            body_gap(body_moved(body, tried.from), battle->creatures[tried.target].body);
        if (gap < least && (gap > 1 || means->peril == PERIL_STRIKE) &&
            attack_check(battle, tried) == ALLOWED) {
            least = gap;
            *attack = tried;
        }
    }
    return least <= means->range;
}

/* One on the target, or on a friend for whom it steps in, that it would itself have to take. */
static bool find_attack_on(const Battle *battle, const Menace *menace, const Means *means,
                           Attack *attack)
{
    const CreatureId target = attack->target;
    if (find_attack(battle, menace, means, attack) && attack_taker(battle, *attack) == target) {
        return true;
    }
    for (int friend = 0; friend < battle->creature_count; friend ++) {
        attack->target = (CreatureId) friend;
        if (creature_is(&battle->creatures[friend], STATE_COVERED) &&
            creature_protector(battle, attack->target) == target &&
            find_attack(battle, menace, means, attack) && attack_taker(battle, *attack) == target) {
            return true;
        }
    }
    return false;
}

static bool weigh_attack(const Battle *battle, const Menace *menace, const Means *means,
                         CreatureId target, Threat *harm)
{
    Attack attack = attack_now(battle, menace->who, target);
    attack.set = means->set;
    if (means->trait != NULL) {
        const Condition *hold = battle_condition_with(battle, menace->who, STATE_BOUND);
        attack.occasion = OCCASION_CRUSH;
        if (hold == NULL || hold->source != target) {
            return false;
        }
    } else if (!find_attack_on(battle, menace, means, &attack)) {
        return false;
    }
    const AttackForecast forecast = forecast_attack(battle, attack);
    harm->chance = forecast.hit_percent / 100.0;
    harm->mean = harm->weight = forecast.mean;
    harm->is_wounding = true;
    /* One who is steady loses a spell only by falling, or to what a hit brings with it. */
    const bool has_riders = battle->creatures[menace->who].mask & mask_of_moment(MOMENT_HIT);
    harm->can_break_spell = creature_is(&battle->creatures[target], STATE_STEADY)
                                ? forecast.fell_chance > 0 || has_riders
                                : forecast.most > 0;
    return true;
}

static bool catches(const Battle *battle, const Casting *casting, CreatureId target, Area *area)
{
    if (casting_check_aim(battle, casting) != ALLOWED) {
        return false;
    }
    area_of(battle, casting, area);
    for (int i = 0; i < area->victim_count; i++) {
        if (area->victims[i] == target) {
            return true;
        }
    }
    return false;
}

/* Whether the target is near enough to the line through the aim for a ray along it to matter. */
static bool is_in_line(Square from, Square aim, Square target, int slack)
{
    const int dx = aim.x - from.x;
    const int dy = aim.y - from.y;
    return abs(dx * (target.y - from.y) - dy * (target.x - from.x)) <= slack * (abs(dx) + abs(dy));
}

/* For a target that cannot be aimed at: round a corner, unseen, or just beyond the range. */
static bool find_aim_beside(const Battle *battle, const Means *means, CreatureId target,
                            Casting *casting, Area *area)
{
    const Body body = body_moved(battle->creatures[casting->caster].body, casting->from);
    const Body victim = battle->creatures[target].body;
    const Shape shape = casting_shape(battle, casting);
    const int spread = area_size(battle, casting) + 1;
    if (body_gap(body, victim) > spread + (shape > SHAPE_BOLT ? 1 : means->range)) {
        return false;
    }
    const int slack =
        body.width * body.height + victim.width * victim.height - 1 + (shape > SHAPE_LINE ? 2 : 0);
    const Body aims =
        shape > SHAPE_BOLT ? body_grown(body, means->range) : body_grown(victim, spread);
    FOR_EACH_SQUARE (aim, aims) {
        casting->aim.at = aim;
        if (body_gap(body, body_of_square(aim)) <= means->range &&
            (shape < SHAPE_BOLT ? battle_range(battle, victim, body_of_square(aim)) != NONE
                                : is_in_line(body.at, aim, victim.at, slack)) &&
            catches(battle, casting, target, area)) {
            return true;
        }
    }
    return false;
}

static bool find_casting(const Battle *battle, const Menace *menace, const Means *means,
                         CreatureId target, Casting *casting, Area *area)
{
    const Body body = battle->creatures[menace->who].body;
    for (int i = 0; i < means->stand_count; i++) {
        casting->from = menace->stands[i];
        if (menace_allows(menace, means, i) &&
            body_gap(body_moved(body, casting->from), battle->creatures[target].body) <=
                means->range) {
            casting_aim_at(battle, casting, target);
            if (catches(battle, casting, target, area)) {
                return true;
            }
        }
    }
    for (int i = 0; i < means->stand_count && means_has_area(battle, means); i++) {
        casting->from = menace->stands[i];
        if (menace_allows(menace, means, i) &&
            find_aim_beside(battle, means, target, casting, area)) {
            return true;
        }
    }
    return false;
}

static States states_granted(const Battle *battle, const Spell *spell)
{
    States states = 0;
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (effect->kind == EFFECT_GRANT && effect->whom != WHOM_CASTER) {
            states |= battle_affect(battle, effect->affect.index)->states;
        }
    }
    return states;
}

/* The mean damage of all that awaits on a push's way. */
static double pitfalls_mean(const Battle *battle, CreatureId who, const PushCourse *course)
{
    Pitfall pitfalls[PITFALLS_MAX];
    const Area area = {.victim_count = 1, .victims = {who}};
    VictimForecast victims[CREATURES_MAX];
    double mean = 0;
    for (int i = push_pitfalls(battle, who, course, pitfalls); i > 0; i--) {
        forecast_spell(battle, &pitfalls[i - 1].casting, &area, victims);
        mean += victims->damage.mean;
    }
    return mean;
}

/* `area` holds the one victim. Its mean counts what it would be pushed into. */
static VictimForecast forecast_with_pitfalls(const Battle *battle, const Casting *casting,
                                             const Area *area)
{
    VictimForecast victims[CREATURES_MAX];
    forecast_spell(battle, casting, area, victims);
    if (victims->is_pushed) {
        const double mean = pitfalls_mean(battle, victims->who, &victims->course);
        victims->damage.mean += victims->full_chance * mean;
        victims->damage.max += (int)ceil(mean);
    }
    return victims[0];
}

/* One who pushes by hand comes at the side from which that does the most. */
static VictimForecast forecast_worst(const Battle *battle, const Menace *menace, const Means *means,
                                     Casting casting, const Area *area)
{
    VictimForecast worst = forecast_with_pitfalls(battle, &casting, area);
    const Body body = battle->creatures[menace->who].body;
    for (int i = 0; i < means->stand_count && worst.is_pushed && means->range <= 1; i++) {
        casting.from = menace->stands[i];
        if (menace_allows(menace, means, i) &&
            battle_adjacent(battle, body_moved(body, casting.from),
                            battle->creatures[worst.who].body) &&
            casting_check_aim(battle, &casting) == ALLOWED) {
            const VictimForecast other = forecast_with_pitfalls(battle, &casting, area);
            worst = other.damage.mean > worst.damage.mean ? other : worst;
        }
    }
    return worst;
}

static bool weigh_magic(const Battle *battle, const Menace *menace, const Means *means,
                        CreatureId target, Threat *harm)
{
    Casting casting = means->casting;
    Area area;
    if (!find_casting(battle, menace, means, target, &casting, &area)) {
        return false;
    }
    /* With another aim, it could be the first that the spell takes. */
    area.victims[0] = target;
    area.victim_count = 1;
    area.spared_count = 0;
    const VictimForecast victims[] = {forecast_worst(battle, menace, means, casting, &area)};
    const double used =
        means->trait != NULL && means->trait->chance > 0 ? means->trait->chance / 100.0 : 1;
    const Spell *spell = battle_spell(battle, casting.spell);
    const States states = states_granted(battle, spell);
    const double undone = fmax(
        victims->fell_chance, states & (STATE_HELPLESS | STATE_CHARMED) ? victims->full_chance : 0);
    harm->chance =
        used * (victims->blows > 0 ? victims->touch_percent / 100.0 : victims->full_chance);
    harm->mean = used * victims->damage.mean;
    harm->can_break_spell =
        (victims->damage.max > 0 && !creature_is(&battle->creatures[target], STATE_STEADY)) ||
        undone > 0 || (states & SPELL_BREAKING);
    harm->weight = fmax(harm->mean, used * undone * battle->creatures[target].hp);
    harm->is_wounding =
        victims->damage.max > 0 && effects_find(&spell->effects, EFFECT_KILL) == NULL;
    return victims->prospect == PROSPECT_OPEN;
}

static bool is_worse(const Threat *harm, const Threat *other)
{
    return harm->can_break_spell != other->can_break_spell ? harm->can_break_spell
                                                           : harm->weight > other->weight;
}

/* False if none of its means can touch the target. */
static bool find_threat(Referee *foresight, const Menace *menace, CreatureId target, Threat *threat)
{
    const Battle *battle = &foresight->battle;
    Threat worst = {.weight = -1};
    double chosen = 0;
    double besides = 0;
    for (const Means *means = menace->means; means < menace->means + menace->means_count; means++) {
        menace_set_doors(menace, foresight, !means->is_early);
        Threat harm = {menace->who, means_peril(battle, means), means->set,
                       means->peril == PERIL_MAGIC ? means->casting.spell : NONE, .lead = 1};
        if (!(means->peril == PERIL_MAGIC ? weigh_magic : weigh_attack)(battle, menace, means,
                                                                        target, &harm)) {
            continue;
        }
        worst = is_worse(&harm, &worst) ? harm : worst;
        if (means->trait != NULL && !means->trait->ends_turn) {
            besides += harm.mean;
        } else {
            chosen = fmax(chosen, harm.mean);
        }
    }
    menace_set_doors(menace, foresight, false);
    *threat = worst;
    threat->mean = chosen + besides;
    return worst.weight >= 0;
}

static void add_threat(Threats *threats, Threat threat)
{
    int place = threats->count++;
    for (; place > 0 && threat.weight > threats->list[place - 1].weight; place--) {
        threats->list[place] = threats->list[place - 1];
    }
    threats->list[place] = threat;
}

/* The squares next to it that are not walls, and not taken by its friends. */
static int room_round(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    const Body ring = body_grown(creature->body, 1);
    int room = 0;
    FOR_EACH_SQUARE (square, ring) {
        const CreatureId other = battle_occupant(battle, square);
        room += ground_is_passable(battle_ground(battle), square) &&
                (other == NONE || battle->creatures[other].side != creature->side);
    }
    return room;
}

static void sum_threats(Threats *threats, const Battle *battle, CreatureId target)
{
    double room = int_max(room_round(battle, target), 1);
    threats->mean = 0;
    for (const Threat *threat = threats->list; threat < threats->list + threats->count; threat++) {
        const double share =
            threat->peril == PERIL_STRIKE ? fmin(threat->lead, room) : threat->lead;
        room -= threat->peril == PERIL_STRIKE ? share : 0;
        threats->mean += share * threat->mean;
    }
}

static bool threatens(Referee *foresight, CreatureId who, int head_start, CreatureId target,
                      Threat *threat)
{
    const Creature *creature = creature_at(foresight, who);
    if (who == target || (creature->side == creature_at(foresight, target)->side &&
                          !creature_is(creature, STATE_BERSERK))) {
        return false;
    }
    Menace menace;
    menace_of(&menace, foresight, who, head_start);
    return find_threat(foresight, &menace, target, threat);
}

static void take_stance(Referee *foresight, Stance stance)
{
    const Creature *creature = creature_at(foresight, stance.who);
    if (battle_is_deploying(&foresight->battle)) {
        emit(foresight, &(Event){EVENT_PLACED, stance.who, .placed = {stance.at}});
    } else if (!square_equal(stance.at, creature->body.at)) {
        emit(foresight, &(Event){EVENT_TELEPORTED, stance.who, .teleported = {stance.at}});
    }
    emit(foresight, &(Event){EVENT_SWITCHED, stance.who, .switched = {(int16_t)stance.set, true}});
    if (stance.has_attacked) {
        conditions_end_with(foresight, stance.who, STATE_FRAGILE);
    }
    emit_turn_end(foresight, stance.who, TURN_DONE);
}

static void add_ground_threat(GroundThreat *threat, const Battle *battle, int terrain,
                              CreatureId who)
{
    if (terrain != NONE && terrain_threatens(battle, terrain, who)) {
        const double mean = peril_forecast(battle, terrain, who).damage.mean;
        threat->terrain =
            threat->terrain == NONE || mean > threat->mean ? terrain : threat->terrain;
        threat->mean += mean;
    }
}

static GroundThreat ground_threat(const Battle *battle, CreatureId who)
{
    const Ground ground = battle_ground(battle);
    const Body body = battle->creatures[who].body;
    GroundThreat threat = {NONE, 0};
    add_ground_threat(&threat, battle, peril_under(battle, who, body.at), who);
    Blaze blaze;
    blaze_of_round_end(battle, &blaze);
    for (int i = 0; i < blaze.count; i++) {
        const Square square = blaze.squares[i];
        if (square_bursts(ground, square) && burst_reaches(ground, square, body)) {
            add_ground_threat(&threat, battle, ground_tile(ground, square), who);
        }
    }
    return threat;
}

void exposure_of(Exposure *exposure, const Battle *battle, Stance stance)
{
    Referee foresight;
    foresight_open(&foresight, battle);
    take_stance(&foresight, stance);
    exposure->this_round.count = exposure->next_round.count = 0;
    exposure->ground = ground_threat(&foresight.battle, stance.who);
    int head_starts[CREATURES_MAX] = {0};
    Threat threat;
    for (int i = 0; i < battle->creature_count; i++) {
        const Creature *creature = creature_at(&foresight, (CreatureId)i);
        head_starts[i] = creature_will_act(creature) ? creature_move_left(creature) : 0;
        if (threatens(&foresight, (CreatureId)i, 0, stance.who, &threat)) {
            add_threat(&exposure->this_round, threat);
        }
    }
    sum_threats(&exposure->this_round, &foresight.battle, stance.who);
    foresight_next_round(&foresight);
    for (int i = 0; i < battle->creature_count; i++) {
        const CreatureId who = (CreatureId)i;
        const bool is_near = threatens(&foresight, who, 0, stance.who, &threat);
        if (is_near || (head_starts[i] > 0 &&
                        threatens(&foresight, who, head_starts[i], stance.who, &threat))) {
            threat.needs_both_turns = !is_near;
            threat.lead = turns_lead_chance(battle, who, stance.who);
            if (threat.lead > 0) {
                add_threat(&exposure->next_round, threat);
            }
        }
    }
    sum_threats(&exposure->next_round, &foresight.battle, stance.who);
}

void interlude_of(Interlude *interlude, const Battle *battle, CreatureId caster, int ability)
{
    Referee foresight;
    foresight_open(&foresight, battle);
    turns_begin_spell(&foresight, caster, ability);
    CreatureId order[CREATURES_MAX];
    const int count = battle_turn_order(&foresight.battle, order);
    interlude->count = interlude->breakers.count = 0;
    for (int i = 0; i < count && order[i] != caster; i++) {
        if (creature_will_act(creature_at(&foresight, order[i]))) {
            interlude->order[interlude->count++] = order[i];
        }
        Threat threat;
        if (threatens(&foresight, order[i], 0, caster, &threat) && threat.can_break_spell) {
            add_threat(&interlude->breakers, threat);
        }
    }
    sum_threats(&interlude->breakers, &foresight.battle, caster);
}
