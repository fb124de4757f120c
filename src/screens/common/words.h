/* Numbers and lists as the screens put them. The text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_WORDS_H
#define SCREENS_COMMON_WORDS_H

#include "party/party.h"
#include "ui/ui.h"

const char *words_number(Ui *ui, int number); /* with a true minus sign */
const char *words_signed(Ui *ui, int number); /* "+3", or a dot for 0 */
const char *words_capitalised(Ui *ui, const char *text);
const char *words_of_set(Ui *ui, const Vocabulary *vocabulary, uint32_t set);
const char *words_death_rule(DeathRule rule);

/* In brief, and without those that every class has. */
void words_of_skills(const Catalogue *catalogue, Skills skills, char *buffer, size_t size);

#endif
