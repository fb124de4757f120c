/* Rows that are each sound can still add up to a creature or a battle that cannot be made. */
#ifndef ARENA_INSPECTION_H
#define ARENA_INSPECTION_H

#include "content/catalogue.h"

/* Makes every monster, a hero of every class, the ready-made party, and every encounter at its
 * hardest, and reports those that fail. */
void inspect_catalogue(const Catalogue *catalogue, Faults *faults);

#endif
