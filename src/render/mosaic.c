#include "render/mosaic.h"

#include "render/shapes.h"

static const float GUIDE_OPACITY = 0.3F;
static const float MARK_WIDTH = 2;

static BoxF cell_box(BoxF box, int side, int cell)
{
    const float size = box.w / (float)side;
    const int row = cell / side;
    return (BoxF){box.x + size * (float)(cell % side), box.y + size * (float)row, size, size};
}

void paint_mosaic(const Painter *painter, BoxF box, const Mosaic *mosaic, int marked)
{
    paint_box(painter, boxf_inset(box, -MARK_WIDTH), COLOUR_INK);
    for (int cell = 0; cell < mosaic->side * mosaic->side; cell++) {
        paint_box(painter, cell_box(box, mosaic->side, cell), mosaic->cells[cell]);
    }
    const BoxF mark = cell_box(box, mosaic->side, marked);
    const Colour guide = colour_fade(COLOUR_INK, GUIDE_OPACITY);
    paint_box(painter, (BoxF){box.x, mark.y, box.w, mark.h}, guide);
    paint_box(painter, (BoxF){mark.x, box.y, mark.w, box.h}, guide);
    paint_box(painter, boxf_inset(mark, -2 * MARK_WIDTH), COLOUR_INK);
    paint_box(painter, boxf_inset(mark, -MARK_WIDTH), COLOUR_GOLD);
    paint_box(painter, mark, mosaic->cells[marked]);
}
