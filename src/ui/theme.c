#include "ui/theme.h"

#include <math.h>

#define TRANSPARENCY_MASK 0xFF000000U

static const Colour TONES[TONE_COUNT][BACKING_COUNT] = {
    [TONE_PLAIN] = {COLOUR_CREAM, COLOUR_PARCHMENT_TEXT, COLOUR_WHITE},
    [TONE_MUTED] = {COLOUR_MUTED, 0x6b5a5e, 0xdbe9f8},
    [TONE_FAINT] = {0x857a9b, 0x857a78, 0xa9c4e3},
    [TONE_GOLD] = {COLOUR_GOLD, 0x8a5a0a, 0xffdf8a},
    [TONE_PARTY] = {COLOUR_PARTY, COLOUR_CHOSEN, COLOUR_WHITE},
    [TONE_FOE] = {COLOUR_FOE, 0xa8341a, 0xffd0b8},
    [TONE_GOOD] = {COLOUR_GOOD, 0x1c6b3a, COLOUR_WHITE},
    [TONE_BAD] = {0xff8f7a, 0xa8341a, 0xffd9d0},
    [TONE_WARNING] = {COLOUR_WARNING, 0x96500a, COLOUR_WARNING},
};

static const Font FONTS[TYPE_COUNT] = {
    [TYPE_TEXT_12] = {FACE_REGULAR, 12},      [TYPE_TEXT_14] = {FACE_REGULAR, 14},
    [TYPE_TEXT_16] = {FACE_REGULAR, 16},      [TYPE_BOLD_12] = {FACE_BOLD, 12},
    [TYPE_BOLD_14] = {FACE_BOLD, 14},         [TYPE_BOLD_16] = {FACE_BOLD, 16},
    [TYPE_CAPITALS_12] = {FACE_CAPITALS, 12}, [TYPE_NUMBER_20] = {FACE_BLACK, 20},
    [TYPE_NUMBER_24] = {FACE_BLACK, 24},      [TYPE_NUMBER_32] = {FACE_BLACK, 32},
    [TYPE_TITLE_16] = {FACE_SERIF, 16},       [TYPE_TITLE_20] = {FACE_SERIF, 20},
    [TYPE_TITLE_24] = {FACE_SERIF, 24},       [TYPE_TITLE_32] = {FACE_SERIF, 32},
    [TYPE_TITLE_80] = {FACE_SERIF, 80},
};

Colour colour_fade(Colour colour, float opacity)
{
    return colour_mix(colour | TRANSPARENCY_MASK, colour, opacity);
}

Colour colour_mix(Colour from, Colour to, float amount)
{
    const float share = fminf(fmaxf(amount, 0), 1);
    Colour mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const float start = (float)((from >> shift) & UINT8_MAX);
        const float end = (float)((to >> shift) & UINT8_MAX);
        mixed |= (Colour)lroundf(start + (end - start) * share) << shift;
    }
    return mixed;
}

Colour tone_colour(Tone tone, Backing backing)
{
    return TONES[tone][backing];
}

Font type_font(TypeStyle type)
{
    return FONTS[type];
}

int type_line_height(TypeStyle type)
{
    const int leading = 6;
    return FONTS[type].size + leading;
}
