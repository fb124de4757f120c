/* A hero's sheet: each figure, its explanation, and the Profile that fights with those figures. */
#ifndef PARTY_SHEET_H
#define PARTY_SHEET_H

#include "party/party.h"

typedef enum {
    ENTRY_SCORE,
    ENTRY_HP,
    ENTRY_MANA,
    ENTRY_GRACE,
    ENTRY_WC,
    ENTRY_DAM,
    ENTRY_AC,
    ENTRY_ARM,
    ENTRY_SPEED,
    ENTRY_FOOD,
    ENTRY_FIRST_STAT,                                 /* ENTRY_FIRST_STAT + Stat */
    ENTRY_FIRST_SAVE = ENTRY_FIRST_STAT + STAT_COUNT, /* against poison; the rest follow */
    ENTRY_COUNT = ENTRY_FIRST_SAVE + SAVE_KIND_COUNT - SAVE_POISON,
} Entry;

enum {
    ENTRY_TEXT_SIZE = 400
};

typedef struct {
    const char *label;              /* "Wc" */
    char value[ID_SIZE];            /* "13", "13 / 21 large" */
    char sum[ENTRY_TEXT_SIZE];      /* "16 (Paladin, level 5) - 3 (Str 20) = 13" */
    char meaning[DESCRIPTION_SIZE]; /* what it does in battle */
} SheetEntry;

/* Wc, Dam, Ac and Arm are with the first weapon set in hand. */
typedef struct {
    int level;
    int64_t level_score; /* at which this level began */
    int64_t next_score;  /* 0 at the table's last level */
    int stats[STAT_COUNT];
    Skills skills;
    int hp;
    int mana;
    int grace;
    int wc;
    int ac;
    int arm;
    int dam_small;
    int dam_large;
    int speed;
    int food;
    SheetEntry entries[ENTRY_COUNT];
    Profile profile;
} Sheet;

/* Fails if the experience table has no row for the hero, or on one of a Profile's limits. */
bool sheet_make(Sheet *sheet, const Catalogue *catalogue, PartyRules rules, const Hero *hero,
                Error *error);

/* What a hero has left, between the battles of a campaign. */
typedef struct {
    int hp;
    int mana;
    int grace;
    int food;
} Remainder;

/* Rewrites the entries of a fresh sheet to show it. */
void sheet_show_remainder(Sheet *sheet, Remainder left);

/* What a stat does at that value. */
void sheet_explain_stat(const Catalogue *catalogue, Stat stat, int value, char *buffer,
                        size_t size);

/* Returned by value, so that `sheet_rate(halves).text` can be an argument. */
typedef struct {
    char text[16];
} RateText;

/* Attacks a round: "1", "1.5". */
RateText sheet_rate(int halves);

#endif
