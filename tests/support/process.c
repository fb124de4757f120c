#include "support/process.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    REST_NANOSECONDS = 2000000,
    POLLS_MAX = 60000,
};

extern char **environ;

pid_t process_start(const char *const *arguments, const char *output)
{
    posix_spawn_file_actions_t actions;
    assert_int_equal(posix_spawn_file_actions_init(&actions), 0);
    if (output != NULL) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output,
                                         O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    }
    pid_t process = 0;
    const int failure =
        posix_spawnp(&process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? process : 0;
}

int process_wait(pid_t process)
{
    int status = 0;
    assert_true(process > 0);
    int polls = 0;
    while (process_is_running(process) && !poll_is_overdue(polls)) {
        poll_rest(&polls);
    }
    kill(process, SIGKILL);
    assert_int_equal(waitpid(process, &status, 0), process);
    assert_false(poll_is_overdue(polls));
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int process_stop(pid_t process, int signal_number)
{
    if (process > 0) {
        kill(process, signal_number);
    }
    return process_wait(process);
}

bool process_is_running(pid_t process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == 0;
}

bool poll_is_overdue(int polls)
{
    return polls >= POLLS_MAX;
}

void poll_rest(int *polls)
{
    assert_false(poll_is_overdue((*polls)++));
    nanosleep(&(struct timespec){.tv_nsec = REST_NANOSECONDS}, NULL);
}
