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

/* Cells of scenes and choices that do nothing, and facts that they or battles need in vain. */
void audit_scenes(const Catalogue *catalogue, Faults *faults);

/* The facts of one `needs` that are never set. */
void audit_needs(const FactList *needs, const Facts *ever_set, Place place, Faults *faults);

/* Where its row was last written. */
Place audit_place_of_stop(const Catalogue *catalogue, const Stop *stop, const char *column);

/* That every road of the campaign ends, and that each of its stops and choices can be reached. */
void audit_ways(const Catalogue *catalogue, const CampaignRow *row, Faults *faults);

/* The order of each campaign's chapters and stops, and then audit_ways. Returns false, at once, if
 * one is past its limits. */
bool audit_road(const Catalogue *catalogue, Faults *faults);

#endif
