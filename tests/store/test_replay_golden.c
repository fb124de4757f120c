/* The same battles must give the same events with any compiler, at any level of optimisation. */
#include "support/recording.h"

#include <inttypes.h>

/* When this fails after a change to the rules, raise RULES_VERSION, or `verify` will take sound old
 * replays for false ones. After a change only to data/ or to the classic player, leave it. Then put
 * the new value here. */
#define GOLDEN "rules 2: 6245a77b60fb2908"

enum {
    BATTLES = 200,
    PUBLISHED_MONSTERS = 81,
    MONSTERS_A_BATTLE = 6
};

static void seeded_battles_have_their_golden_hash(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        Random random = random_stream(seed, PURPOSE_COSMETIC, 0);
        Matchup matchup = test_matchup("1:16", "1:16", seed % 2 == 0 ? "open" : "pillared-hall");
        for (int i = 0; i < MONSTERS_A_BATTLE; i++) {
            const Monster *monster =
                &catalogue->monsters[random_below(&random, PUBLISHED_MONSTERS)];
            assert_true(army_add(&matchup.armies[i % SIDE_COUNT], monster, 1, NULL));
        }
        Recorder *recorder = test_recorder_on(&matchup, seed);
        test_play(recorder, TO_THE_END);
        hash = hash_number(hash, replay_hash(recorder_replay(recorder)));
        recorder_free(recorder);
    }
    char found[ID_SIZE];
    text_format(found, sizeof found, "rules %d: %016" PRIx64, RULES_VERSION, hash);
    assert_string_equal(found, GOLDEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_battles_have_their_golden_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
