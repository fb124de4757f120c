/* A saved party, campaign or settings file, played on from and saved again. */
#include "fuzz/harness.h"

#include "campaign/road.h"
#include "campaign/route.h"
#include "campaign/sortie.h"
#include "campaign/steward.h"
#include "game/bindings.h"
#include "store/campaign_file.h"
#include "store/party_file.h"

static void use_party(const char *path, Party *party)
{
    Error error;
    fuzz_require(party_file_write(path, party, &error) &&
                     party_file_read(fuzz_catalogue(), path, party, &error),
                 "a party that was read can be saved and read again", &error);
    fuzz_use_party(fuzz_catalogue(), party);
}

static void use_campaign(const char *path, CampaignFile *file)
{
    Campaign *campaign = &file->campaign;
    Ledger ledger = {0};
    sortie_abandon(campaign);
    steward_run(campaign, &ledger);
    Error error;
    fuzz_require(campaign_file_write(file, scratch_path("").text, &error) &&
                     campaign_file_read(fuzz_catalogue(), path, file, &error),
                 "a campaign that was read can be camped in, saved and read again", &error);
    const Stop *stop = road_next(campaign);
    if (stop != NULL && stop->scene != NULL) {
        route_walk(&(Route){0}, campaign, NULL);
    }
    const Encounter *next = campaign_next_required(campaign);
    setup_free(next != NULL ? sortie_begin(campaign, next, NULL) : NULL);
}

static void use_settings(const char *folder, Settings *settings)
{
    Error error;
    if (bindings_check(settings, NULL)) {
        binding_move(settings, 0, binding_key(settings, binding_count() - 1), NULL);
        fuzz_require(bindings_check(settings, &error), "moving a key leaves the keys sound",
                     &error);
    }
    fuzz_require(settings_file_write(folder, settings, &error) &&
                     settings_file_read(folder, settings, &error),
                 "settings that were read can be saved and read again", &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const TestPath path = fuzz_file("settings.json", data, size);
    Party party;
    CampaignFile file;
    Settings settings;
    Error error;
    if (party_file_read(fuzz_catalogue(), path.text, &party, &error)) {
        use_party(path.text, &party);
    } else if (campaign_file_read(fuzz_catalogue(), path.text, &file, &error)) {
        use_campaign(path.text, &file);
    } else if (settings_file_read(scratch_path("").text, &settings, &error)) {
        use_settings(scratch_path("").text, &settings);
    }
    return 0;
}
