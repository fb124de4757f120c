#include "store/ranking_file.h"

#include <stdlib.h>
#include <string.h>

bool ranking_export(const Standing *standings, int count, AiKind player, const char *player_folder,
                    char path[static PATH_SIZE], Error *error)
{
    char stem[ID_SIZE];
    text_format(stem, sizeof stem, "ranking-%s", ai_words.words[player]);
    char *csv = ranking_csv(standings, count);
    if (csv == NULL) {
        return error_set(error, "out of memory");
    }
    const bool is_saved = platform_make_folder(player_folder, error) &&
                          file_unused_path(player_folder, stem, ".csv", path, error) &&
                          file_replace(path, csv, strlen(csv), error);
    free(csv);
    return is_saved;
}
