/* Plays a campaign's required stops with nobody at the keyboard: the tactical player on both
 * sides, and the steward in camp. Unless it is given a Route, it does only what a player can do. */
#ifndef CAMPAIGN_AUTOPLAY_H
#define CAMPAIGN_AUTOPLAY_H

#include "campaign/route.h"
#include "campaign/sortie.h"

enum {
    /* A battle that is lost this often ends the attempt on the campaign. */
    AUTOPLAY_TRIES_MAX = 40
};

/* Sums for one battle, over every campaign that came to it. */
typedef struct {
    int arrivals;
    int first_try_wins;
    int wins;
    int levels;     /* of the party, on arrival */
    int64_t scores; /* of its first hero, after the win */
} Passage;

/* Starts zeroed, and sums any number of campaigns. */
typedef struct {
    int campaigns;
    int finished;
    int fights;
    int final_levels;                          /* of the parties that finished */
    Passage passages[CAMPAIGN_ENCOUNTERS_MAX]; /* by the campaign's encounters */
} Tour;

/* A battle that has been tried until it was won or given up, or a scene that has been played. */
typedef struct {
    const Encounter *battle;
    int tries;
    bool is_won;
    const SceneRow *scene;
    const JournalEntry *entry;
} Milestone;

/* Which way to go. Where it does not say, an open choice is drawn. All of it is optional. */
typedef struct {
    const Route *route;
    const ChoiceRow *const
        *choices; /* to take where they are open, and to seek in optional scenes */
    int choice_count;
    bool (*tell)(void *context, const Milestone *milestone); /* returns whether to go on */
    void *context;
} Itinerary;

/* Plays on, with retries, until the campaign is finished or a battle proves too hard, and adds how
 * it went to `tour`. A battle that had been begun is fought afresh. Fails only if a battle cannot
 * be set up. */
bool autoplay_campaign(Campaign *campaign, const Itinerary *itinerary, Tour *tour, Error *error);

void tour_add(Tour *sum, const Tour *tour);

/* The sums over all its battles. */
Passage tour_total(const Tour *tour);

#endif
