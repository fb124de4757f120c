/* Loads the campaigns and all their tables into a catalogue that already has its other rows, and
 * lays out each one's road. */
#ifndef CONTENT_CAMPAIGN_LOAD_H
#define CONTENT_CAMPAIGN_LOAD_H

#include "content/catalogue.h"

/* The catalogue owns the rows, even after a fault. */
void campaigns_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
