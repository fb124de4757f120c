/* What a mod does, found by comparing the catalogues with it and without it. */
#ifndef CONTENT_MOD_CHANGES_H
#define CONTENT_MOD_CHANGES_H

#include "content/catalogue.h"

typedef struct {
    const char *table; /* "monsters" */
    const char *noun;  /* "monster" */
    const char *icon;
    char id[NAME_SIZE];
    char name[NAME_SIZE];
    char detail[2 * NAME_SIZE]; /* of a changed row, as much as fits: "hp 36 to 50, spells" */
    char *columns;              /* of a changed row, all of them: "hp,spells"; otherwise NULL */
    bool is_new;
    Figure figure; /* a monster's; otherwise its `art` is empty */
} ModChange;

/* Owns its list. */
typedef struct {
    ModChange *list;
    int count;
} ModChanges;

/* The rows of every table, and the maps, experience tables and pictures, that are new or different.
 * The list stops short if memory runs out. */
ModChanges mod_changes_find(const Catalogue *without, const Catalogue *with);
void mod_changes_free(ModChanges *changes);

#endif
