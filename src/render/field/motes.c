#include "render/field/motes.h"

#include "view/icons.h"

enum {
    MOTE_VIEW = 24,
    TURNED_VIEW = 64,
    BILLOW_STEP = 12,
    DEGREES_STEP = 5,
    MARKUP_SIZE = 1024,
};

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

static const char BILLOW[] = "<path fill=\"#d4c4cc\" d=\"M6 20Q0 18 2 12Q0 5 7 4Q12-2 17 4Q24 5 22 "
                             "12Q24 19 17 20Q12 25 6 20Z\"/>"
                             "<path fill=\"#fff\" d=\"M2 12Q0 5 7 4Q12-2 17 4Q22 5 21 10Q21 16 15 "
                             "16Q11 20 7 16Q3 16 2 12Z\"/>";

/* The first serves for any icon that is not here. */
static const SpellLook LOOKS[] = {
    {"force", 0x8f7bff, 0xe6e0ff, SPARK, DRIFT_BURST, false},
    {"fire", 0xff6a1c, 0xffd23d, FLAME, DRIFT_RISE, true},
    {"cold", 0x6cc8ff, 0xeaf8ff, SHARD, DRIFT_FALL, false},
    {"lightning", 0x9fd8ff, 0xfff7a8, SPARK, DRIFT_BURST, false},
    {"acid", 0x8fd01c, 0xe0ff7a, DROP, DRIFT_BURST, false},
    {"poison", 0x5aa83c, 0xb47ae0, BUBBLE, DRIFT_RISE, true},
    {"holy", 0xf0b840, 0xfff4d6, SPARK, DRIFT_FALL, false},
    {"curse", 0x7a2fa8, 0xd0433a, WISP, DRIFT_FALL, false},
    {"heal", 0x5fd46a, 0xe4ffd8, CROSS, DRIFT_RISE, false},
    {"ward", 0x4fa8ff, 0xd8f0ff, CHIP, DRIFT_ORBIT, false},
    {"mind", 0xf06ac8, 0xffe0f4, SPARK, DRIFT_ORBIT, false},
    {"sleep", 0x6a78e0, 0xdce0ff, ZED, DRIFT_RISE, false},
    {"hold", 0xe0b040, 0xc2cedd, CHIP, DRIFT_CLOSE, false},
    {"fear", 0x5a2a88, 0xc8b0f0, WISP, DRIFT_BURST, false},
    {"cloud", 0xb0b840, 0xe0e08a, PUFF, DRIFT_BURST, true},
    {"stone", 0x8c8490, 0xd0c8c8, CHIP, DRIFT_FALL, false},
    {"death", 0x48204f, 0xe04050, WISP, DRIFT_RISE, false},
    {"gaze", 0xd8e040, 0xffffd0, SPARK, DRIFT_CLOSE, false},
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
    {"summon", 0x4fd8b8, 0xe4fff4, WISP, DRIFT_RISE, false},
    {"burning", 0xe8482c, 0xff9a3c, FLAME, DRIFT_RISE, true},
    {"spikes", 0x8d8fa8, 0xb5303a, SHARD, DRIFT_RISE, false},
    {"dispel", 0x70e0e0, 0xffffff, BUBBLE, DRIFT_BURST, false},
};

const SpellLook *spell_look(const char *icon)
{
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        if (icon_is_of_family(icon, LOOKS[i].icon)) {
            return &LOOKS[i];
        }
    }
    return &LOOKS[0];
}

float swell(float progress)
{
    return fminf(time_share(progress, 0.15F), time_share(1 - progress, 0.5F));
}

float random_share(Random *random)
{
    return (float)random_below(random, INT16_MAX) / INT16_MAX;
}

Random scatter_for(Spot spot, int salt)
{
    const Square square = spot_square(spot);
    const int place = square.y * MAP_SIDE_MAX + square.x;
    return random_stream((uint64_t)salt, PURPOSE_COSMETIC, (uint64_t)place);
}

BoxF stepped_box(const Lens *lens, PointF centre, float size)
{
    return lens_around(lens, centre, roundf(size / SIZE_STEP) * SIZE_STEP);
}

void paint_mote(const Lens *lens, const char *mote, PointF at, float size, Colour colour)
{
    if (size >= SIZE_STEP) {
        paint_markup(lens->painter, stepped_box(lens, at, size), MOTE_VIEW, MOTE_VIEW, mote,
                     colour);
    }
}

float ease_out(float progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

void paint_billow(const Lens *lens, PointF at, float size, Colour colour)
{
    paint_mote(lens, BILLOW, at, roundf(size / BILLOW_STEP) * BILLOW_STEP, colour);
}

void paint_turned(const Lens *lens, const char *elements, PointF at, float size, float radians,
                  Colour tint)
{
    const int degrees = (int)lroundf(radians / TURN * 360 / DEGREES_STEP) * DEGREES_STEP % 360;
    char markup[MARKUP_SIZE];
    text_format(markup, sizeof markup,
                "<g transform=\"rotate(%d 32 32)\" stroke=\"#1e1626\" stroke-width=\"1.2\" "
                "stroke-linejoin=\"round\">%s</g>",
                degrees, elements);
    paint_markup(lens->painter, stepped_box(lens, at, size), TURNED_VIEW, TURNED_VIEW, markup,
                 tint);
}

float flare_heading(const Flare *flare)
{
    return atan2f(flare->to.y - flare->from.y, flare->to.x - flare->from.x);
}
