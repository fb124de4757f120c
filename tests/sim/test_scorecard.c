#include "sim/series.h"
#include "support/recording.h"
#include "support/test.h"

enum {
    FIGHTS = 12
};

/* It lasts until the next. */
static const Scorecard *score(const Matchup *matchup, int fights, int threads)
{
    static Scorecard card;
    scorecard_free(&card);
    const Series series = {.matchup = matchup,
                           .players = {AI_TACTICAL, AI_TACTICAL},
                           .seed = 5,
                           .fights = fights,
                           .threads = threads,
                           .card = &card};
    SeriesResult result;
    assert_true(series_run(&series, test_catalogue(), &result, NULL));
    return &card;
}

static Harm harm_by(const Scorecard *card, Agency means, int army, const char *name)
{
    Harm harm = {0};
    for (const MeansScore *row = card->means; row < card->means + card->means_count; row++) {
        if (row->means == means && row->army == army && strstr(row->name, name) != NULL) {
            harm.dealt += row->harm.dealt;
            harm.friendly += row->harm.friendly;
            harm.felled += row->harm.felled;
        }
    }
    return harm;
}

static void assert_adds_up(const Scorecard *card)
{
    int64_t taken = 0;
    int64_t by_creatures = 0;
    for (int i = 0; i < card->creature_count; i++) {
        taken += card->creatures[i].taken;
        by_creatures += card->creatures[i].harm.dealt + card->creatures[i].harm.friendly;
    }
    int64_t by_means[2] = {0};
    for (const MeansScore *row = card->means; row < card->means + card->means_count; row++) {
        assert_int_not_equal(row->means, AGENCY_UNKNOWN);
        by_means[row->army == NONE] += row->harm.dealt + row->harm.friendly;
    }
    assert_true(taken > 0);
    assert_int_equal(by_means[false], by_creatures);
    assert_int_equal(by_means[false] + by_means[true], taken);
}

TEST(each_creature_keeps_its_line_when_the_armies_change_ends)
{
    const Matchup matchup = test_matchup("troll", "3 monkey", "open");
    const Scorecard *card = score(&matchup, FIGHTS, 1);
    assert_adds_up(card);
    assert_int_equal(card->creature_count, 4);
    assert_string_equal(card->creatures[0].name.text, "Troll");
    assert_int_equal(card->creatures[0].fell, 0);
    int64_t taken = 0;
    int64_t fell = 0;
    for (int i = 1; i < card->creature_count; i++) {
        assert_int_equal(card->creatures[i].army, SIDE_SECOND);
        taken += card->creatures[i].taken;
        fell += card->creatures[i].fell;
    }
    assert_int_equal(card->creatures[0].harm.dealt, taken);
    assert_int_equal(card->creatures[0].harm.felled, fell);
    assert_true(harm_by(card, AGENCY_SECOND_ATTACK, SIDE_FIRST, "").dealt > 0);
}

TEST(the_card_is_the_same_on_any_number_of_threads)
{
    const Matchup matchup = test_matchup("party", "3 troll, 2 hell-hound, 2 giant-spider", "open");
    Scorecard alone = *score(&matchup, FIGHTS, 1);
    MeansScore means[CREATURES_MAX];
    assert_between(alone.means_count, 1, COUNT_OF(means));
    memcpy(means, alone.means, (size_t)alone.means_count * sizeof *means);
    const Scorecard *shared = score(&matchup, FIGHTS, 3);
    assert_adds_up(shared);
    assert_int_equal(shared->means_count, alone.means_count);
    for (int i = 0; i < alone.means_count; i++) {
        assert_string_equal(shared->means[i].name, means[i].name);
        assert_string_equal(shared->means[i].user, means[i].user);
        assert_memory_equal(&shared->means[i].harm, &means[i].harm, sizeof(Harm));
    }
    for (int i = 0; i < alone.creature_count; i++) {
        assert_int_equal(shared->creatures[i].taken, alone.creatures[i].taken);
        assert_int_equal(shared->creatures[i].fell, alone.creatures[i].fell);
    }
}

TEST(venom_is_not_the_bite_that_carries_it)
{
    const Matchup matchup = test_matchup("6 giant-spider", "4 ogre", "open");
    const Scorecard *card = score(&matchup, FIGHTS, 1);
    const Harm venom = harm_by(card, AGENCY_SPELL, SIDE_FIRST, "");
    assert_true(venom.felled > 0);
    assert_int_equal(venom.dealt, 0);
    assert_true(card->creatures[0].harm.dealt > 0);
}

TEST(a_trap_is_nobodys_doing)
{
    const Catalogue *catalogue = test_catalogue();
    int64_t by_traps = 0;
    for (int i = 0; i < catalogue->map_count && by_traps == 0; i++) {
        if (catalogue->maps[i].traps.count > 0) {
            const Matchup matchup = test_matchup("party", "6 ogre", catalogue->maps[i].id);
            const Scorecard *card = score(&matchup, FIGHTS, 1);
            assert_adds_up(card);
            by_traps = harm_by(card, AGENCY_TRAP, NONE, "").dealt;
            assert_int_equal(harm_by(card, AGENCY_SPELL, SIDE_FIRST, "trap").friendly, 0);
        }
    }
    assert_true(by_traps > 0);
}

TEST(a_fireball_on_a_friend_is_not_dealt_to_the_foe)
{
    const Matchup matchup = test_matchup("2 ogre", "ogre", "open");
    Setup *setup = matchup_setup(&matchup, test_catalogue(), false, NULL);
    Battle battle;
    battle_open(&battle, setup);
    Tally tallies[CREATURES_MAX] = {{0}};
    for (CreatureId victim = 1; victim <= 2; victim++) {
        tally_harm(tallies, &battle, &(Event){EVENT_HURT, victim, .hurt = {.amount = 7}},
                   (Blame){AGENCY_SPELL, 0, 0});
    }
    assert_int_equal(tallies[0].friendly, 7);
    assert_int_equal(tallies[0].dealt, 7);
    assert_int_equal(tallies[1].taken, 7);
    setup_free(setup);
}

TEST(a_replay_is_tallied_as_its_fight_was_scored)
{
    const Matchup matchup = test_matchup("party", "4 troll, 2 hell-hound", "open");
    const Scorecard *card = score(&matchup, 1, 1);
    Recorder *recorder = test_recorder_on(&matchup, series_fight_seed(5, 0));
    assert_true(recorder_play_out(recorder, (const AiKind[]){AI_TACTICAL, AI_TACTICAL}));
    const Replay *replay = recorder_replay(recorder);
    Tally tallies[CREATURES_MAX];
    tally_events(replay->setup, replay->events, replay->event_count, tallies);
    for (int who = 0; who < replay->setup->entrant_count; who++) {
        for (int i = 0; i < card->creature_count; i++) {
            if (strcmp(card->creatures[i].name.text,
                       setup_name(replay->setup, (CreatureId)who).text) == 0) {
                assert_int_equal(tallies[who].taken, card->creatures[i].taken);
                assert_int_equal(tallies[who].dealt, card->creatures[i].harm.dealt);
            }
        }
    }
    recorder_free(recorder);
}
