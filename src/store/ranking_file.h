/* The arena's ranking as a CSV file among the player's files. */
#ifndef STORE_RANKING_FILE_H
#define STORE_RANKING_FILE_H

#include "base/file.h"
#include "sim/ranking.h"

/* Writes a new file, such as "ranking-classic.csv". `path` receives where it is. */
bool ranking_export(const Standing *standings, int count, AiKind player, const char *player_folder,
                    char path[static PATH_SIZE], Error *error);

#endif
