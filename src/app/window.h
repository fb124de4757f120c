/* The window, and what draws in it. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "render/painter.h"

enum {
    WINDOW_WIDTH_MIN = 1024,
    WINDOW_HEIGHT_MIN = 600,
};

typedef struct {
    SDL_Window *handle;
    Painter painter;
    Allowance allowance; /* the painter's */
    Uint64 frame_began;  /* an SDL tick */
    int spare_ms;        /* left by the last frame, for render_ahead */
    bool is_full_screen;
} Window;

/* Starts SDL, and leaves the window hidden. `root` is borrowed. Close the window even if this
 * fails. */
bool window_open(Window *window, const char *root, Error *error);
void window_close(Window *window);

/* Whether anyone could see a window that has been opened. */
bool window_has_display(void);

/* Does nothing unless this differs from what was last asked for. */
void window_set_full_screen(Window *window, bool is_full_screen);

/* Readies the painter for a frame. Call it after events are taken, since a resize replaces the
 * surface that it draws on. Fails if the system has none to give. */
bool window_begin_frame(Window *window, Error *error);
void window_present(Window *window);

bool window_is_hidden(const Window *window);

/* In the units of the pointer's coordinates, which on some displays are not pixels. */
SDL_Point window_size(const Window *window);

/* How often its display refreshes, within sensible bounds. */
int window_frames_per_second(const Window *window);

#endif
