/* What a perk comes to in figures: the sheet before and after, or a move's chance and uses. */
#ifndef SCREENS_COMMON_PERK_FIGURES_H
#define SCREENS_COMMON_PERK_FIGURES_H

#include "party/reckon.h"
#include "ui/ui.h"

/* "Twice a battle", "At will" */
const char *words_perk_uses(Ui *ui, const Perk *perk);

/* Takes what it needs off the bottom of `*rest`, up to `height_max`. `leaving` is the perk that
 * this one would replace, or NULL. One that is still to come is shown at its own level. */
void perk_figures_describe(Ui *ui, Box *rest, int height_max, Reckoning reckoning, const Perk *perk,
                           const Perk *leaving);

#endif
