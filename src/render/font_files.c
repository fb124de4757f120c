#include "render/font_files.h"

#include "base/text.h"

#include <SDL_ttf.h>

enum {
    PROBE_SIZE = 12
};

/* Plain faces that cover many scripts. */
static const char *const STAND_INS = "DejaVu Sans,Noto Sans,sans-serif:weight=80";

static bool start(FontFiles *files)
{
    if (files->config == NULL && (files->config = FcInitLoadConfigAndFonts()) != NULL) {
        FcConfigAppFontAddDir(files->config, (const FcChar8 *)files->own_folder);
    }
    return files->config != NULL;
}

void font_files_free(FontFiles *files)
{
    for (int i = 0; i < COUNT_OF(files->stand_ins); i++) {
        if (files->stand_ins[i] != NULL) {
            FcFontSetDestroy(files->stand_ins[i]);
        }
    }
    if (files->config != NULL) {
        FcConfigDestroy(files->config);
    }
}

/* The fonts of one set, best first, for the caller to destroy; or NULL. */
static FcFontSet *sorted(FontFiles *files, FcSetName set_name, const char *pattern)
{
    FcFontSet *set = start(files) ? FcConfigGetFonts(files->config, set_name) : NULL;
    FcPattern *wanted = set != NULL ? FcNameParse((const FcChar8 *)pattern) : NULL;
    if (wanted == NULL) {
        return NULL;
    }
    FcConfigSubstitute(files->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcFontSet *fonts = FcFontSetSort(files->config, &set, 1, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return fonts;
}

static const char *text_of(const FcPattern *font, const char *property)
{
    FcChar8 *text = NULL;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? (const char *)text : "";
}

static bool is_marked(const FcPattern *font, const char *property)
{
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

/* Text is drawn at any size and then tinted, so bitmaps and colour emoji are of no use. */
static const FcPattern *first_with(const FcFontSet *fonts, uint32_t character)
{
    for (int i = 0; fonts != NULL && i < fonts->nfont; i++) {
        const FcPattern *font = fonts->fonts[i];
        FcCharSet *characters = NULL;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) && is_marked(font, FC_OUTLINE) &&
            !is_marked(font, FC_COLOR)) {
            return font;
        }
    }
    return NULL;
}

static FontFile file_of(const FcPattern *font)
{
    FontFile file = {.path = text_of(font, FC_FILE)};
    FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
    return file;
}

bool font_files_face(FontFiles *files, const char *name, const char *pattern, FaceFile *face)
{
    *face = (FaceFile){0};
    text_format(face->path, sizeof face->path, "%s/%s.ttf", files->own_folder, name);
    TTF_Font *own = TTF_OpenFont(face->path, PROBE_SIZE);
    if (own != NULL) {
        TTF_CloseFont(own);
        return true;
    }
    FcFontSet *fonts = sorted(files, FcSetSystem, pattern);
    const FcPattern *font = first_with(fonts, 'a');
    const FontFile file = font != NULL ? file_of(font) : font_files_with(files, 'a');
    if (file.path != NULL) {
        text_copy(face->path, sizeof face->path, file.path);
        face->index = file.index;
        face->is_stand_in = font == NULL || !text_same(text_of(font, FC_POSTSCRIPT_NAME), name);
    }
    if (fonts != NULL) {
        FcFontSetDestroy(fonts);
    }
    return file.path != NULL;
}

FontFile font_files_with(FontFiles *files, uint32_t character)
{
    for (int i = 0; i < COUNT_OF(files->stand_ins); i++) {
        if (files->stand_ins[i] == NULL) {
            files->stand_ins[i] = sorted(files, i == 0 ? FcSetApplication : FcSetSystem, STAND_INS);
        }
        const FcPattern *font = first_with(files->stand_ins[i], character);
        if (font != NULL) {
            return file_of(font);
        }
    }
    return (FontFile){0};
}
