/* The mods that there are to choose from. */
#ifndef GAME_FOUND_MODS_H
#define GAME_FOUND_MODS_H

#include "game/game.h"

enum {
    FOUND_MODS_MAX = 256
};

typedef enum {
    MOD_OFF,
    MOD_IN_USE,
    MOD_FAULTY,  /* chosen, but left out */
    MOD_MISSING, /* chosen, but its folder is gone */
} ModState;

typedef struct {
    char name[NAME_SIZE]; /* of its folder */
    char path[PATH_SIZE];
    ModState state;
    int place; /* among Settings.mods; NONE if it is off, or comes from the command line */
} FoundMod;

/* The wanted mods in their order, and then the others by name. */
typedef struct {
    FoundMod mods[FOUND_MODS_MAX];
    int count;
    bool is_cut_short;
} FoundMods;

void found_mods_read(FoundMods *found, const Game *game);

/* The mod of that name, or NONE. */
int found_mods_find(const FoundMods *found, const char *name);

#endif
