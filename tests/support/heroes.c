#include "support/heroes.h"

#include "support/check.h"

const HeroClass *test_class(const char *id)
{
    const HeroClass *hero_class = hero_tables_class(&test_catalogue()->heroes, id, NULL);
    assert_non_null(hero_class);
    return hero_class;
}

const Perk *test_perk(const char *id)
{
    const Perk *perk = hero_tables_perk(&test_catalogue()->heroes, id, NULL);
    assert_non_null(perk);
    return perk;
}

const Item *test_item(const char *id)
{
    const Item *item = catalogue_item(test_catalogue(), id, NULL);
    assert_non_null(item);
    return item;
}

Hero test_hero(const char *class_id, int level)
{
    Roll roll;
    Hero hero;
    assert_true(roll_from_values((const int[]){14, 14, 14, 14, 14, 14, 14}, &roll, NULL));
    assert_true(hero_make(&hero, test_class(class_id), &roll, 1, NULL));
    const LevelTable *levels = party_default_rules(test_catalogue()).levels;
    hero.score = hero_level_row(levels, &hero, NULL)->scores[level - 1];
    return hero;
}

Party test_ready_party(void)
{
    Party party;
    Error error;
    if (!party_ready(test_catalogue(), &party, &error)) {
        fail_msg("%s", error.message);
    }
    return party;
}

Sheet test_sheet(const Hero *hero)
{
    Sheet sheet;
    Error error;
    if (!sheet_make(&sheet, test_catalogue(), party_default_rules(test_catalogue()), hero,
                    &error)) {
        fail_msg("%s", error.message);
    }
    return sheet;
}

Profile test_profile(const char *class_id, int level)
{
    const Hero hero = test_hero(class_id, level);
    return test_sheet(&hero).profile;
}
