/* A path meets the fewest hazards that any legal walk to its end would. */
#include "ai/ai.h"
#include "rules/movement.h"
#include "rules/reach.h"
#include "support/scene.h"
#include "support/test.h"

#include <string.h>

enum {
    SIDE = 9,
    BUDGET = 12,
    FIELDS = 80,
    HAZARDS_MAX = 64,
    MOVER = 0,
};

static int hazards_of(const Command *move)
{
    Hazard hazards[HAZARDS_MAX];
    return move_hazards(scene_battle(), MOVER, move, hazards, HAZARDS_MAX);
}

static Square end_of(const Command *move)
{
    Square at = scene_creature(MOVER)->body.at;
    for (int i = 0; i < move->step_count; i++) {
        at = square_step(at, move->steps[i]);
    }
    return at;
}

typedef struct {
    int hazards; /* NONE if no walk ends there */
    int cost;
    Command worst;
} Best;

static Best bests[SIDE][SIDE];

/* Tries every legal walk that begins with `move`. */
static void try_every_walk(Command *move, int cost)
{
    const Square at = end_of(move);
    const int hazards = hazards_of(move);
    Best *best = &bests[at.y][at.x];
    if (best->hazards == NONE || hazards < best->hazards ||
        (hazards == best->hazards && cost < best->cost)) {
        best->hazards = hazards;
        best->cost = cost;
    } else if (hazards > best->hazards) {
        best->worst = *move;
    }
    const int step = move->step_count++;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        move->steps[step] = (uint8_t)direction;
        if (move_check(scene_battle(), MOVER, move) == ALLOWED) {
            try_every_walk(move, cost + step_cost(scene_battle(), MOVER, at, direction));
        }
    }
    move->step_count = step;
}

static void find_bests(void)
{
    FOR_EACH_SQUARE (at, ((Body){{0, 0}, SIDE, SIDE})) {
        bests[at.y][at.x] = (Best){.hazards = NONE};
    }
    try_every_walk(&(Command){.kind = COMMAND_MOVE}, 0);
}

/* Walls, rough ground and foes of every footprint, of whom some guard and some have a blind side.
 */
static void stage_crowd(int seed)
{
    Random random = random_stream((uint64_t)seed, PURPOSE_CREATION, 0);
    char rows[SIDE][SIDE + 1];
    memset(rows, ' ', sizeof rows);
    FOR_EACH_SQUARE (at, ((Body){{0, 0}, SIDE, SIDE})) {
        rows[at.y][at.x] = "#^.............."[random_below(&random, 16)];
    }
    Body bodies[6];
    Footprint footprints[COUNT_OF(bodies)];
    int count = 0;
    for (int attempt = 0; attempt < 12 && count < COUNT_OF(bodies); attempt++) {
        footprints[count] =
            (Footprint)(count == MOVER ? seed % 4 : random_below(&random, 8) % 5 % 4);
        Body body = {{3, 3},
                     (int16_t)footprint_width(footprints[count]),
                     (int16_t)footprint_height(footprints[count])};
        if (count != MOVER) {
            body.at.x = (int16_t)random_below(&random, SIDE - 1);
            body.at.y = (int16_t)random_below(&random, SIDE - 1);
        }
        bool is_free = true;
        for (int i = 0; i < count; i++) {
            is_free &= body_gap(body, bodies[i]) > 0;
        }
        FOR_EACH_SQUARE (at, body) {
            rows[at.y][at.x] = '.';
        }
        bodies[count] = body;
        count += is_free;
    }
    rows[SIDE - 1][SIDE] = '\0';
    scene_rows((const char *)rows);
    for (int i = 0; i < count; i++) {
        Profile dummy = scene_dummy();
        dummy.figure.footprint = footprints[i];
        dummy.is_hero = (seed / 4 + i) % 3 == 0;
        dummy.move = BUDGET / STRAIGHT_COST;
        dummy.max_hp = (int16_t)(i == count - 1 ? 1 : DUMMY_HP);
        scene_put(dummy, i == MOVER ? SIDE_FIRST : SIDE_SECOND, bodies[i].at.x, bodies[i].at.y);
    }
    scene_start((uint64_t)seed);
    for (int i = 1; i < count; i++) {
        const CreatureId foe = (CreatureId)i;
        const int stance = random_below(&random, 4);
        if (stance == 0) {
            scene_apply((Event){EVENT_TURN_ENDED, foe, .turn_ended = {TURN_GUARDING}});
            assert_true(scene_creature(foe)->is_guarding);
        } else if (stance == 1) {
            scene_initiative(foe, 0);
            scene_apply((Event){EVENT_ENGAGED, MOVER, .engaged = {foe, OCCASION_TURN}});
        }
    }
    scene_turn(MOVER);
    find_bests();
}

static void assert_is_best(const Command *move, Square to)
{
    assert_int_equal(move_check(scene_battle(), MOVER, move), ALLOWED);
    assert_true(square_equal(end_of(move), to));
    assert_int_equal(hazards_of(move), bests[to.y][to.x].hazards);
}

TEST(no_walk_meets_fewer_hazards_than_the_path_taken)
{
    static Reach reach;
    int spared = 0;
    int computer_risks = 0;
    for (int seed = 0; seed < FIELDS; seed++) {
        stage_crowd(seed);
        reach_compute(&reach, scene_battle(), MOVER);
        for (int i = 1; i < reach.shortest.count; i++) {
            const Square to = reach.shortest.squares[i];
            const Best *best = &bests[to.y][to.x];
            const Command path = reach_path(&reach, to);
            assert_is_best(&path, to);
            assert_int_equal(reach_cost(&reach, to), best->cost);

            Command straight = flood_path(&reach.shortest, to);
            spared += best->hazards > 0 && hazards_of(&straight) > best->hazards;
            Command rash = best->worst.step_count > 0 ? best->worst : straight;
            ways_improve(scene_battle(), MOVER, BUDGET, &straight);
            ways_improve(scene_battle(), MOVER, BUDGET, &rash);
            assert_is_best(&straight, to);
            assert_is_best(&rash, to);
        }
        const Command chosen = ai_decide(AI_TACTICAL, scene_referee());
        if (chosen.kind == COMMAND_MOVE) {
            assert_is_best(&chosen, end_of(&chosen));
            computer_risks += hazards_of(&chosen) > 0;
        }
    }
    assert_true(spared > FIELDS && computer_risks > 0);
}
