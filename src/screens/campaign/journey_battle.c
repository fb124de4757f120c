/* A campaign's battles: beginning one, taking it up again, and settling its result. */
#include "screens/campaign/journey.h"

#include "campaign/exploits.h"
#include "game/dialog.h"
#include "screens/battle/battle_screen.h"
#include "screens/campaign/epitaph.h"
#include "screens/campaign/spoils_screen.h"
#include "store/replay_index.h"

static void give_up(Journey *journey, Game *game, const Error *reason)
{
    sortie_call_off(&journey->file.campaign);
    dialog_failure(game, "The battle cannot be finished", reason->message,
                   "The party is as it was when it set out.");
}

/* The settled campaign no longer waits for this battle, so however the game is stopped, the result
 * is either saved or will be read from the replay again: it counts once. */
static void settle(void *context, Game *game, const Recorder *recorder)
{
    Journey *journey = context;
    const Replay *replay = recorder_replay(recorder);
    Reward reward;
    Error error;
    if (sortie_settle(&journey->file.campaign, &replay->last, &reward, &error)) {
        Tally tallies[CREATURES_MAX];
        tally_events(replay->setup, replay->events, replay->event_count, tallies);
        exploits_note(&journey->file.campaign, &reward, tallies);
        if (campaign_is_lost(&journey->file.campaign)) {
            epitaph_open(game, &journey->file.campaign);
        } else {
            spoils_screen_open(game, journey, &reward, recorder, tallies);
        }
    } else {
        give_up(journey, game, &error);
    }
    journey_save(journey, game);
}

static void keep_formation(void *context, Game *game, const Battle *battle, Side side)
{
    (void)side;
    Journey *journey = context;
    sortie_note_formation(&journey->file.campaign, battle);
    journey_save(journey, game);
}

static void open_battle(Journey *journey, Game *game, Recorder *recorder)
{
    const Campaign *campaign = &journey->file.campaign;
    const Encounter *encounter = campaign->sortie.encounter;
    const Hints *hints = campaign_has_won(campaign, encounter) ? NULL : &encounter->hints;
    const char *stakes = campaign->is_one_life ? SPAN_BAD
                             "With One Life, that ends the whole campaign, for good."
                                               : NULL;
    battle_screen_open_for(game, recorder,
                           (Patron){hints, settle, journey, keep_formation, stakes});
}

static ReplayFacts facts_of(const Campaign *campaign, const Game *game)
{
    const Player foes = campaign->has_master_foes ? PLAYER_MASTER : PLAYER_TACTICAL;
    ReplayFacts facts = {.sides = {{.player = PLAYER_PERSON}, {"The Enemy", foes}}};
    text_copy(facts.title, sizeof facts.title, campaign->sortie.encounter->name);
    text_copy(facts.sides[SIDE_FIRST].name, REPLAY_LABEL_SIZE, campaign->party.name);
    game_host(game)->date(facts.date, sizeof facts.date);
    return facts;
}

void journey_fight(Journey *journey, Game *game, const Encounter *encounter)
{
    Campaign after = journey->file.campaign;
    Error error;
    Setup *setup = sortie_begin(&after, encounter, &error);
    Recorder *recorder = NULL;
    if (setup != NULL) {
        const ReplayFacts facts = facts_of(&after, game);
        recorder = recorder_start(setup, game_fresh_seed(game), &facts, &error);
    }
    if (recorder == NULL) {
        dialog_failure(game, "The battle cannot be fought", error.message, NULL);
        return;
    }
    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    /* The battle screen tells of a file that is there but cannot be written. */
    const bool has_file =
        recorder_keep_in(recorder, folder, &error) || recorder_trouble(recorder) != NULL;
    text_copy(after.sortie.record, sizeof after.sortie.record, file_name(recorder_path(recorder)));
    journey->file.campaign = after;
    open_battle(journey, game, recorder);
    journey_save(journey, game);
    if (!has_file) {
        dialog_failure(game, "The battle is not being saved", error.message, NULL);
    }
}

void journey_resume(Journey *journey, Game *game)
{
    char path[PATH_SIZE];
    const bool is_there =
        replay_locate(game_host(game)->save_folder, journey->file.campaign.sortie.record, path);
    Error error = {"Its replay is no longer there."};
    Recorder *recorder = is_there ? recorder_resume(path, &error) : NULL;
    if (recorder != NULL) {
        open_battle(journey, game, recorder);
        return;
    }
    /* A sound replay that cannot be taken up is being fought in another window. */
    Replay *sound = replay_load(path, NULL, NULL);
    if (sound != NULL) {
        dialog_failure(game, "The battle cannot be taken up", error.message, NULL);
        replay_free(sound);
        return;
    }
    give_up(journey, game, &error);
    journey_save(journey, game);
}
