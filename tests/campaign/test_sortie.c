#include "battle/event.h"
#include "support/campaigns.h"
#include "support/test.h"

#include "campaign/stash.h"
#include "campaign/vigour.h"
#include "party/gear.h"

static const Encounter *first_battle(void)
{
    return &test_catalogue()->encounters[0];
}

static int foes_in(const Battle *battle)
{
    return battle->standing[SIDE_SECOND];
}

TEST(a_first_win_pays_its_prize_and_a_second_only_its_foes)
{
    Campaign campaign = test_ready_campaign();
    const Campaign before = campaign;
    assert_int_equal(campaign.party.heroes[0].score, 25000);
    assert_true(test_win(&campaign, first_battle()).is_first_win);
    assert_int_equal(campaign.gold, before.gold + first_battle()->gold);
    assert_int_equal(campaign.party.heroes[0].score, 25000 + first_battle()->award);
    assert_true(campaign.stash_count > 0);

    const Campaign paid = campaign;
    Battle *battle = test_sortie(&campaign, first_battle());
    Creature *foe = &battle->creatures[battle->creature_count - 1];
    foe->status = STATUS_DEAD;
    foe->has_fallen = true;
    const Reward reward = test_settle(&campaign, SIDE_FIRST);
    assert_int_equal(campaign.gold, paid.gold);
    assert_int_equal(campaign.stash_count, paid.stash_count);
    assert_between(reward.foes_score * PARTY_MAX - foe->profile->score, 0, PARTY_MAX - 1);
    assert_int_equal(campaign.party.heroes[0].score,
                     paid.party.heroes[0].score + reward.foes_score);
}

TEST(a_result_is_settled_once_and_only_when_the_battle_is_over)
{
    Campaign campaign = test_ready_campaign();
    const Battle *battle = test_sortie(&campaign, first_battle());
    Reward reward;
    Error error;
    assert_false(sortie_settle(&campaign, battle, &reward, &error));
    assert_false(vigour_rest(&campaign, &error));
    assert_contains(error.message, "in the middle of");
    test_settle(&campaign, SIDE_FIRST);
    const Campaign settled = campaign;
    assert_false(sortie_settle(&campaign, battle, &reward, &error));
    assert_campaigns_equal(&campaign, &settled);
}

TEST(a_loss_or_a_draw_leaves_the_party_as_it_set_out)
{
    static const int winners[] = {SIDE_SECOND, NONE};
    Campaign campaign = test_ready_campaign();
    campaign.vigours[1].wounds = 7;
    Campaign expected = campaign;
    for (int i = 0; i < COUNT_OF(winners); i++) {
        Battle *battle = test_sortie(&campaign, first_battle());
        assert_int_equal(battle->creatures[1].hp, battle->creatures[1].profile->max_hp - 7);
        battle->creatures[0].status = STATUS_DEAD;
        battle->creatures[1].hp = 1;
        assert_false(test_settle(&campaign, winners[i]).is_won);
        expected.battles_fought++;
        assert_campaigns_equal(&campaign, &expected);
    }
}

TEST(the_dying_come_round_and_the_dead_stay_behind_but_share_the_score)
{
    Campaign campaign = test_ready_campaign();
    Battle *battle = test_sortie(&campaign, first_battle());
    battle->creatures[0].status = STATUS_STONE;
    battle->creatures[1].status = STATUS_DYING;
    battle->creatures[1].hp = -4;
    test_settle(&campaign, SIDE_FIRST);
    assert_int_equal(campaign.vigours[0].status, STATUS_STONE);
    assert_int_equal(vigour_reserves(&campaign, 1).hp.now, 1);

    battle = test_sortie(&campaign, campaign_next_required(&campaign));
    assert_string_equal(battle->creatures[0].profile->name, campaign.party.heroes[1].name);
    assert_int_equal(battle->creatures[0].hp, 1);
    assert_int_equal(test_settle(&campaign, SIDE_FIRST).fighters.count, PARTY_MAX - 1);
    assert_int_equal(campaign.party.heroes[0].score, campaign.party.heroes[1].score);
}

TEST(a_potion_that_is_drunk_is_gone)
{
    Hero hero = test_hero("human", 5);
    hero.pack[hero.pack_count++] = (Gear){.item = test_item("potion-of-healing"), .count = 3};
    Campaign campaign = test_lone_campaign(hero);
    Creature *drinker = &test_sortie(&campaign, first_battle())->creatures[0];
    for (int i = 0; i < drinker->profile->ability_count; i++) {
        drinker->uses[i] = (int8_t)(drinker->uses[i] - (drinker->uses[i] == 3));
    }
    test_settle(&campaign, SIDE_FIRST);
    assert_int_equal(gear_charges(campaign.party.heroes[0].pack[0]), 2);
}

TEST(what_is_stolen_is_brought_home)
{
    Campaign campaign = test_ready_campaign();
    Battle *battle = test_sortie(&campaign, first_battle());
    const CreatureId last = (CreatureId)(battle->creature_count - 1);
    const Item *weapon = test_item(battle->creatures[last].profile->sets[0].name);
    battle_apply(battle, &(Event){EVENT_DISARMED, last, .disarmed = {0}});
    battle_apply(battle, &(Event){EVENT_ROBBED, (CreatureId)(last - 1), .robbed = {NONE, 70}});
    const int gold = campaign.gold;
    assert_int_equal(test_settle(&campaign, SIDE_FIRST).stolen_gold, 70);
    assert_int_equal(campaign.gold, gold + first_battle()->gold + 70);
    assert_ptr_equal(campaign.stash[0].gear.item, weapon);
}

TEST(a_run_has_no_camp_and_falling_back_starts_it_again)
{
    Campaign campaign = test_ready_campaign();
    const Encounter *start = test_run_start();
    const Encounter *sequel = campaign_sequel(&campaign, start);
    test_march_to(&campaign, start);
    test_sortie(&campaign, start)->creatures[PARTY_MAX - 1].mana -= 9;
    test_settle(&campaign, SIDE_FIRST);
    Error error;
    assert_false(vigour_rest(&campaign, &error));
    assert_contains(error.message, "no camp before");
    assert_false(campaign_can_fight(&campaign, first_battle(), NULL));
    const Creature *wizard = &test_sortie(&campaign, sequel)->creatures[PARTY_MAX - 1];
    assert_int_equal(wizard->mana, wizard->profile->max_mana - 9);
    test_settle(&campaign, SIDE_SECOND);

    assert_true(campaign_fall_back(&campaign, NULL));
    assert_true(vigour_rest(&campaign, NULL));
    assert_false(campaign_can_fight(&campaign, sequel, &error));
    assert_contains(error.message, start->name);
    assert_int_equal(test_win(&campaign, start).gold, 0);
    assert_true(test_win(&campaign, sequel).is_first_win);
}

TEST(the_required_battles_alone_end_every_chapter_in_turn)
{
    const Catalogue *catalogue = test_catalogue();
    Campaign campaign = test_ready_campaign();
    assert_false(campaign_can_fight(&campaign, &catalogue->encounters[1], NULL));
    int chapters = 0;
    while (campaign_frontier(&campaign) != NULL) {
        assert_ptr_equal(campaign_chapter(&campaign), &catalogue->chapters[chapters]);
        chapters += test_win(&campaign, campaign_next_required(&campaign)).ends_chapter;
    }
    assert_int_equal(chapters, 6);
    for (int i = 0; i < campaign.row->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        assert_int_equal(campaign_has_won(&campaign, encounter), !encounter->is_optional);
        assert_true(campaign_can_fight(&campaign, encounter, NULL));
    }
}

static bool has_guests(const Encounter *encounter)
{
    return encounter->guests.count > 0;
}

TEST(guests_fight_for_one_battle)
{
    Campaign campaign = test_ready_campaign();
    const Encounter *encounter = test_encounter_that(has_guests);
    test_march_to(&campaign, encounter);
    assert_int_equal(test_sortie(&campaign, encounter)->standing[SIDE_FIRST],
                     PARTY_MAX + squads_size(&encounter->guests));
    test_settle(&campaign, SIDE_FIRST);
    assert_int_equal(test_sortie(&campaign, first_battle())->standing[SIDE_FIRST], PARTY_MAX);
}

TEST(difficulty_changes_the_number_of_foes)
{
    int foes[DIFFICULTY_COUNT];
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Campaign campaign = test_ready_campaign();
        campaign.difficulty = difficulty;
        foes[difficulty] = foes_in(test_sortie(&campaign, first_battle()));
    }
    assert_true(foes[DIFFICULTY_EASY] < foes[DIFFICULTY_NORMAL]);
    assert_true(foes[DIFFICULTY_NORMAL] < foes[DIFFICULTY_HARD]);
}

TEST(the_partys_death_rule_and_level_table_apply)
{
    Party party = test_ready_party();
    Campaign usual = test_campaign(&party);
    const int usual_hp = test_sortie(&usual, first_battle())->creatures[0].hp;
    party.rules.death_rule = DEATH_BELOW_ZERO;
    party.rules.levels = hero_tables_levels(&test_catalogue()->heroes, "crossfire", NULL);
    Campaign campaign = test_campaign(&party);
    const Creature *leader = &test_sortie(&campaign, first_battle())->creatures[0];
    assert_int_equal(leader->profile->death_rule, DEATH_BELOW_ZERO);
    assert_true(campaign_reckoning(&campaign, 0).level > campaign_reckoning(&usual, 0).level);
    assert_true(leader->hp > usual_hp);
}

TEST(loot_is_sold_when_the_stash_is_full)
{
    Campaign campaign = test_ready_campaign();
    while (stash_add(&campaign, find_of_item(test_item("dagger")), NULL)) {
    }
    const int gold = campaign.gold;
    const Reward reward = test_win(&campaign, first_battle());
    assert_true(reward.overflow_gold > 0);
    assert_int_equal(campaign.gold, gold + reward.gold + reward.overflow_gold);
}
