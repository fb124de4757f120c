/* The words and passages that several sections of the Codex share. */
#ifndef SCREENS_CODEX_WRITING_H
#define SCREENS_CODEX_WRITING_H

#include "screens/codex/section.h"

/* Returned by value, so that `term_x(...).text` can be an argument. */
typedef struct {
    char text[DESCRIPTION_SIZE];
} Term;

Term term_number(int64_t number); /* "−6", "25,000" */
Term term_capitalised(const char *text);
Term term_set(const Vocabulary *vocabulary, uint32_t set); /* "fire, cold" */

Link link_to_item(const Catalogue *catalogue, int item);
Link link_to_levels(const Catalogue *catalogue, int table, int calling);

/* A link to each entry of a section that passes a test about `subject`. */
typedef bool RowTest(const Catalogue *catalogue, int row, int subject);
void write_links(Article *article, Section section, RowTest *test, int subject);

/* A link to each row of a stock, with its number of copies. SECTION_ITEMS stands for weapons and
 * armour too. */
void write_stock(Article *article, Section section, const Stock *stock);

/* Links that say what their entries do. Each passes over NONE. */
void write_affect(Article *article, int affect);
void write_spell(Article *article, int spell, const Potency *potency);

/* Each declared flag of the set, with what its row says of it. */
void write_flags(Article *article, const FlagSet *set);

/* Whether one of the effects summons that monster; holds against a declared flag of it. */
bool effects_summon(const Effects *effects, const Monster *monster);
bool effects_single_out(const Effects *effects, const Monster *monster);

/* The perks that a class can take, under their headings. */
void write_perks_of_class(Article *article, int hero_class);

/* A battle of the campaign, and where it comes. */
void write_encounter(Article *article, const Encounter *encounter);

/* Whether an affect makes its bearer's blows better against that monster in particular. */
bool affect_favours_against(const Catalogue *catalogue, int monster, int affect);

#endif
