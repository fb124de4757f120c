/* Heroes for tests, made from the game's own data. Each function fails the test if it cannot. */
#ifndef SUPPORT_HEROES_H
#define SUPPORT_HEROES_H

#include "party/sheet.h"
#include "support/content.h"

const HeroClass *test_class(const char *id);
const Item *test_item(const char *id);
const Perk *test_perk(const char *id);

/* With every roll 14, no gear, and the score of that level on the default table. */
Hero test_hero(const char *class_id, int level);

Party test_ready_party(void);

/* Under the default rules. */
Sheet test_sheet(const Hero *hero);

/* A test_hero as it takes the field. */
Profile test_profile(const char *class_id, int level);

#endif
