#include "render/svg.h"

#include "base/file.h"
#include "base/text.h"
#include "render/raster.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_MAX = 8192,
    WRAPPER_SIZE = 160
};

static const char CLOSING[] = "</g></svg>";

char *svg_read(const char *root, const char *picture)
{
    char path[PATH_SIZE];
    if (strstr(picture, "..") != NULL ||
        !text_format(path, sizeof path, "%s/assets/art/%s.svg", root, picture)) {
        return NULL;
    }
    return file_read(path, MEBIBYTE, NULL, NULL);
}

char *svg_read_latest(const Painter *painter, const char *picture)
{
    const ModPicture *own = mods_picture(painter->mods, picture);
    return own != NULL && !own->is_png ? file_read(own->path, PICTURE_BYTES_MAX, NULL, NULL)
                                       : svg_read(painter->root, picture);
}

const char *svg_attribute(const char *svg, const char *name)
{
    char pattern[ID_SIZE];
    text_format(pattern, sizeof pattern, " %s=\"", name);
    const char *element = strstr(svg, "<svg");
    const char *found = element != NULL ? strstr(element, pattern) : NULL;
    return found != NULL && found < element + strcspn(element, ">") ? found + strlen(pattern)
                                                                    : NULL;
}

Markup svg_opening(const char *svg)
{
    const char *group = strstr(svg, "<g");
    const char *end = group != NULL ? strchr(group, '>') : NULL;
    return (Markup){svg, end != NULL ? (int)(end + 1 - svg) : 0};
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

Markup svg_group(const char *svg, const char *id)
{
    char pattern[ID_SIZE];
    text_format(pattern, sizeof pattern, "<g id=\"%s\"", id);
    const char *start = svg != NULL ? strstr(svg, pattern) : NULL;
    int depth = 0;
    for (const char *tag = start; tag != NULL; tag = strchr(tag + 1, '<')) {
        depth += starts_with(tag, "<g ") || starts_with(tag, "<g>");
        if (starts_with(tag, "</g>") && --depth == 0) {
            return (Markup){start, (int)(tag + strlen("</g>") - start)};
        }
    }
    return (Markup){"", 0};
}

char *svg_join(Markup opening, const Markup *groups, int count)
{
    size_t size = (size_t)opening.length + sizeof CLOSING;
    for (int i = 0; i < count; i++) {
        size += (size_t)groups[i].length;
    }
    char *svg = malloc(size);
    if (svg == NULL) {
        return NULL;
    }
    text_format(svg, size, "%.*s", opening.length, opening.text);
    for (int i = 0; i < count; i++) {
        text_append(svg, size, "%.*s", groups[i].length, groups[i].text);
    }
    text_append(svg, size, "%s", CLOSING);
    return svg;
}

static int scaled_side(const char *svg, const char *name, float scale)
{
    const char *value = svg_attribute(svg, name);
    const float side = value != NULL ? strtof(value, NULL) * scale : 0;
    return side >= 1 && side <= SIDE_MAX ? (int)lroundf(side) : 0;
}

static SDL_Surface *load(const char *svg, int w, int h)
{
    SDL_RWops *stream = w > 0 && h > 0 ? SDL_RWFromConstMem(svg, (int)strlen(svg)) : NULL;
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *loaded = IMG_LoadSizedSVG_RW(stream, w, h);
    SDL_RWclose(stream);
    /* The loader rounds its size up, and has a pixel format of its own. */
    return raster_crop(loaded, (SDL_Rect){0, 0, w, h});
}

SDL_Surface *svg_rasterise(const char *svg, float scale)
{
    return svg != NULL
               ? load(svg, scaled_side(svg, "width", scale), scaled_side(svg, "height", scale))
               : NULL;
}

/* What the picture shows, in the units of its elements. Empty if that cannot be read. */
static BoxF view_box(const char *svg)
{
    const char *next = svg_attribute(svg, "viewBox");
    float numbers[4] = {0};
    for (int i = 0; next != NULL && i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtof(next + strspn(next, ", "), &end);
        next = end;
    }
    return (BoxF){numbers[0], numbers[1], numbers[2], numbers[3]};
}

/* The root element is given a second size and view, and the loader heeds the later ones. */
SDL_Surface *svg_rasterise_part(const char *svg, float scale, SDL_Rect part)
{
    const int w = svg != NULL ? scaled_side(svg, "width", scale) : 0;
    const int h = svg != NULL ? scaled_side(svg, "height", scale) : 0;
    if (w == 0 || h == 0) {
        return NULL;
    }
    const BoxF view = view_box(svg);
    char attributes[WRAPPER_SIZE];
    const double across = (double)view.w / w;
    const double down = (double)view.h / h;
    if (view.w <= 0 || view.h <= 0 ||
        !text_format(attributes, sizeof attributes,
                     " width=\"%d\" height=\"%d\" viewBox=\"%f %f %f %f\"", part.w, part.h,
                     view.x + part.x * across, view.y + part.y * down, part.w * across,
                     part.h * down)) {
        return raster_crop(svg_rasterise(svg, scale), part);
    }
    const char *root = strstr(svg, "<svg");
    const char *rest = root + strcspn(root, ">");
    const size_t size = strlen(svg) + sizeof attributes;
    char *narrowed = malloc(size);
    if (narrowed == NULL) {
        return NULL;
    }
    text_format(narrowed, size, "%.*s%s%s", (int)(rest - svg), svg, attributes, rest);
    SDL_Surface *surface = load(narrowed, part.w, part.h);
    free(narrowed);
    return surface;
}

SDL_Surface *svg_draw(const char *elements, float view_w, float view_h, int w, int h)
{
    char opening[WRAPPER_SIZE];
    text_format(opening, sizeof opening,
                "<svg width=\"%d\" height=\"%d\"><g transform=\"scale(%f %f)\">", w, h,
                (double)((float)w / view_w), (double)((float)h / view_h));
    char *svg = svg_join(svg_opening(opening), &(Markup){elements, (int)strlen(elements)}, 1);
    SDL_Surface *surface = svg_rasterise(svg, 1);
    free(svg);
    return surface;
}
