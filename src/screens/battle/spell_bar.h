/* The bar from which the active creature picks a spell, an item or a skill: what it lists, in which
 * places, and where its focus is. spell_bar_view.c lays it out. */
#ifndef SCREENS_BATTLE_SPELL_BAR_H
#define SCREENS_BATTLE_SPELL_BAR_H

#include "screens/battle/preview.h"

typedef enum {
    ABILITIES_SPELLS, /* and powers and moves */
    ABILITIES_ITEMS,
    ABILITIES_SKILLS,
} AbilityGroup;

enum {
    SPELL_BAR_ROWS_MAX = 4
};

typedef struct {
    int index; /* of the ability, or of the talent */
    const char *name;
    const char *icon;
    Refusal refusal;
    const char *family; /* "Mage", "Potions": those of one family and level stand together */
    int level;          /* 0 if it has none */
    int order;
    int column;
    int row;
} Choice;

typedef struct {
    bool is_open;
    AbilityGroup group;
    int slot; /* the quick slot that is being set, or NONE */
    char search[NAME_SIZE];
    int rows; /* the same whatever is searched for */
    int columns;
    int count;
    Choice choices[ABILITIES_MAX]; /* those that the search finds, column by column */
    int focus;                     /* a place among them; NONE if there are none */
} SpellBar;

bool ability_is_in_group(const Ability *ability, AbilityGroup group);

/* The focus starts on the choice with the index `wished`, or else the first that is allowed. */
void spell_bar_open(SpellBar *bar, const Previewer *previewer, AbilityGroup group, int wished);

/* Keeps the choices that have each word of the search in their name, family or level, and puts the
 * focus on the best match. */
void spell_bar_search(SpellBar *bar, const Previewer *previewer, const char *search);

/* Up and down go through every choice in order, and all four ways come round again. */
void spell_bar_step(SpellBar *bar, Direction direction);

bool choices_stand_together(const Choice *a, const Choice *b);

#endif
