/* The marks of what is coming: see view/omens.h. They lie on the ground, under the creatures. */
#ifndef RENDER_FIELD_OMENS_H
#define RENDER_FIELD_OMENS_H

#include "render/field/lens.h"

void paint_omens(const Lens *lens);

#endif
