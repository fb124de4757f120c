/* One hero: the choices that a player makes. Everything that follows from them is in its Sheet.
 * A Hero is a plain value that borrows rows of the catalogue. */
#ifndef PARTY_HERO_H
#define PARTY_HERO_H

#include "battle/geometry.h"
#include "content/catalogue.h"
#include "party/roll.h"

typedef enum {
    SLOT_WEAPON,
    SLOT_SECOND_WEAPON,
    SLOT_MISSILE,
    SLOT_ARMOUR,
    SLOT_SHIELD,
    SLOT_COUNT,
} Slot;

enum {
    PACK_MAX = 10,
    GEAR_PLUS_MAX = 9,
    GEAR_COUNT_MAX = 20,
    SPELLBOOK_MAX = 56,
    HERO_ASIDE_MAX = SLOT_COUNT + PACK_MAX + SPELLBOOK_MAX + PERKS_MAX,
};

typedef struct {
    const Item *item; /* NULL for none */
    int8_t plus;      /* on top of the item's own */
    int8_t count;
    int8_t spent;      /* charges or missiles gone from the last piece */
    bool is_makeshift; /* nobody chose it: it stands in for what the purse could not pay for */
} Gear;

/* Read it with spellbook_of (party/spellbook.h). */
typedef struct {
    bool is_own; /* otherwise it is empty, and the hero knows what its class suggests */
    int count;
    const Spell *spells[SPELLBOOK_MAX];
} Spellbook;

/* A spell, a perk or a piece of gear known only by its id, since its row may be missing. */
typedef struct {
    char id[ID_SIZE];
    bool is_spell;
    bool is_perk;
    int8_t plus; /* these three as in Gear */
    int8_t count;
    int8_t spent;
    Slot slot; /* SLOT_COUNT for the pack */
} Belonging;

typedef struct {
    char name[NAME_SIZE];
    const HeroClass *hero_class;
    Roll roll;
    uint32_t seed;      /* settles the dice of every level, and the draw of a random skill */
    Skill random_skill; /* as it was saved; SKILL_RANDOM until then. See hero_random_skill. */
    int64_t score;
    Look look;
    bool has_station;
    Station station; /* where its player last put it before a battle */
    Gear gear[SLOT_COUNT];
    Gear pack[PACK_MAX]; /* potions, wands, scrolls, magic ammunition and worn magic */
    int pack_count;
    Spellbook spells;
    int perk_count;
    const Perk *perks[PERKS_MAX]; /* in the order taken; see party/perks.h */
    int aside_count;
    Belonging aside[HERO_ASIDE_MAX]; /* what the tables in use deny it; see party/refit.h */
} Hero;

/* A hero named after its class, with no score and no gear. Fails if the class is refused. */
bool hero_make(Hero *hero, const HeroClass *hero_class, const Roll *roll, uint64_t seed,
               Error *error);

/* Its roll with its class's modifier, and any magic in its pack, kept within a stat's limits. */
int hero_stat(const Hero *hero, Stat stat);

/* The one that it was saved with, or else a draw from those that its class lacks. SKILL_RANDOM if
 * it has none. */
Skill hero_random_skill(const Hero *hero);

/* Its class's, with a random skill replaced by the one that it drew. */
Skills hero_skills(const Hero *hero);

const Calling *hero_calling(const Catalogue *catalogue, const Hero *hero);

/* NULL if the table has no row for its calling. */
const LevelRow *hero_level_row(const LevelTable *levels, const Hero *hero, Error *error);

/* 1 if the table has no row for its calling. */
int hero_level(const LevelTable *levels, const Hero *hero);

/* For a hero or a party: UTF-8, not blank, with no control characters, and not too long. */
bool name_check(const char *name, Error *error);

#endif
