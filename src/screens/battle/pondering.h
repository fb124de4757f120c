/* The master's thinking, off the window's thread and on a copy of the battle. Only letting go of it
 * ever waits, and then for one playout at most. It starts zeroed, and must stay where it is. */
#ifndef SCREENS_BATTLE_PONDERING_H
#define SCREENS_BATTLE_PONDERING_H

#include "review/advice.h"
#include "sim/crew.h"

typedef enum {
    TOPIC_NONE,
    TOPIC_TURN, /* only the advice's course is worked out */
    TOPIC_ADVICE,
} Topic;

typedef struct {
    Topic topic;    /* TOPIC_NONE while an errand that was dropped winds down */
    Errand *errand; /* owned; until it is over, the members below are its own */
    Topic task;
    Battle battle;
    Advice advice;
} Pondering;

/* Asked at each tick, about the same position, until the answer is there; NULL until then. With no
 * thread to be had, it thinks at once. */
const Advice *pondering_ask(Pondering *pondering, Topic topic, const Battle *battle);

/* The question is withdrawn, as it must be before the battle changes. */
void pondering_drop(Pondering *pondering);

/* Before the battle's Setup is freed. */
void pondering_release(Pondering *pondering);

#endif
