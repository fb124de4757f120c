#include "campaign/perk_trial.h"

#include "party/perks.h"
#include "party/recruit.h"

#include <stdlib.h>

enum {
    /* The foes' might is tuned between these. So much of it doubles their hit points, or betters
     * a figure by 1. */
    MIGHT_MIN = -15,
    MIGHT_MAX = 239,
    MIGHT_PER_LIFE = 20,
    MIGHT_PER_THAC0 = 3,
    MIGHT_PER_DAMAGE = 6,
    MIGHT_PER_DEFENCE = 6,
    TUNING_FIGHTS_MAX = 32,
    /* A line-up is used from a quarter of the party's level to this many levels above it. */
    LEVELS_ABOVE = 4,
    LEVELS_BELOW_SHARE = 4,
    BATCH_MAX = 16,
};

/* A perk is tried at the first of these that allows it, so that many share their fights without. */
static const int LEVELS[] = {6, 12, 20, PARTY_LEVEL_MAX};

/* The party of some trials, and how each of its fights went without their perks. */
typedef struct {
    const Sampling *sampling;
    Matchup matchup;
    Monster foes[STOCK_MAX];
    int place; /* of the hero on trial */
    bool is_won[TRIAL_BATTLES_MAX][BALANCE_REPEATS_MAX];
    bool is_won_with[BALANCE_REPEATS_MAX];
} Bench;

typedef struct {
    Setup *setups[2]; /* as given, and with the ends changed */
    uint64_t seed;
    bool *is_won;
} Bouts;

static void fight_bouts(void *context, int first, int end)
{
    const Bouts *bouts = context;
    for (int number = first; number < end; number++) {
        Referee referee;
        referee_start(&referee, bouts->setups[number % 2], series_fight_seed(bouts->seed, number),
                      (Listener){0});
        ai_play_out(&referee, (const AiKind[SIDE_COUNT]){AI_TACTICAL, AI_TACTICAL});
        bouts->is_won[number] = referee.battle.winner == number % 2;
    }
}

/* A copy that is the same but for its figures, which at a might of 0 are as published. */
static Monster hardened(Monster monster, int might)
{
    const int16_t damage = (int16_t)(might / MIGHT_PER_DAMAGE);
    monster.hp =
        (int16_t)int_clamp(monster.hp * (MIGHT_PER_LIFE + might) / MIGHT_PER_LIFE, 1, INT16_MAX);
    monster.thac0 = outfit_limited(monster.thac0 - might / MIGHT_PER_THAC0);
    monster.ac = outfit_limited(monster.ac - might / MIGHT_PER_DEFENCE);
    monster.rear_ac = outfit_limited(monster.rear_ac - might / MIGHT_PER_DEFENCE);
    monster.save_bonus = outfit_limited(monster.save_bonus + might / MIGHT_PER_DEFENCE);
    monster.damage = dice_plus(monster.damage, damage);
    monster.second_damage = dice_plus(monster.second_damage, damage);
    return monster;
}

static bool muster_foes(Bench *bench, const Stock *foes, int might, Error *error)
{
    const Catalogue *catalogue = bench->sampling->catalogue;
    Army *army = &bench->matchup.armies[SIDE_SECOND];
    army->troop_count = 0;
    bool sound = true;
    for (int i = 0; sound && i < foes->count; i++) {
        bench->foes[i] = hardened(catalogue->monsters[foes->entries[i].row.index], might);
        sound = army_add(army, &bench->foes[i], foes->entries[i].copies, error);
    }
    return sound;
}

/* Returns the party's wins, or NONE if the battle cannot be set up. */
static int fight(Bench *bench, const Lineup *lineup, int might, Bouts bouts, int fights,
                 Error *error)
{
    const Catalogue *catalogue = bench->sampling->catalogue;
    Matchup *matchup = &bench->matchup;
    matchup->map = &catalogue->maps[lineup->map.index];
    if (muster_foes(bench, &lineup->foes, might, error) &&
        (bouts.setups[0] = matchup_setup(matchup, catalogue, false, error)) != NULL) {
        bouts.setups[1] = matchup_setup(matchup, catalogue, true, error);
    }
    int wins = NONE;
    if (bouts.setups[1] != NULL) {
        crew_run(&(Job){fight_bouts, &bouts, 0, fights, BATCH_MAX, bench->sampling->threads, {0}});
        wins = 0;
        for (int i = 0; i < fights; i++) {
            wins += bouts.is_won[i];
        }
    }
    setup_free(bouts.setups[0]);
    setup_free(bouts.setups[1]);
    return wins;
}

static uint64_t seed_of(const Bench *bench, const Lineup *lineup, bool is_tuning)
{
    return series_fight_seed(hash_text(bench->sampling->seed, lineup->id), is_tuning);
}

/* Finds the might that makes the closest fight, on seeds of its own. Fails if the battle cannot be
 * set up. */
static bool tune(Bench *bench, const Lineup *lineup, int *best)
{
    const int fights = int_min(bench->sampling->repeats, TUNING_FIGHTS_MAX);
    const Bouts bouts = {.seed = seed_of(bench, lineup, true), .is_won = bench->is_won_with};
    int least_miss = INT16_MAX;
    for (int low = MIGHT_MIN, high = MIGHT_MAX; low <= high;) {
        const int might = low + (high - low) / 2;
        const int wins = fight(bench, lineup, might, bouts, fights, NULL);
        if (wins == NONE) {
            return false;
        }
        if (abs(2 * wins - fights) <= least_miss) {
            *best = might;
            least_miss = abs(2 * wins - fights);
        }
        if (2 * wins > fights) {
            low = might + 1;
        } else {
            high = might - 1;
        }
    }
    return true;
}

/* The ready-made hero of that class, or else the last one whose roll can be arranged for it. */
static int make_room(const Catalogue *catalogue, Party *party, const HeroClass *hero_class)
{
    for (int place = 0; place < party->count; place++) {
        if (party->heroes[place].hero_class == hero_class) {
            return place;
        }
    }
    for (int place = party->count - 1; place >= 0; place--) {
        Hero *hero = &party->heroes[place];
        const bool is_alike = hero->hero_class->priorities[0] == hero_class->priorities[0];
        if ((is_alike || place == 0) &&
            recruit_arrange(catalogue, party->rules, hero, hero_class, NULL)) {
            return place;
        }
    }
    return NONE;
}

/* A hero who has a weapon for both hands draws that first, if the perk is for one. */
static void take_up_arms(Hero *hero, const Perk *perk)
{
    const Gear second = hero->gear[SLOT_SECOND_WEAPON];
    if (perk->suits == SUITS_TWO_HANDS && second.item != NULL && second.item->hands > 1) {
        hero->gear[SLOT_SECOND_WEAPON] = hero->gear[SLOT_WEAPON];
        hero->gear[SLOT_WEAPON] = second;
        hero->gear[SLOT_SHIELD] = (Gear){0};
    }
}

/* Of the classes that it suits best, the first that the ready-made party has. */
static const HeroClass *choose_class(const Catalogue *catalogue, const Party *ready,
                                     const HeroClass *only, const Perk *perk)
{
    const HeroTables *tables = &catalogue->heroes;
    const HeroClass *best = NULL;
    int best_merit = NONE;
    for (const HeroClass *row = tables->classes; row < tables->classes + tables->class_count;
         row++) {
        if ((only != NULL && row != only) || !perks_open_to_class(catalogue, row, perk)) {
            continue;
        }
        Party party = *ready;
        const int place = make_room(catalogue, &party, row);
        if (place == NONE) {
            continue;
        }
        take_up_arms(&party.heroes[place], perk);
        const int fitness = perks_fitness(&party.heroes[place], perk);
        const bool is_ready = fitness > 0 && ready->heroes[place].hero_class == row;
        const int merit = ((is_ready ? STAT_MAX : 0) + fitness) * PARTY_MAX + PARTY_MAX - place;
        best = merit > best_merit ? row : best;
        best_merit = int_max(merit, best_merit);
    }
    return best;
}

/* 0 if it or one before it needs more than a party can be raised to. */
static int choose_level(const Catalogue *catalogue, const Party *party, const Perk *perk)
{
    int needed = 0;
    int picks = 0;
    for (; perk != NULL; perk = perks_before(catalogue, perk), picks++) {
        needed = int_max(needed, perk->level);
    }
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const int level = int_min(LEVELS[i], party_level_limit(party));
        if (level >= needed && perks_picks(catalogue, level) >= picks) {
            return level;
        }
    }
    return 0;
}

/* The others have the suggested perks, and the hero on trial only those that this one needs. */
static bool make_party(Bench *bench, const Party *ready, const PerkTrial *trial, Error *error)
{
    const Catalogue *catalogue = bench->sampling->catalogue;
    Party *party = &bench->matchup.armies[SIDE_FIRST].party;
    *party = *ready;
    bench->place = make_room(catalogue, party, trial->hero_class);
    if (!party_set_level(catalogue, party, trial->level, error)) {
        return false;
    }
    Hero *hero = &party->heroes[bench->place];
    take_up_arms(hero, trial->perk);
    hero->perk_count = 0;
    for (const Perk *perk = trial->perk; (perk = perks_before(catalogue, perk)) != NULL;) {
        hero->perks[hero->perk_count++] = perk;
    }
    return true;
}

static bool is_near_level(const Lineup *lineup, int level)
{
    return lineup->level <= level + LEVELS_ABOVE && lineup->level >= level / LEVELS_BELOW_SHARE;
}

/* Chooses and tunes the trial's battles, and fights them without its perk. */
static void fight_without(Bench *bench, PerkTrial *trial)
{
    const Catalogue *catalogue = bench->sampling->catalogue;
    const int fights = bench->sampling->repeats;
    for (int i = 0; i < catalogue->lineup_count && trial->battle_count < TRIAL_BATTLES_MAX; i++) {
        const Lineup *lineup = &catalogue->lineups[i];
        int might = 0;
        if (is_near_level(lineup, trial->level) && tune(bench, lineup, &might)) {
            const int number = trial->battle_count++;
            const Bouts bouts = {.seed = seed_of(bench, lineup, false),
                                 .is_won = bench->is_won[number]};
            trial->battles[number].lineup = lineup;
            trial->battles[number].might = might;
            trial->battles[number].wins =
                (PairedWins){fights, fight(bench, lineup, might, bouts, fights, NULL), 0, 0};
        }
    }
}

static bool fight_with(Bench *bench, PerkTrial *trial, Error *error)
{
    Hero *hero = &bench->matchup.armies[SIDE_FIRST].party.heroes[bench->place];
    hero->perks[hero->perk_count++] = trial->perk;
    bool sound = true;
    for (int i = 0; sound && i < trial->battle_count; i++) {
        const Lineup *lineup = trial->battles[i].lineup;
        PairedWins *wins = &trial->battles[i].wins;
        const Bouts bouts = {.seed = seed_of(bench, lineup, false), .is_won = bench->is_won_with};
        sound = fight(bench, lineup, trial->battles[i].might, bouts, wins->fights, error) != NONE;
        for (int number = 0; number < wins->fights; number++) {
            wins->gained += bench->is_won_with[number] && !bench->is_won[i][number];
            wins->lost += !bench->is_won_with[number] && bench->is_won[i][number];
        }
    }
    hero->perk_count--;
    return sound;
}

static bool share_a_party(const PerkTrial *a, const PerkTrial *b)
{
    return a->hero_class == b->hero_class && a->level == b->level &&
           a->perk->after.index == b->perk->after.index &&
           (a->perk->suits == SUITS_TWO_HANDS) == (b->perk->suits == SUITS_TWO_HANDS);
}

/* The first of the trials, and each later one that has the same party. */
static bool run_alike(Bench *bench, const Party *ready, PerkTrial *trials, int count, Error *error)
{
    PerkTrial without = trials[0];
    bool sound = make_party(bench, ready, &without, error);
    if (sound) {
        fight_without(bench, &without);
    }
    for (PerkTrial *trial = trials; sound && trial < trials + count; trial++) {
        if (share_a_party(trial, &without)) {
            without.perk = trial->perk;
            *trial = without;
            sound = fight_with(bench, trial, error);
        }
    }
    return sound;
}

bool perk_trials_run(const Sampling *sampling, const HeroClass *only, PerkTrial *trials, int count,
                     Error *error)
{
    const Catalogue *catalogue = sampling->catalogue;
    Party ready;
    if (!party_ready(catalogue, &ready, error)) {
        return false;
    }
    for (PerkTrial *trial = trials; trial < trials + count; trial++) {
        const Perk *perk = trial->perk;
        const int level = choose_level(catalogue, &ready, perk);
        *trial = (PerkTrial){perk, level > 0 ? choose_class(catalogue, &ready, only, perk) : NULL,
                             .level = level};
    }
    Bench *bench = calloc(1, sizeof *bench);
    if (bench == NULL) {
        return error_set(error, "out of memory");
    }
    bench->sampling = sampling;
    bench->matchup.terms = USUAL_TERMS;
    bool sound = true;
    for (int i = 0; sound && i < count; i++) {
        if (trials[i].hero_class != NULL && trials[i].battle_count == 0) {
            sound = run_alike(bench, &ready, trials + i, count - i, error);
        }
    }
    free(bench);
    return sound;
}

PairedWins perk_trial_total(const PerkTrial *trial)
{
    PairedWins total = {0};
    for (int i = 0; i < trial->battle_count; i++) {
        total = paired_sum(total, trial->battles[i].wins);
    }
    return total;
}

int perk_trial_best(const PerkTrial *trial)
{
    int best = 0;
    for (int i = 1; i < trial->battle_count; i++) {
        best =
            paired_luck(trial->battles[i].wins) < paired_luck(trial->battles[best].wins) ? i : best;
    }
    return best;
}

bool perk_trial_tells(const PerkTrial *trial)
{
    const double one_in_twenty = 0.05;
    return trial->battle_count > 0 &&
           paired_luck(trial->battles[perk_trial_best(trial)].wins) * trial->battle_count <
               one_in_twenty;
}
