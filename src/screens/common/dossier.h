/* The inspector's text: a creature's conditions, weapons, traits and spells, each described. */
#ifndef SCREENS_COMMON_DOSSIER_H
#define SCREENS_COMMON_DOSSIER_H

#include "battle/battle.h"

enum {
    DOSSIER_SIZE = 16384,
    DOSSIER_ENTRIES_MAX = 128,
};

typedef struct {
    char text[DOSSIER_SIZE]; /* lines with spans in them */
    int entry_count;
    struct {
        size_t start; /* of the line with its name, under which is what it does */
        const char *icon;
    } entries[DOSSIER_ENTRIES_MAX];
} DossierPage;

void dossier_write(const Catalogue *catalogue, const Battle *battle, CreatureId who,
                   DossierPage *page);

#endif
