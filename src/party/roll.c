#include "party/roll.h"

static void sort_dice(int8_t dice[static ROLL_DICE])
{
    for (int i = 1; i < ROLL_DICE; i++) {
        for (int j = i; j > 0 && dice[j] > dice[j - 1]; j--) {
            const int8_t higher = dice[j];
            dice[j] = dice[j - 1];
            dice[j - 1] = higher;
        }
    }
}

static int counted_dice(const StatRoll *stat)
{
    return stat->dice[0] + stat->dice[1] + stat->dice[2];
}

static StatRoll roll_stat(Random *random)
{
    StatRoll stat = {0};
    for (int i = 0; i < ROLL_DICE; i++) {
        stat.dice[i] = (int8_t)random_die(random, ROLL_DIE_SIDES);
    }
    sort_dice(stat.dice);
    stat.value = (int8_t)counted_dice(&stat);
    return stat;
}

static Roll highest_first(Roll roll)
{
    for (Stat i = 1; i < STAT_COUNT; i++) {
        for (Stat j = i; j > 0 && roll.stats[j].value > roll.stats[j - 1].value; j--) {
            roll = roll_swapped(roll, j, j - 1);
        }
    }
    return roll;
}

Roll roll_new(Random *random)
{
    Roll roll;
    do {
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            roll.stats[stat] = roll_stat(random);
        }
    } while (!roll_check(&roll, NULL));
    return highest_first(roll);
}

static bool check_value(Stat stat, int value, Error *error)
{
    return (value >= ROLL_MIN && value <= ROLL_MAX) ||
           error_set(error, "%s is %d, but a roll is from %d to %d", stat_name(stat), value,
                     ROLL_MIN, ROLL_MAX);
}

bool roll_from_values(const int values[static STAT_COUNT], Roll *roll, Error *error)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!check_value(stat, values[stat], error)) {
            return false;
        }
        roll->stats[stat] = (StatRoll){.value = (int8_t)values[stat]};
    }
    return roll_check(roll, error);
}

static bool dice_agree(const StatRoll *stat)
{
    for (int i = 0; i < ROLL_DICE; i++) {
        const int highest = i == 0 ? ROLL_DIE_SIDES : stat->dice[i - 1];
        if (stat->dice[i] < 1 || stat->dice[i] > highest) {
            return false;
        }
    }
    return counted_dice(stat) == stat->value;
}

bool roll_check(const Roll *roll, Error *error)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatRoll *rolled = &roll->stats[stat];
        if (!check_value(stat, rolled->value, error)) {
            return false;
        }
        if (rolled->dice[0] != 0 && !dice_agree(rolled)) {
            return error_set(error, "the dice of %s do not make %d", stat_name(stat),
                             rolled->value);
        }
    }
    const int total = roll_total(roll);
    return (total >= ROLL_TOTAL_MIN && total <= ROLL_TOTAL_MAX) ||
           error_set(error, "the rolls total %d, but must total from %d to %d", total,
                     ROLL_TOTAL_MIN, ROLL_TOTAL_MAX);
}

int roll_total(const Roll *roll)
{
    int total = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        total += roll->stats[stat].value;
    }
    return total;
}

bool roll_is_by_hand(const Roll *roll)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (roll->stats[stat].dice[0] == 0) {
            return true;
        }
    }
    return false;
}

Roll roll_swapped(Roll roll, Stat a, Stat b)
{
    const StatRoll kept = roll.stats[a];
    roll.stats[a] = roll.stats[b];
    roll.stats[b] = kept;
    return roll;
}

Roll roll_with(Roll roll, Stat stat, int value)
{
    roll.stats[stat] = (StatRoll){.value = (int8_t)value};
    return roll;
}

/* The least roll that the class's modifier leaves at 1 or more. */
static int roll_needed(const HeroClass *hero_class, Stat stat)
{
    return STAT_MIN - hero_class->modifiers[stat];
}

bool roll_suits(const Roll *roll, const HeroClass *hero_class, Error *error)
{
    char needs[ERROR_SIZE] = "";
    char falls[ERROR_SIZE] = "";
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const int value = roll->stats[stat].value;
        if (value < roll_needed(hero_class, stat)) {
            const char *joint = needs[0] == '\0' ? "" : " and ";
            text_append(needs, sizeof needs, "%s%s %d", joint, stat_name(stat),
                        roll_needed(hero_class, stat));
            text_append(falls, sizeof falls, "%s%s %d - %d", joint, stat_name(stat), value,
                        -hero_class->modifiers[stat]);
        }
    }
    return needs[0] == '\0' || error_set(error, "%s needs %s: %s would fall below %d",
                                         hero_class->name, needs, falls, STAT_MIN);
}

/* Whether the values at `from` and after can meet the needs of the priorities at `from` and after:
 * for every need, there must be as many values that meet it as needs that are no smaller. */
static bool rest_can_be_met(const Roll *values, const HeroClass *hero_class, int from)
{
    for (int i = from; i < STAT_COUNT; i++) {
        const int need = roll_needed(hero_class, (Stat)hero_class->priorities[i]);
        int spare = 0;
        for (int j = from; j < STAT_COUNT; j++) {
            spare += values->stats[j].value >= need;
            spare -= roll_needed(hero_class, (Stat)hero_class->priorities[j]) >= need;
        }
        if (spare < 0) {
            return false;
        }
    }
    return true;
}

bool roll_arrange(Roll *roll, const HeroClass *hero_class)
{
    Roll values = highest_first(*roll);
    if (!rest_can_be_met(&values, hero_class, 0)) {
        return false;
    }
    for (int rank = 0; rank < STAT_COUNT; rank++) {
        /* Each swap offers the next lower value, and leaves the others in falling order. */
        for (int next = rank + 1; !rest_can_be_met(&values, hero_class, rank + 1); next++) {
            values = roll_swapped(values, (Stat)rank, (Stat)next);
        }
        roll->stats[hero_class->priorities[rank]] = values.stats[rank];
    }
    return true;
}
