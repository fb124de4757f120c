/* The spells that camp offers for nothing. */
#include "campaign/study.h"
#include "party/spellbook.h"
#include "support/campaigns.h"
#include "support/test.h"

TEST(a_new_hero_of_any_class_is_owed_nothing)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    for (int i = 0; i < tables->class_count; i++) {
        const Campaign campaign = test_lone_campaign(test_hero(tables->classes[i].id, 5));
        assert_int_equal(study_choices(&campaign, 0).count, 0);
    }
}

TEST(camp_offers_every_starting_place_that_was_left_empty)
{
    Campaign campaign = test_lone_campaign(test_hero("fireborn", 5));
    Spellbook *book = &campaign.party.heroes[0].spells;
    const int places = book->count;
    book->count = 1;
    for (Spellbook choices; (choices = study_choices(&campaign, 0)).count > 0;) {
        assert_true(study_choose(&campaign, 0, choices.spells[0], NULL));
    }
    assert_int_equal(book->count, places);
}
