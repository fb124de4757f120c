/* Holds the declared flags that rows use to the flags table, while a catalogue is loading. */
#ifndef CONTENT_FLAGS_LINK_H
#define CONTENT_FLAGS_LINK_H

#include "content/catalogue.h"

/* Before any table that uses them. */
void flags_load(Catalogue *catalogue, Folders folders, Faults *faults);

/* In every column of flags or of effects, puts each declared flag's id in place of what was written
 * for it, and reports a word that names none. */
void flags_link(const Catalogue *catalogue, const Schema *schema, const Rows *rows, Faults *faults);

/* A hero's flags come from three tables, and must fit in one set. */
void flags_check_classes(const HeroTables *tables, const Rows *classes, Faults *faults);

#endif
