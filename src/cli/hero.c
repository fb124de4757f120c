#include "cli/commands.h"
#include "content/perk_words.h"
#include "party/perks.h"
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

/* They may be listed in any order, so each is taken once the one before it has been. */
static bool take_perks(const Call *call, Hero *hero, int level, Error *error)
{
    const Catalogue *catalogue = call->catalogue;
    PerkList wanted;
    if (!call_read_perks(call, &wanted, error)) {
        return false;
    }
    while (wanted.count > 0) {
        int next = 0;
        for (int i = wanted.count - 1; i >= 0; i--) {
            const Perk *before = perks_before(catalogue, wanted.list[i]);
            next = before == NULL || perks_has(hero, before) ? i : next;
        }
        if (!perks_take(catalogue, hero, level, wanted.list[next], error)) {
            return false;
        }
        for (wanted.count--; next < wanted.count; next++) {
            wanted.list[next] = wanted.list[next + 1];
        }
    }
    return true;
}

static json_t *perks_json(const Hero *hero)
{
    json_t *list = json_array();
    for (int i = 0; i < hero->perk_count; i++) {
        if (json_array_append_new(list, json_string(hero->perks[i]->id)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *sheet_json(const Call *call, const Hero *hero, const Sheet *sheet)
{
    return json_pack(
        "{s:s, s:i, s:I, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:o, s:o, s:i}",
        "class", hero->hero_class->id, "level", sheet->level, "score", (json_int_t)hero->score,
        "stats", call_stats_json(sheet->stats), "hp", sheet->hp, "mana", sheet->mana, "grace",
        sheet->grace, "wc", sheet->wc, "ac", sheet->ac, "arm", sheet->arm, "dam_small",
        sheet->dam_small, "dam_large", sheet->dam_large, "speed", sheet->speed, "food", sheet->food,
        "skills", call_skills_json(call, sheet->skills), "perks", perks_json(hero), "perks_waiting",
        perks_waiting(reckoning_of(call->catalogue, hero, sheet->level)));
}

static void print_spells(const Call *call, const Profile *profile)
{
    char text[CELL_TEXT_SIZE] = "";
    for (int i = 0; i < profile->ability_count; i++) {
        const Spell *spell =
            rulebook_spell(&call->catalogue->book, profile->abilities[i].spell.id, NULL);
        if (profile->abilities[i].kind != ABILITY_MOVE) {
            text_join(text, sizeof text, ", ", spell->name);
        }
    }
    if (text[0] != '\0') {
        console_say(call->console, "\nSpells\n");
        console_wrap(call->console, 2, text);
    }
}

static void print_perks(const Call *call, const Hero *hero, int level)
{
    const int waiting = perks_waiting(reckoning_of(call->catalogue, hero, level));
    if (hero->perk_count + waiting > 0) {
        console_say(call->console, "\nPerks\n");
    }
    for (int i = 0; i < hero->perk_count; i++) {
        console_say(call->console, "  %s\n", hero->perks[i]->name);
        console_wrap(call->console, 4, explain_perk(call->catalogue, hero->perks[i], level).text);
    }
    if (waiting > 0) {
        console_say(call->console, "  %d to choose\n", waiting);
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
    print_perks(call, hero, sheet->level);
    return status;
}

static CliStatus show_hero(const Call *call, Hero *hero)
{
    LevelTable own = {0};
    PartyRules rules = party_default_rules(call->catalogue);
    rules.levels = call_find_levels(call, call->options->values[OPTION_LEVELS], &own);
    if (rules.levels == NULL) {
        return CLI_FAILED;
    }
    Sheet sheet;
    Error error;
    const bool is_made = take_perks(call, hero, hero_level(rules.levels, hero), &error) &&
                         sheet_make(&sheet, call->catalogue, rules, hero, &error);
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
