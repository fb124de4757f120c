#include "screens/common/saved_formation.h"

void saved_party_keep_formation(SavedParty *saved, Game *game, const Battle *battle, Side side)
{
    Error error;
    party_note_formation(&saved->party, battle, side);
    if (saved->path != NULL && !party_file_keep_formation(saved->path, &saved->party, &error)) {
        screen_notice(game, "The formation is not saved: %s", error.message);
    }
}
