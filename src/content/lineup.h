/* The foes and the map of a Quick Battle. References are linked to the catalogue. */
#ifndef CONTENT_LINEUP_H
#define CONTENT_LINEUP_H

#include "content/reference.h"

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    int8_t level; /* of the full party that it suits */
    Reference map;
    Stock foes;
    Reference hireling; /* a monster that fills each empty place in the party */
} Lineup;

extern const Schema lineup_schema;

#endif
