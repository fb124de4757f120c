/* Why a blow does less than its dice say, in words for the forecasts and the damage lab. Each cause
 * is found by trying it alone on the rules' own functions. Nothing here changes a battle. */
#ifndef RULES_HINDRANCE_H
#define RULES_HINDRANCE_H

#include "rules/attack.h"

enum {
    HINDRANCES_MAX = 8
};

typedef struct {
    bool is_defence; /* the target's doing, and not the attacker's */
    char name[NAME_SIZE];
    char text[DESCRIPTION_SIZE];
} Hindrance;

typedef struct {
    int count;
    Hindrance list[HINDRANCES_MAX];
} Hindrances;

/* Those of each routine that the strike uses, once each. */
void hindrances_of(Hindrances *found, const Battle *battle, const Strike *strike);

#endif
