#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Reads until the end or until past the limit. The size is not asked first, as pipes have none. */
static char *read_stream(FILE *stream, size_t limit, size_t *length)
{
    char *bytes = NULL;
    *length = 0;
    for (size_t room = 16384;; room = room * 2 > limit ? limit + 1 : room * 2) {
        char *grown = realloc(bytes, room + 1);
        if (grown == NULL) {
            break;
        }
        bytes = grown;
        *length += fread(bytes + *length, 1, room - *length, stream);
        if (ferror(stream)) {
            break;
        }
        if (*length < room || *length > limit) {
            bytes[*length] = '\0';
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *length, Error *error)
{
    FILE *stream = fopen(path, "rb");
    size_t size = 0;
    char *bytes = stream == NULL ? NULL : read_stream(stream, limit, &size);
    if (bytes == NULL) {
        error_set(error, "cannot read %s: %s", path, strerror(errno));
    } else if (size > limit) {
        error_set(error, "%s is past the limit of %g MiB", path, (double)limit / MEBIBYTE);
        free(bytes);
        bytes = NULL;
    }
    if (stream != NULL) {
        fclose(stream);
    }
    if (length != NULL) {
        *length = size;
    }
    return bytes;
}

static bool write_stream(FILE *stream, const void *bytes, size_t length)
{
    const bool written = fwrite(bytes, 1, length, stream) == length && platform_flush(stream);
    const int cause = errno;
    const bool closed = fclose(stream) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

bool file_replace(const char *path, const void *bytes, size_t length, Error *error)
{
    if (platform_exists(path) && !platform_is_file(path)) {
        return error_set(error, "cannot write %s: it is not an ordinary file", path);
    }
    /* The process id keeps two running games from sharing one temporary file. */
    char temporary[PATH_SIZE];
    if (!text_format(temporary, sizeof temporary, "%s.%d.new", path, platform_process_id())) {
        return error_set(error, "cannot write %s: the path is too long", path);
    }
    FILE *stream = fopen(temporary, "wb");
    if (stream != NULL && write_stream(stream, bytes, length) && rename(temporary, path) == 0) {
        platform_flush_name(path);
        return true;
    }
    error_set(error, "cannot write %s: %s", path, strerror(errno));
    remove(temporary);
    return false;
}

bool file_unused_path(const char *folder, const char *stem, const char *suffix,
                      char path[static PATH_SIZE], Error *error)
{
    bool fits = text_format(path, PATH_SIZE, "%s/%s%s", folder, stem, suffix);
    for (int number = 2; fits && platform_exists(path); number++) {
        fits = text_format(path, PATH_SIZE, "%s/%s (%d)%s", folder, stem, number, suffix);
    }
    return fits || error_set(error, "%s: the path is too long", folder);
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}
