#include "campaign/stash.h"

#include "party/gear.h"
#include "party/muster.h"

#include <string.h>

/* What anyone can see of an item: for a weapon its shape, which is what its picture is named. */
static void append_outward_look(const Item *item, char *buffer, size_t size)
{
    const size_t start = strlen(buffer);
    const bool goes_by_art =
        item_is_weapon(item) || item->kind == ITEM_WORN || item->kind == ITEM_TRINKET;
    text_append(buffer, size, "%s", goes_by_art ? item->art : item_kind_words.words[item->kind]);
    for (char *dash = strchr(buffer + start, '-'); dash != NULL; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
}

FindName find_name(const Campaign *campaign, Find find)
{
    FindName name;
    if (find.book != NULL) {
        text_format(name.text, sizeof name.text, "Book of %s", find.book->name);
    } else if (find.is_unidentified) {
        const bool is_marked =
            find_is_magical(find) && campaign_has_skill(campaign, SKILL_SENSE_MAGIC);
        text_copy(name.text, sizeof name.text, is_marked ? "Magical " : "Unknown ");
        append_outward_look(find.gear.item, name.text, sizeof name.text);
    } else {
        text_copy(name.text, sizeof name.text, gear_item(find.gear).name);
    }
    return name;
}

Find find_of_item(const Item *item)
{
    return (Find){.gear = {.item = item, .count = 1}};
}

bool find_equal(Find a, Find b)
{
    return a.is_unidentified == b.is_unidentified && a.book == b.book &&
           a.gear.item == b.gear.item && a.gear.plus == b.gear.plus &&
           a.gear.count == b.gear.count && a.gear.spent == b.gear.spent;
}

bool find_is_magical(Find find)
{
    const Item *item = find.gear.item;
    return item == NULL || item->plus + find.gear.plus != 0 || item->affect.index != NONE ||
           gear_fits_pack(item);
}

bool stash_can_recognise(const Campaign *campaign, Find find)
{
    if (!find.is_unidentified ||
        (!find_is_magical(find) && campaign_has_skill(campaign, SKILL_SENSE_MAGIC))) {
        return true;
    }
    const Item *item = find.gear.item;
    if (gear_fits(SLOT_MISSILE, item) || item->kind == ITEM_AMMUNITION) {
        return campaign_has_skill(campaign, SKILL_BOWYER);
    }
    return item->kind <= ITEM_SHIELD && campaign_has_skill(campaign, SKILL_SMITHERY);
}

static bool has_room(const Campaign *campaign, Error *error)
{
    return campaign->stash_count < STASH_MAX ||
           error_set(error, "the stash is full, at %d things", STASH_MAX);
}

bool stash_add(Campaign *campaign, Find find, Error *error)
{
    if (!has_room(campaign, error)) {
        return false;
    }
    campaign->stash[campaign->stash_count++] = find;
    return true;
}

void stash_remove(Campaign *campaign, int find)
{
    campaign->stash_count--;
    memmove(&campaign->stash[find], &campaign->stash[find + 1],
            (size_t)(campaign->stash_count - find) * sizeof(Find));
}

int stash_identify_fee(const Campaign *campaign, Find find)
{
    return stash_can_recognise(campaign, find) ? 0 : campaign_rules(campaign)->identify_cost;
}

bool stash_identify(Campaign *campaign, int find, Error *error)
{
    Find *unknown = &campaign->stash[find];
    const int fee = stash_identify_fee(campaign, *unknown);
    if (!unknown->is_unidentified) {
        return error_set(error, "%s is known already", find_name(campaign, *unknown).text);
    }
    if (!campaign_is_between_battles(campaign, error) ||
        (fee > 0 && !campaign_is_in_camp(campaign, error))) {
        return false;
    }
    campaign_add_gold(campaign, -fee);
    unknown->is_unidentified = false;
    return true;
}

Gear niche_gear(const Hero *hero, Niche niche)
{
    if (niche < NICHE_PACK) {
        return hero->gear[niche];
    }
    return niche - NICHE_PACK < hero->pack_count ? hero->pack[niche - NICHE_PACK] : (Gear){0};
}

Niche niche_for(const Item *item)
{
    Slot slot = SLOT_WEAPON;
    while (slot < SLOT_COUNT && !gear_fits(slot, item)) {
        slot++;
    }
    return (Niche)slot;
}

/* Two part-used pieces become one whole and one used, or just one. */
static bool add_to_stack(const Hero *hero, Gear *stack, Gear piece, Error *error)
{
    const int each = gear_charges_each(piece.item);
    if (each == 0 || stack->count == GEAR_COUNT_MAX) {
        return error_set(error, "%s has no use for another %s", hero->name, piece.item->name);
    }
    const int spent = stack->spent + piece.spent;
    stack->count = (int8_t)(stack->count + 1 - spent / each);
    stack->spent = (int8_t)(spent % each);
    return true;
}

static bool put_in_pack(Hero *hero, Gear piece, Error *error)
{
    if (!gear_fits_pack(piece.item)) {
        return error_set(error, "%s does not belong in a pack", piece.item->name);
    }
    if (!gear_allows(hero, piece.item, error)) {
        return false;
    }
    for (int i = 0; i < hero->pack_count; i++) {
        if (hero->pack[i].item == piece.item) {
            return add_to_stack(hero, &hero->pack[i], piece, error);
        }
    }
    if (hero->pack_count == PACK_MAX) {
        return error_set(error, "%s's pack is full, at %d kinds of thing", hero->name, PACK_MAX);
    }
    hero->pack[hero->pack_count++] = piece;
    return true;
}

bool niche_put(Hero *hero, Niche niche, Gear piece, Gear *displaced, Error *error)
{
    if (niche >= NICHE_PACK) {
        *displaced = (Gear){0};
        return put_in_pack(hero, piece, error);
    }
    *displaced = hero->gear[niche];
    if (!gear_equip(hero, (Slot)niche, piece.item, error)) {
        return false;
    }
    hero->gear[niche] = piece;
    return true;
}

/* A hero who could not be put into a battle must never be kept. */
static bool can_muster(const Campaign *campaign, int hero, const Hero *changed, Error *error)
{
    Reckoning reckoning = campaign_reckoning(campaign, hero);
    reckoning.hero = changed;
    Profile profile;
    return muster_hero(reckoning, campaign->party.rules.death_rule, &profile, error);
}

bool stash_give(Campaign *campaign, int find, int hero, Niche niche, Error *error)
{
    const Find given = campaign->stash[find];
    if (!campaign_is_between_battles(campaign, error)) {
        return false;
    }
    if (given.book != NULL) {
        return error_set(error, "a book is studied, not carried");
    }
    if (given.is_unidentified) {
        return error_set(error, "it must be identified first");
    }
    Hero changed = campaign->party.heroes[hero];
    Gear displaced;
    if (!niche_put(&changed, niche, given.gear, &displaced, error) ||
        !can_muster(campaign, hero, &changed, error)) {
        return false;
    }
    campaign->party.heroes[hero] = changed;
    stash_remove(campaign, find);
    return displaced.item == NULL || stash_add(campaign, (Find){.gear = displaced}, error);
}

static void take_from_pack(Hero *hero, int place)
{
    Gear *stack = &hero->pack[place];
    stack->spent = 0;
    if (--stack->count == 0) {
        hero->pack_count--;
        memmove(stack, stack + 1, (size_t)(hero->pack_count - place) * sizeof *stack);
    }
}

bool stash_take(Campaign *campaign, int hero, Niche niche, Error *error)
{
    Hero *holder = &campaign->party.heroes[hero];
    Find taken = {.gear = niche_gear(holder, niche)};
    if (taken.gear.item == NULL) {
        return error_set(error, "%s has nothing there", holder->name);
    }
    taken.gear.count = 1;
    if (!campaign_is_between_battles(campaign, error) || !stash_add(campaign, taken, error)) {
        return false;
    }
    if (niche < NICHE_PACK) {
        holder->gear[niche] = (Gear){0};
    } else {
        take_from_pack(holder, niche - NICHE_PACK);
    }
    return true;
}
