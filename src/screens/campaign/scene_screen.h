/* A scene: its words and choices, then the roll and what came of it, then any scene that follows.
 */
#ifndef SCREENS_CAMPAIGN_SCENE_SCREEN_H
#define SCREENS_CAMPAIGN_SCENE_SCREEN_H

#include "screens/campaign/journey.h"

/* Borrows the journey, and saves it as soon as a choice is taken. */
void scene_screen_open(Game *game, Journey *journey, const SceneRow *scene);

#endif
