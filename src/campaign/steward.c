#include "campaign/steward.h"

#include "campaign/armoury.h"
#include "campaign/shop.h"
#include "campaign/study.h"
#include "campaign/training.h"
#include "campaign/vigour.h"
#include "party/perks.h"
#include "party/spellbook.h"

enum {
    /* A book is bought only for a reader with this chance. */
    FAIR_CHANCE = 40
};

static void lay_in_rations(Campaign *campaign, Ledger *ledger)
{
    const int spare = campaign_rules(campaign)->starting_rations * campaign->party.count;
    const int count = vigour_plan_rest(campaign).rations + spare - campaign->rations;
    if (count > 0 && shop_buy_rations(campaign, count, NULL)) {
        ledger_add(ledger, "Bought %d ration%s for %s.", count, count == 1 ? "" : "s",
                   gold_text(count * shop_ration_price(campaign)).text);
    }
}

void steward_restore(Campaign *campaign, Ledger *ledger)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (vigour_restore(campaign, hero, NULL)) {
            ledger_add(ledger, "The temple restored %s for %s.", campaign->party.heroes[hero].name,
                       gold_text(vigour_temple_fee(campaign, hero)).text);
        }
    }
    lay_in_rations(campaign, ledger);
    const RestPlan plan = vigour_plan_rest(campaign);
    if (vigour_rest(campaign, NULL)) {
        ledger_add(ledger, "Rested %d hour%s for %s.", plan.hours, plan.hours == 1 ? "" : "s",
                   gold_text(plan.gold).text);
    }
}

static void identify_all(Campaign *campaign, Ledger *ledger)
{
    for (int find = 0; find < campaign->stash_count; find++) {
        const int fee = stash_identify_fee(campaign, campaign->stash[find]);
        if (stash_identify(campaign, find, NULL)) {
            ledger_add(ledger, "Identified %s for %s.",
                       find_name(campaign, campaign->stash[find]).text, gold_text(fee).text);
        }
    }
}

static void choose_spells(Campaign *campaign, int hero, Ledger *ledger)
{
    const Spellbook choices = study_choices(campaign, hero);
    for (int i = 0; i < choices.count; i++) {
        if (study_choose(campaign, hero, choices.spells[i], NULL)) {
            ledger_add(ledger, "%s chose %s.", campaign->party.heroes[hero].name,
                       choices.spells[i]->name);
        }
    }
}

static void choose_perks(Campaign *campaign, int hero, Ledger *ledger)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    for (const Perk *perk; (perk = perks_suggestion(reckoning)) != NULL &&
                           training_take(campaign, hero, perk, NULL);) {
        ledger_add(ledger, "%s took the perk %s.", reckoning.hero->name, perk->name);
    }
}

/* Whoever has most of the mana or grace to cast it with, allowing for the chance to learn it. */
static int best_reader(const Campaign *campaign, const Spell *spell)
{
    int best = NONE;
    int best_merit = 0;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const Reckoning reckoning = campaign_reckoning(campaign, hero);
        if (study_can_read(campaign, hero, spell, NULL)) {
            const Sum pool =
                spell->school == SCHOOL_CLERIC ? reckon_grace(reckoning) : reckon_mana(reckoning);
            const int merit = pool.total * spellbook_chance(reckoning, spell);
            best = merit > best_merit ? hero : best;
            best_merit = int_max(merit, best_merit);
        }
    }
    return best;
}

static void read_book(Campaign *campaign, int find, int hero, Ledger *ledger)
{
    const Spell *spell = campaign->stash[find].book;
    bool is_learnt = false;
    if (study_read(campaign, find, hero, &is_learnt, NULL)) {
        ledger_add(ledger, "%s %s %s from a book.", campaign->party.heroes[hero].name,
                   is_learnt ? "learnt" : "failed to learn", spell->name);
    }
}

static void read_books(Campaign *campaign, Ledger *ledger)
{
    for (int find = campaign->stash_count - 1; find >= 0; find--) {
        const Spell *spell = campaign->stash[find].book;
        const int reader = spell == NULL ? NONE : best_reader(campaign, spell);
        if (reader != NONE) {
            read_book(campaign, find, reader, ledger);
        }
    }
}

/* One try at each spell that its class would usually have by now. */
static void buy_books(Campaign *campaign, int hero, Ledger *ledger)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const Spellbook usual = spellbook_suggested(reckoning);
    for (int i = 0; i < usual.count; i++) {
        const Find book = {.book = usual.spells[i]};
        if (spellbook_chance(reckoning, book.book) >= FAIR_CHANCE &&
            study_can_read(campaign, hero, book.book, NULL) && shop_buy(campaign, book, NULL)) {
            ledger_add(ledger, "Bought a %s for %s.", find_name(campaign, book).text,
                       gold_text(shop_price(campaign, book)).text);
            read_book(campaign, campaign->stash_count - 1, hero, ledger);
        }
    }
}

void steward_tend(Campaign *campaign, Ledger *ledger)
{
    steward_restore(campaign, ledger);
    identify_all(campaign, ledger);
    for (int hero = 0; hero < campaign->party.count; hero++) {
        choose_spells(campaign, hero, ledger);
        choose_perks(campaign, hero, ledger);
    }
    read_books(campaign, ledger);
    for (int hero = 0; hero < campaign->party.count; hero++) {
        buy_books(campaign, hero, ledger);
    }
}

void steward_equip(Campaign *campaign, Ledger *ledger)
{
    armoury_share_out(campaign, ledger);
    armoury_sell_outgrown(campaign, ledger);
    armoury_buy_upgrades(campaign, ledger);
}

void steward_run(Campaign *campaign, Ledger *ledger)
{
    steward_tend(campaign, ledger);
    steward_equip(campaign, ledger);
}
