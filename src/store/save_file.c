#include "store/save_file.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAVE_LIMIT = 2 * MEBIBYTE,
    INDENT = 2
};

json_t *save_read(const char *path, Error *error)
{
    size_t length = 0;
    char *text = file_read(path, SAVE_LIMIT, &length, error);
    if (text == NULL) {
        return NULL;
    }
    json_error_t fault;
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, &fault);
    free(text);
    if (json == NULL) {
        error_set(error, "%s: it is damaged at line %d (%s)", path, fault.line, fault.text);
    }
    return json;
}

bool save_write(const char *path, json_t *json, Error *error)
{
    char *text = json_dumps(json, JSON_INDENT(INDENT));
    json_decref(json);
    const bool is_written = text == NULL ? error_set(error, "%s: out of memory", path)
                                         : file_replace(path, text, strlen(text), error);
    free(text);
    return is_written;
}

/* The name owes nothing to what the player typed, and two running games will not pick the same. */
bool save_new_path(const char *folder, const char *noun, char *path, size_t size, Error *error)
{
    if (!platform_make_folder(folder, error)) {
        return false;
    }
    uint32_t number = (uint32_t)platform_fresh_seed();
    do {
        if (!text_format(path, size, "%s/%s-%08" PRIx32 SAVE_SUFFIX, folder, noun, number++)) {
            return error_set(error, "%s: the path is too long", folder);
        }
    } while (platform_is_file(path));
    return true;
}

bool save_delete(const char *path, Error *error)
{
    return remove(path) == 0 || errno == ENOENT ||
           error_set(error, "cannot delete %s: %s", path, strerror(errno));
}

bool save_check_format(json_t *json, const char *noun, int version, Error *error)
{
    char expected[ID_SIZE];
    text_format(expected, sizeof expected, "azurefire-%s", noun);
    const char *format = NULL;
    json_int_t found = 0;
    if (!save_unpack(json, "header", NULL, "{s:s, s:I}", "format", &format, "version", &found) ||
        strcmp(format, expected) != 0 || found < 1) {
        return error_set(error, "it is not an Azurefire %s", noun);
    }
    return found <= version ||
           error_set(error,
                     "it was saved by a newer Azurefire, in format version %" JSON_INTEGER_FORMAT
                     "; this one reads version %d",
                     found, version);
}

bool save_unpack(json_t *json, const char *part, Error *error, const char *shape, ...)
{
    json_error_t fault;
    va_list arguments;
    va_start(arguments, shape);
    const int status = json_vunpack_ex(json, &fault, 0, shape, arguments);
    va_end(arguments);
    return status == 0 || error_set(error, "its %s is damaged (%s)", part, fault.text);
}

bool save_needs_mod(const char *noun, const char *id, Error *error)
{
    return error_set(error, "it needs the %s \"%.60s\", from a mod that is not loaded", noun, id);
}

json_t *save_unless_failed(json_t *json, int failures)
{
    if (failures != 0) {
        json_decref(json);
        return NULL;
    }
    return json;
}
