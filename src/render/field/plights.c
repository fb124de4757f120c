/* How the held, the sleeping, the charmed and the like look: a pose, a colour, bonds, and signs
 * over the head. All of it shows at rest; the signs drift only while the field is lively. */
#include "render/field/motes.h"
#include "render/field/standee.h"

enum {
    SIGN_VIEW = 24,
    SIGN_SIZE = 21,
    SIGNS = 2,
    SIGN_DRIFT = 3,
    BOND_WIDTH = 64,
    BOND_HEIGHT = 40,
};

static const float SIGN_LEAST = 12; /* logical units */
static const double DRIFT_SECONDS = 2;

#define SIGN(fill, path)                                                                           \
    "<g stroke-linejoin=\"round\"><path fill=\"#1e1626\" stroke=\"#1e1626\" stroke-width=\"4\" "   \
    "d=\"" path "\"/><path fill=\"" fill "\" d=\"" path "\"/></g>"

static const char ZED[] = SIGN("#f0f4ff", "M4 3H20V7.5L11 16.5H20V21H4V16.5L13 7.5H4Z");
static const char HEART[] =
    SIGN("#ff6fb5", "M12 21Q2 14 2.5 8Q3.5 2.5 8.5 3.5Q11 4.2 12 7Q13 4.2 15.5 3.5Q20.5 2.5 21.5 "
                    "8Q22 14 12 21Z");
static const char STAR[] =
    SIGN("#ffe066", "M12 2.5L15 9L21.5 9.6L16.6 14.4L18 21L12 17.6L6 21L7.4 14.4L2.5 9.6L9 9Z");
static const char NOTE[] =
    SIGN("#bff5e4", "M11 2.5Q20 4 20 11Q17 8 14 8V17Q13 22 7.5 21.5Q3 20 5 16Q7.5 13.4 11 14.4Z");
static const char DROP[] = SIGN("#a8e4ff", "M12 2.5Q20 13 18.5 17.5Q12 25 5.5 17.5Q4 13 12 2.5Z");
static const char BUBBLE[] =
    SIGN("#b8f03c", "M4 12A8 8 0 1 0 20 12A8 8 0 1 0 4 12Z") "<circle cx=\"9\" cy=\"9\" r=\"2.4\" "
                                                             "fill=\"#fff4d6\"/>";
static const char FURY[] =
    SIGN("#ff4a3a", "M12 2.5Q13 7 17 10Q21 14 18 19Q12 24 6 19Q3 14 7 8Q8 11 10 11Q8 6 12 2.5Z");

/* A stroke with an ink edge. */
#define CORD(path, colour, inked, width, more)                                                     \
    "<path d=\"" path "\" fill=\"none\" stroke=\"#1e1626\" stroke-linecap=\"round\" "              \
    "stroke-width=\"" inked "\"" more "/><path d=\"" path "\" fill=\"none\" stroke=\"" colour      \
    "\" stroke-linecap=\"round\" stroke-width=\"" width "\"" more "/>"
#define CHAIN(path)                                                                                \
    CORD(path, "#c98a1e", "4.4", "1.8", "")                                                        \
    CORD(path, "#ffd95a", "8.4", "5.4", " stroke-dasharray=\"3 7.4\"")                             \
    "<path d=\"" path "\" fill=\"none\" stroke=\"#1e1626\" stroke-linecap=\"round\" "              \
    "stroke-width=\"1.6\" stroke-dasharray=\"3 7.4\"/>"

static const char CHAINS[] = CHAIN("M9 6Q28 24 56 27") CHAIN("M55 6Q36 24 8 27");
static const char ROOTS[] =
    CORD("M12 36Q8 22 24 20Q42 19 46 9M52 36Q58 24 40 22Q22 20 19 10M22 37Q26 28 44 31", "#8fbf4c",
         "6.6", "3.6", "");

typedef struct {
    float lean; /* degrees, forwards */
    float stretch;
    Colour colour;
    float dye;       /* how far the figure is multiplied by the colour */
    float wash;      /* and the opacity with which that is laid over it */
    float bond_rise; /* of the bonds' middle, as a share of the figure's height */
    const char *sign;
    const char *bonds;
} PlightLook;

static const PlightLook LOOKS[PLIGHT_COUNT] = {
    [PLIGHT_HELD] = {0, 0, 0x9cc0f4, 0.7F, 0.3F, 0.4F, NULL, CHAINS},
    [PLIGHT_ASLEEP] = {20, -0.24F, 0x8c9cf8, 0.7F, 0.12F, .sign = ZED},
    [PLIGHT_SICK] = {17, -0.16F, 0x9ce050, 0.75F, 0.14F, .sign = BUBBLE},
    [PLIGHT_PACIFIED] = {-9, -0.1F, 0xbff5e4, 0.5F, 0.14F, .sign = NOTE},
    [PLIGHT_DAZED] = {-13, -0.06F, 0, 0, 0, .sign = STAR},
    [PLIGHT_AFRAID] = {-15, -0.12F, 0xf0f4ff, 0, 0.26F, .sign = DROP},
    [PLIGHT_CHARMED] = {0, 0, 0xff8cc8, 0.55F, 0.22F, .sign = HEART},
    [PLIGHT_BERSERK] = {8, 0, 0xff5a48, 0.6F, 0.14F, .sign = FURY},
    [PLIGHT_ROOTED] = {0, 0, 0, 0, 0, 0.24F, NULL, ROOTS},
};

static float forward_of(const Lens *lens, const Standee *standee)
{
    return lens->view->animation.actors[standee->who].faces_left ? -1 : 1;
}

Pose plight_pose(const Lens *lens, const Standee *standee, Pose pose, Colour *wash)
{
    *wash = 0;
    for (int plight = 0; plight < PLIGHT_COUNT; plight++) {
        if (plights_have(standee->plights, (Plight)plight)) {
            const PlightLook *look = &LOOKS[plight];
            /* A tall figure would lean out of its squares, and a long one into the floor. */
            const Body body = standee->creature->body;
            pose.lean += forward_of(lens, standee) * look->lean / (float)(body.width * body.height);
            pose.stretch += look->stretch;
            pose.tint = colour_mix(pose.tint, look->colour, look->dye);
            *wash = look->wash > 0 ? colour_fade(look->colour, look->wash) : 0;
            break;
        }
    }
    return pose;
}

void paint_plight_bonds(const Lens *lens, const Standee *standee)
{
    const float width = standee->box.w * standee->stature * 0.9F;
    const float height = fminf(width, standee->box.h) * BOND_HEIGHT / BOND_WIDTH;
    for (int plight = 0; plight < PLIGHT_COUNT; plight++) {
        const PlightLook *look = &LOOKS[plight];
        if (plights_have(standee->plights, (Plight)plight) && look->bonds != NULL) {
            const PointF middle = {standee->foot.x, standee->foot.y - look->bond_rise *
                                                                          standee->box.h *
                                                                          standee->stature};
            paint_markup(lens->painter, boxf_around(middle, width, height), BOND_WIDTH, BOND_HEIGHT,
                         look->bonds, COLOUR_WHITE);
        }
    }
}

/* One on each side of the head, within its own squares. */
void paint_plight_signs(const Lens *lens, const Standee *standee)
{
    static const struct {
        float back; /* this and the next from the middle of its top edge */
        float down;
        float size;
    } PLACES[SIGNS] = {{21, 11, 1}, {-23, 5, 0.72F}};
    const char *signs[SIGNS];
    int count = 0;
    for (int plight = 0; plight < PLIGHT_COUNT && count < SIGNS; plight++) {
        if (plights_have(standee->plights, (Plight)plight) && LOOKS[plight].sign != NULL) {
            signs[count++] = LOOKS[plight].sign;
        }
    }
    const PointF top = {standee->foot.x,
                        standee->box.y - (standee->stature - 1) * standee->box.h / 2};
    const float size = fmaxf(SIGN_LEAST, SIGN_SIZE * lens->unit);
    for (int i = 0; count > 0 && i < SIGNS; i++) {
        const double phase = TURN * lens->painter->seconds / DRIFT_SECONDS + 2 * i + standee->who;
        const float drift = SIGN_DRIFT * view_liveliness(lens->view) * (float)sin(phase);
        const PointF at = lens_offset(lens, top, -forward_of(lens, standee) * PLACES[i].back,
                                      PLACES[i].down + SIGN_DRIFT + drift);
        const float side = size * PLACES[i].size;
        paint_markup(lens->painter, boxf_around(at, side, side), SIGN_VIEW, SIGN_VIEW,
                     signs[i % count], COLOUR_WHITE);
    }
}
