#include "app/file_manager.h"

#include "base/platform.h"
#include "base/text.h"

#include <SDL.h>
#include <string.h>

bool file_manager_show(const char *folder)
{
    if (!platform_exists(folder)) {
        return false;
    }
    char path[PATH_SIZE];
    platform_full_path(folder, path, sizeof path);
    char url[3 * PATH_SIZE] = "file://";
    for (const char *at = path; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte <= 'z' && (SDL_isalnum(byte) || strchr("/-._", byte) != NULL)) {
            text_append(url, sizeof url, "%c", byte);
        } else {
            text_append(url, sizeof url, "%%%02X", byte);
        }
    }
    return SDL_OpenURL(url) == 0;
}
