/* The mods that a catalogue was read with: their names, and the pictures that they bring. */
#ifndef CONTENT_MODS_H
#define CONTENT_MODS_H

#include "base/file.h"
#include "content/rows.h"

enum {
    MODS_MAX = 32,
    PICTURE_BYTES_MAX = 4 * MEBIBYTE,
    PICTURES_MAX = 2000, /* in one mod */
};

typedef struct {
    char name[NAME_SIZE]; /* as in assets/art, with no suffix: "monsters/bog-wight" */
    char *path;
    bool is_png;
} ModPicture;

/* Starts zeroed, and owns what it points at. */
typedef struct {
    char (*names)[NAME_SIZE];
    int count;
    ModPicture *pictures;
    int picture_count;
    Lookup picture_names; /* the last of each */
} Mods;

/* What a mod is called: the last part of its folder's path. */
void mod_name(const char *folder, char name[static NAME_SIZE]);

/* Adds a mod, with every picture in it that can be drawn; the others are faults. */
void mods_add(Mods *mods, const char *folder, Faults *faults);
void mods_free(Mods *mods);

/* Adds a copy of a picture that is known to be sound. False when memory runs out. */
bool mods_keep_picture(Mods *mods, const ModPicture *picture);

/* Finds the damage that shows only when a PNG is unpacked, which is too slow for every start. */
void mods_unpack_pictures(const Mods *mods, Faults *faults);

bool mods_have(const Mods *mods, const char *name);

/* The last mod's picture of that name, or NULL. `mods` may be NULL. */
const ModPicture *mods_picture(const Mods *mods, const char *name);

/* Sets `art` to `id` if a mod has a picture called that in the folder, such as "monsters". */
void mods_prefer_picture(const Mods *mods, const char *folder, const char *id,
                         char art[static ID_SIZE]);

/* A mod is a folder, and two folders may differ only when folded; so only A to Z have no case. */
bool mod_names_equal(const char *a, const char *b);

#endif
