/* Finds the font files on this system, and which of them has a character. */
#ifndef RENDER_FONT_FILES_H
#define RENDER_FONT_FILES_H

#include "base/core.h"

#include <SDL_ttf.h>

enum {
    FONT_FILES_MAX = 4096,
    STAND_INS_MAX = 32,
    UNKNOWN_BLOCKS_MAX = 64,
};

/* Starts zeroed. Files are named by their index. SDL_ttf must be running. */
typedef struct {
    char *paths[FONT_FILES_MAX];
    int count;

    /* Files that have supplied a character before are asked first, and kept open for that. */
    struct {
        int file;
        TTF_Font *font;
    } stand_ins[STAND_INS_MAX];
    int stand_in_count;

    /* Stretches of Unicode for which a search of every file has already failed. */
    uint32_t unknown_blocks[UNKNOWN_BLOCKS_MAX];
    int unknown_block_count;
} FontFiles;

/* Adds the fonts in a folder and its subfolders or, given NULL, in the system's font folders. */
void font_files_scan(FontFiles *files, const char *folder);
void font_files_free(FontFiles *files);

/* The first of some file names, parted by spaces, that is here and can be opened; or NONE. */
int font_files_named(const FontFiles *files, const char *names);

/* A file that has the character, or NONE. */
int font_files_with(FontFiles *files, uint32_t character);

#endif
