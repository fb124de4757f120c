/* The chosen hero's perks. */
#include "screens/campaign/camp/camp.h"

static void describe(const Camp *camp, Ui *ui, Box box)
{
    perk_chooser_describe(&camp->perks, camp_trainee(camp, camp->hero), ui, box);
}

const CampPage perk_page = {
    .name = "Perks", .purpose = "Choose new perks, or change one for gold.", .describe = describe};
