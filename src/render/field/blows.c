/* Missiles, the marks of blows, and the dust of a fall. */
#include "render/field/motes.h"

#include <string.h>

enum {
    MARK_SIZE = 68,
    SPARKS = 5,
    DUST_PUFFS = 7,
    DUST_COLOUR = 0xc8b8a0,
    SPINS_PER_TURN = 8, /* the pictures of a missile that turns end over end */
};

static const float ARC = 0.05F; /* how high a missile rises, for each unit that it goes */

#define WOOD(path) "<path fill=\"#e0b078\" d=\"" path "\"/>"
#define STEEL(path) "<path fill=\"#e9f1f8\" d=\"" path "\"/>"
#define FEATHER(path) "<path fill=\"#d0433a\" d=\"" path "\"/>"
#define MARK(path) "<path fill=\"#fff\" stroke-opacity=\".6\" d=\"" path "\"/>"

typedef struct {
    const char *art;
    const char *elements;
    bool spins;
} MissileLook;

/* The first serves for any weapon that is not here. */
static const MissileLook MISSILES[] = {
    {"bow",
     WOOD("M14 30.7H46V33.3H14Z") STEEL("M44 27L54 32L44 37Z")
         FEATHER("M10 27H17L21 32L17 37H10L13 32Z"),
     false},
    {"crossbow",
     WOOD("M20 30H42V34H20Z") STEEL("M40 28L49 32L40 36Z") STEEL("M17 28H23L26 32L23 36H17Z"),
     false},
    {"dart", STEEL("M28 30L47 32L28 34Z") FEATHER("M19 27L30 32L19 37L22 32Z"), false},
    {"javelin", WOOD("M3 30.7H50V33.3H3Z") STEEL("M46 32L51 28.5L62 32L51 35.5Z"), false},
    {"spear", WOOD("M2 30.3H48V33.7H2Z") STEEL("M44 32L50 27L63 32L50 37Z"), false},
    {"flask",
     WOOD("M29 22H35V27Q42 30 40 37Q32 45 24 37Q22 30 29 27Z") FEATHER("M29 22L32 13L35 22Z"),
     true},
    {"sling", STEEL("M27 28L35 26L38 33L33 38L26 35Z"), true},
    {"dagger", WOOD("M18 30H27V34H18Z") STEEL("M26 26H29V29L47 32L29 35V38H26Z"), true},
    {"hand-axe", WOOD("M16 30H46V34H16Z") STEEL("M38 30L34 19Q41 15 49 19L45 30Z"), true},
    {"hammer", WOOD("M16 30H42V34H16Z") STEEL("M38 22H48V42H38Z"), true},
    {"club", WOOD("M15 30L44 26Q52 32 44 38L15 34Z"), true},
};

static const MissileLook *missile_look(const char *art)
{
    for (int i = 0; i < COUNT_OF(MISSILES); i++) {
        if (strcmp(MISSILES[i].art, art) == 0) {
            return &MISSILES[i];
        }
    }
    return &MISSILES[0];
}

void paint_missile(const Lens *lens, const Flare *flare, float progress)
{
    const MissileLook *look = missile_look(flare->look);
    const float length = spot_distance(flare->from, flare->to);
    const float climb = 4 * ARC * length * (1 - 2 * progress);
    const float heading = atan2f(flare->to.y - flare->from.y - climb, flare->to.x - flare->from.x);
    const float spin = roundf(progress * length * 3) * TURN / SPINS_PER_TURN;
    const PointF below = lens_point(lens, spot_between(flare->from, flare->to, progress));
    const float height = 4 * ARC * length * progress * (1 - progress) * ART_TILE;
    paint_ellipse(
        lens->painter,
        boxf_around(lens_offset(lens, below, 0, MOTE_SIZE * 0.7F), 22 * lens->unit, 6 * lens->unit),
        colour_fade(COLOUR_INK, 0.3F));
    paint_turned(lens, look->elements, lens_offset(lens, below, 0, -height), ART_TILE,
                 look->spins ? spin : heading, COLOUR_WHITE);
}

static void paint_sparks(const Lens *lens, const Flare *flare, PointF from, float progress)
{
    Random random = scatter_for(flare->to, flare->began);
    for (int i = 0; i < SPARKS; i++) {
        const float angle =
            flare_heading(flare) + ((float)i + random_share(&random) - SPARKS / 2.0F) / 2;
        const float distance = (24 + 24 * random_share(&random)) * ease_out(progress);
        paint_mote(lens, spell_look("force")->mote,
                   lens_offset(lens, from, cosf(angle) * distance,
                               sinf(angle) * distance + 10 * progress * progress),
                   MOTE_SIZE * 0.6F * (1 - progress), COLOUR_WARNING);
    }
}

/* Jaws that snap shut. They stay upright, since turned on their side they are not known for teeth.
 */
static void paint_bite(const Lens *lens, PointF at, float size, float progress)
{
    static const char JAW[] =
        "<path fill=\"#fffaf0\" d=\"M6 20L12 42L18 17L23 31L27 15L32 29L37 15L41 31L46 17L52 42L58 "
        "20Q32 2 6 20Z\"/>"
        "<path fill=\"#d0433a\" d=\"M3 24Q6 7 32 6Q58 7 61 24Q50 15 32 15Q14 15 3 24Z\"/>";
    const float open = lens->view->animation.is_calm ? 0 : 1 - time_share(progress, 0.3F);
    const float gap = size * (0.06F + 0.24F * open);
    const Colour colour = colour_fade(COLOUR_WHITE, time_share(1 - progress, 0.4F));
    paint_turned(lens, JAW, lens_offset(lens, at, 0, gap), size * 0.85F, TURN / 2, colour);
    paint_turned(lens, JAW, lens_offset(lens, at, 0, -gap), size, 0, colour);
}

void paint_blow(const Lens *lens, const Flare *flare, float progress)
{
    static const char *const MARKS[] = {
        [BLOW_STYLE_SLASH] = MARK("M10 5Q62 16 46 60Q46 24 10 5Z"),
        [BLOW_STYLE_CHOP] = MARK("M26 3Q56 32 26 61Q38 32 26 3Z") MARK("M46 20L58 14L48 25Z")
            MARK("M46 44L58 50L48 39Z"),
        [BLOW_STYLE_STAB] = MARK("M2 32L36 28L40 17L44 28L61 32L44 36L40 47L36 36Z"),
        [BLOW_STYLE_CRUSH] = MARK(
            "M32 8L37 23L52 14L43 29L58 35L42 38L47 54L33 43L23 57L23 40L6 38L21 30L12 15L27 22Z"),
        [BLOW_STYLE_CLAW] = MARK("M9 16Q32 26 33 54Q24 32 9 16Z")
            MARK("M18 8Q45 20 46 54Q36 26 18 8Z") MARK("M32 7Q56 18 56 44Q48 22 32 7Z"),
    };
    const bool is_calm = lens->view->animation.is_calm;
    const float heading = flare_heading(flare);
    const float through = is_calm ? 0 : 14 * ease_out(progress) - 14;
    const PointF at = lens_offset(lens, lens_point(lens, flare->to), cosf(heading) * through,
                                  sinf(heading) * through);
    /* The victim flashes cream at first, and the mark must stand out against that. */
    const Colour colour = colour_mix(COLOUR_WARNING, COLOUR_WHITE, time_share(progress, 0.5F));
    const BlowStyle style = blow_style(flare->look);
    const float size = MARK_SIZE * sqrtf(fmaxf(1, flare->size));
    if (style == BLOW_STYLE_BITE) {
        paint_bite(lens, at, size, progress);
    } else {
        paint_turned(lens, MARKS[style], at, size, heading,
                     colour_fade(colour, time_share(1 - progress, 0.5F)));
    }
    if (!is_calm) {
        paint_sparks(lens, flare, at, progress);
    }
}

void paint_dust(const Lens *lens, const Flare *flare, float progress)
{
    const float reach = flare->size * ART_TILE / 2;
    const PointF ground = lens_offset(lens, lens_point(lens, flare->to), 0, reach / 2);
    for (int i = 0; i < DUST_PUFFS; i++) {
        const float angle = (float)i * TURN / 2 / (DUST_PUFFS - 1);
        const float distance = reach * (0.6F + 0.7F * ease_out(progress));
        paint_billow(lens,
                     lens_offset(lens, ground, cosf(angle) * distance,
                                 sinf(angle) * distance / 3 - 8 * progress),
                     reach * (0.5F + 0.4F * progress),
                     colour_fade(DUST_COLOUR, 0.7F * (1 - progress)));
    }
}
