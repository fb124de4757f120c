/* Rows that are each sound can still add up to a creature or a battle that cannot be made. */
#ifndef SIM_INSPECTION_H
#define SIM_INSPECTION_H

#include "content/catalogue.h"

/* Makes every monster, a hero of every class, the ready-made party at every level, every encounter
 * at every difficulty and every line-up. Reports those that fail, and sides that cannot meet. */
void inspect_catalogue(const Catalogue *catalogue, Faults *faults);

#endif
