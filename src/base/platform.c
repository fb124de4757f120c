#include "base/platform.h"

#include "base/hash.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *platform_environment(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

static bool holds_data(const char *root)
{
    char data[PATH_SIZE];
    return text_format(data, sizeof data, "%s/data", root) && platform_is_folder(data);
}

void platform_root(char *path, size_t size)
{
    const char *chosen = platform_environment("AZUREFIRE_ROOT");
    if (chosen != NULL) {
        text_copy(path, size, chosen);
        return;
    }
    char program[PATH_SIZE] = {0};
    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0) {
        text_copy(program, sizeof program, AZUREFIRE_PREFIX "/bin/azurefire");
    }
    text_format(path, size, "%.*s/../share/azurefire", (int)(strrchr(program, '/') - program),
                program);
    if (!holds_data(path) && AZUREFIRE_CHECKOUT[0] != '\0' && holds_data(AZUREFIRE_CHECKOUT)) {
        text_copy(path, size, AZUREFIRE_CHECKOUT);
    }
}

bool platform_player_folder(char *path, size_t size, Error *error)
{
    const char *data_home = platform_environment("XDG_DATA_HOME");
    const char *home = platform_environment("HOME");
    if (data_home == NULL && home == NULL) {
        return error_set(error, "there is nowhere to save: neither XDG_DATA_HOME nor HOME is set");
    }
    const bool whole = data_home != NULL
                           ? text_format(path, size, "%s/azurefire", data_home)
                           : text_format(path, size, "%s/.local/share/azurefire", home);
    return whole || error_set(error, "the path of the save folder is too long");
}

bool platform_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool platform_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool platform_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

static uint64_t time_of_writing(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec time = {.tv_sec = status->st_mtime};
#else
    const struct timespec time = status->st_mtim;
#endif
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

int64_t platform_written_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (int64_t)time_of_writing(&status) : 0;
}

void platform_full_path(const char *path, char *full, size_t size)
{
    char *resolved = realpath(path, NULL);
    text_copy(full, size, resolved != NULL ? resolved : path);
    free(resolved);
}

bool platform_make_folder(const char *path, Error *error)
{
    char part[PATH_SIZE];
    const size_t length = strlen(path);
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0') {
            continue;
        }
        text_format(part, sizeof part, "%.*s", (int)end, path);
        if (mkdir(part, 0777) != 0) {
            const int cause = errno == EEXIST ? ENOTDIR : errno;
            if (!platform_is_folder(part)) {
                return error_set(error, "cannot make the folder %s: %s", part, strerror(cause));
            }
        }
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool add_name(NameList *list, const char *name)
{
    char **names = realloc(list->names, ((size_t)list->count + 1) * sizeof *names);
    if (names == NULL) {
        return false;
    }
    list->names = names;
    names[list->count] = strdup(name);
    if (names[list->count] == NULL) {
        return false;
    }
    list->count++;
    return true;
}

bool platform_list(const char *folder, const char *suffix, NameList *list, Error *error)
{
    *list = (NameList){0};
    DIR *directory = opendir(folder);
    if (directory == NULL) {
        return errno == ENOENT || error_set(error, "cannot list %s: %s", folder, strerror(errno));
    }
    bool sound = true;
    for (const struct dirent *entry; sound && (entry = readdir(directory)) != NULL;) {
        const char *name = entry->d_name;
        const size_t length = strlen(name);
        if (name[0] != '.' && length > strlen(suffix) &&
            text_same(name + length - strlen(suffix), suffix)) {
            sound = add_name(list, name);
        }
    }
    closedir(directory);
    if (!sound) {
        name_list_free(list);
        return error_set(error, "cannot list %s: out of memory", folder);
    }
    if (list->count > 1) {
        qsort(list->names, (size_t)list->count, sizeof *list->names, compare_names);
    }
    return true;
}

void name_list_free(NameList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (NameList){0};
}

int platform_open(const char *path, OpenMode mode)
{
    static const int flags[] = {
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_TO_WRITE] = O_WRONLY,
        [OPEN_TO_READ] = O_RDONLY,
    };
    const int descriptor = open(path, flags[mode] | O_CLOEXEC | O_NONBLOCK, 0666);
    return descriptor >= 0 ? descriptor : NONE;
}

void platform_close(int descriptor)
{
    close(descriptor);
}

/* flock rather than fcntl, whose locks are lost when the process closes any copy of the file. A
 * file system with no locks lets everyone in, which is better than letting nobody save. */
bool platform_lock(int descriptor)
{
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return false;
    }
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_nlink > 0;
}

static uint64_t mark_of(const struct stat *status)
{
    uint64_t mark = hash_number(HASH_START, (uint64_t)status->st_dev);
    mark = hash_number(mark, (uint64_t)status->st_ino);
    mark = hash_number(mark, (uint64_t)status->st_size);
    return hash_number(mark, time_of_writing(status));
}

uint64_t platform_open_file_mark(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? mark_of(&status) : 0;
}

uint64_t platform_file_mark(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? mark_of(&status) : 0;
}

bool platform_write_from(int descriptor, size_t offset, const char *bytes, size_t length)
{
    if (ftruncate(descriptor, (off_t)offset) != 0) {
        return false;
    }
    for (size_t done = 0; done < length;) {
        const ssize_t written =
            pwrite(descriptor, bytes + done, length - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool platform_sync(int descriptor)
{
    return fsync(descriptor) == 0;
}

bool platform_flush(FILE *stream)
{
    return fflush(stream) == 0 && platform_sync(fileno(stream));
}

void platform_flush_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%.*s.", slash == NULL ? 0 : (int)(slash - path + 1), path);
    const int descriptor = platform_open(folder, OPEN_TO_READ);
    if (descriptor != NONE) {
        platform_sync(descriptor);
        platform_close(descriptor);
    }
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

int platform_process_id(void)
{
    return (int)getpid();
}

int platform_core_count(void)
{
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

void platform_lower_thread_priority(void)
{
#ifdef __linux__
    /* A tenth of a contested core. With less, waiting for the thread to stop would be a stall. */
    const int niceness = 10;
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#endif
}

/* A signal handler has nowhere else to leave word. */
static atomic_bool was_interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    was_interrupted = true;
}

void platform_catch_interrupt(void)
{
    was_interrupted = false;
    const struct sigaction action = {.sa_handler = note_interrupt,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
}

bool platform_was_interrupted(void)
{
    return was_interrupted;
}

void platform_survive_file_limit(void)
{
    const struct sigaction action = {.sa_handler = SIG_IGN};
    sigaction(SIGXFSZ, &action, NULL);
}

uint64_t platform_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    const uint64_t moment = hash_number((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec << 32U);
    /* Nine digits are enough, and short enough to type back after --seed. */
    return hash_number(moment, (uint64_t)getpid()) % 1000000000U;
}

void platform_date(char *buffer, size_t size)
{
    const time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local) == NULL ||
        strftime(buffer, size, "%Y-%m-%d %H:%M:%S", &local) == 0) {
        buffer[0] = '\0';
    }
}
