#include "ui/input.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const NAMES_FROM_ENTER[] = {
    "Enter", "Esc", "Tab", "Backspace", "Del", "←", "→", "↑", "↓", "Home", "End", "PgUp", "PgDn",
};

KeyName key_name(Key key)
{
    KeyName name;
    text_format(name.text, sizeof name.text, "%s%s", (key & KEY_CTRL) != 0 ? "Ctrl+" : "",
                (key & KEY_SHIFT) != 0 ? "Shift+" : "");
    const Key bare = key & ~(KEY_SHIFT | KEY_CTRL);
    if (bare >= KEY_PAD_1) {
        text_append(name.text, sizeof name.text, "Pad %d", bare - KEY_PAD_1 + 1);
    } else if (bare >= KEY_F1) {
        text_append(name.text, sizeof name.text, "F%d", bare - KEY_F1 + 1);
    } else if (bare >= KEY_ENTER) {
        text_append(name.text, sizeof name.text, "%s", NAMES_FROM_ENTER[bare - KEY_ENTER]);
    } else if (bare == KEY_SPACE) {
        text_append(name.text, sizeof name.text, "Space");
    } else if (bare != KEY_NONE) {
        text_append(name.text, sizeof name.text, "%c", toupper(bare));
    }
    return name;
}

static Key bare_key_from_name(const char *name)
{
    if (strlen(name) == 1) {
        return isgraph((unsigned char)name[0]) ? tolower((unsigned char)name[0]) : KEY_NONE;
    }
    for (Key key = KEY_ENTER; key <= KEY_PAD_9; key++) {
        if (text_same(name, key_name(key).text)) {
            return key;
        }
    }
    return text_same(name, key_name(KEY_SPACE).text) ? KEY_SPACE : KEY_NONE;
}

Key key_from_name(const char *name)
{
    static const Key MODIFIERS[] = {KEY_CTRL, KEY_SHIFT};
    Key held = KEY_NONE;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        const KeyName prefix = key_name(MODIFIERS[i]);
        if (strncasecmp(name, prefix.text, strlen(prefix.text)) == 0) {
            name += strlen(prefix.text);
            held |= MODIFIERS[i];
        }
    }
    const Key bare = bare_key_from_name(name);
    return bare == KEY_NONE ? KEY_NONE : bare | held;
}

bool key_is_printable(Key key)
{
    const Key unshifted = key & ~KEY_SHIFT;
    return unshifted < KEY_ENTER || (unshifted >= KEY_PAD_1 && unshifted <= KEY_PAD_9);
}
