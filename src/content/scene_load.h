/* Loads the scenes and choices tables, once the chapters are in their order. */
#ifndef CONTENT_SCENE_LOAD_H
#define CONTENT_SCENE_LOAD_H

#include "content/catalogue.h"

void scenes_load(Catalogue *catalogue, Folders folders, Faults *faults);

#endif
