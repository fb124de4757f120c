#include "view/animation.h"

#include <math.h>
#include <string.h>

enum {
    LONG_AGO_MS = 10000,
    FLASH_HOLD_MS = 60,
    FLASH_FADE_MS = 100,
    BOUNCE_MS = 140,
    FADE_MS = 400,
    DRAIN_DELAY_MS = 200,
    DRAIN_MS = 350,
    FLOATER_CROWDING_MS = 600,
    KEYS_MAX = 5,
};

static const float ART_UNIT = 1.0F / 64; /* of a square */
static const float HOP = 4;              /* art units */
static const float WALK_ROCK = 4;        /* degrees */
static const float ENTER_HOPS = 3;
static const float LEAP_HEIGHT = 48;
static const float SLIDE_LEAN = 14;
static const float FALLEN_LEAN = 85;
static const float BOUNCE_LEAN = 7;
static const float FLOATER_SPACING = 0.36F; /* squares */

/* A pose that a motion passes through: so far towards the other creature, so far up, and leaning
 * so many degrees towards it. */
typedef struct {
    float ms;
    float reach;
    float lift;
    float lean;
} Keyframe;

static const Keyframe MOTIONS[][KEYS_MAX] = {
    [MOTION_LUNGE] =
        {{0}, {90, -4, 0, -6}, {IMPACT_MS, 22, 0, 12}, {220, 22, 0, 12}, {380, 0, 0, 0}},
    [MOTION_SHOOT] = {{0}, {110, -5, 0, -7}, {IMPACT_MS, 4, 0, 4}, {320, 0, 0, 0}},
    [MOTION_CAST] = {{0}, {240, -3, 7, -7}, {CAST_MS, 6, 2, 8}, {560, 0, 0, 0}},
    [MOTION_RECOIL] = {{0}, {50, -6, 0, -8}, {250, 0, 0, 0}},
    [MOTION_DODGE] = {{0}, {70, -8, 3, -4}, {260, 0, 0, 0}},
};

float time_share(float elapsed, float length)
{
    const float share = elapsed / length;
    return share < 0 ? 0 : share < 1 ? share : 1;
}

BlowStyle blow_style(const char *art)
{
    static const struct {
        const char *part; /* of the art's name */
        BlowStyle style;
    } STYLES[] = {
        {"sword", BLOW_STYLE_SLASH},  {"scimitar", BLOW_STYLE_SLASH}, {"axe", BLOW_STYLE_CHOP},
        {"halberd", BLOW_STYLE_CHOP}, {"spear", BLOW_STYLE_STAB},     {"dagger", BLOW_STYLE_STAB},
        {"trident", BLOW_STYLE_STAB}, {"pick", BLOW_STYLE_STAB},      {"javelin", BLOW_STYLE_STAB},
        {"dart", BLOW_STYLE_STAB},    {"bow", BLOW_STYLE_STAB},       {"claw", BLOW_STYLE_CLAW},
        {"fang", BLOW_STYLE_BITE},
    };
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        if (strstr(art, STYLES[i].part) != NULL) {
            return STYLES[i].style;
        }
    }
    return BLOW_STYLE_CRUSH;
}

void animation_settle(Animation *animation, int now)
{
    const int then = now - LONG_AGO_MS;
    for (Actor *actor = animation->actors; actor < animation->actors + CREATURES_MAX; actor++) {
        *actor = (Actor){.fell = then, .wounded = then, .faces_left = actor->faces_left};
    }
    animation->floater_count = animation->flare_count = animation->upheaval_count = 0;
    animation->round_began = animation->still_at = then;
}

void animation_extend(Animation *animation, int until)
{
    animation->still_at = int_max(animation->still_at, until);
}

static bool is_crowded(const Animation *animation, const Floater *floater)
{
    for (int i = 0; i < int_min(animation->floater_count, FLOATERS_MAX); i++) {
        const Floater *other = &animation->floaters[i];
        const float width = other->is_number || floater->is_number ? 0.9F : 1.4F;
        if (floater->began - other->began < FLOATER_CROWDING_MS &&
            fabsf(other->at.x - floater->at.x) < width &&
            fabsf(other->at.y - floater->at.y) < FLOATER_SPACING * 0.9F) {
            return true;
        }
    }
    return false;
}

void animation_add_floater(Animation *animation, Floater floater)
{
    while (is_crowded(animation, &floater)) {
        floater.at.y += FLOATER_SPACING;
    }
    animation->floaters[animation->floater_count++ % FLOATERS_MAX] = floater;
    animation_extend(animation, floater.began + FLOAT_MS);
}

void animation_add_flare(Animation *animation, Flare flare)
{
    animation->flares[animation->flare_count++ % FLARES_MAX] = flare;
    animation_extend(animation, flare.began + flare.lasts);
}

void animation_add_upheaval(Animation *animation, Upheaval upheaval)
{
    animation->upheavals[animation->upheaval_count++ % UPHEAVALS_MAX] = upheaval;
    animation_extend(animation, upheaval.began + UPHEAVAL_MS);
}

const Upheaval *animation_upheaval(const Animation *animation, Square square, float now)
{
    const int oldest = int_max(0, animation->upheaval_count - UPHEAVALS_MAX);
    for (int i = animation->upheaval_count - 1; i >= oldest && !animation->is_calm; i--) {
        const Upheaval *upheaval = &animation->upheavals[i % UPHEAVALS_MAX];
        if (now >= (float)(upheaval->began + UPHEAVAL_MS)) {
            break;
        }
        if (square_equal(upheaval->at, square)) {
            return upheaval;
        }
    }
    return NULL;
}

static Keyframe keyframe_at(const Keyframe keys[static KEYS_MAX], float age)
{
    for (int i = 1; i < KEYS_MAX; i++) {
        const Keyframe from = keys[i - 1];
        const Keyframe to = keys[i];
        if (age >= from.ms && age < to.ms) {
            const float linear = time_share(age - from.ms, to.ms - from.ms);
            const float share = linear * linear * (3 - 2 * linear);
            return (Keyframe){age, from.reach + (to.reach - from.reach) * share,
                              from.lift + (to.lift - from.lift) * share,
                              from.lean + (to.lean - from.lean) * share};
        }
    }
    return keys[0];
}

static void add_motion(Posture *posture, const Actor *actor, float now)
{
    const Motion *motion = &actor->motion;
    const float age = now - (float)motion->began;
    if (motion->kind == MOTION_WALK || motion->kind == MOTION_LEAP) {
        const bool leaps = motion->kind == MOTION_LEAP;
        const float share = time_share(age, leaps ? LEAP_MS : WALK_MS);
        posture->centre = spot_between(motion->other, posture->centre, share);
        posture->shift.y = -(leaps ? LEAP_HEIGHT : HOP) * ART_UNIT * 4 * share * (1 - share);
        /* It rocks from foot to foot, by the square that it is leaving. */
        const Square left = spot_square(motion->other);
        const float rock = (left.x + left.y) % 2 == 0 ? WALK_ROCK : -WALK_ROCK;
        posture->lean = rock * 4 * share * (1 - share);
    } else if (motion->kind == MOTION_ENTER) {
        const float share = time_share(age, ENTER_MS);
        posture->centre = spot_between(motion->other, posture->centre, share);
        posture->shift.y = -2 * HOP * ART_UNIT * fabsf(sinf(ENTER_HOPS * (float)M_PI * share));
        posture->fade = 1 - share * (2 - share);
    } else if (motion->kind == MOTION_SLIDE) {
        const float across = posture->centre.x - motion->other.x;
        const bool tips_left = across == 0 ? !actor->faces_left : across < 0;
        posture->centre = spot_between(motion->other, posture->centre, time_share(age, SLIDE_MS));
        posture->lean =
            (tips_left ? -SLIDE_LEAN : SLIDE_LEAN) * (1 - time_share(age - SLIDE_MS, SLIDE_MS));
    } else if (motion->kind == MOTION_APPEAR) {
        posture->fade = 1 - time_share(age, FADE_MS);
    } else if (motion->kind != MOTION_NONE) {
        const Keyframe key = keyframe_at(MOTIONS[motion->kind], age);
        const float distance = fmaxf(ART_UNIT, spot_distance(posture->centre, motion->other));
        const Spot towards = {(motion->other.x - posture->centre.x) / distance,
                              (motion->other.y - posture->centre.y) / distance};
        const bool leans_left = towards.x == 0 ? actor->faces_left : towards.x < 0;
        posture->shift =
            (Spot){towards.x * key.reach * ART_UNIT, (towards.y * key.reach - key.lift) * ART_UNIT};
        posture->lean = leans_left ? -key.lean : key.lean;
    }
}

bool creature_lies_on_field(const Creature *creature)
{
    const bool has_body = creature->status < STATUS_DESTROYED;
    return has_body &&
           (creature->profile->is_hero || (creature->mask & mask_of_kind(EFFECT_RISE)) != 0);
}

/* The figure tips back about its feet, which slide forward so that it lies within its squares. */
static void add_fall(Posture *posture, const Actor *actor, const Creature *creature, float now)
{
    const float age = now - (float)actor->fell;
    if (!creature_lies_on_field(creature)) {
        posture->fade = time_share(age - FALL_MS, FADE_MS);
    }
    posture->fallen = time_share(age, FALL_MS);
    if (creature->status == STATUS_FLED || creature->status == STATUS_SURRENDERED ||
        (creature_is_absent(creature) && actor->left_upright)) {
        return;
    }
    const float tipped = posture->fallen * posture->fallen;
    const float bounce = time_share(age - FALL_MS, BOUNCE_MS);
    const float lean = FALLEN_LEAN * tipped - BOUNCE_LEAN * 4 * bounce * (1 - bounce);
    const float forward = actor->faces_left ? -1 : 1;
    posture->lean = -forward * lean;
    posture->shift = (Spot){forward * tipped * (float)creature->body.height * 0.45F, -tipped / 4};
}

static void calm(Posture *posture, const Actor *actor, const Creature *creature)
{
    Posture still = {0};
    if (!creature_stands(creature)) {
        add_fall(&still, actor, creature, (float)(actor->fell + LONG_AGO_MS));
    }
    posture->shift = still.shift;
    posture->lean = still.lean;
    posture->flash = 0;
}

Posture animation_posture(const Animation *animation, const Battle *battle, CreatureId who,
                          float now)
{
    const Actor *actor = &animation->actors[who];
    const Creature *creature = &battle->creatures[who];
    const float since_wound = now - (float)actor->wounded;
    const float undrained = 1 - time_share(since_wound - DRAIN_DELAY_MS, DRAIN_MS);
    Posture posture = {
        .centre = spot_of_body(creature->body),
        .flash = 1 - time_share(since_wound - FLASH_HOLD_MS, FLASH_FADE_MS),
        .hp = (float)creature->hp + (float)(actor->hp_before - creature->hp) * undrained,
    };
    if (creature_stands(creature)) {
        add_motion(&posture, actor, now);
    } else {
        add_fall(&posture, actor, creature, now);
    }
    if (animation->is_calm) {
        calm(&posture, actor, creature);
    }
    return posture;
}
