/* The ways of taking a turn that are worth a playout. */
#ifndef AI_MASTER_SHORTLIST_H
#define AI_MASTER_SHORTLIST_H

#include "ai/course.h"

enum {
    CANDIDATES_MAX = 24
};

/* Why a candidate is on the list. */
typedef enum {
    CANDIDATE_USUAL,   /* it is what the tactical player would do */
    CANDIDATE_DEED,    /* another target, spell, aim or side */
    CANDIDATE_SHELTER, /* a good deed, done from a safer place */
    CANDIDATE_STAND,   /* guards where it is */
    CANDIDATE_GROUND,  /* takes better ground, and guards there */
    CANDIDATE_RETIRE,  /* gets out of harm's way */
    CANDIDATE_WAIT,    /* delays */
} CandidateKind;

typedef struct {
    CandidateKind kind;
    Course course;
} Candidate;

/* The first is the usual one. No two match. */
typedef struct {
    int count;
    Candidate list[CANDIDATES_MAX];
} Shortlist;

/* It is running or berserk, and so nobody's choice. */
static inline bool creature_is_compelled(const Creature *creature)
{
    return creature_is_fleeing(creature) || creature_is(creature, STATE_BERSERK);
}

/* For the active creature, once the fighting has begun. One who is compelled, or whose
 * battle has stalled, has only the usual one. */
void shortlist_draw_up(Shortlist *shortlist, const Battle *battle);

#endif
