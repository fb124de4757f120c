/* Loads terrain.tsv into a catalogue that has its spells. */
#ifndef CONTENT_TERRAIN_LOAD_H
#define CONTENT_TERRAIN_LOAD_H

#include "content/catalogue.h"

/* False if the table could not be read, so that no map can be. */
bool terrain_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
