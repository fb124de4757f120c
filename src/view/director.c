#include "view/director.h"

#include "battle/setback.h"
#include "battle/skill_names.h"
#include "view/fixtures.h"
#include "view/icons.h"
#include "view/stagecraft.h"

/* Milliseconds. */
enum {
    TURN_PAUSE = 100,
    ROUND_PAUSE = 300,
    WOUND_PAUSE = 200,
    FALL_PAUSE = 420,
    CROWD_PAUSE = 90, /* between the victims of one area */
    END_PAUSE = 900,
    BLOW_MARK = 260,
    DUST = 480,
};

/* Squares kept in sight round a creature whose turn it is. */
static const float TURN_MARGIN = 2;
static const float OVERSHOOT = 0.8F; /* squares by which a missile that misses flies on */

static int stage_surprise(const Cue *cue)
{
    for (int who = 0; who < cue->before->creature_count; who++) {
        const Creature *creature = &cue->before->creatures[who];
        if (creature_stands(creature) && creature->side == cue->event->surprised.side) {
            cue_say_over(cue, (CreatureId)who, TONE_WARNING, 0, "Surprised!");
        }
    }
    return ROUND_PAUSE;
}

/* The camera does not go to one who only guards or waits. */
static int stage_turn(const Cue *cue)
{
    const Event *next = cue->event + 1;
    const bool is_idle =
        next < cue->end && (next->kind == EVENT_DELAYED || (next->kind == EVENT_TURN_ENDED &&
                                                            next->turn_ended.why <= TURN_GUARDING));
    if (!is_idle) {
        camera_show(cue->camera, cue_subject(cue)->body, TURN_MARGIN);
    }
    return TURN_PAUSE;
}

/* Says why the event costs its creature a turn or a spell, if it does. */
static int stage_setback(const Cue *cue, Sound sound)
{
    const Setback setback = setback_of_event(cue->before, cue->event);
    return setback.kind == SETBACK_NONE
               ? 0
               : cue_say_aloud(cue, TONE_WARNING,
                               setback_words(cue->before, cue->event->who, setback).cry, sound);
}

static int stage_step(const Cue *cue)
{
    const Body body = cue_subject(cue)->body;
    cue_motion(cue, cue->event->who, MOTION_WALK, 0, spot_of_body(body));
    camera_show(cue->camera, body_moved(body, cue->event->stepped.to), TURN_MARGIN);
    return WALK_MS;
}

static int stage_teleport(const Cue *cue)
{
    const Body body = body_moved(cue_subject(cue)->body, cue->event->teleported.to);
    cue_motion(cue, cue->event->who, MOTION_APPEAR, 0, spot_of_body(body));
    camera_show(cue->camera, body, TURN_MARGIN);
    return FALL_PAUSE;
}

/* One that has fallen is fading already. */
static int stage_departure(const Cue *cue)
{
    const Creature *creature = cue_subject(cue);
    Actor *actor = &cue->animation->actors[cue->event->who];
    actor->left_upright = creature_stands(creature);
    if (!actor->left_upright) {
        return 0;
    }
    const Spot spot = spot_of_body(creature->body);
    actor->fell = cue->now;
    animation_extend(cue->animation, cue->now + AFTERMATH);
    cue_flare(cue,
              (Flare){FLARE_STRIKE, "summon", spot, spot, 0, BLAZE, body_breadth(creature->body)});
    return WORD_PAUSE;
}

static int stage_engagement(const Cue *cue)
{
    static const char *const WORDS[OCCASION_TOUCH + 1] = {
        [OCCASION_GUARD] = "On guard!", [OCCASION_FREE] = "Free attack!"};
    const int pause = cue_say(cue, TONE_WARNING, WORDS[cue->event->engaged.occasion]);
    const Body both = body_union(cue_subject(cue)->body, cue_body(cue, cue->event->engaged.target));
    camera_show(cue->camera, both, ACTION_MARGIN);
    return pause;
}

/* What has no weapon to show strikes as its icon does. A hero who is no person claws. */
static const char *weapon_look(const Creature *attacker, bool is_ranged)
{
    const Profile *profile = attacker->profile;
    const WeaponSet *set = creature_weapon(attacker);
    if (set->art[0] != '\0') {
        return set->art;
    }
    const bool claws = profile->is_hero && (profile->flags.own & FLAG_PERSON) == 0;
    return is_ranged ? "dart" : claws ? "claw" : icon_of_natural(profile, set);
}

static bool misses(const Event *blow)
{
    return blow->attacked.result == BLOW_MISSED || blow->attacked.result == BLOW_DISPLACED;
}

int director_wind_up_time(const Battle *battle, const Event *blow)
{
    const Spot from = spot_of_body(battle->creatures[blow->who].body);
    const Spot to = spot_of_body(battle->creatures[blow->attacked.target].body);
    return IMPACT_MS + (blow->attacked.is_ranged ? flight_time(from, to) : 0);
}

void director_wind_up(const Cue *cue)
{
    const Event *event = cue->event;
    const Spot from = spot_of_body(cue_subject(cue)->body);
    const Spot to = spot_of_body(cue_body(cue, event->attacked.target));
    cue_motion(cue, event->who, event->attacked.is_ranged ? MOTION_SHOOT : MOTION_LUNGE, 0, to);
    if (event->attacked.is_ranged) {
        const float reach = misses(event) ? 1 + OVERSHOOT / spot_distance(from, to) : 1;
        cue_flare(cue, (Flare){FLARE_MISSILE, weapon_look(cue_subject(cue), true), from,
                               spot_between(from, to, reach), IMPACT_MS,
                               (int)((float)flight_time(from, to) * reach), 1});
    }
}

static int stage_blow(const Cue *cue)
{
    const Event *event = cue->event;
    const Creature *attacker = cue_subject(cue);
    const CreatureId target = event->attacked.target;
    const Spot from = spot_of_body(attacker->body);
    if (misses(event)) {
        cue_motion(cue, target, MOTION_DODGE, 0, from);
        cue_say_over(cue, target, TONE_MUTED, 0, "Miss");
        return WOUND_PAUSE;
    }
    cue_flare(cue, (Flare){FLARE_BLOW, weapon_look(attacker, event->attacked.is_ranged), from,
                           spot_of_body(cue_body(cue, target)), 0, BLOW_MARK,
                           body_breadth(attacker->body)});
    if (event->attacked.angle == ANGLE_BACKSTAB) {
        cue_say_over(cue, event->who, TONE_WARNING, 0, "Backstab!");
    }
    return 0;
}

/* Those caught together are shown nearly together. */
static int outcome_pause(const Cue *cue, int pause)
{
    const Event *next = cue->event + 1;
    const bool is_crowd = next < cue->end && event_is_outcome(next) && next->who != cue->event->who;
    return is_crowd ? int_min(pause, CROWD_PAUSE) : pause;
}

static int stage_wound(const Cue *cue)
{
    const Event *event = cue->event;
    const Creature *victim = cue_subject(cue);
    if (event->hurt.amount == 0) {
        return cue_say_aloud(cue, TONE_MUTED, "No harm", SOUND_DEFLECT);
    }
    if (!creature_stands(victim)) {
        return cue_say(cue, TONE_BAD, "Bleeding");
    }
    const CreatureId source =
        (CreatureId)(event->hurt.source == NONE ? event->who : event->hurt.source);
    cue_motion(cue, event->who, MOTION_RECOIL, 0, spot_of_body(cue_body(cue, source)));
    cue->animation->actors[event->who].wounded = cue->now;
    cue->animation->actors[event->who].hp_before = victim->hp;
    cue_say_number(cue, victim->side == SIDE_FIRST ? TONE_BAD : TONE_WARNING, "",
                   event->hurt.amount);
    stage_setback(cue, SOUND_NONE);
    return WOUND_PAUSE;
}

static int stage_status(const Cue *cue)
{
    static const char *const WORDS[STATUS_COUNT] = {
        [STATUS_STANDING] = "Rises again!", [STATUS_POISONED] = "Poisoned",
        [STATUS_STONE] = "Turned to stone", [STATUS_DESTROYED] = "Destroyed",
        [STATUS_FLED] = "Escapes",          [STATUS_SURRENDERED] = "Surrenders",
    };
    const CreatureId who = cue->event->who;
    const Status status = cue->event->status.status;
    if (status == STATUS_STANDING) {
        cue_motion(cue, who, MOTION_APPEAR, 0, spot_of_body(cue_subject(cue)->body));
    } else if (creature_stands(cue_subject(cue))) {
        cue->animation->actors[who].fell = cue->now;
        animation_extend(cue->animation, cue->now + AFTERMATH);
        if (status != STATUS_FLED && status != STATUS_SURRENDERED) {
            const Body body = cue_subject(cue)->body;
            const Spot spot = spot_of_body(body);
            cue_flare(cue, (Flare){FLARE_DUST, "", spot, spot, FALL_MS, DUST, body_breadth(body)});
        }
    } else {
        return cue_say(cue, TONE_BAD, status == STATUS_DEAD ? "Dies" : NULL);
    }
    cue_say(cue, TONE_WARNING, WORDS[status]);
    return FALL_PAUSE;
}

static int stage_condition(const Cue *cue)
{
    const int index = cue->event->condition_began.affect;
    const Affect *affect = battle_affect(cue->before, index);
    const bool is_news = (cue->before->round > 0 || battle_is_deploying(cue->before)) &&
                         creature_condition(cue_subject(cue), index) == NULL;
    return cue_say(cue, affect->is_harmful ? TONE_FOE : TONE_GOOD, is_news ? affect->name : NULL);
}

static int stage_outcome(const Cue *cue)
{
    static const char *const WARDS[] = {
        [WARD_IMMUNE] = "Immune",         [WARD_CHANCE] = "Resisted",
        [WARD_UNAFFECTED] = "Unaffected", [WARD_IMAGE] = "An image",
        [WARD_REFLECTED] = "Reflected",   [WARD_MISSED] = "Miss",
        [WARD_TOO_MANY] = "Passed over",  [WARD_TOO_COSTLY] = "Passed over",
        [WARD_ALREADY] = "Passed over",   [WARD_ENGAGED] = "Passed over",
        [WARD_FULL] = "No effect",
    };
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_HURT:
        return stage_wound(cue);
    case EVENT_HEALED:
        cue_say_number(cue, TONE_GOOD, "+", event->healed.amount);
        return WOUND_PAUSE;
    case EVENT_STATUS:
        return stage_status(cue);
    case EVENT_SAVE_ROLLED:
        return cue_say(cue, TONE_PLAIN, event->save_rolled.saved ? "Saved" : NULL);
    case EVENT_WARDED:
        return cue_say(cue, TONE_MUTED, WARDS[event->warded.why]);
    default:
        return stage_condition(cue);
    }
}

static int stage_trap(const Cue *cue)
{
    static const char *const WORDS[] = {[TRAP_FOUND] = "A trap!", [TRAP_REMOVED] = "Disarmed"};
    const Map *map = &cue->before->setup->map;
    const TrapState state = cue->event->trap.state;
    const TrapKind *kind = map_trap_kind(map, cue->event->trap.trap);
    const Square at = map->traps.list[cue->event->trap.trap].at;
    const Spot spot = spot_of_square(at);
    Floater floater = {.tone = state == TRAP_REMOVED ? TONE_GOOD : TONE_WARNING,
                       .at = {spot.x, at.y},
                       .began = cue->now,
                       .sound = state == TRAP_FOUND ? SOUND_PICK : SOUND_TRAP};
    text_copy(floater.text, sizeof floater.text, state == TRAP_SPRUNG ? kind->name : WORDS[state]);
    animation_add_floater(cue->animation, floater);
    camera_show(cue->camera, body_of_square(at), ACTION_MARGIN);
    if (state == TRAP_SPRUNG) {
        cue_flare(cue, (Flare){FLARE_STRIKE, battle_spell(cue->before, kind->spell.index)->icon,
                               spot, spot, 0, BLAZE, 1});
    }
    return FALL_PAUSE;
}

static int stage_skill_roll(const Cue *cue)
{
    const Event *event = cue->event;
    const CreatureId target = event->skill_rolled.target;
    if (event->skill_rolled.roll <= event->skill_rolled.chance) {
        return 0;
    }
    cue_say_over(cue, (CreatureId)(target == NONE ? event->who : target), TONE_MUTED, 0, "No luck");
    return target == NONE ? WORD_PAUSE : CROWD_PAUSE;
}

/* Skills, traps, hunger and deployment. */
static int stage_skill(const Cue *cue)
{
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_SKILL_USED:
        return cue_say(
            cue, TONE_GOLD,
            skill_wording(cue_subject(cue)->profile->talents[event->skill_used.talent].skill)
                .label);
    case EVENT_SKILL_ROLLED:
        return stage_skill_roll(cue);
    case EVENT_JUMPED:
        cue_motion(cue, event->who, MOTION_LEAP, 0, spot_of_body(cue_subject(cue)->body));
        return LEAP_MS;
    case EVENT_ROBBED:
    case EVENT_DISARMED:
        return cue_say_aloud(cue, TONE_GOLD, "Robbed", SOUND_COINS);
    case EVENT_RESTORED:
        cue_say_number(cue, TONE_PARTY, "+",
                       event->restored.mana - cue_subject(cue)->mana + event->restored.grace -
                           cue_subject(cue)->grace);
        return WOUND_PAUSE;
    case EVENT_TRAP:
        return stage_trap(cue);
    case EVENT_STARVED:
        return cue_say(cue, TONE_BAD, "Starving");
    case EVENT_PLACED:
        cue_motion(cue, event->who, MOTION_WALK, 0, spot_of_body(cue_subject(cue)->body));
        return WALK_MS;
    default:
        return 0;
    }
}

int director_stage(const Cue *cue)
{
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_ROUND_BEGAN:
        cue->animation->round_began = cue->now;
        animation_extend(cue->animation, cue->now + FLOAT_MS);
        return ROUND_PAUSE;
    case EVENT_SURPRISED:
        return stage_surprise(cue);
    case EVENT_TURN_BEGAN:
        return stage_turn(cue);
    case EVENT_TURN_ENDED:
        if (event->turn_ended.why == TURN_GUARDING) {
            Square doors[NEIGHBOURS_MAX];
            const bool holds = fixture_doors_beside(cue->before, event->who, doors) > 0;
            cue_say_over(cue, event->who, TONE_MUTED, 0, holds ? "Holds the door" : "Guards");
            return 0;
        }
        return stage_setback(cue, SOUND_NONE);
    case EVENT_DELAYED:
        cue_say_over(cue, event->who, TONE_MUTED, 0, "Waits");
        return 0;
    case EVENT_STEPPED:
        return stage_step(cue);
    case EVENT_TELEPORTED:
        return stage_teleport(cue);
    case EVENT_DEPARTED:
        return stage_departure(cue);
    case EVENT_UNANSWERED:
        return cue_say(cue, TONE_MUTED, "No answer");
    case EVENT_PUSHED:
        return stage_push(cue);
    case EVENT_SWAPPED:
        return stage_swap(cue);
    case EVENT_INTERCEPTED:
        return stage_interception(cue);
    case EVENT_ENGAGED:
        return stage_engagement(cue);
    case EVENT_ATTACKED:
        return stage_blow(cue);
    case EVENT_BANDAGED:
        cue_say_over(cue, event->bandaged.target, TONE_GOOD, 0, "Bandaged");
        return WORD_PAUSE;
    case EVENT_SPELL_BEGAN:
        return stage_spell_beginning(cue);
    case EVENT_SPELL_LOST:
        return stage_setback(cue, SOUND_DISPEL);
    case EVENT_SPELL_CAST:
        return stage_spell(cue);
    case EVENT_DISLODGED:
        cue_motion(cue, event->who, MOTION_LEAP, 0, spot_of_body(cue_subject(cue)->body));
        return event + 1 < cue->end && event[1].kind == EVENT_DISLODGED ? 0 : LEAP_MS;
    case EVENT_ARRIVED:
        return stage_arrival(cue);
    case EVENT_USED:
    case EVENT_BURST:
    case EVENT_GROUND_STRUCK:
    case EVENT_GROUND_CHANGED:
        return stage_ground(cue);
    case EVENT_MORALE:
        return cue_say(cue, TONE_WARNING, event->morale.is_broken ? "Flees!" : "Rallies");
    case EVENT_BATTLE_ENDED:
        return END_PAUSE;
    default:
        return event_is_outcome(event) ? outcome_pause(cue, stage_outcome(cue)) : stage_skill(cue);
    }
}
