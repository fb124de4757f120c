/* What the scene screen's files share. */
#ifndef SCREENS_CAMPAIGN_SCENE_VIEW_H
#define SCREENS_CAMPAIGN_SCENE_VIEW_H

#include "campaign/story.h"
#include "screens/campaign/journey.h"

enum {
    SCENE_ROLL_TICKS = 50,
    SCENE_MARGIN = 20, /* within a parchment */
};

enum {
    SCENE_SELECT = 1,
    SCENE_STEP,
    SCENE_CHOOSE,
    SCENE_GO_ON,
    SCENE_JOURNAL,
    SCENE_CLOSE,
};

typedef struct {
    Journey *journey;
    const SceneRow *scene;
    const char *backdrop;
    Offers offers;
    int selected; /* among the offers, or NONE */

    bool is_decided;
    SceneResult result;
    Campaign before; /* which is shown until the dice have come to rest */
    int ticks_left;  /* of their tumbling */
} SceneScreen;

/* Each fills the column beside the picture, but for its button. */
void scene_offers_describe(const SceneScreen *screen, Ui *ui, Box column);
void scene_outcome_describe(const SceneScreen *screen, Ui *ui, Box column);

#endif
