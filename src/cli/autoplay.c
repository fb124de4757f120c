/* The `autoplay` command: the computer plays a campaign to its end. */
#include "campaign/autoplay.h"

#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/story.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "store/campaign_file.h"
#include "store/facts_json.h"

#include <inttypes.h>
#include <string.h>

enum {
    NAMED_MAX = 200
};

/* The road as it is travelled, in both of its forms. */
typedef struct {
    const Campaign *campaign;
    Progress progress;
    Grid grid;
    json_t *road;
    json_t *choices;
} Logbook;

static bool note_milestone(void *context, const Milestone *milestone)
{
    Logbook *log = context;
    const JournalEntry *entry = milestone->entry;
    const char *id = entry != NULL ? milestone->scene->id : milestone->battle->id;
    grid_add(&log->grid, "%s", id);
    grid_add(&log->grid, "%d", party_level(&log->campaign->party));
    if (entry == NULL) {
        grid_add(&log->grid, "%s in %d fight%s", milestone->is_won ? "won" : "not won",
                 milestone->tries, plural(milestone->tries));
    } else if (entry->roll > 0) {
        grid_add(&log->grid, "%s: %s %s, with %d against %d%%", entry->choice, entry->hero,
                 entry->has_failed ? "fails" : "succeeds", entry->roll, entry->chance);
    } else {
        grid_add(&log->grid, "%s", entry->choice);
    }
    if (entry != NULL || milestone->is_won) {
        json_array_append_new(log->road, json_string(id));
    }
    if (entry != NULL && entry->choice[0] != '\0') {
        json_array_append_new(log->choices,
                              json_pack("{s:s, s:s, s:b}", "scene", id, "id", entry->choice,
                                        "success", !entry->has_failed));
    }
    const CampaignRow *row = log->campaign->row;
    const Stop *frontier = road_frontier(log->campaign);
    return progress_tell(log->progress,
                         frontier != NULL ? (int)(frontier - row->stops) : row->stop_count,
                         row->stop_count);
}

static bool open_campaign(const Call *call, uint64_t seed, Difficulty difficulty,
                          CampaignFile *file, Error *error)
{
    const char *name = call->operands[0];
    const CampaignRow *row = catalogue_campaign(call->catalogue, name, error);
    Campaign *campaign = &file->campaign;
    Party party;
    if (row != NULL) {
        return party_ready(call->catalogue, &party, error) &&
               campaign_begin(campaign, call->catalogue, &party,
                              (Outset){row, difficulty, seed, false}, error);
    }
    if (!platform_is_file(name) && strpbrk(name, "/.") == NULL) {
        return false;
    }
    if (!campaign_file_read(call->catalogue, name, file, error)) {
        return false;
    }
    call_report_changes(call, &campaign->party);
    campaign->is_one_life = false;
    if (options_have(call->options, OPTION_SEED)) {
        campaign->seed = (int32_t)(hash_scramble(seed) & INT32_MAX);
    }
    if (options_have(call->options, OPTION_DIFFICULTY)) {
        campaign->difficulty = difficulty;
    }
    return true;
}

static bool read_choices(const Call *call, const CampaignRow *row,
                         const ChoiceRow *choices[static NAMED_MAX], int *count, Error *error)
{
    const Catalogue *catalogue = call->catalogue;
    CellList list;
    if (!cell_list_open(&list, options_text(call->options, OPTION_CHOOSE, ""), ",;", error)) {
        return error_prefix(error, "--choose");
    }
    for (const char *name; (name = cell_list_next(&list)) != NULL;) {
        const ChoiceRow *choice = catalogue_choice(catalogue, name, error);
        if (choice == NULL) {
            return false;
        }
        const SceneRow *scene =
            choice->scene.index != NONE ? &catalogue->scenes[choice->scene.index] : NULL;
        if (scene == NULL ||
            (scene->stop != NONE && &catalogue->campaigns[scene->campaign] != row)) {
            return error_set(error, "%s is no choice of %s", choice->id, row->id);
        }
        if (*count == NAMED_MAX) {
            return error_set(error, "--choose is past the limit of %d choices", NAMED_MAX);
        }
        choices[(*count)++] = choice;
    }
    return true;
}

static void warn_of_untaken(const Call *call, const Campaign *campaign, const Itinerary *itinerary)
{
    Faults notes = {0};
    for (int i = 0; i < itinerary->choice_count; i++) {
        if (journal_count_choice(campaign, itinerary->choices[i]) == 0) {
            faults_warn(&notes, (Place){0}, "the choice %s was not taken",
                        itinerary->choices[i]->id);
        }
    }
    console_report(call->console, &notes);
    faults_free(&notes);
}

static json_t *heroes_json(const Campaign *campaign)
{
    json_t *heroes = json_array();
    for (int i = 0; i < campaign->party.count; i++) {
        const Hero *hero = &campaign->party.heroes[i];
        json_array_append_new(heroes, json_pack("{s:o, s:s, s:i, s:I}", "name",
                                                console_json_text(hero->name), "class",
                                                hero->hero_class->id, "level",
                                                campaign_reckoning(campaign, i).level, "score",
                                                (json_int_t)hero->score));
    }
    return heroes;
}

static CliStatus print_logbook(const Call *call, Logbook *log, const Tour *tour, uint64_t seed)
{
    const Campaign *campaign = log->campaign;
    const bool is_finished = tour->finished > 0;
    const SceneRow *ending = is_finished ? story_ending(campaign).scene : NULL;
    if (call->is_json) {
        return console_json(
            call->console,
            json_pack("{s:s, s:b, s:O, s:O, s:o, s:o, s:s?, s:i, s:i, s:o}", "campaign",
                      campaign->row->id, "finished", is_finished, "road", log->road, "choices",
                      log->choices, "facts", facts_to_json(&campaign->facts), "heroes",
                      heroes_json(campaign), "ending", ending != NULL ? ending->id : NULL, "gold",
                      campaign->gold, "fights", tour->fights, "seed",
                      json_sprintf("%" PRIu64, seed)));
    }
    const CliStatus status = grid_print(&log->grid, call->console);
    console_say(call->console, "\n%s %s %s, at level %d with %s. Seed: %" PRIu64 ".\n",
                campaign->party.name, is_finished ? "finished" : "did not finish",
                campaign->row->name, party_level(&campaign->party), gold_text(campaign->gold).text,
                seed);
    for (int i = 0; i < campaign->facts.count; i++) {
        console_say(call->console, "%s%s%s", i == 0 ? "Facts: " : ", ", campaign->facts.words[i],
                    i + 1 == campaign->facts.count ? ".\n" : "");
    }
    return status;
}

CliStatus command_autoplay(const Call *call)
{
    Error error;
    Difficulty difficulty = DIFFICULTY_NORMAL;
    if (!options_difficulty(call->options, &difficulty, &error)) {
        return console_misuse(call->console, "autoplay", &error);
    }
    const uint64_t seed = call->options->numbers[OPTION_SEED];
    CampaignFile file = {0};
    const ChoiceRow *choices[NAMED_MAX];
    Logbook log = {.campaign = &file.campaign};
    Itinerary itinerary = {.choices = choices, .tell = note_milestone, .context = &log};
    if (!open_campaign(call, seed, difficulty, &file, &error) ||
        !read_choices(call, file.campaign.row, choices, &itinerary.choice_count, &error)) {
        return console_fail(call->console, &error);
    }
    ProgressBar bar;
    log.progress = progress_bar_start(&bar, call->console);
    log.road = json_array();
    log.choices = json_array();
    grid_head(&log.grid, "Stop|>Level|What came of it");
    Tour tour = {0};
    const bool is_played = autoplay_campaign(&file.campaign, &itinerary, &tour, &error);
    progress_bar_finish(&bar);
    if (is_played) {
        warn_of_untaken(call, &file.campaign, &itinerary);
    }
    const CliStatus status =
        is_played ? print_logbook(call, &log, &tour, seed) : console_fail(call->console, &error);
    grid_free(&log.grid);
    json_decref(log.road);
    json_decref(log.choices);
    return status;
}
