#include "game/bindings.h"

#include <string.h>

/* A new action goes at the end, after the ones that every settings file has known. */
enum {
    ORIGINAL_COUNT = 33
};

static const Binding BINDINGS[] = {
    {"attack", "Attack", '1', KEYS_BATTLE},
    {"shoot", "Shoot", '2', KEYS_BATTLE},
    {"cast", "Cast", '3', KEYS_BATTLE},
    {"item", "Item", '4', KEYS_BATTLE},
    {"skill", "Skill", '5', KEYS_BATTLE},
    {"guard", "Guard", '6', KEYS_BATTLE},
    {"delay", "Delay", '7', KEYS_BATTLE},
    {"bandage", "Bandage", '8', KEYS_BATTLE},
    {"undo", "Undo", '9', KEYS_BATTLE},
    {"end-turn", "End the turn", KEY_SPACE, KEYS_BATTLE},
    {"next-weapon", "Next weapon", 'w', KEYS_BATTLE},
    {"next-target", "Next target", KEY_TAB, KEYS_BATTLE},
    {"previous-target", "Previous target", KEY_SHIFT | KEY_TAB, KEYS_BATTLE},
    {"next-side", "Strike from another side", 'r', KEYS_BATTLE},
    {"give-up", "Give up a spell", 'g', KEYS_BATTLE},
    {"swap", "Change places", 'x', KEYS_BATTLE},
    {"auto-hero", "Auto-play this hero", 'h', KEYS_BATTLE},
    {"auto-all", "Auto-play everyone", 'a', KEYS_BATTLE},
    {"find", "Find whose turn it is", 'c', KEYS_FIELD},
    {"log", "Log", 'l', KEYS_FIELD},
    {"speed", "Next speed", 's', KEYS_FIELD},
    {"zoom-in", "Zoom in", '+', KEYS_FIELD},
    {"zoom-out", "Zoom out", '-', KEYS_FIELD},
    {"play", "Replay: play or pause", KEY_SPACE, KEYS_THEATRE},
    {"back-round", "Replay: back a round", '1', KEYS_THEATRE},
    {"back-turn", "Replay: back a turn", '2', KEYS_THEATRE},
    {"back-action", "Replay: back an action", '3', KEYS_THEATRE},
    {"on-action", "Replay: on an action", '4', KEYS_THEATRE},
    {"on-turn", "Replay: on a turn", '5', KEYS_THEATRE},
    {"on-round", "Replay: on a round", '6', KEYS_THEATRE},
    {"back-fall", "Replay: back to a fall", '7', KEYS_THEATRE},
    {"on-fall", "Replay: on to a fall", '8', KEYS_THEATRE},
    {"take-over", "Replay: take over", 'o', KEYS_THEATRE},
    {"whole-fight", "Show the whole fight", '0', KEYS_FIELD},
    {"next-unseen", "Find one who is out of view", 'm', KEYS_FIELD},
    {"quick-slot-1", "Quick slot 1", 'z', KEYS_BATTLE},
    {"quick-slot-2", "Quick slot 2", 'v', KEYS_BATTLE},
    {"quick-slot-3", "Quick slot 3", 'b', KEYS_BATTLE},
    {"quick-slot-4", "Quick slot 4", 'n', KEYS_BATTLE},
    {"set-slot", "Set a quick slot", KEY_F2, KEYS_BATTLE},
    {"danger", "Show the danger of all foes", 'd', KEYS_FIELD},
    {"use", "Use a door, lever or chest", 'u', KEYS_BATTLE},
    {"advice", "Ask for advice, or take it", 't', KEYS_BATTLE},
    {"review", "Review: open or close", 'v', KEYS_THEATRE},
    {"review-work", "Review: stop or begin again", 'x', KEYS_THEATRE},
    {"review-worst", "Review: the worst choice", 'w', KEYS_THEATRE},
    {"review-back", "Review: back in the list", 'b', KEYS_THEATRE},
    {"review-on", "Review: on in the list", 'n', KEYS_THEATRE},
    {"try-again", "Review: try again", 't', KEYS_THEATRE},
};

_Static_assert(COUNT_OF(BINDINGS) <= REBINDINGS_MAX, "every action can be moved at once");

int binding_count(void)
{
    return COUNT_OF(BINDINGS);
}

const Binding *binding_at(int index)
{
    return &BINDINGS[index];
}

Key binding_key(const Settings *settings, int index)
{
    for (int i = 0; i < settings->rebinding_count; i++) {
        if (strcmp(settings->rebindings[i].action, BINDINGS[index].id) == 0) {
            return key_from_name(settings->rebindings[i].key);
        }
    }
    return BINDINGS[index].usual;
}

Key bindings_translate(const Settings *settings, KeyScope scope, Key usual)
{
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].usual == usual && (BINDINGS[i].scope & scope) != 0) {
            return binding_key(settings, i);
        }
    }
    return usual;
}

static int find_action(const char *id, size_t length)
{
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (strncmp(BINDINGS[i].id, id, length) == 0 && BINDINGS[i].id[length] == '\0') {
            return i;
        }
    }
    return NONE;
}

void bindings_name_keys(const Settings *settings, const char *text, char *buffer, size_t size)
{
    buffer[0] = '\0';
    while (*text != '\0') {
        const size_t length = 1 + strcspn(text + 1, "{}");
        const bool is_braced = text[0] == '{' && text[length] == '}';
        const int action = is_braced ? find_action(text + 1, length - 1) : NONE;
        if (action != NONE) {
            text_append(buffer, size, "%s", key_name(binding_key(settings, action)).text);
            text += length + 1;
        } else {
            text_append(buffer, size, "%.*s", (int)length, text);
            text += length;
        }
    }
}

bool binding_is_fixed(Key key)
{
    const Key bare = key & ~(KEY_SHIFT | KEY_CTRL);
    return bare == KEY_ENTER || bare == KEY_ESCAPE || (bare >= KEY_LEFT && bare <= KEY_F1) ||
           bare == KEY_F6 || bare == KEY_F11 || bare >= KEY_PAD_1 || key == 'i';
}

static bool share_a_place(int a, int b)
{
    return a != b && (BINDINGS[a].scope & BINDINGS[b].scope) != 0;
}

static bool check_keys(const Key keys[static COUNT_OF(BINDINGS)], Error *error)
{
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (keys[i] == KEY_NONE) {
            return error_set(error, "the key for \"%s\" has no known name", BINDINGS[i].id);
        }
        if (binding_is_fixed(keys[i])) {
            return error_set(error, "%s has a fixed use", key_name(keys[i]).text);
        }
        for (int other = 0; other < i; other++) {
            if (keys[other] == keys[i] && share_a_place(i, other)) {
                return error_set(error, "“%s” and “%s” would both be on %s", BINDINGS[other].name,
                                 BINDINGS[i].name, key_name(keys[i]).text);
            }
        }
    }
    return true;
}

static void list_keys(const Settings *settings, Key keys[static COUNT_OF(BINDINGS)])
{
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        keys[i] = binding_key(settings, i);
    }
}

static void add_rebinding(Settings *settings, int index, Key key)
{
    Rebinding *rebinding = &settings->rebindings[settings->rebinding_count++];
    text_copy(rebinding->action, sizeof rebinding->action, BINDINGS[index].id);
    text_copy(rebinding->key, sizeof rebinding->key, key_name(key).text);
}

static void keep_keys(Settings *settings, const Key keys[static COUNT_OF(BINDINGS)])
{
    settings->rebinding_count = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (keys[i] != BINDINGS[i].usual) {
            add_rebinding(settings, i, keys[i]);
        }
    }
}

bool binding_move(Settings *settings, int index, Key key, Error *error)
{
    Key keys[COUNT_OF(BINDINGS)];
    list_keys(settings, keys);
    for (int other = 0; other < COUNT_OF(BINDINGS); other++) {
        if (keys[other] == key && share_a_place(index, other)) {
            keys[other] = keys[index];
        }
    }
    keys[index] = key;
    if (!check_keys(keys, error)) {
        return false;
    }
    keep_keys(settings, keys);
    return true;
}

static bool is_taken(const Key keys[static COUNT_OF(BINDINGS)], int index, Key key)
{
    for (int other = 0; other < COUNT_OF(BINDINGS); other++) {
        if (keys[other] == key && share_a_place(index, other)) {
            return true;
        }
    }
    return false;
}

void bindings_make_way(Settings *settings)
{
    static const char SPARE[] = "abcdefghjklmnopqrstuvwxyz1234567890-+,./;[]";
    Key keys[COUNT_OF(BINDINGS)];
    list_keys(settings, keys);
    for (int i = ORIGINAL_COUNT; i < COUNT_OF(BINDINGS); i++) {
        if (keys[i] != BINDINGS[i].usual || !is_taken(keys, i, keys[i]) ||
            settings->rebinding_count == REBINDINGS_MAX) {
            continue;
        }
        const char *spare = SPARE;
        while (spare[1] != '\0' && is_taken(keys, i, *spare)) {
            spare++;
        }
        keys[i] = (Key)*spare;
        add_rebinding(settings, i, keys[i]);
    }
}

bool bindings_check(const Settings *settings, Error *error)
{
    for (int i = 0; i < settings->rebinding_count; i++) {
        const char *action = settings->rebindings[i].action;
        if (find_action(action, strlen(action)) == NONE) {
            return error_set(error, "there is no action \"%s\"", action);
        }
    }
    Key keys[COUNT_OF(BINDINGS)];
    list_keys(settings, keys);
    return check_keys(keys, error);
}
