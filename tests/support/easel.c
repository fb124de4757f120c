#include "support/easel.h"

#include "base/hash.h"
#include "render/raster.h"
#include "support/check.h"

Easel easel_open(const Game *game, int w, int h)
{
    Easel easel = {.surface = raster_create(w, h)};
    assert_true(render_open(&easel.painter, SDL_CreateSoftwareRenderer(easel.surface),
                            game_host(game)->ruler.context, AZUREFIRE_CHECKOUT, NULL));
    render_fit(&easel.painter, game);
    return easel;
}

void easel_close(Easel *easel)
{
    render_close(&easel->painter);
    SDL_DestroyRenderer(easel->painter.renderer);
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
    SDL_RenderFlush(easel->painter.renderer);
    return hash_pixels(easel->surface);
}
