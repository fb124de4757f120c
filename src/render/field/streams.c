/* Spells on their way: bolts, rays, gazes and breaths. */
#include "render/field/motes.h"

enum {
    TRAIL_MOTES = 8,
    LEG_POINTS = 4,
    FORK_MS = 110, /* for which lightning keeps one shape */
    FORK_WIDTH = 14,
    RAY_WIDTH = 12,
    RIPPLES = 6,
    JET_PUFFS = 26,
    JET_SPREAD = 26,
};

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
        paint_glow(lens->painter, lens_around(lens, point_along(lens, flare, 0, 0), ART_TILE),
                   colour_fade(look->core, swell(progress)));
    }
    const float jag = forks ? FORK_WIDTH : 0;
    paint_beam(lens, flare, shape, jag, (Stroke){look->colour, forks ? width * 0.75F : width, 0});
    paint_beam(lens, flare, shape, jag, (Stroke){look->core, width / 3, 0});
}

/* An eye opens on the gazer, and ripples widen from it to the victim. */
void paint_gaze(const Lens *lens, const Flare *flare, float progress)
{
    static const char RIPPLE[] =
        "<path fill=\"#fff\" stroke-opacity=\".4\" d=\"M26 4Q58 32 26 60Q45 32 26 4Z\"/>";
    const SpellLook *look = spell_look(flare->look);
    const float travelled =
        lens->view->animation.is_calm ? 1 : progress * (float)flare->lasts / JET_TRAVEL_MS;
    for (int i = 0; i < RIPPLES; i++) {
        const float ahead = travelled - (float)i / RIPPLES;
        const float share = ahead - floorf(ahead);
        if (ahead > 0) {
            paint_turned(lens, RIPPLE, point_along(lens, flare, share, 0),
                         2 * SIZE_STEP * roundf(3 + 6 * share), flare_heading(flare),
                         colour_fade(i % 2 == 0 ? look->colour : look->core, swell(progress)));
        }
    }
    const PointF eye = lens_offset(lens, point_along(lens, flare, 0, 0), 0, -MOTE_SIZE / 2.0F);
    paint_icon(lens->painter, lens_around(lens, eye, MOTE_SIZE * 1.5F), "gaze",
               colour_fade(COLOUR_WHITE, swell(progress)));
}

/* Puffs leave the mouth one after another, and grow, spread and cool as they go. */
void paint_jet(const Lens *lens, const Flare *flare, float progress)
{
    const SpellLook *look = spell_look(flare->look);
    const float age = progress * (float)flare->lasts;
    const float pouring = (float)(flare->lasts - JET_TRAVEL_MS);
    const float mouth = fminf(0.5F, 0.6F / spot_distance(flare->from, flare->to));
    Random random = scatter_for(flare->to, flare->began);
    for (int i = 0; i < JET_PUFFS; i++) {
        const float gone = (age - pouring * (float)i / JET_PUFFS) / JET_TRAVEL_MS;
        const float aside = (2 * random_share(&random) - 1) * JET_SPREAD * gone;
        if (gone <= 0 || gone >= 1) {
            continue;
        }
        const PointF at = point_along(lens, flare, mouth + (1 - mouth) * gone, aside);
        paint_billow(
            lens, at, MOTE_SIZE * (0.5F + 1.7F * gone),
            colour_fade(colour_mix(look->core, look->colour, gone), time_share(1.1F - gone, 0.4F)));
        if (i % 2 == 0) {
            paint_mote(lens, look->mote, lens_offset(lens, at, aside, -aside),
                       MOTE_SIZE * (0.4F + gone / 2), look->core);
        }
    }
}
