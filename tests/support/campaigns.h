/* Campaigns for tests, and a way to win their battles without fighting them. Each function fails
 * the test if it cannot do what it is asked. */
#ifndef SUPPORT_CAMPAIGNS_H
#define SUPPORT_CAMPAIGNS_H

#include "campaign/sortie.h"
#include "support/check.h"
#include "support/heroes.h"

/* Just begun, at normal difficulty. */
Campaign test_campaign(const Party *party);
Campaign test_ready_campaign(void);

/* A party of that one hero. */
Campaign test_lone_campaign(Hero hero);

/* Begins a battle, and returns its opening state for the test to alter. There is one at a time. */
Battle *test_sortie(Campaign *campaign, const Encounter *encounter);

/* Ends that battle as it stands, and settles it. `winner` is a Side, or NONE for a draw. */
Reward test_settle(Campaign *campaign, int winner);

/* Wins it without a scratch, or a foe felled. */
Reward test_win(Campaign *campaign, const Encounter *encounter);

/* Wins the required battles that come before it, with food enough. */
void test_march_to(Campaign *campaign, const Encounter *encounter);

/* The first battle of which that is true. */
const Encounter *test_encounter_that(bool (*is_wanted)(const Encounter *encounter));

/* The first battle of the first run with no camp in it. */
const Encounter *test_run_start(void);

/* Compares everything that a save holds. */
void assert_campaigns_equal(const Campaign *a, const Campaign *b);

#endif
