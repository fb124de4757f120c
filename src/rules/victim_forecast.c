#include "rules/victim_forecast.h"

#include "rules/impact.h"
#include "rules/quota.h"

#include <math.h>
#include <string.h>

enum {
    /* Strikes that share their damage rolls are followed through each way that those can fall. Past
     * this many ways, which takes several great handfuls of dice, each is taken to roll afresh. */
    SHARED_ROLLS_MAX = 2 * DICE_TOTALS_MAX
};

/* What rounding leaves of a chance that is really none. */
static const double NEGLIGIBLE = 1e-12;

/* The chance that the victim still stands, with each amount of damage taken. */
typedef struct {
    int count; /* 0 once it cannot be standing */
    double chances[DAMAGE_MAX];
} Wounds;

/* One total for each effect's dice, from 0 for the lowest. */
typedef struct {
    int totals[EFFECTS_MAX];
} Rolls;

static void note_course(void *context, const bool *is_admitted, int chance)
{
    Meeting *meeting = context;
    bool has_own_roll = false;
    bool is_first = true;
    int strikes = 0;
    for (int i = 0; i < meeting->area->victim_count; i++) {
        if (is_admitted[i] &&
            spell_one_struck(meeting->battle, meeting->casting, meeting->area->victims[i]) ==
                meeting->forecast->who) {
            has_own_roll |= is_first && meeting->spell->rolls_twice;
            strikes++;
        }
        is_first &= !is_admitted[i];
    }
    meeting->courses[has_own_roll][strikes - has_own_roll] += chance;
    meeting->all_courses += chance;
    meeting->forecast->strikes = int_max(meeting->forecast->strikes, strikes);
}

static bool lands(const Meeting *meeting, const Effect *effect, bool saved)
{
    const VictimForecast *forecast = meeting->forecast;
    if (effect->kind == EFFECT_PUSH || effect->moment == MOMENT_BLOCKED) {
        const Effect *push = spell_push(meeting->battle, meeting->casting, forecast->who, saved);
        return effect == push || (push != NULL && forecast->course.is_blocked &&
                                  spell_effect_follows_block(effect, meeting->victim->profile));
    }
    return spell_effect_lands(meeting->spell, effect, meeting->victim->profile, saved);
}

/* Whether the victim has the condition for as long as this would give it. */
static bool is_outlasted(const Meeting *meeting, const Effect *grant)
{
    const Condition *held = creature_condition(meeting->victim, grant->affect.index);
    if (held == NULL || grant->whom == WHOM_CASTER) {
        return false;
    }
    /* One who is passed over for having it is not given it again, however soon it ends. */
    if (held->is_innate ||
        (formula_is_set(meeting->spell->points) && grant == meeting->spell->effects.list)) {
        return true;
    }
    /* Charges are renewed, and a second charm undoes the first. */
    if (formula_is_set(grant->charges) ||
        (battle_affect(meeting->battle, held->affect)->states & STATE_CHARMED)) {
        return false;
    }
    const Dice dice = formula_dice(grant->amount, meeting->casting->potency);
    const int rounds = spell_rounds(meeting->spell, meeting->victim->profile,
                                    formula_scaled(grant->amount, dice_max(dice)));
    return held->ends == 0 || (formula_is_set(grant->amount) &&
                               held->ends >= int_max(meeting->battle->round, 1) + rounds - 1);
}

/* The chance that a cure or a dispel ends all that it can; 0 if there is nothing for it to end. */
static double lifting_chance(const Meeting *meeting, const Effect *effect)
{
    double chance = 1;
    bool has_work = false;
    for (int i = 0; i < meeting->victim->condition_count; i++) {
        const Condition *condition = &meeting->victim->conditions[i];
        if (spell_can_lift(meeting->battle, effect, condition)) {
            has_work = true;
            chance *=
                effect->kind == EFFECT_CURE
                    ? 1
                    : spell_dispel_percent(meeting->casting, effect, condition->level) / 100.0;
        }
    }
    return has_work ? chance : 0;
}

/* The chance that an effect which lands does its work. */
static double working_chance(const Meeting *meeting, const Effect *effect)
{
    const Creature *victim = meeting->victim;
    if (effect->kind == EFFECT_HEAL) {
        return victim->status <= STATUS_DYING && victim->hp < victim->profile->max_hp;
    }
    if (!creature_stands(victim)) {
        return effect->kind == EFFECT_REVIVE && effect->status == victim->status;
    }
    switch (effect->kind) {
    case EFFECT_GRANT:
        return !is_outlasted(meeting, effect);
    case EFFECT_CURE:
    case EFFECT_DISPEL:
        return lifting_chance(meeting, effect);
    case EFFECT_PUSH:
        return meeting->forecast->course.count > 0 || victim->is_guarding;
    case EFFECT_SWAP:
        return manoeuvre_can_swap(meeting->battle, meeting->casting->caster,
                                  meeting->forecast->who);
    default:
        return effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_KILL ||
               effect->kind == EFFECT_TELEPORT;
    }
}

/* The chance that all the effects which have work to do, do it; 0 if none has. */
static double outcome_chance(const Meeting *meeting, bool saved)
{
    double chance = 0;
    for (int i = 0; i < meeting->spell->effects.count; i++) {
        const Effect *effect = &meeting->spell->effects.list[i];
        const double works = lands(meeting, effect, saved) ? working_chance(meeting, effect) : 0;
        if (works > 0) {
            chance = chance > 0 ? chance * works : works;
        }
    }
    return chance;
}

static bool kills(const Meeting *meeting, bool saved)
{
    bool is_deadly = false;
    for (int i = 0; i < meeting->spell->effects.count; i++) {
        const Effect *effect = &meeting->spell->effects.list[i];
        is_deadly |= effect->kind == EFFECT_KILL && lands(meeting, effect, saved);
    }
    return is_deadly;
}

/* Counts one way that it can all end. */
static void settle(const Meeting *meeting, int damage, double chance, bool has_fallen)
{
    VictimForecast *forecast = meeting->forecast;
    if (chance > 0) {
        forecast->damage.mean += damage * chance;
        forecast->damage.max = int_max(forecast->damage.max, damage);
        forecast->damage.min = int_min(forecast->damage.min, damage > 0 ? damage : DAMAGE_MAX);
        forecast->fell_chance += has_fallen ? chance : 0;
        if (meeting->histogram != NULL) {
            meeting->histogram->chances[int_min(damage, HISTOGRAM_SIZE - 1)] += chance;
        }
    }
}

static void settle_all(const Meeting *meeting, const Wounds *wounds, double chance, bool has_fallen)
{
    for (int i = 0; i < wounds->count; i++) {
        settle(meeting, i, chance * wounds->chances[i], has_fallen);
    }
}

/* Adds `from`, with that much more damage and at that chance. Those whom it fells are settled. */
static void wounds_add(const Meeting *meeting, Wounds *to, const Wounds *from, int damage,
                       double chance)
{
    for (int i = 0; i < from->count && chance > 0; i++) {
        const int taken = i + damage;
        if (taken >= int_clamp(meeting->victim->hp, 1, DAMAGE_MAX)) {
            settle(meeting, taken, chance * from->chances[i], true);
            continue;
        }
        while (to->count <= taken) {
            to->chances[to->count++] = 0;
        }
        to->chances[taken] += chance * from->chances[i];
    }
}

static void wounds_set(const Meeting *meeting, Wounds *to, const Wounds *from, double chance)
{
    to->count = 0;
    wounds_add(meeting, to, from, 0, chance);
}

static void take_damage(const Meeting *meeting, Wounds *wounds, int index, const Rolls *rolls,
                        bool saved)
{
    const Formula amount =
        casting_amount(meeting->battle, meeting->casting, &meeting->spell->effects.list[index]);
    const Dice dice = formula_dice(amount, meeting->casting->potency);
    const int first = rolls != NULL ? rolls->totals[index] : 0;
    const int last = rolls != NULL ? first : meeting->totals[index] - 1;
    Wounds after;
    after.count = 0;
    for (int total = first; total <= last; total++) {
        const int damage = spell_damage(meeting->spell, &meeting->defences, dice,
                                        formula_scaled(amount, dice_min(dice) + total), saved);
        wounds_add(meeting, &after, wounds, damage,
                   rolls != NULL ? 1 : meeting->odds[index][total]);
    }
    wounds_set(meeting, wounds, &after, 1);
}

/* The least damage is 0 only where a strike can land and do none. */
static void note_if_unhurt(const Meeting *meeting, const Wounds *struck)
{
    if (struck->count > 0 && struck->chances[0] > 0) {
        meeting->forecast->damage.min = 0;
    }
}

/* With those rolls, or with fresh ones if `rolls` is NULL. */
static void take_strike(const Meeting *meeting, Wounds *wounds, const Rolls *rolls)
{
    Wounds after;
    wounds_set(meeting, &after, wounds, 1 - meeting->passes);
    for (int saved = false; saved <= true; saved++) {
        Wounds struck;
        wounds_set(meeting, &struck, wounds, meeting->outcomes[saved]);
        for (int i = 0; i < meeting->spell->effects.count; i++) {
            const Effect *effect = &meeting->spell->effects.list[i];
            if (effect->kind == EFFECT_DAMAGE && lands(meeting, effect, saved)) {
                take_damage(meeting, &struck, i, rolls, saved && effect->moment != MOMENT_BLOCKED);
            }
            if (effect->kind == EFFECT_KILL && lands(meeting, effect, saved)) {
                settle_all(meeting, &struck, 1, true);
                note_if_unhurt(meeting, &struck);
                struck.count = 0;
            }
        }
        note_if_unhurt(meeting, &struck);
        wounds_add(meeting, &after, &struck, 0, 1);
    }
    wounds_set(meeting, wounds, &after, 1);
}

/* Turns to the next way that the damage dice can fall. False after the last. */
static bool next_rolls(const Meeting *meeting, Rolls *rolls)
{
    for (int i = 0; i < meeting->spell->effects.count; i++) {
        if (++rolls->totals[i] < meeting->totals[i]) {
            return true;
        }
        rolls->totals[i] = 0;
    }
    return false;
}

static void follow_course(const Meeting *meeting, bool has_own_roll, int strikes, double chance)
{
    Wounds before;
    before.count = 1;
    before.chances[0] = chance;
    if (has_own_roll) {
        take_strike(meeting, &before, NULL);
    }
    int ways = 1;
    for (int i = 0; i < meeting->spell->effects.count && ways <= SHARED_ROLLS_MAX; i++) {
        ways *= int_max(meeting->totals[i], 1);
    }
    const bool is_shared = strikes > 1 && ways <= SHARED_ROLLS_MAX;
    Rolls rolls = {{0}};
    do {
        double odds = 1;
        for (int i = 0; i < meeting->spell->effects.count && is_shared; i++) {
            odds *= meeting->totals[i] > 0 ? meeting->odds[i][rolls.totals[i]] : 1;
        }
        Wounds wounds;
        wounds_set(meeting, &wounds, &before, odds);
        for (int strike = 0; strike < strikes; strike++) {
            take_strike(meeting, &wounds, is_shared ? &rolls : NULL);
        }
        settle_all(meeting, &wounds, 1, false);
    } while (is_shared && next_rolls(meeting, &rolls));
}

/* `cast` is the chance that the spell does not fail, and `full` that a strike has its way. */
static void follow_courses(Meeting *meeting, double cast, double full)
{
    VictimForecast *forecast = meeting->forecast;
    forecast->damage.min = DAMAGE_MAX;
    for (int own = false; own <= true; own++) {
        for (int shared = !own; shared + own <= forecast->strikes; shared++) {
            const double chance = cast * meeting->courses[own][shared] / meeting->all_courses;
            forecast->full_chance += chance * full;
            if (chance > 0 && creature_stands(meeting->victim)) {
                follow_course(meeting, own, shared, chance);
            }
        }
    }
    forecast->damage.min = int_min(forecast->damage.min, forecast->damage.max);
}

static double passing_chance(const Meeting *meeting)
{
    const Battle *battle = meeting->battle;
    const Casting *casting = meeting->casting;
    VictimForecast *forecast = meeting->forecast;
    if (meeting->spell->is_touch) {
        const Strike touch = spell_touch(battle, casting, forecast->who);
        forecast->touch_percent = touch.is_displaced ? 0 : strike_faces(&touch) * 100 / D20;
    }
    double passes = defences_pass_chance(&meeting->defences, spell_tags(meeting->spell),
                                         casting->potency.level);
    if (spell_seeks_image(meeting->spell)) {
        passes *= (100 - image_chance(creature_images(battle, forecast->who))) / 100.0;
    }
    const SavingThrow shrug = spell_shrug_save(battle, casting, forecast->who, &meeting->defences);
    passes *= shrug.kind == SAVE_NONE ? 1 : 1 - save_faces(shrug) / (double)D20;
    forecast->resist_percent = (int)lround(100 * (1 - passes));
    return passes * (forecast->touch_percent / 100.0);
}

static Prospect prospect_of(const Meeting *meeting)
{
    const Spell *spell = meeting->spell;
    VictimForecast *forecast = meeting->forecast;
    if (!spell_suits(spell, meeting->victim->profile) ||
        spell_one_struck(meeting->battle, meeting->casting, forecast->who) != forecast->who ||
        defences_stop(&meeting->defences, spell_tags(spell), &forecast->ward)) {
        return PROSPECT_UNAFFECTED;
    }
    const Effect *first = &spell->effects.list[0];
    const bool is_held = first->kind == EFFECT_GRANT && is_outlasted(meeting, first);
    const bool has_work = outcome_chance(meeting, false) > 0 ||
                          (spell->save != SAVE_NONE && outcome_chance(meeting, true) > 0);
    if (has_work && forecast->strikes > 0) {
        return PROSPECT_OPEN;
    }
    if (is_held) {
        forecast->ward = first->affect.index;
        return PROSPECT_ALREADY;
    }
    return has_work ? PROSPECT_BEYOND : PROSPECT_UNAFFECTED;
}

/* Leaves in `chances[n]` the chance that just n of the blows reach the victim. */
static void count_landings(const Meeting *meeting, double passes,
                           double chances[static STRIKE_BLOWS_MAX + 1])
{
    const Strike *strike = meeting->blows;
    const double hit = strike_faces(strike) / (double)D20;
    const int images =
        strike->is_helpless ? 0 : creature_images(meeting->battle, meeting->forecast->who);
    double ways[STRIKE_BLOWS_MAX + 1][STRIKE_BLOWS_MAX + 1] = {{1}}; /* by landings, images lost */
    for (int blow = strike->is_displaced; blow < meeting->forecast->blows; blow++) {
        for (int landed = blow; landed >= 0; landed--) {
            for (int lost = int_min(blow, images); lost >= 0; lost--) {
                const double decoyed = ways[landed][lost] * hit * image_chance(images - lost) / 100;
                const double landing = (ways[landed][lost] * hit - decoyed) * passes;
                ways[landed][lost] -= decoyed + landing;
                ways[landed][lost + 1] += decoyed;
                ways[landed + 1][lost] += landing;
            }
        }
    }
    for (int landed = 0; landed <= STRIKE_BLOWS_MAX; landed++) {
        chances[landed] = 0;
        for (int lost = 0; lost <= STRIKE_BLOWS_MAX; lost++) {
            chances[landed] += ways[landed][lost];
        }
    }
}

/* Leaves in `reached` each way that the victim can stand after one blow or more has reached it, and
 * returns the chance that one does. */
static double take_blows(const Meeting *meeting, double cast, Wounds *reached)
{
    const Strike *strike = meeting->blows;
    const int routine = strike_main_routine(strike);
    const double passes = strike->is_helpless ? 1
                                              : defences_pass_chance(&meeting->defences,
                                                                     strike->routines[routine].tags,
                                                                     ITEM_CASTER_LEVEL);
    double landings[STRIKE_BLOWS_MAX + 1];
    count_landings(meeting, passes, landings);
    Histogram blow;
    forecast_blow(meeting->battle, strike, routine, &blow);
    if (!strike->is_helpless && !strike->is_slaying) {
        blow.chances[0] -= 1 - passes;
    }
    const double scale = strike->is_slaying ? 1 : passes;
    Wounds wounds;
    wounds.count = 1;
    wounds.chances[0] = cast * (1 - landings[0]);
    reached->count = 0;
    for (int landed = 1; landed <= meeting->forecast->blows; landed++) {
        double this_or_more = 0;
        for (int more = landed; more <= meeting->forecast->blows; more++) {
            this_or_more += landings[more];
        }
        if (this_or_more <= 0) {
            break;
        }
        Wounds after;
        after.count = 0;
        for (int damage = 0; damage <= int_min(blow.range.max, HISTOGRAM_SIZE - 1); damage++) {
            const double chance = blow.chances[damage] / scale;
            wounds_add(meeting, &after, &wounds, damage, chance > NEGLIGIBLE ? chance : 0);
        }
        wounds_add(meeting, reached, &after, 0, landings[landed] / this_or_more);
        wounds_set(meeting, &wounds, &after, 1 - landings[landed] / this_or_more);
    }
    return cast * (1 - landings[0]);
}

static double cast_chance(const Meeting *meeting)
{
    const Casting *casting = meeting->casting;
    return casting->ability == NONE
               ? 1
               : (100 - ability_failure(meeting->battle, casting->caster, casting->ability)) /
                     100.0;
}

static void weigh_outcomes(Meeting *meeting)
{
    VictimForecast *forecast = meeting->forecast;
    forecast->ward = defences_blame(&meeting->defences, spell_tags(meeting->spell));
    if (meeting->spell->save != SAVE_NONE && !(kills(meeting, true) && kills(meeting, false))) {
        forecast->save_percent =
            save_faces(spell_save(meeting->battle, meeting->casting, forecast->who)) * 100 / D20;
    }
    meeting->passes = passing_chance(meeting);
    meeting->outcomes[true] = meeting->passes * forecast->save_percent / 100;
    meeting->outcomes[false] = meeting->passes - meeting->outcomes[true];
}

/* Its whole effect is a hit and, if anything can follow that, all of it on one who still stands. */
static void forecast_blows(Meeting *meeting)
{
    VictimForecast *forecast = meeting->forecast;
    const Strike *strike = meeting->blows;
    forecast->strikes = 1;
    const bool has_riders = prospect_of(meeting) == PROSPECT_OPEN;
    if (has_riders) {
        weigh_outcomes(meeting);
    }
    forecast->is_pushed &= has_riders;
    forecast->blows = strike->routines[strike_main_routine(strike)].count;
    forecast->touch_percent = strike_faces(strike) * 100 / D20;
    forecast->damage.min = DAMAGE_MAX;
    Wounds reached;
    forecast->full_chance = take_blows(meeting, cast_chance(meeting), &reached);
    if (has_riders) {
        forecast->full_chance = fmax(forecast->full_chance - forecast->fell_chance, 0) *
                                meeting->outcomes[false] * outcome_chance(meeting, false);
        forecast->is_pushed &= reached.count > 0;
        take_strike(meeting, &reached, NULL);
    }
    settle_all(meeting, &reached, 1, false);
    forecast->damage.min = int_min(forecast->damage.min, forecast->damage.max);
}

void forecast_victim(Meeting *meeting)
{
    const Battle *battle = meeting->battle;
    const Casting *casting = meeting->casting;
    VictimForecast *forecast = meeting->forecast;
    meeting->victim = &battle->creatures[forecast->who];
    defences_of(&meeting->defences, battle, forecast->who);
    if (spell_strikes(meeting->spell)) {
        forecast->prospect = meeting->blows != NULL ? PROSPECT_OPEN : PROSPECT_BEYOND;
        if (meeting->blows != NULL) {
            forecast_blows(meeting);
        }
        return;
    }
    memset(meeting->courses, 0, sizeof meeting->courses);
    meeting->all_courses = 0;
    quota_visit(battle, casting, meeting->area, note_course, meeting);
    forecast->prospect = prospect_of(meeting);
    if (forecast->prospect != PROSPECT_OPEN) {
        return;
    }
    weigh_outcomes(meeting);
    follow_courses(meeting, cast_chance(meeting),
                   meeting->outcomes[false] * outcome_chance(meeting, false));
}
