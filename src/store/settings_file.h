/* The player's settings, in settings.json in their folder. Reading never changes the file, and a
 * write that fails leaves the old one whole. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "content/mods.h"

enum {
    SETTINGS_VERSION = 1,
    SCALE_LEAST = 60,
    SCALE_FULL = 100,
    VOLUME_FULL = 100,
    REBINDINGS_MAX = 64,
};

typedef enum {
    TEMPO_SLOW,
    TEMPO_USUAL,
    TEMPO_FAST,
    TEMPO_INSTANT,
    TEMPO_COUNT,
} Tempo;

/* An action that is not on its usual key. Both are words, to which game/bindings.h gives sense. */
typedef struct {
    char action[ID_SIZE];
    char key[ID_SIZE];
} Rebinding;

/* Where the window is when it fills no display, in the desktop's units. It may be on none. */
typedef struct {
    int x;
    int y;
    int width; /* 0 if the player has never placed it. */
    int height;
    bool is_maximised;
} WindowPlace;

typedef struct {
    bool is_full_screen;
    WindowPlace window;
    int scale; /* Per cent of the largest interface that the window can hold. */
    Tempo tempo;
    int volume; /* Per cent, of the sounds. */
    int music_volume;
    bool reduces_motion;
    bool master_auto_plays; /* Otherwise the tactical player does. */
    Rebinding rebindings[REBINDINGS_MAX];
    int rebinding_count;
    char mods[MODS_MAX][NAME_SIZE]; /* Folders in the player's mods/; later ones win. */
    int mod_count;
} Settings;

Settings settings_default(void);

const char *tempo_name(Tempo tempo);

/* A missing file, or a missing entry in it, gives the default. So does a failure. */
bool settings_file_read(const char *player_folder, Settings *settings, Error *error);

bool settings_file_write(const char *player_folder, const Settings *settings, Error *error);

/* Gives the file a new name beside the old, which `path` receives. */
bool settings_file_set_aside(const char *player_folder, char *path, size_t size, Error *error);

#endif
