#include "support/signs.h"

#include "base/text.h"

static char signs[512];

void signs_clear(void)
{
    signs[0] = '\0';
}

void signs_note(bool is_seen, const char *sign)
{
    if (is_seen) {
        text_join(signs, sizeof signs, ", ", sign);
    }
}

const char *signs_seen(void)
{
    return signs;
}
