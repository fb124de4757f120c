#include "content/item.h"

#include <string.h>

enum {
    MAGIC_ARMOUR_EXTRA_MOVE = 3
};

static const char *const kinds[] = {
    "melee",   "melee_or_thrown", "thrown", "launcher", "ammunition",
    "armour",  "bracers",         "shield", "ring",     "worn",
    "trinket", "potion",          "wand",   "scroll"};
static const char *const ammunitions[] = {"none", "arrow", "quarrel"};

const Vocabulary item_kind_words = VOCABULARY(kinds);
static const Vocabulary ammunition_words = VOCABULARY(ammunitions);

/* clang-format off */
#define SHARED_COLUMNS \
    {COLUMN("id", Item, id, column_id)}, \
    {COLUMN("name", Item, name, column_text), .is_required = true}, \
    {COLUMN_WORD("kind", Item, kind, item_kind_words), .is_required = true}, \
    {COLUMN("art", Item, art, column_id)}, \
    {COLUMN_INT("weight", Item, weight, 0, 9999)}, \
    {COLUMN_INT("cost", Item, cost, 0, 1000000)}, \
    {COLUMN("affect", Item, affect.id, column_id)}
/* clang-format on */

static const Column weapon_columns[] = {
    SHARED_COLUMNS,
    {COLUMN("small", Item, small_dice, column_dice)},
    {COLUMN("large", Item, large_dice, column_dice)},
    {COLUMN_INT("plus", Item, plus, -9, 9)},
    {COLUMN_WORDS("tags", Item, tags, tag_words)},
    {COLUMN_INT("hands", Item, hands, 0, 2)},
    {COLUMN_INT("range", Item, range, 1, 96)},
    {COLUMN_INT("rate", Item, rate, 1, 20)},
    {COLUMN_WORD("ammunition", Item, ammunition, ammunition_words)},
    {COLUMN("strength", Item, uses_strength, column_bool)},
    {COLUMN("dexterity", Item, uses_dexterity, column_bool)},
    {COLUMN("backstab", Item, can_backstab, column_bool)},
    {COLUMN("elven", Item, suits_elves, column_bool)},
    {COLUMN("unique", Item, is_unique, column_bool)},
    {COLUMN("conjured", Item, is_conjured, column_bool)},
    {COLUMN_INT("bundle", Item, bundle, 1, 100)},
    {COLUMN("common", Item, is_common, column_bool)},
    {COLUMN("text", Item, text, column_text)},
};

static const Column armour_columns[] = {
    SHARED_COLUMNS,
    {COLUMN_INT("ac", Item, ac, -10, 10)},
    {COLUMN_INT("ac_bonus", Item, ac_bonus, 0, 10)},
    {COLUMN_INT("plus", Item, plus, -9, 9)},
    {COLUMN_INT("arm", Item, arm, 0, 90)},
    {COLUMN_INT("move", Item, move, 0, 48)},
    {COLUMN("common", Item, is_common, column_bool)},
};

static const Column magic_item_columns[] = {
    SHARED_COLUMNS,
    {COLUMN_INT("ac_bonus", Item, ac_bonus, -10, 10)},
    {COLUMN_INT("save_bonus", Item, save_bonus, -10, 10)},
    {COLUMN_WORD("stat", Item, stat, stat_words)},
    {COLUMN_LADDER("stat_bonus", Item, stat_bonus, -STAT_MAX, STAT_MAX)},
    {COLUMN("spell", Item, spell.id, column_id)},
    {COLUMN_INT("charges", Item, charges, 1, 120)},
};

/* A mod that gives an old item another `art` wants it to look like that. */
static void settle_icon(Item *item, const Item *before)
{
    const bool is_new = strcmp(item->id, before->id) != 0;
    item->has_own_icon = is_new || (before->has_own_icon && strcmp(item->art, before->art) == 0);
}

/* The line about a weapon is not true of one that is only `like` it. */
static void imply_weapon(void *row, const void *before, Given given)
{
    Item *weapon = row;
    if (strcmp(weapon->id, ((const Item *)before)->id) != 0 && !given_has(given, "text")) {
        memset(weapon->text, 0, sizeof weapon->text);
    }
}

static bool settle_weapon(void *row, const void *before, Error *error)
{
    Item *weapon = row;
    settle_icon(weapon, before);
    weapon->range = (int8_t)int_max(weapon->range, 1);
    weapon->rate = (int8_t)int_max(weapon->rate, 1);
    weapon->bundle = (int8_t)int_max(weapon->bundle, 1);
    if ((weapon->tags & TAGS_ATTACK_TYPES) == 0) {
        weapon->tags |= TAG_PHYSICAL;
    }
    if (weapon->large_dice.count == 0 && weapon->large_dice.bonus == 0) {
        weapon->large_dice = weapon->small_dice;
    }
    return weapon->kind <= ITEM_AMMUNITION ||
           error_set(error, "\"%s\" is not a kind of weapon", kinds[weapon->kind]);
}

static bool settle_armour(void *row, const void *before, Error *error)
{
    Item *armour = row;
    settle_icon(armour, before);
    return (armour->kind >= ITEM_ARMOUR && armour->kind <= ITEM_SHIELD) ||
           error_set(error, "\"%s\" is not a kind of armour", kinds[armour->kind]);
}

static bool settle_magic_item(void *row, const void *before, Error *error)
{
    Item *item = row;
    settle_icon(item, before);
    item->charges = (int8_t)int_max(item->charges, 1);
    if (item->kind >= ITEM_POTION && item->spell.id[0] == '\0') {
        return error_set(error, "a %s needs a spell", kinds[item->kind]);
    }
    return item->kind >= ITEM_RING ||
           error_set(error, "a %s belongs among the weapons or armour", kinds[item->kind]);
}

const Schema weapon_schema = {SCHEMA("weapon", Item, weapon_columns), .imply = imply_weapon,
                              .settle = settle_weapon};
const Schema armour_schema = {SCHEMA("armour", Item, armour_columns), .settle = settle_armour};
const Schema magic_item_schema = {SCHEMA("item", Item, magic_item_columns),
                                  .settle = settle_magic_item};

int item_move_limit(const Item *armour)
{
    return armour->move > 0 && armour->plus > 0 ? armour->move + MAGIC_ARMOUR_EXTRA_MOVE
                                                : armour->move;
}

bool item_describe_stat(const Item *item, char *buffer, size_t size)
{
    const Ladder *ladder = &item->stat_bonus;
    buffer[0] = '\0';
    for (int i = 0; i < ladder->count; i++) {
        if (ladder->steps[i].value == 0) {
            continue;
        }
        text_append(buffer, size, "%s %+d", buffer[0] == '\0' ? stat_name(item->stat) : ",",
                    ladder->steps[i].value);
        if (i + 1 < ladder->count) {
            text_append(buffer, size, " below %d", ladder->steps[i + 1].from);
        } else if (i > 0) {
            text_append(buffer, size, " from %d", ladder->steps[i].from);
        }
    }
    return buffer[0] != '\0';
}
