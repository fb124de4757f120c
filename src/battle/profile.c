#include "battle/profile.h"

#include <string.h>

static const char *const death_rules[] = {"at_zero", "bleeding", "below_zero"};
static const char *const ability_kinds[] = {"memorised", "mana",  "grace", "item",
                                            "potion",    "power", "move"};
static const Vocabulary death_rule_words = VOCABULARY(death_rules);
static const Vocabulary ability_kind_words = VOCABULARY(ability_kinds);

#define COLUMN_INT8(column, Row, member) COLUMN_INT(column, Row, member, INT8_MIN, INT8_MAX)
#define COLUMN_COUNT8(column, Row, member) COLUMN_INT(column, Row, member, 0, INT8_MAX)

static const Column profile_columns[] = {
    {COLUMN("id", Profile, id, column_id)},
    {COLUMN("name", Profile, name, column_text)},
    {COLUMN("title", Profile, title, column_text)},
    {COLUMN("perks", Profile, perks, column_text)},
    {COLUMN("hero", Profile, is_hero, column_bool)},
    {COLUMN("art", Profile, figure.art, column_id)},
    {COLUMN_WORD("footprint", Profile, figure.footprint, footprint_words)},
    {COLUMN("doll", Profile, figure.is_doll, column_bool)},
    {COLUMN_COUNT8("head", Profile, figure.look.head)},
    {COLUMN_COUNT8("hair", Profile, figure.look.hair)},
    {COLUMN_COUNT8("skin", Profile, figure.look.skin)},
    {COLUMN_COUNT8("cloth", Profile, figure.look.cloth)},
    {COLUMN_COUNT8("accent", Profile, figure.look.accent)},
    {COLUMN("bareheaded", Profile, figure.look.is_bareheaded, column_bool)},
    {COLUMN("armour_art", Profile, figure.armour, column_id)},
    {COLUMN("large", Profile, is_large, column_bool)},
    {COLUMN("flags", Profile, flags, column_flags)},
    {COLUMN_INT("hp", Profile, max_hp, 1, 9999)},
    {COLUMN_COUNT8("level", Profile, level)},
    {COLUMN_INT8("rear_ac", Profile, rear_ac)},
    {COLUMN_INT("move", Profile, move, 0, 48)},
    {COLUMN_INT8("initiative", Profile, initiative_bonus)},
    {COLUMN_COUNT8("morale", Profile, morale)},
    {COLUMN_COUNT8("int", Profile, intelligence)},
    {COLUMN_INT8("save_poison", Profile, saves[SAVE_POISON])},
    {COLUMN_INT8("save_petrify", Profile, saves[SAVE_PETRIFY])},
    {COLUMN_INT8("save_wand", Profile, saves[SAVE_WAND])},
    {COLUMN_INT8("save_breath", Profile, saves[SAVE_BREATH])},
    {COLUMN_INT8("save_spell", Profile, saves[SAVE_SPELL])},
    {COLUMN_INT8("save_bonus", Profile, save_bonus)},
    {COLUMN_INT("backstab", Profile, backstab, 0, 10)},
    {COLUMN_INT8("str_to_hit", Profile, strength_hit)},
    {COLUMN_INT8("str_damage", Profile, strength_damage)},
    {COLUMN_INT("second_attacks", Profile, second_attacks, 0, 20)},
    {COLUMN("second_damage", Profile, second_damage, column_dice)},
    {COLUMN_INT("score", Profile, score, 0, 1000000)},
    {COLUMN_WORD("death_rule", Profile, death_rule, death_rule_words)},
    {COLUMN_WORDS("immunities", Profile, immunities, tag_words)},
    {COLUMN_WORDS("protections", Profile, protections, tag_words)},
    {COLUMN_WORDS("vulnerabilities", Profile, vulnerabilities, tag_words)},
    {COLUMN_INT("mana", Profile, max_mana, 0, 9999)},
    {COLUMN_INT("grace", Profile, max_grace, 0, 9999)},
    {COLUMN_INT("spell_failure", Profile, spell_failure, 0, 100)},
    {COLUMN_INT("prayer_failure", Profile, prayer_failure, 0, 100)},
    {COLUMN_INT("dice_max", Profile, dice_max, 0, DICE_COUNT_MAX)},
};

static const Column weapon_set_columns[] = {
    {COLUMN("name", WeaponSet, name, column_text)},
    {COLUMN("item_id", WeaponSet, item_id, column_id)},
    {COLUMN("ammunition_id", WeaponSet, ammunition_id, column_id)},
    {COLUMN("art", WeaponSet, art, column_id)},
    {COLUMN("natural", WeaponSet, is_natural, column_bool)},
    {COLUMN("launcher", WeaponSet, is_launcher, column_bool)},
    {COLUMN("two_handed", WeaponSet, is_two_handed, column_bool)},
    {COLUMN("shield", WeaponSet, has_shield, column_bool)},
    {COLUMN_INT8("ac", WeaponSet, ac)},
    {COLUMN_INT("arm", WeaponSet, arm, 0, 100)},
    {COLUMN_INT8("thac0", WeaponSet, thac0)},
    {COLUMN("small", WeaponSet, small_dice, column_dice)},
    {COLUMN("large", WeaponSet, large_dice, column_dice)},
    {COLUMN_INT8("plus", WeaponSet, plus)},
    {COLUMN_INT8("launcher_plus", WeaponSet, launcher_plus)},
    {COLUMN_WORDS("tags", WeaponSet, tags, tag_words)},
    {COLUMN_INT("rate", WeaponSet, rate, 0, 40)},
    {COLUMN_INT("range", WeaponSet, range, 0, MAP_SIDE_MAX)},
    {COLUMN("melee", WeaponSet, is_melee, column_bool)},
    {COLUMN_INT("missiles", WeaponSet, missiles, UNLIMITED, INT8_MAX)},
    {COLUMN("strength", WeaponSet, uses_strength, column_bool)},
    {COLUMN("backstab", WeaponSet, can_backstab, column_bool)},
    {COLUMN("conjured", WeaponSet, is_conjured, column_bool)},
    {COLUMN("affect", WeaponSet, affect.id, column_id)},
    {COLUMN("ammunition_affect", WeaponSet, ammunition_affect.id, column_id)},
};

static const Column ability_columns[] = {
    {COLUMN("spell", Ability, spell.id, column_id)},
    {COLUMN_WORD("kind", Ability, kind, ability_kind_words)},
    {COLUMN_COUNT8("level", Ability, level)},
    {COLUMN_INT("uses", Ability, uses, UNLIMITED, INT8_MAX)},
    {COLUMN_INT("pool", Ability, pool, 0, ABILITIES_MAX - 1)},
    {COLUMN_COUNT8("last_round", Ability, last_round)},
    {COLUMN("item", Ability, item, column_text)},
    {COLUMN("item_id", Ability, item_id, column_id)},
};

static const Column talent_columns[] = {
    {COLUMN_WORD("skill", Talent, skill, skill_words)},
    {COLUMN_INT("chance", Talent, chance, -9999, 9999)},
    {COLUMN_COUNT8("per_level", Talent, per_level)},
    {COLUMN_COUNT8("range", Talent, range)},
    {COLUMN_COUNT8("amount", Talent, amount)},
    {COLUMN_COUNT8("uses", Talent, uses)},
    {COLUMN("affect", Talent, affect.id, column_id)},
};

const Schema profile_schema = {SCHEMA("creature", Profile, profile_columns)};
const Schema weapon_set_schema = {SCHEMA("weapon set", WeaponSet, weapon_set_columns)};
const Schema ability_schema = {SCHEMA("ability", Ability, ability_columns)};
const Schema talent_schema = {SCHEMA("talent", Talent, talent_columns)};

const Talent *profile_talent(const Profile *profile, Skill skill)
{
    for (int i = 0; i < profile->talent_count; i++) {
        if (profile->talents[i].skill == skill) {
            return &profile->talents[i];
        }
    }
    return NULL;
}

Figure profile_figure(const Profile *profile, int set)
{
    Figure figure = profile->figure;
    if (figure.is_doll) {
        text_copy(figure.weapon, sizeof figure.weapon, profile->sets[set].art);
        figure.has_shield = profile->sets[set].has_shield;
    }
    return figure;
}

bool profile_equal(const Profile *a, const Profile *b)
{
    bool equal = schema_rows_equal(&profile_schema, a, b) && a->set_count == b->set_count &&
                 a->ability_count == b->ability_count && a->affect_count == b->affect_count &&
                 a->talent_count == b->talent_count;
    for (int i = 0; equal && i < a->set_count; i++) {
        equal = schema_rows_equal(&weapon_set_schema, &a->sets[i], &b->sets[i]);
    }
    for (int i = 0; equal && i < a->ability_count; i++) {
        equal = schema_rows_equal(&ability_schema, &a->abilities[i], &b->abilities[i]);
    }
    for (int i = 0; equal && i < a->affect_count; i++) {
        equal = strcmp(a->affects[i].id, b->affects[i].id) == 0;
    }
    for (int i = 0; equal && i < a->talent_count; i++) {
        equal = schema_rows_equal(&talent_schema, &a->talents[i], &b->talents[i]);
    }
    return equal;
}
