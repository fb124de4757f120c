#include "render/cache.h"

#include "base/hash.h"
#include "render/raster.h"

#include <stdlib.h>
#include <string.h>

/* A key may sit in any of the WAYS entries of one set, so a search is short and never fails. */
enum {
    SETS = 512,
    WAYS = 8,
    BYTES_PER_PIXEL = 4,
};

typedef struct {
    uint64_t key;
    uint64_t last_used; /* 0 for an empty entry. */
    size_t bytes;
    Sprite sprite;
    SDL_Surface *material; /* in place of a sprite */
} CacheSlot;

struct TextureCache {
    SDL_Renderer *renderer;
    size_t byte_limit;
    size_t bytes;
    uint64_t clock;
    CacheSlot entries[SETS * WAYS];
};

TextureCache *cache_create(SDL_Renderer *renderer, size_t byte_limit)
{
    TextureCache *cache = calloc(1, sizeof *cache);
    if (cache != NULL) {
        cache->renderer = renderer;
        cache->byte_limit = byte_limit;
    }
    return cache;
}

static void drop(TextureCache *cache, CacheSlot *entry)
{
    if (entry->sprite.texture != NULL) {
        SDL_DestroyTexture(entry->sprite.texture);
    }
    stamp_release(entry->sprite.stamp);
    SDL_FreeSurface(entry->material);
    cache->bytes -= entry->bytes;
    *entry = (CacheSlot){0};
}

void cache_clear(TextureCache *cache)
{
    for (int i = 0; i < COUNT_OF(cache->entries); i++) {
        drop(cache, &cache->entries[i]);
    }
}

void cache_set_limit(TextureCache *cache, size_t byte_limit)
{
    cache->byte_limit = byte_limit;
}

void cache_destroy(TextureCache *cache)
{
    if (cache != NULL) {
        cache_clear(cache);
        free(cache);
    }
}

uint64_t cache_key_bytes(uint64_t key, const void *bytes, size_t count)
{
    const unsigned char *next = bytes;
    uint64_t word;
    for (; count >= sizeof word; count -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        key = hash_number(key, word);
    }
    /* The last word begins with its length. */
    word = count;
    for (size_t i = 0; i < count; i++) {
        word = word << 8U | next[i];
    }
    return hash_number(key, word);
}

uint64_t cache_key_text(uint64_t key, const char *text)
{
    return cache_key_bytes(key, text, strlen(text));
}

static CacheSlot *set_of(TextureCache *cache, uint64_t key)
{
    return &cache->entries[key % SETS * WAYS];
}

static CacheSlot *find(TextureCache *cache, uint64_t key)
{
    CacheSlot *set = set_of(cache, key);
    for (CacheSlot *entry = set; entry < set + WAYS; entry++) {
        if (entry->last_used != 0 && entry->key == key) {
            entry->last_used = ++cache->clock;
            return entry;
        }
    }
    return NULL;
}

bool cache_find(TextureCache *cache, uint64_t key, Sprite *sprite)
{
    const CacheSlot *entry = find(cache, key);
    if (entry != NULL) {
        *sprite = entry->sprite;
    }
    return entry != NULL;
}

static void make_room(TextureCache *cache, size_t bytes)
{
    while (cache->bytes + bytes > cache->byte_limit) {
        CacheSlot *oldest = NULL;
        for (int i = 0; i < COUNT_OF(cache->entries); i++) {
            CacheSlot *entry = &cache->entries[i];
            if (entry->bytes > 0 && (oldest == NULL || entry->last_used < oldest->last_used)) {
                oldest = entry;
            }
        }
        if (oldest == NULL) {
            return;
        }
        drop(cache, oldest);
    }
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, SDL_Surface *surface)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    if (texture != NULL) {
        SDL_SetTextureBlendMode(texture, raster_is_opaque(surface) ? SDL_BLENDMODE_NONE
                                                                   : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    }
    return texture;
}

static size_t bytes_of(const SDL_Surface *surface)
{
    return (size_t)surface->w * (size_t)surface->h * BYTES_PER_PIXEL;
}

static void fill_entry(TextureCache *cache, CacheSlot *entry, SDL_Surface *surface, int margin)
{
    const size_t bytes = bytes_of(surface);
    make_room(cache, bytes);
    const Sprite sprite = {
        .texture = cache->renderer != NULL ? texture_of(cache->renderer, surface) : NULL,
        .stamp = cache->renderer == NULL ? stamp_create(surface, cache->clock) : NULL,
        .w = surface->w - 2 * margin,
        .h = surface->h - 2 * margin,
        .margin = margin,
    };
    if (sprite.texture != NULL || sprite.stamp != NULL) {
        entry->sprite = sprite;
        entry->bytes = bytes;
        cache->bytes += bytes;
    }
}

static CacheSlot *claim(TextureCache *cache, uint64_t key)
{
    CacheSlot *set = set_of(cache, key);
    CacheSlot *entry = set;
    for (CacheSlot *other = set; other < set + WAYS; other++) {
        entry = other->last_used < entry->last_used ? other : entry;
    }
    drop(cache, entry);
    entry->key = key;
    entry->last_used = ++cache->clock;
    return entry;
}

Sprite cache_add(TextureCache *cache, uint64_t key, SDL_Surface *surface, int margin)
{
    CacheSlot *entry = claim(cache, key);
    if (surface != NULL) {
        fill_entry(cache, entry, surface, margin);
        SDL_FreeSurface(surface);
    }
    return entry->sprite;
}

static SDL_Surface *share(SDL_Surface *surface)
{
    if (surface != NULL) {
        surface->refcount++;
    }
    return surface;
}

SDL_Surface *cache_find_material(TextureCache *cache, uint64_t key)
{
    const CacheSlot *entry = find(cache, key);
    return entry != NULL ? share(entry->material) : NULL;
}

SDL_Surface *cache_add_material(TextureCache *cache, uint64_t key, SDL_Surface *surface)
{
    const size_t bytes = surface != NULL ? bytes_of(surface) : 0;
    make_room(cache, bytes);
    CacheSlot *entry = claim(cache, key);
    entry->material = share(surface);
    entry->bytes = bytes;
    cache->bytes += bytes;
    return surface;
}

bool cache_take_material(TextureCache *cache, uint64_t key, SDL_Surface **surface)
{
    CacheSlot *entry = find(cache, key);
    if (entry != NULL) {
        *surface = share(entry->material);
        drop(cache, entry);
    }
    return entry != NULL;
}

size_t cache_bytes(const TextureCache *cache)
{
    return cache->bytes;
}
