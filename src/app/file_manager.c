#include "app/file_manager.h"

#include "base/platform.h"
#include "base/text.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

bool file_manager_show(const char *folder)
{
    char *path = realpath(folder, NULL);
    if (path == NULL) {
        return false;
    }
    char url[3 * PATH_SIZE] = "file://";
    for (const char *at = path; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte <= 'z' && (SDL_isalnum(byte) || strchr("/-._", byte) != NULL)) {
            text_append(url, sizeof url, "%c", byte);
        } else {
            text_append(url, sizeof url, "%%%02X", byte);
        }
    }
    free(path);
    return SDL_OpenURL(url) == 0;
}
