#include "render/archer.h"

#include "base/text.h"
#include "content/picture/svg_check.h"
#include "render/art.h"
#include "render/svg.h"
#include "view/looks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_LENGTH = 7, /* #rrggbb */
    HEX_BASE = 16,
    PLACING_SIZE = 256,
};

enum {
    PART_POSE,
    PART_THROW,
    PART_DOLL,
};

/* Where the middle of the shoulders is, the size of the arms, and their colours. */
typedef struct {
    float x;
    float y;
    float scale;
    Colour sleeve;
    Colour hand;
} Stance;

/* A weapon with no pose of its own is thrown, and is the paper doll's. */
typedef struct {
    char *pose;
    char *thrown;
} Kit;

static const Colour GLOVE = 0x8a5536;

static Markup markup_of(const char *text)
{
    return (Markup){text, (int)strlen(text)};
}

Figure archer_figure(const Mods *mods, const Profile *profile, int set)
{
    Figure figure = profile_figure(profile, set);
    const WeaponSet *weapon = &profile->sets[set];
    if (figure.is_doll || weapon->range <= 1 || (set == 0 && weapon->is_melee)) {
        return figure;
    }
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "monsters/%s", figure.art);
    if (set != 0 || mods_picture(mods, picture) == NULL) {
        text_copy(figure.weapon, sizeof figure.weapon, weapon->art);
    }
    return figure;
}

static void name_part(const char *weapon, int part, char picture[static PATH_SIZE])
{
    text_format(picture, PATH_SIZE, "%s/%s", part == PART_DOLL ? "doll/weapons" : "shooting",
                part == PART_THROW ? "thrown" : weapon);
}

void archer_sources(const Mods *mods, const char *weapon,
                    const ModPicture *sources[static ARCHER_PART_COUNT])
{
    for (int part = 0; part < ARCHER_PART_COUNT; part++) {
        char picture[PATH_SIZE];
        name_part(weapon, part, picture);
        sources[part] = mods_picture(mods, picture);
    }
}

/* Takes the next word of an attribute's value. */
static bool next_word(const char **list, char word[static ID_SIZE])
{
    if (*list == NULL) {
        return false;
    }
    *list += strspn(*list, " ");
    const size_t length = strcspn(*list, " \"");
    text_format(word, ID_SIZE, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

bool archer_is_drawn(const char *svg, const char *weapon)
{
    const char *list = svg != NULL ? svg_attribute(svg, "data-holds") : NULL;
    for (char word[ID_SIZE]; next_word(&list, word);) {
        if (strcmp(word, weapon) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_stance(const char *svg, Stance *stance)
{
    const char *list = svg != NULL ? svg_attribute(svg, "data-shooting") : NULL;
    char words[5][ID_SIZE];
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (!next_word(&list, words[i])) {
            return false;
        }
    }
    *stance = (Stance){strtof(words[0], NULL), strtof(words[1], NULL), strtof(words[2], NULL),
                       (Colour)strtoul(words[3] + 1, NULL, HEX_BASE) & COLOUR_WHITE,
                       (Colour)strtoul(words[4] + 1, NULL, HEX_BASE) & COLOUR_WHITE};
    return isfinite(stance->x + stance->y + stance->scale) && stance->scale > 0;
}

/* The doll's key colours for cloth and skin become the sleeve's and the hand's. */
static void dye(char *svg, const Stance *stance)
{
    for (char *mark = svg != NULL ? strchr(svg, '#') : NULL; mark != NULL;
         mark = strchr(mark + 1, '#')) {
        char *end = NULL;
        const unsigned long colour = strtoul(mark + 1, &end, HEX_BASE);
        const bool is_cloth = colour == palette_dye(PALETTE_CLOTH, 0).colour;
        if (end == mark + COLOUR_LENGTH &&
            (is_cloth || colour == palette_dye(PALETTE_SKIN, 0).colour)) {
            char digits[COLOUR_LENGTH + 1];
            text_format(digits, sizeof digits, "#%06x",
                        (unsigned)(is_cloth ? stance->sleeve : stance->hand));
            memcpy(mark, digits, COLOUR_LENGTH);
        }
    }
}

static char *read_part(const Painter *painter, const char *weapon, int part)
{
    char picture[PATH_SIZE];
    name_part(weapon, part, picture);
    return svg_read_latest(painter, picture);
}

static Kit kit_read(const Painter *painter, const char *weapon, const Stance *stance)
{
    Kit kit = {.pose = read_part(painter, weapon, PART_POSE)};
    if (kit.pose == NULL) {
        kit = (Kit){read_part(painter, weapon, PART_THROW), read_part(painter, weapon, PART_DOLL)};
    }
    dye(kit.pose, stance);
    dye(kit.thrown, stance);
    return kit;
}

static void kit_free(const Kit *kit)
{
    free(kit->pose);
    free(kit->thrown);
}

/* Opens a group in which a pose, whose shoulders are at (32, 34), fits the stance. */
static void write_placing(char placing[static PLACING_SIZE], const Stance *stance)
{
    text_format(placing, PLACING_SIZE,
                "<g transform=\"translate(%.1f %.1f) scale(%.2f) translate(-32 -34)\">",
                (double)stance->x, (double)stance->y, (double)stance->scale);
}

/* A mod's part takes its scale from the picture that it is put into. */
static char *checked(const Painter *painter, char *svg)
{
    SvgFacts facts;
    if (svg == NULL || painter->mods == NULL || painter->mods->picture_count == 0 ||
        (svg_check(svg, SVG_FIGURE_PIXELS, &facts, NULL) && facts.width > 0)) {
        return svg;
    }
    free(svg);
    return NULL;
}

static void lay_down_arms(char *svg)
{
    const char *list = svg_attribute(svg, "data-lowers");
    for (char id[ID_SIZE]; next_word(&list, id);) {
        const Markup group = svg_group(svg, id);
        if (group.length > 0) {
            memset(svg + (group.text - svg), ' ', (size_t)group.length);
        }
    }
}

static const char *last_closing(const char *svg)
{
    const char *last = NULL;
    for (const char *at = strstr(svg, "</g>"); at != NULL; at = strstr(at + 1, "</g>")) {
        last = at;
    }
    return last;
}

/* The far arm and the weapon go behind the body, and the near arm before everything. */
static char *join_pose(const char *svg, const Kit *kit, const Stance *stance)
{
    const Markup body = svg_group(svg, "body");
    if (body.length == 0) {
        return NULL;
    }
    char placing[PLACING_SIZE];
    write_placing(placing, stance);
    const Markup parts[] = {
        markup_of(placing),
        svg_group(kit->pose, "far"),
        svg_group(kit->pose, "weapon"),
        markup_of("</g>"),
        {body.text, (int)(last_closing(svg) - body.text)},
        markup_of(placing),
        svg_group(kit->pose, "near"),
        svg_group(kit->pose, "missile"),
        markup_of("<g transform=\"translate(11 28) rotate(-14) scale(.82) translate(-48.5 -40)\">"),
        svg_group(kit->thrown, "weapon"),
        markup_of("</g></g>"),
    };
    return svg_join((Markup){svg, (int)(body.text - svg)}, parts, COUNT_OF(parts));
}

char *archer_pose(const Painter *painter, const char *svg, const char *weapon)
{
    Stance stance;
    char *unarmed = read_stance(svg, &stance) ? strdup(svg) : NULL;
    if (unarmed == NULL) {
        return NULL;
    }
    lay_down_arms(unarmed);
    const Kit kit = kit_read(painter, weapon, &stance);
    char *posed = join_pose(unarmed, &kit, &stance);
    kit_free(&kit);
    free(unarmed);
    return checked(painter, posed);
}

SDL_Surface *archer_arm(const Painter *painter, SDL_Surface *figure, const char *weapon)
{
    if (figure == NULL) {
        return NULL;
    }
    const Kit kit = kit_read(painter, weapon, &(Stance){.hand = GLOVE});
    const Markup parts[] = {svg_group(kit.pose, "weapon"), svg_group(kit.pose, "missile"),
                            svg_group(kit.thrown, "weapon")};
    char *svg = kit.pose != NULL
                    ? checked(painter, svg_join(svg_opening(kit.pose), parts, COUNT_OF(parts)))
                    : NULL;
    kit_free(&kit);
    const int side = int_min(figure->w, figure->h);
    SDL_Surface *held = svg_rasterise(svg, (float)side / ART_TILE);
    free(svg);
    if (held != NULL) {
        /* At the front, and halfway up. */
        SDL_SetSurfaceBlendMode(held, SDL_BLENDMODE_BLEND);
        SDL_BlitSurface(held, NULL, figure,
                        &(SDL_Rect){figure->w - side, (figure->h - side) / 2, 0, 0});
        SDL_FreeSurface(held);
    }
    return figure;
}
