/* The damage lab's answer: the figures, the reasons for them, and the histogram. */
#ifndef GAME_ARENA_LAB_CARD_H
#define GAME_ARENA_LAB_CARD_H

#include "arena/damage_lab.h"
#include "game/ui/ui.h"

void lab_card_describe(Ui *ui, Box box, const Monster *target, const TrialResult *result);

#endif
