#include "render/lettering.h"

#include "base/hash.h"
#include "render/raster.h"

#include <math.h>
#include <string.h>

/* As shares of the font's size. Text is centred on its capitals. */
static const float HALF_CAPITAL = 0.36F;
static const float OUTLINE = 0.11F;

/* The colour is part of the texture, since the software renderer is slow to tint. */
static Sprite run_sprite(const Painter *painter, const ProseRun *run, Colour colour, float outline)
{
    uint64_t key = hash_text(HASH_START, outline > 0 ? "outlined text" : "text");
    key = hash_number(hash_number(key, run->font.face), (uint64_t)run->font.size);
    key = cache_key_bytes(hash_number(key, colour), run->text, run->length);
    Sprite sprite;
    if (cache_find(painter->cache, key, &sprite)) {
        return sprite;
    }
    SDL_Surface *surface =
        raster_flood(fonts_render(painter->fonts, run->font, run->text, run->length), colour);
    const int margin = (int)ceilf(outline);
    if (surface != NULL && margin > 0) {
        const SDL_Rect padded = {-margin, -margin, surface->w + 2 * margin,
                                 surface->h + 2 * margin};
        surface = raster_rim(raster_crop(surface, padded), outline, COLOUR_INK);
    }
    return cache_add(painter->cache, key, surface, margin);
}

static int top_for(const Painter *painter, Font font, float middle)
{
    return painter_pixels(painter, middle + (float)font.size * HALF_CAPITAL) -
           fonts_baseline(painter->fonts, font);
}

static void paint_prose_line(const Painter *painter, BoxF box, Lettering lettering,
                             const ProseLine *line)
{
    const float spare = box.w - line->width;
    const Align align = lettering.style.align;
    const float left = box.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? spare : spare / 2);
    for (const ProseRun *run = line->runs; run < line->runs + line->run_count; run++) {
        const Colour colour =
            lettering.colour != 0 ? lettering.colour : tone_colour(run->tone, lettering.backing);
        painter_copy(painter, run_sprite(painter, run, colour, 0),
                     painter_pixels(painter, left + run->x),
                     top_for(painter, run->font, boxf_centre(box).y),
                     colour_fade(colour | COLOUR_WHITE, 1 - lettering.fade));
    }
}

void paint_text(const Painter *painter, BoxF box, Lettering lettering, const char *text)
{
    const Ruler ruler = fonts_ruler(painter->fonts);
    Prose prose = prose_begin(&ruler, lettering.style, text, box.w);
    const float line_height =
        lettering.wraps ? (float)type_line_height(lettering.style.type) : box.h;
    const int rows = lettering.wraps ? int_max(1, (int)(box.h / line_height)) : 1;
    ProseLine line;
    for (int row = -lettering.first_line; row < rows; row++) {
        if (!prose_next(&prose, row == rows - 1 && !lettering.scrolls, &line)) {
            break;
        }
        if (row >= 0) {
            const BoxF strip = {box.x, box.y + (float)row * line_height, box.w, line_height};
            paint_prose_line(painter, strip, lettering, &line);
        }
    }
}

void paint_outlined_text(const Painter *painter, PointF centre, TypeStyle type, Colour colour,
                         const char *text)
{
    const ProseRun run = {.text = text, .length = strlen(text), .font = type_font(type)};
    const Sprite sprite =
        run_sprite(painter, &run, COLOUR_WHITE, (float)run.font.size * painter->scale * OUTLINE);
    painter_copy(painter, sprite, painter_pixels(painter, centre.x) - sprite.w / 2,
                 top_for(painter, run.font, centre.y), colour);
}
