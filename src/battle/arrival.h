/* Where a creature is put that comes on to the field, or that has the ground changed under it. */
#ifndef BATTLE_ARRIVAL_H
#define BATTLE_ARRIVAL_H

#include "battle/event.h"

/* The anchor with room for `who` that is the fewest steps from `at`, a square on the map. Others
 * are stepped past, but walls are not. False if there is none. */
bool battle_nearest_room(const Battle *battle, CreatureId who, Square at, Square *anchor);

/* The EVENT_ARRIVED of an absent entrant, as near as can be to where it is due. False if there is
 * no room. */
bool arrival_event(const Battle *battle, CreatureId who, Event *event);

/* Must apply the event to the battle. */
typedef void EventSink(void *context, const Event *event);

/* The events that lay a terrain of the map's over a zone. If it cannot be stood on, each body
 * there, standing or fallen, first goes out by the shortest way; one that cannot keeps the old
 * ground. */
void zone_lay_ground(const Battle *battle, Zone zone, int terrain, EventSink *sink, void *context);

#endif
