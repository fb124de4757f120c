#include "render/painter.h"

#include <math.h>

/* Many things lie half way between two pixels. Without a nudge past the errors of floating point,
 * they would be rounded now up and now down as the field scrolls. */
static const float ROUNDING = 0.5F + 1.0F / 256;

bool painter_may_make(const Painter *painter)
{
    Allowance *allowance = painter->allowance;
    if (allowance == NULL) {
        return true;
    }
    allowance->fell_short |= !allowance->is_owed && SDL_GetTicks64() >= allowance->ends;
    allowance->is_owed = false;
    return !allowance->fell_short;
}

int painter_pixels(const Painter *painter, float units)
{
    return (int)floorf(units * painter->scale + ROUNDING);
}

SDL_Rect painter_rect(const Painter *painter, BoxF box)
{
    const int left = painter_pixels(painter, box.x);
    const int top = painter_pixels(painter, box.y);
    return (SDL_Rect){left, top, painter_pixels(painter, box.x + box.w) - left,
                      painter_pixels(painter, box.y + box.h) - top};
}

SDL_Rect painter_bounds(const Painter *painter)
{
    if (painter->batch != NULL) {
        return batch_bounds(painter->batch);
    }
    SDL_Rect bounds = {0};
    SDL_GetRendererOutputSize(painter->renderer, &bounds.w, &bounds.h);
    return bounds;
}

void painter_clip(const Painter *painter, const BoxF *box)
{
    const SDL_Rect rect = box != NULL ? painter_rect(painter, *box) : (SDL_Rect){0};
    if (painter->renderer != NULL) {
        SDL_RenderSetClipRect(painter->renderer, box != NULL ? &rect : NULL);
    } else {
        batch_clip(painter->batch, box != NULL ? &rect : NULL);
    }
}

void painter_anchor(const Painter *painter, PointF anchor)
{
    if (painter->batch != NULL) {
        batch_anchor(painter->batch, (SDL_Point){painter_pixels(painter, anchor.x),
                                                 painter_pixels(painter, anchor.y)});
    }
}

void painter_fill(const Painter *painter, SDL_Rect rect, Colour colour)
{
    const SDL_Color rgba = colour_to_sdl(colour);
    if (rect.w <= 0 || rect.h <= 0) {
        return;
    }
    if (painter->renderer == NULL) {
        batch_fill(painter->batch, rect, rgba);
        return;
    }
    SDL_SetRenderDrawBlendMode(painter->renderer, rgba.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                             : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, rgba.r, rgba.g, rgba.b, rgba.a);
    SDL_RenderFillRect(painter->renderer, &rect);
}

static void tint_texture(SDL_Texture *texture, Colour tint)
{
    const SDL_Color colour = colour_to_sdl(tint);
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
    if (colour.a != SDL_ALPHA_OPAQUE) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
}

void painter_copy(const Painter *painter, Sprite sprite, int x, int y, Colour tint)
{
    if (painter->is_rehearsal) {
        return;
    }
    const SDL_Rect to = {x - sprite.margin, y - sprite.margin, sprite.w + 2 * sprite.margin,
                         sprite.h + 2 * sprite.margin};
    if (sprite.stamp != NULL) {
        batch_stamp(painter->batch, sprite.stamp, (Warp){.corner = {to.x, to.y}, .height = to.h},
                    colour_to_sdl(tint));
    } else if (sprite.texture != NULL) {
        tint_texture(sprite.texture, tint);
        SDL_RenderCopy(painter->renderer, sprite.texture, NULL, &to);
    }
}

void painter_warp(const Painter *painter, Sprite sprite, Warp warp, Colour tint)
{
    const SDL_Rect to = {warp.corner.x, warp.corner.y, sprite.w + 2 * sprite.margin, warp.height};
    if (sprite.stamp != NULL) {
        batch_stamp(painter->batch, sprite.stamp, warp, colour_to_sdl(tint));
    } else if (sprite.texture != NULL) {
        tint_texture(sprite.texture, tint);
        SDL_RenderCopyEx(painter->renderer, sprite.texture, NULL, &to, warp.degrees, &warp.pivot,
                         SDL_FLIP_NONE);
    }
}

void painter_flush(const Painter *painter)
{
    if (painter->batch != NULL) {
        batch_flush(painter->batch);
    } else {
        SDL_RenderFlush(painter->renderer);
    }
}

SDL_Color colour_to_sdl(Colour colour)
{
    return (SDL_Color){(Uint8)(colour >> 16U), (Uint8)(colour >> 8U), (Uint8)colour,
                       (Uint8)(SDL_ALPHA_OPAQUE - (colour >> 24U))};
}
