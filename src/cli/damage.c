#include "cli/commands.h"
#include "sim/damage_lab.h"

#include <math.h>

enum {
    BAR_WIDTH = 40
};

static bool read_trial(const Call *call, Trial *trial, Error *error)
{
    const Options *options = call->options;
    const char *class_name = options->values[OPTION_CLASS];
    *trial = (Trial){.level = options_int(options, OPTION_LEVEL, 1)};
    trial->weapon = catalogue_item(call->catalogue, call->operands[0], error);
    if (trial->weapon == NULL) {
        return false;
    }
    trial->target = call_find_monster(call, call->operands[1], error);
    if (trial->target == NULL) {
        return false;
    }
    if (class_name != NULL) {
        trial->hero_class = hero_tables_class(&call->catalogue->heroes, class_name, error);
    }
    return (class_name == NULL || trial->hero_class != NULL) &&
           strength_parse(options_text(options, OPTION_STRENGTH, "10"), &trial->strength, error);
}

static const char *set_name(const Trial *trial)
{
    return trial->target->is_large ? "large" : "small";
}

static json_t *damage_json(const Trial *trial, const TrialResult *result)
{
    const Histogram *histogram = &result->histogram;
    json_t *bars = json_array();
    for (int damage = 0; damage < HISTOGRAM_SIZE; damage++) {
        if (histogram->chances[damage] > 0) {
            json_array_append_new(bars, json_pack("{s:i, s:f}", "damage", damage, "chance",
                                                  histogram->chances[damage]));
        }
    }
    const char *defence = NULL;
    json_t *reasons = json_array();
    for (int i = 0; i < result->hindrances.count; i++) {
        const Hindrance *hindrance = &result->hindrances.list[i];
        defence = defence == NULL && hindrance->is_defence ? hindrance->name : defence;
        json_array_append_new(
            reasons, json_pack("{s:s, s:s}", "name", hindrance->name, "text", hindrance->text));
    }
    return json_pack("{s:s, s:s, s:s, s:i, s:i, s:f, s:b, s:s?, s:o, s:o}", "weapon",
                     trial->weapon->id, "monster", trial->target->id, "set", set_name(trial), "min",
                     histogram->range.min, "max", histogram->range.max, "mean",
                     histogram->range.mean, "slays", result->strike.is_slaying, "defence", defence,
                     "reasons", reasons, "histogram", bars);
}

static void print_heading(const Trial *trial, const TrialResult *result, const Console *console)
{
    char strength[ID_SIZE];
    strength_format(trial->strength, strength, sizeof strength);
    console_say(console, "%s", result->weapon->name);
    if (result->ammunition != NULL) {
        console_say(console, " and %s", result->ammunition->name);
    }
    console_say(console, " against %s (%s), with Strength %s", monster_name(trial->target),
                trial->target->key, strength);
    if (trial->hero_class != NULL) {
        console_say(console, ", as a level %d %s", trial->level, trial->hero_class->name);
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

static CliStatus print_sum(const Trial *trial, const TrialResult *result, const Console *console)
{
    const Item *weapon = result->weapon;
    const Blows *blows = &result->strike.routines[0];
    const Dice dice = trial->target->is_large ? weapon->large_dice : weapon->small_dice;
    const int plus = weapon->plus + (result->ammunition == NULL ? 0 : result->ammunition->plus);
    const DamageRange range = result->histogram.range;
    Grid grid = {0};
    grid_head(&grid, "|");
    grid_add(&grid, "Dice");
    grid_add(&grid, "%s: the %s set, as the target is %s", dice_text(dice).text, set_name(trial),
             trial->target->is_large ? "large" : "not large");
    if (blows->dice_multiplier > 1) {
        grid_add(&grid, "Slayer");
        grid_add(&grid, "the dice x %d", blows->dice_multiplier);
    }
    add_bonus(&grid, "Magic", plus);
    add_bonus(&grid, "Strength", result->strength_damage);
    add_bonus(&grid, "This foe", blows->dice.bonus - dice.bonus - plus - result->strength_damage);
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

CliStatus command_damage(const Call *call)
{
    if (options_have(call->options, OPTION_LEVEL) && !options_have(call->options, OPTION_CLASS)) {
        return console_misuse(call->console, "damage", &(Error){"--level needs --class"});
    }
    Trial trial;
    TrialResult result;
    Error error;
    if (!read_trial(call, &trial, &error) ||
        !damage_lab_try(call->catalogue, &trial, &result, &error)) {
        return console_fail(call->console, &error);
    }
    if (call->is_json) {
        return console_json(call->console, damage_json(&trial, &result));
    }
    print_heading(&trial, &result, call->console);
    return print_sum(&trial, &result, call->console) == CLI_DONE
               ? print_histogram(&result.histogram, call->console)
               : CLI_FAILED;
}
