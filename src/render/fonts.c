#include "render/fonts.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"
#include "render/font_files.h"
#include "render/raster.h"

#include <SDL_ttf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPEN_FONTS_MAX = 48,
    WIDTHS_KEPT = 8192,
    PIECE_SIZE = 1024,
    /* SDL_ttf takes whole points. At this resolution a point is an eighth of a pixel. */
    POINTS_PER_PIXEL = 8,
    DOTS_PER_INCH = 72 / POINTS_PER_PIXEL,
    HEBREW_FIRST = 0x0590,
    ARABIC_FIRST = 0x0600,
    ARABIC_LAST = 0x06FF,
};

/* As shares of the font's size. */
static const float ABOVE_BASELINE = 1.15F;
static const float BELOW_BASELINE = 0.45F;

/* The stand-ins that are named are those nearest in width. */
#define SANS "Lato,Carlito,Liberation Sans,sans-serif"

static const struct {
    const char *name;
    const char *pattern;
} FACES[FACE_COUNT] = {
    [FACE_REGULAR] = {"Lato-Regular", SANS ":regular"},
    [FACE_BOLD] = {"Lato-Bold", SANS ":bold"},
    [FACE_BLACK] = {"Lato-Black", SANS ":black"},
    [FACE_SERIF] = {"Vollkorn-Bold", "Vollkorn,Liberation Serif,serif:bold"},
    [FACE_CAPITALS] = {"Lato-Bold", SANS ":bold"},
};

typedef struct {
    FontFile file;
    int size;
    TTF_Font *font;
} OpenFont;

struct Fonts {
    FontFiles files;
    FaceFile faces[FACE_COUNT];
    /* Each face's file, once it is needed. FreeType reads a glyph again whenever it draws one. */
    struct {
        char *bytes;
        size_t size;
    } held[FACE_COUNT];
    bool are_preferred;
    float scale;
    OpenFont open[OPEN_FONTS_MAX];
    int open_count;

    /* Screens are measured again on every tick, and shaping is slow. */
    struct {
        uint64_t key;
        float width;
    } widths[WIDTHS_KEPT];
};

static bool choose_faces(Fonts *fonts)
{
    fonts->are_preferred = true;
    for (int face = 0; face < FACE_COUNT; face++) {
        FaceFile *found = &fonts->faces[face];
        if (!font_files_face(&fonts->files, FACES[face].name, FACES[face].pattern, found)) {
            return false;
        }
        fonts->are_preferred &= !found->is_stand_in;
    }
    return true;
}

Fonts *fonts_open(const char *root, Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts == NULL) {
        TTF_Quit();
        error_set(error, "out of memory");
        return NULL;
    }
    fonts->scale = 1;
    text_format(fonts->files.own_folder, sizeof fonts->files.own_folder, "%s/assets/fonts", root);
    if (!choose_faces(fonts)) {
        fonts_close(fonts);
        error_set(error, "no font was found: install Lato and Vollkorn, or any TrueType font");
        return NULL;
    }
    return fonts;
}

static void close_open_fonts(Fonts *fonts)
{
    while (fonts->open_count > 0) {
        TTF_CloseFont(fonts->open[--fonts->open_count].font);
    }
}

void fonts_close(Fonts *fonts)
{
    if (fonts != NULL) {
        close_open_fonts(fonts);
        for (int face = 0; face < FACE_COUNT; face++) {
            free(fonts->held[face].bytes);
        }
        font_files_free(&fonts->files);
        free(fonts);
        TTF_Quit();
    }
}

bool fonts_are_preferred(const Fonts *fonts)
{
    return fonts->are_preferred;
}

void fonts_set_scale(Fonts *fonts, float scale)
{
    if (fonts->scale != scale) {
        fonts->scale = scale;
        close_open_fonts(fonts);
        SDL_zeroa(fonts->widths);
    }
}

/* From memory for a face's own file, unless it is a large one. */
static SDL_RWops *open_file(Fonts *fonts, const char *path)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        if (strcmp(fonts->faces[face].path, path) != 0) {
            continue;
        }
        if (fonts->held[face].bytes == NULL) {
            fonts->held[face].bytes = file_read(path, MEBIBYTE, &fonts->held[face].size, NULL);
        }
        if (fonts->held[face].bytes != NULL) {
            return SDL_RWFromConstMem(fonts->held[face].bytes, (int)fonts->held[face].size);
        }
    }
    return SDL_RWFromFile(path, "rb");
}

static bool is_same_file(FontFile a, FontFile b)
{
    return a.index == b.index && (a.path == b.path || strcmp(a.path, b.path) == 0);
}

/* Good until the next call. */
static TTF_Font *font_at(Fonts *fonts, FontFile file, int size)
{
    for (int i = 0; i < fonts->open_count; i++) {
        if (fonts->open[i].size == size && is_same_file(fonts->open[i].file, file)) {
            return fonts->open[i].font;
        }
    }
    if (fonts->open_count == OPEN_FONTS_MAX) {
        close_open_fonts(fonts);
    }
    const int points = int_max(1, (int)((float)size * fonts->scale * POINTS_PER_PIXEL));
    TTF_Font *font = TTF_OpenFontIndexDPIRW(open_file(fonts, file.path), true, points, file.index,
                                            DOTS_PER_INCH, DOTS_PER_INCH);
    if (font != NULL) {
        /* Letters sit between pixels, so that text takes the same room at every scale. */
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
        fonts->open[fonts->open_count++] = (OpenFont){file, size, font};
    }
    return font;
}

static FontFile file_for(Fonts *fonts, Font font, uint32_t character)
{
    /* The serif's figures are old-style, and its 1 reads as a small I. */
    const bool is_figure = font.face == FACE_SERIF && character >= '0' && character <= '9';
    const FaceFile *face = &fonts->faces[is_figure ? FACE_BOLD : font.face];
    const FontFile own = {face->path, face->index};
    TTF_Font *opened = character > '~' ? font_at(fonts, own, font.size) : NULL;
    if (opened == NULL || TTF_GlyphIsProvided32(opened, character)) {
        return own;
    }
    const FontFile other = font_files_with(&fonts->files, character);
    return other.path != NULL ? other : own;
}

/* A stretch of text that one font can draw in one go. */
typedef struct {
    char text[PIECE_SIZE];
    TTF_Font *font; /* NULL if it would not open. */
} FontRun;

static void set_direction(TTF_Font *font, uint32_t character)
{
    const bool is_backwards = character >= HEBREW_FIRST && character <= ARABIC_LAST;
    TTF_SetFontDirection(font, is_backwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, !is_backwards              ? "Zzzz"
                                : character < ARABIC_FIRST ? "Hebr"
                                                           : "Arab");
}

static uint32_t next_drawn(Font font, const char **text)
{
    const uint32_t character = utf8_next(text);
    return font.face == FACE_CAPITALS ? utf8_capital(character) : character;
}

/* A space stays in its piece, to keep words in order. */
static void take_piece(Fonts *fonts, Font font, const char **text, const char *end, FontRun *piece)
{
    const uint32_t first = next_drawn(font, text);
    const FontFile file = file_for(fonts, font, first);
    size_t used = utf8_encode(first, piece->text);
    while (*text < end && used < PIECE_SIZE / 2) {
        const char *next = *text;
        const uint32_t character = next_drawn(font, &next);
        if (character != ' ' && !is_same_file(file_for(fonts, font, character), file)) {
            break;
        }
        used += utf8_encode(character, piece->text + used);
        *text = next;
    }
    piece->text[used] = '\0';
    piece->font = font_at(fonts, file, font.size);
    if (piece->font != NULL) {
        set_direction(piece->font, first);
    }
}

static int piece_width(const FontRun *piece)
{
    int width = 0;
    if (piece->font != NULL) {
        TTF_SizeUTF8(piece->font, piece->text, &width, NULL);
    }
    return width;
}

static float measure(void *context, Font font, const char *text, size_t length)
{
    Fonts *fonts = context;
    uint64_t key = hash_number(hash_number(HASH_START, font.face), (uint64_t)font.size);
    for (size_t i = 0; i < length; i++) {
        key = hash_number(key, (unsigned char)text[i]);
    }
    const size_t slot = key % WIDTHS_KEPT;
    if (fonts->widths[slot].key != key) {
        int pixels = 0;
        FontRun piece;
        for (const char *end = text + length; text < end; pixels += piece_width(&piece)) {
            take_piece(fonts, font, &text, end, &piece);
        }
        fonts->widths[slot].key = key;
        fonts->widths[slot].width = (float)pixels / fonts->scale;
    }
    return fonts->widths[slot].width;
}

Ruler fonts_ruler(Fonts *fonts)
{
    return (Ruler){measure, fonts};
}

int fonts_baseline(const Fonts *fonts, Font font)
{
    return (int)ceilf((float)font.size * fonts->scale * ABOVE_BASELINE);
}

static void draw_piece(const FontRun *piece, SDL_Surface *surface, int x, int baseline)
{
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, SDL_ALPHA_OPAQUE};
    SDL_Surface *drawn =
        piece->font != NULL ? TTF_RenderUTF8_Blended(piece->font, piece->text, white) : NULL;
    if (drawn != NULL) {
        /* The first has nothing to be blended with. */
        SDL_SetSurfaceBlendMode(drawn, x == 0 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_BlitSurface(drawn, NULL, surface,
                        &(SDL_Rect){x, baseline - TTF_FontAscent(piece->font), 0, 0});
        SDL_FreeSurface(drawn);
    }
}

SDL_Surface *fonts_render(Fonts *fonts, Font font, const char *text, size_t length)
{
    const int baseline = fonts_baseline(fonts, font);
    SDL_Surface *surface =
        raster_create((int)ceilf(measure(fonts, font, text, length) * fonts->scale),
                      baseline + (int)ceilf((float)font.size * fonts->scale * BELOW_BASELINE));
    int x = 0;
    FontRun piece;
    for (const char *end = text + length; surface != NULL && text < end;) {
        take_piece(fonts, font, &text, end, &piece);
        draw_piece(&piece, surface, x, baseline);
        x += text < end ? piece_width(&piece) : 0;
    }
    return raster_flood(surface, COLOUR_WHITE);
}
