/* Plays a campaign's required battles with nobody at the keyboard: the tactical player on both
 * sides, and the steward in camp. It does only what a player can do. */
#ifndef CAMPAIGN_AUTOPLAY_H
#define CAMPAIGN_AUTOPLAY_H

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
    Passage passages[CAMPAIGN_ENCOUNTERS_MAX]; /* by the catalogue's encounters */
} Tour;

/* Plays on, with retries, until the campaign is finished or a battle proves too hard, and adds how
 * it went to `tour`. Fails only if a battle cannot be set up. */
bool autoplay_campaign(Campaign *campaign, Tour *tour, Error *error);

/* The sums over all its battles. */
Passage tour_total(const Tour *tour);

#endif
