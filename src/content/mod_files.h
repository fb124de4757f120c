/* Which of a mod's files will not be read, and why. */
#ifndef CONTENT_MOD_FILES_H
#define CONTENT_MOD_FILES_H

#include "content/faults.h"

/* Warns of each file that was surely meant to be read and will not be, and of a folder with nothing
 * to read. Any other unread file gets a remark. `data` is the game's data folder. */
void mod_files_check(const char *folder, const char *data, Faults *faults);

#endif
