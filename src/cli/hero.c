#include "cli/commands.h"
#include "party/sheet.h"

static bool parse_rolls(const char *list, int values[static STAT_COUNT], Error *error)
{
    char copy[NAME_SIZE];
    bool sound = text_copy(copy, sizeof copy, list);
    char *rest = copy;
    for (Stat stat = 0; sound && stat < STAT_COUNT; stat++) {
        const char *piece = text_split(&rest, ",");
        int64_t value = 0;
        sound =
            piece != NULL && text_to_int(piece, &value) && value >= INT32_MIN && value <= INT32_MAX;
        values[stat] = (int)value;
    }
    return (sound && rest == NULL) ||
           error_set(error, "--rolls needs seven whole numbers: STR,DEX,CON,INT,WIS,POW,CHA");
}

static json_t *sheet_json(const Call *call, const Hero *hero, const Sheet *sheet)
{
    return json_pack("{s:s, s:i, s:I, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:o}",
                     "class", hero->hero_class->id, "level", sheet->level, "score",
                     (json_int_t)hero->score, "stats", call_stats_json(sheet->stats), "hp",
                     sheet->hp, "mana", sheet->mana, "grace", sheet->grace, "wc", sheet->wc, "ac",
                     sheet->ac, "arm", sheet->arm, "dam_small", sheet->dam_small, "dam_large",
                     sheet->dam_large, "speed", sheet->speed, "food", sheet->food, "skills",
                     call_skills_json(call, sheet->skills));
}

static void print_spells(const Call *call, const Profile *profile)
{
    char text[CELL_TEXT_SIZE] = "";
    for (int i = 0; i < profile->ability_count; i++) {
        const Spell *spell =
            rulebook_spell(&call->catalogue->book, profile->abilities[i].spell.id, NULL);
        text_join(text, sizeof text, ", ", spell->name);
    }
    if (text[0] != '\0') {
        console_say(call->console, "\nSpells\n");
        console_wrap(call->console, 2, text);
    }
}

static CliStatus print_sheet(const Call *call, const Hero *hero, const Sheet *sheet)
{
    Grid grid = {0};
    grid_head(&grid, "|>|");
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        grid_add(&grid, "%s", sheet->entries[entry].label);
        grid_add(&grid, "%s", sheet->entries[entry].value);
        grid_add(&grid, "%s", sheet->entries[entry].sum);
    }
    console_say(call->console, "%s, level %d\n\n", hero->hero_class->name, sheet->level);
    const CliStatus status = grid_print(&grid, call->console);
    char skills[CELL_TEXT_SIZE];
    call_skills_text(call, sheet->skills, skills, sizeof skills);
    console_say(call->console, "\nSkills\n");
    console_wrap(call->console, 2, skills);
    print_spells(call, &sheet->profile);
    return status;
}

static CliStatus show_hero(const Call *call, const Hero *hero)
{
    LevelTable own = {0};
    PartyRules rules = party_default_rules(call->catalogue);
    rules.levels = call_find_levels(call, call->options->values[OPTION_LEVELS], &own);
    if (rules.levels == NULL) {
        return CLI_FAILED;
    }
    Sheet sheet;
    Error error;
    const bool is_made = sheet_make(&sheet, call->catalogue, rules, hero, &error);
    levels_free(&own);
    if (!is_made) {
        return console_fail(call->console, &error);
    }
    return call->is_json ? console_json(call->console, sheet_json(call, hero, &sheet))
                         : print_sheet(call, hero, &sheet);
}

CliStatus command_hero(const Call *call)
{
    const Options *options = call->options;
    int values[STAT_COUNT];
    Error error;
    if (!parse_rolls(options_text(options, OPTION_ROLLS, ""), values, &error)) {
        return console_misuse(call->console, "hero", &error);
    }
    const HeroClass *hero_class =
        hero_tables_class(&call->catalogue->heroes, call->operands[0], &error);
    Roll roll;
    Hero hero;
    if (hero_class == NULL || !roll_from_values(values, &roll, &error) ||
        !hero_make(&hero, hero_class, &roll, options->numbers[OPTION_SEED], &error)) {
        return console_fail(call->console, &error);
    }
    hero.score = (int64_t)options->numbers[OPTION_SCORE];
    return show_hero(call, &hero);
}
