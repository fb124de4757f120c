/* Numbers and lists as the screens put them. The text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_WORDS_H
#define SCREENS_COMMON_WORDS_H

#include "campaign/campaign.h"
#include "ui/ui.h"

const char *words_number(Ui *ui, int number); /* with a true minus sign */
const char *words_signed(Ui *ui, int number); /* "+3", or a dot for 0 */
const char *words_capitalised(Ui *ui, const char *text);
const char *words_of_set(Ui *ui, const Vocabulary *vocabulary, uint32_t set);
const char *words_death_rule(DeathRule rule);

/* In brief, and without those that every class has. */
void words_of_skills(const Catalogue *catalogue, Skills skills, char *buffer, size_t size);

/* "12,500" */
const char *words_amount(Ui *ui, int64_t number);

/* "1 day", "3 days" */
const char *words_count(Ui *ui, int count, const char *noun);

/* "Defeat every foe" */
const char *words_goal(Ui *ui, const Catalogue *catalogue, const Encounter *encounter);

/* "Chapter 2: The Salt Road" */
const char *words_chapter(Ui *ui, const Chapter *chapter);

/* The same for the chapter that the party is in, until it has finished. */
const char *words_progress(Ui *ui, const Campaign *campaign);

const char *words_difficulty(Ui *ui, Difficulty difficulty);

/* "Potion of Healing × 2", "Wand of Fireballs (7)" */
const char *words_gear(Ui *ui, Gear gear);

/* A hero's hit points, mana, grace and food: a tooltip. */
const char *words_vigour(Ui *ui, const Campaign *campaign, int hero);

#endif
