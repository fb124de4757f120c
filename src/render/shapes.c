#include "render/shapes.h"

#include "base/hash.h"
#include "base/text.h"
#include "render/raster.h"
#include "render/svg.h"

#include <math.h>

enum {
    POINTS_MAX = 64,
    MARKUP_SIZE = 2048,
    /* Points are placed to this fraction of a pixel, so that a moving shape has few versions. */
    SUBPIXELS = 4,
};

static const float ROOT_TWO = 1.41421356F;

/* A line keeps its thickness wherever it falls, and never vanishes. */
static int thickness_in_pixels(const Painter *painter, float units)
{
    return int_max(1, painter_pixels(painter, units));
}

void paint_box(const Painter *painter, BoxF box, Colour colour)
{
    const float hairline = 2;
    SDL_Rect rect = painter_rect(painter, box);
    rect.w = box.w > 0 && box.w <= hairline ? thickness_in_pixels(painter, box.w) : rect.w;
    rect.h = box.h > 0 && box.h <= hairline ? thickness_in_pixels(painter, box.h) : rect.h;
    painter_fill(painter, rect, colour);
}

/* Large boxes are plain fills with four small corners, which is what keeps panels cheap. All in
 * pixels; a `thickness` of 0 is solid. */
typedef struct {
    int size;
    int cut;
    int thickness;
    bool is_round;
} Corner;

/* How far inside the shape's edge a point of its top left corner lies. */
static float corner_depth(Corner corner, float x, float y)
{
    const float cut = (float)corner.cut;
    if (corner.is_round) {
        return cut - hypotf(cut - x, cut - y);
    }
    return fminf(fminf(x, y), (x + y - cut) / ROOT_TWO);
}

static SDL_Surface *draw_corner(Corner corner, bool is_right, bool is_bottom)
{
    SDL_Surface *surface = raster_create(corner.size, corner.size);
    for (int y = 0; surface != NULL && y < corner.size; y++) {
        uint32_t *row = raster_row(surface, is_bottom ? corner.size - 1 - y : y);
        for (int x = 0; x < corner.size; x++) {
            const float depth = corner_depth(corner, (float)x + 0.5F, (float)y + 0.5F);
            const float to_inner_edge = corner.thickness > 0 ? (float)corner.thickness - depth : 1;
            row[x] = raster_pixel(COLOUR_WHITE, fminf(depth, to_inner_edge) + 0.5F);
        }
    }
    return is_right ? raster_mirror(surface) : surface;
}

static void paint_corners(const Painter *painter, SDL_Rect rect, Corner corner, Colour colour)
{
    uint64_t shape = cache_key_text(HASH_START, corner.is_round ? "round corner" : "cut corner");
    shape = hash_number(hash_number(shape, (uint64_t)corner.size), (uint64_t)corner.cut);
    shape = hash_number(shape, (uint64_t)corner.thickness);
    for (unsigned quarter = 0; quarter < 4; quarter++) {
        const bool is_right = quarter % 2 == 1;
        const bool is_bottom = quarter >= 2;
        const uint64_t key = hash_number(shape, quarter);
        Sprite sprite;
        if (!cache_find(painter->cache, key, &sprite)) {
            sprite = cache_add(painter->cache, key, draw_corner(corner, is_right, is_bottom), 0);
        }
        painter_copy(painter, sprite, is_right ? rect.x + rect.w - corner.size : rect.x,
                     is_bottom ? rect.y + rect.h - corner.size : rect.y, colour);
    }
}

static void paint_solid(const Painter *painter, BoxF box, float cut, bool is_round, Colour colour)
{
    const SDL_Rect r = painter_rect(painter, box);
    const int size = int_clamp(painter_pixels(painter, cut), 0, int_min(r.w, r.h) / 2);
    paint_corners(painter, r, (Corner){size, size, 0, is_round}, colour);
    painter_fill(painter, (SDL_Rect){r.x + size, r.y, r.w - 2 * size, size}, colour);
    painter_fill(painter, (SDL_Rect){r.x, r.y + size, r.w, r.h - 2 * size}, colour);
    painter_fill(painter, (SDL_Rect){r.x + size, r.y + r.h - size, r.w - 2 * size, size}, colour);
}

void paint_plate(const Painter *painter, BoxF box, float cut, Colour colour)
{
    paint_solid(painter, box, cut, false, colour);
}

void paint_rounded(const Painter *painter, BoxF box, float radius, Colour colour)
{
    paint_solid(painter, box, radius, true, colour);
}

static void paint_dashed_frame(const Painter *painter, BoxF box, float cut, Stroke stroke)
{
    box = boxf_inset(box, stroke.width / 2);
    const float right = box.x + box.w;
    const float bottom = box.y + box.h;
    const PointF outline[] = {
        {box.x + cut, box.y},  {right - cut, box.y},  {right, box.y + cut},
        {right, bottom - cut}, {right - cut, bottom}, {box.x + cut, bottom},
        {box.x, bottom - cut}, {box.x, box.y + cut},  {box.x + cut, box.y},
    };
    paint_polyline(painter, outline, COUNT_OF(outline), stroke);
}

void paint_frame(const Painter *painter, BoxF box, float cut, Stroke stroke)
{
    if (stroke.dash > 0) {
        paint_dashed_frame(painter, box, cut, stroke);
        return;
    }
    const SDL_Rect r = painter_rect(painter, box);
    const int thickness = thickness_in_pixels(painter, stroke.width);
    const int cut_pixels = painter_pixels(painter, cut);
    const int size = int_clamp(cut_pixels + thickness, 0, int_min(r.w, r.h) / 2);
    paint_corners(painter, r, (Corner){size, cut_pixels, thickness, false}, stroke.colour);
    const SDL_Rect edges[] = {
        {r.x + size, r.y, r.w - 2 * size, thickness},
        {r.x + size, r.y + r.h - thickness, r.w - 2 * size, thickness},
        {r.x, r.y + size, thickness, r.h - 2 * size},
        {r.x + r.w - thickness, r.y + size, thickness, r.h - 2 * size},
    };
    for (int i = 0; i < COUNT_OF(edges); i++) {
        painter_fill(painter, edges[i], stroke.colour);
    }
}

static uint64_t sized_key(const char *what, SDL_Rect rect)
{
    return cache_key_text(hash_number(hash_number(HASH_START, (uint64_t)rect.w), (uint64_t)rect.h),
                          what);
}

static void paint_elements(const Painter *painter, SDL_Rect rect, PointF view, const char *markup,
                           Colour tint)
{
    const uint64_t key = hash_number(sized_key(markup, rect), (uint64_t)(view.x + view.y));
    Sprite sprite;
    if (!cache_find(painter->cache, key, &sprite)) {
        sprite =
            cache_add(painter->cache, key, svg_draw(markup, view.x, view.y, rect.w, rect.h), 0);
    }
    painter_copy(painter, sprite, rect.x, rect.y, tint);
}

/* The size is rounded apart from the place, so that a circle is one wherever it is put. */
static SDL_Rect steady_rect(const Painter *painter, BoxF box)
{
    return (SDL_Rect){painter_pixels(painter, box.x), painter_pixels(painter, box.y),
                      int_max(0, painter_pixels(painter, box.w)),
                      int_max(0, painter_pixels(painter, box.h))};
}

void paint_markup(const Painter *painter, BoxF box, float view_w, float view_h, const char *markup,
                  Colour tint)
{
    paint_elements(painter, steady_rect(painter, box), (PointF){view_w, view_h}, markup, tint);
}

/* Ends the element in `markup`, which is in pixels, as a line or (with no width) a solid. */
static void paint_element(const Painter *painter, SDL_Rect rect, char markup[static MARKUP_SIZE],
                          Stroke stroke)
{
    if (stroke.width <= 0) {
        text_append(markup, MARKUP_SIZE, " fill=\"#fff\"");
    } else {
        text_append(
            markup, MARKUP_SIZE,
            " fill=\"none\" stroke=\"#fff\" stroke-width=\"%.1f\" stroke-linejoin=\"round\"",
            (double)(stroke.width * painter->scale));
    }
    if (stroke.dash > 0) {
        text_append(markup, MARKUP_SIZE, " stroke-dasharray=\"%.1f\"/>",
                    (double)(stroke.dash * painter->scale));
    } else {
        text_append(markup, MARKUP_SIZE, " stroke-linecap=\"round\"/>");
    }
    paint_elements(painter, rect, (PointF){(float)rect.w, (float)rect.h}, markup, stroke.colour);
}

void paint_ring(const Painter *painter, BoxF box, Stroke stroke)
{
    const SDL_Rect rect = painter_rect(painter, box);
    const double inset = (double)(stroke.width * painter->scale) / 2;
    char markup[MARKUP_SIZE];
    text_format(markup, sizeof markup, "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.2f\" ry=\"%.2f\"",
                rect.w / 2.0, rect.h / 2.0, rect.w / 2.0 - inset, rect.h / 2.0 - inset);
    paint_element(painter, rect, markup, stroke);
}

void paint_ellipse(const Painter *painter, BoxF box, Colour colour)
{
    paint_ring(painter, box, (Stroke){.colour = colour});
}

/* Its four quarters are alike. */
static SDL_Surface *draw_glow(int w, int h)
{
    SDL_Surface *surface = raster_create(w, h);
    for (int y = 0; surface != NULL && 2 * y < h; y++) {
        uint32_t *upper = raster_row(surface, y);
        uint32_t *lower = raster_row(surface, h - 1 - y);
        const float down = (float)(2 * y + 1 - h) / (float)h;
        for (int x = 0; 2 * x < w; x++) {
            const float across = (float)(2 * x + 1 - w) / (float)w;
            const float nearness = 1 - across * across - down * down;
            upper[x] = upper[w - 1 - x] = lower[x] = lower[w - 1 - x] =
                raster_pixel(COLOUR_WHITE, nearness * fabsf(nearness));
        }
    }
    return surface;
}

void paint_glow(const Painter *painter, BoxF box, Colour colour)
{
    const SDL_Rect rect = steady_rect(painter, box);
    const uint64_t key = sized_key("glow", rect);
    Sprite sprite;
    if (!cache_find(painter->cache, key, &sprite)) {
        sprite = cache_add(painter->cache, key, draw_glow(rect.w, rect.h), 0);
    }
    painter_copy(painter, sprite, rect.x, rect.y, colour);
}

static double snapped(float pixels)
{
    return (double)(roundf(pixels * SUBPIXELS) / SUBPIXELS);
}

void paint_polyline(const Painter *painter, const PointF *points, int count, Stroke stroke)
{
    count = int_min(count, POINTS_MAX);
    if (count < 2) {
        return;
    }
    PointF low = points[0];
    PointF high = points[0];
    for (int i = 1; i < count; i++) {
        low = (PointF){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (PointF){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    const BoxF bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
    const SDL_Rect rect = steady_rect(painter, boxf_inset(bounds, -stroke.width / 2 - 2));

    char markup[MARKUP_SIZE] = "<polyline points=\"";
    for (int i = 0; i < count; i++) {
        text_append(markup, sizeof markup, "%.2f,%.2f ",
                    snapped(points[i].x * painter->scale - (float)rect.x),
                    snapped(points[i].y * painter->scale - (float)rect.y));
    }
    text_append(markup, sizeof markup, "\"");
    paint_element(painter, rect, markup, stroke);
}

void paint_polygon(const Painter *painter, const PointF *points, int count, Colour colour)
{
    paint_polyline(painter, points, count, (Stroke){.colour = colour});
}

void paint_line(const Painter *painter, PointF from, PointF to, Stroke stroke)
{
    paint_polyline(painter, (PointF[]){from, to}, 2, stroke);
}
