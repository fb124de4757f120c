/* Loads the heroes' tables, and links them to the rest of the catalogue. */
#ifndef CONTENT_HERO_LOAD_H
#define CONTENT_HERO_LOAD_H

#include "content/catalogue.h"

/* Fills in `catalogue->heroes`, once its items, spells and affects are there. The tables are fit
 * to use only if `faults` gained no error, but must be freed either way. */
void hero_tables_load(Catalogue *catalogue, Folders folders, Faults *faults);
void hero_tables_free(HeroTables *tables);

#endif
