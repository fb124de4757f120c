/* The one store of textures, each under a hash of all that went into it. It is bounded, dropping
 * what has gone longest unused, and may be emptied at any time, since whatever is missing is made
 * again. It owns the textures: draw a Sprite before asking for another, and never keep one. */
#ifndef RENDER_CACHE_H
#define RENDER_CACHE_H

#include "render/blit.h"

/* A texture, or with no renderer a stamp; neither, for something that could not be made. The
 * picture is `w` by `h` pixels, and what holds it is larger by `margin` on every side. */
typedef struct {
    SDL_Texture *texture;
    Stamp *stamp;
    int w;
    int h;
    int margin;
} Sprite;

typedef struct TextureCache TextureCache;

/* With no renderer it makes stamps. NULL when memory runs out. */
TextureCache *cache_create(SDL_Renderer *renderer, size_t byte_limit);
void cache_destroy(TextureCache *cache);
void cache_clear(TextureCache *cache);

/* Takes effect when something is next added. */
void cache_set_limit(TextureCache *cache, size_t byte_limit);

/* Add to a key. Keys are worked out on every frame, so these take eight bytes at a time. */
uint64_t cache_key_bytes(uint64_t key, const void *bytes, size_t count);
uint64_t cache_key_text(uint64_t key, const char *text);

bool cache_find(TextureCache *cache, uint64_t key, Sprite *sprite);

/* Makes a texture of the surface, and frees the surface. NULL is remembered as a failure, so that
 * it is not tried again on every frame. */
Sprite cache_add(TextureCache *cache, uint64_t key, SDL_Surface *surface, int margin);

/* Surfaces that other pictures are put together from. Both return one that is shared with the
 * cache, for the caller to free but not to draw on; or NULL, which is remembered too. */
SDL_Surface *cache_find_material(TextureCache *cache, uint64_t key);
SDL_Surface *cache_add_material(TextureCache *cache, uint64_t key, SDL_Surface *surface);

/* Takes one out of the cache, if the key is there. */
bool cache_take_material(TextureCache *cache, uint64_t key, SDL_Surface **surface);

size_t cache_bytes(const TextureCache *cache);

#endif
