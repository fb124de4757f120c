/* Whatever the game writes under a mod that passes `check`, it reads back.
 *
 * store_wild_mods [MODS [SEED [FOLDER]]] tries that many mods, from that seed on, and leaves the
 * last in that folder. */
#include "campaign/steward.h"
#include "sim/inspection.h"
#include "store/campaign_file.h"
#include "store/campaign_json.h"
#include "store/party_file.h"
#include "store/party_json.h"
#include "store/replay_verify.h"
#include "support/campaigns.h"
#include "support/recording.h"
#include "support/wild_mod.h"
#include "support/wild_story.h"

#include <inttypes.h>

enum {
    USUAL_MODS = 24,
    COMMANDS_MAX = 300, /* a battle that is longer is saved unfinished */
    MONSTER_FIGHTS = 4,
    WILD_STORY_STEPS = 6,
    SHOPPING_CHANCE = 20, /* it is the slowest part */
};

typedef struct {
    uint64_t mods;
    uint64_t seed;
    const char *folder;
    const Catalogue *catalogue;
    Random random;
    int replay_count;
    int save_count;
    int fault_count;
} Survey;

static void expect(Survey *survey, bool holds, const char *subject, const Error *error)
{
    if (!holds) {
        print_error("seed %" PRIu64 ", %s: %s\n", survey->seed, subject, error->message);
        survey->fault_count++;
    }
}

/* Takes the Setup. */
static Recorder *fight(Survey *survey, Setup *setup, const ReplayFacts *facts, Error *error)
{
    AiKind players[SIDE_COUNT];
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        players[side] = random_percent(&survey->random, 50) ? AI_CLASSIC : AI_TACTICAL;
    }
    Recorder *recorder = recorder_start(setup, random_bits(&survey->random), facts, error);
    assert_non_null(recorder);
    const Referee *referee = recorder_referee(recorder);
    for (int i = 0; i < COMMANDS_MAX && !battle_is_over(&referee->battle); i++) {
        const Command command =
            ai_decide_checked(ai_next_player(&referee->battle, players), referee, NULL);
        assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
    }
    return recorder;
}

static bool replay_reads_back(const Survey *survey, const Replay *replay, Error *error)
{
    const TestPath path = scratch_file("wild.azr", "");
    Verdict verdict;
    return replay_save(replay, path.text, error) &&
           replay_verify(path.text, survey->catalogue, &verdict, error) &&
           (verdict.is_resimulated || error_set(error, "%s", verdict.difference.message)) &&
           ((verdict.hash == replay_hash(replay) &&
             verdict.is_complete == battle_is_over(&replay->last)) ||
            error_set(error, "it is another battle"));
}

/* The Setup is NULL where the game refuses to begin, which loses nothing. A battle of the campaign
 * is settled. */
static void try_battle(Survey *survey, Setup *setup, Campaign *campaign)
{
    if (setup == NULL) {
        return;
    }
    ReplayFacts facts = {0};
    text_copy(facts.title, sizeof facts.title, setup->profiles[0].name);
    Error error;
    Recorder *recorder = fight(survey, setup, &facts, &error);
    const Replay *replay = recorder_replay(recorder);
    expect(survey, replay_reads_back(survey, replay, &error), "a replay", &error);
    survey->replay_count++;
    if (campaign != NULL && battle_is_over(&replay->last)) {
        Reward reward;
        expect(survey, sortie_settle(campaign, &replay->last, &reward, &error), "settling", &error);
    }
    recorder_free(recorder);
}

static void add_monsters(Survey *survey, Army *army)
{
    const Catalogue *catalogue = survey->catalogue;
    for (int troop = 0; troop < 2; troop++) {
        const int index =
            catalogue->listed_monster_count - random_die(&survey->random, WILD_MONSTERS + 1);
        assert_true(
            army_add(army, &catalogue->monsters[index], random_die(&survey->random, 2), NULL));
    }
}

/* With no party, both sides are monsters. */
static void try_skirmish(Survey *survey, const Party *party)
{
    Matchup matchup = {.map = catalogue_map(survey->catalogue, WILD_MAP, NULL),
                       .terms = USUAL_TERMS};
    matchup.terms.has_morale = random_percent(&survey->random, 50);
    matchup.terms.has_deployment = random_percent(&survey->random, 50);
    if (party != NULL) {
        matchup.armies[SIDE_FIRST].party = *party;
    } else {
        add_monsters(survey, &matchup.armies[SIDE_FIRST]);
    }
    add_monsters(survey, &matchup.armies[SIDE_SECOND]);
    try_battle(survey, matchup_setup(&matchup, survey->catalogue, false, NULL), NULL);
}

/* Takes both. */
static bool are_equal(json_t *written, json_t *read, Error *error)
{
    const bool is_equal = json_equal(written, read);
    json_decref(written);
    json_decref(read);
    return is_equal || error_set(error, "it is not what was saved");
}

static void try_party(Survey *survey, const Party *party)
{
    const TestPath path = scratch_path("party.json");
    Party read;
    Error error;
    expect(survey,
           party_file_write(path.text, party, &error) &&
               party_file_read(survey->catalogue, path.text, &read, &error) &&
               are_equal(party_to_json(party), party_to_json(&read), &error),
           "a party", &error);
    survey->save_count++;
}

static void try_save(Survey *survey, CampaignFile *file)
{
    static CampaignFile read;
    Error error;
    expect(
        survey,
        campaign_file_write(file, scratch_path("player").text, &error) &&
            campaign_file_read(survey->catalogue, file->path, &read, &error) &&
            are_equal(campaign_to_json(&file->campaign), campaign_to_json(&read.campaign), &error),
        "a campaign", &error);
    survey->save_count++;
}

/* A battle that is not won is then walked over, for the sake of its rewards. */
static void try_campaign(Survey *survey, const Party *party)
{
    static CampaignFile file;
    file = (CampaignFile){0};
    Campaign *campaign = &file.campaign;
    if (!campaign_begin(campaign, survey->catalogue, party, (Outset){.seed = survey->seed}, NULL)) {
        return;
    }
    for (int i = 0; i < WILD_ENCOUNTERS; i++) {
        const Encounter *encounter = campaign_next_required(campaign);
        try_save(survey, &file);
        try_battle(survey, sortie_begin(campaign, encounter, NULL), campaign);
        try_save(survey, &file);
        sortie_abandon(campaign);
        if (!campaign_has_won(campaign, encounter)) {
            sortie_walk_over(campaign, encounter, NULL);
            try_save(survey, &file);
        }
        if (random_percent(&survey->random, SHOPPING_CHANCE)) {
            steward_run(campaign, &(Ledger){""});
        } else {
            steward_restore(campaign, &(Ledger){""});
        }
    }
    try_save(survey, &file);
    assert_true(campaign_file_delete(file.path, NULL));
}

static void try_story(Survey *survey, const Party *party)
{
    static CampaignFile file;
    file = (CampaignFile){0};
    const Outset outset = {catalogue_campaign(survey->catalogue, WILD_STORY, NULL),
                           .seed = survey->seed};
    assert_true(campaign_begin(&file.campaign, survey->catalogue, party, outset, NULL));
    try_save(survey, &file);
    for (int i = 0; i < WILD_STORY_STEPS && wild_story_step(&file.campaign, &survey->random); i++) {
        try_save(survey, &file);
    }
    assert_true(campaign_file_delete(file.path, NULL));
}

static void try_catalogue(Survey *survey)
{
    for (int i = 0; i < MONSTER_FIGHTS; i++) {
        try_skirmish(survey, NULL);
    }
    Party party;
    assert_true(party_ready(survey->catalogue, &party, NULL));
    party.rules.death_rule = (DeathRule)random_below(&survey->random, DEATH_BELOW_ZERO + 1);
    try_party(survey, &party);
    try_campaign(survey, &party);
    try_story(survey, &party);
    if (party_set_level(survey->catalogue, &party, random_die(&survey->random, PARTY_LEVEL_MAX),
                        NULL)) {
        try_party(survey, &party);
        try_skirmish(survey, &party);
    }
}

/* False if `check` refuses it. */
static bool try_mod(Survey *survey)
{
    wild_mod_write(survey->folder, survey->seed);
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){&survey->folder, 1}, &faults);
    if (catalogue != NULL) {
        inspect_catalogue(catalogue, &faults);
    }
    const bool passes = catalogue != NULL && faults.error_count == 0;
    if (passes) {
        survey->catalogue = catalogue;
        survey->random = random_stream(survey->seed, PURPOSE_FIGHT_SEED, 0);
        try_catalogue(survey);
    }
    catalogue_free(catalogue);
    faults_free(&faults);
    return passes;
}

static void what_is_written_under_any_sound_mod_reads_back(void **state)
{
    Survey *survey = *state;
    uint64_t passed = 0;
    for (uint64_t i = 0; i < survey->mods; i++, survey->seed++) {
        passed += try_mod(survey);
    }
    print_message("%" PRIu64 " of %" PRIu64 " mods passed check: %d replays and %d saves\n", passed,
                  survey->mods, survey->replay_count, survey->save_count);
    assert_int_equal(survey->fault_count, 0);
    assert_true(passed >= survey->mods / 3);
    assert_true((uint64_t)survey->replay_count >= passed * MONSTER_FIGHTS);
}

int main(int argc, char *argv[])
{
    const TestPath folder = scratch_path("wild");
    Survey survey = {.mods = USUAL_MODS, .seed = 1, .folder = argc > 3 ? argv[3] : folder.text};
    if (argc > 4 || (argc > 1 && !text_to_unsigned(argv[1], &survey.mods)) ||
        (argc > 2 && !text_to_unsigned(argv[2], &survey.seed))) {
        fprintf(stderr, "usage: store_wild_mods [MODS [SEED [FOLDER]]]\n");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(what_is_written_under_any_sound_mod_reads_back, &survey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
