/* What the contact sheets show. Each function fills an open album. */
#ifndef SHEETS_SUBJECTS_H
#define SHEETS_SUBJECTS_H

#include "content/catalogue.h"
#include "sheets/album.h"

enum {
    PLAY_TILE = 48 /* pixels */
};

typedef void Subject(Album *album, const Catalogue *catalogue);

/* At play size: on stone, on grass and as a silhouette. */
Subject show_monsters;
Subject show_monsters_large;

/* Each class with every head, and then every part of the paper doll. */
Subject show_heroes;
Subject show_heroes_large;

/* A patch of each kind at play size, on bare earth. */
Subject show_terrain;

/* Doors, bars, chasms and fire on one map, and frames of each as it changes. */
Subject show_ground;

/* Every map, whole, in the order of the campaign. */
Subject show_maps;

/* Every spell, condition and item, under its icon. */
Subject show_magic;

/* Frames of the gazes, breaths and rays in battle, and of the dice as a hero is rolled. */
Subject show_powers;
Subject show_dice;

/* Speech, the marks of what is coming, and frames of its coming. */
Subject show_triggers;

/* A crowded melee under a cloud, on several floors and at several zooms. */
Subject show_melee;

/* Each course on a shortlist as advice, over the one before it as what was played. */
Subject show_sketches;

/* Every monster with each missile weapon that it carries, and then with a bow. */
Subject show_archers;

/* Each speaker's face, large and as a battle shows it. */
Subject show_faces;

Subject show_perks;
Subject show_icons;
Subject show_pictures;

#endif
