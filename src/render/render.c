#include "render/render.h"

#include "base/file.h"
#include "game/stack.h"
#include "render/shapes.h"
#include "render/widgets.h"

enum {
    CACHE_MEBIBYTES = 256
};

static const float OVERLAY_DIMMING = 0.66F;

bool render_open(Painter *painter, SDL_Renderer *renderer, Fonts *fonts, const char *root,
                 Error *error)
{
    *painter = (Painter){
        .renderer = renderer,
        .fonts = fonts,
        .root = root,
        .cache = cache_create(renderer, (size_t)CACHE_MEBIBYTES * MEBIBYTE),
    };
    return painter->cache != NULL || error_set(error, "out of memory");
}

void render_close(Painter *painter)
{
    cache_destroy(painter->cache);
    painter->cache = NULL;
}

Viewport render_fit(Painter *painter, const Game *game)
{
    int width = LAYOUT_WIDTH;
    int height = LAYOUT_HEIGHT;
    SDL_GetRendererOutputSize(painter->renderer, &width, &height);
    const Viewport viewport = preferences_viewport(game, width, height);
    if (viewport.scale != painter->scale) {
        painter->scale = viewport.scale;
        cache_clear(painter->cache);
    }
    fonts_set_scale(painter->fonts, viewport.scale);
    return viewport;
}

void render_frame(Painter *painter, const Game *game)
{
    painter->between_ticks = game_between_ticks(game);
    painter->seconds = ((double)game_ticks(game) + painter->between_ticks) / TICKS_PER_SECOND;

    const SDL_Color ink = colour_to_sdl(COLOUR_INK);
    SDL_SetRenderDrawColor(painter->renderer, ink.r, ink.g, ink.b, ink.a);
    SDL_RenderClear(painter->renderer);
    for (int i = stack_first_shown(game); i < game->screen_count; i++) {
        const Screen *screen = game->screens[i];
        if (screen->type->is_overlay) {
            paint_box(painter, boxf_inset(boxf_from(game->bounds), -1),
                      colour_fade(COLOUR_INK, OVERLAY_DIMMING));
        }
        paint_widgets(painter, &screen->ui);
    }
}
