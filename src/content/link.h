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
Linker link_chapter;
Linker link_campaign; /* an empty one is the first */

/* What a `speaker` cell means. "thief" is both a monster and a class, and means the monster only in
 * a battle that has one. `battle` may be NULL. */
TriggerSpeaker link_speaker(const Catalogue *catalogue, const char *cell, const Encounter *battle);

/* The catalogue takes over the rows' origins and texts. */
void link_keep_rows(Catalogue *catalogue, const Schema *schema, Rows *rows);

Targets spell_targets(const Catalogue *catalogue);
Targets affect_targets(const Catalogue *catalogue);
Targets item_targets(const Catalogue *catalogue);
Targets monster_targets(const Catalogue *catalogue);

/* Whether a link that failed needs no fault of its own, as its empty cell has been refused. */
bool link_is_told(const Reference *reference, const Faults *faults);

/* These report a failure as a fault at `place`. */
void link_one(Catalogue *catalogue, Linker *linker, Reference *reference, Place place,
              Faults *faults);
void link_spells(Catalogue *catalogue, Stock *stock, Place place, Faults *faults);
void link_affects(Catalogue *catalogue, Stock *stock, Place place, Faults *faults);
void link_items(Catalogue *catalogue, Stock *stock, Place place, Faults *faults);
void link_monsters(Catalogue *catalogue, Stock *stock, Place place, Faults *faults);

#endif
