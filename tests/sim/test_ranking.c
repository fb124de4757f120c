#include "support/content.h"
#include "support/test.h"

#include "sim/ranking.h"

#include <math.h>

static const RoundRobinRules RULES = {.player = AI_CLASSIC, .fights = 20, .seed = 3};

/* The game's catalogue with only those monsters, in that order. */
static Catalogue catalogue_of(Monster *rows, const char *const *names, int count)
{
    Catalogue catalogue = *test_catalogue();
    for (int i = 0; i < count; i++) {
        rows[i] = *catalogue_monster(test_catalogue(), names[i], NULL);
    }
    catalogue.monsters = rows;
    catalogue.monster_count = catalogue.listed_monster_count = count;
    return catalogue;
}

static RoundRobin fought(const Catalogue *catalogue, int threads, Progress progress)
{
    RoundRobin robin;
    assert_true(round_robin_start(&robin, catalogue, RULES, NULL));
    assert_true(round_robin_run(&robin, threads, progress, NULL));
    return robin;
}

static SeriesResult result_of(const RoundRobin *robin, const char *first, const char *second)
{
    const Monster *monsters = robin->catalogue->monsters;
    int found = 0;
    SeriesResult result = {0};
    for (int index = 0; index < robin->pair_count; index++) {
        const Pair pair = round_robin_pair(robin, index);
        if (strcmp(monsters[pair.monsters[0]].id, first) == 0 &&
            strcmp(monsters[pair.monsters[1]].id, second) == 0) {
            result = robin->results[index];
            found++;
        }
    }
    assert_int_equal(found, 1);
    return result;
}

TEST(no_order_thread_count_or_newcomer_changes_a_pairs_fights)
{
    const char *const few[] = {"bugbear", "ogre", "worg"};
    const char *const more[] = {"worg", "troll", "ogre", "bugbear"};
    static Monster few_rows[COUNT_OF(few)];
    static Monster more_rows[COUNT_OF(more)];
    const Catalogue small = catalogue_of(few_rows, few, COUNT_OF(few));
    const Catalogue large = catalogue_of(more_rows, more, COUNT_OF(more));
    RoundRobin one = fought(&small, 1, (Progress){0});
    RoundRobin other = fought(&large, 3, (Progress){0});
    for (int i = 0; i < COUNT_OF(few); i++) {
        for (int j = i + 1; j < COUNT_OF(few); j++) {
            const SeriesResult a = result_of(&one, few[i], few[j]);
            const SeriesResult b = result_of(&other, few[i], few[j]);
            assert_int_equal(a.fights, RULES.fights);
            assert_int_equal(a.wins[0], b.wins[0]);
            assert_int_equal(a.rounds, b.rounds);
        }
    }
    round_robin_free(&one);
    round_robin_free(&other);
}

TEST(four_hundred_points_are_odds_of_ten_to_one)
{
    const char *const names[] = {"ogre", "worg"};
    static Monster rows[COUNT_OF(names)];
    const Catalogue catalogue = catalogue_of(rows, names, COUNT_OF(names));
    SeriesResult result = {.fights = 11000, .wins = {900, 9900}, .draws = 200};
    const RoundRobin robin = {&catalogue, .pair_count = 1, .pairs_done = 1, .results = &result};
    Standing *standings = ranking_make(&robin);
    assert_string_equal(standings[0].monster->id, "worg");
    assert_float_equal(standings[0].score, (10.0 / 11), 1e-6);
    assert_between(standings[0].rating, 1699.5, 1700.5);
    assert_between(standings[1].rating, 1299.5, 1300.5);
    /* 1.96 x 400 / ln 10 / sqrt(11,000 x 10/11 x 1/11) */
    assert_between(standings[0].margin, 11.2, 11.4);
    free(standings);
}

TEST(a_win_that_is_found_again_is_one_that_was_counted)
{
    const char *const names[] = {"royal-guard", "ogre", "crocodile", "bugbear"};
    static Monster rows[COUNT_OF(names)];
    static Referee referee;
    const Catalogue catalogue = catalogue_of(rows, names, COUNT_OF(names));
    RoundRobin robin = fought(&catalogue, 1, (Progress){0});
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(names); i++) {
        const int winner = i / COUNT_OF(names);
        const int loser = i % COUNT_OF(names);
        const SeriesResult met = round_robin_meeting(&robin, winner, loser);
        assert_int_equal(met.fights, winner == loser ? 0 : RULES.fights);
        assert_int_equal(met.wins[0], round_robin_meeting(&robin, loser, winner).wins[1]);
        CountedFight fight;
        assert_int_equal(round_robin_find_win(&robin, winner, loser, &fight, NULL),
                         met.wins[0] > 0);
        if (met.wins[0] > 0) {
            referee_start(&referee, fight.setup, fight.seed, (Listener){0});
            ai_play_out(&referee, (AiKind[]){RULES.player, RULES.player});
            assert_string_equal(referee.battle.creatures[referee.battle.winner].profile->id,
                                names[winner]);
            setup_free(fight.setup);
        }
    }
    round_robin_free(&robin);
}

static bool stop_at_two(void *context, int done, int total)
{
    (void)context;
    (void)total;
    return done < 2;
}

TEST(a_stopped_round_robin_ranks_what_it_has)
{
    RoundRobin robin = fought(test_catalogue(), 1, (Progress){stop_at_two, NULL});
    const int count = test_catalogue()->listed_monster_count;
    assert_int_equal(robin.pair_count, count * (count - 1) / 2);
    assert_int_equal(robin.pairs_done, 2);
    Standing *standings = ranking_make(&robin);
    int64_t fights = 0;
    for (int i = 0; i < test_catalogue()->listed_monster_count; i++) {
        fights += standings[i].wins + standings[i].losses + standings[i].draws;
        assert_true(isfinite(standings[i].rating));
    }
    assert_int_equal(fights, 2 * 2 * RULES.fights);
    free(standings);
    round_robin_free(&robin);
}
