/* Finds the file of a face, and one that has a character: among the game's own fonts, and then
 * among the system's. */
#ifndef RENDER_FONT_FILES_H
#define RENDER_FONT_FILES_H

#include "base/platform.h"

#include <fontconfig/fontconfig.h>

/* Starts zeroed but for the folder. Fontconfig is started when it is first needed. */
typedef struct {
    char own_folder[PATH_SIZE]; /* It need not exist. */
    FcConfig *config;
    /* The game's own and the system's, each with the plainest first. */
    FcFontSet *stand_ins[2];
} FontFiles;

typedef struct {
    const char *path; /* NULL for none. */
    int index;        /* A file may hold several fonts. */
} FontFile;

typedef struct {
    char path[PATH_SIZE];
    int index;
    bool is_stand_in;
} FaceFile;

void font_files_free(FontFiles *files);

/* NAME.ttf in the game's own folder, or else the best match for a fontconfig pattern, which is a
 * stand-in unless `name` is its PostScript name. False if there is no font at all. SDL_ttf must be
 * running. */
bool font_files_face(FontFiles *files, const char *name, const char *pattern, FaceFile *face);

/* Its path is good until font_files_free. */
FontFile font_files_with(FontFiles *files, uint32_t character);

#endif
