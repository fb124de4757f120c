/* Loads the triggers table, once the encounters are in their order. */
#ifndef CONTENT_TRIGGER_LOAD_H
#define CONTENT_TRIGGER_LOAD_H

#include "content/catalogue.h"

void triggers_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
