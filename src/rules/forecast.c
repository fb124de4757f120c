#include "rules/forecast.h"

#include <math.h>
#include <string.h>

enum {
    IMAGES_MAX = 6
};

static int percent(double chance)
{
    return (int)lround(100 * chance);
}

static void clear(Histogram *histogram)
{
    memset(histogram, 0, sizeof *histogram);
    histogram->range.min = DAMAGE_MAX;
}

static void record(Histogram *histogram, int damage, double chance)
{
    if (chance > 0) {
        histogram->chances[int_min(damage, HISTOGRAM_SIZE - 1)] += chance;
        histogram->range.min = int_min(histogram->range.min, damage);
        histogram->range.max = int_max(histogram->range.max, damage);
        histogram->range.mean += damage * chance;
    }
}

void forecast_blow(const Battle *battle, const Strike *strike, int routine, Histogram *histogram)
{
    const Blows *blows = &strike->routines[routine];
    Defences defences;
    defences_of(&defences, battle, strike->attack.target);
    clear(histogram);
    if (strike->is_helpless || strike->is_slaying) {
        record(histogram, battle->creatures[strike->attack.target].hp, 1);
        return;
    }
    const double passes = defences_pass_chance(&defences, blows->tags, ITEM_CASTER_LEVEL);
    record(histogram, 0, 1 - passes);
    double odds[DICE_TOTALS_MAX];
    const int totals = dice_odds(blows->dice, odds);
    const Dice imbued = strike->imbuement.dice;
    double imbued_odds[DICE_TOTALS_MAX];
    const int imbued_totals = dice_odds(imbued, imbued_odds);
    for (int i = 0; i < totals; i++) {
        for (int j = 0; j < imbued_totals; j++) {
            const int dealt =
                strike_dealt(strike, routine, dice_min(blows->dice) + i, dice_min(imbued) + j);
            record(histogram, strike_damage(&defences, strike, routine, dealt),
                   odds[i] * imbued_odds[j] * passes);
        }
    }
}

/* The chance of each state that a target can be left in while it still stands. */
typedef struct {
    int hp;
    int images;
    double chances[IMAGES_MAX + 1][HISTOGRAM_SIZE]; /* by images left, and damage taken */
} Survival;

/* Returns the chance that this blow is the one that fells it. */
static double take_blow(Survival *survival, double hit, const Histogram *damage)
{
    double felled = 0;
    /* A blow leads only to fewer images or more damage, so those states are settled first. */
    for (int images = 0; images <= survival->images; images++) {
        double *chances = survival->chances[images];
        const double decoyed = hit * image_chance(images) / 100;
        for (int taken = survival->hp - 1; taken >= 0; taken--) {
            const double chance = chances[taken];
            chances[taken] *= 1 - hit;
            survival->chances[int_max(images - 1, 0)][taken] += chance * decoyed;
            const int most = chance > 0 ? int_min(damage->range.max, HISTOGRAM_SIZE - 1) : -1;
            for (int more = 0; more <= most; more++) {
                *(taken + more < survival->hp ? &chances[taken + more] : &felled) +=
                    chance * (hit - decoyed) * damage->chances[more];
            }
        }
    }
    return felled;
}

/* Returns the chance that a blow gets past the images. `images` holds the chance of each number of
 * them being left, whether or not their owner has fallen. */
static double pass_images(double images[static IMAGES_MAX + 1], double hit)
{
    double lands = hit;
    for (int count = 1; count <= IMAGES_MAX; count++) {
        const double decoyed = images[count] * hit * image_chance(count) / 100;
        images[count] -= decoyed;
        images[count - 1] += decoyed;
        lands -= decoyed;
    }
    return lands;
}

AttackForecast forecast_attack(const Battle *battle, Attack attack)
{
    AttackForecast forecast = {.strike = strike_plan(battle, attack)};
    const Strike *strike = &forecast.strike;
    const CreatureId target = strike->attack.target;
    const double hit = strike_faces(strike) / (double)D20;
    forecast.hit_percent = percent(hit);

    Survival survival = {
        .hp = int_clamp(battle->creatures[target].hp, 1, HISTOGRAM_SIZE - 1),
        .images = strike->is_helpless ? 0 : int_min(creature_images(battle, target), IMAGES_MAX),
    };
    survival.chances[survival.images][0] = 1;
    double images[IMAGES_MAX + 1] = {0};
    images[survival.images] = 1;
    bool misses_once = strike->is_displaced;
    for (int routine = ROUTINE_COUNT - 1; routine >= 0; routine--) {
        Histogram damage;
        forecast_blow(battle, strike, routine, &damage);
        forecast.blows[routine] = damage.range;
        for (int blow = 0; blow < strike->routines[routine].count; blow++) {
            if (!misses_once) {
                forecast.most += damage.range.max;
                forecast.mean += pass_images(images, hit) * damage.range.mean;
                forecast.fell_chance += take_blow(&survival, hit, &damage);
            }
            misses_once = false;
        }
    }
    if (strike->is_helpless || strike->is_slaying) {
        forecast.most = int_min(forecast.most, survival.hp);
        forecast.mean = forecast.fell_chance * survival.hp;
    }
    return forecast;
}
