#include "campaign/sortie.h"

#include "battle/bonus_goal.h"
#include "battle/setup_triggers.h"
#include "battle/spoils.h"
#include "battle/triggers.h"
#include "campaign/charges.h"
#include "campaign/reward.h"
#include "campaign/road.h"
#include "campaign/stash.h"
#include "campaign/vigour.h"
#include "campaign/walk_over.h"
#include "party/gear.h"
#include "sim/encounter_setup.h"

#include <string.h>

static Fighters fighters_of(const Campaign *campaign)
{
    Fighters fighters = {0};
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero)) {
            fighters.heroes[fighters.count++] = hero;
        }
    }
    return fighters;
}

static Party party_of(const Campaign *campaign, Fighters fighters)
{
    Party party = campaign->party;
    for (party.count = 0; party.count < fighters.count; party.count++) {
        party.heroes[party.count] = campaign->party.heroes[fighters.heroes[party.count]];
    }
    return party;
}

static void bring_wear(const Campaign *campaign, int hero, Entrant *entrant)
{
    const Reserves reserves = vigour_reserves(campaign, hero);
    entrant->wounds = (int16_t)(reserves.hp.most - reserves.hp.now);
    entrant->mana_spent = (int16_t)(reserves.mana.most - reserves.mana.now);
    entrant->grace_spent = (int16_t)(reserves.grace.most - reserves.grace.now);
    entrant->hunger =
        (int16_t)(campaign->vigours[hero].food == 0 ? campaign_rules(campaign)->starvation : 0);
}

/* A rematch begins without the facts that only its own triggers set. */
static void bring_facts(const Campaign *campaign, const Encounter *encounter, Setup *setup)
{
    if (!campaign_has_won(campaign, encounter)) {
        setup_take_facts(setup, &campaign->facts);
        return;
    }
    Facts others = {0};
    Facts kept = {0};
    catalogue_gather_facts(campaign->catalogue, encounter, &others, &(Place){0});
    for (int i = 0; i < campaign->facts.count; i++) {
        if (facts_have(&others, campaign->facts.words[i])) {
            facts_add(&kept, campaign->facts.words[i]);
        }
    }
    setup_take_facts(setup, &kept);
}

Setup *sortie_begin(Campaign *campaign, const Encounter *encounter, Error *error)
{
    if (!campaign_can_fight(campaign, encounter, error)) {
        return NULL;
    }
    const Fighters fighters = fighters_of(campaign);
    const Party party = party_of(campaign, fighters);
    Setup *setup =
        encounter_setup(encounter, campaign->catalogue, &party, campaign->difficulty, error);
    if (setup == NULL) {
        return NULL;
    }
    for (int who = 0; who < fighters.count; who++) {
        bring_wear(campaign, fighters.heroes[who], &setup->entrants[who]);
    }
    bring_facts(campaign, encounter, setup);
    if (campaign_has_bonus(campaign, encounter)) {
        setup->terms.bonus_prize[0] = '\0';
    }
    campaign->sortie = (Sortie){.encounter = encounter};
    text_copy(campaign->sortie.map, sizeof campaign->sortie.map, setup->map.id);
    return setup;
}

/* The unconscious and the dying are tended once the field is won, and come round with 1 hp. */
static void bring_home(Campaign *campaign, int hero, const Creature *creature)
{
    const Profile *profile = creature->profile;
    const bool is_lost = status_needs_temple(creature->status);
    Vigour *vigour = &campaign->vigours[hero];
    vigour->status = is_lost ? creature->status : STATUS_STANDING;
    vigour->wounds = profile->max_hp - int_clamp(creature->hp, 1, profile->max_hp);
    vigour->mana_spent = int_max(0, profile->max_mana - creature->mana);
    vigour->grace_spent = int_max(0, profile->max_grace - creature->grace);
    charges_settle(campaign, hero, creature);
    if (!is_lost) {
        vigour_use_food(campaign, hero, campaign_rules(campaign)->battle_food);
    }
}

static void take_stolen(Campaign *campaign, const Battle *battle, Reward *reward)
{
    const Spoils spoils = battle_spoils(battle, SIDE_FIRST);
    reward->stolen_gold = spoils.coins;
    for (int i = 0; i < spoils.item_count; i++) {
        const Item *item = catalogue_item(campaign->catalogue, spoils.items[i].item, NULL);
        const int each = item != NULL ? gear_charges_each(item) : 0;
        if (item != NULL && item_is_weapon(item)) {
            reward_take_find(campaign, find_of_item(item), reward);
        }
        for (int left = spoils.items[i].charges; each > 0 && left > 0; left -= each) {
            Find find = find_of_item(item);
            find.gear.spent = (int8_t)int_max(0, each - left);
            reward_take_find(campaign, find, reward);
        }
    }
}

static void take_prize(Campaign *campaign, Reward *reward)
{
    const Encounter *encounter = reward->encounter;
    reward->award = encounter->award;
    reward->gold = encounter->gold;
    reward_take_items(campaign, &encounter->loot, false, reward);
    reward_take_items(campaign, &encounter->unidentified, true, reward);
    reward_take_books(campaign, &encounter->books, reward);
}

static void take_bonus(Campaign *campaign, Reward *reward)
{
    const Encounter *encounter = reward->encounter;
    campaign->has_bonus[encounter - campaign->row->encounters] = true;
    reward->earns_bonus = true;
    reward->bonus_gold = encounter->bonus_gold;
    reward_take_items(campaign, &encounter->bonus_loot, false, reward);
}

/* `battle` is NULL for one that is walked over. */
static void move_on(Campaign *campaign, const Battle *battle, Reward *reward)
{
    const Encounter *encounter = reward->encounter;
    const Stop *stop = road_stop_of(campaign, encounter);
    const bool was_next = stop == road_next(campaign);
    const bool was_frontier = stop == road_frontier(campaign);
    road_arrive(campaign, stop);
    if (reward->is_first_win && battle != NULL) {
        battle_gather_facts(battle, &campaign->facts);
    } else if (reward->is_first_win) {
        walk_over_facts(campaign->catalogue, encounter, &campaign->facts);
    }
    campaign->is_won[encounter - campaign->row->encounters] = true;
    facts_add_list(&campaign->facts, &encounter->sets);
    campaign->victories++;
    campaign->departed_count = 0;
    campaign->road = was_next ? campaign_sequel(campaign, encounter) : NULL;
    road_leave(campaign);
    reward->ends_chapter = was_frontier && road_has_left_chapter(campaign, stop);
}

static void settle_win(Campaign *campaign, const Battle *battle, Reward *reward)
{
    const Fighters fighters = reward->fighters;
    const int rations = campaign->rations;
    for (int who = 0; who < fighters.count; who++) {
        bring_home(campaign, fighters.heroes[who], &battle->creatures[who]);
    }
    reward->rations_eaten = rations - campaign->rations;
    reward->is_first_win = !campaign_has_won(campaign, reward->encounter);
    if (reward->is_first_win) {
        take_stolen(campaign, battle, reward);
        take_prize(campaign, reward);
    }
    if (bonus_is_earned(battle) && !campaign_has_bonus(campaign, reward->encounter)) {
        take_bonus(campaign, reward);
    }
    campaign_add_gold(campaign, reward_gold(reward));
    reward_share_score(campaign, battle_score(battle, SIDE_FIRST), reward);
    move_on(campaign, battle, reward);
}

/* The tables may have changed since it was begun, so only what the campaign saved is compared. */
static bool is_own_battle(const Campaign *campaign, const Battle *battle)
{
    const Fighters fighters = fighters_of(campaign);
    const char *map = campaign->sortie.map;
    bool is_own = battle->creature_count > fighters.count &&
                  (map[0] == '\0' || strcmp(battle->setup->map.id, map) == 0);
    for (int who = 0; is_own && who < fighters.count; who++) {
        const Profile *profile = battle->creatures[who].profile;
        const Hero *hero = &campaign->party.heroes[fighters.heroes[who]];
        is_own = profile->is_hero && strcmp(profile->id, hero->hero_class->id) == 0 &&
                 strcmp(profile->name, hero->name) == 0;
    }
    return is_own;
}

void sortie_note_formation(Campaign *campaign, const Battle *battle)
{
    const Fighters fighters = fighters_of(campaign);
    Party party = party_of(campaign, fighters);
    party_note_formation(&party, battle, SIDE_FIRST);
    for (int who = 0; who < fighters.count; who++) {
        campaign->party.heroes[fighters.heroes[who]] = party.heroes[who];
    }
}

/* `battle` is NULL for one that is given up. */
static void end_run(Campaign *campaign, const Battle *battle)
{
    Downfall *downfall = &campaign->downfall;
    *downfall =
        (Downfall){.round = battle != NULL ? battle->round : 0, .was_given_up = battle == NULL};
    text_copy(downfall->battle, sizeof downfall->battle, campaign->sortie.encounter->id);
    text_copy(downfall->name, sizeof downfall->name, campaign->sortie.encounter->name);
    text_copy(downfall->record, sizeof downfall->record, campaign->sortie.record);
    for (int hero = 0, who = 0; hero < campaign->party.count; hero++) {
        downfall->heroes[hero] = battle != NULL && campaign_stands(campaign, hero)
                                     ? battle->creatures[who++].status
                                     : campaign->vigours[hero].status;
    }
}

bool sortie_settle(Campaign *campaign, const Battle *battle, Reward *reward, Error *error)
{
    const Encounter *encounter = campaign->sortie.encounter;
    if (encounter == NULL) {
        return error_set(error, "no battle is waiting to be settled");
    }
    if (!battle_is_over(battle) || !is_own_battle(campaign, battle)) {
        return error_set(error, "this is not the end of %s", encounter->name);
    }
    *reward = (Reward){.encounter = encounter,
                       .fighters = fighters_of(campaign),
                       .is_won = battle->winner == SIDE_FIRST};
    reward_note_levels(campaign, reward);
    if (reward->is_won) {
        settle_win(campaign, battle, reward);
    } else if (campaign->is_one_life) {
        end_run(campaign, battle);
    }
    sortie_call_off(campaign);
    return true;
}

static int32_t score_of(const Catalogue *catalogue, const Squads *squads)
{
    int64_t score = 0;
    for (int i = 0; i < squads->count; i++) {
        const Squad *squad = &squads->list[i];
        score += (int64_t)squad->count * catalogue->monsters[squad->monster.index].score;
    }
    return (int32_t)(score < INT32_MAX / 4 ? score : INT32_MAX / 4);
}

/* Those who would have come whatever the party did. */
static int32_t score_of_arrivals(const Campaign *campaign, const Encounter *encounter)
{
    const Catalogue *catalogue = campaign->catalogue;
    int64_t score = 0;
    for (int i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &catalogue->triggers[encounter->first_trigger + i];
        if (trigger->when.kind <= WHEN_ROUND && facts_meet(&campaign->facts, &trigger->needs)) {
            const Squads foes = trigger_foes(trigger, campaign->difficulty);
            score += score_of(catalogue, &foes);
        }
    }
    return (int32_t)(score < INT32_MAX / 4 ? score : INT32_MAX / 4);
}

bool sortie_walk_over(Campaign *campaign, const Encounter *encounter, Error *error)
{
    if (!campaign_can_fight(campaign, encounter, error)) {
        return false;
    }
    Reward reward = {.encounter = encounter,
                     .is_first_win = !campaign_has_won(campaign, encounter)};
    if (reward.is_first_win) {
        take_prize(campaign, &reward);
        campaign_add_gold(campaign, reward_gold(&reward));
    }
    const Squads foes = encounter_foes(encounter, campaign->difficulty);
    reward_share_score(campaign,
                       score_of(campaign->catalogue, &foes) +
                           score_of_arrivals(campaign, encounter) +
                           score_of(campaign->catalogue, &encounter->leaders),
                       &reward);
    move_on(campaign, NULL, &reward);
    return true;
}

void sortie_abandon(Campaign *campaign)
{
    if (campaign->is_one_life && campaign->sortie.encounter != NULL) {
        end_run(campaign, NULL);
    }
    sortie_call_off(campaign);
}

void sortie_call_off(Campaign *campaign)
{
    campaign->battles_fought += campaign->sortie.encounter != NULL;
    campaign->sortie = (Sortie){0};
}
