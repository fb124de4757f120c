#include "support/content.h"
#include "support/test.h"

#include "sim/series.h"

static Matchup matchup_of(const char *first, const char *second, bool has_morale)
{
    const Catalogue *catalogue = test_catalogue();
    Matchup matchup = {.map = catalogue_map(catalogue, "open", NULL), .terms = USUAL_TERMS};
    matchup.terms.has_morale = has_morale;
    assert_true(army_parse(&matchup.armies[SIDE_FIRST], catalogue, first, NULL, NULL));
    assert_true(army_parse(&matchup.armies[SIDE_SECOND], catalogue, second, NULL, NULL));
    return matchup;
}

static double percent_won(const Matchup *matchup, AiKind first, AiKind second, int fights)
{
    const Series series = {matchup, {first, second}, .seed = 1, .fights = fights, .threads = 1};
    SeriesResult result;
    assert_true(series_run(&series, test_catalogue(), &result, NULL));
    return 100.0 * result.wins[SIDE_FIRST] / fights;
}

/* The wins of the first in 4,000 duels, as measured on Simeon Pilgrim's coab, commit 9dc46f1. */
typedef struct {
    const char *first;
    const char *second;
    int wins;
} Duel;

static void assert_near_coab(const Duel *duels, int count, double below, double above)
{
    for (int i = 0; i < count; i++) {
        const Matchup matchup = matchup_of(duels[i].first, duels[i].second, false);
        const double measured = duels[i].wins / 40.0;
        assert_between(percent_won(&matchup, AI_CLASSIC, AI_CLASSIC, 4000), measured - below,
                       measured + above);
    }
}

TEST(plain_duels_come_within_four_points_of_the_original_engine)
{
    static const Duel duels[] = {
        {"1:8", "2:0", 827},   {"1:8", "2:5", 2632},   {"1:80", "2:9", 786},
        {"1:80", "4:37", 660}, {"1:81", "1:87", 1384}, {"1:83", "1:87", 817},
        {"2:0", "4:35", 2108}, {"2:9", "4:37", 1679},  {"2:0", "2:0", 1978},
    };
    assert_near_coab(duels, COUNT_OF(duels), 4, 4);
}

/* For the last six, coab had the rulings in docs/players/rules.md, and none of its own slips. */
TEST(so_do_duels_with_spells_and_powers)
{
    static const Duel duels[] = {
        {"6:66", "2:7", 1592},  {"5:54", "1:82", 2051}, {"6:65", "2:10", 2103},
        {"6:64", "2:9", 2687},  {"4:39", "5:54", 2881}, {"3:30", "1:82", 1436},
        {"5:56", "4:37", 2393}, {"6:68", "1:87", 1116}, {"6:69", "4:37", 1831},
        {"2:3", "1:8", 2051},   {"4:67", "3:30", 1300}, {"5:50", "2:9", 1093},
        {"5:51", "2:9", 1407},  {"3:19", "1:87", 1555}, {"4:72", "1:80", 3318},
        {"6:70", "1:83", 2747},
    };
    assert_near_coab(duels, COUNT_OF(duels), 4, 4);
}

/* In coab a manticore's claws go with every volley, and one who is shot from afar turns its back.
 */
TEST(shooters_win_a_little_less_for_two_listed_differences)
{
    static const Duel duels[] = {
        {"4:38", "1:87", 2779}, {"4:38", "6:66", 1723}, {"1:89", "5:59", 2180}};
    assert_near_coab(duels, COUNT_OF(duels), 7, 0);
}

/* A series changes ends, which would hide a bias, so here the first side stays first. */
TEST(neither_end_of_the_field_is_the_better)
{
    enum {
        FIGHTS = 600
    };
    const char *const armies[] = {"royal-guard", "crocodile", "2 ogre, 2 cultist"};
    static Referee referee;
    for (int i = 0; i < COUNT_OF(armies) * 4; i++) {
        const AiKind player = i % 2 == 0 ? AI_TACTICAL : AI_CLASSIC;
        const Matchup matchup = matchup_of(armies[i / 4], armies[i / 4], i % 4 < 2);
        Setup *setup = matchup_setup(&matchup, test_catalogue(), false, NULL);
        int lead = 0;
        for (uint64_t seed = 0; seed < FIGHTS; seed++) {
            referee_start(&referee, setup, seed, (Listener){0});
            ai_play_out(&referee, (AiKind[]){player, player});
            lead += (referee.battle.winner == SIDE_FIRST) - (referee.battle.winner == SIDE_SECOND);
        }
        setup_free(setup);
        /* Three and a half standard deviations of a fair coin. */
        assert_between(lead, -86, 86);
    }
}

TEST(tactical_beats_classic_with_the_same_army)
{
    const char *const armies[] = {"6 3:20", "4 1:16, 2 3:21, 2 3:19", "4 5:49, 2 5:50, 2 5:51",
                                  "3 troll, 4 2:1, 2 2:3", "2 wyvern, 3 manticore, 3 4:35"};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(armies); i++) {
        const Matchup matchup = matchup_of(armies[i], armies[i], true);
        const double won = percent_won(&matchup, AI_TACTICAL, AI_CLASSIC, 60);
        assert_between(won, 55, 100);
        sum += won;
    }
    assert_between(sum / COUNT_OF(armies), 75, 100);
}
