/* Moves and pushes: the sweep of a weapon, the rings of a cry, and where an order would leave those
 * whom it shifts. */
#include "render/field/motes.h"

#include <math.h>

enum {
    CRY_RINGS = 2,
    CRY_DASHES = 18,
    WHIRL_MARKS = 2,
    WHIRL_SIZE = 66,
    ARROW_SIZE = 30,
    SIGN_SIZE = 28,
};

static const float FULL_TURN = 6.2831853F;

void paint_whirl(const Lens *lens, const Flare *flare, float progress)
{
    static const char BLADE[] = "<path fill=\"#fffaf0\" d=\"M22 2Q60 30 26 62Q40 32 22 2Z\"/>";
    const float reach = (flare->size - 0.6F) * ART_TILE;
    for (int i = 0; i < WHIRL_MARKS; i++) {
        const float angle = FULL_TURN * (ease_out(progress) + (float)i / WHIRL_MARKS);
        paint_turned(lens, BLADE,
                     lens_offset(lens, lens_point(lens, flare->to), cosf(angle) * reach,
                                 sinf(angle) * reach),
                     WHIRL_SIZE, angle, colour_fade(COLOUR_WHITE, swell(progress)));
    }
}

void paint_cry(const Lens *lens, const Flare *flare, float progress)
{
    const PointF heart = lens_point(lens, flare->to);
    const Stroke stroke = {colour_fade(COLOUR_CREAM, swell(progress)), 4 * lens->unit, 0};
    for (int ring = 0; ring < CRY_RINGS; ring++) {
        const float reach = flare->size * ART_TILE * ease_out(progress) * (1 - 0.22F * (float)ring);
        for (int i = 0; i < CRY_DASHES; i++) {
            const float from = FULL_TURN * ((float)i + 0.5F * (float)ring) / CRY_DASHES;
            const float to = from + 0.6F * FULL_TURN / CRY_DASHES;
            paint_line(lens->painter,
                       lens_offset(lens, heart, cosf(from) * reach, sinf(from) * reach),
                       lens_offset(lens, heart, cosf(to) * reach, sinf(to) * reach), stroke);
        }
    }
}

static void paint_landing(const Lens *lens, Body body, const CreatureMark *mark)
{
    static const char ARROW[] = "<path fill=\"#ffb02e\" d=\"M6 22H30V8L58 32L30 56V42H6Z\"/>";
    const Body there = body_moved(body, mark->lands);
    const PointF from = lens_point(lens, spot_of_body(body));
    const PointF to = lens_point(lens, spot_of_body(there));
    if (!square_equal(body.at, there.at)) {
        const BoxF box = boxf_inset(lens_box(lens, there), 3 * lens->unit);
        paint_frame(lens->painter, box, 6, (Stroke){COLOUR_INK, 6 * lens->unit, 0});
        paint_frame(lens->painter, boxf_inset(box, lens->unit), 5,
                    (Stroke){COLOUR_WARNING, 3 * lens->unit, 0});
        const int squares = int_max(abs(there.at.x - body.at.x), abs(there.at.y - body.at.y));
        for (int i = 0; i < squares; i++) {
            const float share = ((float)i + 0.7F) / (float)squares;
            paint_turned(
                lens, ARROW,
                (PointF){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                ARROW_SIZE, atan2f(to.y - from.y, to.x - from.x), COLOUR_WHITE);
        }
    }
    if (mark->lands_badly) {
        const BoxF box = lens_box(lens, there);
        paint_icon(lens->painter, lens_around(lens, (PointF){box.x + box.w, box.y}, SIGN_SIZE),
                   "warning", COLOUR_WHITE);
    }
}

void paint_landings(const Lens *lens)
{
    for (int who = 0; who < lens->battle->creature_count; who++) {
        const CreatureMark *mark = &lens->view->overlay.creatures[who];
        if (mark->is_shifted) {
            paint_landing(lens, lens->battle->creatures[who].body, mark);
        }
    }
}
