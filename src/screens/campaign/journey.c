#include "screens/campaign/journey.h"

#include "game/dialog.h"

void journey_save(Journey *journey, Game *game)
{
    const Host *host = game_host(game);
    host->date(journey->file.date, sizeof journey->file.date);
    Error error;
    const bool is_saved = campaign_file_write(&journey->file, host->save_folder, &error);
    if (!is_saved && !journey->is_unsaved) {
        dialog_failure(game, "The campaign is not being saved", error.message,
                       "You can play on, and every change will try to save it again.");
    }
    if (journey->file.stamp.is_copy) {
        dialog_message(
            game, "The campaign is saved as a copy",
            "Its file has been changed, perhaps by another running game. That file is "
            "left as it is, and you play on in a new one. The list of campaigns has both.");
    }
    journey->is_unsaved = !is_saved;
    journey->player_folder = host->save_folder;
}

bool journey_catch_up(Journey *journey)
{
    journey->is_unsaved =
        journey->is_unsaved && !campaign_file_write(&journey->file, journey->player_folder, NULL);
    return !journey->is_unsaved;
}
