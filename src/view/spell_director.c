/* The director's part for spells, breaths, gazes and rays. */
#include "view/stagecraft.h"

#include <math.h>

enum {
    FLIGHT_PER_SQUARE = 34,
    SPREAD_PER_SQUARE = 45,
    RAY_REACH = 120,
    BLAZE_PAUSE = 300,
    JETS_MAX = 5,
    DROP_TIME = 300,
};

static const float DROP_HEIGHT = 4; /* squares */

/* The caster's, or else the square that a spell of the field begins on. */
static Body source_of(const Cue *cue)
{
    return cue->event->who != NONE ? cue_subject(cue)->body
                                   : body_of_square(cue->event->spell_cast.at);
}

/* The first event that is no longer part of the spell just cast. */
static const Event *spell_end(const Cue *cue)
{
    const Event *event = cue->event + 1;
    while (event < cue->end && event->kind != EVENT_SPELL_CAST && event->kind != EVENT_STEPPED &&
           event->kind != EVENT_FIRED && event->kind != EVENT_TURN_BEGAN &&
           event->kind != EVENT_TURN_ENDED && event->kind != EVENT_ROUND_ENDED &&
           event->kind != EVENT_ROUND_BEGAN &&
           (event->kind != EVENT_ATTACKED || !cue->event->spell_cast.is_rider)) {
        event++;
    }
    return event;
}

/* How the spell gets from its caster to where it lands. A power that comes of an affect, and is not
 * a gaze, a breath or a spit, is an eye's ray. */
static FlareKind delivery_of(const Cue *cue, const Spell *spell)
{
    const bool is_innate = cue->event->spell_cast.ability == NONE;
    if ((spell->tags & TAG_GAZE) != 0) {
        return FLARE_GAZE;
    }
    const bool is_by_touch = formula_value(spell->range, 1) == 1;
    if ((spell->tags & (TAG_BREATH | TAG_ACID)) != 0 ||
        ((is_innate || is_by_touch) && (spell->tags & TAG_FIRE) != 0)) {
        return FLARE_JET;
    }
    return is_innate || (spell->tags & (TAG_LIGHTNING | TAG_DRAIN)) != 0 ? FLARE_RAY : FLARE_BOLT;
}

/* Where a figure has its face: at the front of a long body, and high on a tall one. */
static Spot face_of_caster(const Cue *cue)
{
    const Body body = source_of(cue);
    const Spot middle = spot_of_body(body);
    if (cue->event->who == NONE) {
        return middle;
    }
    const float forward = body.width > 1 ? 0.75F : 0.15F;
    const bool faces_left = cue->animation->actors[cue->event->who].faces_left;
    return (Spot){middle.x + (faces_left ? -forward : forward),
                  middle.y - (body.height > 1 ? 0.5F : 0.15F)};
}

/* One that nobody casts drops from above. */
static int drop_spell(const Cue *cue, const Spell *spell, Spot to, int delay)
{
    const Spot sky = {to.x - DROP_HEIGHT / 3, to.y - DROP_HEIGHT};
    const bool is_ray = (spell->tags & TAG_LIGHTNING) != 0;
    cue_flare(cue, (Flare){is_ray ? FLARE_RAY : FLARE_BOLT, spell->icon, sky, to, delay,
                           is_ray ? BLAZE : DROP_TIME, 1});
    return delay + (is_ray ? RAY_REACH : DROP_TIME);
}

/* Sends the spell to a spot, and returns when it gets there. */
static int send_spell(const Cue *cue, const Spell *spell, Spot to, int delay)
{
    if (cue->event->who == NONE) {
        return drop_spell(cue, spell, to, delay);
    }
    const Spot from = spot_of_body(cue_subject(cue)->body);
    if (cue->event->spell_cast.is_rider || spot_distance(from, to) == 0) {
        return delay;
    }
    const FlareKind kind = delivery_of(cue, spell);
    const int flight = flight_time(from, to);
    cue_flare(cue, (Flare){kind, spell->icon, face_of_caster(cue), to, delay,
                           kind == FLARE_BOLT ? flight : BLAZE, 1});
    return delay + (kind == FLARE_BOLT ? flight : kind == FLARE_RAY ? RAY_REACH : JET_TRAVEL_MS);
}

static int strike_body(const Cue *cue, const Spell *spell, Body body, int delay)
{
    const Spot spot = spot_of_body(body);
    const int landed = send_spell(cue, spell, spot, delay);
    cue_flare(cue,
              (Flare){FLARE_STRIKE, spell->icon, spot, spot, landed, BLAZE, body_breadth(body)});
    return landed;
}

/* A bolt runs through its squares in turn, rebounds and all. Returns when it has reached the last.
 */
static int stage_bolt(const Cue *cue, const Spell *spell, int delay)
{
    Spot last = spot_of_square(cue->event->spell_cast.at);
    int reached = send_spell(cue, spell, last, delay);
    const Event *end = spell_end(cue);
    for (const Event *event = cue->event; event < end; event++) {
        if (event->kind == EVENT_COVERED) {
            const Spot spot = spot_of_square(event->covered.at);
            reached += FLIGHT_PER_SQUARE;
            cue_flare(cue, (Flare){FLARE_SQUARE, spell->icon, last, spot, reached, BLAZE, 1});
            last = spot;
        }
    }
    return reached;
}

/* Lights each square as a wave from `heart` passes it. Returns how far off the farthest is. */
static float spread_area(const Cue *cue, const Spell *spell, Spot heart, int start)
{
    float farthest = 0;
    const Event *end = spell_end(cue);
    for (const Event *event = cue->event; event < end; event++) {
        if (event->kind == EVENT_COVERED) {
            const Spot spot = spot_of_square(event->covered.at);
            const float distance = spot_distance(heart, spot);
            cue_flare(cue, (Flare){FLARE_SQUARE, spell->icon, spot, spot,
                                   start + (int)(distance * SPREAD_PER_SQUARE), BLAZE, 1});
            farthest = fmaxf(farthest, distance);
        }
    }
    return farthest;
}

/* A stream pours towards each square on the far edge of the area. */
static int stage_spray(const Cue *cue, const Spell *spell, int delay)
{
    const Spot caster = spot_of_body(source_of(cue));
    const float reach = spread_area(cue, spell, caster, delay + RAY_REACH);
    const Event *end = spell_end(cue);
    int jets = 0;
    for (const Event *event = cue->event; event < end && jets < JETS_MAX; event++) {
        if (event->kind == EVENT_COVERED) {
            const Spot spot = spot_of_square(event->covered.at);
            if (spot_distance(caster, spot) > reach - 1) {
                cue_flare(cue, (Flare){FLARE_JET, spell->icon, face_of_caster(cue), spot, delay,
                                       BLAZE, 1});
                jets++;
            }
        }
    }
    return delay + RAY_REACH + (int)(reach * SPREAD_PER_SQUARE);
}

static int stage_burst(const Cue *cue, const Spell *spell, int delay)
{
    const Spot heart = spot_of_square(cue->event->spell_cast.at);
    const int start = send_spell(cue, spell, heart, delay);
    const float radius = spread_area(cue, spell, heart, start);
    cue_flare(cue, (Flare){FLARE_BLAST, spell->icon, heart, heart, start, BLAZE, radius});
    return start + (int)(radius * SPREAD_PER_SQUARE);
}

/* Returns when the whole area has been reached. */
static int stage_area(const Cue *cue, const Spell *spell, int delay, Body *subject)
{
    const Event *end = spell_end(cue);
    for (const Event *event = cue->event; event < end; event++) {
        if (event->kind == EVENT_COVERED) {
            *subject = body_union(*subject, body_of_square(event->covered.at));
        }
    }
    if (spell->shape == SHAPE_BOLT) {
        return stage_bolt(cue, spell, delay);
    }
    return spell->shape >= SHAPE_LINE && spell->shape != SHAPE_AROUND
               ? stage_spray(cue, spell, delay)
               : stage_burst(cue, spell, delay);
}

static int stage_targets(const Cue *cue, const Spell *spell, int delay, Body *subject)
{
    const Square aim = cue->event->spell_cast.at;
    const CreatureId aimed = battle_occupant(cue->before, aim);
    const Body first = aimed != NONE ? cue_body(cue, aimed) : body_of_square(aim);
    int latest = strike_body(cue, spell, first, delay);
    *subject = body_union(*subject, first);

    const Event *end = spell->shape == SHAPE_SEVERAL ? spell_end(cue) : cue->event;
    CreatureId last = aimed;
    for (const Event *event = cue->event; event < end; event++) {
        if (event_is_outcome(event) && event->who != last && event->who != aimed) {
            last = event->who;
            latest = int_max(latest, strike_body(cue, spell, cue_body(cue, last), delay));
            *subject = body_union(*subject, cue_body(cue, last));
        }
    }
    return latest;
}

static void gather_spell(const Cue *cue, const Spell *spell, Spot towards)
{
    const Spot caster = spot_of_body(cue_subject(cue)->body);
    cue_motion(cue, cue->event->who, MOTION_CAST, 0, towards);
    cue_flare(cue, (Flare){FLARE_GATHER, spell->icon, caster, caster, 0, CAST_MS + IMPACT_MS,
                           body_breadth(cue_subject(cue)->body)});
}

static void name_field_spell(const Cue *cue, const Spell *spell)
{
    const Square at = cue->event->spell_cast.at;
    const Spot spot = spot_of_square(at);
    Floater floater = {.tone = TONE_GOLD, .at = {spot.x, at.y}, .began = cue->now};
    text_copy(floater.text, sizeof floater.text, spell->name);
    animation_add_floater(cue->animation, floater);
    cue_flare(cue, (Flare){FLARE_GATHER, spell->icon, spot, spot, 0, CAST_MS + IMPACT_MS, 1});
}

/* A perk may make a move of a real spell, which still looks like one. */
static bool is_move(const Cue *cue, const Spell *spell)
{
    const int ability = cue->event->spell_cast.ability;
    return ability != NONE &&
           (spell->grip != GRIP_NONE ||
            (cue_subject(cue)->profile->abilities[ability].kind == ABILITY_MOVE &&
             spell->shape <= SHAPE_ONE && (spell_tags(spell) & ~(Tags)TAG_PHYSICAL) == 0));
}

int stage_spell(const Cue *cue)
{
    const Event *event = cue->event;
    const Spell *spell = battle_spell(cue->before, event->spell_cast.spell);
    if (is_move(cue, spell)) {
        return stage_move(cue);
    }
    const int delay = event->spell_cast.is_rider ? 0 : CAST_MS;
    if (event->who == NONE) {
        name_field_spell(cue, spell);
    } else if (!event->spell_cast.is_rider) {
        gather_spell(cue, spell, spot_of_square(event->spell_cast.at));
        cue_say_over(cue, event->who, TONE_GOLD, 0, spell->name);
    }
    Body subject = body_of_square(event->spell_cast.at);
    const int landed = spell_is_area(spell) ? stage_area(cue, spell, delay, &subject)
                                            : stage_targets(cue, spell, delay, &subject);
    camera_show(cue->camera, source_of(cue), ACTION_MARGIN);
    camera_show(cue->camera, subject, ACTION_MARGIN);
    return landed + BLAZE_PAUSE;
}

int stage_spell_beginning(const Cue *cue)
{
    const Ability *ability = &cue_subject(cue)->profile->abilities[cue->event->spell_began.ability];
    gather_spell(cue, battle_spell(cue->before, ability->spell.index),
                 spot_of_body(cue_subject(cue)->body));
    return cue_say(cue, TONE_GOLD, "Casting…") + IMPACT_MS;
}
