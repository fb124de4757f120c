/* The View's warnings: the danger on the ground, and the marks on those who threaten. */
#ifndef RENDER_FIELD_DANGER_H
#define RENDER_FIELD_DANGER_H

#include "render/field/lens.h"

void paint_danger(const Lens *lens);
void paint_alarms(const Lens *lens);

#endif
