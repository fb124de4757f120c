/* Collects a frame's blits, and carries them out a band of rows at a time. A band stays in the
 * processor's cache where a whole screen does not. What something opaque is going to cover is never
 * drawn, nor is what has not changed since the last frame, or has only scrolled. The picture is the
 * same as if each blit had been done at once. */
#ifndef RENDER_BATCH_H
#define RENDER_BATCH_H

#include "render/blit.h"

typedef struct Batch Batch;

/* NULL when memory runs out. Give it a target before anything else. */
Batch *batch_create(void);
void batch_destroy(Batch *batch);

/* Borrows the surface and its `userdata`, and lifts the clip. Nothing may be waiting, and nothing
 * else may draw on it between frames. */
void batch_set_target(Batch *batch, SDL_Surface *target);
SDL_Rect batch_bounds(const Batch *batch);

/* Makes the next frame draw everything. */
void batch_forget(Batch *batch);

/* Confines what follows to a rectangle; NULL lifts the limit. */
void batch_clip(Batch *batch, const SDL_Rect *rect);

/* Names a point with which much of the picture moves, such as the corner of a map. What has moved
 * with it since the last frame is shifted rather than drawn. It affects only the speed. */
void batch_anchor(Batch *batch, SDL_Point anchor);

void batch_fill(Batch *batch, SDL_Rect rect, SDL_Color colour);

/* Holds on to the stamp until it is drawn. */
void batch_stamp(Batch *batch, Stamp *stamp, Warp warp, SDL_Color tint);

/* Draws all that is waiting. */
void batch_flush(Batch *batch);

#endif
