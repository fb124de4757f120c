/* A row of the monster table, and the bonuses of Strength and Dexterity on the monsters' scale. */
#ifndef CONTENT_MONSTER_H
#define CONTENT_MONSTER_H

#include "base/dice.h"
#include "content/figure.h"
#include "content/flags.h"
#include "content/reference.h"

/* Thousands are the score and the rest the percentile: 18(76) is 18076. */
typedef int16_t Strength;
enum {
    STRENGTH_SCALE = 1000
};

/* `ac`, `thac0` and `damage` are final: they include the readied weapon, armour and Strength. */
typedef struct {
    char id[ID_SIZE];
    char key[ID_SIZE]; /* "6:68", the published area and number; a mod's own monster has its id */
    char name[NAME_SIZE];      /* as published, for scripts; people are shown monster_name */
    char full_name[NAME_SIZE]; /* blank unless `name` is abbreviated */
    char art[ID_SIZE];
    Reference campaign; /* whose own it is, which keeps it out of lists; mostly empty */
    int16_t hp;
    int8_t ac;
    int8_t rear_ac;
    int8_t thac0;
    Dice damage;
    Footprint footprint;
    bool is_large;

    int8_t attacks; /* a round, in the first routine */
    Dice unarmed;   /* the first routine with no weapon; unused when none is readied */
    int8_t second_attacks;
    Dice second_damage;
    Reference weapon; /* readied */
    Reference armour;
    Stock gear; /* the rest; copies of the readied weapon are listed here too */
    Stock spells;
    Stock affects;

    int8_t move;
    int8_t hit_dice;
    int8_t morale;
    int8_t backstab; /* multiplier; 0 for no thief */
    int8_t saves[SAVE_KIND_COUNT];
    int8_t save_bonus;
    FlagSet flags;
    int32_t score;
    int32_t npc_exp; /* the character's own experience, as published; not a reward */

    Strength strength;
    bool strength_counts;
    int8_t dexterity;
    int8_t constitution;
    int8_t intelligence;
    int8_t wisdom;
    int8_t charisma;
    int16_t cleric_level;
    int16_t druid_level;
    int16_t fighter_level;
    int16_t paladin_level;
    int16_t ranger_level;
    int16_t magic_user_level;
    int16_t thief_level;
    int16_t monk_level;
} Monster;

/* The bonuses from a score upwards, until the next row. */
typedef struct {
    char id[ID_SIZE];
    Strength score;
    int8_t strength_to_hit;
    int8_t strength_damage;
    int8_t reaction; /* Dexterity's: initiative, and to hit with missiles */
} StatBonus;

extern const Schema monster_schema;
extern const Schema stat_bonus_schema;

static inline const char *monster_name(const Monster *monster)
{
    return monster->full_name[0] != '\0' ? monster->full_name : monster->name;
}

Figure monster_figure(const Monster *monster);

/* Reads "17", "18(76)" or "18/76"; "18/00" is 18(100). */
bool strength_parse(const char *text, Strength *strength, Error *error);
void strength_format(Strength strength, char *buffer, size_t size);

#endif
