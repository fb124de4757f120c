#include "game/ui/input.h"

#include "base/text.h"

#include <ctype.h>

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

bool key_is_printable(Key key)
{
    const Key unshifted = key & ~KEY_SHIFT;
    return unshifted < KEY_ENTER || (unshifted >= KEY_PAD_1 && unshifted <= KEY_PAD_9);
}
