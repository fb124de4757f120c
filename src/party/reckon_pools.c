/* Hit points, mana and grace. The dice of each level follow from the hero's seed, so nothing is
 * stored, and a change of stat acts on every past level. */
#include "party/reckon.h"

typedef enum {
    POOL_HP,
    POOL_MANA,
    POOL_GRACE,
    POOL_COUNT,
} Pool;

enum {
    POOL_MAX = 9999,
    /* Grace is counted in eighths, since each level gains an eighth of the bonus. */
    GRACE_PARTS = 8,
};

static const HeroRules *rules_of(Reckoning reckoning)
{
    return &reckoning.catalogue->heroes.rules;
}

static int dice_levels(Reckoning reckoning)
{
    return int_min(reckoning.level, rules_of(reckoning)->dice_levels);
}

static int level_roll(Reckoning reckoning, Pool pool, Dice dice, int level)
{
    const int number = level * POOL_COUNT + (int)pool;
    Random random = random_stream(reckoning.hero->seed, PURPOSE_GROWTH, (uint64_t)number);
    return dice_roll(dice, &random);
}

static Sum rolled(Reckoning reckoning, Pool pool, Dice dice)
{
    int total = 0;
    for (int level = 1; level <= dice_levels(reckoning); level++) {
        total += level_roll(reckoning, pool, dice, level);
    }
    Sum sum = reckon_nothing(reckoning);
    sum_add(&sum, total, "%s a level", dice_text(dice).text);
    return sum;
}

static Sum completed(Reckoning reckoning, Sum sum, Boon boon)
{
    const HeroRules *rules = rules_of(reckoning);
    sum_add(&sum, (reckoning.level - dice_levels(reckoning)) * rules->late_gain,
            "%d a level after %d", rules->late_gain, rules->dice_levels);
    reckon_add_boons(reckoning, boon, &sum);
    sum_reach(&sum, int_min(sum.total, POOL_MAX), "the limit");
    return sum;
}

/* Each level gains half the bonus, and the odd levels get its odd point. None gains less than 1. */
static Sum with_half_bonus(Reckoning reckoning, Pool pool, Dice dice, Stat stat, int bonus)
{
    int total = 0;
    for (int level = 1; level <= dice_levels(reckoning); level++) {
        const int share = bonus / 2 + bonus % 2 * (level % 2);
        total += int_max(1, level_roll(reckoning, pool, dice, level) + share);
    }
    Sum sum = rolled(reckoning, pool, dice);
    sum_reach(&sum, total, "%s %d", stat_name(stat), hero_stat(reckoning.hero, stat));
    return sum;
}

Sum reckon_hp(Reckoning reckoning)
{
    Sum sum = with_half_bonus(reckoning, POOL_HP, rules_of(reckoning)->hp_dice, STAT_CON,
                              reckon_bonus(reckoning, STAT_CON)->hp);
    sum_add(&sum, rules_of(reckoning)->starting_hp, "to start");
    return completed(reckoning, sum, BOON_HP);
}

Sum reckon_mana(Reckoning reckoning)
{
    return completed(reckoning,
                     with_half_bonus(reckoning, POOL_MANA, rules_of(reckoning)->mana_dice, STAT_POW,
                                     reckon_bonus(reckoning, STAT_POW)->mana),
                     BOON_MANA);
}

Sum reckon_grace(Reckoning reckoning)
{
    const Dice dice = rules_of(reckoning)->grace_dice;
    const int bonus =
        reckon_bonus(reckoning, STAT_WIS)->grace + reckon_bonus(reckoning, STAT_POW)->grace;
    int parts = 0;
    for (int level = 1; level <= dice_levels(reckoning); level++) {
        const int opening = level == 1 ? GRACE_PARTS + 2 * bonus : 0;
        const int roll = level_roll(reckoning, POOL_GRACE, dice, level);
        parts += int_max(GRACE_PARTS, roll * GRACE_PARTS + bonus + opening);
    }
    Sum sum = rolled(reckoning, POOL_GRACE, dice);
    sum_add(&sum, 1, "to start");
    sum_reach(&sum, parts / GRACE_PARTS, "Wis %d and Pow %d", hero_stat(reckoning.hero, STAT_WIS),
              hero_stat(reckoning.hero, STAT_POW));
    return completed(reckoning, sum, BOON_GRACE);
}
