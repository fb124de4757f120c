#include "render/render.h"

#include "base/file.h"
#include "game/stack.h"
#include "render/darkroom.h"
#include "render/field/field.h"
#include "render/shapes.h"
#include "render/widgets.h"

enum {
    /* The cache may hold as many pixels as this many screens, and never less than the least. */
    CACHE_SCREENS = 10,
    CACHE_BYTES_LEAST = 64 * MEBIBYTE,
};

static const float OVERLAY_DIMMING = 0.66F;

bool render_open(Painter *painter, SDL_Renderer *renderer, Fonts *fonts, const char *root,
                 Error *error)
{
    *painter = (Painter){
        .renderer = renderer,
        .batch = renderer == NULL ? batch_create() : NULL,
        .fonts = fonts,
        .root = root,
        .cache = cache_create(renderer, CACHE_BYTES_LEAST),
        .darkroom = darkroom_create(),
    };
    return (painter->cache != NULL && painter->darkroom != NULL &&
            (renderer != NULL || painter->batch != NULL)) ||
           error_set(error, "out of memory");
}

void render_close(Painter *painter)
{
    darkroom_destroy(painter->darkroom);
    cache_destroy(painter->cache);
    batch_destroy(painter->batch);
    painter->darkroom = NULL;
    painter->cache = NULL;
    painter->batch = NULL;
}

void render_forget(Painter *painter)
{
    cache_clear(painter->cache);
    if (painter->batch != NULL) {
        batch_forget(painter->batch);
    }
}

Viewport render_fit(Painter *painter, const Game *game)
{
    const SDL_Rect bounds = painter_bounds(painter);
    const size_t bytes = CACHE_SCREENS * sizeof(uint32_t) * (size_t)bounds.w * (size_t)bounds.h;
    cache_set_limit(painter->cache, bytes > CACHE_BYTES_LEAST ? bytes : CACHE_BYTES_LEAST);
    const Viewport viewport = preferences_viewport(game, bounds.w, bounds.h);
    if (viewport.scale != painter->scale) {
        painter->scale = viewport.scale;
        cache_clear(painter->cache);
    }
    fonts_set_scale(painter->fonts, viewport.scale);
    return viewport;
}

static void follow_mods(Painter *painter, const Game *game)
{
    painter->mods = game_catalogue(game) != NULL ? &game_catalogue(game)->mods : NULL;
    if (painter->reloads != game->reloads) {
        painter->reloads = game->reloads;
        cache_clear(painter->cache);
    }
}

void render_frame(Painter *painter, const Game *game)
{
    follow_mods(painter, game);
    painter->between_ticks = game_between_ticks(game);
    painter->seconds = ((double)game_ticks(game) + painter->between_ticks) / TICKS_PER_SECOND;

    painter_fill(painter, painter_bounds(painter), COLOUR_INK);
    for (int i = stack_first_shown(game); i < game->screen_count; i++) {
        const Screen *screen = game->screens[i];
        if (screen->type->is_overlay) {
            paint_box(painter, boxf_inset(boxf_from(game->bounds), -1),
                      colour_fade(COLOUR_INK, OVERLAY_DIMMING));
        }
        paint_widgets(painter, &screen->ui);
    }
    painter_flush(painter);
}

void render_ahead(const Painter *painter, const Game *game, int milliseconds)
{
    if (milliseconds <= 0) {
        return;
    }
    Painter rehearsal = *painter;
    rehearsal.allowance =
        &(Allowance){.ends = SDL_GetTicks64() + (Uint64)milliseconds, .is_owed = true};
    rehearsal.is_rehearsal = true;
    const Ui *ui = &stack_top(game)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->kind == WIDGET_CANVAS && widget->canvas_kind == CANVAS_BATTLEFIELD &&
            widget->subject != NULL) {
            rehearse_battlefield(&rehearsal, ui, widget);
        }
    }
}
