#include "store/save_file.h"

#include "ai/ai.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/held_file.h"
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
    /* Opening a pipe would wait for ever. */
    if (platform_exists(path) && !platform_is_file(path)) {
        error_set(error, "%s: it is not an ordinary file", path);
        return NULL;
    }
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

static json_int_t version_of(const json_t *json)
{
    return json_integer_value(json_object_get(json, "version"));
}

static bool may_replace(const char *path, const json_t *json, Error *error)
{
    json_t *old = save_read(path, NULL);
    const bool is_newer = version_of(old) > version_of(json);
    json_decref(old);
    return !is_newer ||
           error_set(error, "cannot write %s: it was saved by a newer Azurefire", path);
}

/* Takes the reference. `hash` is set on success. */
static bool write_json(const char *path, json_t *json, uint64_t *hash, Error *error)
{
    char *text = json_dumps(json, JSON_INDENT(INDENT));
    const bool is_written = text == NULL ? error_set(error, "%s: out of memory", path)
                                         : may_replace(path, json, error) &&
                                               file_replace(path, text, strlen(text), error);
    if (is_written) {
        *hash = hash_text(HASH_START, text);
    }
    json_decref(json);
    free(text);
    return is_written;
}

bool save_write(const char *path, json_t *json, Error *error)
{
    uint64_t hash = 0;
    return write_json(path, json, &hash, error);
}

SaveStamp save_stamp(const char *path)
{
    char *text = platform_is_file(path) ? file_read(path, SAVE_LIMIT, NULL, NULL) : NULL;
    const SaveStamp stamp = {.hash = text == NULL ? 0 : hash_text(HASH_START, text)};
    free(text);
    return stamp;
}

/* The hold keeps another game from saving between the comparison and the renaming. */
bool save_write_stamped(char path[static PATH_SIZE], SaveStamp *stamp, const char *folder,
                        const char *noun, json_t *json, Error *error)
{
    HeldFile file;
    const HoldResult hold = held_file_open(&file, path, HOLD_TO_REPLACE, NULL);
    const bool has_changed =
        hold == HOLD_TAKEN || (platform_is_file(path) && save_stamp(path).hash != stamp->hash);
    char target[PATH_SIZE];
    text_copy(target, sizeof target, path);
    const bool is_written = ((path[0] != '\0' && !has_changed) ||
                             save_new_path(folder, noun, target, sizeof target, error)) &&
                            write_json(target, json_incref(json), &stamp->hash, error);
    if (is_written) {
        text_copy(path, PATH_SIZE, target);
    }
    stamp->is_copy = is_written && has_changed;
    if (hold == HOLD_GAINED) {
        held_file_release(&file);
    }
    json_decref(json);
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

bool save_read_is_master(json_t *json, const char *key, bool *is_master, Error *error)
{
    const json_t *value = json_object_get(json, key);
    const int player =
        json_is_string(value) ? vocabulary_find(&ai_words, json_string_value(value)) : NONE;
    *is_master = player == AI_MASTER;
    return value == NULL || player == AI_MASTER || player == AI_TACTICAL ||
           error_set(error, "its %s must be tactical or master", key);
}

json_t *save_with_master(json_t *json, const char *key, bool is_master)
{
    return is_master
               ? save_unless_failed(
                     json, json_object_set_new(json, key, json_string(ai_words.words[AI_MASTER])))
               : json;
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
