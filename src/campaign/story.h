/* A campaign's scenes: what the party may choose there, and what comes of it.
 *
 * Nothing changes until a choice is taken, so a scene can be looked at and left. If the outcome
 * leads to another scene, campaign->visit.scene is that one, and it must be played first. */
#ifndef CAMPAIGN_STORY_H
#define CAMPAIGN_STORY_H

#include "campaign/sortie.h"

/* A choice whose `needs` hold. The player is never shown the others. */
typedef struct {
    const ChoiceRow *choice;
    bool is_open;
    Error why_not; /* "it needs stealing" */
    int price;
    int hero;   /* who would try its check, or has what it requires; else NONE */
    int chance; /* per cent; 100 with no check */
} Offer;

typedef struct {
    int count;
    int open_count; /* if 0, the only way on is story_choose with no choice */
    Offer list[SCENE_CHOICES_MAX];
} Offers;

/* What came of a scene. */
typedef struct {
    JournalEntry entry;
    int hero;             /* as in the Offer */
    const char *text;     /* its success_text or failure_text; may be empty */
    const SceneRow *next; /* to be played at once, or NULL */
    int wounds[PARTY_MAX];
    /* Of this: `gold`, which may be negative, `overflow_gold`, `award`, `finds`, `levels_before`
     * and `ends_chapter`. */
    Reward reward;
} SceneResult;

/* The last page of a finished campaign. */
typedef struct {
    const SceneRow *scene; /* the `ending` that was played; NULL if it is the chapter's closing */
    const Chapter *chapter;
    const char *name;
    const char *text;
} StoryEnding;

/* Whether the party can play it now. Fails with the reason why not. */
bool story_can_play(const Campaign *campaign, const SceneRow *scene, Error *error);

void story_offers(const Campaign *campaign, const SceneRow *scene, Offers *offers);

/* One choice, whether or not its `needs` hold. */
Offer story_offer(const Campaign *campaign, const ChoiceRow *choice);

/* Takes a choice, or with NULL goes on from a scene in which none is open. The roll is settled by
 * the campaign's seed and the choice, so loading a save again does not change it. */
bool story_choose(Campaign *campaign, const SceneRow *scene, const ChoiceRow *choice,
                  SceneResult *result, Error *error);

/* The same whatever the party has and whatever the dice say. It is for following a Route. */
bool story_impose(Campaign *campaign, const SceneRow *scene, const ChoiceRow *choice,
                  bool has_failed, SceneResult *result, Error *error);

/* The hero who speaks the scene, or NONE if its `speaker` is not one. */
int story_speaker(const Campaign *campaign, const SceneRow *scene);

/* That hero's name, or else the speaker's; empty if it is the story itself. */
const char *story_speaker_name(const Campaign *campaign, const SceneRow *scene);

/* Its own, or else that of its chapter or of the party's. May be empty. */
const char *story_backdrop(const Campaign *campaign, const SceneRow *scene);

/* "Oratory" or "Cha"; empty if there is no check. */
const char *story_check_name(const Catalogue *catalogue, SceneCheck check);

StoryEnding story_ending(const Campaign *campaign);

#endif
