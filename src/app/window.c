#include "app/window.h"

#include "base/platform.h"
#include "base/text.h"
#include "render/art.h"
#include "render/render.h"

#include <math.h>

enum {
    ICON_PIXELS = 128,
    /* A portrait takes a few milliseconds to make, and a page of them would be a stall. */
    ALLOWANCE_MS = 2,
    /* How long a frame may wait for the mods' pictures. */
    PATIENCE_MS = 6,
    /* What drawing leaves of this is for making art ahead, whose last picture may run over. */
    FRAME_WORK_MS = 6,
    FRAMES_PER_SECOND_MIN = 60,
    FRAMES_PER_SECOND_MAX = 240,
};

static const float SHARE_OF_DISPLAY = 0.85F;

/* With no graphics processor SDL would take up emulated OpenGL, which is far slower than
 * render/blit and far larger. The player's own variables outrank these hints. */
static void avoid_emulated_graphics(void)
{
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    bool is_bare =
        text_same(SDL_GetPlatform(), "Linux") && text_same(SDL_GetCurrentVideoDriver(), "x11");
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        is_bare = is_bare && !platform_exists(DEVICES[i]);
    }
    if (is_bare) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

bool window_has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !text_same(driver, "offscreen") && !text_same(driver, "dummy");
}

/* With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
 */
static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const char *asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display to open a window on: %s", SDL_GetError());
    }
    if ((asked_for == NULL || asked_for[0] == '\0') && !window_has_display()) {
        return error_set(error, "there is no display to open a window on: check DISPLAY or "
                                "WAYLAND_DISPLAY. --help lists the commands that need none");
    }
    avoid_emulated_graphics();
    SDL_StopTextInput();
    return true;
}

/* X11 says nothing of a dense display, so a large one gets a larger window, in half steps. */
static SDL_Point first_size(void)
{
    SDL_Rect display = {0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &display);
    const float fit = viewport_for(display.w, display.h).scale * SHARE_OF_DISPLAY;
    const float scale = fmaxf(1, floorf(2 * fit) / 2);
    return (SDL_Point){int_clamp((int)(LAYOUT_WIDTH * scale), WINDOW_WIDTH_MIN, display.w),
                       int_clamp((int)(LAYOUT_HEIGHT * scale), WINDOW_HEIGHT_MIN, display.h)};
}

/* NULL where there is no graphics processor and render/blit can do the work instead. */
static SDL_Renderer *create_renderer(SDL_Window *handle)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    renderer = renderer != NULL ? renderer : SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
    SDL_RendererInfo info;
    if (renderer == NULL || SDL_GetRendererInfo(renderer, &info) != 0 ||
        (info.flags & SDL_RENDERER_SOFTWARE) == 0) {
        return renderer;
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(handle);
    if (surface == NULL || !blit_suits(surface->format->format)) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    return NULL;
}

static void set_icon(const Window *window)
{
    SDL_Surface *icon = art_surface(&window->painter, "icons/flame", NULL, ICON_PIXELS);
    if (icon != NULL) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
}

bool window_open(Window *window, const char *root, Error *error)
{
    *window = (Window){0};
    if (!start_video(error)) {
        return false;
    }
    Painter *painter = &window->painter;
    painter->fonts = fonts_open(root, error);
    if (painter->fonts == NULL) {
        return false;
    }
    const SDL_Point size = first_size();
    window->handle = SDL_CreateWindow(
        "Azurefire", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle == NULL) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    if (!render_open(painter, create_renderer(window->handle), painter->fonts, root, error)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    set_icon(window);
    return window_begin_frame(window, error);
}

bool window_begin_frame(Window *window, Error *error)
{
    window->frame_began = SDL_GetTicks64();
    window->allowance = (Allowance){.ends = window->frame_began + ALLOWANCE_MS,
                                    .is_owed = window->allowance.fell_short,
                                    .patience_ms = PATIENCE_MS};
    window->painter.allowance = &window->allowance;
    if (window->painter.batch == NULL) {
        return true;
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (surface == NULL || !blit_suits(surface->format->format)) {
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    }
    batch_set_target(window->painter.batch, surface);
    return true;
}

void window_present(Window *window)
{
    /* Before presenting, which may wait for the display. */
    window->spare_ms = FRAME_WORK_MS - (int)(SDL_GetTicks64() - window->frame_began);
    if (window->painter.renderer != NULL) {
        SDL_RenderPresent(window->painter.renderer);
    } else {
        SDL_UpdateWindowSurface(window->handle);
    }
}

void window_close(Window *window)
{
    /* A mod's picture may be some seconds from done. */
    if (window->handle != NULL) {
        SDL_HideWindow(window->handle);
    }
    render_close(&window->painter);
    fonts_close(window->painter.fonts);
    if (window->painter.renderer != NULL) {
        SDL_DestroyRenderer(window->painter.renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
}

void window_set_full_screen(Window *window, bool is_full_screen)
{
    if (window->is_full_screen != is_full_screen) {
        window->is_full_screen = is_full_screen;
        SDL_SetWindowFullscreen(window->handle, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

SDL_Point window_size(const Window *window)
{
    SDL_Point size = {0};
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size;
}

int window_frames_per_second(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return int_clamp(mode.refresh_rate, FRAMES_PER_SECOND_MIN, FRAMES_PER_SECOND_MAX);
}
