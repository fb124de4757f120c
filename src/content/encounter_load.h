/* Reads the campaign's tables into a catalogue that already has its other rows. */
#ifndef CONTENT_ENCOUNTER_LOAD_H
#define CONTENT_ENCOUNTER_LOAD_H

#include "content/catalogue.h"

/* Leaves chapters and encounters in campaign order. The catalogue owns them, even after a fault. */
void encounters_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
