/* Points the references in a catalogue's rows at the rows that they name, while it is loading. */
#ifndef CONTENT_LINK_H
#define CONTENT_LINK_H

#include "content/catalogue.h"

/* Fails, with suggestions, if there is no such row. */
typedef bool Linker(Catalogue *catalogue, Reference *reference, Error *error);

Linker link_spell;
Linker link_affect;
Linker link_item;
Linker link_weapon;
Linker link_monster;
Linker link_map;

/* These report a failure as a fault at `place`. */
void link_one(Catalogue *catalogue, Linker *linker, Reference *reference, Place place,
              Faults *faults);
void link_stock(Catalogue *catalogue, Linker *linker, Stock *stock, Place place, Faults *faults);

#endif
