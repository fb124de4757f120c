/* Weapons, armour and magic items. They come from three tables into one list, so an id names one
 * item whatever its kind. */
#ifndef CONTENT_ITEM_H
#define CONTENT_ITEM_H

#include "base/dice.h"
#include "content/hero_tables.h"
#include "content/reference.h"
#include "content/traits.h"

enum {
    ITEM_TEXT_SIZE = 320
};

typedef enum {
    ITEM_MELEE,
    ITEM_MELEE_OR_THROWN,
    ITEM_THROWN,
    ITEM_LAUNCHER,
    ITEM_AMMUNITION,
    ITEM_ARMOUR,
    ITEM_BRACERS, /* stand in for armour; the better counts */
    ITEM_SHIELD,
    ITEM_RING,    /* its AC is lost under magic armour */
    ITEM_WORN,    /* clothing, which a ban on armour covers */
    ITEM_TRINKET, /* works from the pack, for anyone */
    ITEM_POTION,
    ITEM_WAND,
    ITEM_SCROLL,
} ItemKind;

/* What a launcher shoots, or what ammunition is. A launcher with none never runs out. */
typedef enum {
    AMMUNITION_NONE,
    AMMUNITION_ARROW,
    AMMUNITION_QUARREL,
} Ammunition;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char art[ID_SIZE]; /* a weapon's or armour's part of the paper doll; otherwise an icon */
    bool has_own_icon; /* named by its id; with none, it goes by `art` */
    ItemKind kind;
    int8_t plus;
    int16_t weight; /* coins, for one piece */
    int32_t cost;   /* gold, for a bundle; 0 when it is not sold */
    int8_t bundle;
    bool is_common;   /* among the first dozen that a shop shows */
    Reference affect; /* its bearer has this; on a weapon, only for that weapon's blows */

    /* Weapons. */
    char text[ITEM_TEXT_SIZE]; /* a line about it, or nothing */
    Dice small_dice;
    Dice large_dice;
    Tags tags;
    int8_t hands;
    int8_t range;
    int8_t rate; /* shots a round */
    Ammunition ammunition;
    bool uses_strength;
    bool uses_dexterity;
    bool can_backstab;
    bool suits_elves;
    bool is_unique;   /* a hero has one bundle of it to throw, and not several */
    bool is_conjured; /* exists only while its wielder has `affect` */

    /* Protection. AC figures are before `plus`, which improves them. */
    int8_t ac;       /* armour and bracers: the wearer's AC */
    int8_t ac_bonus; /* the rest */
    int8_t arm;      /* Crossfire's percentage, for heroes */
    int8_t move;     /* the most that its wearer moves; 0 is no limit */
    int8_t save_bonus;

    /* Changes a hero's stat, by an amount that goes by the stat's own value. */
    Stat stat;
    Ladder stat_bonus;

    /* Potions, wands and scrolls. */
    Reference spell;
    int8_t charges;
} Item;

/* Items work at this level, as do the powers of creatures with no casting class. */
enum {
    ITEM_CASTER_LEVEL = 6
};

extern const Schema weapon_schema;
extern const Schema armour_schema;
extern const Schema magic_item_schema;
extern const Vocabulary item_kind_words;

static inline bool item_is_weapon(const Item *item)
{
    return item->kind <= ITEM_LAUNCHER;
}

static inline bool item_shoots(const Item *launcher, const Item *ammunition)
{
    return launcher->kind == ITEM_LAUNCHER && ammunition->kind == ITEM_AMMUNITION &&
           launcher->ammunition == ammunition->ammunition;
}

/* Armour's limit on movement, eased if it is magical; 0 is no limit. */
int item_move_limit(const Item *armour);

/* "Dex +1 below 18". Returns false, with no text, for an item that changes no stat. */
bool item_describe_stat(const Item *item, char *buffer, size_t size);

#endif
