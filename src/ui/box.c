#include "ui/box.h"

#include <math.h>

Viewport viewport_for(int pixel_width, int pixel_height)
{
    return viewport_scaled(pixel_width, pixel_height, 1);
}

Viewport viewport_scaled(int pixel_width, int pixel_height, float share)
{
    const float width = (float)int_max(pixel_width, 1);
    const float height = (float)int_max(pixel_height, 1);
    const float scale = share * fminf(width / LAYOUT_WIDTH, height / LAYOUT_HEIGHT);
    return (Viewport){scale, (int)lroundf(width / scale), (int)lroundf(height / scale)};
}

Point box_centre(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

bool box_has(Box box, Point point)
{
    return box_encloses(box, (Box){point.x, point.y, 1, 1});
}

bool box_encloses(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

int box_shared_area(Box a, Box b)
{
    return int_max(0, int_min(a.x + a.w, b.x + b.w) - int_max(a.x, b.x)) *
           int_max(0, int_min(a.y + a.h, b.y + b.h) - int_max(a.y, b.y));
}

Box box_inset(Box box, int x, int y)
{
    return (Box){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

Box box_centred(Box box, int w, int h)
{
    return (Box){box.x + (box.w - w) / 2, box.y + (box.h - h) / 2, w, h};
}

Box box_keep_inside(Box box, Box bounds)
{
    box.x = int_clamp(box.x, bounds.x, bounds.x + bounds.w - box.w);
    box.y = int_clamp(box.y, bounds.y, bounds.y + bounds.h - box.h);
    return box;
}

Box box_cut_top(Box *rest, int size, int gap)
{
    const Box strip = {rest->x, rest->y, rest->w, size};
    rest->y += size + gap;
    rest->h -= size + gap;
    return strip;
}

Box box_cut_bottom(Box *rest, int size, int gap)
{
    const Box strip = {rest->x, rest->y + rest->h - size, rest->w, size};
    rest->h -= size + gap;
    return strip;
}

Box box_cut_left(Box *rest, int size, int gap)
{
    const Box strip = {rest->x, rest->y, size, rest->h};
    rest->x += size + gap;
    rest->w -= size + gap;
    return strip;
}

Box box_cut_right(Box *rest, int size, int gap)
{
    const Box strip = {rest->x + rest->w - size, rest->y, size, rest->h};
    rest->w -= size + gap;
    return strip;
}

Box box_column(Box box, int index, int count, int gap)
{
    const int start = (box.w + gap) * index / count;
    const int next = (box.w + gap) * (index + 1) / count;
    return (Box){box.x + start, box.y, next - start - gap, box.h};
}

Box box_row(Box box, int index, int count, int gap)
{
    const Box turned = box_column((Box){box.y, box.x, box.h, box.w}, index, count, gap);
    return (Box){turned.y, turned.x, turned.h, turned.w};
}
