/* Prints the hash of the events of each of 200 seeded battles, for tools/check-compilers. They
 * cover every map and monster, heroes of many levels, and both computer players. */
#include "ai/ai.h"
#include "battle/event_form.h"
#include "sim/army.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BATTLES = 200,
    MONSTERS_A_SIDE = 2,
    LEVELS = 16,
};

static void hash_event(void *hash, const Battle *before, const Event *event)
{
    (void)before;
    *(uint64_t *)hash = event_hash(*(uint64_t *)hash, event);
}

static Setup *choose_battle(const Catalogue *catalogue, int number, Error *error)
{
    Random random = random_stream((uint64_t)number, PURPOSE_COSMETIC, 0);
    Matchup matchup = {.map = &catalogue->maps[number % catalogue->map_count],
                       .terms = USUAL_TERMS};
    Party *party = &matchup.armies[SIDE_FIRST].party;
    bool is_sound = army_add(&matchup.armies[SIDE_SECOND],
                             &catalogue->monsters[number % catalogue->monster_count], 1, error);
    for (int i = 1; is_sound && i < SIDE_COUNT * MONSTERS_A_SIDE; i++) {
        const Monster *monster =
            &catalogue->monsters[random_below(&random, catalogue->monster_count)];
        const Side side = number % 4 != 0 && i % 2 != 0 ? SIDE_FIRST : SIDE_SECOND;
        is_sound = army_add(&matchup.armies[side], monster, 1, error);
    }
    if (is_sound && number % 4 == 0) {
        is_sound = party_ready(catalogue, party, error) &&
                   party_set_level(catalogue, party, 1 + random_below(&random, LEVELS), error);
    }
    return is_sound ? matchup_setup(&matchup, catalogue, false, error) : NULL;
}

static bool print_battle(const Catalogue *catalogue, int number, Error *error)
{
    Setup *setup = choose_battle(catalogue, number, error);
    if (setup == NULL) {
        return false;
    }
    uint64_t hash = HASH_START;
    Referee referee;
    referee_start(&referee, setup, (uint64_t)number, (Listener){hash_event, &hash});
    Refusal refusal = ALLOWED;
    while (refusal == ALLOWED && !battle_is_over(&referee.battle)) {
        const Command command = ai_decide(number % 3 == 0 ? AI_CLASSIC : AI_TACTICAL, &referee);
        refusal = referee_submit(&referee, &command);
    }
    printf("battle %d: %016" PRIx64 " in %d rounds\n", number, hash, referee.battle.round);
    setup_free(setup);
    return refusal == ALLOWED || error_set(error, "battle %d: %s", number, refusal_text(refusal));
}

int main(void)
{
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){0}, &faults);
    faults_free(&faults);
    Error error = {"the data is faulty"};
    bool is_sound = catalogue != NULL;
    for (int number = 0; is_sound && number < BATTLES; number++) {
        is_sound = print_battle(catalogue, number, &error);
    }
    catalogue_free(catalogue);
    if (!is_sound) {
        fprintf(stderr, "%s\n", error.message);
    }
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
