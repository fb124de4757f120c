/* Other programs, found on the PATH and given this one's environment. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include "support/check.h"

#include <sys/types.h>

/* `arguments` ends with NULL. Standard output goes to the file `output`, unless that is NULL.
 * Returns 0 if the program cannot be started. */
pid_t process_start(const char *const *arguments, const char *output);

/* Its exit status, or -1 if a signal ended it. */
int process_wait(pid_t process);

/* Sends the signal, and waits as above. */
int process_stop(pid_t process, int signal_number);

bool process_is_running(pid_t process);

void sleep_microseconds(int microseconds);

#endif
