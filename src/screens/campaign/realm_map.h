/* The picture of the realm, with the road and a mark for each battle that the party knows of. */
#ifndef SCREENS_CAMPAIGN_REALM_MAP_H
#define SCREENS_CAMPAIGN_REALM_MAP_H

#include "campaign/campaign.h"
#include "ui/ui.h"

/* A mark sends `action` with its encounter's place in the catalogue. */
void realm_map_describe(Ui *ui, Box box, const Campaign *campaign, const Encounter *selected,
                        int action);

/* The foe that stands for a battle: its leader, or else the one that is worth most. */
const Monster *realm_map_chief_foe(const Catalogue *catalogue, const Encounter *encounter);

#endif
