/* The damage lab's answer: the figures, the reasons for them, and the histogram. */
#ifndef SCREENS_ARENA_LAB_CARD_H
#define SCREENS_ARENA_LAB_CARD_H

#include "sim/damage_lab.h"
#include "sim/spell_lab.h"
#include "ui/ui.h"

void lab_card_describe(Ui *ui, Box box, const Profile *target, const TrialResult *result);
void lab_card_describe_spell(Ui *ui, Box box, const Catalogue *catalogue, const Profile *target,
                             const SpellResult *result);

#endif
