/* A new mod, ready for a spreadsheet. */
#ifndef CONTENT_MOD_STARTER_H
#define CONTENT_MOD_STARTER_H

#include "base/error.h"

/* Makes the folder, with a CSV file of every column for each of the chief tables. Their sample rows
 * are comments, so the mod changes nothing yet. Fails, writing nothing, if the folder already has
 * one of those tables. */
bool mod_starter_write(const char *folder, Error *error);

#endif
