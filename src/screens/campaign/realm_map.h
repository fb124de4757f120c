/* The map of a campaign, with the road and a mark for each stop that the party knows of. */
#ifndef SCREENS_CAMPAIGN_REALM_MAP_H
#define SCREENS_CAMPAIGN_REALM_MAP_H

#include "screens/campaign/road_chart.h"
#include "ui/ui.h"

/* Borrows its pointers. A mark sends `action` with its place among the row's stops. */
typedef struct {
    const Campaign *campaign;
    const RoadChart *chart;
    const Stop *next; /* as road_next */
    int selected;
    int action;
} RealmMap;

void realm_map_describe(const RealmMap *map, Ui *ui, Box box);

/* The foe that stands for a battle: its leader, or else the one that is worth most. */
const Monster *realm_map_chief_foe(const Catalogue *catalogue, const Encounter *encounter);

static inline const char *waymark_icon(const Waymark *mark)
{
    return mark->is_fork ? "signpost" : "scroll";
}

#endif
