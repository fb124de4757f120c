/* Who did what over any number of fights of one matchup: by creature, and by weapon and spell. Each
 * figure is a total, so the order in which the fights are counted makes no difference. */
#ifndef SIM_SCORECARD_H
#define SIM_SCORECARD_H

#include "sim/tally.h"

typedef struct {
    int64_t dealt;
    int64_t friendly;
    int64_t felled;
} Harm;

typedef struct {
    CreatureName name;
    Side army;
    bool has_come; /* on to the field, in any fight */
    int64_t fell;  /* the fights in which it was felled */
    int64_t taken;
    Harm harm;
} CreatureScore;

/* One weapon, spell or other means, in the hands of all of one army who share a name. */
typedef struct {
    Agency means;
    int army;             /* a Side, or NONE for what is nobody's doing */
    char user[NAME_SIZE]; /* "Troll"; empty for nobody */
    char name[NAME_SIZE];
    Harm harm;
} MeansScore;

/* Owns `means`. All that the creatures took is what the means dealt, to foes and to friends. */
typedef struct {
    int creature_count; /* the first army's come first */
    CreatureScore creatures[CREATURES_MAX];
    int means_count;
    MeansScore *means;
    bool has_failed; /* for want of memory */
} Scorecard;

/* The Setup has the first army as its first side. */
void scorecard_start(Scorecard *card, const Setup *setup);
void scorecard_free(Scorecard *card);

/* Orders the means by army, and then the most harmful first. Fails if any could not be counted. */
bool scorecard_finish(Scorecard *card, Error *error);

/* Keeps the score of fights of one Setup, on one thread. */
typedef struct Scorer Scorer;

/* NULL when out of memory, which the other functions take. */
Scorer *scorer_new(const Setup *setup, bool is_swapped);

/* For the referee of each fight. */
Witness scorer_witness(Scorer *scorer);

/* Counts in the fight that it has just seen. */
void scorer_end_fight(Scorer *scorer, const Battle *last);

/* Adds all its fights to the card, and frees it. */
void scorer_hand_in(Scorer *scorer, Scorecard *card);

#endif
