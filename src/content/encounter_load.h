/* Loads the chapters and encounters tables, once the campaigns are known. */
#ifndef CONTENT_ENCOUNTER_LOAD_H
#define CONTENT_ENCOUNTER_LOAD_H

#include "content/catalogue.h"

/* Leaves them in the order of the roads. Returns false if a table that they name is empty. */
bool encounters_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
