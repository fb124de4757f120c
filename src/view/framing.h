/* Keeps the whole fight in view while it fits, and moves the camera no more than that needs. It
 * draws back when it must, but closes in only between rounds. */
#ifndef VIEW_FRAMING_H
#define VIEW_FRAMING_H

#include "view/view.h"

/* Whether the creature is part of the fight that is kept in view. */
bool framing_includes(const Creature *creature);

/* Cuts to the whole fight at the largest size that fits, and takes the camera back from the player.
 */
void framing_cut(View *view);

/* After the shown battle has changed. */
void framing_follow(View *view);

/* A person is about to give an order. A new turn brings its creature into view, wherever they have
 * put the camera, and the field stops under their pointer. */
void framing_await_orders(View *view, bool is_new_turn);

/* Once a tick, after the events that were due. Returns whether it has more to do. */
bool framing_tick(View *view, Box screen, bool has_played);

#endif
