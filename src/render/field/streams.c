/* Spells on their way: bolts, rays, gazes and breaths. */
#include "render/field/motes.h"

enum {
    TRAIL_MOTES = 8,
    LEG_POINTS = 4,
    FORK_MS = 110, /* for which lightning keeps one shape */
    FORK_WIDTH = 14,
    RAY_WIDTH = 12,
    FEWEST_RIPPLES = 3,
    JET_GOUTS_PER_SQUARE = 6,
    JET_GOUTS_MAX = 24,
    JET_GROWTH_MAX = 66,
    GOUT_STEP = 12,
};

static const float JET_LIP = 0.3F; /* squares from the mouth to the middle of a new gout */

/* A place along the flare's way, moved so many of the art's units to one side. */
static PointF point_along(const Lens *lens, const Flare *flare, float share, float aside)
{
    const float heading = flare_heading(flare);
    return lens_offset(lens, lens_point(lens, spot_between(flare->from, flare->to, share)),
                       -sinf(heading) * aside, cosf(heading) * aside);
}

void paint_bolt(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    const float spacing = 0.2F / fmaxf(1, spot_distance(flare->from, flare->to));
    const PointF head = point_along(lens, flare, progress, 0);
    paint_glow(lens->painter, lens_around(lens, head, ART_TILE * 1.5F), look->colour);
    for (int i = TRAIL_MOTES - 1; i >= 0; i--) {
        const float share = fmaxf(0, progress - spacing * (float)i);
        const float aside = sinf(share / spacing * 1.3F) * (float)i * 1.2F;
        paint_mote(lens, look->mote, point_along(lens, flare, share, aside),
                   (float)(MOTE_SIZE + SIZE_STEP * (2 - i)), i < 2 ? look->core : look->colour);
    }
}

/* Drawn a square's length at a time, so that no picture of it is large. */
static void paint_beam(const Lens *lens, const Flare *flare, Random forks, float jag, Stroke stroke)
{
    const int legs = (int)ceilf(spot_distance(flare->from, flare->to));
    PointF points[LEG_POINTS] = {[LEG_POINTS - 1] = point_along(lens, flare, 0, 0)};
    for (int leg = 0; leg < legs; leg++) {
        points[0] = points[LEG_POINTS - 1];
        for (int i = 1; i < LEG_POINTS; i++) {
            const float share = ((float)leg + (float)i / (LEG_POINTS - 1)) / (float)legs;
            const float aside = jag * (float)(random_below(&forks, 3) - 1);
            points[i] = point_along(lens, flare, share, share < 1 ? aside : 0);
        }
        paint_polyline(lens->painter, points, LEG_POINTS, stroke);
    }
}

/* A ray narrows rather than fades, since the joins of a faint one would show. */
void paint_ray(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    const bool forks = look == spell_look("lightning");
    const bool flickers = forks && !lens->view->animation.is_calm;
    const Random shape = scatter_for(flare->to, flickers ? (int)(lens->now / FORK_MS) % 2 : 0);
    const float width = SIZE_STEP * roundf(swell(progress) * RAY_WIDTH / SIZE_STEP) * lens->unit;
    if (width <= 0) {
        return;
    }
    if (flare->kind == FLARE_RAY) {
        paint_glow(lens->painter,
                   lens_around(lens, point_along(lens, flare, 0, 0), MOTE_SIZE * 1.5F),
                   colour_fade(look->core, swell(progress)));
    }
    const float jag = forks ? FORK_WIDTH : 0;
    paint_beam(lens, flare, shape, jag, (Stroke){look->colour, forks ? width * 0.75F : width, 0});
    paint_beam(lens, flare, shape, jag, (Stroke){look->core, width / 3, 0});
}

/* The gazer's eye glints, and ripples widen from it to the victim. */
void paint_gaze(const Lens *lens, const Flare *flare, float progress)
{
    static const char RIPPLE[] =
        "<path fill=\"#fff\" stroke-opacity=\".6\" d=\"M22 4Q64 32 22 60Q44 32 22 4Z\"/>";
    const SpellLook *look = spell_look(flare->look);
    const float travelled =
        lens->view->animation.is_calm ? 1 : progress * (float)flare->lasts / JET_TRAVEL_MS;
    const int count = FEWEST_RIPPLES + (int)spot_distance(flare->from, flare->to);
    for (int i = 0; i < count; i++) {
        const float ahead = travelled - (float)i / (float)count;
        const float share = ahead - floorf(ahead);
        if (ahead > 0) {
            paint_turned(lens, RIPPLE, point_along(lens, flare, share, 0),
                         2 * SIZE_STEP * roundf(3 + 6 * share), flare_heading(flare),
                         colour_fade(i % 2 == 0 ? look->colour : look->core, swell(progress)));
        }
    }
    const PointF eye = point_along(lens, flare, 0, 0);
    paint_glow(lens->painter, lens_around(lens, eye, ART_TILE),
               colour_fade(look->colour, swell(progress)));
    paint_mote(lens, look->mote, eye, MOTE_SIZE * 1.2F * swell(progress), look->core);
}

/* Gouts leave the mouth one after another, and grow and spread as they go. Each leaves a little
 * early or late, or those of the jets in a cone would march in ranks. */
static void paint_gouts(const Lens *lens, const Flare *flare, float progress, bool is_core)
{
    static const char TONGUE[] =
        "<path fill=\"#fff\" stroke=\"none\" d=\"M3 32Q10 15 28 17Q38 17 "
        "49 12Q46 21 40 24Q52 24 63 33Q52 36 44 40Q48 46 53 49Q40 50 30 47Q10 49 3 32Z\"/>";
    static const char SPLASH[] = "<path fill=\"#fff\" stroke=\"none\" d=\"M1 32Q24 29 38 21Q58 14 "
                                 "60 32Q58 50 38 43Q24 35 1 32Z\"/>";
    static const char ICICLES[] = "<path fill=\"#fff\" stroke=\"none\" d=\"M1 32L19 24L52 13L33 "
                                  "27L63 32L34 38L50 51L19 40Z\"/>";
    const SpellLook *look = spell_look(flare->look);
    const char *gout = look == spell_look("acid")   ? SPLASH
                       : look == spell_look("cold") ? ICICLES
                                                    : TONGUE;
    const float age = progress * (float)flare->lasts;
    const float pouring = (float)(flare->lasts - JET_TRAVEL_MS);
    const float length = spot_distance(flare->from, flare->to);
    const float growth = fminf(JET_GROWTH_MAX, MOTE_SIZE * length / 2);
    const int count = int_min(JET_GOUTS_MAX, JET_GOUTS_PER_SQUARE * (int)(length + 1));
    Random random = scatter_for(flare->to, flare->began);
    for (int i = 0; i < count; i++) {
        const float left = pouring * ((float)i + random_share(&random)) / (float)count;
        const float gone = (age - left) / JET_TRAVEL_MS;
        const float aside = (2 * random_share(&random) - 1) * growth / 3 * gone;
        if (gone <= 0 || gone >= 1) {
            continue;
        }
        const float share = gone + (1 - gone) * JET_LIP / fmaxf(1, length);
        const float size = (MOTE_SIZE * 1.4F + growth * gone) * (is_core ? 0.7F - 0.3F * gone : 1);
        const Colour colour =
            is_core ? look->core : colour_mix(look->colour, COLOUR_INK, gone * gone / 5);
        paint_turned(lens, gout, point_along(lens, flare, share, aside),
                     roundf(size / GOUT_STEP) * GOUT_STEP, flare_heading(flare),
                     colour_fade(colour, time_share(1 - gone, 0.15F)));
        if (is_core && i % 3 == 0) {
            paint_mote(lens, look->mote, point_along(lens, flare, share, aside * 2.5F),
                       MOTE_SIZE * (0.3F + gone / 2), look->core);
        }
    }
}

void paint_jet(const Lens *lens, const Flare *flare, float progress)
{
    paint_gouts(lens, flare, progress, false);
}

void paint_jet_core(const Lens *lens, const Flare *flare, float progress)
{
    paint_gouts(lens, flare, progress, true);
}
