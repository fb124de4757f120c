/* The palette and the type styles. Screens ask for a Tone, which is a meaning; the colour that it
 * gets depends on the Backing beneath, so the same label reads on a dark panel and on parchment. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/core.h"

/* 0xTTRRGGBB, where TT is transparency, so that a plain 0xRRGGBB is opaque. */
typedef uint32_t Colour;

enum {
    COLOUR_INK = 0x1e1626,
    COLOUR_SHADE = 0x3a1650,
    COLOUR_LIGHT = 0xfff4d6,
    COLOUR_CREAM = 0xf6ecd0,
    COLOUR_WHITE = 0xffffff,
    COLOUR_GOLD = 0xf0b840,
    COLOUR_BACKDROP = 0x272033,
    COLOUR_PANEL = 0x2a2239,
    COLOUR_WELL = 0x1f192c,
    COLOUR_RAISED = 0x3b3150,
    COLOUR_BUTTON = 0x4a3e66,
    COLOUR_BRASS = 0xb08d57,
    COLOUR_MUTED = 0xb3a8c2,
    COLOUR_FAINT = 0x6f6485,
    COLOUR_PARCHMENT = 0xf1e4c3,
    COLOUR_PARCHMENT_TEXT = 0x33263a,
    COLOUR_CHOSEN = 0x235fa3,
    COLOUR_PARTY = 0x4fd2ff,
    COLOUR_PARTY_BASE = 0x8fe4ff,
    COLOUR_FOE = 0xff7a3c,
    COLOUR_FOE_BASE = 0xc93a1c,
    COLOUR_WARNING = 0xffcf3d,
    COLOUR_GOOD = 0x7fd46a,
};

/* The colour at `opacity`, from 0 to 1, times the opacity that it had. */
Colour colour_fade(Colour colour, float opacity);

/* `amount` of the way from one colour to the other. */
Colour colour_mix(Colour from, Colour to, float amount);

typedef enum {
    TONE_PLAIN,
    TONE_MUTED,
    TONE_FAINT,
    TONE_GOLD,
    TONE_PARTY,
    TONE_FOE,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_COUNT
} Tone;

typedef enum {
    BACKING_DARK,
    BACKING_PARCHMENT,
    BACKING_CHOSEN, /* The blue of a selected table row. */
    BACKING_COUNT
} Backing;

Colour tone_colour(Tone tone, Backing backing);

typedef enum {
    FACE_REGULAR,
    FACE_BOLD,
    FACE_BLACK,
    FACE_SERIF,
    FACE_CAPITALS, /* Bold, in capitals. */
    FACE_COUNT
} Face;

typedef struct {
    Face face;
    int size;
} Font;

/* The number is the size in logical units. */
typedef enum {
    TYPE_TEXT_14,
    TYPE_TEXT_12,
    TYPE_TEXT_16,
    TYPE_BOLD_12,
    TYPE_BOLD_14,
    TYPE_BOLD_16,
    TYPE_CAPITALS_12, /* Column heads and captions. */
    TYPE_NUMBER_20,
    TYPE_NUMBER_24,
    TYPE_NUMBER_32,
    TYPE_TITLE_16,
    TYPE_TITLE_20,
    TYPE_TITLE_24,
    TYPE_TITLE_32,
    TYPE_TITLE_80,
    TYPE_COUNT
} TypeStyle;

Font type_font(TypeStyle type);

/* From one baseline to the next. */
int type_line_height(TypeStyle type);

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

/* Zeroed, it is plain 14-unit text on the left. */
typedef struct {
    TypeStyle type;
    Tone tone;
    Align align;
} TextStyle;

#define STYLE(type, tone, align) ((TextStyle){TYPE_##type, TONE_##tone, ALIGN_##align})

/* Spans inside any label or tooltip: SPAN_FOE "%s" SPAN_END " falls." A coloured span is also
 * bold, unless it is muted. They begin with a control character, which no typed name can hold. */
#define SPAN_MARK '\033'
#define SPAN_END "\033."
#define SPAN_BOLD "\033*"
#define SPAN_MUTED "\0331"
#define SPAN_GOLD "\0333"
#define SPAN_PARTY "\0334"
#define SPAN_FOE "\0335"
#define SPAN_GOOD "\0336"
#define SPAN_BAD "\0337"
#define SPAN_WARNING "\0338"

#endif
