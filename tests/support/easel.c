#include "support/easel.h"

#include "base/hash.h"
#include "render/raster.h"
#include "support/check.h"

static Easel open_on(const Game *game, SDL_Surface *surface, SDL_Renderer *renderer)
{
    Easel easel = {.surface = surface};
    assert_true(render_open(&easel.painter, renderer, game_host(game)->ruler.context,
                            AZUREFIRE_CHECKOUT, NULL));
    if (renderer == NULL) {
        batch_set_target(easel.painter.batch, surface);
    }
    render_fit(&easel.painter, game);
    return easel;
}

Easel easel_open(const Game *game, int w, int h)
{
    return open_on(game, raster_create(w, h), NULL);
}

Easel easel_open_with_renderer(const Game *game, int w, int h)
{
    SDL_Surface *surface = raster_create(w, h);
    return open_on(game, surface, SDL_CreateSoftwareRenderer(surface));
}

void easel_close(Easel *easel)
{
    render_close(&easel->painter);
    if (easel->painter.renderer != NULL) {
        SDL_DestroyRenderer(easel->painter.renderer);
    }
    SDL_FreeSurface(easel->surface);
}

uint64_t hash_pixels(const SDL_Surface *surface)
{
    uint64_t hash = HASH_START;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            hash = hash_number(hash, raster_row(surface, y)[x]);
        }
    }
    return hash;
}

uint64_t easel_draw(Easel *easel, const Game *game)
{
    render_frame(&easel->painter, game);
    return hash_pixels(easel->surface);
}
