/* Where a creature's bar and badges go. They keep to its own squares at every zoom, so no two
 * creatures' can meet, and they are painted after all else. */
#ifndef RENDER_FIELD_MARKS_H
#define RENDER_FIELD_MARKS_H

#include "render/painter.h"

enum {
    BADGES_MAX = 6
};

typedef struct {
    BoxF bar;
    BoxF crown;
    int badge_count; /* as many of those wanted as there is room for */
    BoxF badges[BADGES_MAX];
} MarkLayout;

/* The bar lies across the front of the base, and the badges and the crown stand on it. */
MarkLayout mark_layout(BoxF footprint, float tile, int badges_wanted, bool has_crown);

#endif
