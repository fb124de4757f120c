#include "base/held_file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* flock rather than fcntl, whose locks are lost when the process closes any copy of the file. A
 * file system with no locks lets everyone in, which is better than letting nobody save. */
static bool lock(int descriptor)
{
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return false;
    }
    /* The last holder may have replaced or deleted the file since it was opened. */
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_nlink > 0;
}

HoldResult held_file_open(HeldFile *file, const char *path, HoldPurpose purpose, Error *error)
{
    static const int flags[] = {
        [HOLD_NEW] = O_WRONLY | O_CREAT | O_EXCL,
        [HOLD_TO_WRITE] = O_WRONLY,
        [HOLD_TO_REPLACE] = O_RDONLY,
    };
    text_copy(file->path, sizeof file->path, path);
    file->descriptor = open(path, flags[purpose] | O_CLOEXEC | O_NONBLOCK, 0666);
    if (file->descriptor < 0) {
        const int cause = errno;
        error_set(error, "cannot open %s: %s", path, strerror(cause));
        return cause == EEXIST ? HOLD_TAKEN : HOLD_FAILED;
    }
    if (!lock(file->descriptor)) {
        held_file_release(file);
        error_set(error, "%s is in use by a game that is still running", path);
        return HOLD_TAKEN;
    }
    return HOLD_GAINED;
}

void held_file_release(HeldFile *file)
{
    close(file->descriptor);
    file->descriptor = NONE;
}

static bool cannot_write(const HeldFile *file, Error *error)
{
    return error_set(error, "cannot write %s: %s", file->path, strerror(errno));
}

bool held_file_write_at(HeldFile *file, size_t offset, const char *bytes, size_t length,
                        Error *error)
{
    if (ftruncate(file->descriptor, (off_t)offset) != 0) {
        return cannot_write(file, error);
    }
    for (size_t done = 0; done < length;) {
        const ssize_t written =
            pwrite(file->descriptor, bytes + done, length - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) {
            return cannot_write(file, error);
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool held_file_sync(HeldFile *file, Error *error)
{
    return fsync(file->descriptor) == 0 || cannot_write(file, error);
}
