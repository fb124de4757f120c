/* The rows from which heroes are made: classes, callings, skills, the bonuses of stats, and the
 * numbers that are ours to tune. hero_load.h fills them in. */
#ifndef CONTENT_HERO_TABLES_H
#define CONTENT_HERO_TABLES_H

#include "base/lookup.h"
#include "content/affect.h"
#include "content/figure.h"
#include "content/hero_ladder.h"
#include "content/levels.h"
#include "content/perk.h"

typedef enum {
    STAT_STR,
    STAT_DEX,
    STAT_CON,
    STAT_INT,
    STAT_WIS,
    STAT_POW,
    STAT_CHA,
    STAT_COUNT,
} Stat;

enum {
    STAT_MIN = 1,
    STAT_MAX = 30,
    ROLL_MIN = 3,
    ROLL_MAX = 18,
    PARTY_MAX = 6,
    PERKS_MAX = 15, /* of one hero */
};

/* Saves and replays know a skill by its word. */
typedef enum {
    SKILL_RANDOM,
    SKILL_MELEE_WEAPON,
    SKILL_MISSILE_WEAPON,
    SKILL_SPELLCASTING,
    SKILL_PRAYING,
    SKILL_KARATE,
    SKILL_CLAWING,
    SKILL_FLAME_TOUCH,
    SKILL_CLIMBING,
    SKILL_WOODSMAN,
    SKILL_JUMPING,
    SKILL_HIDE,
    SKILL_STEALING,
    SKILL_SINGING,
    SKILL_ORATORY,
    SKILL_MEDITATION,
    SKILL_BARGAINING,
    SKILL_SMITHERY,
    SKILL_BOWYER,
    SKILL_SENSE_MAGIC,
    SKILL_USE_MAGIC_ITEMS,
    SKILL_FIND_TRAPS,
    SKILL_REMOVE_TRAPS,
    SKILL_COUNT,
} Skill;

/* A bit for each Skill. */
typedef uint32_t Skills;

static inline Skills skill_bit(Skill skill)
{
    return 1U << (unsigned)skill;
}

static inline bool skills_have(Skills skills, Skill skill)
{
    return (skills & skill_bit(skill)) != 0;
}

/* Whether a hero can choose to use it in battle. */
static inline bool skill_is_action(Skill skill)
{
    return skill == SKILL_PRAYING || (skill >= SKILL_JUMPING && skill <= SKILL_MEDITATION) ||
           skill == SKILL_FIND_TRAPS || skill == SKILL_REMOVE_TRAPS;
}

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char icon[ID_SIZE];
    char brief[ID_SIZE];         /* for the class table; empty if every class has the skill */
    char text[DESCRIPTION_SIZE]; /* what it does */
    FlagSet flags;

    /* An unarmed attack, if `attack` names one. */
    char attack[ID_SIZE];
    Dice damage;
    Ladder damage_bonus;
    Ladder plus; /* the magic weapon that it counts as, against defences */
    Tags tags;
    Reference calling; /* whose Wc and rate it has, in place of the hero's own */

    /* A skill that is an action in battle. docs/players/skills.md says what each makes of these. */
    int8_t chance; /* per cent, with `stat` at 10 and against its own level */
    Stat stat;
    int8_t per_stat;  /* for each point above 10 */
    int8_t per_level; /* for each level that it has over the foe or the trap */
    int8_t range;
    Ladder amount;
    int8_t uses; /* in each battle; 0 for no limit */
    Reference affect;
} SkillRow;

/* Its id is the label of its row in an experience table. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Ladder wc;
    Ladder saves[SAVE_KIND_COUNT];
    Ladder rate; /* in halves of an attack a round */
    Ladder backstab;
    FlagSet flags;
    Stock affects;
} Calling;

enum {
    RESTRICTION_NO_ARMOUR = 1 << 0,
    RESTRICTION_NO_WEAPONS = 1 << 1, /* missile weapons are still allowed */
};

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char art[ID_SIZE];
    bool is_hatless; /* its art has no headgear to hide */
    char text[DESCRIPTION_SIZE];
    Reference calling;
    int8_t modifiers[STAT_COUNT];
    Skills skills;
    Tags attack_types;
    uint32_t restrictions;
    Tags immunities;
    Tags protections;
    Tags vulnerabilities;
    int8_t natural_ac;
    int16_t food;
    bool is_hardy; /* Con improves its saves against wands and spells */
    FlagSet flags;
    Stock affects;
    Stock inborn_spells;

    /* Suggestions. */
    int8_t priorities[STAT_COUNT]; /* every Stat, the most wanted first */
    Stock kit;
    Stock spells; /* the most wanted first, within each school and level */
} HeroClass;

/* What one value of a stat gives, in the column of whichever stat has that value. */
typedef struct {
    char id[ID_SIZE];
    int16_t hp;
    int16_t mana;
    int16_t grace;
    int16_t ac;
    int16_t speed; /* per cent */
    int16_t damage;
    int16_t to_hit;
    int16_t carry; /* kilograms */
    int16_t learn; /* per cent */
    int16_t buy;   /* thousandths of the list price */
    int16_t sell;
} HeroBonus;

typedef enum {
    WEARER_ANYONE,
    WEARER_ARMOURED,
    WEARER_UNARMOURED,
} Wearer;

/* An item that heroes of some levels carry, if they can use it. */
typedef struct {
    char id[ID_SIZE];
    Reference item;
    int8_t count;
    int8_t first_level;
    int8_t last_level; /* 0 for none */
    Skills skills;
    Wearer wearer;
} Supply;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    bool is_womans;
} HeroName;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Reference hero_class;
    int8_t rolls[STAT_COUNT];
    int32_t seed;
    Look look;
} ReadyHero;

/* Each is a row of hero-rules.tsv, which says what it means. */
typedef struct {
    int32_t starting_score;
    int32_t starting_cost_max;
    int32_t starting_hp;
    int32_t custom_total;
    Dice hp_dice;
    Dice mana_dice;
    Dice grace_dice;
    int32_t dice_levels;
    int32_t late_gain;
    int32_t starvation;
    Dice fist_damage;
    Ladder hardiness;

    int32_t base_move;
    int32_t speed_per_square;
    int32_t coins_per_kilogram;
    int32_t heavy_weapon_ratio;
    int32_t light_weapon_ratio;
    int32_t ammunition;
    int32_t thrown_bundles;
    Ladder weapon_plus;
    Ladder armour_plus;

    int32_t levels_per_spell_level;
    int32_t starting_spells;
    int32_t books_per_spell_level;
    int32_t spell_dice_max;
    int32_t sure_prayer_wisdom;
    int32_t prayer_failure;

    int32_t levels_per_perk;
    int32_t perk_change_cost;

    int32_t starting_gold;
    int32_t starting_gold_each;
    int32_t starting_rations;
    int32_t ration_cost;
    int32_t ration_food;
    int32_t battle_food;
    int32_t rest_hours;
    int32_t rest_food;
    int32_t rest_cost;
    int32_t temple_cost;
    int32_t identify_cost;
    int32_t book_cost;

    int32_t check_per_stat;
    int32_t check_skilled;
    int32_t check_unskilled;
} HeroRules;

/* Owns its arrays. References lead to these, and to the catalogue's items, spells and affects. */
typedef struct {
    HeroRules rules;
    SkillRow skills[SKILL_COUNT];
    HeroBonus bonuses[STAT_MAX + 1]; /* by value; the first is unused */
    HeroClass *classes;
    Calling *callings;
    Perk *perks;
    Supply *supplies;
    HeroName *names;
    ReadyHero *ready;
    LevelTable *level_tables; /* Icewind Dale's, Crossfire's, then one for each mod that has one */
    int class_count;
    int calling_count;
    int perk_count;
    int supply_count;
    int name_count;
    int ready_count;
    int level_table_count;
    int default_level_table; /* the last mod's, or else Icewind Dale's */
    Lookup perk_names;
} HeroTables;

extern const Schema hero_class_schema;
extern const Schema calling_schema;
extern const Schema skill_schema;
extern const Schema hero_bonus_schema;
extern const Schema supply_schema;
extern const Schema hero_name_schema;
extern const Schema ready_hero_schema;
extern const Schema hero_rules_schema;

extern const Vocabulary stat_words; /* "str" */
extern const Vocabulary skill_words;
extern const Vocabulary restriction_words;

/* "Str" */
const char *stat_name(Stat stat);

/* The sum of its modifiers. */
int hero_class_net(const HeroClass *hero_class);

/* Each takes an id or a display name. On failure it returns NULL, and the error says what there
 * is to choose from. */
const HeroClass *hero_tables_class(const HeroTables *tables, const char *name, Error *error);
const Perk *hero_tables_perk(const HeroTables *tables, const char *name, Error *error);
const LevelTable *hero_tables_levels(const HeroTables *tables, const char *name, Error *error);

#endif
