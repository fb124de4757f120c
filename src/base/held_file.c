#include "base/held_file.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>

HoldResult held_file_open(HeldFile *file, const char *path, HoldPurpose purpose, Error *error)
{
    static const OpenMode modes[] = {
        [HOLD_NEW] = OPEN_NEW,
        [HOLD_TO_WRITE] = OPEN_TO_WRITE,
        [HOLD_TO_REPLACE] = OPEN_TO_READ,
    };
    text_copy(file->path, sizeof file->path, path);
    file->descriptor = platform_open(path, modes[purpose]);
    if (file->descriptor == NONE) {
        const int cause = errno;
        error_set(error, "cannot open %s: %s", path, strerror(cause));
        return cause == EEXIST ? HOLD_TAKEN : HOLD_FAILED;
    }
    if (!platform_lock(file->descriptor)) {
        held_file_release(file);
        error_set(error, "%s is in use by a game that is still running", path);
        return HOLD_TAKEN;
    }
    file->mark = platform_open_file_mark(file->descriptor);
    return HOLD_GAINED;
}

void held_file_release(HeldFile *file)
{
    if (file->descriptor != NONE) {
        platform_close(file->descriptor);
    }
    file->descriptor = NONE;
}

bool held_file_is_intact(const HeldFile *file)
{
    return file->descriptor != NONE && platform_file_mark(file->path) == file->mark;
}

static bool cannot_write(const HeldFile *file, Error *error)
{
    return error_set(error, "cannot write %s: %s", file->path, strerror(errno));
}

bool held_file_write_at(HeldFile *file, size_t offset, const char *bytes, size_t length,
                        Error *error)
{
    const bool is_written =
        platform_write_from(file->descriptor, offset, bytes, length) || cannot_write(file, error);
    file->mark = platform_open_file_mark(file->descriptor);
    return is_written;
}

bool held_file_sync(HeldFile *file, Error *error)
{
    return platform_sync(file->descriptor) || cannot_write(file, error);
}
