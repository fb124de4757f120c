/* The `text` of a spell or an affect, whose blanks stand for its effects. */
#ifndef CONTENT_DESCRIPTION_H
#define CONTENT_DESCRIPTION_H

#include "content/column.h"
#include "content/effect.h"

/* After a table's line that gives new effects and no text: empties the text that the row had, if
 * it speaks of an effect that is gone. */
void description_follow_effects(char *text, const Effects *effects, Given given);

#endif
