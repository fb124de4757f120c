#include "campaign/study.h"

#include "campaign/stash.h"
#include "party/spellbook.h"

/* The first spell of a new level is free, and so is any place that a new hero would have had, by
 * its own stats, and that this one has left empty. */
static bool is_owed(const Campaign *campaign, int hero, const Spell *spell)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    Hero novice = *reckoning.hero;
    novice.score = campaign_rules(campaign)->starting_score;
    novice.pack_count = 0;
    const int level = hero_level(campaign->party.rules.levels, &novice);
    const int places = spellbook_places(reckoning_of(campaign->catalogue, &novice, level), spell);
    return spellbook_count_alike(&novice.spells, spell) < int_max(places, 1) &&
           spellbook_can_learn(reckoning, spell, NULL);
}

static void offer_if_owed(const Campaign *campaign, int hero, const Spell *spell,
                          Spellbook *choices)
{
    if (choices->count < SPELLBOOK_MAX && !spellbook_has(choices, spell) &&
        is_owed(campaign, hero, spell)) {
        choices->spells[choices->count++] = spell;
    }
}

Spellbook study_choices(const Campaign *campaign, int hero)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const Rulebook *book = &campaign->catalogue->book;
    const Stock *wanted = &reckoning.hero->hero_class->spells;
    Spellbook choices = {0};
    for (int i = 0; i < wanted->count; i++) {
        offer_if_owed(campaign, hero, &book->spells[wanted->entries[i].row.index], &choices);
    }
    for (int i = 0; i < book->spell_count; i++) {
        offer_if_owed(campaign, hero, &book->spells[i], &choices);
    }
    return choices;
}

bool study_is_further_choice(const Campaign *campaign, int hero, const Spellbook *choices,
                             const Spell *spell)
{
    return choices->count == SPELLBOOK_MAX && !spellbook_has(choices, spell) &&
           is_owed(campaign, hero, spell);
}

static void learn(Campaign *campaign, int hero, const Spell *spell)
{
    Spellbook *book = &campaign->party.heroes[hero].spells;
    book->spells[book->count++] = spell;
}

bool study_choose(Campaign *campaign, int hero, const Spell *spell, Error *error)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    if (!campaign_is_between_battles(campaign, error) ||
        !spellbook_can_learn(reckoning, spell, error)) {
        return false;
    }
    if (!is_owed(campaign, hero, spell)) {
        return error_set(error, "%s has already chosen a spell of that level",
                         reckoning.hero->name);
    }
    learn(campaign, hero, spell);
    return true;
}

bool study_can_read(const Campaign *campaign, int hero, const Spell *spell, Error *error)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const char *name = reckoning.hero->name;
    if (!spellbook_can_learn(reckoning, spell, error)) {
        return false;
    }
    if (!campaign_stands(campaign, hero)) {
        return error_set(error, "%s needs the temple first", name);
    }
    if (is_owed(campaign, hero, spell)) {
        return error_set(error, "%s has a free spell of that level to choose first", name);
    }
    return spellbook_chance(reckoning, spell) > 0 ||
           error_set(error, "%s can learn nothing from books", name);
}

bool study_read(Campaign *campaign, int find, int hero, bool *is_learnt, Error *error)
{
    const Spell *spell = campaign->stash[find].book;
    if (spell == NULL) {
        return error_set(error, "only a book can be studied");
    }
    if (!campaign_is_in_camp(campaign, error) || !study_can_read(campaign, hero, spell, error)) {
        return false;
    }
    Random random =
        random_stream((uint64_t)campaign->seed, PURPOSE_CAMP, (uint64_t)campaign->rolls++);
    *is_learnt =
        random_percent(&random, spellbook_chance(campaign_reckoning(campaign, hero), spell));
    if (*is_learnt) {
        learn(campaign, hero, spell);
    }
    stash_remove(campaign, find);
    return true;
}
