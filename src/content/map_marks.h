/* What a map's heading lays over its grid: zones and traps. */
#ifndef CONTENT_MAP_MARKS_H
#define CONTENT_MAP_MARKS_H

#include "content/map.h"

extern const ColumnType column_zone;  /* Zone, by two corners: "2, 6, 5, 10" */
extern const ColumnType column_traps; /* Traps, added to those it has: "12, 4, pit; 9, 7, darts" */
extern const Schema trap_kind_schema;

/* Checks that the zones and traps lie on the map's ground. */
bool map_check_marks(const Map *map, Error *error);

/* Points each trap at its kind, copying from `kinds` any that the map lacks. */
bool map_link_traps(Map *map, const TrapKind *kinds, int kind_count, Error *error);

#endif
