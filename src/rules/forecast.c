#include "rules/forecast.h"

#include "rules/impact.h"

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
    AttackForecast forecast = {.strike = strike_plan(battle, attack), .defence = NONE};
    const Strike *strike = &forecast.strike;
    const double hit = strike_faces(strike) / (double)D20;
    forecast.hit_percent = percent(hit);

    Survival survival = {
        .hp = int_clamp(battle->creatures[attack.target].hp, 1, HISTOGRAM_SIZE - 1),
        .images =
            strike->is_helpless ? 0 : int_min(creature_images(battle, attack.target), IMAGES_MAX),
    };
    survival.chances[survival.images][0] = 1;
    double images[IMAGES_MAX + 1] = {0};
    images[survival.images] = 1;
    bool misses_once = strike->is_displaced;
    Defences defences;
    defences_of(&defences, battle, attack.target);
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
            if (!strike->is_helpless) {
                forecast.defence = defences_blame(&defences, strike->routines[routine].tags);
            }
        }
    }
    if (strike->is_helpless || strike->is_slaying) {
        forecast.most = int_min(forecast.most, survival.hp);
        forecast.mean = forecast.fell_chance * survival.hp;
    }
    return forecast;
}

/* Adds what befalls a victim who did or did not save, which happens with that chance. */
static void forecast_outcome(const Battle *battle, const Casting *casting, const Defences *defences,
                             bool saved, double chance, VictimForecast *forecast)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Creature *victim = &battle->creatures[forecast->who];
    DamageRange total = {0};
    double fells = 0;
    for (int i = 0; i < spell->effects.count; i++) {
        const Effect *effect = &spell->effects.list[i];
        if (!spell_effect_lands(spell, effect, victim->profile, saved)) {
            continue;
        }
        fells += effect->kind == EFFECT_KILL;
        if (effect->kind == EFFECT_DAMAGE) {
            const Dice dice = formula_dice(effect->amount, casting->potency);
            const int scale = int_max(effect->amount.scale, 1);
            double odds[DICE_TOTALS_MAX];
            const int totals = dice_odds(dice, odds);
            for (int j = 0; j < totals; j++) {
                const int damage =
                    spell_damage(spell, defences, dice, (dice_min(dice) + j) * scale, saved);
                total.min += j == 0 ? damage : 0;
                total.max += j == totals - 1 ? damage : 0;
                total.mean += odds[j] * damage;
                fells += damage >= victim->hp ? odds[j] : 0;
            }
        }
    }
    forecast->damage.min = saved ? int_min(forecast->damage.min, total.min) : total.min;
    forecast->damage.max = int_max(forecast->damage.max, total.max);
    forecast->damage.mean += chance * total.mean;
    forecast->fell_chance += chance * fmin(fells, 1);
}

VictimForecast forecast_victim(const Battle *battle, const Casting *casting, CreatureId who)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    const Tags tags = spell_tags(spell);
    Defences defences;
    defences_of(&defences, battle, who);
    VictimForecast forecast = {
        .who = who,
        .is_ally = battle->creatures[who].side == battle->creatures[casting->caster].side,
        .ward = NONE,
        .touch_percent = 100,
    };
    forecast.is_unaffected = !spell_suits(spell, defences.profile) ||
                             spell_is_reflected(battle, casting, who) ||
                             defences_stop(&defences, tags, &forecast.ward);
    if (forecast.is_unaffected) {
        return forecast;
    }
    forecast.ward = defences_blame(&defences, tags);
    if (spell->is_touch) {
        const Strike touch = spell_touch(battle, casting, who);
        forecast.touch_percent = touch.is_displaced ? 0 : strike_faces(&touch) * 100 / D20;
    }
    double passes = defences_pass_chance(&defences, tags, casting->potency.level);
    if (spell_seeks_image(spell)) {
        passes *= (100 - image_chance(creature_images(battle, who))) / 100.0;
    }
    const Save shrug = spell_shrug_save(battle, casting, who, &defences);
    passes *= shrug.kind == SAVE_NONE ? 1 : 1 - save_faces(shrug) / (double)D20;
    forecast.resist_percent = percent(1 - passes);
    passes *= forecast.touch_percent / 100.0;

    if (spell->save != SAVE_NONE) {
        forecast.save_percent = save_faces(spell_save(battle, casting, who)) * 100 / D20;
    }
    forecast.full_chance = passes * (100 - forecast.save_percent) / 100;
    forecast_outcome(battle, casting, &defences, false, forecast.full_chance, &forecast);
    if (spell->save != SAVE_NONE) {
        forecast_outcome(battle, casting, &defences, true, passes - forecast.full_chance,
                         &forecast);
    }
    return forecast;
}
