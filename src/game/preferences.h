/* The settings in force. A file that cannot be read is never written over: the defaults stand in,
 * and changes last only for the run, until the player has the file set aside. */
#ifndef GAME_PREFERENCES_H
#define GAME_PREFERENCES_H

#include "game/game.h"
#include "store/settings_file.h"

typedef struct {
    Settings settings;
    bool is_unreadable;
    Error trouble; /* Why it is. */
} Preferences;

/* Reads the file, before the game has any screen. */
void preferences_load(Game *game);

const Settings *game_settings(const Game *game);

/* Puts them in force and saves them. A failure to save is a notice. */
void preferences_change(Game *game, const Settings *settings);
void preferences_set_tempo(Game *game, Tempo tempo);
void preferences_set_full_screen(Game *game, bool is_full_screen);

/* The player asked for no save, so this changes nothing else in the file as it is by then, leaves
 * alone one that has since been damaged, and says nothing of a failure. */
void preferences_set_window(Game *game, WindowPlace place);

/* For a tooltip. */
const char *tempo_meaning(Tempo tempo);

/* NULL, or why the file could not be read. */
const char *preferences_trouble(const Game *game);

/* Renames an unreadable file, and saves the settings in force in its place. */
void preferences_start_afresh(Game *game);

/* viewport_for, at the player's UI scale. */
Viewport preferences_viewport(const Game *game, int width, int height);

#endif
