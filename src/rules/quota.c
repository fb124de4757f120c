#include "rules/quota.h"

#include "rules/impact.h"

#include <string.h>

enum {
    LIMIT_MAX = AREA_SQUARES_MAX * POINT_COST_MAX
};

/* The chance of each value of one limit. All that are enough for everybody count as `top`. */
typedef struct {
    int top;
    int chances[LIMIT_MAX + 1];
} Spread;

static int roll_limit(Formula limit, Potency potency, Random *dice)
{
    return formula_is_set(limit) ? int_max(formula_roll(limit, potency, dice), 0) : LIMIT_MAX;
}

Quota quota_roll(const Battle *battle, const Casting *casting, Random *dice)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const int most = roll_limit(spell->most, casting->potency, dice);
    return (Quota){most, roll_limit(spell->points, casting->potency, dice)};
}

static bool pass_over(Event *passing, CreatureId who, Ward why, int affect, int has, int needs)
{
    *passing =
        (Event){EVENT_WARDED, who, .warded = {why, (int16_t)affect, (int16_t)has, (int16_t)needs}};
    return false;
}

bool quota_admits(Quota *quota, const Battle *battle, const Casting *casting, const Area *area,
                  int index, Event *passing)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const CreatureId who = area->victims[index];
    const Creature *victim = &battle->creatures[who];
    if (index >= quota->most) {
        return pass_over(passing, who, WARD_TOO_MANY, NONE, quota->most, 0);
    }
    const int cost = formula_is_set(spell->points) ? spell_point_cost(victim->profile) : NONE;
    if (cost == NONE) {
        return true;
    }
    const Effect *first = &spell->effects.list[0];
    if (first->kind == EFFECT_GRANT && creature_condition(victim, first->affect.index) != NULL) {
        return pass_over(passing, who, WARD_ALREADY, first->affect.index, 0, 0);
    }
    if (cost > quota->points) {
        return pass_over(passing, who, WARD_TOO_COSTLY, NONE, quota->points, cost);
    }
    quota->points -= cost;
    return true;
}

/* As dice_odds, in whole numbers. Returns how many totals there are. */
static int whole_odds(Dice dice, int odds[static DICE_TOTALS_MAX])
{
    int totals = 1;
    odds[0] = QUOTA_CERTAIN;
    for (int die = 0; die < dice.count; die++) {
        /* From the top down, with the sum of the old totals that one more die can bring here. */
        int window = 0;
        for (int total = totals + dice.sides - 2; total >= 0; total--) {
            const int lowest = total - dice.sides + 1;
            window += lowest >= 0 ? odds[lowest] : 0;
            const int leaving = total < totals ? odds[total] : 0;
            odds[total] = window / dice.sides;
            window -= leaving;
        }
        totals += dice.sides - 1;
    }
    return totals;
}

static void spread_limit(Spread *spread, Formula limit, Potency potency, int enough)
{
    spread->top = enough;
    memset(spread->chances, 0, (size_t)(enough + 1) * sizeof spread->chances[0]);
    if (!formula_is_set(limit)) {
        spread->chances[enough] = QUOTA_CERTAIN;
        return;
    }
    const Dice dice = formula_dice(limit, potency);
    int odds[DICE_TOTALS_MAX] = {0};
    const int totals = whole_odds(dice, odds);
    for (int i = 0; i < totals; i++) {
        spread->chances[int_clamp(formula_scaled(limit, dice_min(dice) + i), 0, enough)] += odds[i];
    }
}

void quota_visit(const Battle *battle, const Casting *casting, const Area *area,
                 QuotaVisitor *visit, void *context)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    Spread most;
    Spread points;
    spread_limit(&most, spell->most, casting->potency, area->victim_count);
    spread_limit(&points, spell->points, casting->potency, area->victim_count * POINT_COST_MAX);
    bool is_admitted[AREA_SQUARES_MAX];
    for (int count = 0; count <= most.top; count++) {
        for (int sum = 0; sum <= points.top && most.chances[count] > 0; sum++) {
            const int chance =
                (int)((int64_t)most.chances[count] * points.chances[sum] / QUOTA_CERTAIN);
            if (chance == 0) {
                continue;
            }
            Quota quota = {count, sum};
            Event passing;
            for (int i = 0; i < area->victim_count; i++) {
                is_admitted[i] = quota_admits(&quota, battle, casting, area, i, &passing);
            }
            visit(context, is_admitted, chance);
        }
    }
}

typedef struct {
    int count;
    int *chances;
} Sums;

static void add_chances(void *context, const bool *is_admitted, int chance)
{
    const Sums *sums = context;
    for (int i = 0; i < sums->count; i++) {
        sums->chances[i] += is_admitted[i] ? chance : 0;
    }
}

void quota_percents(const Battle *battle, const Casting *casting, const Area *area,
                    int percents[static AREA_SQUARES_MAX])
{
    const bool is_limited = spell_has_quota(battle_spell(battle, casting->spell));
    for (int i = 0; i < area->victim_count; i++) {
        percents[i] = is_limited ? 0 : 100;
    }
    if (is_limited) {
        quota_visit(battle, casting, area, add_chances, &(Sums){area->victim_count, percents});
        for (int i = 0; i < area->victim_count; i++) {
            percents[i] = (int)((100 * (int64_t)percents[i] + QUOTA_CERTAIN - 1) / QUOTA_CERTAIN);
        }
    }
}
