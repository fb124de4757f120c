/* The field's sounds. They are read off its animation, so they keep time with it at any speed, and
 * whatever is skipped is silent. */
#ifndef VIEW_SOUNDTRACK_H
#define VIEW_SOUNDTRACK_H

#include "view/view.h"

/* Cues the sound of all that has begun since the View's clock read `since`, unless it is hurried.
 */
void soundtrack_play(const View *view, Game *game, int since);

/* SOUND_NONE for an icon that has no sound of its own, which is then heard as SOUND_FORCE. */
Sound soundtrack_for_icon(const char *icon);

#endif
