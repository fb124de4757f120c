/* Missiles, spells and clouds. A spell's icon picks its look: two colours, a kind of mote, and the
 * way in which the motes move. Lengths are in the art's units. */
#include "render/field/lens.h"

#include <math.h>
#include <string.h>

enum {
    MOTE_VIEW = 24,
    MOTE_SIZE = 30,
    SQUARE_MOTES = 4,
    STRIKE_MOTES = 10,
    GATHER_MOTES = 7,
    TRAIL_MOTES = 6,
    CLOUD_PUFFS = 3,
    GLOW_SIZE = 110,
    EMBLEM_SIZE = 52,
    SIZE_STEP = 4, /* sizes are rounded to this, so that few pictures are made */
    ZIGZAG_POINTS = 5,
    MISSILE_VIEW = 48,
    MARKUP_SIZE = 768,
};

static const float TURN = 2 * (float)M_PI;

typedef enum {
    DRIFT_RISE,
    DRIFT_FALL,
    DRIFT_BURST,
    DRIFT_CLOSE,
    DRIFT_ORBIT,
    DRIFT_SWEEP,
} Drift;

#define MOTE(path)                                                                                 \
    "<path fill=\"#fff\" stroke=\"#1e1626\" stroke-opacity=\".55\" stroke-linejoin=\"round\" "     \
    "d=\"" path "\"/>"

static const char FLAME[] =
    MOTE("M12 1Q13 6 17 9Q21 14 18 19Q12 26 6 19Q3 14 7 8Q8 11 10 11Q8 6 12 1Z");
static const char SHARD[] = MOTE("M12 1L16 9L12 23L8 9Z");
static const char SPARK[] = MOTE("M12 1Q13 11 23 12Q13 13 12 23Q11 13 1 12Q11 11 12 1Z");
static const char DROP[] = MOTE("M12 3Q19 13 18 17Q12 25 6 17Q5 13 12 3Z");
static const char BUBBLE[] = MOTE("M5 12A7 7 0 1 0 19 12A7 7 0 1 0 5 12Z");
static const char CROSS[] = MOTE("M9 4H15V9H20V15H15V20H9V15H4V9H9Z");
static const char PUFF[] =
    MOTE("M6 19Q0 18 2 12Q3 9 6 9Q7 3 13 4Q18 4 18 9Q24 10 22 16Q21 19 17 19Z");
static const char CHIP[] = MOTE("M6 7L15 4L20 12L14 20L5 16Z");
static const char STREAK[] = MOTE("M1 12L18 9L23 12L18 15Z");
static const char ZED[] = MOTE("M6 5H18V8L11 16H18V19H6V16L13 8H6Z");
static const char WISP[] = MOTE("M14 1Q4 7 11 12Q16 16 8 23Q22 17 15 11Q10 7 14 1Z");

typedef struct {
    const char *icon;
    Colour colour;
    Colour core;
    const char *mote;
    Drift drift;
    bool is_ray; /* it joins caster and victim at once, where others fly */
} SpellLook;

/* The first serves for any icon that is not here. */
static const SpellLook LOOKS[] = {
    {"force", 0x8f7bff, 0xe6e0ff, SPARK, DRIFT_BURST, false},
    {"fire", 0xff6a1c, 0xffd23d, FLAME, DRIFT_RISE, false},
    {"cold", 0x6cc8ff, 0xeaf8ff, SHARD, DRIFT_FALL, false},
    {"lightning", 0x9fd8ff, 0xfff7a8, SPARK, DRIFT_BURST, true},
    {"acid", 0x8fd01c, 0xe0ff7a, DROP, DRIFT_BURST, false},
    {"poison", 0x5aa83c, 0xb47ae0, BUBBLE, DRIFT_RISE, false},
    {"holy", 0xf0b840, 0xfff4d6, SPARK, DRIFT_FALL, false},
    {"curse", 0x7a2fa8, 0xd0433a, WISP, DRIFT_FALL, false},
    {"heal", 0x5fd46a, 0xe4ffd8, CROSS, DRIFT_RISE, false},
    {"ward", 0x4fa8ff, 0xd8f0ff, CHIP, DRIFT_ORBIT, false},
    {"mind", 0xf06ac8, 0xffe0f4, SPARK, DRIFT_ORBIT, false},
    {"sleep", 0x6a78e0, 0xdce0ff, ZED, DRIFT_RISE, false},
    {"hold", 0xe0b040, 0xc2cedd, CHIP, DRIFT_CLOSE, false},
    {"fear", 0x5a2a88, 0xc8b0f0, WISP, DRIFT_BURST, false},
    {"cloud", 0xb0b840, 0xe0e08a, PUFF, DRIFT_BURST, false},
    {"stone", 0x8c8490, 0xd0c8c8, CHIP, DRIFT_FALL, true},
    {"death", 0x48204f, 0xe04050, WISP, DRIFT_RISE, true},
    {"gaze", 0xd8e040, 0xffffd0, SPARK, DRIFT_CLOSE, true},
    {"haste", 0xffc83d, 0xfff4d6, STREAK, DRIFT_SWEEP, false},
    {"slow", 0x7a90b0, 0xc8d4e4, DROP, DRIFT_FALL, false},
    {"blink", 0xa070ff, 0x8fe4ff, SHARD, DRIFT_BURST, false},
    {"invisible", 0xb0c8e0, 0xffffff, BUBBLE, DRIFT_CLOSE, false},
    {"silence", 0x8890a8, 0xe0e0e8, PUFF, DRIFT_CLOSE, false},
    {"blind", 0x302840, 0x807090, PUFF, DRIFT_ORBIT, false},
    {"regenerate", 0x7fa650, 0xc3cf82, CROSS, DRIFT_CLOSE, false},
    {"grab", 0x8a5536, 0x7fa650, WISP, DRIFT_CLOSE, false},
    {"snakes", 0x4f9460, 0xd8d060, WISP, DRIFT_ORBIT, false},
    {"arrows", 0xa9743f, 0xe9f1f8, STREAK, DRIFT_SWEEP, false},
    {"attack", 0xc2cedd, 0xe9f1f8, SHARD, DRIFT_SWEEP, false},
    {"dispel", 0x70e0e0, 0xffffff, BUBBLE, DRIFT_BURST, false},
};

static const SpellLook *look_for(const char *icon)
{
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        if (strcmp(LOOKS[i].icon, icon) == 0) {
            return &LOOKS[i];
        }
    }
    return &LOOKS[0];
}

/* Rises quickly from 0 to 1, and falls slowly back. */
static float swell(float progress)
{
    return fminf(time_share(progress, 0.15F), time_share(1 - progress, 0.5F));
}

static float random_share(Random *random)
{
    return (float)random_below(random, INT16_MAX) / INT16_MAX;
}

static Random scatter_for(Spot spot, int salt)
{
    const Square square = spot_square(spot);
    const int place = square.y * MAP_SIDE_MAX + square.x;
    return random_stream((uint64_t)salt, PURPOSE_COSMETIC, (uint64_t)place);
}

static BoxF stepped_box(const Lens *lens, PointF centre, float size)
{
    return lens_around(lens, centre, roundf(size / SIZE_STEP) * SIZE_STEP);
}

static void paint_mote(const Lens *lens, const char *mote, PointF at, float size, Colour colour)
{
    if (size >= SIZE_STEP) {
        paint_markup(lens->painter, stepped_box(lens, at, size), MOTE_VIEW, MOTE_VIEW, mote,
                     colour);
    }
}

/* Where a mote is within a circle of radius 1, given its own angle and distance from the middle. */
static PointF drifted(Drift drift, float angle, float distance, float progress)
{
    const PointF home = {cosf(angle) * distance, sinf(angle) * distance};
    const float eased = 1 - (1 - progress) * (1 - progress);
    switch (drift) {
    case DRIFT_RISE:
        return (PointF){home.x, home.y * 0.7F + 0.4F - progress * 1.2F};
    case DRIFT_FALL:
        return (PointF){home.x + (1 - eased) * 0.4F, home.y * 0.7F - (1 - eased) * 2};
    case DRIFT_BURST:
        return (PointF){home.x * eased * 1.5F, home.y * eased * 1.5F};
    case DRIFT_CLOSE:
        return (PointF){cosf(angle) * (1.5F - eased), sinf(angle) * (1.5F - eased)};
    case DRIFT_ORBIT:
        return (PointF){cosf(angle + progress * TURN), sinf(angle + progress * TURN) * 0.6F};
    default:
        return (PointF){home.x + progress * 2 - 1, home.y};
    }
}

static void paint_swarm(const Lens *lens, const Flare *flare, Drift drift, int count,
                        float progress)
{
    const SpellLook *look = look_for(flare->look);
    const PointF centre = lens_point(lens, flare->to);
    const float radius = ART_TILE / 2.0F;
    Random random = scatter_for(flare->to, flare->began);
    for (int i = 0; i < count; i++) {
        const float angle = ((float)i + random_share(&random)) * TURN / (float)count;
        const float distance = 0.4F + 0.6F * random_share(&random);
        const float size = MOTE_SIZE * (0.6F + 0.6F * random_share(&random));
        const PointF at =
            drifted(drift, angle, distance, lens->view->animation.is_calm ? 1 : progress);
        paint_mote(lens, look->mote, lens_offset(lens, centre, at.x * radius, at.y * radius),
                   size * swell(progress), i % 2 == 0 ? look->colour : look->core);
    }
}

/* Drawn a square's length at a time, so that no picture of it is large. */
static void paint_ray(const Lens *lens, const Flare *flare, float opacity)
{
    const SpellLook *look = look_for(flare->look);
    const float length = spot_distance(flare->from, flare->to);
    const int legs = (int)ceilf(length);
    const float jag = look->drift == DRIFT_BURST ? 9 : 0;
    for (int leg = 0; leg < legs; leg++) {
        PointF points[ZIGZAG_POINTS];
        for (int i = 0; i < ZIGZAG_POINTS; i++) {
            const float share = ((float)leg + (float)i / (ZIGZAG_POINTS - 1)) / (float)legs;
            const float aside = (float)(i % 2 * (2 - i)) * jag / length;
            points[i] = lens_offset(
                lens, lens_point(lens, spot_between(flare->from, flare->to, share)),
                (flare->from.y - flare->to.y) * aside, (flare->to.x - flare->from.x) * aside);
        }
        paint_polyline(lens->painter, points, ZIGZAG_POINTS,
                       (Stroke){colour_fade(look->colour, opacity * 0.7F), 11 * lens->unit, 0});
        paint_polyline(lens->painter, points, ZIGZAG_POINTS,
                       (Stroke){colour_fade(look->core, opacity), 4 * lens->unit, 0});
    }
}

static void paint_bolt(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = look_for(flare->look);
    if (look->is_ray) {
        paint_ray(lens, flare, 1);
        return;
    }
    const float spacing = 0.22F / fmaxf(1, spot_distance(flare->from, flare->to));
    const PointF head = lens_point(lens, spot_between(flare->from, flare->to, progress));
    paint_glow(lens->painter, lens_around(lens, head, ART_TILE), look->colour);
    for (int i = TRAIL_MOTES - 1; i >= 0; i--) {
        const Spot at =
            spot_between(flare->from, flare->to, fmaxf(0, progress - spacing * (float)i));
        paint_mote(lens, look->mote, lens_point(lens, at), (float)(MOTE_SIZE - SIZE_STEP * i),
                   i == 0 ? look->core : look->colour);
    }
}

static void paint_missile(const Lens *lens, const Flare *flare, float progress)
{
    static const char *const HURLED[] = {"sling", "hand-axe", "hammer", "club"};
    static const char STONE[] = "<path d=\"M19 20L27 18L30 25L25 30L18 27Z\" fill=\"#c2cedd\"/>";
    static const char ARROW[] = "<path d=\"M6 22.7H38V25.3H6Z\" fill=\"#e0b078\"/>"
                                "<path d=\"M36 19L46 24L36 29Z\" fill=\"#e9f1f8\"/>"
                                "<path d=\"M2 19H9L13 24L9 29H2L5 24Z\" fill=\"#d0433a\"/>";
    bool is_hurled = false;
    for (int i = 0; i < COUNT_OF(HURLED); i++) {
        is_hurled |= strcmp(HURLED[i], flare->look) == 0;
    }
    const float heading = atan2f(flare->to.y - flare->from.y, flare->to.x - flare->from.x);
    char markup[MARKUP_SIZE];
    text_format(markup, sizeof markup,
                "<g transform=\"rotate(%d 24 24)\" stroke=\"#1e1626\" stroke-width=\"1.2\">%s</g>",
                (int)(heading / TURN * 360), is_hurled ? STONE : ARROW);
    const float arc = 4 * progress * (1 - progress) * spot_distance(flare->from, flare->to) * 2;
    const PointF at = lens_point(lens, spot_between(flare->from, flare->to, progress));
    paint_markup(lens->painter, lens_around(lens, lens_offset(lens, at, 0, -arc), MISSILE_VIEW),
                 MISSILE_VIEW, MISSILE_VIEW, markup, COLOUR_WHITE);
}

static void paint_blaze(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = look_for(flare->look);
    const PointF centre = lens_point(lens, flare->to);
    const float strength = swell(progress);
    paint_glow(lens->painter, lens_around(lens, centre, GLOW_SIZE),
               colour_fade(look->colour, strength * 0.85F));
    if (flare->kind == FLARE_GATHER) {
        paint_swarm(lens, flare, DRIFT_CLOSE, GATHER_MOTES, progress);
    } else if (flare->kind == FLARE_SQUARE) {
        if (look->is_ray) {
            paint_ray(lens, flare, strength);
        }
        paint_swarm(lens, flare, look->drift, SQUARE_MOTES, progress);
    } else {
        paint_ring(lens->painter,
                   stepped_box(lens, centre, MOTE_SIZE + GLOW_SIZE * sqrtf(progress)),
                   (Stroke){colour_fade(look->core, 1 - progress), 3 * lens->unit, 0});
        paint_swarm(lens, flare, look->drift, STRIKE_MOTES, progress);
        paint_icon(
            lens->painter,
            lens_around(lens, lens_offset(lens, centre, 0, -MOTE_SIZE * progress), EMBLEM_SIZE),
            flare->look, colour_fade(COLOUR_WHITE, strength));
    }
}

void paint_flares(const Lens *lens)
{
    const Animation *animation = &lens->view->animation;
    for (int i = 0; i < int_min(animation->flare_count, FLARES_MAX); i++) {
        const Flare *flare = &animation->flares[i];
        const float age = lens->now - (float)flare->began;
        if (age < 0 || age >= (float)flare->lasts) {
            continue;
        }
        const float progress = age / (float)flare->lasts;
        if (flare->kind == FLARE_MISSILE) {
            paint_missile(lens, flare, progress);
        } else if (flare->kind == FLARE_BOLT) {
            paint_bolt(lens, flare, progress);
        } else {
            paint_blaze(lens, flare, progress);
        }
    }
}

static void paint_cloudy_square(const Lens *lens, Square square, const SpellLook *look)
{
    const float opacity = 0.42F;
    const Spot spot = spot_of_square(square);
    paint_box(lens->painter, lens_box(lens, body_of_square(square)),
              colour_fade(look->colour, opacity / 2));
    Random random = scatter_for(spot, 0);
    for (int i = 0; i < CLOUD_PUFFS; i++) {
        const float angle = ((float)i + random_share(&random)) * TURN / CLOUD_PUFFS;
        const float sway =
            4 * view_liveliness(lens->view) * (float)sin(lens->painter->seconds + angle);
        const PointF at =
            lens_offset(lens, lens_point(lens, spot), 16 * cosf(angle) + sway, 16 * sinf(angle));
        paint_mote(lens, PUFF, at, EMBLEM_SIZE,
                   colour_fade(i == 0 ? look->core : look->colour, opacity));
    }
}

void paint_clouds(const Lens *lens)
{
    const Battle *battle = lens->battle;
    for (const Cloud *cloud = battle->clouds; cloud < battle->clouds + battle->cloud_count;
         cloud++) {
        const Body extent = {cloud->at, CLOUD_SIDE_MAX, CLOUD_SIDE_MAX};
        FOR_EACH_SQUARE (square, extent) {
            if (cloud_covers(cloud, body_of_square(square))) {
                paint_cloudy_square(lens, square,
                                    look_for(battle_spell(battle, cloud->spell)->icon));
            }
        }
    }
}
