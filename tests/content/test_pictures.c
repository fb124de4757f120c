#include "base/text.h"
#include "content/mods.h"
#include "content/picture/png_check.h"
#include "content/picture/svg_check.h"
#include "support/test.h"

#include <stdio.h>
#include <zlib.h>

#define ROOT "<svg width='1000' height='1000'>"
#define LINE "d='M0 0L1000 1000'"
#define SQUARE "width='1000' height='1000'"
#define STOPS "<stop /><stop offset='1'/>"

/* An SVG of `start`, then `part` so many times, and then `end`. */
typedef struct {
    const char *expected;
    const char *start;
    const char *part;
    int times;
    const char *end;
} Sample;

static bool judge(Sample sample, int pixels, SvgFacts *facts, Error *error)
{
    char *svg = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&svg, &length);
    fputs(sample.start, stream);
    for (int i = 0; i < sample.times; i++) {
        fputs(sample.part, stream);
    }
    fprintf(stream, "%s</svg>", sample.end != NULL ? sample.end : "");
    fclose(stream);
    *error = (Error){""};
    const bool is_sound = svg_check(svg, pixels, facts, error);
    free(svg);
    return is_sound;
}

TEST(an_svg_that_is_costly_or_unsafe_is_refused_with_the_cause)
{
    static const Sample SAMPLES[] = {
        {"dashes",
         .start = ROOT "<path stroke='red' stroke-dasharray='0.00001 0.00001' " LINE "/>"},
        {"dashes", .start = ROOT "<g style='stroke: red; stroke-dasharray: 1e-5'><g><path " LINE
                                 "/></g></g>"},
        {"dashes",
         .start = "<svg width='1000' height='1000' stroke='red' stroke-dasharray='1e-5'><path " LINE
                  "/>"},
        {"dashes", .start = ROOT
                   "<style>.b, .a {stroke:red;stroke-dasharray:1e-5}</style><path class='a' " LINE
                   "/>"},
        {"dashes", .start = ROOT "<stop stroke='red' stroke-dasharray='1e-5'/><path " LINE "/>"},
        {"dashes",
         .start = ROOT "<!-- > <path stroke='red' stroke-dasharray='1e-5' " LINE "/> -->"},
        {"dashes", .start = ROOT
                   "<path stroke='red' stroke-dasharray='.500000000000000000000000' " LINE "/>"},
        {"dashes", .start = ROOT "<path stroke='red' stroke-dasharray='1' d='M0 0H1e9'/>"},
        {"dashes", .start = ROOT "<path stroke='red' stroke-dasharray='1' d='M1e8 0h64'/>"},
        {"dashes", .start = ROOT "<path stroke='red' stroke-dasharray='1' transform='scale(1e-5)' "
                                 "stroke-width='1e6' d='M0 0H1e8'/>"},
        {"dashes", .start = "<svg viewBox='0 0 1e8 1e8'><path stroke='red' stroke-width='1e6' "
                            "stroke-dasharray='1' d='M0 0H1e8'/>"},
        {"dashes",
         .start = ROOT
         "<path stroke='red' stroke-width='900' stroke-linecap='round' stroke-dasharray='.1' " LINE
         "/>"},
        {"dashes",
         .start = ROOT "<path stroke='red' stroke-dasharray='1' d='M0 0c0 1e9 0 0%1 1L1'/>"},
        {"too many shapes", .start = ROOT, "<circle r='1'/>", 50000},
        {"large shapes", .start = ROOT, "<rect " SQUARE "/>", 200},
        {"large shapes", .start = "<svg viewBox='0 0 .001 .001'>", "<circle r='1'/>", 200},
        {"large shapes", .start = ROOT, "<circle r='1' transform='matrix(2000 0 0 2000 0 0)'/>",
         200},
        {"large shapes", .start = ROOT, "<path stroke='red' stroke-width='3000' d='M0 0v1000'/>",
         200},
        {"large shapes", .start = "<svg>", "<circle r='1'/>", 200},
        {"paths are too long", .start = ROOT "<path d='M5 5", "h0", 600000, "'/>"},
        {"paths are too long", .start = ROOT "<path d='M5 -5", "c1e6-1e6-1e6-1e6 1 0", 3000, "'/>"},
        {"side by side", .start = ROOT "<path d='M500 500", "a200 200 0 1 1 .01 0", 3000, "'/>"},
        {"side by side", .start = ROOT "<polygon points='", "0,0 1000,900 0,800 900,0 ", 5000,
         "'/>"},
        {"side by side",
         .start = ROOT "<path stroke='red' stroke-width='400' stroke-linejoin='round' d='M500 500",
         "l9 1-9-1", 3000, "'/>"},
        {"times as wide", .start = ROOT "<path stroke='red' stroke-width='1e7' " LINE "/>"},
        {"limit of 1e+12", .start = ROOT "<circle r='1e39'/>"},
        {"limit of 1e+12", .start = ROOT "<path d='M0 0L0e999 1'/>"},
        {"limit of 1e+12", .start = ROOT "<linearGradient x1='1e39'/>"},
        {"limit of 1e+12", .start = ROOT, "<g transform='scale(1e3)'>", 20},
        {"transform", .start = ROOT "<g transform='scale()'>"},
        {"transform", .start = ROOT "<g transform='", "scale ", 1000, "'>"},
        {"limit of 126", .start = ROOT, "<g>", 127},
        {"limit of 1024 stops", .start = ROOT "<linearGradient>", "<stop />", 1025},
        {"limit of 4096 rules", .start = ROOT "<style>", ".a{}", 4097, "</style>"},
        {"sets a class", .start = ROOT "<style>.a{class:a}</style><g class='a'>"},
        {"has no end", .start = ROOT "<style>.a{fill:red</style><g class='a'>"},
    };
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        SvgFacts facts;
        Error error;
        if (judge(SAMPLES[i], SVG_BACKDROP_PIXELS, &facts, &error) ||
            strstr(error.message, SAMPLES[i].expected) == NULL) {
            fail_msg("%s: \"%s\"", SAMPLES[i].start, error.message);
        }
    }
}

TEST(an_ordinary_svg_passes_and_what_is_not_drawn_is_named)
{
    static const Sample SAMPLES[] = {
        {"",
         .start = "<?xml version='1.0'?>\n<!-- Made in an editor -->\n<svg\n width='210mm'\n "
                  "height='297mm' viewBox='0 0 210 297'>"
                  "<defs id='d'><linearGradient id='a'>" STOPS
                  "</linearGradient><radialGradient id='b' xlink:href='#a' "
                  "gradientTransform='matrix(1,0,0,.5,0,9)'/></defs>"
                  "<g transform='translate(-3.1e-6,2) rotate(-15,1,2)'>",
         "<path style='fill:url(#b);stroke:#000;stroke-width:0.26;stroke-dasharray:1.05, "
         "0.26;marker:none;visibility:visible;filter:none;mix-blend-mode:normal' "
         "d='m 9,9 c 5,1 9,4 9,9 a 4,5 0 0 1 -9,0 z'/>",
         3000, "</g>"},
        {"", .start = ROOT
             "<style>.st0{fill:red;} .st1,.st2{fill:none}</style><rect class='st0' " SQUARE "/>"},
        {"", .start =
                 ROOT "<g stroke='red' stroke-dasharray='1e-5'/><path transform='none' " LINE "/>"},
        {"", .start =
                 ROOT "<g stroke-dasharray='1e-5'><path stroke='red' stroke-dasharray='none' " LINE
                      "/></g>"},
        {"", .start = ROOT "<g display='none'>", "<rect " SQUARE "/>", 500, "</g>"},
        {"", .start = ROOT, "<path stroke='red' fill='none' " LINE "/>", 2000},
        {"text", .start = ROOT "<text>A</text>"},
        {"text, clones and embedded images", .start = ROOT "<use /><flowRoot><image href='a'/>"},
        {"clip paths", .start = ROOT "<g clip-path='url(#a)'>"},
        {"masks and filters", .start = ROOT "<g mask='url(#a)' style='filter:url(#b)'>"},
        {"patterns",
         .start = ROOT "<defs><pattern id='a'></pattern></defs><path fill='url(#a)' " LINE "/>"},
        {"markers", .start = ROOT "<path style='marker-end:url(#a)' " LINE "/>"},
        {"style sheets beyond plain rules for one class",
         .start = ROOT "<style>path{fill:red}</style>"},
        {"style sheets beyond plain rules for one class",
         .start = ROOT "<style><![CDATA[.a{fill:red}]]></style>"},
        {"style sheets beyond plain rules for one class",
         .start = ROOT "<style>.a{fill:red}</style><g class='a b'>"},
        {"gradients that are not defined before their use",
         .start = ROOT "<path fill='url(#a)' " LINE "/><linearGradient id='a'>" STOPS},
        {"gradients of one stop", .start = ROOT "<linearGradient><stop /></linearGradient>"},
        {"arcs with no space after a flag", .start = ROOT "<path d='M0 0a5 5 0 019 0'/>"},
    };
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        SvgFacts facts;
        Error error;
        judge(SAMPLES[i], SVG_BACKDROP_PIXELS, &facts, &error);
        assert_string_equal(error.message, "");
        char names[ERROR_SIZE];
        svg_name_undrawn(facts.undrawn, names, sizeof names);
        assert_string_equal(names, SAMPLES[i].expected);
    }
}

TEST(a_figure_is_judged_smaller_than_a_backdrop)
{
    const Sample crowd = {"", .start = ROOT, "<circle r='1'/>", 50000};
    SvgFacts facts;
    Error error;
    assert_true(judge(crowd, SVG_FIGURE_PIXELS, &facts, &error));
    assert_false(judge(crowd, SVG_BACKDROP_PIXELS, &facts, &error));
    assert_contains(error.message,
                    "at 3840 x 3840 pixels it is past the limit of about 10 seconds");
}

TEST(the_games_own_art_passes_as_a_mod)
{
    Mods mods = {0};
    Faults faults = {0};
    mods_add(&mods, AZUREFIRE_CHECKOUT, &faults);
    assert_string_equal(faults.kept_count > 0 ? faults.kept[0].message : "", "");
    assert_true(mods.picture_count > 200);
    mods_free(&mods);
}

typedef struct {
    char bytes[512];
    size_t length;
} Png;

static void add_word(Png *png, uLong word)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        png->bytes[png->length++] = (char)(word >> (unsigned)shift);
    }
}

static void add_chunk(Png *png, const char *type, const void *data, size_t length)
{
    add_word(png, length);
    char *start = png->bytes + png->length;
    memcpy(start, type, 4);
    memcpy(start + 4, data, length);
    png->length += 4 + length;
    add_word(png, crc32(0, (const Bytef *)start, (uInt)length + 4));
}

/* 3 x 3 greys, whose unpacked rows are `count` of this byte. */
static Png png_of(bool is_interlaced, int byte, size_t count)
{
    Png png = {"\x89PNG\r\n\x1A\n", 8};
    add_chunk(&png, "IHDR", (char[]){0, 0, 0, 3, 0, 0, 0, 3, 8, 0, 0, 0, (char)is_interlaced}, 13);
    add_chunk(&png, "tEXt", "a\0b", 3);
    Bytef rows[32];
    Bytef packed[64];
    uLongf length = sizeof packed;
    memset(rows, byte, sizeof rows);
    assert_int_equal(compress(packed, &length, rows, count), Z_OK);
    add_chunk(&png, "IDAT", packed, 3);
    add_chunk(&png, "IDAT", packed + 3, length - 3);
    add_chunk(&png, "IEND", "", 0);
    return png;
}

static const char *fault_of(Png png)
{
    static Error error;
    return png_check(png.bytes, png.length, &error) &&
                   png_check_pixels(png.bytes, png.length, &error)
               ? ""
               : error.message;
}

TEST(damage_anywhere_in_a_png_is_found)
{
    assert_string_equal(fault_of(png_of(false, 0, 12)), "");
    assert_string_equal(fault_of(png_of(true, 0, 15)), "");
    assert_contains(fault_of(png_of(false, 0, 11)), "cannot be unpacked");
    assert_contains(fault_of(png_of(true, 0, 14)), "cannot be unpacked");
    assert_contains(fault_of(png_of(false, 5, 12)), "cannot be unpacked");

    Png png = png_of(false, 0, 12);
    const size_t whole = png.length;
    png.length = png_strip(png.bytes, whole);
    assert_int_equal(png.length, whole - 15);
    assert_string_equal(fault_of(png), "");
    for (size_t i = 0; i < png.length - 4; i++) {
        Png spoilt = png;
        spoilt.bytes[i] ^= 1;
        assert_string_not_equal(fault_of(spoilt), "");
        spoilt = png;
        spoilt.length = i;
        assert_string_not_equal(fault_of(spoilt), "");
    }
}
