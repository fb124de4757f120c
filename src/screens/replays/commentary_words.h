/* What the review's panels say. The text lasts until the screen is next described. */
#ifndef SCREENS_REPLAYS_COMMENTARY_WORDS_H
#define SCREENS_REPLAYS_COMMENTARY_WORDS_H

#include "screens/replays/commentary.h"

/* "Your chance", or that of a side by name. */
const char *commentary_whose_chance(const Commentary *commentary, Ui *ui);

/* What the chance means. */
const char *commentary_meaning(const Commentary *commentary, Ui *ui);

/* "Round 3: Brannoc", "The opening" */
const char *commentary_heading(const Commentary *commentary, Ui *ui, int swing);

/* "62% to 35%" */
const char *commentary_change(const Commentary *commentary, Ui *ui, int swing);

/* "Your chance: 62% to 35%", and once the review is whole, after the separator, "The choice −12,
 * the dice −15". */
const char *commentary_account(const Commentary *commentary, Ui *ui, int swing,
                               const char *separator);

/* "Your chance: 17%, but could have been 71%". Both are before any dice. */
const char *commentary_comparison(const Commentary *commentary, Ui *ui, const Mistake *mistake);

/* A chance, or a change in one, in whole points. */
int points_of(double chance);

/* The heading, what was played, and the account. */
const char *commentary_tip(const Commentary *commentary, Ui *ui, const Remark *remark);

#endif
