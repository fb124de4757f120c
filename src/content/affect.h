/* An affect is something that a creature has: an inborn trait, a sword's magic, or the condition
 * that a spell leaves behind. */
#ifndef CONTENT_AFFECT_H
#define CONTENT_AFFECT_H

#include "content/effect.h"

enum {
    DESCRIPTION_SIZE = 320
};

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char code[ID_SIZE]; /* what the published monster table calls it, if it is there */
    char icon[ID_SIZE];
    bool is_harmful;
    Tags tags; /* what cures it */
    States states;
    Effects effects;
    char text[DESCRIPTION_SIZE]; /* with blanks; read it through affect_describe */
} Affect;

extern const Schema affect_schema;

/* `potency` may be NULL, for a description that holds at any level. */
void affect_describe(const Affect *affect, const Potency *potency, char *buffer, size_t size);

#endif
