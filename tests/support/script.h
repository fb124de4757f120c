/* Triggers for a test's battle, read as a mod's would be. */
#ifndef SUPPORT_SCRIPT_H
#define SUPPORT_SCRIPT_H

#include "support/scene.h"

/* Each line is "when|do|needs|speaker|say|warning", and may stop short. Their spells are of level
 * 6. Everyone who starts on the field must be there already. */
void script_add(Setup *setup, const char *lines);

static inline void scene_script(const char *lines)
{
    script_add(scene_setup(), lines);
}

#endif
