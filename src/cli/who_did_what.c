#include "cli/who_did_what.h"

#include "cli/grid.h"

static const char *const AGENCY_WORDS[] = {
    [AGENCY_UNKNOWN] = "other", [AGENCY_WEAPON] = "weapon", [AGENCY_SECOND_ATTACK] = "weapon",
    [AGENCY_SPELL] = "spell",   [AGENCY_TRAP] = "trap",     [AGENCY_FIELD] = "field",
    [AGENCY_AFFECT] = "affect", [AGENCY_HUNGER] = "hunger", [AGENCY_BLEEDING] = "bleeding",
};

static double mean(int64_t total, int fights)
{
    return (double)total / fights;
}

static json_t *with_harm(json_t *object, Harm harm, int fights)
{
    json_object_set_new(object, "dealt", json_real(mean(harm.dealt, fights)));
    json_object_set_new(object, "friendly", json_real(mean(harm.friendly, fights)));
    json_object_set_new(object, "felled", json_real(mean(harm.felled, fights)));
    return object;
}

json_t *who_did_what_json(json_t *object, const Scorecard *card, int fights)
{
    json_t *creatures = json_array();
    for (int i = 0; i < card->creature_count; i++) {
        const CreatureScore *score = &card->creatures[i];
        if (score->has_come) {
            json_t *row =
                json_pack("{s:o, s:i, s:f, s:f}", "name", console_json_text(score->name.text),
                          "side", score->army, "fell", mean(score->fell, fights), "taken",
                          mean(score->taken, fights));
            json_array_append_new(creatures, with_harm(row, score->harm, fights));
        }
    }
    json_t *damage = json_array();
    for (int i = 0; i < card->means_count; i++) {
        const MeansScore *score = &card->means[i];
        const bool is_nobodys = score->army == NONE;
        json_t *row = json_pack("{s:o, s:s, s:o, s:o}", "name", console_json_text(score->name),
                                "kind", AGENCY_WORDS[score->means], "by",
                                is_nobodys ? json_null() : console_json_text(score->user), "side",
                                is_nobodys ? json_null() : json_integer(score->army));
        json_array_append_new(damage, with_harm(row, score->harm, fights));
    }
    json_object_set_new(object, "creatures", creatures);
    json_object_set_new(object, "damage", damage);
    return object;
}

static void add_mean(Grid *grid, int64_t total, int fights)
{
    grid_add(grid, "%.*f", fights == 1 ? 0 : 1, mean(total, fights));
}

static void add_harm(Grid *grid, Harm harm, int fights)
{
    grid_add(grid, "%.*f", fights == 1 ? 0 : 2, mean(harm.felled, fights));
    add_mean(grid, harm.dealt, fights);
    if (harm.friendly == 0) {
        grid_add(grid, "%s", "");
    } else {
        add_mean(grid, harm.friendly, fights);
    }
}

static CliStatus print_creatures(const Scorecard *card, int fights, const Console *console)
{
    Grid grid = {0};
    grid_head(&grid, "Side|Creature|>Fell|>Taken|>Felled|>Dealt|>To friends");
    for (int i = 0; i < card->creature_count; i++) {
        const CreatureScore *score = &card->creatures[i];
        if (!score->has_come) {
            continue;
        }
        grid_add(&grid, "%d", score->army + 1);
        grid_add(&grid, "%s", score->name.text);
        if (fights == 1) {
            grid_add(&grid, "%s", score->fell > 0 ? "yes" : "no");
        } else {
            grid_add(&grid, "%.0f%%", 100 * mean(score->fell, fights));
        }
        add_mean(&grid, score->taken, fights);
        add_harm(&grid, score->harm, fights);
    }
    return grid_print(&grid, console);
}

static CliStatus print_means(const Scorecard *card, int fights, const Console *console)
{
    Grid grid = {0};
    grid_head(&grid, "Side|By|Weapon or spell|>Felled|>Dealt|>To friends");
    for (int i = 0; i < card->means_count; i++) {
        const MeansScore *score = &card->means[i];
        grid_add_unless_zero(&grid, "", score->army + 1, "");
        grid_add(&grid, "%s",
                 score->means == AGENCY_TRAP    ? "(a trap)"
                 : score->means == AGENCY_FIELD ? "(the field)"
                 : score->army == NONE          ? "(nobody)"
                                                : score->user);
        grid_add(&grid, "%s", score->name);
        add_harm(&grid, score->harm, fights);
    }
    console_say(console, "\n");
    return grid_print(&grid, console);
}

CliStatus who_did_what_print(const Scorecard *card, int fights, const Console *console)
{
    console_say(console, "\nWho did what%s\n", fights == 1 ? "" : ", in an average fight");
    const CliStatus status = print_creatures(card, fights, console);
    return status == CLI_DONE && card->means_count > 0 ? print_means(card, fights, console)
                                                       : status;
}
