#include "content/hero_tables.h"

#include "content/rows.h"

#include <string.h>

/* Some roll can always bear a modifier, and none can pass the table of bonuses. */
enum {
    MODIFIER_MIN = STAT_MIN - ROLL_MAX,
    MODIFIER_MAX = STAT_MAX - ROLL_MAX,
};

static const char *const stats[] = {"str", "dex", "con", "int", "wis", "pow", "cha"};
static const char *const skills[] = {
    "random-skill", "melee-weapon", "missile-weapon",  "spellcasting", "praying",     "karate",
    "clawing",      "flame-touch",  "climbing",        "woodsman",     "jumping",     "hide",
    "stealing",     "singing",      "oratory",         "meditation",   "bargaining",  "smithery",
    "bowyer",       "sense-magic",  "use-magic-items", "find-traps",   "remove-traps"};
static const char *const restrictions[] = {"no armour", "no weapons"};
static const char *const wearers[] = {"anyone", "armoured", "unarmoured"};
_Static_assert(COUNT_OF(skills) == SKILL_COUNT, "every skill has a word");

const Vocabulary stat_words = VOCABULARY(stats);
const Vocabulary skill_words = VOCABULARY(skills);
const Vocabulary restriction_words = VOCABULARY(restrictions);
static const Vocabulary wearer_words = VOCABULARY(wearers);

static bool parse_priorities(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    CellList list;
    if (!cell_list_open(&list, text, ",;", error)) {
        return false;
    }
    int8_t order[STAT_COUNT] = {0};
    size_t count = 0;
    for (const char *word; count < STAT_COUNT && (word = cell_list_next(&list)) != NULL;) {
        const int stat = vocabulary_find(&stat_words, word);
        if (stat == NONE || memchr(order, stat, count) != NULL) {
            break;
        }
        order[count++] = (int8_t)stat;
    }
    if (count < STAT_COUNT || cell_list_next(&list) != NULL) {
        return error_set(error, "list each of str, dex, con, int, wis, pow and cha once");
    }
    memcpy(value, order, sizeof order);
    return true;
}

static void format_priorities(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    const int8_t *order = value;
    buffer[0] = '\0';
    for (int i = 0; i < STAT_COUNT; i++) {
        text_join(buffer, size, ", ", stats[order[i]]);
    }
}

static const ColumnType column_priorities = {parse_priorities, format_priorities};

/* clang-format off */
#define NAMED_COLUMNS(Row) \
    {COLUMN("id", Row, id, column_id)}, \
    {COLUMN("name", Row, name, column_text), .is_required = true}
/* clang-format on */

static const Column class_columns[] = {
    NAMED_COLUMNS(HeroClass),
    {COLUMN("calling", HeroClass, calling.id, column_id), .is_required = true},
    {COLUMN_INT("str", HeroClass, modifiers[STAT_STR], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("dex", HeroClass, modifiers[STAT_DEX], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("con", HeroClass, modifiers[STAT_CON], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("int", HeroClass, modifiers[STAT_INT], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("wis", HeroClass, modifiers[STAT_WIS], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("pow", HeroClass, modifiers[STAT_POW], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_INT("cha", HeroClass, modifiers[STAT_CHA], MODIFIER_MIN, MODIFIER_MAX)},
    {COLUMN_WORDS("skills", HeroClass, skills, skill_words)},
    {COLUMN_WORDS("attack_types", HeroClass, attack_types, tag_words)},
    {COLUMN_WORDS("restrictions", HeroClass, restrictions, restriction_words)},
    {COLUMN_WORDS("immunities", HeroClass, immunities, tag_words)},
    {COLUMN_WORDS("protections", HeroClass, protections, tag_words)},
    {COLUMN_WORDS("vulnerabilities", HeroClass, vulnerabilities, tag_words)},
    {COLUMN_INT("natural_ac", HeroClass, natural_ac, -10, 10)},
    {COLUMN_INT("food", HeroClass, food, 0, 999)},
    {COLUMN("hardy", HeroClass, is_hardy, column_bool)},
    {COLUMN("flags", HeroClass, flags, column_flags)},
    {COLUMN("affects", HeroClass, affects, column_stock)},
    {COLUMN("inborn_spells", HeroClass, inborn_spells, column_stock)},
    {COLUMN("priorities", HeroClass, priorities, column_priorities)},
    {COLUMN("kit", HeroClass, kit, column_stock)},
    {COLUMN("spells", HeroClass, spells, column_stock)},
    {COLUMN("art", HeroClass, art, column_id)},
    {COLUMN("hatless", HeroClass, is_hatless, column_bool)},
    {COLUMN("text", HeroClass, text, column_text)},
};

static const HeroClass blank_class = {
    .art = "human",
    .attack_types = TAG_PHYSICAL,
    .natural_ac = 10,
    .food = 500,
    .flags.own = FLAG_PERSON | FLAG_GOOD,
    .priorities = {STAT_STR, STAT_DEX, STAT_CON, STAT_INT, STAT_WIS, STAT_POW, STAT_CHA},
};

static const Column calling_columns[] = {
    NAMED_COLUMNS(Calling),
    {COLUMN_LADDER("wc", Calling, wc, -10, 30), .is_required = true},
    {COLUMN_LADDER("save_poison", Calling, saves[SAVE_POISON], 1, 20), .is_required = true},
    {COLUMN_LADDER("save_petrify", Calling, saves[SAVE_PETRIFY], 1, 20), .is_required = true},
    {COLUMN_LADDER("save_wand", Calling, saves[SAVE_WAND], 1, 20), .is_required = true},
    {COLUMN_LADDER("save_breath", Calling, saves[SAVE_BREATH], 1, 20), .is_required = true},
    {COLUMN_LADDER("save_spell", Calling, saves[SAVE_SPELL], 1, 20), .is_required = true},
    {COLUMN_LADDER("half_attacks", Calling, rate, 1, 20), .is_required = true},
    {COLUMN_LADDER("backstab", Calling, backstab, 0, 10)},
    {COLUMN("flags", Calling, flags, column_flags)},
    {COLUMN("affects", Calling, affects, column_stock)},
};

static const Column skill_columns[] = {
    NAMED_COLUMNS(SkillRow),
    {COLUMN("icon", SkillRow, icon, column_id)},
    {COLUMN("brief", SkillRow, brief, column_text)},
    {COLUMN("flags", SkillRow, flags, column_flags)},
    {COLUMN("attack", SkillRow, attack, column_text)},
    {COLUMN("damage", SkillRow, damage, column_dice)},
    {COLUMN_LADDER("damage_bonus", SkillRow, damage_bonus, 0, 99)},
    {COLUMN_LADDER("plus", SkillRow, plus, 0, 9)},
    {COLUMN_WORDS("tags", SkillRow, tags, tag_words)},
    {COLUMN("calling", SkillRow, calling.id, column_id)},
    {COLUMN_INT("chance", SkillRow, chance, 0, 100)},
    {COLUMN_WORD("stat", SkillRow, stat, stat_words)},
    {COLUMN_INT("per_stat", SkillRow, per_stat, 0, 20)},
    {COLUMN_INT("per_level", SkillRow, per_level, 0, 20)},
    {COLUMN_INT("range", SkillRow, range, 0, 24)},
    {COLUMN_LADDER("amount", SkillRow, amount, 0, 100)},
    {COLUMN_INT("uses", SkillRow, uses, 0, 99)},
    {COLUMN("affect", SkillRow, affect.id, column_id)},
    {COLUMN("text", SkillRow, text, column_text)},
};

static const Column bonus_columns[] = {
    {COLUMN("id", HeroBonus, id, column_id)},
    {COLUMN_INT("con_hp", HeroBonus, hp, -100, 100)},
    {COLUMN_INT("pow_mana", HeroBonus, mana, -100, 100)},
    {COLUMN_INT("wis_pow_grace", HeroBonus, grace, -100, 100)},
    {COLUMN_INT("dex_ac", HeroBonus, ac, -20, 20)},
    {COLUMN_INT("dex_speed", HeroBonus, speed, -100, 300)},
    {COLUMN_INT("str_damage", HeroBonus, damage, -50, 50)},
    {COLUMN_INT("str_to_hit", HeroBonus, to_hit, -20, 20)},
    {COLUMN_INT("str_carry", HeroBonus, carry, 1, 9999)},
    {COLUMN_INT("int_wis_learn", HeroBonus, learn, 0, 100)},
    {COLUMN_INT("cha_buy", HeroBonus, buy, 1000, 9999)},
    {COLUMN_INT("cha_sell", HeroBonus, sell, 0, 1000)},
};

static const Column supply_columns[] = {
    {COLUMN("id", Supply, id, column_id)},
    {COLUMN("item", Supply, item.id, column_id), .is_required = true},
    {COLUMN_INT("count", Supply, count, 1, 20), .is_required = true},
    {COLUMN_INT("first_level", Supply, first_level, 1, LEVEL_MAX)},
    {COLUMN_INT("last_level", Supply, last_level, 0, LEVEL_MAX)},
    {COLUMN_WORDS("skills", Supply, skills, skill_words)},
    {COLUMN_WORD("wearer", Supply, wearer, wearer_words)},
};

static const Column name_columns[] = {
    NAMED_COLUMNS(HeroName),
    {COLUMN("woman", HeroName, is_womans, column_bool)},
};

static const Column ready_columns[] = {
    NAMED_COLUMNS(ReadyHero),
    {COLUMN("class", ReadyHero, hero_class.id, column_id), .is_required = true},
    {COLUMN_INT("str", ReadyHero, rolls[STAT_STR], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("dex", ReadyHero, rolls[STAT_DEX], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("con", ReadyHero, rolls[STAT_CON], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("int", ReadyHero, rolls[STAT_INT], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("wis", ReadyHero, rolls[STAT_WIS], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("pow", ReadyHero, rolls[STAT_POW], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("cha", ReadyHero, rolls[STAT_CHA], ROLL_MIN, ROLL_MAX), .is_required = true},
    {COLUMN_INT("seed", ReadyHero, seed, 0, INT32_MAX)},
    {COLUMN_INT("head", ReadyHero, look.head, 0, INT8_MAX)},
    {COLUMN_INT("hair", ReadyHero, look.hair, 0, INT8_MAX)},
    {COLUMN_INT("skin", ReadyHero, look.skin, 0, INT8_MAX)},
    {COLUMN_INT("cloth", ReadyHero, look.cloth, 0, INT8_MAX)},
    {COLUMN_INT("accent", ReadyHero, look.accent, 0, INT8_MAX)},
};

static const Column rule_columns[] = {
    {COLUMN_INT("starting-score", HeroRules, starting_score, 0, INT32_MAX)},
    {COLUMN_INT("starting-cost-max", HeroRules, starting_cost_max, 0, INT32_MAX)},
    {COLUMN_INT("starting-hp", HeroRules, starting_hp, 0, 999)},
    {COLUMN_INT("custom-total", HeroRules, custom_total, 0, 999)},
    {COLUMN("hp-dice", HeroRules, hp_dice, column_dice)},
    {COLUMN("mana-dice", HeroRules, mana_dice, column_dice)},
    {COLUMN("grace-dice", HeroRules, grace_dice, column_dice)},
    {COLUMN_INT("dice-levels", HeroRules, dice_levels, 1, LEVEL_MAX)},
    {COLUMN_INT("late-gain", HeroRules, late_gain, 0, 99)},
    {COLUMN_INT("starvation", HeroRules, starvation, 0, 99)},
    {COLUMN("fist-damage", HeroRules, fist_damage, column_dice)},
    {COLUMN_LADDER("hardiness", HeroRules, hardiness, 0, 20)},
    {COLUMN_INT("base-move", HeroRules, base_move, 1, 24)},
    {COLUMN_INT("speed-per-square", HeroRules, speed_per_square, 1, 999)},
    {COLUMN_INT("coins-per-kilogram", HeroRules, coins_per_kilogram, 1, 999)},
    {COLUMN_INT("heavy-weapon-ratio", HeroRules, heavy_weapon_ratio, 0, 999)},
    {COLUMN_INT("light-weapon-ratio", HeroRules, light_weapon_ratio, 1, 9999)},
    {COLUMN_INT("ammunition", HeroRules, ammunition, 0, INT8_MAX)},
    {COLUMN_INT("thrown-bundles", HeroRules, thrown_bundles, 1, 20)},
    {COLUMN_LADDER("weapon-plus", HeroRules, weapon_plus, 0, 9)},
    {COLUMN_LADDER("armour-plus", HeroRules, armour_plus, 0, 9)},
    {COLUMN_INT("levels-per-spell-level", HeroRules, levels_per_spell_level, 1, LEVEL_MAX)},
    {COLUMN_INT("starting-spells", HeroRules, starting_spells, 1, STOCK_MAX)},
    {COLUMN_INT("books-per-spell-level", HeroRules, books_per_spell_level, 0, STOCK_MAX)},
    {COLUMN_INT("spell-dice-max", HeroRules, spell_dice_max, 0, DICE_COUNT_MAX)},
    {COLUMN_INT("sure-prayer-wisdom", HeroRules, sure_prayer_wisdom, STAT_MIN, STAT_MAX)},
    {COLUMN_INT("prayer-failure", HeroRules, prayer_failure, 0, 100)},
    {COLUMN_INT("levels-per-perk", HeroRules, levels_per_perk, 1, LEVEL_MAX)},
    {COLUMN_INT("perk-change-cost", HeroRules, perk_change_cost, 0, 9999)},
    {COLUMN_INT("starting-gold", HeroRules, starting_gold, 0, 999999)},
    {COLUMN_INT("starting-gold-each", HeroRules, starting_gold_each, 0, 999999)},
    {COLUMN_INT("starting-rations", HeroRules, starting_rations, 0, 99)},
    {COLUMN_INT("ration-cost", HeroRules, ration_cost, 1, 999)},
    {COLUMN_INT("ration-food", HeroRules, ration_food, 1, 999)},
    {COLUMN_INT("battle-food", HeroRules, battle_food, 0, 999)},
    {COLUMN_INT("rest-hours", HeroRules, rest_hours, 1, 99)},
    {COLUMN_INT("rest-food", HeroRules, rest_food, 0, 999)},
    {COLUMN_INT("rest-cost", HeroRules, rest_cost, 0, 999)},
    {COLUMN_INT("temple-cost", HeroRules, temple_cost, 0, 999)},
    {COLUMN_INT("identify-cost", HeroRules, identify_cost, 0, 999)},
    {COLUMN_INT("book-cost", HeroRules, book_cost, 1, 999)},
    {COLUMN_INT("check-per-stat", HeroRules, check_per_stat, 0, 100)},
    {COLUMN_INT("check-skilled", HeroRules, check_skilled, 0, 100)},
    {COLUMN_INT("check-unskilled", HeroRules, check_unskilled, 0, 100)},
};

const Schema hero_class_schema = {SCHEMA("class", HeroClass, class_columns), .blank = &blank_class};
const Schema calling_schema = {SCHEMA("calling", Calling, calling_columns)};
const Schema skill_schema = {SCHEMA("skill", SkillRow, skill_columns)};
const Schema hero_bonus_schema = {SCHEMA("stat value", HeroBonus, bonus_columns)};
const Schema supply_schema = {SCHEMA("supply", Supply, supply_columns)};
const Schema hero_name_schema = {SCHEMA("name", HeroName, name_columns)};
const Schema ready_hero_schema = {SCHEMA("ready-made hero", ReadyHero, ready_columns)};
const Schema hero_rules_schema = {SCHEMA("hero rule", HeroRules, rule_columns)};

const char *stat_name(Stat stat)
{
    static const char *const names[] = {"Str", "Dex", "Con", "Int", "Wis", "Pow", "Cha"};
    return names[stat];
}

int hero_class_net(const HeroClass *hero_class)
{
    int net = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        net += hero_class->modifiers[stat];
    }
    return net;
}

const HeroClass *hero_tables_class(const HeroTables *tables, const char *name, Error *error)
{
    const int index =
        rows_find(&hero_class_schema, tables->classes, tables->class_count, name, error);
    return index == NONE ? NULL : &tables->classes[index];
}

const Perk *hero_tables_perk(const HeroTables *tables, const char *name, Error *error)
{
    const int index = row_names_find(&tables->perk_names, &perk_schema, tables->perks,
                                     tables->perk_count, name, error);
    return index == NONE ? NULL : &tables->perks[index];
}

const LevelTable *hero_tables_levels(const HeroTables *tables, const char *name, Error *error)
{
    char known[ERROR_SIZE] = "";
    const LevelTable *found = NULL;
    const char *best = NULL;
    for (int i = 0; i < tables->level_table_count; i++) {
        const LevelTable *table = &tables->level_tables[i];
        const char *own = text_same(table->id, name) ? table->id : table->name;
        if (text_matches_better(name, own, best)) {
            found = table;
            best = own;
        }
        text_join(known, sizeof known, ", ", table->id);
    }
    if (found == NULL) {
        error_set(error, "there is no experience table called \"%s\", only %s", name, known);
    }
    return found;
}
