#include "campaign/story.h"

#include "campaign/journal.h"
#include "campaign/reward.h"
#include "campaign/road.h"
#include "campaign/vigour.h"

#include <string.h>

enum {
    PER_CENT = 100
};

/* NULL unless it is on the road of the party's campaign. */
static const Stop *stop_of(const Campaign *campaign, const SceneRow *scene)
{
    const Catalogue *catalogue = campaign->catalogue;
    return scene->stop != NONE && &catalogue->campaigns[scene->campaign] == campaign->row
               ? &catalogue->stops[scene->stop]
               : NULL;
}

bool story_can_play(const Campaign *campaign, const SceneRow *scene, Error *error)
{
    if (campaign->visit.scene != NULL) {
        return scene == campaign->visit.scene || campaign_is_at_liberty(campaign, error);
    }
    const Stop *stop = stop_of(campaign, scene);
    return stop != NULL ? road_can_visit(campaign, stop, error)
                        : error_set(error, "the party’s road does not lead there");
}

static bool find_offer(const Campaign *campaign, const SceneRow *scene, const ChoiceRow *choice,
                       Offer *offer, Error *error)
{
    Offers offers;
    story_offers(campaign, scene, &offers);
    if (choice == NULL) {
        *offer = (Offer){.hero = NONE, .chance = PER_CENT};
        return offers.open_count == 0 || error_set(error, "there is a choice to be made");
    }
    for (int i = 0; i < offers.count; i++) {
        if (offers.list[i].choice == choice) {
            *offer = offers.list[i];
            return offer->is_open || error_set(error, "%s", offer->why_not.message);
        }
    }
    return error_set(error, "that choice is not offered here");
}

/* It falls on the hero who tried the check, or else on all, and leaves each at least 1 hp. */
static void wound(Campaign *campaign, const Offer *offer, Dice dice, Random *random,
                  SceneResult *result)
{
    for (int hero = 0; hero < campaign->party.count && dice_max(dice) > 0; hero++) {
        if (campaign_stands(campaign, hero) &&
            (offer->choice->check.kind == CHECK_NONE || hero == offer->hero)) {
            const int rolled = dice_roll(dice, random);
            result->wounds[hero] = int_clamp(rolled, 0, vigour_reserves(campaign, hero).hp.now - 1);
            campaign->vigours[hero].wounds += result->wounds[hero];
        }
    }
}

static void try_choice(Campaign *campaign, const Offer *offer, SceneResult *result)
{
    const ChoiceRow *choice = offer->choice;
    JournalEntry *entry = &result->entry;
    Random random = random_stream(hash_text((uint64_t)campaign->seed, choice->id), PURPOSE_SCENE,
                                  (uint64_t)journal_count_choice(campaign, choice));
    text_copy(entry->choice, sizeof entry->choice, choice->id);
    if (offer->hero != NONE) {
        text_copy(entry->hero, sizeof entry->hero, campaign->party.heroes[offer->hero].name);
    }
    if (choice->check.kind != CHECK_NONE) {
        entry->chance = (int8_t)offer->chance;
        entry->roll = (int8_t)random_die(&random, PER_CENT);
        entry->has_failed = entry->roll > entry->chance;
    }
    const SceneOutcome *outcome = entry->has_failed ? &choice->failure : &choice->success;
    Reward *reward = &result->reward;
    result->text = entry->has_failed ? choice->failure_text : choice->success_text;
    result->next =
        outcome->next.index != NONE ? &campaign->catalogue->scenes[outcome->next.index] : NULL;
    facts_add_list(&campaign->facts, &outcome->sets);
    wound(campaign, offer, outcome->wound, &random, result);
    /* A fine takes no more than there is. */
    reward->gold = int_max(outcome->gold, -int_max(campaign->gold, 0));
    reward->award = outcome->score;
    reward_take_items(campaign, &outcome->items, false, reward);
    reward_share_score(campaign, 0, reward);
    campaign_add_gold(campaign, reward_gold(reward));
}

/* The choice may have changed which battle is next, and so whether a camp comes before it. */
static void end_visit(Campaign *campaign, const Stop *stop, Reward *reward)
{
    campaign->visit = (Visit){0};
    road_set_mark(campaign, stop, MARK_PLAYED);
    road_leave(campaign);
    const Encounter *next = campaign_frontier(campaign);
    if (!stop->is_optional) {
        campaign->road = next != NULL && next->bars_camp ? next : NULL;
    }
    reward->ends_chapter = road_has_left_chapter(campaign, stop);
}

static void play(Campaign *campaign, const SceneRow *scene, const Offer *offer, SceneResult *result)
{
    const Stop *own = stop_of(campaign, scene);
    const Stop *stop = campaign->visit.stop != NULL ? campaign->visit.stop : own;
    const bool was_finished = campaign_is_finished(campaign);
    road_arrive(campaign, stop);
    *result = (SceneResult){.hero = offer->hero, .text = ""};
    reward_note_levels(campaign, &result->reward);
    text_copy(result->entry.scene, sizeof result->entry.scene, scene->id);
    result->entry.wins = (int16_t)campaign_wins(campaign);
    if (offer->choice != NULL) {
        try_choice(campaign, offer, result);
    }
    facts_add_list(&campaign->facts, &scene->sets);
    journal_add(campaign, &result->entry);
    if (own != NULL && own != stop) {
        road_set_mark(campaign, own, MARK_PLAYED);
    }
    if (scene->is_ending) {
        road_end_at(campaign, stop);
    }
    if (result->next != NULL && facts_meet(&campaign->facts, &result->next->needs)) {
        campaign->visit = (Visit){stop, result->next};
    } else {
        result->next = NULL;
        end_visit(campaign, stop, &result->reward);
        result->reward.ends_chapter |= !was_finished && campaign_is_finished(campaign);
    }
}

bool story_choose(Campaign *campaign, const SceneRow *scene, const ChoiceRow *choice,
                  SceneResult *result, Error *error)
{
    Offer offer = {0};
    if (!story_can_play(campaign, scene, error) ||
        !find_offer(campaign, scene, choice, &offer, error)) {
        return false;
    }
    play(campaign, scene, &offer, result);
    return true;
}

bool story_impose(Campaign *campaign, const SceneRow *scene, const ChoiceRow *choice,
                  bool has_failed, SceneResult *result, Error *error)
{
    if (!story_can_play(campaign, scene, error)) {
        return false;
    }
    Offer offer = choice != NULL ? story_offer(campaign, choice) : (Offer){.hero = NONE};
    offer.chance = has_failed ? 0 : PER_CENT;
    play(campaign, scene, &offer, result);
    return true;
}

int story_speaker(const Campaign *campaign, const SceneRow *scene)
{
    int speaker = NONE;
    for (int hero = 0; scene->speaker.kind == SPEAKER_HERO && hero < campaign->party.count;
         hero++) {
        if (!campaign_stands(campaign, hero)) {
            continue;
        }
        if (strcmp(campaign->party.heroes[hero].hero_class->id, scene->speaker.id) == 0) {
            return hero;
        }
        speaker = speaker != NONE ? speaker : hero;
    }
    return speaker;
}

const char *story_speaker_name(const Campaign *campaign, const SceneRow *scene)
{
    const int hero = story_speaker(campaign, scene);
    return hero != NONE ? campaign->party.heroes[hero].name : scene->speaker.name;
}

const char *story_backdrop(const Campaign *campaign, const SceneRow *scene)
{
    if (scene->backdrop[0] != '\0') {
        return scene->backdrop;
    }
    const Stop *stop = scene->stop != NONE ? stop_of(campaign, scene) : campaign->visit.stop;
    return (stop != NULL ? stop->chapter : campaign_chapter(campaign))->backdrop;
}

StoryEnding story_ending(const Campaign *campaign)
{
    const Chapter *chapter = campaign_chapter(campaign);
    for (int i = campaign->journal_count - 1; i >= 0; i--) {
        const SceneRow *scene = journal_scene(campaign->catalogue, &campaign->journal[i]);
        if (scene != NULL && scene->is_ending) {
            return (StoryEnding){scene, chapter, scene->name, scene->text};
        }
    }
    return (StoryEnding){NULL, chapter, chapter->name, chapter->closing};
}
