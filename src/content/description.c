#include "content/description.h"

#include <stdlib.h>
#include <string.h>

void description_follow_effects(char *text, const Effects *effects, Given given)
{
    if (!given_has(given, "effects") || given_has(given, "text")) {
        return;
    }
    for (const char *open = text; (open = strchr(open, '{')) != NULL;) {
        if (strtol(++open, NULL, 10) > effects->count) {
            text[0] = '\0';
            return;
        }
    }
}
