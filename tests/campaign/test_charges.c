/* What a battle used or stole is known by id, whatever it is called. */
#include "support/campaigns.h"

#include "battle/event.h"
#include "party/gear.h"
#include "support/mods.h"

static Catalogue *namesakes;

static int load_namesakes(void **state)
{
    (void)state;
    namesakes = test_mod("namesakes", "items.csv",
                         "id,like,spell\nbig-potion,potion-of-healing,extra-healing\ntwin-potion,"
                         "potion-of-healing,\n",
                         "weapons.csv",
                         "id,like,name,plus\nfine-arrow,arrow-1,Long Bow,2\nodd-sling,sling,,2\n",
                         "monsters.csv", "id,like,gear\npedlar,ogre,\"big-potion, odd-sling\"\n",
                         "encounters.csv", "id,foes\nthe-wet-dog,2 pedlar\n", NULL);
    return 0;
}

static int free_namesakes(void **state)
{
    (void)state;
    catalogue_free(namesakes);
    return 0;
}

static Gear three(const char *id)
{
    return (Gear){.item = catalogue_item(namesakes, id, NULL), .count = 3};
}

/* The first hero has a long bow, and three of each in its pack. */
static Campaign carrying(const char *first, const char *second)
{
    Party party;
    Campaign campaign;
    assert_true(party_ready(namesakes, &party, NULL));
    Hero *hero = &party.heroes[0];
    assert_true(gear_equip(hero, SLOT_MISSILE, three("long-bow").item, NULL));
    hero->pack[0] = three(first);
    hero->pack[1] = three(second);
    hero->pack_count = 2;
    assert_true(campaign_begin(&campaign, namesakes, &party, (Outset){.seed = 1}, NULL));
    return campaign;
}

static int ability_of(const Creature *creature, const char *id)
{
    for (int i = 0; i < creature->profile->ability_count; i++) {
        if (strcmp(creature->profile->abilities[i].item_id, id) == 0) {
            return i;
        }
    }
    fail_msg("%s has no %s", creature->profile->name, id);
    return 0;
}

static void only_the_potion_that_was_drunk_is_gone(void **state)
{
    (void)state;
    static const char *const DRUNK[] = {"big-potion", "twin-potion"};
    for (int i = 0; i < COUNT_OF(DRUNK); i++) {
        Campaign campaign = carrying("potion-of-healing", DRUNK[i]);
        Creature *drinker = &test_sortie(&campaign, namesakes->encounters)->creatures[0];
        drinker->uses[ability_of(drinker, DRUNK[i])]--;
        test_settle(&campaign, SIDE_FIRST);
        assert_int_equal(campaign.party.heroes[0].pack[0].count, 3);
        assert_int_equal(campaign.party.heroes[0].pack[1].count, 2);
    }
}

static void two_stacks_of_one_potion_pay_once_between_them(void **state)
{
    (void)state;
    Campaign campaign = carrying("big-potion", "big-potion");
    Creature *drinker = &test_sortie(&campaign, namesakes->encounters)->creatures[0];
    drinker->uses[ability_of(drinker, "big-potion")] -= 4;
    test_settle(&campaign, SIDE_FIRST);
    assert_int_equal(campaign.party.heroes[0].pack_count, 1);
    assert_int_equal(campaign.party.heroes[0].pack[0].count, 2);
}

static void arrows_named_like_their_bow_are_spent_only_when_shot(void **state)
{
    (void)state;
    Campaign campaign = carrying("arrow-1", "fine-arrow");
    Creature *archer = &test_sortie(&campaign, namesakes->encounters)->creatures[0];
    for (int i = 0; i < archer->profile->set_count; i++) {
        const char *shot = archer->profile->sets[i].ammunition_id;
        archer->missiles[i] = (int8_t)(archer->missiles[i] - (strcmp(shot, "arrow") == 0 ? 9 : 0) -
                                       (strcmp(shot, "fine-arrow") == 0 ? 4 : 0));
    }
    test_settle(&campaign, SIDE_FIRST);
    const Gear *pack = campaign.party.heroes[0].pack;
    assert_int_equal(gear_charges(pack[0]), gear_charges(three("arrow-1")));
    assert_int_equal(gear_charges(pack[1]), gear_charges(three("fine-arrow")) - 4);
}

static void what_is_stolen_is_not_taken_for_its_namesake(void **state)
{
    (void)state;
    Campaign campaign = carrying("arrow-1", "potion-of-healing");
    Battle *battle = test_sortie(&campaign, namesakes->encounters);
    const CreatureId last = (CreatureId)(battle->creature_count - 1);
    const int potion = ability_of(&battle->creatures[last], "big-potion");
    battle_apply(battle, &(Event){EVENT_ROBBED, last, .robbed = {(int16_t)potion, 0}});
    battle_apply(battle, &(Event){EVENT_DISARMED, (CreatureId)(last - 1), .disarmed = {1}});
    test_settle(&campaign, SIDE_FIRST);
    assert_string_equal(campaign.stash[0].gear.item->id, "odd-sling");
    assert_string_equal(campaign.stash[1].gear.item->id, "big-potion");
}

static void heroes_of_one_name_each_keep_their_own_wounds_and_potions(void **state)
{
    (void)state;
    Campaign campaign = carrying("big-potion", "arrow-1");
    campaign.party.heroes[1] = campaign.party.heroes[0];
    Creature *second = &test_sortie(&campaign, namesakes->encounters)->creatures[1];
    second->uses[ability_of(second, "big-potion")]--;
    second->hp -= 5;
    test_settle(&campaign, SIDE_FIRST);
    for (int hero = 0; hero < 2; hero++) {
        assert_int_equal(campaign.party.heroes[hero].pack[0].count, 3 - hero);
        assert_int_equal(campaign.vigours[hero].wounds, 5 * hero);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_potion_that_was_drunk_is_gone),
        cmocka_unit_test(two_stacks_of_one_potion_pay_once_between_them),
        cmocka_unit_test(arrows_named_like_their_bow_are_spent_only_when_shot),
        cmocka_unit_test(what_is_stolen_is_not_taken_for_its_namesake),
        cmocka_unit_test(heroes_of_one_name_each_keep_their_own_wounds_and_potions),
    };
    return cmocka_run_group_tests(tests, load_namesakes, free_namesakes);
}
