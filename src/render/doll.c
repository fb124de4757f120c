#include "render/doll.h"

#include "base/platform.h"
#include "base/text.h"
#include "game/looks.h"
#include "render/svg.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEX_DIGITS = 6,
    HEX_BASE = 16
};

typedef struct {
    char *class;
    char *head;
    char *armour;
    char *shield;
    char *weapon;
} Wardrobe;

static char *read_part(const Painter *painter, const char *folder, const char *name)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "doll/%s%s", folder, name);
    return name[0] != '\0' ? svg_read_latest(painter, picture) : NULL;
}

static Markup either(Markup first, Markup second)
{
    return first.length > 0 ? first : second;
}

static char *dress(const Wardrobe *parts, bool is_bareheaded)
{
    const char *class = parts->class;
    const Markup layers[] = {
        svg_group(class, "back"),
        svg_group(class, "legs"),
        either(svg_group(parts->armour, "body"), svg_group(class, "body")),
        svg_group(class, "trim"),
        either(svg_group(class, "head"), svg_group(parts->head, "head")),
        svg_group(is_bareheaded ? NULL : class, "headgear"),
        either(svg_group(parts->shield, "off-hand"),
               either(svg_group(parts->weapon, "off-hand"), svg_group(class, "off-hand"))),
        either(svg_group(parts->weapon, "weapon"), svg_group(class, "weapon")),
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

char *doll_compose(const Painter *painter, const Figure *figure)
{
    char head[ID_SIZE];
    text_format(head, sizeof head, "%u", 1 + (unsigned)figure->look.head % HEAD_COUNT);
    const Wardrobe parts = {
        .class = read_part(painter, "classes/", figure->art),
        .head = read_part(painter, "heads/", head),
        .armour = read_part(painter, "armour/", figure->armour),
        .shield = read_part(painter, "", figure->has_shield ? "shield" : ""),
        .weapon = read_part(painter, "weapons/", figure->weapon),
    };
    const bool has_layers = svg_group(parts.class, "body").length > 0;
    char *svg = has_layers ? dress(&parts, figure->look.is_bareheaded) : NULL;
    if (svg != NULL) {
        dye(svg, figure->look);
    }
    free(parts.class);
    free(parts.head);
    free(parts.armour);
    free(parts.shield);
    free(parts.weapon);
    return svg;
}
