/* The whole state of the game in its window, with no SDL in it. Inputs are queued, and consumed on
 * ticks of 1/60 s, so that the state never depends on the frame rate. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "content/catalogue.h"
#include "ui/input.h"
#include "ui/prose.h"

enum {
    TICKS_PER_SECOND = 60,
    MICROSECONDS_PER_SECOND = 1000000,
    DATE_SIZE = 32
};

typedef struct Game Game;

/* What the game needs from the world outside. All that it points to must outlive the Game. */
typedef struct {
    Ruler ruler;
    const char *root; /* Holds data/ and assets/. */
    const char *const *mods;
    int mod_count;
    const char *save_folder; /* May not exist yet. */
    void (*date)(char *buffer, size_t size);
    bool (*show_folder)(const char *path); /* In the desktop's file manager. May be NULL. */
    int thread_count;                      /* For the arena and for reviews. */
    int thoroughness;                      /* Of a review, in per cent; 0 for the usual. */
    uint64_t seed;                         /* Every seed of this run is drawn from it. */
    void (*open_first)(Game *game);        /* Opens the screen that the game starts on. */
    void (*open_file)(Game *game, const char *path); /* Opens one that is dropped on the window. */
} Host;

/* Loads the data and opens the first screen. Faulty data is a message on that screen; the result
 * is NULL only when memory runs out. */
Game *game_create(const Host *host);
void game_destroy(Game *game);

/* Copies the input, for the next tick. */
void game_queue(Game *game, const Input *input);

void game_tick(Game *game);

/* Runs the ticks that fall due in this much real time, and returns how many. After a stall the
 * lost time is dropped, not caught up. */
int game_advance(Game *game, int64_t microseconds);

int64_t game_ticks(const Game *game);

/* How far real time is towards the next tick, from 0 to 1. */
float game_between_ticks(const Game *game);

/* Whether further ticks will change anything without further input. */
bool game_is_moving(const Game *game);

/* Asks first if anything cannot be saved. */
void game_quit(Game *game);
bool game_has_quit(const Game *game);

/* NULL when the data is faulty. The title screen then opens nothing that needs it. */
const Catalogue *game_catalogue(const Game *game);

const Host *game_host(const Game *game);

/* The whole screen, in logical units. */
Box game_bounds(const Game *game);

/* A different seed each time. */
uint64_t game_fresh_seed(Game *game);

#endif
