#include "cli/commands.h"
#include "cli/damage_question.h"
#include "sim/damage_lab.h"
#include "sim/spell_lab.h"

#include <math.h>

enum {
    BAR_WIDTH = 40
};

static const char *set_name(const Profile *target)
{
    return target->is_large ? "large" : "small";
}

/* Gives the object the figures of a histogram, and the names of those concerned. */
static json_t *finish_json(json_t *object, const DamageQuestion *question,
                           const Histogram *histogram)
{
    const DamageRange range = histogram->range;
    json_t *bars = json_array();
    for (int damage = 0; damage < HISTOGRAM_SIZE; damage++) {
        if (histogram->chances[damage] > 0) {
            json_array_append_new(bars, json_pack("{s:i, s:f}", "damage", damage, "chance",
                                                  histogram->chances[damage]));
        }
    }
    const Profile *target = &question->target;
    json_object_update_new(object, json_pack("{s:s, s:i, s:i, s:f, s:o}",
                                             target->is_hero ? "hero" : "monster", target->id,
                                             "min", range.min, "max", range.max, "mean", range.mean,
                                             "histogram", bars));
    if (question->monster != NULL) {
        json_object_set_new(object, "attacker", json_string(question->monster->id));
    }
    return object;
}

static json_t *blow_json(const DamageQuestion *question, const TrialResult *result)
{
    const char *defence = NULL;
    json_t *reasons = json_array();
    for (int i = 0; i < result->hindrances.count; i++) {
        const Hindrance *hindrance = &result->hindrances.list[i];
        defence = defence == NULL && hindrance->is_defence ? hindrance->name : defence;
        json_array_append_new(
            reasons, json_pack("{s:s, s:s}", "name", hindrance->name, "text", hindrance->text));
    }
    json_t *object =
        json_pack("{s:s, s:s, s:b, s:s?, s:o, s:f, s:f}", "weapon",
                  question->weapon != NULL ? question->weapon->id : result->set.item_id, "set",
                  set_name(&question->target), "slays", result->strike.is_slaying, "defence",
                  defence, "reasons", reasons, "hit", (double)strike_faces(&result->strike) / D20,
                  "per_round", damage_lab_per_round(result));
    if (result->second_attacks > 0) {
        json_object_set_new(object, "second",
                            json_pack("{s:i, s:i, s:i, s:f}", "attacks", result->second_attacks,
                                      "min", result->second.min, "max", result->second.max, "mean",
                                      result->second.mean));
    }
    return finish_json(object, question, &result->histogram);
}

static void print_heading(const DamageQuestion *question, const TrialResult *result,
                          const Console *console)
{
    if (question->weapon == NULL) {
        console_say(console, "%s, with %s, against %s\n\n", question->actor.name, result->set.name,
                    question->target_name);
        return;
    }
    char strength[ID_SIZE];
    strength_format(question->strength, strength, sizeof strength);
    console_say(console, "%s", result->weapon->name);
    if (result->ammunition != NULL) {
        console_say(console, " and %s", result->ammunition->name);
    }
    console_say(console, " against %s, with Strength %s", question->target_name, strength);
    if (question->hero_class != NULL) {
        console_say(console, ", as a level %d %s", question->level, question->hero_class->name);
    }
    console_say(console, "\n\n");
}

static void add_bonus(Grid *grid, const char *label, int bonus)
{
    if (bonus != 0) {
        grid_add(grid, "%s", label);
        grid_add(grid, "%+d", bonus);
    }
}

static void add_weapon(Grid *grid, const Profile *target, const TrialResult *result)
{
    const Item *weapon = result->weapon;
    const Blows *blows = &result->strike.routines[0];
    const Dice dice = target->is_large ? weapon->large_dice : weapon->small_dice;
    const int plus = weapon->plus + (result->ammunition == NULL ? 0 : result->ammunition->plus);
    grid_add(grid, "Dice");
    grid_add(grid, "%s: the %s set, as the target is %s", dice_text(dice).text, set_name(target),
             target->is_large ? "large" : "not large");
    if (blows->dice_multiplier > 1) {
        grid_add(grid, "Slayer");
        grid_add(grid, "the dice x %d", blows->dice_multiplier);
    }
    add_bonus(grid, "Magic", plus);
    add_bonus(grid, "Strength", result->strength_damage);
    add_bonus(grid, "This foe", blows->dice.bonus - dice.bonus - plus - result->strength_damage);
}

static void add_monster(Grid *grid, const TrialResult *result)
{
    const Strike *strike = &result->strike;
    grid_add(grid, "Dice");
    grid_add(grid, "%s, %g a round",
             dice_text(strike->routines[result->set.rate > 0 ? 0 : 1].dice).text,
             damage_lab_rate(result));
    if (result->second_attacks > 0) {
        grid_add(grid, "Second");
        grid_add(grid, "%s, %d a round: %d to %d, mean %.2f",
                 dice_text(strike->routines[1].dice).text, result->second_attacks,
                 result->second.min, result->second.max, result->second.mean);
    }
    grid_add(grid, "To hit");
    grid_add(grid, "%d%%: THAC0 %d against AC %d", 100 * strike_faces(strike) / D20, strike->thac0,
             strike->ac);
    grid_add(grid, "A round");
    grid_add(grid, "%.2f, misses counted", damage_lab_per_round(result));
}

static CliStatus print_sum(const Profile *target, const TrialResult *result, const Console *console)
{
    const DamageRange range = result->histogram.range;
    Grid grid = {0};
    grid_head(&grid, "|");
    if (result->weapon != NULL) {
        add_weapon(&grid, target, result);
    } else {
        add_monster(&grid, result);
    }
    for (int i = 0; i < result->hindrances.count; i++) {
        const Hindrance *hindrance = &result->hindrances.list[i];
        grid_add(&grid, "%s", hindrance->is_defence ? "Defence" : "Because");
        grid_add(&grid, "%s. %s", hindrance->name, hindrance->text);
    }
    grid_add(&grid, "Damage");
    grid_add(&grid, "%d to %d, mean %.2f%s", range.min, range.max, range.mean,
             result->strike.is_slaying ? ": any hit destroys it outright" : "");
    return grid_print(&grid, console);
}

static CliStatus print_histogram(const Histogram *histogram, const Console *console)
{
    static const char bar[BAR_WIDTH + 1] = "########################################";
    double tallest = 0;
    for (int damage = 0; damage < HISTOGRAM_SIZE; damage++) {
        tallest = fmax(tallest, histogram->chances[damage]);
    }
    Grid grid = {0};
    grid_head(&grid, ">Damage|>Chance|");
    for (int damage = 0; damage < HISTOGRAM_SIZE; damage++) {
        const double chance = histogram->chances[damage];
        if (chance > 0) {
            grid_add(&grid, "%d", damage);
            grid_add(&grid, "%.2f%%", 100 * chance);
            grid_add(&grid, "%.*s", (int)lround(BAR_WIDTH * chance / tallest), bar);
        }
    }
    console_say(console, "\n");
    return grid_print(&grid, console);
}

static CliStatus answer_blow(const Call *call, const DamageQuestion *question)
{
    const Trial trial = {question->weapon, &question->target, question->strength,
                         question->hero_class, question->level};
    TrialResult result;
    Error error;
    if (question->weapon != NULL
            ? !damage_lab_try(call->catalogue, &trial, &result, &error)
            : !damage_lab_try_set(call->catalogue, &question->actor, question->set,
                                  &question->target, &result, &error)) {
        return console_fail(call->console, &error);
    }
    if (call->is_json) {
        return console_json(call->console, blow_json(question, &result));
    }
    print_heading(question, &result, call->console);
    return print_sum(&question->target, &result, call->console) == CLI_DONE
               ? print_histogram(&result.histogram, call->console)
               : CLI_FAILED;
}

static json_t *spell_json(const DamageQuestion *question, const SpellResult *result)
{
    const VictimForecast *forecast = &result->forecast;
    json_t *object =
        json_pack("{s:s, s:i, s:f, s:f, s:f, s:f, s:s?}", "spell", result->spell->id, "level",
                  result->potency.level, "save", forecast->save_percent / 100.0, "resist",
                  forecast->resist_percent / 100.0, "works", forecast->full_chance, "fells",
                  forecast->fell_chance, "defence", result->ward[0] != '\0' ? result->ward : NULL);
    return finish_json(object, question, &result->histogram);
}

static CliStatus print_spell(const Call *call, const DamageQuestion *question,
                             const SpellResult *result)
{
    const VictimForecast *forecast = &result->forecast;
    const Explanation obstacles = spell_lab_obstacles(result);
    console_say(call->console, "%s against %s, cast at level %d\n", result->spell->name,
                question->target_name, result->potency.level);
    console_wrap(
        call->console, 0,
        explain_spell(call->catalogue, &call->catalogue->book, result->spell, &result->potency)
            .text);
    console_say(call->console, "\n");
    Grid grid = {0};
    grid_head(&grid, "|");
    if (obstacles.text[0] != '\0') {
        grid_add(&grid, "Because");
        grid_add(&grid, "%s", obstacles.text);
    }
    if (forecast->save_percent > 0) {
        grid_add(&grid, "It saves");
        grid_add(&grid, "%d%%", forecast->save_percent);
    }
    grid_add(&grid, "Works in full");
    grid_add(&grid, "%.1f%%", 100 * forecast->full_chance);
    if (forecast->fell_chance > 0 || forecast->damage.max > 0) {
        grid_add(&grid, "Fells it");
        grid_add(&grid, "%.1f%%, from %d hit points", 100 * forecast->fell_chance,
                 question->target.max_hp);
        grid_add(&grid, "Damage");
        grid_add(&grid, "%d to %d, mean %.2f", result->histogram.range.min,
                 result->histogram.range.max, result->histogram.range.mean);
    }
    const CliStatus status = grid_print(&grid, call->console);
    return status == CLI_DONE && forecast->damage.max > 0
               ? print_histogram(&result->histogram, call->console)
               : status;
}

CliStatus command_damage(const Call *call)
{
    DamageQuestion question;
    const CliStatus status = damage_question_read(call, &question);
    if (status != CLI_DONE) {
        return status;
    }
    if (question.ability == NONE) {
        return answer_blow(call, &question);
    }
    SpellResult result;
    Error error;
    if (!spell_lab_try(call->catalogue, &question.actor, question.ability, &question.target,
                       &result, &error)) {
        return console_fail(call->console, &error);
    }
    return call->is_json ? console_json(call->console, spell_json(&question, &result))
                         : print_spell(call, &question, &result);
}
