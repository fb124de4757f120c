#include "render/darkroom.h"

#include "base/hash.h"

#include <SDL_image.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    /* One slow picture holds up no other, and no more than so many are in memory at full size. */
    TRAY_COUNT = 2,
    STACK_SIZE = 2 * MEBIBYTE,
};

/* It owns all that its thread reads, since the mods may be replaced meanwhile. The thread is no
 * Errand, whose low priority would make a picture ten times as slow on a busy machine. */
typedef struct {
    SDL_Thread *thread; /* NULL for a free tray */
    atomic_bool is_done;
    uint64_t key;
    Commission commission;
    const char *root;
    Mods sources;
    SDL_Surface *surface;
} Tray;

struct Darkroom {
    Tray trays[TRAY_COUNT];
};

Darkroom *darkroom_create(void)
{
    /* Else the first two PNGs would race to do it. */
    IMG_Init(IMG_INIT_PNG);
    return calloc(1, sizeof(Darkroom));
}

static SDL_Surface *empty_tray(Tray *tray)
{
    SDL_WaitThread(tray->thread, NULL);
    mods_free(&tray->sources);
    SDL_Surface *surface = tray->surface;
    *tray = (Tray){0};
    return surface;
}

void darkroom_destroy(Darkroom *darkroom)
{
    for (int i = 0; darkroom != NULL && i < TRAY_COUNT; i++) {
        SDL_FreeSurface(empty_tray(&darkroom->trays[i]));
    }
    free(darkroom);
}

static int develop(void *context)
{
    Tray *tray = context;
    const Painter painter = {.root = tray->root, .mods = &tray->sources};
    tray->surface = tray->commission.draw(&painter, &tray->commission);
    tray->is_done = true;
    return 0;
}

static bool fill_tray(Tray *tray, const char *root, uint64_t key, const Commission *commission)
{
    *tray = (Tray){.key = key, .commission = *commission, .root = root};
    bool is_copied = true;
    for (int i = 0; i < COMMISSION_SOURCES_MAX && is_copied; i++) {
        const ModPicture *source = commission->sources[i];
        is_copied = source == NULL || mods_keep_picture(&tray->sources, source);
    }
    tray->thread =
        is_copied ? SDL_CreateThreadWithStackSize(develop, "darkroom", STACK_SIZE, tray) : NULL;
    if (tray->thread == NULL) {
        empty_tray(tray);
    }
    return tray->thread != NULL;
}

/* What is finished waits in the cache, since it may never be asked for again. */
static void collect(const Painter *painter)
{
    for (int i = 0; i < TRAY_COUNT; i++) {
        Tray *tray = &painter->darkroom->trays[i];
        if (tray->is_done) {
            const uint64_t key = tray->key;
            SDL_FreeSurface(cache_add_material(painter->cache, key, empty_tray(tray)));
        }
    }
}

/* The tray with that key, or else a free one, or else NULL. */
static Tray *tray_for(Darkroom *darkroom, uint64_t key)
{
    Tray *found = NULL;
    for (Tray *tray = darkroom->trays; tray < darkroom->trays + TRAY_COUNT; tray++) {
        if (tray->thread != NULL && tray->key == key) {
            return tray;
        }
        found = tray->thread == NULL ? tray : found;
    }
    return found;
}

bool darkroom_is_needed(const Painter *painter, const Commission *commission)
{
    bool has_any = false;
    for (int i = 0; i < COMMISSION_SOURCES_MAX; i++) {
        has_any |= commission->sources[i] != NULL;
    }
    return has_any && painter->allowance != NULL;
}

/* A small picture is done in a moment, and is better waited for than stood in for. */
static void wait_briefly(Allowance *allowance, const Tray *tray)
{
    while (!tray->is_done && allowance->patience_ms > 0) {
        const Uint64 began = SDL_GetTicks64();
        SDL_Delay(1);
        allowance->patience_ms -= int_max(1, (int)(SDL_GetTicks64() - began));
    }
}

bool darkroom_draw(const Painter *painter, uint64_t key, const Commission *commission,
                   SDL_Surface **surface)
{
    *surface = NULL;
    if (!darkroom_is_needed(painter, commission)) {
        *surface = commission->draw(painter, commission);
        return true;
    }
    key = hash_number(hash_text(key, "darkroom"), (uint64_t)painter->reloads);
    collect(painter);
    if (cache_take_material(painter->cache, key, surface)) {
        return true;
    }
    Tray *tray = tray_for(painter->darkroom, key);
    if (tray != NULL && tray->thread == NULL) {
        if (!fill_tray(tray, painter->root, key, commission)) {
            *surface = commission->draw(painter, commission);
            return true;
        }
        wait_briefly(painter->allowance, tray);
    }
    if (tray != NULL && tray->is_done) {
        *surface = empty_tray(tray);
        return true;
    }
    painter->allowance->is_waiting = true;
    return false;
}
