/* What a player reads of a perk. */
#ifndef CONTENT_PERK_WORDS_H
#define CONTENT_PERK_WORDS_H

#include "content/explanation.h"

/* What it does for a hero of that level, or at any level if that is 0. */
Explanation explain_perk(const Catalogue *catalogue, const Perk *perk, int level);

/* "spellcasting or praying" */
Explanation explain_any_skill(const Catalogue *catalogue, Skills skills);

/* Who may take it: "Level 6. Fighter, Paladin or Monk. Needs praying. After Shove." */
Explanation explain_perk_needs(const Catalogue *catalogue, const Perk *perk);

#endif
