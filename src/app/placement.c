#include "app/placement.h"

#include "game/preferences.h"

enum {
    DISPLAYS_MAX = 16,
    /* How much of the window's top edge must be on one display. */
    GRIP_WIDTH = 100,
    GRIP_HEIGHT = 20,
};

bool placement_suits(WindowPlace place, const SDL_Rect *displays, int count)
{
    const SDL_Rect top = {place.x, place.y, place.width, GRIP_HEIGHT};
    SDL_Rect desktop = {0};
    bool has_grip = false;
    for (const SDL_Rect *display = displays; display < displays + count; display++) {
        SDL_Rect shown;
        has_grip = has_grip || (SDL_IntersectRect(&top, display, &shown) && shown.w >= GRIP_WIDTH &&
                                shown.h == GRIP_HEIGHT);
        SDL_UnionRect(&desktop, display, &desktop);
    }
    return has_grip && place.width >= WINDOW_WIDTH_MIN && place.width <= desktop.w &&
           place.height >= WINDOW_HEIGHT_MIN && place.height <= desktop.h;
}

static bool suits_displays(WindowPlace place)
{
    SDL_Rect displays[DISPLAYS_MAX] = {0};
    const int count = int_clamp(SDL_GetNumVideoDisplays(), 0, DISPLAYS_MAX);
    for (int i = 0; i < count; i++) {
        SDL_GetDisplayBounds(i, &displays[i]);
    }
    return placement_suits(place, displays, count);
}

/* A window that fills a display keeps the box that it will go back to, on that display. */
static WindowPlace on_display_of(SDL_Window *handle, WindowPlace place)
{
    SDL_Rect display;
    const SDL_Point middle = {place.x + place.width / 2, place.y + place.height / 2};
    if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(handle), &display) == 0 &&
        !SDL_PointInRect(&middle, &display)) {
        place.x = display.x + int_max(0, display.w - place.width) / 2;
        place.y = display.y + int_max(0, display.h - place.height) / 2;
    }
    return place;
}

static WindowPlace place_now(const Window *window, WindowPlace before)
{
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    if ((flags & SDL_WINDOW_MINIMIZED) != 0) {
        return before;
    }
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0) {
        return on_display_of(window->handle, before);
    }
    if ((flags & SDL_WINDOW_MAXIMIZED) != 0) {
        before.is_maximised = true;
        return on_display_of(window->handle, before);
    }
    WindowPlace place = {0};
    SDL_GetWindowPosition(window->handle, &place.x, &place.y);
    SDL_GetWindowSize(window->handle, &place.width, &place.height);
    return place;
}

Placement placement_restore(Window *window, WindowPlace saved)
{
    const bool suits = suits_displays(saved);
    if (suits) {
        SDL_SetWindowSize(window->handle, saved.width, saved.height);
        SDL_SetWindowPosition(window->handle, saved.x, saved.y);
    }
    SDL_ShowWindow(window->handle);
    SDL_PumpEvents();
    /* X11 puts the frame where the window was asked to be, until the frame's size is known. */
    if (suits) {
        SDL_SetWindowPosition(window->handle, saved.x, saved.y);
    }
    Placement placement = {.known = place_now(window, saved)};
    if (saved.is_maximised) {
        placement.known.is_maximised = true;
        SDL_MaximizeWindow(window->handle);
    }
    return placement;
}

void placement_notice(Placement *placement, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_MOVED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                           event->window.event == SDL_WINDOWEVENT_MAXIMIZED ||
                                           event->window.event == SDL_WINDOWEVENT_RESTORED)) {
        placement->due = SDL_GetTicks64() + PLACEMENT_REST_MS;
    }
}

static bool is_same(WindowPlace one, WindowPlace other)
{
    return one.x == other.x && one.y == other.y && one.width == other.width &&
           one.height == other.height && one.is_maximised == other.is_maximised;
}

void placement_follow(Placement *placement, const Window *window, Game *game)
{
    /* The system forgets that a window was maximised if it went to full screen as it opened. */
    if (placement->was_full_screen && !window->is_full_screen && placement->known.is_maximised) {
        SDL_MaximizeWindow(window->handle);
    }
    placement->was_full_screen = window->is_full_screen;
    if (placement->due == 0 || (SDL_GetTicks64() < placement->due && !game_has_quit(game))) {
        return;
    }
    placement->due = 0;
    const WindowPlace place = place_now(window, placement->known);
    if (!is_same(place, placement->known)) {
        placement->known = place;
        preferences_set_window(game, place);
    }
}
