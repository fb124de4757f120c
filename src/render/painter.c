#include "render/painter.h"

#include <math.h>

int painter_pixels(const Painter *painter, float units)
{
    return (int)floorf(units * painter->scale + 0.5F);
}

SDL_Rect painter_rect(const Painter *painter, BoxF box)
{
    const int left = painter_pixels(painter, box.x);
    const int top = painter_pixels(painter, box.y);
    return (SDL_Rect){left, top, painter_pixels(painter, box.x + box.w) - left,
                      painter_pixels(painter, box.y + box.h) - top};
}

void painter_clip(const Painter *painter, const BoxF *box)
{
    const SDL_Rect rect = box != NULL ? painter_rect(painter, *box) : (SDL_Rect){0};
    SDL_RenderSetClipRect(painter->renderer, box != NULL ? &rect : NULL);
}

void painter_copy(const Painter *painter, Sprite sprite, int x, int y, Colour tint)
{
    if (sprite.texture == NULL) {
        return;
    }
    const SDL_Rect to = {x - sprite.margin, y - sprite.margin, sprite.w + 2 * sprite.margin,
                         sprite.h + 2 * sprite.margin};
    sprite_tint(sprite, tint);
    SDL_RenderCopy(painter->renderer, sprite.texture, NULL, &to);
}

void sprite_tint(Sprite sprite, Colour tint)
{
    const SDL_Color colour = colour_to_sdl(tint);
    SDL_SetTextureColorMod(sprite.texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(sprite.texture, colour.a);
    if (colour.a != SDL_ALPHA_OPAQUE) {
        SDL_SetTextureBlendMode(sprite.texture, SDL_BLENDMODE_BLEND);
    }
}

SDL_Color colour_to_sdl(Colour colour)
{
    return (SDL_Color){(Uint8)(colour >> 16U), (Uint8)(colour >> 8U), (Uint8)colour,
                       (Uint8)(SDL_ALPHA_OPAQUE - (colour >> 24U))};
}
