/* The mods that there are to choose from, and what one of them does. */
#ifndef SCREENS_SETTINGS_FOUND_MODS_H
#define SCREENS_SETTINGS_FOUND_MODS_H

#include "content/mod_changes.h"
#include "game/game.h"

enum {
    FOUND_MODS_MAX = 256,
    REVIEW_FAULTS_SIZE = 16 * 1024,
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

/* Starts zeroed, and owns its changes. */
typedef struct {
    char blurb[ERROR_SIZE];
    char faults[REVIEW_FAULTS_SIZE]; /* a line each */
    int error_count;
    int warning_count;
    ModChanges changes;
} ModReview;

void found_mods_read(FoundMods *found, const Game *game);

/* The mod of that name, or NONE. */
int found_mods_find(const FoundMods *found, const char *name);

/* Reads the mod afresh, on top of those in use before it, and replaces the review. */
void mod_review(ModReview *review, const Game *game, const FoundMod *mod);

#endif
