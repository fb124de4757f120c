#include "battle/profile.h"

#include <string.h>

static const char *const death_rules[] = {"at_zero", "bleeding", "below_zero"};
static const char *const ability_kinds[] = {"memorised", "mana",   "grace",
                                            "item",      "potion", "power"};
static const Vocabulary death_rule_words = VOCABULARY(death_rules);
static const Vocabulary ability_kind_words = VOCABULARY(ability_kinds);

#define FIELD_INT8(column, Row, member) FIELD_INT(column, Row, member, INT8_MIN, INT8_MAX)
#define FIELD_COUNT8(column, Row, member) FIELD_INT(column, Row, member, 0, INT8_MAX)

static const Field profile_fields[] = {
    {FIELD("id", Profile, id, field_id)},
    {FIELD("name", Profile, name, field_text)},
    {FIELD("title", Profile, title, field_text)},
    {FIELD("hero", Profile, is_hero, field_bool)},
    {FIELD("art", Profile, figure.art, field_id)},
    {FIELD_WORD("footprint", Profile, figure.footprint, footprint_words)},
    {FIELD("doll", Profile, figure.is_doll, field_bool)},
    {FIELD_COUNT8("head", Profile, figure.look.head)},
    {FIELD_COUNT8("hair", Profile, figure.look.hair)},
    {FIELD_COUNT8("skin", Profile, figure.look.skin)},
    {FIELD_COUNT8("cloth", Profile, figure.look.cloth)},
    {FIELD_COUNT8("accent", Profile, figure.look.accent)},
    {FIELD("bareheaded", Profile, figure.look.is_bareheaded, field_bool)},
    {FIELD("armour_art", Profile, figure.armour, field_id)},
    {FIELD("large", Profile, is_large, field_bool)},
    {FIELD_WORDS("flags", Profile, flags, flag_words)},
    {FIELD_INT("hp", Profile, max_hp, 1, 9999)},
    {FIELD_COUNT8("level", Profile, level)},
    {FIELD_INT8("rear_ac", Profile, rear_ac)},
    {FIELD_INT("move", Profile, move, 0, 48)},
    {FIELD_INT8("initiative", Profile, initiative_bonus)},
    {FIELD_COUNT8("morale", Profile, morale)},
    {FIELD_COUNT8("int", Profile, intelligence)},
    {FIELD_INT8("save_poison", Profile, saves[SAVE_POISON])},
    {FIELD_INT8("save_petrify", Profile, saves[SAVE_PETRIFY])},
    {FIELD_INT8("save_wand", Profile, saves[SAVE_WAND])},
    {FIELD_INT8("save_breath", Profile, saves[SAVE_BREATH])},
    {FIELD_INT8("save_spell", Profile, saves[SAVE_SPELL])},
    {FIELD_INT8("save_bonus", Profile, save_bonus)},
    {FIELD_INT("backstab", Profile, backstab, 0, 10)},
    {FIELD_INT8("str_to_hit", Profile, strength_hit)},
    {FIELD_INT8("str_damage", Profile, strength_damage)},
    {FIELD_INT("second_attacks", Profile, second_attacks, 0, 20)},
    {FIELD("second_damage", Profile, second_damage, field_dice)},
    {FIELD_INT("score", Profile, score, 0, 1000000)},
    {FIELD_WORD("death_rule", Profile, death_rule, death_rule_words)},
    {FIELD_WORDS("immunities", Profile, immunities, tag_words)},
    {FIELD_WORDS("protections", Profile, protections, tag_words)},
    {FIELD_WORDS("vulnerabilities", Profile, vulnerabilities, tag_words)},
    {FIELD_INT("mana", Profile, max_mana, 0, 9999)},
    {FIELD_INT("grace", Profile, max_grace, 0, 9999)},
    {FIELD_INT("spell_failure", Profile, spell_failure, 0, 100)},
    {FIELD_INT("prayer_failure", Profile, prayer_failure, 0, 100)},
    {FIELD_INT("dice_max", Profile, dice_max, 0, DICE_COUNT_MAX)},
};

static const Field weapon_set_fields[] = {
    {FIELD("name", WeaponSet, name, field_text)},
    {FIELD("item_id", WeaponSet, item_id, field_id)},
    {FIELD("ammunition_id", WeaponSet, ammunition_id, field_id)},
    {FIELD("art", WeaponSet, art, field_id)},
    {FIELD("natural", WeaponSet, is_natural, field_bool)},
    {FIELD("launcher", WeaponSet, is_launcher, field_bool)},
    {FIELD("two_handed", WeaponSet, is_two_handed, field_bool)},
    {FIELD("shield", WeaponSet, has_shield, field_bool)},
    {FIELD_INT8("ac", WeaponSet, ac)},
    {FIELD_INT("arm", WeaponSet, arm, 0, 100)},
    {FIELD_INT8("thac0", WeaponSet, thac0)},
    {FIELD("small", WeaponSet, small_dice, field_dice)},
    {FIELD("large", WeaponSet, large_dice, field_dice)},
    {FIELD_INT8("plus", WeaponSet, plus)},
    {FIELD_INT8("launcher_plus", WeaponSet, launcher_plus)},
    {FIELD_WORDS("tags", WeaponSet, tags, tag_words)},
    {FIELD_INT("rate", WeaponSet, rate, 0, 40)},
    {FIELD_INT("range", WeaponSet, range, 0, MAP_SIDE_MAX)},
    {FIELD("melee", WeaponSet, is_melee, field_bool)},
    {FIELD_INT("missiles", WeaponSet, missiles, UNLIMITED, INT8_MAX)},
    {FIELD("strength", WeaponSet, uses_strength, field_bool)},
    {FIELD("backstab", WeaponSet, can_backstab, field_bool)},
    {FIELD("conjured", WeaponSet, is_conjured, field_bool)},
    {FIELD("affect", WeaponSet, affect.id, field_id)},
    {FIELD("ammunition_affect", WeaponSet, ammunition_affect.id, field_id)},
};

static const Field ability_fields[] = {
    {FIELD("spell", Ability, spell.id, field_id)},
    {FIELD_WORD("kind", Ability, kind, ability_kind_words)},
    {FIELD_COUNT8("level", Ability, level)},
    {FIELD_INT("uses", Ability, uses, UNLIMITED, INT8_MAX)},
    {FIELD_INT("pool", Ability, pool, 0, ABILITIES_MAX - 1)},
    {FIELD_COUNT8("last_round", Ability, last_round)},
    {FIELD("item", Ability, item, field_text)},
    {FIELD("item_id", Ability, item_id, field_id)},
};

static const Field talent_fields[] = {
    {FIELD_WORD("skill", Talent, skill, skill_words)},
    {FIELD_INT("chance", Talent, chance, -9999, 9999)},
    {FIELD_COUNT8("per_level", Talent, per_level)},
    {FIELD_COUNT8("range", Talent, range)},
    {FIELD_COUNT8("amount", Talent, amount)},
    {FIELD_COUNT8("uses", Talent, uses)},
    {FIELD("affect", Talent, affect.id, field_id)},
};

const Schema profile_schema = {SCHEMA("creature", Profile, profile_fields)};
const Schema weapon_set_schema = {SCHEMA("weapon set", WeaponSet, weapon_set_fields)};
const Schema ability_schema = {SCHEMA("ability", Ability, ability_fields)};
const Schema talent_schema = {SCHEMA("talent", Talent, talent_fields)};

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
