/* A mod's tables, loaded over the game's rows that they name, and then fought with. The input is
 * any number of files, each after a line such as "@spells". */
#include "fuzz/harness.h"

#include "base/file.h"
#include "campaign/road_search.h"
#include "campaign/story.h"
#include "fuzz/excerpt.h"
#include "sim/encounter_setup.h"

static size_t line_length(const uint8_t *line, const uint8_t *end)
{
    const uint8_t *line_break = memchr(line, '\n', (size_t)(end - line));
    return (size_t)((line_break != NULL ? line_break + 1 : end) - line);
}

static void write_mod(const uint8_t *at, const uint8_t *end)
{
    while (at < end) {
        char name[ID_SIZE] = "";
        const size_t length = line_length(at, end);
        memcpy(name, at, length < sizeof name ? length : sizeof name - 1);
        char id[ID_SIZE];
        text_to_id(id, sizeof id, name);
        const uint8_t *start = at += length;
        while (at < end && *at != '@') {
            at += line_length(at, end);
        }
        char file[PATH_SIZE];
        text_format(file, sizeof file, "mod/%s.csv", id[0] != '\0' ? id : "monsters");
        fuzz_file(file, start, (size_t)(at - start));
    }
}

static void clear_mod(const char *folder)
{
    NameList files;
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, files.names[i]);
        remove(path);
    }
    name_list_free(&files);
}

/* Every road is searched, and the last campaign's plainest is walked to its end. */
static void travel(const Catalogue *catalogue)
{
    const CampaignRow *row = &catalogue->campaigns[catalogue->campaign_count - 1];
    Party party;
    Campaign campaign;
    Routes routes = {0};
    if (party_ready(catalogue, &party, NULL) &&
        campaign_begin(&campaign, catalogue, &party, (Outset){.row = row}, NULL) &&
        road_search(&(RoadSearch){catalogue, row, .may_put_off = true}, NULL) &&
        routes_of(catalogue, row, &routes, NULL)) {
        for (int i = 0; i < route_steps_max(routes.list, row) && !campaign_is_finished(&campaign);
             i++) {
            Error error;
            fuzz_require(route_walk(routes.list, &campaign, &error), "a route can be walked",
                         &error);
        }
        fuzz_require(story_ending(&campaign).text != NULL, "there is a last page", NULL);
    }
    routes_free(&routes);
}

/* The last monster, which is the mod's if it has one, meets its like and the ready-made party. */
static void use(const Catalogue *catalogue)
{
    const Monster *newest = &catalogue->monsters[int_max(catalogue->listed_monster_count - 1, 0)];
    Matchup matchup = {.map = &catalogue->maps[0], .terms = USUAL_TERMS};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    if (party_ready(catalogue, party, NULL) && catalogue->encounter_count > 0) {
        fuzz_fight(
            encounter_setup(catalogue->encounters, catalogue, party, DIFFICULTY_COUNT - 1, NULL));
        return;
    }
    party->count = int_min(party->count, 2);
    army_add(&matchup.armies[SIDE_FIRST], newest, 1, NULL);
    army_add(&matchup.armies[SIDE_SECOND], newest, 2, NULL);
    fuzz_fight(matchup_setup(&matchup, catalogue, false, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const TestPath base = excerpt_write(data, size);
    const TestPath mod = scratch_path("mod");
    platform_make_folder(mod.text, NULL);
    write_mod(data, data + size);
    Faults faults = {0};
    Catalogue *catalogue =
        catalogue_load((Folders){(const char *[]){base.text, mod.text}, 2}, &faults);
    fuzz_require((catalogue == NULL) == (faults.error_count > 0), "a refusal has a reason", NULL);
    if (catalogue != NULL) {
        use(catalogue);
        travel(catalogue);
    }
    catalogue_free(catalogue);
    faults_free(&faults);
    clear_mod(mod.text);
    return 0;
}
