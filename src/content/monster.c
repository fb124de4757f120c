#include "content/monster.h"

#include <stdlib.h>
#include <string.h>

enum {
    SCORE_MIN = 3,
    SCORE_MAX = 25,
    EXCEPTIONAL_SCORE = 18,
    REAR_PENALTY = 2
};

/* Reads what follows an 18: "(76)" or "/76", where "00" is 100. */
static bool read_percentile(const char *text, long *percentile)
{
    text += strspn(text, " ");
    if (*text != '(' && *text != '/') {
        return false;
    }
    const char *digits = text + 1;
    const size_t length = strspn(digits, "0123456789");
    *percentile = strtol(digits, NULL, 10);
    *percentile = *percentile == 0 && length == 2 ? 100 : *percentile;
    return length > 0 && *percentile <= 100 &&
           strcmp(digits + length, *text == '(' ? ")" : "") == 0;
}

bool strength_parse(const char *text, Strength *strength, Error *error)
{
    char digits[ID_SIZE];
    char *rest = NULL;
    const long score = strtol(whole_number_as_digits(text, digits, sizeof digits), &rest, 10);
    long percentile = 0;
    if (score < SCORE_MIN || score > SCORE_MAX ||
        (*rest != '\0' && (score != EXCEPTIONAL_SCORE || !read_percentile(rest, &percentile)))) {
        return error_set(error, "\"%s\" is not a Strength from %d to %d, or one like 18(76)", text,
                         SCORE_MIN, SCORE_MAX);
    }
    *strength = (Strength)(score * STRENGTH_SCALE + percentile);
    return true;
}

void strength_format(Strength strength, char *buffer, size_t size)
{
    text_format(buffer, size, "%d", strength / STRENGTH_SCALE);
    if (strength % STRENGTH_SCALE != 0) {
        text_append(buffer, size, "(%d)", strength % STRENGTH_SCALE);
    }
}

static bool parse_strength(const Column *column, const char *text, void *value, Error *error)
{
    (void)column;
    return strength_parse(text, value, error);
}

static void format_strength(const Column *column, const void *value, char *buffer, size_t size)
{
    (void)column;
    strength_format(*(const Strength *)value, buffer, size);
}

static const ColumnType column_strength = {parse_strength, format_strength};

/* Text, but for the times that a spreadsheet makes of it, which column_parse_cell refuses. */
static bool parse_key(const Column *column, const char *text, void *value, Error *error)
{
    return column_text.parse(column, text, value, error);
}

static void format_key(const Column *column, const void *value, char *buffer, size_t size)
{
    column_text.format(column, value, buffer, size);
}

static const ColumnType column_key = {parse_key, format_key};

static const Column monster_columns[] = {
    {COLUMN("id", Monster, id, column_id)},
    {COLUMN("key", Monster, key, column_key)},
    {COLUMN("name", Monster, name, column_text), .is_required = true},
    {COLUMN("full_name", Monster, full_name, column_text)},
    {COLUMN_INT("hp", Monster, hp, 1, 9999), .is_required = true},
    {COLUMN_INT("ac", Monster, ac, -30, 30), .is_required = true},
    {COLUMN_INT("thac0", Monster, thac0, -30, 30), .is_required = true},
    {COLUMN("damage", Monster, damage, column_dice), .is_required = true},
    {COLUMN_WORD("footprint", Monster, footprint, footprint_words)},
    {COLUMN("large", Monster, is_large, column_bool)},
    {COLUMN_INT("rear_ac", Monster, rear_ac, -90, 90)},
    {COLUMN_INT("attacks", Monster, attacks, 0, 20)},
    {COLUMN("unarmed", Monster, unarmed, column_dice)},
    {COLUMN_INT("second_attacks", Monster, second_attacks, 0, 20)},
    {COLUMN("second_damage", Monster, second_damage, column_dice)},
    {COLUMN("weapon", Monster, weapon.id, column_id)},
    {COLUMN("armour", Monster, armour.id, column_id)},
    {COLUMN("gear", Monster, gear, column_stock)},
    {COLUMN("spells", Monster, spells, column_stock)},
    {COLUMN("affects", Monster, affects, column_stock)},
    {COLUMN_INT("move", Monster, move, 0, 48)},
    {COLUMN_INT("hit_dice", Monster, hit_dice, 1, 100)},
    {COLUMN_INT("morale", Monster, morale, 0, 100)},
    {COLUMN_INT("backstab", Monster, backstab, 0, 5)},
    {COLUMN_INT("save_poison", Monster, saves[SAVE_POISON], 1, 20)},
    {COLUMN_INT("save_petrify", Monster, saves[SAVE_PETRIFY], 1, 20)},
    {COLUMN_INT("save_wand", Monster, saves[SAVE_WAND], 1, 20)},
    {COLUMN_INT("save_breath", Monster, saves[SAVE_BREATH], 1, 20)},
    {COLUMN_INT("save_spell", Monster, saves[SAVE_SPELL], 1, 20)},
    {COLUMN_INT("save_bonus", Monster, save_bonus, -10, 10)},
    {COLUMN("flags", Monster, flags, column_flags)},
    {COLUMN_INT("score", Monster, score, 0, 1000000)},
    {COLUMN_INT("npc_exp", Monster, npc_exp, 0, 100000000)},
    {COLUMN("str", Monster, strength, column_strength)},
    {COLUMN("str_counts", Monster, strength_counts, column_bool)},
    {COLUMN_INT("dex", Monster, dexterity, SCORE_MIN, SCORE_MAX)},
    {COLUMN_INT("con", Monster, constitution, SCORE_MIN, SCORE_MAX)},
    {COLUMN_INT("int", Monster, intelligence, SCORE_MIN, SCORE_MAX)},
    {COLUMN_INT("wis", Monster, wisdom, SCORE_MIN, SCORE_MAX)},
    {COLUMN_INT("cha", Monster, charisma, SCORE_MIN, SCORE_MAX)},
    {COLUMN_INT("cleric_level", Monster, cleric_level, 0, 255)},
    {COLUMN_INT("druid_level", Monster, druid_level, 0, 255)},
    {COLUMN_INT("fighter_level", Monster, fighter_level, 0, 255)},
    {COLUMN_INT("paladin_level", Monster, paladin_level, 0, 255)},
    {COLUMN_INT("ranger_level", Monster, ranger_level, 0, 255)},
    {COLUMN_INT("magic_user_level", Monster, magic_user_level, 0, 255)},
    {COLUMN_INT("thief_level", Monster, thief_level, 0, 255)},
    {COLUMN_INT("monk_level", Monster, monk_level, 0, 255)},
    {COLUMN("art", Monster, art, column_id)},
    {COLUMN("campaign", Monster, campaign.id, column_id)},
};

/* A row may give little more than a name, hit points, AC, THAC0 and damage. */
static const Monster ordinary = {
    .attacks = 1,
    .unarmed = {1, 2, 0},
    .rear_ac = REAR_PENALTY,
    .move = 12,
    .hit_dice = 4,
    .saves = {0, 13, 14, 15, 16, 16},
    .flags.own = FLAG_MONSTER,
    .strength = 10 * STRENGTH_SCALE,
    .dexterity = 10,
    .constitution = 10,
    .intelligence = 10,
    .wisdom = 10,
    .charisma = 10,
};

static void imply_monster(void *row, const void *before, Given given)
{
    Monster *monster = row;
    const Monster *old = before;
    if (strcmp(monster->id, old->id) != 0 && strcmp(monster->key, old->key) == 0) {
        text_copy(monster->key, sizeof monster->key, monster->id);
    }
    if (strcmp(monster->id, old->id) != 0 && !given_has(given, "campaign")) {
        monster->campaign = (Reference){0};
    }
    if (monster->art[0] == '\0') {
        text_copy(monster->art, sizeof monster->art, monster->id);
    }
    if (strcmp(monster->name, old->name) != 0 && strcmp(monster->full_name, old->full_name) == 0) {
        monster->full_name[0] = '\0';
    }
    if (!given_has(given, "rear_ac")) {
        monster->rear_ac = (int8_t)int_clamp(old->rear_ac + monster->ac - old->ac, -90, 90);
    }
    if (given_has(given, "footprint") && !given_has(given, "large") &&
        monster->footprint != FOOTPRINT_1X1) {
        monster->is_large = true;
    }
}

const Schema monster_schema = {SCHEMA("monster", Monster, monster_columns), .blank = &ordinary,
                               .imply = imply_monster};

static const Column stat_bonus_columns[] = {
    {COLUMN("id", StatBonus, id, column_id)},
    {COLUMN("score", StatBonus, score, column_strength), .is_required = true},
    {COLUMN_INT("str_to_hit", StatBonus, strength_to_hit, -20, 20)},
    {COLUMN_INT("str_damage", StatBonus, strength_damage, -20, 20)},
    {COLUMN_INT("dex_reaction", StatBonus, reaction, -20, 20)},
};

const Schema stat_bonus_schema = {SCHEMA("score", StatBonus, stat_bonus_columns)};

Figure monster_figure(const Monster *monster)
{
    Figure figure = {.footprint = monster->footprint};
    text_copy(figure.art, sizeof figure.art, monster->art);
    return figure;
}
