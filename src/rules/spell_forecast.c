#include "rules/spell_forecast.h"

#include "rules/impact.h"
#include "rules/victim_forecast.h"

static VictimForecast blank_forecast(const Battle *battle, const Casting *casting, CreatureId who,
                                     Prospect prospect)
{
    return (VictimForecast){
        .who = who,
        .is_ally = battle->creatures[who].side == battle->creatures[casting->caster].side,
        .prospect = prospect,
        .ward = NONE,
        .touch_percent = 100,
    };
}

/* NULL if the spell has none that can come to the victim. */
static const Effect *likeliest_push(const Battle *battle, const Casting *casting, CreatureId who)
{
    const Spell *spell = battle_spell(battle, casting->spell);
    Defences defences;
    defences_of(&defences, battle, who);
    int ward = NONE;
    if (!spell_suits(spell, defences.profile) ||
        defences_stop(&defences, spell_tags(spell), &ward)) {
        return NULL;
    }
    const Effect *push = spell_push(battle, casting, who, false);
    return push != NULL || spell->save == SAVE_NONE ? push : spell_push(battle, casting, who, true);
}

/* Each goes its way on a copy of the battle, and so makes room for the next. */
static void forecast_pushes(const Battle *battle, const Casting *casting, VictimForecast *victims,
                            int count)
{
    Push pushes[CREATURES_MAX];
    VictimForecast *forecasts[CREATURES_MAX];
    int waiting = 0;
    for (VictimForecast *victim = victims; victim < victims + count; victim++) {
        const Effect *push = likeliest_push(battle, casting, victim->who);
        forecasts[victim->who] = victim;
        if (push != NULL) {
            pushes[waiting++] = push_of_spell(battle, casting, victim->who,
                                              push_usual_amount(push, casting->potency));
        }
    }
    Battle after;
    battle_copy(&after, battle);
    while (waiting > 0) {
        const Push push = push_take_next(&after, pushes, &waiting);
        VictimForecast *victim = forecasts[push.who];
        victim->is_pushed = true;
        victim->course = push_course(&after, &push);
        battle_apply(&after, &(Event){EVENT_PUSHED, push.who, .pushed.to = victim->course.end});
    }
}

/* The histogram is of the damage to `studied`, which may be NONE. */
static int forecast_all(const Battle *battle, const Casting *casting, const Area *area,
                        VictimForecast victims[static CREATURES_MAX], CreatureId studied,
                        Histogram *histogram)
{
    Meeting meeting = {battle, casting, battle_spell(battle, casting->spell), .area = area};
    for (int i = 0; i < meeting.spell->effects.count; i++) {
        const Effect *effect = &meeting.spell->effects.list[i];
        if (effect->kind == EFFECT_DAMAGE) {
            meeting.totals[i] =
                dice_odds(formula_dice(casting_amount(battle, casting, effect), casting->potency),
                          meeting.odds[i]);
        }
    }
    bool is_listed[CREATURES_MAX] = {false};
    int count = 0;
    for (int i = 0; i < area->victim_count; i++) {
        const CreatureId met[] = {area->victims[i],
                                  spell_one_struck(battle, casting, area->victims[i])};
        for (int j = 0; j < COUNT_OF(met); j++) {
            if (!is_listed[met[j]]) {
                is_listed[met[j]] = true;
                victims[count++] = blank_forecast(battle, casting, met[j], PROSPECT_OPEN);
            }
        }
    }
    if (effects_have(&meeting.spell->effects, EFFECT_PUSH)) {
        forecast_pushes(battle, casting, victims, count);
    }
    Strike strikes[CREATURES_MAX];
    const int struck =
        spell_strikes(meeting.spell) ? manoeuvre_strikes(battle, casting, area, strikes) : 0;
    for (int i = 0, next = 0; i < count; i++) {
        meeting.forecast = &victims[i];
        meeting.histogram = victims[i].who == studied ? histogram : NULL;
        const bool is_struck = next < struck && strikes[next].attack.target == victims[i].who;
        meeting.blows = is_struck ? &strikes[next++] : NULL;
        forecast_victim(&meeting);
        victims[i].is_pushed &= victims[i].prospect == PROSPECT_OPEN;
    }
    for (int i = 0; i < area->spared_count; i++) {
        if (!is_listed[area->spared[i]]) {
            victims[count++] = blank_forecast(battle, casting, area->spared[i], PROSPECT_ENGAGED);
        }
    }
    return count;
}

int forecast_spell(const Battle *battle, const Casting *casting, const Area *area,
                   VictimForecast victims[static CREATURES_MAX])
{
    return forecast_all(battle, casting, area, victims, NONE, NULL);
}

/* What has not been counted is the chance that nothing comes of it. */
static void complete(Histogram *histogram, DamageRange range)
{
    const double rounding = 1e-9;
    double harmless = 1;
    for (int damage = 1; damage < HISTOGRAM_SIZE; damage++) {
        harmless -= histogram->chances[damage];
    }
    histogram->chances[0] = harmless > rounding ? harmless : 0;
    histogram->range = (DamageRange){harmless > rounding ? 0 : range.min, range.max, range.mean};
}

bool forecast_spell_on(const Battle *battle, const Casting *casting, const Area *area,
                       CreatureId who, VictimForecast *forecast, Histogram *histogram)
{
    VictimForecast victims[CREATURES_MAX];
    *histogram = (Histogram){0};
    const int count = forecast_all(battle, casting, area, victims, who, histogram);
    for (int i = 0; i < count; i++) {
        if (victims[i].who == who) {
            *forecast = victims[i];
            complete(histogram, forecast->damage);
            return true;
        }
    }
    return false;
}
