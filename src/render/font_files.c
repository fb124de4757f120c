#include "render/font_files.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEPTH_MAX = 5,
    PROBE_SIZE = 12,
    BLOCK_SIZE = 128,
    NAMES_SIZE = 512,
};

/* Plain faces that cover many scripts, tried before the rest. */
static const char *const BROAD_FONTS[] = {
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansCJK-Regular.ttc",
    "DroidSansFallbackFull.ttf",
};

/* Colour emoji come in one fixed size, so they are of no use here. */
static bool is_font(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix != NULL && strstr(name, "Emoji") == NULL &&
           (text_same(suffix, ".ttf") || text_same(suffix, ".otf") || text_same(suffix, ".ttc"));
}

static void scan(FontFiles *files, const char *folder, int depth)
{
    NameList list;
    if (depth > DEPTH_MAX || !platform_list(folder, "", &list, NULL)) {
        return;
    }
    for (int i = 0; i < list.count && files->count < FONT_FILES_MAX; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, list.names[i]);
        if (is_font(list.names[i])) {
            files->paths[files->count] = strdup(path);
            files->count += files->paths[files->count] != NULL;
        } else if (platform_is_folder(path)) {
            scan(files, path, depth + 1);
        }
    }
    name_list_free(&list);
}

void font_files_scan(FontFiles *files, const char *folder)
{
    if (folder != NULL) {
        scan(files, folder, 0);
        return;
    }
    char path[PATH_SIZE];
    for (int i = 0; platform_font_folder(i, path, sizeof path); i++) {
        scan(files, path, 0);
    }
}

void font_files_free(FontFiles *files)
{
    while (files->stand_in_count > 0) {
        TTF_CloseFont(files->stand_ins[--files->stand_in_count].font);
    }
    while (files->count > 0) {
        free(files->paths[--files->count]);
    }
}

/* The open font, for the caller to close, if the file has the character; otherwise NULL. */
static TTF_Font *probe(const FontFiles *files, int file, uint32_t character)
{
    TTF_Font *font = TTF_OpenFont(files->paths[file], PROBE_SIZE);
    if (font != NULL && !TTF_GlyphIsProvided32(font, character)) {
        TTF_CloseFont(font);
        return NULL;
    }
    return font;
}

static int find_name(const FontFiles *files, const char *name)
{
    for (int file = 0; file < files->count; file++) {
        if (text_same(file_name(files->paths[file]), name)) {
            return file;
        }
    }
    return NONE;
}

int font_files_named(const FontFiles *files, const char *names)
{
    char copy[NAMES_SIZE];
    text_copy(copy, sizeof copy, names);
    char *rest = copy;
    for (const char *name; (name = text_split(&rest, " ")) != NULL;) {
        const int file = find_name(files, name);
        TTF_Font *font = file != NONE ? probe(files, file, 'a') : NULL;
        if (font != NULL) {
            TTF_CloseFont(font);
            return file;
        }
    }
    return NONE;
}

static bool adopt(FontFiles *files, int file, uint32_t character)
{
    TTF_Font *font = file != NONE ? probe(files, file, character) : NULL;
    if (font != NULL) {
        files->stand_ins[files->stand_in_count].file = file;
        files->stand_ins[files->stand_in_count++].font = font;
    }
    return font != NULL;
}

static int search(FontFiles *files, uint32_t character)
{
    for (int i = 0; i < COUNT_OF(BROAD_FONTS); i++) {
        const int file = find_name(files, BROAD_FONTS[i]);
        if (adopt(files, file, character)) {
            return file;
        }
    }
    for (int file = 0; file < files->count; file++) {
        if (adopt(files, file, character)) {
            return file;
        }
    }
    files->unknown_blocks[files->unknown_block_count++] = character / BLOCK_SIZE;
    return NONE;
}

int font_files_with(FontFiles *files, uint32_t character)
{
    for (int i = 0; i < files->stand_in_count; i++) {
        if (TTF_GlyphIsProvided32(files->stand_ins[i].font, character)) {
            return files->stand_ins[i].file;
        }
    }
    for (int i = 0; i < files->unknown_block_count; i++) {
        if (files->unknown_blocks[i] == character / BLOCK_SIZE) {
            return NONE;
        }
    }
    const bool has_room =
        files->stand_in_count < STAND_INS_MAX && files->unknown_block_count < UNKNOWN_BLOCKS_MAX;
    return has_room ? search(files, character) : NONE;
}
