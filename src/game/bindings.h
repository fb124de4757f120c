/* The keys of the battle screen and the theatre, which the player may move. Those screens describe
 * themselves with the usual keys, and the game then puts the player's in their places, so that key
 * caps and the key list follow. */
#ifndef GAME_BINDINGS_H
#define GAME_BINDINGS_H

#include "store/settings_file.h"
#include "ui/input.h"

/* Where a key works. Two actions may share one if they never work in the same place. */
typedef enum {
    KEYS_FIXED = 0,
    KEYS_BATTLE = 1,
    KEYS_THEATRE = 2,
    KEYS_FIELD = KEYS_BATTLE | KEYS_THEATRE,
} KeyScope;

typedef struct {
    const char *id; /* In the settings file. */
    const char *name;
    Key usual;
    KeyScope scope;
} Binding;

int binding_count(void);
const Binding *binding_at(int index);

/* The key that the action is on now. */
Key binding_key(const Settings *settings, int index);

/* The key of the action that is usually on `usual`; that key itself if there is no such action. */
Key bindings_translate(const Settings *settings, KeyScope scope, Key usual);

/* Copies the text, putting for an action's id in braces, "{end-turn}", the name of its key. */
void bindings_name_keys(const Settings *settings, const char *text, char *buffer, size_t size);

/* Whether the key moves the cursor or the focus, or means the same on every screen. */
bool binding_is_fixed(Key key);

/* Moves an action to a key. Whatever was there gets the key that it leaves. On failure the settings
 * are unchanged. */
bool binding_move(Settings *settings, int index, Key key, Error *error);

/* Gives a spare key to each newer action whose usual one the player had already put to use. */
void bindings_make_way(Settings *settings);

/* Fails on an unknown action or key, a key that must stay free, or a clash. */
bool bindings_check(const Settings *settings, Error *error);

#endif
