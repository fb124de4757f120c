/* Other programs, found on the PATH and given this one's environment. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include "support/check.h"

#include <sys/types.h>

/* `arguments` ends with NULL. Standard output goes to the file `output`, unless that is NULL.
 * Returns 0 if the program cannot be started. */
pid_t process_start(const char *const *arguments, const char *output);

/* Its exit status, or -1 if a signal ended it. One that is overdue is killed, and fails the test.
 */
int process_wait(pid_t process);

/* Sends the signal, and waits as above. */
int process_stop(pid_t process, int signal_number);

bool process_is_running(pid_t process);

/* Rests between two looks at another thread or process, and counts them in `polls`, which starts at
 * 0. Fails the test once the rests add up to two minutes. */
void poll_rest(int *polls);
bool poll_is_overdue(int polls);

#endif
