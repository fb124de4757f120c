#include "render/doll.h"

#include "base/platform.h"
#include "base/text.h"
#include "content/picture/svg_check.h"
#include "render/svg.h"
#include "view/looks.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEX_DIGITS = 6,
    HEX_BASE = 16
};

enum {
    PART_CLASS,
    PART_HEAD,
    PART_ARMOUR,
    PART_SHIELD,
    PART_WEAPON,
};

/* False if the figure has no such part. */
static bool name_part(const Figure *figure, int part, char picture[static PATH_SIZE])
{
    static const char *const FOLDERS[DOLL_PART_COUNT] = {"classes/", "heads/", "armour/", "",
                                                         "weapons/"};
    char head[ID_SIZE];
    text_format(head, sizeof head, "%u", 1 + (unsigned)figure->look.head % HEAD_COUNT);
    const char *const names[DOLL_PART_COUNT] = {figure->art, head, figure->armour,
                                                figure->has_shield ? "shield" : "", figure->weapon};
    text_format(picture, PATH_SIZE, "doll/%s%s", FOLDERS[part], names[part]);
    return names[part][0] != '\0';
}

void doll_sources(const Mods *mods, const Figure *figure,
                  const ModPicture *sources[static DOLL_PART_COUNT])
{
    for (int part = 0; part < DOLL_PART_COUNT; part++) {
        char picture[PATH_SIZE];
        sources[part] = name_part(figure, part, picture) ? mods_picture(mods, picture) : NULL;
    }
}

static Markup either(Markup first, Markup second)
{
    return first.length > 0 ? first : second;
}

static char *dress(char *const parts[static DOLL_PART_COUNT], bool is_bareheaded)
{
    const char *class = parts[PART_CLASS];
    const Markup layers[] = {
        svg_group(class, "back"),
        svg_group(class, "legs"),
        either(svg_group(parts[PART_ARMOUR], "body"), svg_group(class, "body")),
        svg_group(class, "trim"),
        either(svg_group(class, "head"), svg_group(parts[PART_HEAD], "head")),
        svg_group(is_bareheaded ? NULL : class, "headgear"),
        either(svg_group(parts[PART_SHIELD], "off-hand"),
               either(svg_group(parts[PART_WEAPON], "off-hand"), svg_group(class, "off-hand"))),
        either(svg_group(parts[PART_WEAPON], "weapon"), svg_group(class, "weapon")),
    };
    return svg_join(svg_opening(class), layers, COUNT_OF(layers));
}

/* In one pass, so that a dye which is another palette's key is not replaced again. */
static void dye(char *svg, Look look)
{
    Colour dyes[PALETTE_COUNT] = {
        [PALETTE_HAIR] = palette_dye(PALETTE_HAIR, look.hair).colour,
        [PALETTE_SKIN] = palette_dye(PALETTE_SKIN, look.skin).colour,
        [PALETTE_CLOTH] = palette_dye(PALETTE_CLOTH, look.cloth).colour,
        [PALETTE_ACCENT] = palette_dye(PALETTE_ACCENT, look.accent).colour,
    };
    const char *own_skin = svg_attribute(svg, "data-skin");
    if (own_skin != NULL && own_skin[0] == '#') {
        dyes[PALETTE_SKIN] = (Colour)strtoul(own_skin + 1, NULL, HEX_BASE);
    }
    for (char *mark = strchr(svg, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        char *end = NULL;
        const unsigned long colour = strtoul(mark + 1, &end, HEX_BASE);
        for (int palette = 0; end == mark + 1 + HEX_DIGITS && palette < PALETTE_COUNT; palette++) {
            if (colour == palette_dye((Palette)palette, 0).colour) {
                char digits[HEX_DIGITS + 1];
                text_format(digits, sizeof digits, "%06x", (unsigned)dyes[palette]);
                memcpy(mark + 1, digits, HEX_DIGITS);
            }
        }
    }
}

static char *splice(const Painter *painter, const Figure *figure)
{
    char *parts[DOLL_PART_COUNT];
    for (int part = 0; part < DOLL_PART_COUNT; part++) {
        char picture[PATH_SIZE];
        parts[part] = name_part(figure, part, picture) ? svg_read_latest(painter, picture) : NULL;
    }
    const bool has_layers = svg_group(parts[PART_CLASS], "body").length > 0;
    char *svg = has_layers ? dress(parts, figure->look.is_bareheaded) : NULL;
    if (svg != NULL) {
        dye(svg, figure->look);
    }
    for (int part = 0; part < DOLL_PART_COUNT; part++) {
        free(parts[part]);
    }
    return svg;
}

/* Each part has been checked alone, but here it takes its scale and its strokes from the class. */
char *doll_compose(const Painter *painter, const Figure *figure)
{
    char *svg = splice(painter, figure);
    SvgFacts facts;
    if (svg == NULL || painter->mods == NULL || painter->mods->picture_count == 0 ||
        (svg_check(svg, SVG_FIGURE_PIXELS, &facts, NULL) && facts.width > 0)) {
        return svg;
    }
    free(svg);
    return splice(&(Painter){.root = painter->root}, figure);
}
