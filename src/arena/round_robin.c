#include "arena/round_robin.h"

#include <string.h>

bool round_robin_start(RoundRobin *robin, const Catalogue *catalogue, RoundRobinRules rules,
                       Error *error)
{
    const int count = catalogue->monster_count;
    *robin = (RoundRobin){catalogue, catalogue_map(catalogue, "open", error), rules,
                          .pair_count = count * (count - 1) / 2};
    if (robin->map == NULL) {
        return false;
    }
    robin->results = calloc((size_t)robin->pair_count + 1, sizeof *robin->results);
    return robin->results != NULL || error_set(error, "out of memory");
}

void round_robin_free(RoundRobin *robin)
{
    free(robin->results);
    robin->results = NULL;
}

/* With the monsters in a ring, each meets its neighbour, then the one two along, and so on. */
Pair round_robin_pair(const RoundRobin *robin, int index)
{
    const Monster *monsters = robin->catalogue->monsters;
    const int count = robin->catalogue->monster_count;
    const int one = index % count;
    const int other = (one + 1 + index / count) % count;
    return strcmp(monsters[one].id, monsters[other].id) < 0 ? (Pair){{one, other}}
                                                            : (Pair){{other, one}};
}

Series round_robin_series(const RoundRobin *robin, Pair pair, Matchup *matchup)
{
    *matchup = (Matchup){.map = robin->map, .terms = USUAL_TERMS};
    matchup->terms.has_morale = robin->rules.has_morale;
    uint64_t seed = hash_number(HASH_START, robin->rules.seed);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        const Monster *monster = &robin->catalogue->monsters[pair.monsters[side]];
        army_add(&matchup->armies[side], monster, 1, NULL);
        seed = hash_text(seed, monster->id);
    }
    return (Series){.matchup = matchup,
                    .players = {robin->rules.player, robin->rules.player},
                    .seed = seed,
                    .fights = robin->rules.fights,
                    .threads = 1};
}

static bool fight_pair(const RoundRobin *robin, int index, Error *error)
{
    Matchup matchup;
    const Series series = round_robin_series(robin, round_robin_pair(robin, index), &matchup);
    return series_run(&series, robin->catalogue, &robin->results[index], error);
}

static void fight_pairs(void *context, int first, int end)
{
    for (int index = first; index < end; index++) {
        fight_pair(context, index, NULL);
    }
}

bool round_robin_run(RoundRobin *robin, int threads, Progress progress, Error *error)
{
    robin->pairs_done =
        crew_run(&(Job){fight_pairs, robin, robin->pair_count, 1, threads, progress});
    /* A pair that had no fights failed to be set up. Trying it again here gives the reason. */
    for (int index = 0; index < robin->pairs_done; index++) {
        if (robin->results[index].fights == 0 && !fight_pair(robin, index, error)) {
            return false;
        }
    }
    return true;
}
