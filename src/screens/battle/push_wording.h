/* What a forecast says of those whom a spell or a move would shift. */
#ifndef SCREENS_BATTLE_PUSH_WORDING_H
#define SCREENS_BATTLE_PUSH_WORDING_H

#include "screens/battle/preview.h"

/* Appends a line for each: how far it goes, what it meets there, and what stops it. */
void pushes_describe(const Previewer *previewer, char *text, size_t size);

#endif
