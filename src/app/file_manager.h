/* The desktop's file manager. */
#ifndef APP_FILE_MANAGER_H
#define APP_FILE_MANAGER_H

#include "base/core.h"

/* Asks it to show a folder. False if there is no such folder, or nothing could be started. */
bool file_manager_show(const char *folder);

#endif
