#include "sim/round_robin.h"

#include <string.h>

bool round_robin_start(RoundRobin *robin, const Catalogue *catalogue, RoundRobinRules rules,
                       Error *error)
{
    const int count = catalogue->listed_monster_count;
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
    const int count = robin->catalogue->listed_monster_count;
    const int one = index % count;
    const int other = (one + 1 + index / count) % count;
    return strcmp(monsters[one].id, monsters[other].id) < 0 ? (Pair){{one, other}}
                                                            : (Pair){{other, one}};
}

static Series series_of(const RoundRobin *robin, Pair pair, Matchup *matchup)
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
    const Series series = series_of(robin, round_robin_pair(robin, index), &matchup);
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
    const int first = robin->pairs_done;
    robin->pairs_done =
        crew_run(&(Job){fight_pairs, robin, first, robin->pair_count, 1, threads, progress});
    /* A pair that had no fights failed to be set up. Trying it again here gives the reason. */
    for (int index = first; index < robin->pairs_done; index++) {
        if (robin->results[index].fights == 0 && !fight_pair(robin, index, error)) {
            return false;
        }
    }
    return true;
}

/* Where the two meet in the order of round_robin_pair; NONE if they have not met yet. */
static int meeting_index(const RoundRobin *robin, int one, int other)
{
    const int count = robin->catalogue->listed_monster_count;
    const int ahead = (other - one + count) % count;
    const int index = int_min((ahead - 1) * count + one, (count - ahead - 1) * count + other);
    return one != other && index < robin->pairs_done ? index : NONE;
}

SeriesResult round_robin_meeting(const RoundRobin *robin, int one, int other)
{
    const int index = meeting_index(robin, one, other);
    if (index == NONE) {
        return (SeriesResult){0};
    }
    SeriesResult result = robin->results[index];
    if (round_robin_pair(robin, index).monsters[SIDE_FIRST] != one) {
        result.wins[SIDE_FIRST] = robin->results[index].wins[SIDE_SECOND];
        result.wins[SIDE_SECOND] = robin->results[index].wins[SIDE_FIRST];
    }
    return result;
}

bool round_robin_find_win(const RoundRobin *robin, int winner, int loser, CountedFight *fight,
                          Error *error)
{
    const int index = meeting_index(robin, winner, loser);
    if (index == NONE) {
        return error_set(error, "those two have not met");
    }
    const Pair pair = round_robin_pair(robin, index);
    Matchup matchup;
    const Series series = series_of(robin, pair, &matchup);
    return series_find_win(&series, robin->catalogue,
                           pair.monsters[SIDE_FIRST] == winner ? SIDE_FIRST : SIDE_SECOND, fight,
                           error);
}
