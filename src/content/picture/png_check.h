/* Reads a PNG's chunks without drawing it. */
#ifndef CONTENT_PICTURE_PNG_CHECK_H
#define CONTENT_PICTURE_PNG_CHECK_H

#include "base/error.h"

enum {
    PICTURE_SIDE_MAX = 4096
};

/* Fails if it is no PNG, too large, cut short, or does not match its checksums. This is quick. */
bool png_check(const char *bytes, size_t length, Error *error);

/* The two below take a PNG that has passed png_check. */

/* Unpacks every row, which takes about as long as drawing it, and keeps none. */
bool png_check_pixels(const char *bytes, size_t length, Error *error);

/* Drops the chunks that do not bear on its pixels, since packed text may swell a thousandfold in
 * the loader. Returns the new length. */
size_t png_strip(char *bytes, size_t length);

#endif
