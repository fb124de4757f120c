#include "game/combat/director.h"

#include "game/combat/skill_wording.h"

/* Milliseconds. */
enum {
    TURN_PAUSE = 200,
    ROUND_PAUSE = 450,
    WORD_PAUSE = 300,
    WOUND_PAUSE = 280,
    FALL_PAUSE = 420,
    CROWD_PAUSE = 90, /* between the victims of one area */
    END_PAUSE = 900,
    FLIGHT_PER_SQUARE = 34,
    FLIGHT_MOST = 420,
    SPREAD_PER_SQUARE = 45,
    BLAZE = 720,
    BLAZE_PAUSE = 300,
    AFTERMATH = 1200, /* by when any creature's motion is over */
};

/* Squares kept in sight round whatever the camera follows. */
static const float TURN_MARGIN = 2;
static const float ACTION_MARGIN = 0.75F;

static const Creature *subject(const Cue *cue)
{
    return &cue->before->creatures[cue->event->who];
}

static Body body_of(const Cue *cue, CreatureId who)
{
    return cue->before->creatures[who].body;
}

static void start_motion(const Cue *cue, CreatureId who, MotionKind kind, int delay, Spot other)
{
    cue->animation->actors[who].motion = (Motion){kind, cue->now + delay, other};
    animation_extend(cue->animation, cue->now + delay + AFTERMATH);
}

static Floater floater_over(const Cue *cue, CreatureId who, Tone tone, int delay)
{
    const Body body = body_of(cue, who);
    return (Floater){
        .tone = tone, .at = {spot_of_body(body).x, body.at.y}, .began = cue->now + delay};
}

static void say_over(const Cue *cue, CreatureId who, Tone tone, int delay, const char *words)
{
    Floater floater = floater_over(cue, who, tone, delay);
    text_copy(floater.text, sizeof floater.text, words);
    animation_add_floater(cue->animation, floater);
}

/* Says it over the event's own creature, and returns the pause that it takes to read. */
static int say(const Cue *cue, Tone tone, const char *words)
{
    if (words == NULL) {
        return 0;
    }
    camera_show(cue->camera, subject(cue)->body, ACTION_MARGIN);
    say_over(cue, cue->event->who, tone, 0, words);
    return WORD_PAUSE;
}

static void say_number(const Cue *cue, Tone tone, const char *sign, int number)
{
    Floater floater = floater_over(cue, cue->event->who, tone, 0);
    floater.is_number = true;
    text_format(floater.text, sizeof floater.text, "%s%d", sign, number);
    animation_add_floater(cue->animation, floater);
}

static void add_flare(const Cue *cue, FlareKind kind, const char *look, Spot from, Spot to,
                      int delay, int lasts)
{
    animation_add_flare(cue->animation, (Flare){kind, look, from, to, cue->now + delay, lasts});
}

static int flight_time(Spot from, Spot to)
{
    return int_min(FLIGHT_MOST, (int)(spot_distance(from, to) * FLIGHT_PER_SQUARE));
}

static int stage_surprise(const Cue *cue)
{
    for (int who = 0; who < cue->before->creature_count; who++) {
        if (cue->before->creatures[who].side == cue->event->surprised.side) {
            say_over(cue, (CreatureId)who, TONE_WARNING, 0, "Surprised!");
        }
    }
    return ROUND_PAUSE;
}

static int stage_step(const Cue *cue)
{
    const Body body = subject(cue)->body;
    start_motion(cue, cue->event->who, MOTION_WALK, 0, spot_of_body(body));
    camera_show(cue->camera, body_moved(body, cue->event->stepped.to), TURN_MARGIN);
    return WALK_MS;
}

static int stage_teleport(const Cue *cue)
{
    const Body body = body_moved(subject(cue)->body, cue->event->teleported.to);
    start_motion(cue, cue->event->who, MOTION_APPEAR, 0, spot_of_body(body));
    camera_show(cue->camera, body, TURN_MARGIN);
    return FALL_PAUSE;
}

static int stage_engagement(const Cue *cue)
{
    static const char *const WORDS[OCCASION_TOUCH + 1] = {
        [OCCASION_GUARD] = "On guard!", [OCCASION_FREE] = "Free attack!"};
    const int pause = say(cue, TONE_WARNING, WORDS[cue->event->engaged.occasion]);
    const Body both = body_union(subject(cue)->body, body_of(cue, cue->event->engaged.target));
    camera_show(cue->camera, both, ACTION_MARGIN);
    return pause;
}

static int stage_blow(const Cue *cue)
{
    const Event *event = cue->event;
    const CreatureId target = event->attacked.target;
    const Spot from = spot_of_body(subject(cue)->body);
    const Spot to = spot_of_body(body_of(cue, target));
    const bool is_ranged = event->attacked.is_ranged;
    const int flight = is_ranged ? flight_time(from, to) : 0;
    const int impact = IMPACT_MS + flight;
    start_motion(cue, event->who, is_ranged ? MOTION_SHOOT : MOTION_LUNGE, 0, to);
    if (is_ranged) {
        add_flare(cue, FLARE_MISSILE, creature_weapon(subject(cue))->art, from, to, IMPACT_MS,
                  flight);
    }
    if (event->attacked.result == BLOW_MISSED || event->attacked.result == BLOW_DISPLACED) {
        start_motion(cue, target, MOTION_DODGE, impact, from);
        say_over(cue, target, TONE_MUTED, impact, "Miss");
        return impact + WOUND_PAUSE;
    }
    if (event->attacked.angle == ANGLE_BACKSTAB) {
        say_over(cue, event->who, TONE_WARNING, 0, "Backstab!");
    }
    return impact;
}

/* Whether the event is something that a spell did to a creature. */
static bool is_outcome(const Event *event)
{
    return event->kind == EVENT_HURT || event->kind == EVENT_HEALED ||
           event->kind == EVENT_STATUS || event->kind == EVENT_SAVE_ROLLED ||
           event->kind == EVENT_WARDED || event->kind == EVENT_CONDITION_BEGAN;
}

/* Those caught together are shown nearly together. */
static int outcome_pause(const Cue *cue, int pause)
{
    const Event *next = cue->event + 1;
    const bool is_crowd = next < cue->end && is_outcome(next) && next->who != cue->event->who;
    return is_crowd ? int_min(pause, CROWD_PAUSE) : pause;
}

static int stage_wound(const Cue *cue)
{
    const Event *event = cue->event;
    const Creature *victim = subject(cue);
    if (event->hurt.amount == 0) {
        return say(cue, TONE_MUTED, "No harm");
    }
    if (!creature_stands(victim)) {
        return say(cue, TONE_BAD, "Bleeding");
    }
    const CreatureId source = event->hurt.source == NONE ? event->who : event->hurt.source;
    start_motion(cue, event->who, MOTION_RECOIL, 0, spot_of_body(body_of(cue, source)));
    cue->animation->actors[event->who].wounded = cue->now;
    cue->animation->actors[event->who].hp_before = victim->hp;
    say_number(cue, victim->side == SIDE_FIRST ? TONE_BAD : TONE_WARNING, "", event->hurt.amount);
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
        start_motion(cue, who, MOTION_APPEAR, 0, spot_of_body(subject(cue)->body));
    } else if (creature_stands(subject(cue))) {
        cue->animation->actors[who].fell = cue->now;
        animation_extend(cue->animation, cue->now + AFTERMATH);
    } else {
        return say(cue, TONE_BAD, status == STATUS_DEAD ? "Dies" : NULL);
    }
    say(cue, TONE_WARNING, WORDS[status]);
    return FALL_PAUSE;
}

static int stage_condition(const Cue *cue)
{
    const int index = cue->event->condition_began.affect;
    const Affect *affect = battle_affect(cue->before, index);
    const bool is_news = (cue->before->round > 0 || battle_is_deploying(cue->before)) &&
                         creature_condition(subject(cue), index) == NULL;
    return say(cue, affect->is_harmful ? TONE_FOE : TONE_GOOD, is_news ? affect->name : NULL);
}

/* The first event that is no longer part of the spell just cast. */
static const Event *spell_end(const Cue *cue)
{
    const Event *event = cue->event + 1;
    while (event < cue->end && event->kind != EVENT_SPELL_CAST && event->kind != EVENT_STEPPED &&
           event->kind != EVENT_TURN_BEGAN && event->kind != EVENT_TURN_ENDED &&
           event->kind != EVENT_ROUND_ENDED && event->kind != EVENT_ROUND_BEGAN &&
           (event->kind != EVENT_ATTACKED || !cue->event->spell_cast.is_rider)) {
        event++;
    }
    return event;
}

/* Sends the spell to a spot, and returns when it gets there. */
static int throw_spell(const Cue *cue, const Spell *spell, Spot to, int delay)
{
    const Spot from = spot_of_body(subject(cue)->body);
    const int flight = cue->event->spell_cast.is_rider ? 0 : flight_time(from, to);
    if (flight > 0) {
        add_flare(cue, FLARE_BOLT, spell->icon, from, to, delay, flight);
    }
    add_flare(cue, FLARE_STRIKE, spell->icon, to, to, delay + flight, BLAZE);
    return delay + flight;
}

/* An area spreads from its heart, or along its line. Returns when it has all been reached. */
static int stage_area(const Cue *cue, const Spell *spell, int delay, Body *scene)
{
    const bool is_from_caster = spell->shape >= SHAPE_LINE;
    const bool is_line = spell->shape == SHAPE_BOLT || spell->shape == SHAPE_LINE;
    const Spot heart = is_from_caster ? spot_of_body(subject(cue)->body)
                                      : spot_of_square(cue->event->spell_cast.at);
    const int start = is_from_caster ? delay : throw_spell(cue, spell, heart, delay);
    const Event *end = spell_end(cue);
    Spot last = heart;
    int latest = start;
    for (const Event *event = cue->event; event < end; event++) {
        if (event->kind == EVENT_COVERED) {
            const Spot spot = spot_of_square(event->covered.at);
            const int reached = is_line
                                    ? latest + FLIGHT_PER_SQUARE
                                    : start + (int)(spot_distance(heart, spot) * SPREAD_PER_SQUARE);
            add_flare(cue, FLARE_SQUARE, spell->icon, is_line ? last : spot, spot, reached, BLAZE);
            *scene = body_union(*scene, body_of_square(event->covered.at));
            latest = int_max(latest, reached);
            last = spot;
        }
    }
    return latest;
}

static int stage_targets(const Cue *cue, const Spell *spell, int delay, Body *scene)
{
    const Square aim = cue->event->spell_cast.at;
    const CreatureId aimed = battle_occupant(cue->before, aim);
    const Body first = aimed != NONE ? body_of(cue, aimed) : body_of_square(aim);
    int latest = throw_spell(cue, spell, spot_of_body(first), delay);
    *scene = body_union(*scene, first);

    const Event *end = spell->shape == SHAPE_SEVERAL ? spell_end(cue) : cue->event;
    CreatureId last = aimed;
    for (const Event *event = cue->event; event < end; event++) {
        if (is_outcome(event) && event->who != last && event->who != aimed) {
            last = event->who;
            latest =
                int_max(latest, throw_spell(cue, spell, spot_of_body(body_of(cue, last)), delay));
            *scene = body_union(*scene, body_of(cue, last));
        }
    }
    return latest;
}

static void gather_spell(const Cue *cue, const Spell *spell, Spot towards)
{
    const Spot caster = spot_of_body(subject(cue)->body);
    start_motion(cue, cue->event->who, MOTION_CAST, 0, towards);
    add_flare(cue, FLARE_GATHER, spell->icon, caster, caster, 0, CAST_MS + IMPACT_MS);
}

static int stage_spell(const Cue *cue)
{
    const Event *event = cue->event;
    const Spell *spell = battle_spell(cue->before, event->spell_cast.spell);
    const int delay = event->spell_cast.is_rider ? 0 : CAST_MS;
    if (!event->spell_cast.is_rider) {
        gather_spell(cue, spell, spot_of_square(event->spell_cast.at));
        say_over(cue, event->who, TONE_GOLD, 0, spell->name);
    }
    Body scene = body_of_square(event->spell_cast.at);
    const int landed = spell_is_area(spell) ? stage_area(cue, spell, delay, &scene)
                                            : stage_targets(cue, spell, delay, &scene);
    camera_show(cue->camera, subject(cue)->body, ACTION_MARGIN);
    camera_show(cue->camera, scene, ACTION_MARGIN);
    return landed + BLAZE_PAUSE;
}

static int stage_spell_beginning(const Cue *cue)
{
    const Ability *ability = &subject(cue)->profile->abilities[cue->event->spell_began.ability];
    gather_spell(cue, battle_spell(cue->before, ability->spell.index),
                 spot_of_body(subject(cue)->body));
    return say(cue, TONE_GOLD, "Casting…") + IMPACT_MS;
}

static int stage_outcome(const Cue *cue)
{
    static const char *const WARDS[] = {
        [WARD_IMMUNE] = "Immune",  [WARD_CHANCE] = "Resisted",     [WARD_UNAFFECTED] = "Unaffected",
        [WARD_IMAGE] = "An image", [WARD_REFLECTED] = "Reflected", [WARD_MISSED] = "Miss",
    };
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_HURT:
        return stage_wound(cue);
    case EVENT_HEALED:
        say_number(cue, TONE_GOOD, "+", event->healed.amount);
        return WOUND_PAUSE;
    case EVENT_STATUS:
        return stage_status(cue);
    case EVENT_SAVE_ROLLED:
        return say(cue, TONE_PLAIN, event->save_rolled.saved ? "Saved" : NULL);
    case EVENT_WARDED:
        return say(cue, TONE_MUTED, WARDS[event->warded.why]);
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
                       .began = cue->now};
    text_copy(floater.text, sizeof floater.text, state == TRAP_SPRUNG ? kind->name : WORDS[state]);
    animation_add_floater(cue->animation, floater);
    camera_show(cue->camera, body_of_square(at), ACTION_MARGIN);
    if (state == TRAP_SPRUNG) {
        add_flare(cue, FLARE_STRIKE, battle_spell(cue->before, kind->spell.index)->icon, spot, spot,
                  0, BLAZE);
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
    say_over(cue, target == NONE ? event->who : target, TONE_MUTED, 0, "No luck");
    return target == NONE ? WORD_PAUSE : CROWD_PAUSE;
}

/* Skills, traps, hunger and deployment. */
static int stage_skill(const Cue *cue)
{
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_SKILL_USED:
        return say(
            cue, TONE_GOLD,
            skill_wording(subject(cue)->profile->talents[event->skill_used.talent].skill).label);
    case EVENT_SKILL_ROLLED:
        return stage_skill_roll(cue);
    case EVENT_JUMPED:
        start_motion(cue, event->who, MOTION_LEAP, 0, spot_of_body(subject(cue)->body));
        return LEAP_MS;
    case EVENT_ROBBED:
        return say(cue, TONE_GOLD, "Robbed");
    case EVENT_RESTORED:
        say_number(cue, TONE_PARTY, "+",
                   event->restored.mana - subject(cue)->mana + event->restored.grace -
                       subject(cue)->grace);
        return WOUND_PAUSE;
    case EVENT_TRAP:
        return stage_trap(cue);
    case EVENT_STARVED:
        return say(cue, TONE_BAD, "Starving");
    case EVENT_PLACED:
        start_motion(cue, event->who, MOTION_WALK, 0, spot_of_body(subject(cue)->body));
        return WALK_MS;
    default:
        return 0;
    }
}

int director_stage(const Cue *cue)
{
    static const char *const TURN_ENDS[TURN_CUT_OFF + 1] = {
        [TURN_GUARDING] = "Guards", [TURN_LOST] = "Loses the turn", [TURN_CUT_OFF] = "Cut off"};
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_ROUND_BEGAN:
        cue->animation->round_began = cue->now;
        animation_extend(cue->animation, cue->now + FLOAT_MS);
        return ROUND_PAUSE;
    case EVENT_SURPRISED:
        return stage_surprise(cue);
    case EVENT_TURN_BEGAN:
        camera_show(cue->camera, subject(cue)->body, TURN_MARGIN);
        return TURN_PAUSE;
    case EVENT_TURN_ENDED:
        return say(cue, TONE_MUTED, TURN_ENDS[event->turn_ended.why]);
    case EVENT_DELAYED:
        return say(cue, TONE_MUTED, "Waits");
    case EVENT_STEPPED:
        return stage_step(cue);
    case EVENT_TELEPORTED:
        return stage_teleport(cue);
    case EVENT_SWITCHED:
        return TURN_PAUSE;
    case EVENT_ENGAGED:
        return stage_engagement(cue);
    case EVENT_ATTACKED:
        return stage_blow(cue);
    case EVENT_BANDAGED:
        say_over(cue, event->bandaged.target, TONE_GOOD, 0, "Bandaged");
        return WORD_PAUSE;
    case EVENT_SPELL_BEGAN:
        return stage_spell_beginning(cue);
    case EVENT_SPELL_LOST:
        return say(cue, TONE_WARNING, "Spell lost");
    case EVENT_SPELL_CAST:
        return stage_spell(cue);
    case EVENT_MORALE:
        return say(cue, TONE_WARNING, event->morale.is_broken ? "Flees!" : "Rallies");
    case EVENT_BATTLE_ENDED:
        return END_PAUSE;
    default:
        return is_outcome(event) ? outcome_pause(cue, stage_outcome(cue)) : stage_skill(cue);
    }
}
