/* Points and rectangles in logical units, and the cuts with which screens lay themselves out. */
#ifndef UI_BOX_H
#define UI_BOX_H

#include "base/core.h"

/* A screen is never smaller than this; one side grows to match the window's shape. */
enum {
    LAYOUT_WIDTH = 1280,
    LAYOUT_HEIGHT = 720
};

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    int x;
    int y;
    int w;
    int h;
} Box;

/* How a window's pixels map to logical units: the one transform for drawing and for the pointer. */
typedef struct {
    float scale; /* Pixels a unit. */
    int width;
    int height;
} Viewport;

/* The largest scale that the window can hold, and a share of that. */
Viewport viewport_for(int pixel_width, int pixel_height);
Viewport viewport_scaled(int pixel_width, int pixel_height, float share);

Point box_centre(Box box);
bool box_has(Box box, Point point);
bool box_encloses(Box outer, Box inner);
bool box_overlaps(Box a, Box b);
int box_shared_area(Box a, Box b);

/* Smaller by `x` on the left and right, and by `y` at the top and bottom. */
Box box_inset(Box box, int x, int y);

/* A `w` by `h` box with the same centre. */
Box box_centred(Box box, int w, int h);

/* Moved as little as possible to lie inside `bounds`. */
Box box_keep_inside(Box box, Box bounds);

/* Each takes a strip of `size`, and then a gap, off one side of `*rest`, and returns the strip. */
Box box_cut_top(Box *rest, int size, int gap);
Box box_cut_bottom(Box *rest, int size, int gap);
Box box_cut_left(Box *rest, int size, int gap);
Box box_cut_right(Box *rest, int size, int gap);

/* One of `count` equal parts with gaps between them. */
Box box_column(Box box, int index, int count, int gap);
Box box_row(Box box, int index, int count, int gap);

#endif
