/* Every map in a list. It takes a side's place on the Skirmish screen, so that the field and the
 * odds can follow the choice. */
#ifndef SCREENS_SKIRMISH_MAP_LIST_H
#define SCREENS_SKIRMISH_MAP_LIST_H

#include "content/catalogue.h"
#include "ui/ui.h"

typedef struct {
    int chosen;
    int choose; /* sent with a map, when it is clicked or focused */
    int close;
} MapListActions;

void map_list_describe(Ui *ui, Box box, const Catalogue *catalogue, MapListActions actions);

#endif
