#include "campaign/close_fights.h"

#include "battle/outfit.h"
#include "sim/series.h"

#include <stdlib.h>

enum {
    /* So much might adds the foes' hit points again, or betters a figure by 1. */
    MIGHT_PER_LIFE = 20,
    MIGHT_PER_THAC0 = 3,
    MIGHT_PER_FIGURE = 6,
    /* The search is for the foes' life, in thousandths of what is published. */
    WHOLE_LIFE = 1000,
    LIFE_MIN = 200,
    LIFE_MAX = 20000,
    /* A step is one part in so many. It shortens each time that the search turns round. */
    FIRST_STEP_PARTS = 3,
    STEP_PARTS_PER_TURN = 2,
    STEP_PARTS_MAX = 60,
    /* These only find the might, and are compared with nothing. */
    OPENING_FIGHTS = 14,
};

typedef struct {
    int might;
    bool is_won;
} Fought;

struct CloseFights {
    const Catalogue *catalogue;
    const Lineup *lineup;
    uint64_t seed;
    Party party;
    int life;
    int step_parts;
    int count; /* with the opening fights */
    Fought *fought;
    Matchup matchup;
    Monster foes[STOCK_MAX];
};

CloseFights *close_fights_new(const Catalogue *catalogue, const Party *party, const Lineup *lineup,
                              uint64_t seed, Error *error)
{
    CloseFights *fights = calloc(1, sizeof *fights);
    if (fights == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    fights->catalogue = catalogue;
    fights->lineup = lineup;
    fights->seed = hash_text(seed, lineup->id);
    fights->party = *party;
    fights->life = WHOLE_LIFE;
    fights->step_parts = FIRST_STEP_PARTS;
    fights->matchup.terms = USUAL_TERMS;
    fights->matchup.map = &catalogue->maps[lineup->map.index];
    return fights;
}

void close_fights_free(CloseFights *fights)
{
    if (fights != NULL) {
        free(fights->fought);
        free(fights);
    }
}

/* A copy that is the same but for its figures. They rise at different mights, so that no one step
 * is a cliff. */
static Monster hardened(Monster monster, int might)
{
    const int16_t damage = (int16_t)((might + 2) / MIGHT_PER_FIGURE);
    const int armour = (might + 1) / MIGHT_PER_FIGURE;
    monster.hp =
        (int16_t)int_min(monster.hp * (MIGHT_PER_LIFE + might) / MIGHT_PER_LIFE, INT16_MAX);
    monster.thac0 = outfit_limited(monster.thac0 - might / MIGHT_PER_THAC0);
    monster.ac = outfit_limited(monster.ac - armour);
    monster.rear_ac = outfit_limited(monster.rear_ac - armour);
    monster.save_bonus = outfit_limited(monster.save_bonus + (might + 4) / MIGHT_PER_FIGURE);
    monster.damage = dice_plus(monster.damage, damage);
    monster.second_damage = dice_plus(monster.second_damage, damage);
    return monster;
}

/* Below a might of 0 the foes are fewer, though there is always one of each kind. */
static Setup *set_up(CloseFights *fights, const Party *party, int might, Side side, Error *error)
{
    const Stock *foes = &fights->lineup->foes;
    Army *army = &fights->matchup.armies[SIDE_SECOND];
    fights->matchup.armies[SIDE_FIRST].party = *party;
    army->troop_count = 0;
    int parts = MIGHT_PER_LIFE / 2; /* of a foe, left over from the last troop */
    for (int i = 0; i < foes->count; i++) {
        const Monster *monster = &fights->catalogue->monsters[foes->entries[i].row.index];
        parts += foes->entries[i].copies * (MIGHT_PER_LIFE + int_min(might, 0));
        const int copies = int_max(parts / MIGHT_PER_LIFE, 1);
        parts -= copies * MIGHT_PER_LIFE;
        fights->foes[i] = hardened(*monster, int_max(might, 0));
        if (!army_add(army, &fights->foes[i], copies, error)) {
            return NULL;
        }
    }
    return matchup_setup(&fights->matchup, fights->catalogue, side != SIDE_FIRST, error);
}

/* It is played in a fork for the sake of the dice, so a map's hidden traps are left out. */
static bool is_won_by(Side side, const Setup *setup, uint64_t seed)
{
    Referee opening;
    Referee fork;
    referee_start(&opening, setup, seed, (Listener){0});
    referee_fork(&fork, &opening.battle, seed);
    ai_play_out(&fork, (const AiKind[SIDE_COUNT]){AI_TACTICAL, AI_TACTICAL});
    return fork.battle.winner == (int)side;
}

/* The armies change ends for every other fight. */
static bool fight(CloseFights *fights, const Party *party, int number, bool *is_won, Error *error)
{
    const Side side = (Side)(number % SIDE_COUNT);
    Setup *setup = set_up(fights, party, fights->fought[number].might, side, error);
    if (setup == NULL) {
        return false;
    }
    *is_won = is_won_by(side, setup, series_fight_seed(fights->seed, number));
    setup_free(setup);
    return true;
}

static void adjust_life(CloseFights *fights)
{
    const Fought *last = &fights->fought[fights->count - 1];
    if (fights->count > 1 && last[-1].is_won != last->is_won) {
        fights->step_parts = int_min(fights->step_parts + STEP_PARTS_PER_TURN, STEP_PARTS_MAX);
    }
    const int parts = fights->step_parts;
    const int life =
        last->is_won ? fights->life * (parts + 1) / parts : fights->life * parts / (parts + 1);
    fights->life = int_clamp(life, LIFE_MIN, LIFE_MAX);
}

static bool extend(CloseFights *fights, int count, Error *error)
{
    if (count <= fights->count) {
        return true;
    }
    Fought *grown = realloc(fights->fought, (size_t)count * sizeof *grown);
    if (grown == NULL) {
        return error_set(error, "out of memory");
    }
    fights->fought = grown;
    while (fights->count < count) {
        Fought *next = &fights->fought[fights->count];
        next->might = fights->life * MIGHT_PER_LIFE / WHOLE_LIFE - MIGHT_PER_LIFE;
        if (!fight(fights, &fights->party, fights->count, &next->is_won, error)) {
            return false;
        }
        fights->count++;
        adjust_life(fights);
    }
    return true;
}

bool close_fights_compare(CloseFights *fights, const Party *changed, int first, int end,
                          PairedWins *wins, Error *error)
{
    if (!extend(fights, OPENING_FIGHTS + end, error)) {
        return false;
    }
    for (int number = OPENING_FIGHTS + first; number < OPENING_FIGHTS + end; number++) {
        bool is_won = false;
        if (!fight(fights, changed, number, &is_won, error)) {
            return false;
        }
        paired_add(wins, fights->fought[number].is_won, is_won);
    }
    return true;
}

int close_fights_might(const CloseFights *fights, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += fights->fought[OPENING_FIGHTS + i].might;
    }
    return sum / int_max(count, 1);
}
