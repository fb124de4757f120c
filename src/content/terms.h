/* The terms that a battle can be fought on, in the words that encounters and replays share. */
#ifndef CONTENT_TERMS_H
#define CONTENT_TERMS_H

#include "content/column.h"

enum {
    FULL_MORALE = 100
};

typedef enum {
    SURPRISE_NONE,
    SURPRISE_ROLLED, /* each side on 1 or 2 on a d6, or only on 1 with a ranger */
    SURPRISE_FIRST,  /* the first side is ambushed */
    SURPRISE_SECOND,
} Surprise;

/* What the first side must do. Beating every foe always wins too. */
typedef enum {
    GOAL_DEFEAT,
    GOAL_LEADER,  /* fell the other side's leaders */
    GOAL_SURVIVE, /* last a number of rounds */
    GOAL_ESCAPE,  /* reach the map's exit within a number of rounds */
} GoalKind;

extern const Vocabulary surprise_words;
extern const Vocabulary goal_words;

#endif
