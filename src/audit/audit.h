/* What `azurefire check` and the Mods page find wrong with data that has loaded. None of it stops
 * the data from being played. */
#ifndef AUDIT_AUDIT_H
#define AUDIT_AUDIT_H

#include "content/catalogue.h"

/* All of those below, and then inspect_catalogue. */
void audit_catalogue(const Catalogue *catalogue, Faults *faults);

/* Pictures that a row names and nobody has, and those of a mod that nothing shows. */
void audit_pictures(const Catalogue *catalogue, Faults *faults);

/* Blanks in descriptions and hints that stand for nothing. */
void audit_texts(const Catalogue *catalogue, Faults *faults);

/* Cells that will have no effect, or less than they say. */
void audit_cells(const Catalogue *catalogue, Faults *faults);

/* Perks that no hero could ever take. */
void audit_perks(const Catalogue *catalogue, Faults *faults);

/* Triggers that can never fire, and facts that are needed and never set. */
void audit_triggers(const Catalogue *catalogue, Faults *faults);

/* Rows that add up to more than a pack, a creature or a battle can hold. */
void audit_limits(const Catalogue *catalogue, Faults *faults);

/* The order of chapters and battles. Returns false, at once, if no campaign could begin. */
bool audit_road(const Catalogue *catalogue, Faults *faults);

#endif
